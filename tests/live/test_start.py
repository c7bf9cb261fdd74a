"""Where a class listens, and its Windows branches, forced. No socket here leaves the loopback."""

import asyncio
import multiprocessing
import signal
import sys
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from click.testing import CliRunner
from jupyter_client.provisioning import local_provisioner

from tutor.cli import live as command
from tutor.cli.main import main
from tutor.live.file import create_class
from tutor.live.server import forking, running
from tutor.live.teacher import TeacherFile
from tutor.refusal import Refusal

WIFI, VPN = "192.0.2.10", "198.51.100.7"


class Bound(Exception):
    """Ends `run_class` before it makes a server."""


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Start a class on mock sockets, and return the hosts that it bound and its address."""

    def start(host, addresses):
        bound = []

        def bind(port, host):
            if host not in (*addresses, "127.0.0.1", "0.0.0.0"):
                raise Refusal(f"cannot listen on {host}")
            bound.append(host)
            return [Mock(getsockname=lambda: (host, port or 5000))]

        monkeypatch.setattr(running, "bind", bind)
        monkeypatch.setattr(running, "room_addresses", lambda: addresses)
        monkeypatch.setattr(running, "ClassServer", Mock(side_effect=Bound))
        create_class(path := tmp_path / "class.sqlite")
        with closing(TeacherFile(path)) as file:
            with pytest.raises(Bound):
                running.run_class(file, host, None, 1, open_browser=False)
            return bound, file.room().address

    return start


@pytest.mark.parametrize(
    ("host", "addresses", "listening", "advertised"),
    [
        (None, [WIFI, VPN], WIFI, WIFI),
        (None, [], "127.0.0.1", "127.0.0.1"),
        (VPN, [WIFI, VPN], VPN, VPN),
        ("0.0.0.0", [WIFI, VPN], "0.0.0.0", WIFI),
    ],
)
def test_a_class_listens_where_it_says_unless_told_otherwise(
    start, host, addresses, listening, advertised
):
    assert start(host, addresses) == ([listening, "127.0.0.1"], f"http://{advertised}:8867/")


def test_the_other_addresses_are_offered(start, capsys):
    start(None, [WIFI, VPN])
    assert f"run this again with --host {VPN}" in capsys.readouterr().out


def test_a_host_that_is_not_this_computer_is_told_the_choices(start):
    with pytest.raises(Refusal, match=f"address of this computer: {WIFI}"):
        start(VPN, [WIFI])


@pytest.mark.parametrize("platform", ["win32", sys.platform])
def test_a_kernel_is_ended_with_or_without_signals(platform, monkeypatch):
    monkeypatch.setattr(local_provisioner, "sys", SimpleNamespace(platform=platform))
    context = Mock()
    monkeypatch.setattr(multiprocessing, "get_context", Mock(return_value=context))
    if platform == "win32":
        monkeypatch.delattr(signal, "SIGKILL", raising=False)
        monkeypatch.setattr(multiprocessing, "get_all_start_methods", lambda: ["spawn"])

    async def shut_down():
        provisioner = forking._Provisioner()
        await provisioner.launch_kernel(["python", "-f", "kernel.json"])
        await provisioner.send_signal(signal.SIGINT)
        context.Process().kill.assert_not_called()
        await provisioner.kill()

    asyncio.run(shut_down())
    context.Process().kill.assert_called_once()
    if platform == "win32":
        multiprocessing.get_context.assert_called_once_with("spawn")


def test_windows_is_refused_more_pages_than_it_can_watch(monkeypatch):
    monkeypatch.setattr(command, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(running, "run_class", Mock(side_effect=Bound))
    result = CliRunner().invoke(main, ["class", "--pupils", "61"])
    assert (result.exit_code, "at most 60" in result.output) == (1, True)
