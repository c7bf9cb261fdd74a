"""Each value has a picture, and a text that says the same."""

import pytest
from bs4 import BeautifulSoup
from IPython.core.formatters import DisplayFormatter

import tutor
from support.answers import many_lines
from tutor.game import shuffled_deal
from tutor.progress import Progress

S = tutor.situation("JH AH 9H KS 9C", upcard="TH", seat=1)
P = tutor.position("JS 9C KH QH TS", upcard="QC", seat=2, bids="pass, pass, order", played="TD")


def played(moves=99, rules="standard"):
    game, bot = tutor.Game.start("pictures", tutor.Rules.from_text(rules)), tutor.player("easy")
    while not game.deal.is_over and len(game.deal.history) < moves:
        game = game.apply(bot.act(game.deal.view(game.deal.to_act)))
    return game


def thrown_in():
    deal = shuffled_deal(1)
    while not deal.is_over:
        deal = deal.apply("pass")
    return deal


def named(s):
    return "pass"


named.__name__ = "a&b"

VALUES = {
    "card": (lambda: tutor.Card("JH"), "J"),
    "hand": (lambda: S.hand, "A"),
    "situation": (lambda: S, "seat 1"),
    "position": (lambda: P, "Seat 2 is to play."),
    "card analysis": (lambda: tutor.analyze(P), "Best"),
    "new deal": (lambda: played(0).deal, "Seat 1 is to bid."),
    "half a deal": (lambda: played(14).deal, "is to play."),
    "whole deal": (lambda: played().deal, "tricks: "),
    "thrown in": (thrown_in, "Nobody scores."),
    "game": (played, "South and North stand at"),
    "record": (lambda: tutor.Record(played()), "South and North stand at"),
    "review": (lambda: tutor.review(played()), "The chance to win went from"),
    "no progress": (Progress, "0 answers"),
    "progress": (lambda: Progress(many_lines(60)), "60 answers"),
    "analysis": (lambda: tutor.analyze(S), "Order up"),
    "grade": (lambda: tutor.analyze(S).grade("order alone"), "Going alone costs"),
    "verdict": (lambda: tutor.verdict(S, "order alone"), "Going alone costs"),
    "match": (lambda: tutor.match(named, deals=200), "a&b loses to Medium"),
}


@pytest.mark.parametrize("name", VALUES)
def test_a_value_says_the_same_in_its_picture_and_its_text(name):
    make, words = VALUES[name]
    value = make()
    forms, _ = DisplayFormatter().format(value)
    assert str(value) in forms["text/plain"]
    assert words in forms["text/plain"]
    picture = BeautifulSoup(forms["text/html"], "html.parser")
    assert words in picture.get_text()
    assert not picture.select("[data-act], a[href^='#']")


@pytest.mark.parametrize("rules", ["standard", "stick-the-dealer,joker,to-11"])
def test_a_situation_is_read_back_from_its_text(rules):
    s = tutor.situation(S.hand, "TH", 4, 2, (9, 6), rules)
    assert tutor.situation(str(s)) == s
