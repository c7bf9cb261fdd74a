"""The `euchre-tutor` command's server, and the same from a wheel."""

import subprocess
import sys
import urllib.request
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from support import harness
from tutor.disk.folders import NOTEBOOKS
from tutor.web.features import ROUTES


def status(url, **headers):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        return opener.open(urllib.request.Request(url, headers=headers)).status
    except HTTPError as error:
        return error.code


def test_the_printed_address_leads_straight_to_practice(site, context):
    page = context.new_page()
    page.goto(site.url)
    harness.pass_a_hand(page)


def test_it_listens_on_this_machine_only(site):
    listening = [c for c in site.process.net_connections() if c.status == psutil.CONN_LISTEN]
    assert [tuple(c.laddr) for c in listening] == [("127.0.0.1", urlsplit(site.url).port)]


@pytest.mark.parametrize(
    "path",
    ["tour.ipynb", "course/../tour.ipynb", "voila/files/app.ipynb", "voila/tree", "api/kernels"],
)
def test_it_serves_no_other_notebook_file_or_listing(site, path):
    assert status(site.url + path) in (403, 404)


def test_other_sites_cannot_start_kernels_by_name_or_by_image(site):
    assert status(site.url, Host="tutor.invalid") == 403
    assert status(site.url, **{"Sec-Fetch-Dest": "image"}) == 403


def test_a_wheel_serves_every_page_and_writes_nothing_where_it_is_installed(context, tmp_path):
    def run(*arguments):
        subprocess.run(
            [sys.executable, "-m", *arguments], check=True, cwd=Path(__file__).parents[2]
        )

    def installed():
        return {path: path.stat().st_mtime for path in (tmp_path / "site").rglob("*")}

    run("hatchling", "build", "-t", "wheel", "-d", tmp_path)
    [wheel] = tmp_path.glob("*.whl")
    run("pip", "install", "-q", "--no-deps", "--no-index", "--target", tmp_path / "site", wheel)
    assert (tmp_path / "site/share/jupyter/voila/templates/euchre/index.html.j2").is_file()
    extensions = tmp_path / "site/etc/jupyter/jupyter_server_config.d"
    assert len(list(extensions.glob("euchre-tutor*.json"))) == 2
    before = installed()
    with harness.Served(env={"PYTHONPATH": str(tmp_path / "site")}, cwd=tmp_path) as served:
        page = context.new_page()
        page.goto(served.url)
        harness.pass_a_hand(page)
        kernel = served.kernels()[harness.kernel_id(page)]
        assert Path(kernel.cwd()).samefile(tmp_path / "site/tutor/notebooks")
        for route in ROUTES:
            expect(harness.go(page, route).get_by_role("heading", level=1).first).to_be_attached()
        assert "Traceback" not in served.output
        page.goto(f"{served.url}course/{min(NOTEBOOKS.glob('course/*.ipynb')).name}")
        expect(harness.drawn(page).locator("body")).not_to_contain_text("could not be opened")
        harness.leave(page)
    assert installed() == before
