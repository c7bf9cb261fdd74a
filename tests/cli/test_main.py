"""The command's frame, and its server's handling of ports and abandoned kernels."""

import asyncio
import socket
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tutor.cli.main import COMMANDS, main
from tutor.server import voila as server


def test_help_lists_the_commands_and_imports_none_of_them():
    code = (
        "import sys; from tutor.cli.main import main\n"
        "main(['--help'], standalone_mode=False)\n"
        "assert not {'numpy', 'voila', 'tutor.game'} & sys.modules.keys()"
    )
    shown = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert all(f"  {name} " in shown.stdout for name in COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help(name):
    assert "Usage:" in CliRunner().invoke(main, [name, "--help"], catch_exceptions=False).stdout


def test_a_taken_port_is_named():
    with socket.create_server((server.LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(main, ["--port", str(port), "--no-browser"])
    assert result.exit_code == 1
    assert f"port {port} is in use" in result.output
    assert "--port" in result.output


def test_a_kernel_is_ended_only_after_its_browser_has_stayed_away():
    class Watched(server.Kernels):
        connections, ended = 0, False

        def kernel_model(self, kernel_id):
            return {"connections": self.connections}

        async def shutdown_kernel(self, kernel_id):
            self.ended = True

    kernels = Watched(cull_idle_timeout=180)

    def ended_at(seconds, connections):
        kernels.clock, kernels.connections = lambda: seconds, connections
        asyncio.run(kernels.cull_kernel_if_idle("kernel"))
        return kernels.ended

    looks = [(1000, 0), (1170, 1), (1190, 0), (1360, 0), (1380, 0)]
    assert [ended_at(*look) for look in looks] == [False, False, False, False, True]
