"""The drills page, the progress page and the journal under them."""

from datetime import UTC, datetime, timedelta

import pytest

from support.answers import BOLD, RIGHT, TIMID, many_lines, progress_of
from tutor.ai import ENGINE, warm_up
from tutor.coach import analyze
from tutor.coach.cards import PLAY_LESSONS
from tutor.coach.ideas import IDEAS
from tutor.game import Rules, situation
from tutor.practising.drill import LEAK_ADDRESSES
from tutor.practising.menu import drills
from tutor.progress.entries import answer_line
from tutor.progress.file import write_file
from tutor.progress.journal import LOG, Journal
from tutor.progress.page import ProgressPage
from tutor.progress.start import start_at, starting_lesson
from tutor.progress.unsaved import file_prompt
from tutor.web.memory import MemorySession
from tutor.web.page import Fields, Upload
from tutor.web.templating import render


@pytest.fixture(scope="module")
def strong():
    """A dealer's hand that it is a blunder to pass."""
    warm_up(lambda _: None)
    return analyze(situation("JH JD AH AS 9C", "KH", seat=4))


@pytest.fixture
def session(strong):
    return MemorySession()


def html(page):
    return render(page.template, page=page)


def drill(session, **params):
    page = drills(session, params)
    session.settle()
    return page


def answer(page, call=None):
    page.on_bid(call or page.bid.situation.legal_calls()[0])
    if page.bid.must_discard:
        page.on_discard(page.bid.discards[0])


def stored(session):
    return session.shared(Journal).progress


def test_a_bid_is_kept_with_its_grade_and_engine_without_reading_the_log(session, strong):
    session.shared(Journal).record(strong, "order alone", "JH", "course")
    assert session.sent("read") == []
    [kept], grade = stored(session).answers, strong.grade("order alone", "JH")
    assert (kept.situation, kept.label, kept.source) == (strong.situation, grade.label, "course")
    assert kept.loss == pytest.approx(grade.loss, abs=0.0051)
    assert kept.discard_loss > 0.2 and kept.call_lost == 0 and "dealer" in kept.topics
    assert kept.idea == stored(session).to_frame()["idea"][0] == "discard-keep"
    assert [trial.idea for trial in kept.trials if trial.slipped] == ["discard-keep"]
    assert kept.medium_lost < kept.lost
    assert stored(session).to_frame()["engine"][0] == ENGINE


def test_passed_checks_are_kept(session):
    session.shared(Journal).pass_check("going-alone")
    assert Journal(session).checks == {"going-alone"}
    with pytest.raises(ValueError, match="lesson's key"):
        session.shared(Journal).pass_check("")


def test_binder_prompts_for_the_file_until_it_is_downloaded(session, strong):
    assert file_prompt(session) is None
    session.on_binder, prompts = True, []
    for _ in range(6):
        prompts.append(file_prompt(session))
        session.shared(Journal).record(strong, "pass")
    assert prompts == ["load", None, None, None, None, "download"]
    assert "Binder may not have it" in html(drill(session))
    ProgressPage(session, {"download": "1"})
    assert len(session.downloads) == 1
    assert file_prompt(session) is None


def test_a_drill_records_each_hand_and_has_the_next_one_ready(session):
    page = drill(session, topic="crossing", seat="2")
    assert page.heading == "Crossing the suit, seat 2"
    answer(page)
    assert "Next hand" in html(page)
    page.on_next()
    assert page.has_hand and page.bid.call is None
    [kept] = stored(session).answers
    assert (kept.seat, kept.source) == (2, "drill") and "crossing" in kept.topics


def test_leaving_before_the_verdict_loses_no_answer(session):
    page = drill(session, mode="tutor")
    answer(page)
    page.on_next()
    answer(page)
    assert page.bid.grade is None
    session.go("basics")
    session.settle()
    assert len(stored(session)) == 2


def test_a_missed_hand_comes_back_in_other_suits_marked_as_a_repeat(session, strong):
    journal, now = session.shared(Journal), datetime(2027, 1, 1, tzinfo=UTC)
    journal.now = lambda: now
    journal.record(strong, "pass")
    assert "comes back in 5 minutes" in html(drill(session, mode="missed"))
    now += timedelta(minutes=6)
    assert "Repeat 1 hand" in html(drill(session))
    page = drill(session, mode="missed")
    assert "Repeat" in html(page) and not page.bid.situation.upcard_suit.is_red
    best = page.bid.worked_out.hard
    page.on_bid(best.call)
    page.on_discard(best.discard)
    page.on_next()
    assert "comes back in 24 hours" in html(page)
    assert (len(stored(session)), len(stored(session).fresh)) == (2, 1)


def test_missed_hands_wait_through_a_change_of_house_rules_and_keep_their_own(session):
    session.store.append(LOG, answer_line(TIMID._replace(table="club")))
    session.rules = Rules(stick_the_dealer=True)
    assert "Repeat 1 hand" in html(drill(session))
    page = drill(session, mode="missed")
    assert (page.rules, page.bid.table) == (Rules(), "club")
    assert "keeps the rules that it was dealt under" in html(page)
    assert drill(session, mode="missed").bid is page.bid


