import asyncio
import itertools
import socket
from types import SimpleNamespace
from unittest.mock import patch

import psutil
import pytest

from tutor.live.server.addresses import room_addresses
from tutor.live.server.pool import (
    ABANDONED_SECONDS,
    SPARES,
    UNCLAIMED_SECONDS,
    VACANT_SECONDS,
    Full,
    Pool,
)


class KernelSource:
    def __init__(self):
        self.alive, self.most, self.now, self.broken = set(), 0, 0.0, False
        self._numbers = itertools.count()

    async def open_page(self):
        if self.broken:
            raise OSError("out of memory")
        self.alive.add(kernel := str(next(self._numbers)))
        self.most = max(self.most, len(self.alive))
        await asyncio.sleep(0)
        return kernel, "<html>"

    async def is_alive(self, kernel):
        return kernel in self.alive

    async def end(self, kernel):
        self.alive.discard(kernel)
        await asyncio.sleep(0)


class Connection:
    closed = False

    def close(self):
        self.closed = True


def with_pool(test):
    """Run an async test with eight pool, at most two for a browser."""

    async def run():
        kernels = KernelSource()
        pool = Pool(kernels, limit=8, most_tabs=2, clock=lambda: kernels.now)
        await pool.warm(8)
        await test(pool, kernels)

    return lambda: asyncio.run(run())


async def connect(pool, browser):
    tab = await pool.take(browser)
    pool.connect(tab, Connection())
    return tab


@with_pool
async def test_a_rush_never_passes_the_limit(pool, kernels):
    found = await asyncio.gather(
        *(connect(pool, str(n)) for n in range(12)), return_exceptions=True
    )
    assert sum(isinstance(tab, Full) for tab in found) == 4
    assert kernels.most == 8


@with_pool
async def test_a_full_class_can_all_reload_at_once(pool, kernels):
    before = [await connect(pool, str(n)) for n in range(8)]
    after = await asyncio.gather(*(connect(pool, str(n)) for n in range(8)))
    assert kernels.alive == {tab.kernel for tab in after}
    assert all(connection.closed for tab in before for connection in tab.connections)
    assert kernels.most == 8


async def reload(pool, tab, is_well):
    new, _ = await asyncio.gather(pool.take_over(tab.browser), pool.leave(tab, is_well))
    return new


@with_pool
async def test_a_reload_keeps_the_kernel_of_the_tab_that_left_if_it_is_well(pool, kernels):
    first, second = await connect(pool, "Ann"), await connect(pool, "Ann")
    for number in range(6):
        await connect(pool, str(number))
    assert await reload(pool, second, is_well=True) is second
    assert [each.closed for tab in (first, second) for each in tab.connections] == [False, True]

    third = await reload(pool, second, is_well=False)
    assert second.kernel not in kernels.alive
    kernels.alive.remove(third.kernel)
    assert {first.kernel, (await reload(pool, third, is_well=True)).kernel} <= kernels.alive
    assert kernels.most == 8


@with_pool
async def test_a_kernel_passes_only_to_a_reload_in_its_own_browser(pool, kernels):
    ann, bo = await connect(pool, "Ann"), await connect(pool, "Bo")
    with patch("tutor.live.server.pool.HANDOVER_SECONDS", 0.01):
        new, _ = await asyncio.gather(pool.take_over("Ann"), pool.leave(bo, is_well=True))
    assert new.kernel not in (ann.kernel, bo.kernel)
    await pool.leave(ann, is_well=False)
    assert ann.kernel not in kernels.alive
    assert (await pool.take("Cy")).kernel != bo.kernel


@with_pool
async def test_a_closed_tabs_kernel_waits_a_little_for_its_browser(pool, kernels):
    ann, bo = await connect(pool, "Ann"), await connect(pool, "Bo")
    for tab in (ann, bo):
        await pool.leave(tab, is_well=True)
        tab.connections.clear()
    assert pool.find(ann.kernel, "Ann") is pool.in_use("Ann") is None
    again = await asyncio.gather(pool.take("Ann"), pool.take("Ann"))
    assert again[0] is ann and again[1].kernel not in (ann.kernel, bo.kernel)
    kernels.now += VACANT_SECONDS + 1
    await pool.sweep()
    assert ann.kernel in kernels.alive and bo.kernel not in kernels.alive


