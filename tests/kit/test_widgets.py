"""The quiz, the picker and a narrowed practice table, from Python and through their messages."""

import json
import subprocess
import sys

import ipywidgets
import pytest
import traitlets

import tutor
from tutor.coach.topics import TOPICS
from tutor.lessons import find_lesson
from tutor.web.templating import render

S = tutor.situation("JH AH 9H KS 9C", upcard="TH", seat=1)
DEALER = tutor.situation("JH AH 9H KS 9C", upcard="TH", seat=4)


class Browser:
    """Speaks to a widget as its script does."""

    def __init__(self, widget):
        self.widget, self.messages = widget, []
        widget.send = lambda batch, buffers=None: self.messages.extend(batch["messages"])
        place = {"address": None, "url": "http://localhost/", "query": ""}
        self.say(kind="hello", values={}, reducedMotion=False, utcOffset=0, **place)

    def say(self, **message):
        self.widget._handle_custom_msg({"view": "one", **message}, [])

    def latest(self, key):
        return next(m[key] for m in reversed(self.messages) if m["kind"] == "draw" and key in m)

    def click(self, act, value=None):
        now = {key: self.latest(key) for key in ("turn", "visit")}
        self.say(kind="act", act=act, takes="click", value=value, click=True, **now)


def run_of(quiz, count):
    seen = []
    for _ in range(count):
        seen.append(quiz.situation)
        quiz.next()
    return seen


def test_an_answer_sets_every_trait_before_any_observer_hears():
    quiz, heard = tutor.quiz(S), []
    assert isinstance(quiz, ipywidgets.Widget)
    assert (quiz.situation, quiz.call, quiz.grade, quiz.analysis) == (S, None, None, None)
    quiz.observe(lambda _: heard.append((quiz.grade, quiz.done, len(quiz.to_frame()))), "call")
    quiz.answer("pass")
    quiz.answer("order")
    assert quiz.call == "pass"
    assert heard == [(tutor.analyze(S).grade("pass"), True, 1)]


@pytest.mark.parametrize("answer", [("call S",), ("maybe",), ("order", "9C"), ("9C",)])
def test_a_bad_answer_is_refused_and_changes_nothing(answer):
    quiz = tutor.quiz(S)
    with pytest.raises(ValueError, match=r"round 1|not a call|only a dealer|cannot be played"):
        quiz.answer(*answer)
    quiz.answer("order")
    assert quiz.to_frame()["call"].tolist() == ["order"]


def test_a_dealer_discards_by_a_click_or_as_hard_would():
    quiz = tutor.quiz([DEALER, DEALER])
    quiz.answer("order")
    assert quiz.discard == tutor.analyze(DEALER).hard.option("order").discard
    assert quiz.grade == tutor.analyze(DEALER).grade("order")
    browser = Browser(quiz)
    browser.click("next")
    browser.click("bid", "order")
    assert (quiz.number, quiz.call, quiz.grade) == (2, None, None)
    browser.click("discard", "JH")
    assert (quiz.call, quiz.discard, quiz.grade.is_miss, quiz.done) == ("order", "JH", True, True)
    assert "Finished" in browser.latest("html")
    browser.click("restart")
    assert (quiz.number, quiz.answered, quiz.done) == (1, 0, False)


def test_nothing_of_the_answer_leaves_the_kernel_before_it_is_given():
    quiz = tutor.quiz(S)
    state, browser = quiz.get_state(), Browser(quiz)
    quiz._page.bid.worked_out = tutor.analyze(S)
    Browser(quiz)
    assert "Hard" not in json.dumps(browser.messages)
    browser = Browser(quiz)
    quiz.answer("pass")
    assert "Hard" in browser.latest("html")
    assert quiz.get_state() == state


def test_a_click_meant_for_a_hand_that_python_has_replaced_does_nothing():
    quiz = tutor.quiz(S)
    browser = Browser(quiz)
    before = list(browser.messages)
    quiz.situation = DEALER
    browser.messages[:] = before
    browser.click("bid", "pass")
    assert quiz.call is None


def test_an_observer_may_move_the_quiz_on():
    quiz = tutor.quiz([S, DEALER])
    quiz.observe(lambda change: change.new and quiz.next(), "grade")
    Browser(quiz).click("bid", "pass")
    assert (quiz.situation, quiz.grade, quiz.answered) == (DEALER, None, 1)


