"""What a visit costs on the wire, and that a browser is never left on an old script."""

import gzip
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tornado.testing import AsyncHTTPTestCase
from tornado.web import Application
from voila.configuration import VoilaConfiguration

from support.wire import Wire
from tutor.server.assets import ROUTE, Asset, stamp_addresses


def test_a_visit_to_the_plain_server_keeps_to_its_budget(site, context):
    with Wire(site.url) as wire:
        wire.keeps_to_budget(context)


class TestAnAuthorsWidget(AsyncHTTPTestCase):
    def get_app(self):
        self.folder = Path(self.enterContext(TemporaryDirectory()))
        self.script = self.folder / "dial" / "static" / "dial.js"
        self.script.parent.mkdir(parents=True)
        self.script.write_text("first")
        package = {"name": "dial", "version": "1", "jupyterlab": {}}
        (self.folder / "dial" / "package.json").write_text(json.dumps(package))
        return Application([(f"/user/ann/{ROUTE}", Asset)])

    def address(self):
        """Where a page that is opened now looks for the script."""
        voila = VoilaConfiguration(extra_labextensions_path=[str(self.folder)])
        plain = {"federated_extensions": [{"name": "dial"}]}
        config = stamp_addresses(plain, "/user/ann/", self._app.settings, voila)
        return config["fullLabextensionsUrl"] + "/dial/static/dial.js"

    def test_it_is_kept_until_it_changes_and_then_has_a_new_address(self):
        old = self.address()
        assert "immutable" in self.fetch(old).headers["Cache-Control"]
        assert self.address() == old
        self.script.write_text("later")
        os.utime(self.script, (1e9, 1e9))
        assert self.fetch(old).code == 404
        assert self.fetch(self.address()).body == b"later"
        self.script.unlink()
        gone = self.fetch(old)
        assert (gone.code, gone.headers.get("Cache-Control")) == (404, None)

    def test_it_is_compressed_only_for_a_browser_that_asks(self):
        def body(**headers):
            return self.fetch(self.address(), headers=headers, decompress_response=False).body

        assert gzip.decompress(body(**{"Accept-Encoding": "gzip"})) == body() == b"first"

    def test_no_file_beside_it_is_given_out(self):
        for name in ("../package.json", "..%2fpackage.json", "", "none.js"):
            assert self.fetch(self.address().replace("dial.js", name)).code == 404
