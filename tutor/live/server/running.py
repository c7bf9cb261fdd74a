"""A class from the taking of its ports to Ctrl+C."""

import asyncio
import logging
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

import click

from tutor.live.server.addresses import room_addresses, web_address
from tutor.live.server.server import PUPIL, TEACHER, ClassServer
from tutor.live.teacher import TeacherFile
from tutor.refusal import Refusal
from tutor.server.voila import LOOPBACK, bind

DEFAULT_PORT = 8867
EVERY_INTERFACE = ("0.0.0.0", "::")
TEACHER_PAGES = 6
FILES_PER_KERNEL = 40


def run_class(
    file: TeacherFile, host: str | None, port: int | None, pupils: int, open_browser: bool
) -> None:
    """Serve until interrupted, on the ports that the class had before if they can be had.

    Unless `host` says otherwise, only the address in the join link is listened on.
    """
    before, addresses = file.room(), room_addresses()
    others = [] if host else addresses[1:]
    host = host or [*addresses, LOOPBACK][0]
    advertised = [*addresses, LOOPBACK][0] if host in EVERY_INTERFACE else host
    # A new class is handed the last one's port, which may have been a choice for that class alone.
    usual = DEFAULT_PORT if port is None and not before.address else before.pupil_port
    try:
        outer = bind(port, host) if port else _bind_or_any(usual or 0, host)
    except Refusal as refusal:
        if host in (*addresses, LOOPBACK, *EVERY_INTERFACE):
            raise
        own = " or ".join(addresses or [LOOPBACK])
        raise Refusal(f"{refusal}\n--host takes an address of this computer: {own}.") from refusal
    inner = _bind_or_any(before.teacher_port or 0, LOOPBACK)
    port, teacher_port = outer[0].getsockname()[1], inner[0].getsockname()[1]
    file.open_room(web_address(advertised, port), port, teacher_port)
    room = file.room()
    teacher_link = f"{web_address(LOOPBACK, teacher_port)}?token={room.teacher_token}"

    if room.asking:
        click.echo("The last class was not ended. Your page asks whether this is the same one.")
    elif before.address:
        click.echo(f"Going on with the class in this file ({len(file.pupils())} joined).")
    if before.address not in ("", room.address):
        click.echo("The join link has changed. Pupils must use the new one, and rejoin.")
    if advertised == LOOPBACK and not addresses:
        click.echo("This computer is on no network, so phones cannot join: take a show of hands.")
    if others:
        choices = " or ".join(f"--host {other}" for other in others)
        click.echo(f"If phones cannot reach {host}, stop and run this again with {choices}.")
    click.echo(f"Votes are kept in {file.path}\nGetting ready for {pupils} pupils…")

    def ready() -> None:
        click.echo(f"Join: {room.join_link}\nTeacher: {teacher_link}\nPress Ctrl+C to stop.")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(teacher_link,), daemon=True).start()

    secret = room.teacher_token
    teacher = ClassServer(TEACHER, file.path, inner, room.teacher_token, secret, TEACHER_PAGES)
    pupil = ClassServer(PUPIL, file.path, outer, room.join_token, secret, pupils)

    async def serve() -> None:
        loop, task = asyncio.get_running_loop(), asyncio.current_task()
        assert task is not None
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(task.cancel))
        teacher.start()
        pupil.start()
        try:
            await asyncio.gather(teacher.pool.warm(1), pupil.pool.warm(pupils))
            ready()
            await asyncio.Event().wait()
        finally:
            await asyncio.gather(teacher.close(), pupil.close())

    # Tornado takes Jupyter's ping settings, which are in milliseconds, for its own, and warns.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    _allow_open_files(FILES_PER_KERNEL * (pupils + TEACHER_PAGES) + 256)
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(serve())


def _bind_or_any(port: int, host: str) -> list[socket.socket]:
    with suppress(Refusal):
        return bind(port, host)
    return bind(0, host)


def _allow_open_files(count: int) -> None:
    """macOS lets a process open 256 unless it asks, which is too few for a class's sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
