"""The practice page in Chromium, beside a bare one-button Voilà page.

    python -m benchmarks.page [--opens 7] [--clicks 20] [--hands 500]

Times are taken inside the browser, to the frame in which the change is painted. Each visit has a
new profile, so nothing is cached. The bare page is stock Voilà, its outside requests refused.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import click
import nbformat

from support import harness

THINKING_SECONDS = 2
PASS, NEXT = '[data-act="bid"][data-value="pass"]', '[data-act="next"]'
VERDICT = ".verdict"

BARE = """
import ipywidgets
button = ipywidgets.Button(description="Ask")
def flip(_):
    button.button_style = "" if button.button_style else "success"
button.on_click(flip)
button
"""
COLD = """
from tutor.server.site import APP, NOTEBOOKS, Site, bind
sockets = bind(0)
site = Site(NOTEBOOKS / APP, sockets, {"VoilaConfiguration": {"preheat_kernel": False}})
site.run(lambda: print(f"http://127.0.0.1:{sockets[0].getsockname()[1]}/"))
"""
PAINTED = """
window.painted = (selector) => new Promise((resolve) => {
    const look = () => {
        if (!document.querySelector(selector)) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    };
    const watcher = new MutationObserver(look);
    watcher.observe(document, { childList: true, subtree: true, attributes: true });
    look();
});
window.opened = painted('[data-act="bid"], .jupyter-button');
"""
CLICK = """async ([control, awaited]) => {
    const start = performance.now();
    document.querySelector(control).click();
    return await painted(awaited) - start;
}"""


def bare_server(folder: str) -> harness.Served:
    path = Path(folder, "bare.ipynb")
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BARE)]), path)
    options = ["--no-browser", "--Voila.ip=127.0.0.1", str(path)]
    return harness.Served([sys.executable, "-m", "voila", *options])


def open_page(browser, url):
    """A new visitor's page, and the milliseconds that it took to show a button."""
    context = harness.new_context(browser)
    context.add_init_script(PAINTED)
    page = context.new_page()
    page.goto(url, wait_until="commit")
    return page, page.evaluate("opened")


def close(page) -> None:
    harness.leave(page)
    page.context.close()


def settle(*servers: harness.Served) -> None:
    """Wait for kernels to finish starting, so that one server's work is not in another's time."""

    def used() -> float:
        return sum(k.cpu_times().user for s in servers for k in s.kernels().values())

    time.sleep(2)
    before = None
    while before != (before := used()):
        time.sleep(0.5)


def time_opens(browser, servers: dict[str, harness.Served], count: int) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {name: [] for name in servers}
    for _ in range(count + 1):
        for name, server in servers.items():
            settle(*servers.values())
            page, took = open_page(browser, server.url)
            times[name].append(took)
            close(page)
    return {name: taken[1:] for name, taken in times.items()}  # the first warms each server


def time_clicks(bare, table, count: int) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {"bare": [], "verdict": [], "next hand": []}
    for number in range(count):
        time.sleep(THINKING_SECONDS)
        times["verdict"].append(table.evaluate(CLICK, [PASS, VERDICT]))
        time.sleep(THINKING_SECONDS / 2)
        flipped = ".jupyter-button" + (":not(.mod-success)" if number % 2 else ".mod-success")
        times["bare"].append(bare.evaluate(CLICK, [".jupyter-button", flipped]))
        times["next hand"].append(table.evaluate(CLICK, [NEXT, PASS]))
    return times


def report(title: str, times: dict[str, list[float]]) -> None:
    print(f"\n{title:<24}{'median ms':>10}{'range':>14}{'× bare':>8}")
    for name, taken in times.items():
        median = statistics.median(taken)
        ratio = median / statistics.median(times["bare"])
        spread = f"{min(taken):.0f}–{max(taken):.0f}"
        print(f"  {name:<22}{median:>10.0f}{spread:>14}{ratio:>8.2f}")


def report_memory(table, kernel, hands: int) -> None:
    print(f"\n{'Kernel memory':<24}{'RSS MiB':>10}")
    for hand in range(1, hands + 1):
        table.evaluate(CLICK, [PASS, VERDICT])
        table.evaluate(CLICK, [NEXT, PASS])
        if hand == 1 or hand % max(1, hands // 5) == 0:
            print(f"  {f'after hand {hand}':<22}{kernel.memory_info().rss / 2**20:>10.1f}")


@click.command(help=__doc__)
@click.option("--opens", default=7, help="Page loads to time on each server.")
@click.option("--clicks", default=20, help="Hands to time.")
@click.option("--hands", default=500, help="Hands to watch memory over.")
def main(opens: int, clicks: int, hands: int) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        harness.chromium() as browser,
        harness.empty_site() as site,
        harness.Served([sys.executable, "-c", COLD]) as cold,
        bare_server(folder) as bare,
    ):
        if opens:
            servers = {"bare": bare, "euchre-tutor": site, "cold kernel (Binder)": cold}
            report("Open to first hand", time_opens(browser, servers, opens))
        button, _ = open_page(browser, bare.url)
        table, _ = open_page(browser, site.url)
        if clicks:
            report("Click to", time_clicks(button, table, clicks))
        report_memory(table, site.kernels()[harness.kernel_id(table)], hands)


if __name__ == "__main__":
    main()
