"""How long a computer's move and a game's review take, on the real router, threads and timers."""

import os
import queue
import tempfile
import time

import click
import numpy as np

from tutor.ai import player, warm_up
from tutor.disk.folders import DATA_VARIABLE
from tutor.game import Game
from tutor.game.record import Record
from tutor.play.pages.kept import KeptGames
from tutor.web.controls import offered
from tutor.web.features import ROUTES
from tutor.web.router import Router
from tutor.web.templating import render

HELLO = {"kind": "hello", "url": "", "query": "", "reducedMotion": True, "utcOffset": 0}


class Clicker:
    """Clicks as Medium would, and notes how long after its pause each computer move is drawn."""

    def __init__(self, speed: str) -> None:
        self.lateness: list[float] = []
        self.drawn: queue.Queue[dict] = queue.Queue()
        self._state, self._since, self._waits = None, 0.0, False
        self.app = Router(ROUTES, "play", self._draw, self._post)
        self.app.receive({**HELLO, "address": "", "values": {"play-speed": speed}})

    def _draw(self, page, route: str) -> str:
        html, now = render("layout.html", page=page, route=route, nav=True), time.perf_counter()
        if (
            route == "play"
            and page.record
            and (state := (page.game, page.turn.lying)) != self._state
        ):
            if self._waits:
                self.lateness.append(now - self._since - page.pause)
            self._state, self._since = state, now
            self._waits = bool(page.game.to_act) and not page.turn.lying
        return html

    def _post(self, messages: list[dict]) -> None:
        for message in messages:
            assert message["kind"] != "error", message
            if "html" in message:
                self.drawn.put(message)

    def play(self, seed: int) -> None:
        self.app.shared(KeptGames).save("play").store(Record(Game.start(seed), "hard"))
        self.open("play")
        while "Review the game" not in (drawing := self.drawn.get(timeout=60))["html"]:
            acts = {control.act for control in offered(drawing["html"])}
            click = {"kind": "act", "takes": "click", "visit": drawing["visit"]}
            if "move" in acts and self.drawn.empty():
                move = player("medium").act(self.app.page.view)
                self.app.receive({**click, "act": "move", "value": move})
            elif "next" in acts:
                self.app.receive({**click, "act": "next"})

    def review(self) -> float:
        started = time.perf_counter()
        self.open("review")
        while "Every deal" not in self.drawn.get(timeout=60)["html"]:
            pass
        return time.perf_counter() - started

    def open(self, route: str) -> None:
        self.app.receive({"kind": "open", "address": f"#/{route}", "history": "push"})


@click.command()
@click.option("--games", default=10, show_default=True, help="At instant speed; a fifth at fast.")
def main(games: int) -> None:
    warm_up()
    reviews = []
    print("Against Hard                           count   median      p99    worst")
    with tempfile.TemporaryDirectory() as os.environ[DATA_VARIABLE]:
        for speed, seeds in (("instant", range(games)), ("fast", range(-(games // 5), 0))):
            clicker = Clicker(speed)
            for seed in seeds:
                clicker.play(seed)
                reviews.append(clicker.review())
            clicker.app.close()
            row(f"A move, beyond the {speed} pace", clicker.lateness)
    row("A game's review, drawn", reviews)


def row(label: str, seconds: list[float]) -> None:
    if seconds:
        figures = 1000 * np.percentile(seconds, [50, 99, 100])
        print(f"{label:<36}{len(seconds):>8}" + "".join(f"{ms:>6.0f} ms" for ms in figures))


if __name__ == "__main__":
    main()
