"""The plain server lets in its own account and the token, and nothing else."""

import json
import os
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from support import harness
from tutor.server import access

# Starts as the tester, who can read this Python, and changes account before it makes its socket.
CLIENT = """
import encodings.idna, http.client, json, os, sys
port, uid, requests = json.load(sys.stdin)
if uid: os.setuid(uid)
answers = []
for method, path, headers in requests:
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request(method, path, headers=headers)
    answer = connection.getresponse()
    answers.append([answer.status, answer.getheader("Set-Cookie"), answer.read().decode()])
print(json.dumps(answers))
"""
# A server with the registry that some Windows computers have.
SERVER = """
import mimetypes
mimetypes.add_type("text/plain", ".js")
from tutor.server.site import APP, NOTEBOOKS, Site, bind
site = Site(NOTEBOOKS / APP, bind(0))
site.run(lambda: print(f"http://127.0.0.1:{site.port}/"))
"""
NOBODY = 65534
SCRIPT = "/voila/static/voila.js"
WEBSOCKET = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}
as_root = pytest.mark.skipif(os.name != "posix" or os.getuid(), reason="needs a second account")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("owner") / "data"


@pytest.fixture(scope="module")
def served(folder):
    command = [sys.executable, "-c", SERVER]
    with harness.Served(command, env={"EUCHRE_TUTOR_DATA": str(folder)}) as served:
        yield served


@pytest.fixture(scope="module")
def kernel_requests(served):
    """Every kind of request for a kernel that a page of the owner's has."""
    [[_, _, page]] = ask(served, ("GET", "/", {}))
    kernel = page.split('"kernelId": "')[1][:36]
    return [
        ("GET", f"/api/kernels/{kernel}", {}),
        ("GET", f"/api/kernels/{kernel}/channels", WEBSOCKET),
        ("GET", f"/voila/query/{kernel}", WEBSOCKET),
        ("DELETE", f"/api/kernels/{kernel}", {}),
        ("POST", f"/voila/api/shutdown/{kernel}", {}),
    ]


def ask(served, *requests, uid=None):
    given = json.dumps([urlsplit(served.url).port, uid, requests])
    return json.loads(subprocess.check_output([sys.executable, "-c", CLIENT], input=given.encode()))


def statuses(answers):
    return [status for status, _, _ in answers]


def test_the_owner_needs_no_token_by_either_name(served, kernel_requests):
    localhost = {"Host": f"localhost:{urlsplit(served.url).port}"}
    answers = ask(served, *kernel_requests[:2], ("GET", SCRIPT, localhost))
    assert statuses(answers) == [200, 101, 200]


def test_a_request_that_the_owner_gave_up_on_raises_no_alarm(folder):
    command = [sys.executable, "-c", SERVER]
    with harness.Served(command, env={"EUCHRE_TUTOR_DATA": str(folder)}) as served:
        served.process.suspend()
        with closing(HTTPConnection(urlsplit(served.url).netloc)) as impatient:
            impatient.request("GET", SCRIPT)
        served.process.resume()
        assert statuses(ask(served, ("GET", SCRIPT, {}))) == [200]
        assert served.output == f"{served.url}\n"


def test_scripts_are_scripts_whatever_the_registry_says(served):
    connection = HTTPConnection(urlsplit(served.url).netloc)
    with closing(connection):
        connection.request("HEAD", SCRIPT)
        assert connection.getresponse().getheader("Content-Type") == "text/javascript"


@as_root
def test_another_account_is_refused_everything_and_told_why(served, folder, kernel_requests):
    wrong = [("GET", "/?token=%ff", {}), ("GET", "/", {"Cookie": f"{access.COOKIE}=wrong"})]
    pages = [("GET", path, {}) for path in ("/", "/course/01-bowers.ipynb", "/login", SCRIPT)]
    for status, _, page in ask(served, *pages, *kernel_requests, *wrong, uid=NOBODY):
        assert status == 403
        assert "started from another account" in page
    assert served.output.count(f"?token={access.kept_token(folder)}") == 1


@as_root
def test_the_token_lets_the_owner_in_through_a_relay(served, folder, kernel_requests):
    token = access.kept_token(folder)
    [[status, cookie, _]] = ask(served, ("GET", f"/?token={token}", {}), uid=NOBODY)
    assert status == 302
    kept = {"Cookie": cookie.split(";")[0]}
    again = [(method, path, headers | kept) for method, path, headers in kernel_requests[:2]]
    assert statuses(ask(served, *again, uid=NOBODY)) == [200, 101]
    for process in [served.process, *served.kernels().values()]:
        assert token not in " ".join(process.cmdline())


@pytest.mark.parametrize(
    "sign",
    [
        {"Origin": "http://tutor.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
    ],
)
def test_another_site_in_the_owners_browser_is_refused(served, kernel_requests, sign):
    requests = [(method, path, headers | sign) for method, path, headers in kernel_requests]
    assert set(statuses(ask(served, ("GET", "/", sign), *requests))) == {403}


def test_another_site_may_link_here(served):
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert statuses(ask(served, ("GET", SCRIPT, link))) == [200]


@pytest.mark.parametrize("platform", [sys.platform, "win32"])
@pytest.mark.parametrize("uid", [0, pytest.param(NOBODY, marks=as_root)])
def test_a_socket_is_known_by_its_account_on_each_system(monkeypatch, platform, uid):
    hold = (
        "import encodings.idna, os, socket, sys\n"
        f"{uid} and os.setuid({uid})\n"
        "held = socket.create_connection(('127.0.0.1', int(sys.argv[1]))); sys.stdin.read()"
    )
    with socket.create_server(("127.0.0.1", 0)) as listener:
        here = listener.getsockname()
        with subprocess.Popen([sys.executable, "-c", hold, str(here[1])], stdin=subprocess.PIPE):
            end, there = listener.accept()
            monkeypatch.setattr(
                access, "sys", SimpleNamespace(platform=platform, byteorder=sys.byteorder)
            )
            assert access.is_own_socket(there, here) == (not uid)
        with end:
            assert not access.is_own_socket(there, here)


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_the_token_is_kept_private_and_replaced_if_it_was_not(tmp_path):
    first, path = access.kept_token(tmp_path), tmp_path / "token"
    assert access.kept_token(tmp_path) == first
    path.chmod(0o644)
    assert access.kept_token(tmp_path) != first
    assert path.stat().st_mode & 0o777 == 0o600
    path.write_text("")
    assert len(access.kept_token(tmp_path)) == len(first)
    assert len(access.kept_token(path / "not a folder")) == len(first)
