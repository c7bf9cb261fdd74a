"""The scripts and styles of Voilà's front end, compressed and for browsers to keep.

Their addresses hold a stamp that changes whenever any of the files does, so a browser can keep
them for good and still never runs an old one. Voilà's own addresses have no such stamp.
"""

import gzip
import hashlib
import mimetypes
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyterlab_server.config import get_federated_extensions
from tornado.web import HTTPError, RequestHandler
from voila.paths import collect_static_paths
from voila.utils import get_voila_labextensions_path

ROUTE = r"voila/assets/(\w+)/(.*)"
# A widget's own script and stylesheet come over the websocket.
WEBSOCKET_COMPRESSION = {"compression_level": 3}

_LISTS = "tutor_assets"  # in Tornado's settings: for each stamp, the files by name


class _File(NamedTuple):
    path: Path
    size: int
    changed: int

    @classmethod
    def at(cls, path: Path) -> "_File":
        status = path.stat()
        return cls(path, status.st_size, status.st_mtime_ns)


def stamp_addresses(
    page_config: dict[str, Any],
    base_url: str,
    settings: dict[str, Any],
    voila_configuration: Any,
    **_: object,
) -> dict[str, Any]:
    """Voilà's `page_config_hook`: list the files as they are now, and send the page to `Asset`."""
    own = collect_static_paths(["voila", "nbconvert"], voila_configuration.template)
    folders = [("static", Path(folder)) for folder in own]
    installed = get_federated_extensions(
        get_voila_labextensions_path(voila_configuration.extra_labextensions_path)
    )
    for name in sorted(each["name"] for each in page_config["federated_extensions"]):
        folders += [(f"labextensions/{name}/static", Path(installed[name]["ext_path"], "static"))]
    files = {
        f"{name}/{path.relative_to(folder).as_posix()}": _File.at(path)
        for name, folder in reversed(folders)  # The first folder to hold a name has it.
        for path in folder.rglob("*")
        if path.suffix != ".map" and path.is_file()
    }
    stamp = hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:12]
    settings.setdefault(_LISTS, {})[stamp] = files
    return page_config | {
        "fullStaticUrl": f"{base_url}voila/assets/{stamp}/static",
        "fullLabextensionsUrl": f"{base_url}voila/assets/{stamp}/labextensions",
    }


@cache
def _compressed(file: _File) -> bytes:
    return gzip.compress(file.path.read_bytes(), compresslevel=6, mtime=0)


class Asset(RequestHandler):
    """Looks an address up in a list, so that no request ever names a path.

    Each file is compressed once, since a class's phones all ask for it together.
    """

    @allow_unauthenticated
    def get(self, stamp: str, name: str) -> None:
        file = self.settings.get(_LISTS, {}).get(stamp, {}).get(name)
        if file is None or not file.path.is_file() or file != _File.at(file.path):
            raise HTTPError(404)
        kind = mimetypes.guess_type(name)[0]
        self.set_header("Content-Type", kind or "application/octet-stream")
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(_compressed(file))
        else:
            self.write(file.path.read_bytes())

    head = get

    def compute_etag(self) -> None:
        """The address says which version this is."""
