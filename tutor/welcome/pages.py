"""The pages that a newcomer reads: the home page, and how to play."""

from tutor.game import Suit
from tutor.web.page import Page


class Home(Page):
    template = "welcome/home.html"


class Basics(Page):
    template = "welcome/basics.html"
    title = "How to play"
    trump = Suit.HEARTS

    def on_trump(self, name: str) -> None:
        self.trump = Suit[name]
