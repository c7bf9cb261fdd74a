"""A running class, and phones that speak to it as Voilà's front end does, with no browser."""

import asyncio
import json
import re
import uuid
from contextlib import suppress
from html import unescape
from http.cookies import SimpleCookie
from urllib.parse import urljoin

import psutil
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

from support.harness import COMMAND, PATIENCE, Served, until


class Room(Served):
    """`euchre-tutor class` on the loopback address. `url` is the join link."""

    def __init__(self, folder, *options):
        super().__init__(
            [*COMMAND, "class", "--host", "127.0.0.1", "--port", "0", "--no-browser", *options],
            ready=r"Join: (\S+)\s+Teacher: \S+\s",
            env={"EUCHRE_TUTOR_DATA": str(folder)},
        )
        self.teacher_url = re.search(r"Teacher: (\S+)", self.output)[1]
        self.file = re.search(r"kept in (.+)", self.output)[1].strip()

    def kernels(self):
        """The kernels' processes, the teacher's included: those with a socket, below the server."""
        found = []
        for child in self.process.children(recursive=True):
            with suppress(psutil.Error):
                found += [child] if child.net_connections("tcp") else []
        return found

    def crash(self):
        """Kill the server alone, with no warning, and wait for its kernels to notice."""
        family = self.process.children(recursive=True)
        self.process.kill()
        self.process.wait()
        try:
            until(lambda: not any(map(is_running, family)))
        finally:
            for member in filter(is_running, family):
                member.kill()
        self.stop()


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def reloaded(page, kernel):
    """Wait until a browser's page has left this kernel for another, by itself, and is drawn."""
    page.wait_for_function(
        "old => document.querySelector('.et-page[data-route]')"
        " && !document.getElementById('jupyter-config-data').textContent.includes(old)",
        arg=kernel,
    )


class Phone:
    """One browser: its cookies and its store last from one `open` to the next."""

    def __init__(self, url):
        self.url = url
        self.cookies = {"_xsrf": uuid.uuid4().hex}
        self.values = {}
        self.socket = None

    async def fetch(self, address, method="GET", **options):
        client = AsyncHTTPClient(max_clients=400)
        return await client.fetch(self._request(address, method, **options), raise_error=False)

    async def open(self, assets=(), address=None):
        """Load the page and the `assets` that a browser would, and wait for the first drawing."""
        reply = await self.fetch(self.url)
        return await self._load(reply, reply.body, assets, address)

    async def reload(self, well=True):
        """As a browser does: ask for the new page, and leave the old once that starts to arrive.

        The scripts are in its cache.
        """
        chunks, leaving = [], []

        def arrive(chunk):
            if not chunks:
                leaving.append(asyncio.ensure_future(self.leave(well)))
            chunks.append(chunk)

        reply = await self.fetch(self.url, streaming_callback=arrive)
        await asyncio.sleep(0)  # The old page goes before the new one runs.
        await self._load(reply, b"".join(chunks))
        await asyncio.gather(*leaving)
        return self

    async def _load(self, reply, body, assets=(), address=None):
        assert reply.code == 200, reply.code
        for header in reply.headers.get_list("Set-Cookie"):
            self.cookies.update({k: v.coded_value for k, v in SimpleCookie(header).items()})
        page = body.decode()
        self.kernel = re.search(r'"kernelId": "([\w-]+)"', page)[1]
        self.scripts = re.search(r'"fullStaticUrl": "([^"]+)"', page)[1]
        self._widget = re.search(r'"model_id": "(\w+)"', page)[1]
        self.html, self.errors, self.received, self._shown, self._sent = "", [], [], {}, 0
        packed = {"headers": {"Accept-Encoding": "gzip"}, "decompress_response": False}
        for reply in await asyncio.gather(*(self.fetch(asset, **packed) for asset in assets)):
            assert reply.code == 200, reply.request.url
        await self.fetch(f"/api/kernels/{self.kernel}")
        self.socket, self._view = await self.connect(self.kernel), uuid.uuid4().hex
        await self.ask("kernel_info_request", {})
        control = {"comm_id": uuid.uuid4().hex, "target_name": "jupyter.widget.control"}
        self.send("comm_open", {**control, "data": {}}, metadata={"version": "1.0.0"})
        await self.ask("comm_msg", {**control, "data": {"method": "request_states"}})
        place = {"address": address, "url": self.url, "query": "", "values": self.values}
        await self.tell(kind="hello", ownsPage=True, reducedMotion=False, utcOffset=0, **place)
        return self

    async def connect(self, kernel):
        request = self._request(f"/api/kernels/{kernel}/channels?session_id={uuid.uuid4()}")
        request.url = "ws" + request.url.removeprefix("http")
        return await websocket_connect(request, compression_options={})

    async def leave(self, well=True):
        """Close the tab."""
        self.socket.close()
        form = f"_xsrf={self.cookies['_xsrf']}" + "&well=yes" * well
        return await self.fetch(f"/voila/api/shutdown/{self.kernel}", "POST", body=form)

    async def join(self, nickname):
        await self.act("join", takes="fields", fields=[["nickname", nickname]])

    @property
    def choices(self):
        """The values of the vote buttons on show."""
        return list(map(unescape, re.findall(r'data-act="vote" data-value="([^"]+)"', self.html)))

    async def vote(self, value):
        await self.act("vote", takes="click", value=value)

    async def act(self, act, **details):
        at = {"turn": self._shown["turn"], "visit": self._shown["visit"]}
        await self.tell(kind="act", act=act, click=True, **at, **details)

    async def tell(self, **message):
        """Send the widget a message, and wait until the kernel has dealt with it."""
        self._sent += 1
        content = {"view": self._view, "number": self._sent, **message}
        data = {"method": "custom", "content": content}
        await self.ask("comm_msg", {"comm_id": self._widget, "data": data})

    def send(self, kind, content, channel="shell", metadata=None):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "s", "version": "5.3"}
        parts = {"parent_header": {}, "metadata": metadata or {}, "content": content}
        self.socket.write_message(json.dumps({"header": header, "channel": channel, **parts}))
        return header["msg_id"]

    async def ask(self, kind, content):
        sent = self.send(kind, content)
        while True:
            message = await self.read()
            is_idle = message["content"].get("execution_state") == "idle"
            if is_idle and message["parent_header"].get("msg_id") == sent:
                return

    async def see(self, text):
        while text not in self.html:
            await self.read()

    async def read(self):
        text = await asyncio.wait_for(self.socket.read_message(), PATIENCE)
        if text is None:
            raise ConnectionResetError("the server closed the websocket")
        self.received.append(message := json.loads(text))
        for order in message["content"].get("data", {}).get("content", {}).get("messages", ()):
            if order["kind"] == "draw":
                self._shown, self.html = order, order.get("html", self.html)
            elif order["kind"] == "set":
                self.values[order["key"]] = order["value"]
            elif order["kind"] == "error":
                self.errors.append(order["text"])
        return message

    def _request(self, address, method="GET", headers=None, **options):
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return HTTPRequest(
            urljoin(self.url, address),
            method,
            {"Cookie": cookie, **(headers or {})},
            follow_redirects=False,
            request_timeout=PATIENCE,
            **options,
        )
