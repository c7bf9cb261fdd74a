"""No reader can be made slow or greedy by long, repetitive input.

Each reader's own tests fuzz what it answers. These fuzz what it costs: a fragment is repeated to
the length at which work that grows with its square would be far past the caps.
"""

import time
import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.recordings import content, deal, game
from tutor.egn import Pile
from tutor.game import Card, Hand, Rules, situation
from tutor.game.fields import read_call, read_score, read_seat
from tutor.game.record import Record
from tutor.lessons import open_lesson, read_lesson
from tutor.lessons.batch import Batch
from tutor.play.codes import read_result_code
from tutor.progress import Progress
from tutor.sheets import read_sheet
from tutor.text.nicknames import checked_nickname

CPU_SECONDS = 5
PEAK_BYTES = 100_000_000
LENGTHS = (290, 990, 20_000)  # the first two are just inside a line's limit and a hand's

HAND = "JH AH 9H KS 9C"
EGN = '{"fileType": "Euchre Game Notation", "version": "1.4", "metadata": {}, "deals": '
PIECES = [
    *' \n\t,;:-"#>[{=1JHsAé',
    *("JH", "10", "jack", " of ", "hearts", "and", "alone", "L1", "R1", "D1", "lesson=", "%3d"),
    *("Deal: 1\n", "Bids: pass", "Title:", "upcard ", "seat 1", f"{HAND},TH,1\n"),
]
# Each reader, and a start that gets input past its first checks.
READERS = {
    "card": (Card, ""),
    "hand": (Hand, ""),
    "seat": (read_seat, ""),
    "score": (read_score, ""),
    "call": (lambda text: read_call(text, situation(HAND, "TH", round=2)), ""),
    "rules": (Rules.from_text, "to-"),
    "nickname": (checked_nickname, ""),
    "sheet": (lambda text: read_sheet(text.encode()), "hand,upcard,seat\n"),
    "game": (Record.from_text, "Euchre Tutor game, version 1\n"),
    "recorded game": (lambda text: Pile().add_file("a.egn", text.encode), EGN),
    "lesson file": (read_lesson, f"{HAND}, upcard TH, seat 1\n"),
    "lesson code": (open_lesson, "L1"),
    "results": (lambda text: Batch().add_file("a.txt", text.encode()), "R1"),
    "daily code": (read_result_code, "D1"),
    "progress": (lambda text: Progress().merge(text.encode()), '{"entries": '),
}


@pytest.mark.parametrize("name", READERS)
@settings(derandomize=True, deadline=None, database=None, max_examples=25)
@given(st.booleans(), st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join))
def test_a_reader_answers_or_refuses_within_the_caps(name, begun, fragment):
    read, start = READERS[name]
    for length in LENGTHS:
        text = start * begun + fragment * (length // len(fragment))
        began = time.thread_time()
        tracemalloc.start()
        try:
            with suppress(ValueError):
                read(text)
            _, peak = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
        assert time.thread_time() - began < CPU_SECONDS
        assert peak < PEAK_BYTES


@pytest.mark.parametrize("piece", ["{}", "[]", '"Pass"', '"Kh"', "1", '{"0": [" "]}'])
def test_a_sound_recorded_game_with_any_list_made_long_is_within_the_caps(piece):
    file = game(deal(hands=["Qs"], callAnnotations={"0": ["a"]}), finalScore=[0, 1])
    text = content(file).decode()
    for at in (at for at, mark in enumerate(text, 1) if mark == "["):
        long = text[:at] + f"{piece}," * 50_000 + text[at:]
        began = time.thread_time()
        Pile().add_file("a.egn", long.encode)
        assert time.thread_time() - began < CPU_SECONDS
