"""The pages that a newcomer reads: the home page, and how to play."""

from tutor.flows.page import Page
from tutor.game import Suit


class Home(Page):
    template = "home.html"


class Basics(Page):
    template = "basics.html"
    title = "How to play"
    trump = Suit.HEARTS

    def on_trump(self, name: str) -> None:
        self.trump = Suit[name]
