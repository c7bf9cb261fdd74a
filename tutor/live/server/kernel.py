"""The inside of a class's kernel."""

import importlib
import logging
import multiprocessing
import os
import signal
import threading

PRELOAD = "tutor.live.server.preload"


def run(arguments: list[str]) -> None:
    """Be a kernel until the server ends it, or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches all that share the terminal
    threading.Thread(target=_follow_server, daemon=True).start()
    importlib.import_module(PRELOAD)
    from ipykernel.kernelapp import IPKernelApp

    IPKernelApp.launch_instance(arguments, parent_handle=0, log_level=logging.CRITICAL)


def _follow_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