@with_pool
async def test_a_closed_tab_keeps_nobody_out_and_its_dead_kernel_is_not_handed_on(pool, kernels):
    tabs = [await connect(pool, str(number)) for number in range(8)]
    for tab in tabs[:2]:
        await pool.leave(tab, is_well=True)
    kernels.alive.remove(tabs[0].kernel)
    back, new = await pool.take("0"), await pool.take("new")
    assert kernels.alive == {tab.kernel for tab in (back, new, *tabs[2:])} and kernels.most == 8


@with_pool
async def test_one_browser_cannot_take_the_room(pool, kernels):
    await asyncio.gather(*(pool.take("greedy") for _ in range(20)), return_exceptions=True)
    for _ in range(20):
        await pool.take("greedy")
    assert len([await connect(pool, str(n)) for n in range(6)]) == 6
    assert not pool.has_room_for("greedy")


@with_pool
async def test_only_a_tab_that_never_connected_gives_way_to_a_stranger(pool, kernels):
    asleep, *_ = [await connect(pool, str(n)) for n in range(7)]
    pool.disconnect(asleep, next(iter(asleep.connections)))
    preview = await pool.take("link preview")
    with pytest.raises(Full):
        await connect(pool, "late")
    kernels.now += UNCLAIMED_SECONDS + 1
    await connect(pool, "late")
    assert preview.kernel not in kernels.alive
    with pytest.raises(Full):
        await connect(pool, "later")


@with_pool
async def test_kernels_go_when_their_browsers_do(pool, kernels):
    stays, *others = [await connect(pool, str(n)) for n in range(8)]
    kernels.now += 3600
    for tab in others:
        pool.disconnect(tab, next(iter(tab.connections)))
    await pool.sweep()
    assert len(kernels.alive) == 8
    kernels.now += ABANDONED_SECONDS + 1
    await pool.sweep()
    await pool.warm(SPARES)
    assert stays.kernel in kernels.alive
    assert len(kernels.alive) == 1 + SPARES


@with_pool
async def test_a_dead_kernel_is_never_handed_out_and_frees_its_place(pool, kernels):
    tab = await connect(pool, "Ann")
    kernels.alive.clear()
    await pool.sweep()
    assert pool.find(tab.kernel, "Ann") is None
    assert (await connect(pool, "Ann")).kernel in kernels.alive


@with_pool
async def test_a_kernel_that_dies_as_it_starts_is_tried_again(pool, kernels):
    kernels.alive = {"second"}
    starts = [RuntimeError("Kernel died"), *[("second", "<html>")] * 9]
    with patch.object(kernels, "open_page", side_effect=starts):
        assert (await pool.take("Ann")).kernel == "second"
        pool.stop()


@with_pool
async def test_a_failed_start_costs_no_place(pool, kernels):
    kernels.alive.clear()
    kernels.broken = True
    for _ in range(10):
        with pytest.raises(OSError, match="memory"):
            await pool.take("Ann")
    assert pool.has_room_for("Ann")
    kernels.broken = False
    pool.stop()


def test_the_rooms_address_is_the_wifi_not_a_container_or_tunnel(monkeypatch):
    addresses = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "utun3": "10.8.0.2",
        "eth0": "10.1.1.7",
        "eth1": "169.254.3.3",
        "eth2": "10.0.0.9",
        "Wi-Fi": "192.168.1.5",
    }
    entries = {k: [SimpleNamespace(family=socket.AF_INET, address=v)] for k, v in addresses.items()}
    states = {name: SimpleNamespace(isup=name != "eth2") for name in addresses}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert room_addresses() == ["192.168.1.5", "10.1.1.7", "10.8.0.2", "172.17.0.1"]