@pytest.mark.parametrize(("seat", "repeats"), [("1", [0, 0, 0, 1]), ("2", [0, 0, 0, 0])])
def test_a_drill_mixes_in_the_missed_hands_that_belong_to_it(session, seat, repeats):
    session.store.append(LOG, answer_line(TIMID))
    page, seen = drill(session, seat=seat), []
    for _ in repeats:
        seen.append(page.is_repeat)
        answer(page)
        page.on_next()
        session.settle()
    assert seen == repeats


def test_the_menu_offers_every_idea_and_an_idea_s_drill_does_not_offer_itself(session):
    menu = html(drill(session))
    assert all(f'href="#/drill?idea={key}"' in menu for key in IDEAS)
    assert all(f'href="#/drill/cards?topic={key}"' in menu for key in PLAY_LESSONS)
    page = drill(session, idea="call-next")
    assert page.heading == "Call next" and IDEAS["call-next"].rule in html(page)
    answer(page)
    assert "Show me" in html(page) and 'href="#/drill?idea=call-next"' not in html(page)
    with pytest.raises(ValueError, match="not an idea"):
        drill(session, idea="luck")


@pytest.mark.parametrize("leak", LEAK_ADDRESSES)
def test_the_first_release_s_leak_addresses_still_deal(session, leak):
    page = drill(session, leak=leak)
    assert page.has_hand and page.bid.situation.position in page.drill.idea.positions


def test_a_drill_with_an_end_counts_its_hands_through_a_reload_and_then_starts_afresh(session):
    ending = {"idea": "loner", "hands": "2", "then": "progress"}
    page = drill(session, **ending)
    answer(page)
    assert "Hand 1 of 2" in html(page) and "Next hand" in html(page)
    page.on_next()
    page = drill(session, **ending)
    answer(page)
    assert "Hand 2 of 2" in html(page) and "Finish" in html(page)
    page.on_next()
    assert session.went == "#/progress" and len(stored(session)) == 2
    assert "Hand 1 of 2" in html(drill(session, **ending))


def test_repeats_end_early_when_no_more_are_due(session):
    session.store.append(LOG, answer_line(TIMID))
    page = drill(session, mode="missed", hands="5", then="progress")
    assert "Hand 1 of 1" in html(page)
    answer(page)
    page.on_next()
    assert session.went == "#/progress"


@pytest.mark.parametrize("ending", [{"hands": "0"}, {"hands": "²"}, {"hands": "3", "then": "x"}])
def test_a_drill_s_end_is_checked(session, ending):
    with pytest.raises(ValueError, match=r"1 to 100 hands|no page called"):
        drill(session, **ending)


def test_a_drill_is_judged_at_my_table(session):
    session.table = "timid"
    page = drill(session, topic="alone")
    answer(page)
    assert stored(session).answers[0].table == "timid"


def test_a_drill_that_cannot_be_dealt_says_why(session):
    drill(session).on_start(Fields([("topic", "dealer"), ("seat", "1"), ("round", "")]))
    assert session.went == "#/drill?mode=any&topic=dealer&seat=1"
    assert "has no hands in seat 1" in html(drill(session, topic="dealer", seat="1"))
    with pytest.raises(ValueError, match="seat is one of 1, 2, 3, 4"):
        drill(session, seat="9")


@pytest.mark.parametrize(
    ("answers", "text"),
    [
        ([], "No bids yet"),
        ([RIGHT], "Make 29 more bids"),
        ([TIMID, BOLD], "too few hands to be sure"),
        ([RIGHT, TIMID._replace(position=3)] * 20, "#/drill?idea=pick-up"),
    ],
)
def test_the_page_says_only_what_the_hands_show(session, answers, text):
    page = ProgressPage(session)
    page.on_load([Upload("mine.json", progress_of(answers).to_json().encode())])
    assert text in html(page)


@pytest.mark.parametrize("bids", [2, 29, 40])
def test_a_part_of_the_page_waits_until_it_has_something_to_say(session, bids):
    page = ProgressPage(session)
    page.on_load([Upload("mine.json", progress_of([TIMID] * bids).to_json().encode())])
    for part in ("Bold or timid?", "Where the points go", "over time"):
        assert (part in html(page)) == (bids == 40)


def test_of_several_files_the_good_ones_merge_and_the_bad_are_named(session):
    lines = many_lines(30)
    session.store.append(LOG, *lines[:20])
    page, good = ProgressPage(session), write_file(lines[10:]).encode()
    page.on_load([Upload("<b>.json", good[:-30]), Upload("big", problem="big is too large")])
    assert session.store.lines(LOG) == lines[:20]
    assert "&lt;b&gt;.json is damaged" in html(page) and "big is too large" in html(page)
    page.on_load([Upload("a.json", good), Upload("b.json", good)])
    assert page.merged == [
        "Loaded a.json: 10 new answers.",
        "Loaded b.json: nothing new, as all of it is here already.",
    ]
    assert sorted(session.store.lines(LOG)) == sorted(lines)
    start_at(session, "seats")
    page.on_erase()
    assert (page.report.answers, starting_lesson(session)) == (0, None)
