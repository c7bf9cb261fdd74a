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

from tutor.classroom.teacher import TeacherFile
from tutor.cli.classroom.addresses import room_addresses, web_address
from tutor.cli.classroom.server import PUPIL, TEACHER, ClassServer
from tutor.cli.server import LOOPBACK, bind

DEFAULT_PORT = 8867
EVERY_INTERFACE = "0.0.0.0"
TEACHER_PAGES = 6
FILES_PER_KERNEL = 40


def run_class(
    file: TeacherFile, host: str | None, port: int | None, pupils: int, open_browser: bool
) -> None:
    """Serve until interrupted, on the ports that the class had before if they can be had."""
    before, host = file.room(), host or EVERY_INTERFACE
    if port:
        outer = bind(port, host)
    else:
        outer = _bind_or_any(before.pupil_port or (DEFAULT_PORT if port is None else 0), host)
    inner = _bind_or_any(before.teacher_port or 0, LOOPBACK)
    port, teacher_port = outer[0].getsockname()[1], inner[0].getsockname()[1]
    hosts = room_addresses() if host in (EVERY_INTERFACE, "::") else [host]
    file.open_room(web_address([*hosts, LOOPBACK][0], port), port, teacher_port)
    room = file.room()
    teacher_link = f"{web_address(LOOPBACK, teacher_port)}?token={room.teacher_token}"

    if before.address:
        joined = len(file.pupils())
        click.echo(f"Going on with the last class ({joined} joined). For a new one, add --new.")
    if before.address not in ("", room.address):
        click.echo("The join link has changed. Pupils must use the new one, and rejoin.")
    if not hosts:
        click.echo("This computer is on no network, so phones cannot join: take a show of hands.")
    if hosts[1:]:
        click.echo(f"If phones cannot reach the class, try --host with {' or '.join(hosts[1:])}.")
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
    with suppress(ValueError):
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
