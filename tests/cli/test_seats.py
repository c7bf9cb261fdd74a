import asyncio
import itertools
import socket
from types import SimpleNamespace

import psutil
import pytest

from tutor.cli.classroom.addresses import room_addresses
from tutor.cli.classroom.seats import ABANDONED_SECONDS, SPARES, UNCLAIMED_SECONDS, Full, Seats


class Kernels:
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


def with_seats(test):
    """Run an async test with eight seats, at most two for a browser."""

    async def run():
        kernels = Kernels()
        seats = Seats(kernels, limit=8, tabs=2, clock=lambda: kernels.now)
        await seats.warm(8)
        await test(seats, kernels)

    return lambda: asyncio.run(run())


async def sit(seats, browser):
    seat = await seats.take(browser)
    seats.connect(seat, Connection())
    return seat


@with_seats
async def test_a_rush_never_passes_the_limit(seats, kernels):
    found = await asyncio.gather(*(sit(seats, str(n)) for n in range(12)), return_exceptions=True)
    assert sum(isinstance(seat, Full) for seat in found) == 4
    assert kernels.most == 8


@with_seats
async def test_a_full_class_can_all_reload_at_once(seats, kernels):
    before = [await sit(seats, str(n)) for n in range(8)]
    after = await asyncio.gather(*(sit(seats, str(n)) for n in range(8)))
    assert kernels.alive == {seat.kernel for seat in after}
    assert all(connection.closed for seat in before for connection in seat.connections)
    assert kernels.most == 8


@with_seats
async def test_one_browser_cannot_take_the_room(seats, kernels):
    await asyncio.gather(*(seats.take("greedy") for _ in range(20)), return_exceptions=True)
    for _ in range(20):
        await seats.take("greedy")
    assert len([await sit(seats, str(n)) for n in range(6)]) == 6
    assert not seats.has_room_for("greedy")


@with_seats
async def test_only_a_seat_never_sat_in_gives_way_to_a_stranger(seats, kernels):
    asleep, *_ = [await sit(seats, str(n)) for n in range(7)]
    seats.disconnect(asleep, next(iter(asleep.connections)))
    preview = await seats.take("link preview")
    with pytest.raises(Full):
        await sit(seats, "late")
    kernels.now += UNCLAIMED_SECONDS + 1
    await sit(seats, "late")
    assert preview.kernel not in kernels.alive
    with pytest.raises(Full):
        await sit(seats, "later")


@with_seats
async def test_kernels_go_when_their_browsers_do(seats, kernels):
    stays, *others = [await sit(seats, str(n)) for n in range(8)]
    kernels.now += 3600
    for seat in others:
        seats.disconnect(seat, next(iter(seat.connections)))
    await seats.sweep()
    assert len(kernels.alive) == 8
    kernels.now += ABANDONED_SECONDS + 1
    await seats.sweep()
    await seats.warm(SPARES)
    assert stays.kernel in kernels.alive
    assert len(kernels.alive) == 1 + SPARES


@with_seats
async def test_a_dead_kernel_is_never_handed_out_and_frees_its_seat(seats, kernels):
    seat = await sit(seats, "Ann")
    kernels.alive.clear()
    await seats.sweep()
    assert seats.find(seat.kernel, "Ann") is None
    assert (await sit(seats, "Ann")).kernel in kernels.alive


@with_seats
async def test_a_failed_start_costs_no_seat(seats, kernels):
    kernels.alive.clear()
    kernels.broken = True
    for _ in range(10):
        with pytest.raises(OSError, match="memory"):
            await seats.take("Ann")
    assert seats.has_room_for("Ann")
    kernels.broken = False
    seats.stop()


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