def test_a_quiz_takes_lessons_topics_and_text(tmp_path):
    lesson = find_lesson("next")
    for quiz in (tutor.quiz(lesson), tutor.quiz(lesson="next"), tutor.quiz(lesson.code)):
        assert run_of(quiz, 3) == list(lesson.situations[:3])
    assert tutor.quiz("JH AH 9H KS 9C, upcard TH, seat 1").situation == S
    dealt = run_of(tutor.quiz("next", seed=7, seat=1, hands=2), 3)
    assert dealt[0] != dealt[1] == dealt[2]
    assert tutor.quiz(TOPICS["next"], seed=7, seat=1).situation == dealt[0]
    assert {(s.seat, s.round) for s in dealt} == {(1, 2)}
    for bad in ([], "nonsense", 7, [S, 7], tmp_path / "none.txt"):
        with pytest.raises(ValueError, match=r"needs 1 to|cannot read|expected a"):
            tutor.quiz(bad)


def test_seeded_practice_repeats_whatever_another_widget_does():
    choice = {"topic": "alone", "seat": 2, "rules": "stick-the-dealer", "table": "club", "seed": 7}
    one, other = tutor.practice(**choice), tutor.practice(**choice)
    one.answer("pass")
    assert (one.analysis.table, other.call) == ("club", None)
    hands = run_of(one, 4)
    assert hands == run_of(other, 4)
    assert len(set(hands)) == 4
    assert all(s.seat == 2 and s.rules.stick_the_dealer for s in hands)
    first, second = run_of(tutor.practice(S), 2)
    assert first == S != second


def test_only_a_quiz_that_is_asked_to_adds_to_progress(tmp_path, monkeypatch):
    from tutor.progress.journal import Journal

    monkeypatch.setenv("EUCHRE_TUTOR_DATA", str(tmp_path))
    browser = Browser(tutor.quiz(S))
    browser.click("bid", "pass")
    assert not list(tmp_path.iterdir())
    assert {message["kind"] for message in browser.messages} <= {"draw", "announce"}
    tutor.quiz(S, record=True).answer("pass")
    progress = tutor.practice().app.shared(Journal).progress
    assert [answer.call for answer in progress.answers] == ["pass"]


def test_a_picker_drives_interact_and_a_linked_quiz():
    picker, quiz, seen = tutor.picker(S), tutor.quiz(S), []
    ipywidgets.interactive(lambda s: seen.append(s), s=picker)
    traitlets.link((picker, "value"), (quiz, "situation"))
    quiz.answer("pass")
    browser = Browser(picker)
    browser.click("tap", "9C")
    assert picker.value == S
    browser.click("tap", "AS")
    changed = tutor.situation("JH AH 9H KS AS", "TH")
    assert (seen[-1], quiz.situation, quiz.grade, quiz.number) == (changed, changed, None, 2)
    picker.value = DEALER
    assert "face-9C" in browser.latest("html")
    with pytest.raises(ValueError, match="expected a"):
        picker.value = 7


def test_widgets_leave_the_kernel_as_it_was():
    code = """
import logging, os, sys
def settings():
    loggers = [logging.getLogger(name) for name in ("", "tutor")]
    return sys.getswitchinterval(), dict(os.environ), [(x.level, x.handlers[:]) for x in loggers]
before = settings()
import tutor
tutor.practice(), tutor.picker(), tutor.practice(seed=1).answer("pass")
assert settings() == before
assert all(callable(getattr(tutor, name)) for name in tutor.__all__ * 2)
"""
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"source": "JH AH 9H KS 9C"}, "^no upcard is given"),
        ({"source": [S, "JH AH 9H KS, upcard TH, seat 1"]}, "^hand 2 of the list: a hand needs 5"),
        ({"hands": [S, S]}, "^hands is how many"),
        ({"source": "nxt"}, "as a topic: .* next"),
    ],
)
def test_a_slip_in_a_quiz_is_named_first(given, words):
    with pytest.raises(ValueError, match=words):
        tutor.quiz(**given)


def test_a_quiz_takes_a_spreadsheet_or_a_frame_of_it(tmp_path):
    import pandas as pd

    frame = pd.DataFrame(
        {"Hand": "JH AH 9H KS 9C", "Up card": "10H", "Seat": [1, 4], "Answer": "order"}, [7, 8]
    )
    frame.to_csv(tmp_path / "hands.csv", index=False)
    for source in (frame, tmp_path / "hands.csv", str(tmp_path / "hands.csv")):
        quiz = tutor.quiz(source)
        first = quiz.situation
        quiz.next()
        assert (first, quiz.situation) == (S, DEALER)
    with pytest.raises(ValueError, match=r"row 8 of the frame: .*seat"):
        tutor.quiz(frame.assign(Seat=[1, 5]))


def test_a_finished_quiz_lists_its_answers():
    quiz = tutor.quiz([S, S])
    quiz.answer("pass")
    assert "Your answers" not in render(quiz._page.template, page=quiz._page)
    quiz.next()
    quiz.answer("order")
    listed = render(quiz._page.template, page=quiz._page).split("Your answers")[1].split("</ol>")[0]
    assert listed.index("Pass") < listed.index("Blunder") < listed.index("Order up")
