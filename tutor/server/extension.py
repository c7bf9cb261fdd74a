"""Gives Voilà the tutor's way of sending scripts and running cells, inside a Jupyter server.

That is where it runs on Binder and on a hub. The file under etc/, which is installed with the
tutor, turns this on. Settings that the server's owner has made are left as they are.
"""

from jupyter_server.serverapp import ServerApp

from tutor.server.assets import ROUTE, WEBSOCKET_COMPRESSION, Asset, stamp_addresses
from tutor.server.client import CLIENT


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _link_jupyter_server_extension(server: ServerApp) -> None:
    """Jupyter links every extension before it loads any, so Voilà will find these."""
    server.config.VoilaConfiguration.setdefault("page_config_hook", stamp_addresses)
    server.config.AsyncKernelManager.setdefault("client_class", CLIENT)
    if "websocket_compression_options" not in server.config.ServerApp:
        server.websocket_compression_options = WEBSOCKET_COMPRESSION


def _load_jupyter_server_extension(server: ServerApp) -> None:
    server.web_app.add_handlers(".*$", [(server.base_url + ROUTE, Asset)])  # type: ignore[no-untyped-call]
