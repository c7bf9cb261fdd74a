from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.games import random_game
from support.playing import DAY, finished, finished_daily
from tutor.game import Game, Place, Rules
from tutor.game.record import Record
from tutor.play.codes import read_result_code, result_code
from tutor.play.daily import Result, checked_day, daily_game, daily_record, today, verify
from tutor.text.codes import DAILY, seal, unseal

VERSION_1_CODE = "D106TKCMR4B9QW7AR5WECH27131ZG79CPSN772KR96BZDHVDAT068Y8Y8"


def first_legal(record):
    return record.game.deal.legal_actions()[-1]


def test_a_date_has_the_same_cards_in_every_release():
    game = daily_game(DAY)
    assert (game.dealer, game.deal.upcard) == (Place.NORTH, "9D")
    assert str(game.deal.hand(game.seat)) == "KS AH TH QD JD"
    assert daily_game(DAY + timedelta(1)).deal.dealt != game.deal.dealt


def test_the_same_moves_give_the_same_game():
    assert finished(daily_record(DAY)) == finished_daily()


@pytest.mark.parametrize(
    ("day", "message"),
    [(today() + timedelta(2), "not been dealt"), ("1999-01-01", "no Daily"), ("soon", "like")],
    ids=["future", "past", "words"],
)
def test_a_day_with_no_daily_is_refused(day, message):
    with pytest.raises(ValueError, match=message):
        checked_day(day)


def test_a_code_carries_a_whole_result_that_verifies():
    result = Result(DAY, "Zoë <3", finished_daily())
    code = result_code(result)
    assert len(code) < 130
    assert read_result_code(f" {code[:9].lower()}\n{code[9:]} ") == result
    assert read_result_code(f"http://localhost:8866/#/daily?code={code}") == result
    assert verify(result)


def test_a_code_remembers_a_hint():
    result = Result(DAY, "Ann", replace(finished_daily(), helped=True))
    assert read_result_code(result_code(result)).record.helped


def test_a_code_from_an_earlier_hard_opens_but_is_not_called_verified():
    result = read_result_code(VERSION_1_CODE)
    assert (result.day, result.nickname, result.record.game.score) == (DAY, "Zoë", (10, 2))
    assert verify(result) is False


def test_computers_made_to_play_badly_are_found_out():
    forged = finished(daily_record(DAY), others=first_legal)
    with pytest.raises(ValueError, match=r"altered: \w+'s .* in deal 1 is not the computer's"):
        verify(read_result_code(result_code(Result(DAY, "Eve", forged))))


def test_another_version_with_the_same_moves_still_verifies():
    assert verify(Result(DAY, "Ann", replace(finished_daily(), engine="older")))


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (Record(random_game("my own cards", Rules())), "does not have the cards"),
        (Record(daily_game(DAY)), "not finished"),
        (Record(daily_game(DAY), "easy"), "against Medium"),
        (Record(Game.start(f"daily {DAY}", Rules(target=5))), "standard rules"),
        (Record(Game.start(f"daily {DAY}", score=(9, 0))), "from 0–0"),
        (Record(Game.start(f"daily {DAY}", dealer=daily_game(DAY).dealer.after(1))), "Daily is"),
    ],
)
def test_a_game_that_is_not_the_daily_is_refused(record, message):
    with pytest.raises(ValueError, match=message):
        verify(Result(DAY, "Eve", record))


def test_a_mistyped_or_shortened_code_is_refused():
    data = unseal(DAILY, VERSION_1_CODE)
    for code in (VERSION_1_CODE[:-3], seal(DAILY, data[:-9]), seal(DAILY, data + data[-9:])):
        with pytest.raises(ValueError, match="damaged"):
            read_result_code(code)


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(st.integers(0, 12), st.binary(max_size=60))
def test_any_bytes_give_a_finished_game_or_a_refusal(kept, tail):
    with suppress(ValueError):
        result = read_result_code(seal(DAILY, unseal(DAILY, VERSION_1_CODE)[:kept] + tail))
        assert result.record.game.is_over
