"""The notebooks as Binder serves them: by a Jupyter server, behind a token and a URL prefix."""

import shutil
from urllib.parse import urlsplit

import nbformat
import pytest
from playwright.sync_api import expect

from support import harness
from support.jupyter import TOKEN, like_binder
from support.wire import Wire
from tutor.disk.folders import NOTEBOOKS

CELLS = [
    "import tutor; tutor.practice()",
    "from tutor.web.widget import TutorWidget; TutorWidget('rules', nav=False)",
]


@pytest.fixture(scope="module")
def jupyter(browser, tmp_path_factory):
    root, own = tmp_path_factory.mktemp("root"), tmp_path_factory.mktemp("jupyter")
    shutil.copytree(NOTEBOOKS, root / "notebooks")
    notebook = nbformat.read(NOTEBOOKS / "app.ipynb", 4)
    notebook.cells = [nbformat.v4.new_code_cell(code) for code in CELLS]
    nbformat.write(notebook, root / "two.ipynb")
    notebook.metadata.pop("whole_page")
    notebook.cells = [
        nbformat.v4.new_markdown_cell(r"Half is $\frac{1}{2}$."),
        nbformat.v4.new_code_cell("from IPython.display import Math; Math('x^2')"),
    ]
    nbformat.write(notebook, root / "formulas.ipynb")
    with like_binder(root, own) as served:
        yield served


def cull(page, jupyter):
    """End a page's kernel as the culler does, with its websocket left open."""
    kernel = harness.kernel_id(page)
    assert page.request.delete(f"{jupyter.url}api/kernels/{kernel}?token={TOKEN}").ok
    return kernel


def test_a_visit_keeps_to_its_budget_and_its_page_is_never_kept(jupyter, context):
    with Wire(f"{jupyter.url}voila/render/notebooks/app.ipynb?token={TOKEN}") as wire:
        pages = []
        context.on("response", lambda r: r.request.is_navigation_request() and pages.append(r))
        wire.keeps_to_budget(context)
    assert ["no-store" in page.headers["cache-control"] for page in pages] == [True, True]


def test_formulas_are_typeset_in_prose_and_in_outputs(jupyter, context):
    page = context.new_page()
    page.goto(f"{jupyter.url}voila/render/formulas.ipynb?token={TOKEN}")
    expect(page.locator(".text mjx-mfrac")).to_be_visible()
    expect(page.locator(".output mjx-msup")).to_be_visible()
    harness.leave(page)


def test_on_binder_a_page_outlasts_a_cull_but_never_keeps_its_server_awake(jupyter, context):
    page, asked = context.new_page(), []
    page.clock.install()
    page.goto(f"{jupyter.url}voila/render/notebooks/app.ipynb?token={TOKEN}")
    harness.pass_a_hand(harness.drawn(page, "practice"))
    assert "token" not in page.url
    page.on("request", lambda request: asked.append(request.url))
    page.clock.run_for(10_000)
    page.clock.fast_forward("10:00")
    culled = cull(page, jupyter)
    expect(page.get_by_role("alert")).to_contain_text("paused while you were away")
    page.clock.run_for(10_000)
    assert asked == []

    page.mouse.move(9, 9)
    expect(harness.comes_back(page, culled).get_by_role("button", name="Pass")).to_be_visible()
    assert urlsplit(page.url).fragment.startswith("/practice")

    # Once the server has gone too, Binder's hub redirects, and has no page to offer.
    kernel = harness.kernel_id(page)
    page.route(
        "**/api/kernels/*", lambda route: route.fulfill(status=302, headers={"Location": "/hub/"})
    )
    page.mouse.move(19, 19)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_role("alert")).to_contain_text("Binder has closed this visit")
    expect(page.get_by_role("button", name="Launch again")).to_be_visible()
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
