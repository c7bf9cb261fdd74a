import random

import pytest

from support.answers import BOLD, RIGHT, RIGHT_PASS, TIMID, progress_of
from tutor.coach.ideas import IDEAS
from tutor.game import Call, Card
from tutor.progress import figures
from tutor.progress.trials import Trial, cost, trials

CLOSE = TIMID._replace(label="close", loss=0.04, pass_loss=0.06)
SOUND = [a._replace(position=p) for p in (0, 1, 3) for a in (RIGHT, RIGHT_PASS)] * 4
TIMID_DEALER = TIMID._replace(position=3)
NEXT_IS_BEST = TIMID._replace(position=4, best=Call.DIAMONDS)


def named(answers):
    return [leak.idea.key for leak in progress_of(answers).leaks]


@pytest.mark.parametrize(
    ("answer", "slips", "lean"),
    [
        (RIGHT, [], 0),
        (CLOSE, [], -1),
        (TIMID, ["upcard"], -1),
        (BOLD._replace(position=1), ["upcard"], 1),
        (NEXT_IS_BEST, ["call-next"], -1),
        (NEXT_IS_BEST._replace(call=Call.SPADES), ["call-next"], 0),
        (NEXT_IS_BEST._replace(best=Call.CLUBS), ["cross"], -1),
        (TIMID._replace(call=Call.ORDER_ALONE), ["losers"], 1),
        (
            TIMID._replace(call=Call.ORDER, best=Call.ORDER_ALONE, partnered_loss=0.3),
            ["loner"],
            -1,
        ),
        (
            TIMID_DEALER._replace(
                call=Call.ORDER, discard=Card("JH"), discard_loss=0.3, discard_margin=0.1
            ),
            ["discard-void"],
            0,
        ),
        (TIMID._replace(topics=("score",)), ["points-needed"], -1),
    ],
)
def test_a_miss_stored_without_its_idea_is_laid_to_the_likeliest(answer, slips, lean):
    assert [trial.idea for trial in trials(answer) if trial.slipped] == slips
    assert answer.lean == lean


def test_a_leak_is_named_only_once_the_evidence_is_there():
    assert named([TIMID_DEALER] * 2) == []
    assert named([*SOUND, TIMID_DEALER]) == []
    assert named([*SOUND, *[TIMID_DEALER] * 9]) == ["pick-up"]


def test_leaks_come_costliest_first():
    dear = NEXT_IS_BEST._replace(loss=0.6, pass_loss=0.6)
    assert named([*SOUND, *[TIMID_DEALER, dear] * 9]) == ["call-next", "pick-up"]


def test_guessing_everywhere_is_no_one_leak():
    mixed = [a._replace(position=p) for p in (0, 1, 3) for a in (RIGHT, RIGHT_PASS, TIMID, BOLD)]
    assert named(mixed * 12) == []


def test_a_mended_leak_drops_off():
    assert named([*SOUND, *[TIMID_DEALER] * 12, *[RIGHT._replace(position=3)] * 28]) == []


def test_close_calls_and_repeats_count_for_nothing():
    progress = progress_of([*SOUND, *[CLOSE] * 20, *[TIMID._replace(source="repeat")] * 20])
    assert progress.leaks == []
    assert progress.level.you.count == 44
    assert progress.level.you.value == progress.lean.timid.slips == 0


def test_the_level_claims_only_what_the_same_hands_show():
    easy_errs = RIGHT._replace(easy_lost=0.5)
    assert progress_of([easy_errs] * 29).level.verdict == "Too few hands to tell"
    assert progress_of([easy_errs] * 30).level.verdict.startswith("Ahead of Easy, and not clear")
    assert progress_of([easy_errs, TIMID] * 50).level.verdict == "Between Easy and Medium"
    both_err = easy_errs._replace(medium_lost=0.2)
    assert progress_of([both_err] * 40).level.verdict == "Between Medium and Hard"
    assert progress_of([TIMID] * 40).level.verdict == "Not yet up to Easy"


def test_bold_or_timid():
    assert progress_of([TIMID] * 4).lean.verdict == "Too few hands to tell"
    assert progress_of([TIMID, RIGHT, RIGHT_PASS] * 20).lean.verdict == "Too timid"
    assert progress_of([BOLD, RIGHT] * 20).lean.verdict == "Too bold"


