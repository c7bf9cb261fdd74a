"""Starts kernels from multiprocessing's fork server, which spares each of them its imports.

Windows has no fork server, so there a kernel starts from nothing, as it does in plain Jupyter.
"""

import multiprocessing
import signal
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

from tutor.live.server.kernel import PRELOAD, run


class _Forked:
    """A kernel's process, with the part of `subprocess.Popen` that Jupyter uses."""

    stdin = stdout = stderr = None

    def __init__(self, arguments: list[str]) -> None:
        can_fork = "forkserver" in multiprocessing.get_all_start_methods()
        context: Any = multiprocessing.get_context("forkserver" if can_fork else "spawn")
        if can_fork:
            context.set_forkserver_preload([PRELOAD])
        self._process = context.Process(target=run, args=(arguments,), daemon=True)
        self._process.start()
        self.pid: int = self._process.pid

    def poll(self) -> int | None:
        code: int | None = self._process.exitcode
        return code

    def wait(self) -> int | None:
        self._process.join()
        return self.poll()

    def kill(self) -> None:
        """End it at once: whatever matters is in the class file."""
        self._process.kill()

    terminate = kill


class _Provisioner(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        forked: Any = _Forked(cmd[cmd.index("-f") :])
        self.process, self.pid = forked, forked.pid
        return self.connection_info

    async def send_signal(self, signum: int) -> None:
        """Jupyter interrupts ahead of every shutdown, on Windows by an event that these lack."""
        process: Any = self.process
        if process and signum != signal.SIGINT:
            process.kill()


class ForkedKernel(ServerKernelManager):
    async def start_kernel(self, *args: Any, **kwargs: Any) -> Any:  # type: ignore[override]
        self.provisioner = _Provisioner(parent=self, kernel_spec=self.kernel_spec)
        return await super().start_kernel(*args, **kwargs)
