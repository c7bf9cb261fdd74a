"""Whole positions as people write them. The cases in positions.json are model-labelled."""

import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.reading import outcome
from tutor.game import Call, Card, Hand, Rules, Suit, situation
from tutor.game.fields import from_link, read_situation, to_link
from tutor.game.reading import Ambiguous
from tutor.refusal import Refusal

CASES = json.loads(Path(__file__).with_name("positions.json").read_text(encoding="utf-8"))
CARDS = "Jh Ah 9h Ks 9c"


def test_every_case_is_read_or_questioned_as_labelled():
    assert [(case["text"], *outcome(case)) for case in CASES if outcome(case)[0] != "right"] == []


def test_keywords_fill_in_what_the_text_leaves_out():
    meant = situation(CARDS, "9D", 3, 2, (7, 8), Rules(stick_the_dealer=True, target=11))
    assert situation(f"S3, 9d down, {CARDS}, 8-7 them, std, game to 11") == meant
    assert situation(f"{CARDS}, R2, std", "9d", 3, score=(7, 8), rules=Rules(target=11)) == meant
    assert situation(f"S3, 9d down, {CARDS}", seat=3, score="down 7-8", rules="std, to 11") == meant
    assert situation("right, Ah 9h, Ks 9c", "TH") == situation(CARDS, "TH", seat=1)


@pytest.mark.parametrize(
    ("text", "beside", "question"),
    [
        ("9d up, S1", {"seat": 2}, "seat is given twice"),
        ("9d up, S1", {"upcard": "TD"}, "upcard is given twice"),
        ("9d down, S1", {"round": 1}, "round is given twice"),
        ("9d up, S1, up 9-6", {"score": [6, 9]}, "is it 9-6, or 6-9"),
        ("9d up, S1, no stick the dealer", {"rules": "std"}, "rule is given twice"),
        ("9d up, S1, standard rules", {"rules": "joker"}, "are the rules standard"),
        ("dealer turned down the 9d", {}, "where do you sit"),
        ("9d up, S1, std rules", {}, "stick the dealer, or the standard rules"),
    ],
)
def test_a_conflict_or_a_gap_gets_a_question(text, beside, question):
    with pytest.raises(Ambiguous, match=question):
        situation(f"{CARDS}, {text}", **beside)


def test_bowers_that_could_be_in_two_suits_get_a_question_from_a_form_too():
    with pytest.raises(Ambiguous, match="JH JD AC KC 9C, or JC JS AC KC 9C"):
        read_situation({"hand": "both bowers and A-K-9 of clubs", "upcard": "10h", "seat": "2"})


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("std", "stick-the-dealer"),
        ("Screw the dealer; canadian-loner", "stick-the-dealer,partner-orders-alone"),
        ("benny and game to 11", "joker,to-11"),
        ("no stick the dealer", "standard"),
        ("dealer_left_leads, discard upcard", "dealer-left-leads,discard-upcard"),
        ("Partner orders alone", "partner-orders-alone"),
    ],
)
def test_house_rules_by_their_usual_names(text, meant):
    assert Rules.from_text(text).to_text() == meant


def test_methods_take_plain_strings():
    hand = Hand("JH JD AH KS 9C")
    assert hand.trumps("H") == hand.trumps("hearts") == Hand("JH JD AH")
    assert hand.arranged("♠") == hand.arranged(Suit.SPADES)
    assert hand.without("9c") == Hand("JH JD AH KS")
    assert Card("JD").is_trump("h") and Card("JD").is_left_bower("H")
    assert Call.naming("spades", alone=True) == "call S alone"
    assert Call.ORDER.trump("10h") is Suit.HEARTS
    with pytest.raises(Refusal, match="'X' is not a suit"):
        hand.trumps("X")


def test_a_link_at_the_end_of_a_sentence_opens():
    s = situation(CARDS, "TH", rules=Rules(target=11))
    for name, text in to_link(s).items():
        assert from_link(to_link(s) | {name: f"{text})."}) == s


def test_the_tutors_own_lines_and_links_do_not_wait_for_the_phrases():
    script = (
        "import sys; from tutor.game.fields import *; from tutor.lessons import ready_lessons\n"
        "from_link(to_link(read_situation({'hand': 'JH AH 9H KS 9C, upcard 10H, seat 2'})))\n"
        "ready_lessons(); assert 'tutor.game.reading.phrases' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


WORDS = sorted({word for case in CASES for word in case["text"].split()})


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=6).map(" ".join))
def test_added_words_give_a_refusal_or_leave_the_stated_parts_alone(words):
    meant = situation(CARDS, "QH", 3, 1, (2, 5))
    with suppress(Refusal):
        found = situation(f"{CARDS}, upcard Qh, seat 3, round 1, score 2-5. {words}")
        assert to_link(found) | {"rules": "standard"} == to_link(meant)


def test_a_denial_is_never_passed_over():
    for case in CASES[::5]:
        words = case["text"].split(" ")
        for place in range(len(words)):
            with pytest.raises(Refusal):
                situation(" ".join([*words[:place], "never", *words[place:]]))
