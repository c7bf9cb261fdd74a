"""A live class under load: arrivals, a burst of votes, reloads, a crash, and leaving.

    python -m benchmarks.classroom [--pupils 30] [--quick]

The projector is a page in Chromium. Each pupil is a real kernel connection that fetches the page
and every script that Chromium fetched, then speaks the widget's protocol; so a phone's own time to
run those scripts, and the Wi-Fi's, are left out. One more pupil, in Chromium, shows the former.
A reload goes in a browser's order: the old page leaves as the new one starts to arrive, and the
scripts come from its cache. The pupils' side runs on the same cores as the server.
"""

import asyncio
import random
import statistics
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

import click
import psutil

from support import harness
from support.room import Phone, Room, reloaded
from tutor.live.teacher import TeacherFile

ARRIVAL_SECONDS = 10
REST_SECONDS = 1
DEFAULT_PAGES = 40
# Resolves with the time of the frame that paints this text.
PAINTED = """(text) => { window.painted = new Promise((resolve) => {
    const look = () => document.body.innerText.includes(text)
        ? setTimeout(() => resolve(Date.now() / 1000)) : requestAnimationFrame(look);
    look();
}); }"""


class Pupils:
    """The phones, on a thread of their own, since Playwright has this one's event loop."""

    def __init__(self, url, count):
        self.phones = [Phone(url) for _ in range(count)]
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    def each(self, action, starts=None):
        """Have every phone act, at once or from its start. Return the seconds that each took."""

        async def timed(number, due):
            await asyncio.sleep(due - time.perf_counter())
            await action(number, self.phones[number])
            return time.perf_counter() - due

        async def together():
            now = time.perf_counter()
            delays = starts or [0] * len(self.phones)
            return await asyncio.gather(*(timed(n, now + wait) for n, wait in enumerate(delays)))

        return asyncio.run_coroutine_threadsafe(together(), self._loop).result()


class Memory:
    """The peak, over moments when `sample` is called, of the server and all below it."""

    rss = pss = 0

    def sample(self, room):
        found = []
        for process in [room.process, *room.process.children(recursive=True)]:
            with suppress(psutil.Error):
                found.append(process.memory_full_info())
        self.rss = max(self.rss, sum(each.rss for each in found))
        self.pss = max(self.pss, sum(getattr(each, "pss", each.uss) for each in found))


def show(label, figure):
    print(f"{label:<46}{figure}", flush=True)


def spread(seconds):
    return f"median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s"


def at_rest(room):
    """Wait for spare kernels to start. Return the processor seconds so far, with ended kernels'."""
    time.sleep(REST_SECONDS)
    kernels = 0
    for process in room.process.children(recursive=True):
        with suppress(psutil.Error):
            kernels += sum(process.cpu_times()[:4])
    server = sum(room.process.cpu_times()[:2])
    return {"server": server, "kernels": kernels, "pupils": time.process_time()}


def started(folder, pages, label):
    began = time.perf_counter()
    room = Room(folder, "--lesson", "counting", "--pupils", str(pages))
    show(label, f"{time.perf_counter() - began:.1f} s")
    return room


def browser_pupil(browser, room):
    """Join in Chromium with nothing cached, and return the addresses of the scripts it needed."""
    with harness.new_context(browser, 390) as context:
        page, fetched = context.new_page(), set()
        page.on("request", lambda request: fetched.add(urlsplit(request.url).path))
        began = time.perf_counter()
        page.goto(room.url)
        page.get_by_label("Nickname").fill("Chromium")
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Pass").wait_for()
        show("One pupil in Chromium, to the first hand", f"{time.perf_counter() - began:.2f} s")
        assets = sorted(path for path in fetched if path.startswith("/voila/"))
        harness.leave(page)
    with closing(TeacherFile(Path(room.file))) as file:
        file.remove(file.pupils()[0].id)
    return assets


@click.command()
@click.option("--pupils", "count", default=30, show_default=True)
@click.option("--quick", is_flag=True, help="Do not wait for the kernels of silent leavers to go.")
def main(count, quick):
    pages = DEFAULT_PAGES if 10 < count <= DEFAULT_PAGES else count + 1
    chance, memory, cast = random.Random(0), Memory(), {}

    async def arrive(number, phone):
        await phone.open(assets)
        await phone.join(f"Pupil {number}")
        assert phone.choices

    async def vote(number, phone):
        cast[number] = chance.choice(phone.choices)
        await phone.vote(cast[number])
        assert "Your vote is in" in phone.html

    async def reload(number, phone):
        has_vote(number, await phone.reload())

    async def reopen(number, phone):
        await phone.leave()
        await come_back(number, phone)

    async def come_back(number, phone):
        has_vote(number, await phone.open())

    def has_vote(number, phone):
        assert f'{cast[number]}" data-repeat aria-pressed="true"' in phone.html

    async def leave(number, phone):
        if number % 2:
            phone.socket.close()  # a phone that is switched off says nothing
        else:
            await phone.leave()

    with tempfile.TemporaryDirectory() as folder, harness.chromium() as browser:
        board = harness.new_context(browser).new_page()
        with started(folder, pages, f"Start, with room for {pages}") as room:
            board.goto(room.teacher_url)
            harness.drawn(board)
            assets = browser_pupil(browser, room)
            pupils = Pupils(room.url, count)
            starts = [chance.uniform(0, ARRIVAL_SECONDS) for _ in range(count)]
            show(f"{count} arrive in 10 s, to the first hand", spread(pupils.each(arrive, starts)))
            memory.sample(room)

            board.evaluate(PAINTED, f"{count} of {count} have voted")
            began = time.time()
            pupils.each(vote)
            took = board.evaluate("window.painted") - began
            show(f"{count} vote at once, to the projector", f"{took:.2f} s")

            for label, action in [("reload", reload), ("close the tab and open it", reopen)]:
                before = at_rest(room)
                show(f"{count} {label} at once", spread(pupils.each(action)))
                memory.sample(room)
                used = (
                    f"{k} {1000 * (v - before[k]) / count:.0f}" for k, v in at_rest(room).items()
                )
                show("  processor ms for each", ", ".join(used))
            pupils.each(vote)
            kernel = harness.kernel_id(board)
            room.crash()

        with started(folder, pages, "Restart after a kill") as room:
            show(f"{count} come back at once", spread(pupils.each(come_back)))
            reloaded(board, kernel)
            board.get_by_role("button", name="Same class").click()
            board.get_by_role("button", name="Show the split").click()
            board.locator("[data-vote]").first.wait_for()
            bars = board.locator("[data-vote]").all()
            shown = Counter({bar.get_attribute("data-call"): int(bar.inner_text()) for bar in bars})
            kept = shown & Counter(value.partition(" ")[2] for value in cast.values())
            show("Votes on the projector after the kill", f"{kept.total()} of {count}")
            memory.sample(room)
            show("Peak memory", f"{memory.pss / 1e9:.2f} GB PSS, {memory.rss / 1e9:.2f} GB RSS")

            if not quick:
                kernels = {phone: phone.kernel for phone in pupils.phones}
                before, began = len(room.kernels()), time.perf_counter()
                pupils.each(leave)

                async def wait(_, phone):
                    while (await phone.fetch(f"/api/kernels/{kernels[phone]}")).code == 200:
                        await asyncio.sleep(2)

                pupils.each(wait)
                took, left = time.perf_counter() - began, len(room.kernels())
                show("All leave, half silently: kernels gone in", f"{took:.0f} s")
                show("Kernels, with the teacher's and the spares", f"{before} before, {left} after")


if __name__ == "__main__":
    main()
