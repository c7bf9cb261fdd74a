import random
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.games import random_move, rules_for
from tutor.game import Game, Rules
from tutor.game.record import MAX_BYTES, Record

SAMPLE = (Path(__file__).parents[1] / "samples" / "game-v1.txt").read_text(encoding="utf-8")
LINES = SAMPLE.splitlines()


def test_a_version_1_record_still_opens():
    record = Record.from_text(SAMPLE)
    assert (record.opponents, record.engine, record.helped) == ("hard", "0.1", True)
    assert record.game.rules == Rules(joker=True, target=5)
    assert [record.game.score_after(n) for n in (1, 2, 3, 4)] == [(2, 0), (2, 0), (4, 0), (5, 0)]
    assert record.to_text() == SAMPLE


def test_a_saved_game_goes_on_with_the_deals_that_it_would_have_had():
    resumed = Record.from_text(SAMPLE.partition("Deal: 3")[0]).game.next_deal()
    assert resumed.deal.dealt == Record.from_text(SAMPLE).game.deals[2].dealt


@pytest.mark.parametrize("number", [1, 10, 23])
def test_a_game_saved_at_any_move_loads_as_it_was(number):
    rules, chance = rules_for(number), random.Random(number)
    game = Game.start(number, rules, score=(rules.target - 3, rules.target - 4))
    while not game.is_over:
        deal = game.deal
        game = game.next_deal() if deal.is_over else game.apply(random_move(deal, chance))
        assert Record.from_text(Record(game).to_text()) == Record(game)


@pytest.mark.parametrize(
    "retyped",
    [
        "\ufeff" + SAMPLE.replace("\n", "\r\n"),
        "Look at this one!\n\n" + SAMPLE.replace("\n", "  \n\n"),
        SAMPLE.lower().replace(" ", "\t"),
        SAMPLE.replace("TS", "10s").replace("Deal: 2", "# A throw-in\nDeal : 2"),
    ],
)
def test_a_retyped_record_gives_the_same_game(retyped):
    assert Record.from_text(retyped.encode()) == Record.from_text(SAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("TS QS KS TD", "TS 9C KS TD", r"line 18 \(deal 1, trick 1, West's turn\).*follow spades"),
        ("AC TC 9S 9C", "AC TC 9S AH", r"line 19 \(deal 1, trick 2, West's turn\).*not hold AH"),
        ("pass, call H", "pass, call C", r"deal 4, bids, South's turn.*clubs was turned down"),
        ("order\nDiscard: 9D\nTrick: TS", "order\nTrick: TS", "deal 1, trick 1.*time to discard"),
        ("Trick: KH JK 9H TH", "", r"\(deal 2\): deal 1 is not finished"),
        ("Dealer: South", "Dealer: North", "deal 2.*South deals, not North"),
        ("Upcard: QH", "Upcard: AS", r"\(deal 1\): the upcard, AS, cannot also be in a hand"),
        ("Upcard: QH", "", "deal 1 has no line for 'Upcard'"),
        ("Upcard: QH", "Upcard: QH\nUpcard: JH", "line 16: deal 1 already has"),
        ("Deal: 3", "Deal: 5", "expected 'Deal: 3'"),
        ("9C TH KC AC", "9C TH KC AC\nDeal: 5", r"\(deal 5\): the game is over"),
        ("joker,to-5", "to-5", "deal 1.*Joker is in the pack only"),
        ("Opponents: hard", "Opponents: expert", "line 3: the opponents are"),
        ("Start: 0-0", "Start: 7-0", "line 7: in a game to 5"),
        ("version 1", "version 3", "newer format"),
        ("Euchre Tutor", "Chess", "not a saved game"),
        ("Deal: 1", " " * MAX_BYTES, "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named_with_its_place(old, new, message):
    with pytest.raises(ValueError, match=message):
        Record.from_text(SAMPLE.replace(old, new))


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.integers(0, len(LINES) - 1), st.integers(0, 30), st.text() | st.sampled_from(LINES))
def test_a_damaged_record_is_read_or_refused(row, column, junk):
    lines = [*LINES[:row], LINES[row][:column] + junk, *LINES[row + 1 :]]
    with suppress(ValueError):
        record = Record.from_text("\n".join(lines))
        assert Record.from_text(record.to_text()) == record


@pytest.mark.parametrize(("level", "version"), [("hard", 1), ("club", 2), ("timid", 2)])
def test_a_record_is_written_in_the_earliest_version_that_knows_its_opponents(level, version):
    record = Record(Game.start("test"), level)
    assert record.to_text().startswith(f"Euchre Tutor game, version {version}\n")
    assert Record.from_text(record.to_text()) == record
