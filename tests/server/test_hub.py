"""A school's JupyterHub, with two learners."""

import os
import runpy
import shutil
from contextlib import suppress

import psutil
import pytest
import yaml
from platformdirs import user_cache_path
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect
from traitlets.config import Config

from support import harness
from support.hub import CONFIG, PROXY, local_hub, log_in
from tutor.web.store.database import FILE_NAME

# Asks to run code, then for something allowed, and returns the kinds of reply up to the latter's.
REPLIES = """(url) => new Promise((resolve) => {
    const socket = new WebSocket(url), kinds = [];
    const send = (msg_type, content) => socket.send(JSON.stringify({
        header: { msg_id: msg_type, msg_type, session: "s", version: "5.3" },
        parent_header: {}, metadata: {}, channel: "shell", content,
    }));
    socket.onopen = () => {
        send("execute_request", { code: "1", silent: false });
        send("comm_info_request", {});
    };
    socket.onmessage = ({ data }) => {
        kinds.push(JSON.parse(data).msg_type);
        if (kinds.includes("comm_info_reply")) resolve(kinds);
    };
})"""


@pytest.fixture
def hub(browser, tmp_path):
    if not shutil.which(PROXY):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"run `npm install -g {PROXY}`")
    with local_hub(tmp_path) as served:
        yield served


def test_two_learners_each_get_the_tutor_and_nothing_more(hub, browser, context, tmp_path):
    ann = log_in(context, hub, "ann")
    with harness.new_context(browser) as other:
        bo = log_in(other, hub, "bo")
        for name, page in [("ann", ann), ("bo", bo)]:
            assert f"/user/{name}/" in page.url
            harness.pass_a_hand(page)
        assert {harness.kernel_id(ann), harness.kernel_id(bo)} == set(hub.kernels())
        bo.goto(ann.url)
        assert "does not have access" in bo.inner_text("body") or "403" in bo.inner_text("body")

    # Nobody compiled: that would have rewritten the copy of the engine that each was given.
    engines = [path for name in ("ann", "bo") for path in (tmp_path / name).rglob("*.nbi")]
    assert engines
    for path in engines:
        given = user_cache_path().joinpath(*path.relative_to(tmp_path).parts[2:])
        assert path.read_bytes() == given.read_bytes()

    api = f"{hub.url.rstrip('/')}/user/ann/api"
    kinds = ann.evaluate(REPLIES, f"ws{api[4:]}/kernels/{harness.kernel_id(ann)}/channels")
    assert "execute_reply" not in kinds
    assert ann.request.get(f"{api}/terminals").status == 404

    # Her server stops, as it does when idle. The page waits for that, then has the hub start it.
    harness.go(ann, "rules")
    old = harness.kernel_id(ann)
    ann.mouse.move(9, 9)
    [cookie] = [c for c in context.cookies() if (c["name"], c["path"]) == ("_xsrf", "/hub/")]
    user, headers = f"{hub.url.rstrip('/')}/hub/api/users/ann", {"X-XSRFToken": cookie["value"]}
    server = hub.kernels()[old].parent()
    server.suspend()  # so that it is slow to stop
    with suppress(PlaywrightTimeout):
        ann.request.delete(f"{user}/server", headers=headers, timeout=500)
    harness.until(lambda: ann.request.get(user, headers=headers).json()["pending"] == "stop")
    for _ in range(3):
        with ann.expect_response(lambda response: "/spawn-pending/" in response.url):
            ann.evaluate("dispatchEvent(new Event('online'))")
    expect(ann.get_by_role("alert")).to_contain_text("It is starting again")
    with suppress(psutil.NoSuchProcess):
        server.resume()
    harness.drawn(harness.comes_back(ann, old), "rules")
    for name in ("ann", "bo"):
        assert list((tmp_path / name).rglob(FILE_NAME)), "work is kept in the learner's home"
    harness.leave(ann)
    harness.until(lambda: not hub.kernels())


def test_a_schools_earlier_copy_of_the_configuration_finds_its_names():
    from tutor.game.folders import NOTEBOOKS
    from tutor.views.files import JUPYTER_DATA

    assert (NOTEBOOKS / "app.ipynb").is_file()
    assert (JUPYTER_DATA / "voila/templates/euchre").is_dir()


def test_the_kubernetes_recipe_has_the_same_guards_and_keeps_progress(monkeypatch):
    monkeypatch.setattr("subprocess.run", lambda *_, **__: None)  # the compiling of the engine
    config = runpy.run_path(str(CONFIG), {"get_config": Config})["c"]
    values = yaml.safe_load(CONFIG.with_name("values.yaml").read_text(encoding="utf-8"))
    assert values["singleuser"]["cmd"][2:] == config.Spawner.args
    assert values["singleuser"]["defaultUrl"] == config.Spawner.default_url
    assert values["singleuser"]["storage"]["type"] != "none"
