"""Stored grades and Daily results carry the engine's version, so it must follow its behaviour."""

import hashlib

from tests.ai.test_players import turns
from tutor.ai import ENGINE, LEVELS, TABLES, Players
from tutor.coach import count_hand, weigh
from tutor.game import Phase, Situation, shuffled_deal
from tutor.game.rules import EVERY_HOUSE
from tutor.play.codes import read_result_code
from tutor.play.daily import verify

# Append only. When the test fails, raise ENGINE and add a row: a released row is never edited.
# A row is the digest as its own version computed it.
DIGESTS = (
    ("1", "6bba6c4d9da2"),
    ("2", "15ca1aae697f"),
    ("3", "a34df7ecb29b"),
)
COMPANY = (*TABLES, Players("easy"), Players("medium"))
SCORES = ((0, 0), (9, 6), (6, 9), (9, 9), (8, 8), (3, 7), (0, 9))


def deals(name, count):
    for number in range(count):
        yield (
            number,
            shuffled_deal(f"{name} {number}", EVERY_HOUSE[number % 32], SCORES[number % 7]),
        )


def moves():
    # A rule of thumb may decide one card in hundreds, so the quick players play many deals.
    for level in LEVELS:
        for number, deal in deals(level, 320 if level == "medium" else 32):
            yield from (str(action) for _, action in turns(deal, level, number))


def figures():
    for number, start in deals("verdicts", 32):
        for turn, (deal, _) in enumerate(turns(start, "timid", number)):
            view = deal.view(deal.to_act)
            skipped = view.phase is Phase.PLAY and turn % 7
            if skipped or not view.hand or len(view.legal_actions()) == 1:
                continue
            weighing = weigh(view, number, COMPANY[(number + turn) % len(COMPANY)])
            for option in weighing.options:
                for laid in (None, *(discard.action for discard in option.discards)):
                    grade = weighing.grade(option.action, laid)
                    yield f"{option.action} {laid} {grade.label} {grade.loss:.5f} {grade.error:.5f}"
                yield f"{option.points:.5f} {option.error:.5f} {option.win:.5f} {option.discard}"
            if view.phase is Phase.BID:
                count = count_hand(Situation.from_view(view))
                yield f"{count.call} {count.total} {count.alone_total}"


def test_moves_and_verdicts_are_those_of_this_engine_on_every_machine():
    digest = hashlib.sha256(" ".join([*moves(), *figures()]).encode()).hexdigest()[:12]
    assert DIGESTS[-1] == (ENGINE, digest), "raise ENGINE, and add a row to DIGESTS"


def test_a_daily_code_of_engine_1_is_still_a_legal_game():
    result = read_result_code(
        "D100XJCWG5ADQQAX3836R65HAKHFFKVBQQ2NXEP6RJP5J93P5ESJ71XXJWP02X1EN28VPWGSGM18"
    )
    assert result.record.game.score == (5, 11) and result.record.engine != ENGINE
    assert verify(result) is False  # Legal, but its computer moves are another version's.


def test_every_version_has_one_row():
    versions, digests = zip(*DIGESTS, strict=True)
    assert versions == tuple(str(n + 1) for n in range(len(DIGESTS)))
    assert len(set(digests)) == len(digests)