def test_one_who_always_passes_is_timid_though_few_hands_tempted_them_to_be_bold():
    dear = TIMID._replace(label="blunder", loss=0.9, pass_loss=0.9, alone_loss=2)
    cheap, plain_pass = (
        TIMID._replace(alone_loss=2),
        RIGHT_PASS._replace(partnered_loss=1, alone_loss=2),
    )
    lean = progress_of([cheap] * 17 + [dear] * 7 + [RIGHT_PASS] * 4 + [plain_pass] * 12).lean
    assert (lean.verdict, lean.timid.slips, lean.timid.chances) == ("Too timid", 24, 24)
    assert lean.timid.points == pytest.approx(17 * 0.3 + 7 * 0.9)
    assert progress_of([cheap] * 15 + [plain_pass] * 25).lean.verdict == "Too timid"


def test_a_wrong_call_and_a_worse_discard_each_bear_their_own_cost():
    both = BOLD._replace(
        position=3, discard=Card("JH"), loss=0.8, discard_loss=0.5, discard_margin=0.1
    )
    costs = {trial.idea: cost(trial, both) for trial in trials(both)}
    assert costs == pytest.approx({"pick-up": 0.3, "discard-void": 0.5})
    bold = progress_of([both]).lean.bold
    assert (bold.slips, bold.points) == (1, pytest.approx(0.3))


def test_a_pass_too_close_to_call_is_not_told_as_a_hand_that_was_ordered():
    assert list(trials(CLOSE)) == []
    assert progress_of([CLOSE]).lean.timid.chances == 0


def test_more_chances_to_be_timid_do_not_make_a_learner_timid():
    timid, right = (answer._replace(alone_loss=2) for answer in (TIMID, RIGHT))
    lean = progress_of([timid, right] * 80 + [BOLD, RIGHT_PASS] * 10).lean
    assert lean.timid.points == pytest.approx(8 * lean.bold.points)
    assert lean.verdict == "No clear lean either way"


@pytest.mark.parametrize("count", [10, 30, 200])
def test_intervals_hold_the_true_mean_though_losses_are_lopsided(count):
    rng = random.Random(count)
    samples = (
        [rng.expovariate(4) * (rng.random() < 0.3) for _ in range(count)] for _ in range(600)
    )
    held = [abs(mean.value - 0.075) <= mean.margin for mean in map(figures.Average.of, samples)]
    assert sum(held) / len(held) > 0.92


def test_groups_and_periods_cover_their_answers():
    answers = progress_of([TIMID_DEALER] * 10 + [RIGHT] * 35).fresh
    seats = figures.by_seat(answers)
    assert (seats[4].value, seats[1].value) == pytest.approx((0.3, 0))
    assert [mean.is_enough for mean in seats.values()] == [True, False, False, True]
    assert [(p.first, p.last) for p in figures.over_time(answers)] == [(1, 22), (23, 45)]


def test_an_idea_missed_one_way_is_a_leak_however_well_it_goes_the_other_way():
    missed = TIMID._replace(trials=(Trial("trumps", -1, 0.3, True),))
    kept = RIGHT_PASS._replace(trials=(Trial("trumps", 1, 0.3, False),))
    progress = progress_of([*SOUND, *[missed, kept, kept, kept] * 8])
    [leak] = progress.leaks
    assert (leak.habit.title, progress.weakest) == ("Count your trumps", IDEAS["trumps"])
    assert leak.evidence == (
        "On 8 hands where this called for the bolder bid, you held back 8 times. "
        "That cost 2.40 points."
    )
    records = [r for lesson in figures.by_lesson(progress.fresh) for r in lesson.records]
    assert sorted(record.idea.key for record in records) == sorted(IDEAS)
    assert [(r.right, r.chances) for r in records if r.idea.key == "trumps"] == [(24, 32)]


def test_with_no_slips_there_is_no_weakest_idea_and_recorded_games_move_no_figure():
    progress = progress_of([*SOUND, TIMID._replace(source="recorded")])
    assert (progress.weakest, progress.level.you.value) == (None, 0)
