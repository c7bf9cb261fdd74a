"""The command and its table of subcommands, each imported only when it is run."""

import errno
import io
import pkgutil
import sys
from contextlib import suppress
from typing import Any, cast

import click

from tutor.refusal import Refusal

# name: ("module:click command", its line in --help)
COMMANDS: dict[str, tuple[str, str]] = {
    # in alphabetical order
    "advise": (
        "tutor.cli.advise.command:advise",
        "Say what to bid or play, or bid a CSV of hands.",
    ),
    "class": ("tutor.cli.live:live_class", "Run a live class for pupils with phones."),
    "report": ("tutor.cli.report:report", "Report on the homework that a class handed in."),
    "review": ("tutor.cli.review:review", "Grade the decisions in recorded games."),
    "serve": ("tutor.cli.serve:serve", "Serve a notebook of your own as a page."),
}

# Faults of the disk, which the user can mend. Any other error is a bug, and keeps its traceback.
_DISK_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EACCES, errno.EIO)


class LazyGroup(click.Group):
    """A group whose help needs none of its subcommands' imports."""

    def main(self, *args: Any, **options: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # Windows gives a redirected one a code page.
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        try:
            return super().main(*args, **options)
        except OSError as fault:
            if fault.errno not in _DISK_FAULTS:
                raise
            what = f"use {fault.filename}" if fault.filename else "write the output"
            click.echo(f"Error: cannot {what}: {fault.strerror}", err=True)
            with suppress(OSError):
                sys.stdout.close()  # Or Python would try the same write again as it exits.
            sys.exit(1)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        return cast(click.Command, pkgutil.resolve_name(COMMANDS[cmd_name][0]))

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, COMMANDS[name][1]) for name in self.list_commands(ctx)])

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from refusal


@click.group(
    cls=LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option(
    "--port", type=click.IntRange(0, 65535), help="Port to listen on (8866; 0 takes any free one)."
)
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@click.version_option(package_name="euchre-tutor")
@click.pass_context
def main(ctx: click.Context, port: int | None, no_browser: bool) -> None:
    """Learn Euchre bidding. With no command, serve the tutor to this computer and open it."""
    if ctx.invoked_subcommand is None:
        from tutor.server.site import serve_site

        serve_site(port, open_browser=not no_browser)
