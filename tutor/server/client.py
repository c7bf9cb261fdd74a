"""The client with which Voilà runs a notebook's cells, mended so that it hears every reply."""

from typing import Any

import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.channels import AsyncZMQSocketChannel
from traitlets import Type

CLIENT = f"{__name__}.Client"


class ShellChannel(AsyncZMQSocketChannel):
    """ZeroMQ signals an arrival only once, and a send can use that signal up.

    An `Output` widget, as in `interact`, makes Voilà send while it awaits the cell's reply. Jupyter
    sends past asyncio, which would then wait for ever for a reply that has already come.
    """

    def send(self, msg: dict[str, Any]) -> None:
        super().send(msg)
        self.socket.get(zmq.EVENTS)  # pyzmq wakes whoever awaits what this finds.


class Client(AsyncKernelClient):
    shell_channel_class = Type(ShellChannel)
