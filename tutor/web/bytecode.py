"""Compiled templates, kept between kernels. Jinja would run a damaged file, so each is checked."""

import gzip
import zlib
from contextlib import suppress
from pathlib import Path

from jinja2 import FileSystemBytecodeCache
from jinja2.bccache import Bucket


class CheckedCache(FileSystemBytecodeCache):
    """Relies on gzip's checksum, which also exposes a file that another kernel is still writing."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, zlib.error):
            bucket.bytecode_from_string(gzip.decompress(self._file(bucket).read_bytes()))

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # A full disk must not stop a page from being drawn.
            self._file(bucket).write_bytes(gzip.compress(bucket.bytecode_to_string(), 0, mtime=0))

    def _file(self, bucket: Bucket) -> Path:
        return Path(self.directory, f"euchre-tutor-{bucket.key}.gz")
