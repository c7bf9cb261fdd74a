"""Cards and the table, read back as a screen reader would meet them."""

import re
from xml.etree import ElementTree

import pytest

from tutor.game import SEATS, Deal, Hand, Rules, Suit, shuffled_deal, situation
from tutor.web.scene import scene
from tutor.web.style import stylesheet
from tutor.web.templating import environment, render

PACK = Rules(joker=True).pack


def draw(source, **context):
    imports = (
        '{% from "macros/cards.html" import card, hand %}'
        '{% from "macros/table.html" import table, call_buttons %}'
    )
    return environment.from_string(imports + source).render(context)


def faces(html):
    return re.findall(r"face-(\w\w)", html)


def played_out(deal):
    yield deal
    while not deal.is_over:
        deal = deal.apply(deal.legal_actions()[-1])
        yield deal


@pytest.mark.parametrize("trump", Suit)
def test_exactly_the_trumps_are_marked_and_the_left_bower_wears_their_sign(trump):
    drawn = {c: draw("{{ card(c, trump) }}", c=c, trump=trump) for c in PACK}
    left = f"J{trump.next}"
    marked = {c for c, html in drawn.items() if re.search(r'class="[^"]* trump', html)}
    assert marked == {"JK", left, *(f"{rank}{trump}" for rank in "9TJQKA")}
    assert [c for c, html in drawn.items() if f'data-trump="{trump.sign}' in html] == [left]
    assert f'"jack of {trump.next.word}, left bower"' in drawn[left]


def test_the_hand_is_sorted_for_the_suit_under_consideration():
    s = situation("JD JC AS 9H AC", upcard="TD", seat=1, round=2)
    held = {suit: faces(draw("{{ table(s, suit) }}", s=s, suit=suit))[1:] for suit in Suit}
    assert held[Suit.CLUBS][:2] == ["JC", "AC"]
    assert held[Suit.SPADES][:2] == ["JC", "AS"]
    assert held[Suit.HEARTS][:2] == ["JD", "9H"]


def test_the_table_shows_who_deals_and_who_has_passed():
    places = scene(situation("JH AH 9H KS 9C", "TH", seat=2, round=2)).places
    assert {side: (p.seat, p.said, p.is_dealer) for side, p in places.items()} == {
        "east": (1, "Passed twice", False),
        "south": (2, "Passed", False),
        "west": (3, "Passed", False),
        "north": (4, "Passed", True),
    }


@pytest.mark.parametrize("seed", range(6))
def test_no_unseen_card_is_drawn_at_any_moment_of_a_deal(seed):
    for deal in played_out(shuffled_deal(seed, Rules(joker=True)).apply("pass")):
        for view in map(deal.view, SEATS):
            seen = {*view.hand, view.upcard, *(card for _, card in view.trick)}
            assert set(view.hand) <= set(faces(draw("{{ table(v) }}", v=view))) <= seen


def test_a_dealer_names_trumps_for_the_joker_without_seeing_a_card():
    hands = ["9C TC JC QC KC", "9D TD JD QD KD", "9H TH JH QH KH", "9S TS JS QS KS"]
    view = Deal.from_hands(hands, "JK", Rules(joker=True)).view(4)
    html = draw("{{ table(v) }}{{ call_buttons(v.legal_actions(), 4) }}", v=view)
    assert faces(html) == ["JK"]
    assert re.findall('data-value="(.*?)"', html) == list(view.legal_actions())


def test_only_playable_cards_are_enabled():
    html = draw('{{ hand(h, act="play", playable=["9H"]) }}', h=Hand("9H AD KD"))
    assert re.findall(r'data-value="(\w\w)"(?! disabled)', html) == ["9H"]


def test_every_card_has_a_face_of_its_own():
    drawings = [render("face.svg", rank=card[0], suit=card[1]).strip() for card in PACK]
    assert len(set(drawings)) == 25
    assert all(ElementTree.fromstring(drawing).tag.endswith("svg") for drawing in drawings)


def test_the_stylesheet_asks_for_nothing():
    css = stylesheet()
    assert set(re.findall(r'url\("?(\w+)', css)) == {"data"}
    assert "@import" not in css


def test_notebook_output_carries_only_the_faces_that_it_shows():
    style, body = Hand("JH 9C")._repr_html_().split("</style>")
    assert sorted(faces(style)) == sorted(faces(body)) == ["9C", "JH"]
    stuck = situation("JH AH 9H KS 9C", "TH", rules=Rules(stick_the_dealer=True))
    assert "stick the dealer" in stuck._repr_html_()
