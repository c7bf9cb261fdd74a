"""A page's cells run to the end, whatever Voilà sends to the kernel meanwhile."""

import asyncio
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest
import zmq.asyncio
from jupyter_client.session import Session
from jupyter_server.serverapp import ServerApp
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

from tutor.disk.folders import NOTEBOOKS
from tutor.server import extension
from tutor.server.voila import Server, bind


def own_server():
    # A server takes these over for its process.
    with patch.dict("os.environ"), patch.object(signal, "signal"), bind(0)[0] as port:
        return Server(NOTEBOOKS / "app.ipynb", [port]).config


def jupyter_server():
    server = ServerApp()
    extension._link_jupyter_server_extension(server)
    return server.config


@pytest.mark.parametrize("config", [own_server, jupyter_server])
def test_a_reply_that_comes_just_before_a_send_is_heard(config):
    channel_class = ServerKernelManager(config=config()).client().shell_channel_class

    async def exchange(near, kernel):
        near.connect(f"tcp://127.0.0.1:{kernel.bind_to_random_port('tcp://127.0.0.1')}")
        channel = channel_class(near, session := Session())
        channel.send(session.msg("execute_request"))
        reply = asyncio.ensure_future(channel.get_msg())
        asker, _ = session.recv(kernel, mode=0)
        await asyncio.sleep(0.05)
        session.send(kernel, "execute_reply", ident=asker)
        time.sleep(0.1)  # It arrives while the server is busy.
        channel.send(session.msg("comm_msg"))
        return await asyncio.wait_for(reply, 5)

    # The browser tests leave an event loop running in the main thread.
    with zmq.Context() as plain, zmq.asyncio.Context() as awaited, ThreadPoolExecutor() as apart:
        plain.linger = awaited.linger = 0
        with awaited.socket(zmq.DEALER) as near, plain.socket(zmq.ROUTER) as kernel:
            reply = apart.submit(asyncio.run, exchange(near, kernel)).result()
    assert reply["msg_type"] == "execute_reply"
