"""`euchre-tutor serve`: a notebook of your own, as a page."""

from pathlib import Path

import click


@click.command()
@click.argument("notebook", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--port", type=click.IntRange(0, 65535), help="Port to listen on (8868; 0 takes any free one)."
)
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@click.pass_context
def serve(ctx: click.Context, notebook: Path, port: int | None, no_browser: bool) -> None:
    """Serve NOTEBOOK to this computer: its prose and outputs, without its code.

    It runs the notebook's code, so serve only one that you trust.
    """
    from tutor.server.authored import serve_notebook

    before = ctx.find_root().params  # The same options may come before the word "serve".
    port = before.get("port") if port is None else port
    serve_notebook(notebook, port, open_browser=not (no_browser or before.get("no_browser")))
