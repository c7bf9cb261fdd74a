"""The notebooks as Binder serves them: by a Jupyter server, behind a token and a URL prefix."""

import shutil
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tutor.game.folders import NOTEBOOKS
from tutor.views.files import JUPYTER_DATA

TOKEN = "only-for-this-test"
CELLS = [
    "import tutor; tutor.practice()",
    "from tutor.views.widget import TutorWidget; TutorWidget('rules', nav=False)",
]


@pytest.fixture(scope="module")
def jupyter(browser, tmp_path_factory):
    root, own = tmp_path_factory.mktemp("root"), tmp_path_factory.mktemp("jupyter")
    shutil.copytree(NOTEBOOKS, root / "notebooks")
    notebook = nbformat.read(NOTEBOOKS / "app.ipynb", 4)
    notebook.cells = [nbformat.v4.new_code_cell(code) for code in CELLS]
    nbformat.write(notebook, root / "two.ipynb")
    command = [
        *(
            sys.executable,
            "-m",
            "jupyterlab",
            "--no-browser",
            "--allow-root",
            "--expose-app-in-browser",
        ),
        *("--ip=127.0.0.1", "--port=0", "--ServerApp.base_url=/user/learner/"),
        *(f"--IdentityProvider.token={TOKEN}", f"--ServerApp.root_dir={root}"),
        # Left to itself, JupyterLab asks other hosts for news, updates and extensions.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    env = {f"JUPYTER_{name}_DIR": str(own / name) for name in ("CONFIG", "DATA", "RUNTIME")}
    env |= {"JUPYTER_PATH": str(JUPYTER_DATA), "BINDER_REPO_URL": "euchre-tutor"}
    with harness.Served(command, r"(http://127.0.0.1:[1-9]\d*/user/learner/)", env) as served:
        yield served


def test_the_binder_link_opens_practice_and_leaves_no_kernel(jupyter, context):
    page = context.new_page()
    page.goto(f"{jupyter.url}voila/render/notebooks/app.ipynb?token={TOKEN}")
    harness.pass_a_hand(harness.drawn(page, "practice"))
    assert page.url.endswith("#/practice")
    kernel = harness.kernel_id(page)
    assert kernel in jupyter.kernels()
    harness.leave(page)
    harness.until(lambda: kernel not in jupyter.kernels())


def test_widgets_in_jupyterlab_share_the_store_and_leave_the_address_alone(jupyter, context):
    page = context.new_page()
    page.goto(f"{jupyter.url}lab/tree/two.ipynb?token={TOKEN}")
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'"
    )
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    table, rules = (
        page.locator(".jp-OutputArea .et").first,
        page.locator(".jp-OutputArea .et").nth(1),
    )
    harness.pass_a_hand(table)
    rules.get_by_text("Stick the dealer").first.click()
    table.get_by_role("link", name="How to play").first.click()
    expect(table.locator(".rulebar")).to_contain_text("tick the dealer")
    table.get_by_role("button", name="Back").click()
    expect(table.locator(".et-page")).to_have_attribute("data-route", "practice")
    assert "#" not in page.url
    assert "JupyterLab" in page.title()
