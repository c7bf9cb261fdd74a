"""The class report, on hands whose answers no retraining will change."""

import csv
import io
from dataclasses import replace

import pytest
from click.testing import CliRunner

from tutor.cli.main import main
from tutor.game import Call, Rules
from tutor.lessons import Answer, answer_key, open_lesson, read_lesson, verdict
from tutor.lessons.maker import is_clear, make_lesson
from tutor.lessons.report import class_report
from tutor.lessons.results import Results

LESSON = read_lesson("""Title: Plain cases
    AS KS KC QC 9H, upcard 10D, seat 1
    JH JD AH KH AS, upcard 9H, seat 2
    > Alone makes {points order alone}, winning {win order alone}. {points call S} {x}
""")
ANSWERS = [
    Answer("Ana", 1, "pass"),
    Answer("Ana", 2, "order"),
    Answer("Ana", 2, "order alone", vote=2),
    Answer("=1+1", 1, "order"),
    Answer("=1+1", 2, "order alone"),
    Answer("=1+1", 2, "pass", vote=2),
    Answer(None, 1, "pass", count=4),
    Answer(None, 2, "order", count=4),
    Answer(None, 2, "order", vote=2, count=3),
    Answer(None, 2, "order alone", vote=2, count=1),
    Answer(None, 2, "pass", vote=2, count=0),
]


@pytest.fixture(scope="module")
def report():
    return class_report(LESSON, ANSWERS)


def counts(tally):
    return tally.right, tally.answers


def test_named_votes_and_raised_hands_are_counted_together(report):
    assert report.size == 6
    assert [counts(hand.first) for hand in report.hands] == [(5, 6), (1, 6)]
    assert [counts(hand.second) for hand in report.hands] == [(0, 0), (2, 6)]
    assert (report.first.bold, report.first.timid) == (1, 5)


def test_pupils_are_graded_by_the_engine(report):
    formula, ana = report.pupils
    assert (formula.name, counts(ana.first), counts(ana.second)) == ("=1+1", (1, 2), (1, 1))
    assert ana.first.mean_loss == verdict(LESSON.situation(2)).grade("order").loss / 2


def test_first_votes_are_set_against_second_on_the_same_hands(report):
    talk = report.discussion
    assert (talk.hands, counts(talk.first), counts(talk.second)) == (1, (1, 6), (2, 6))
    assert (talk.to_right, talk.to_wrong) == (1, 1)


def test_what_to_teach_again_goes_by_the_last_vote(report):
    assert [(hand.number, hand.common_miss) for hand in report.teach_again] == [(2, ("order", 3))]
    assert {row.hands for row in report.weak_topics} <= {(2,), (1, 2)}
    won_over = class_report(LESSON, [*ANSWERS, Answer(None, 2, "order alone", 2, count=20)])
    assert won_over.teach_again == won_over.weak_topics == []


def test_a_pupil_votes_once_and_legally():
    changed = class_report(LESSON, [Answer("Ana", 1, "order"), Answer("Ana", 1, "pass")])
    assert counts(changed.first) == (1, 1)
    for answer in (Answer("Ana", 1, "call S"), Answer("Ana", 3, "pass"), Answer("Ana", 0, "pass")):
        with pytest.raises(ValueError, match="not a legal call"):
            class_report(LESSON, [answer])


def test_frames_and_csv(report):
    frame = report.to_frame()
    assert frame["count"].sum() == 18
    assert list(frame[frame.pupil == "Ana"].grade == "best") == [True, False, True]
    assert list(report.to_frame("hand").first_right) == [5, 1]
    assert len(report.to_frame("topic")) == len(report.topics)
    assert list(report.to_frame("pupil").pupil) == ["=1+1", "Ana"]
    for by in ("answer", "pupil"):
        rows = csv.DictReader(io.StringIO(report.to_csv(by).decode("utf-8-sig")))
        assert {row["pupil"] for row in rows} - {""} == {"'=1+1", "Ana"}
    with pytest.raises(ValueError, match="answer, hand, topic, pupil"):
        report.to_frame("seat")
    assert class_report(LESSON, []).to_frame("pupil").empty


def test_a_note_gets_its_figures_from_the_engine():
    note = answer_key(LESSON)[1].note
    alone = next(o for o in verdict(LESSON.situation(2)).hard.options if o.call.alone)
    expected = f"Alone makes {alone.points:+.2f}, winning {alone.win:.0%}."
    assert note == expected + " {points call S} {x}"


def test_a_dealt_lesson_has_clear_hands_under_its_rules():
    rules = Rules(stick_the_dealer=True, joker=True)
    lesson = make_lesson("next", 4, seed=1, rules=rules)
    assert (lesson.title, len(set(lesson.situations))) == ("Calling next", 4)
    assert all(s.round == 2 and s.rules == rules and is_clear(s) for s in lesson.situations)
    assert 1 <= sum(verdict(s).hard.call == "pass" for s in lesson.situations) <= 3
    assert open_lesson(lesson.code).situations == lesson.situations


def test_the_command_reports_on_a_folder(tmp_path):
    ana = Results(LESSON, "Ana", (Call.PASS, Call.ORDER_ALONE), 1)
    pile = tmp_path / "pile"
    pile.mkdir()
    for name, results in {
        "a": ana,
        "b": replace(ana, pupil="@Bo", calls=(Call.ORDER, None)),
    }.items():
        (pile / f"{name}.txt").write_text(results.to_text(), encoding="utf-8")
    (pile / "essay.txt").write_text("My holiday", encoding="utf-8")
    out = tmp_path / "marks.csv"
    run = CliRunner().invoke(main, ["report", str(pile), "--csv", str(out)])
    assert run.exit_code == 0, run.output
    assert "2 pupils, 67% of answers right" in run.output
    assert "essay.txt: it has no results code" in run.output
    assert out.read_text(encoding="utf-8-sig").splitlines()[1].startswith("'@Bo,1,0,")
    other = CliRunner().invoke(main, ["report", str(pile), "--lesson", "counting"])
    assert other.exit_code == 1 and "other lesson" in other.output


def test_a_pupil_who_does_not_vote_again_keeps_the_first_call():
    first = [Answer("A", 1, "pass"), Answer("B", 1, "pass"), Answer("C", 1, "order")]
    again = [*first, Answer("C", 1, "order", vote=2), Answer("A", 2, "pass")]
    report = class_report(LESSON, again)
    assert [counts(hand.second) for hand in report.hands] == [(2, 3), (0, 0)]
    assert report.to_frame().query("vote == 2")["count"].sum() == 3
    assert list(report.to_frame("pupil").second_right) == [1, 1, 0]
    assert list(report.to_frame("hand").last_answers) == [3, 1]
    with_hands = class_report(LESSON, [*again, Answer(None, 1, "pass", count=10)])
    assert counts(with_hands.hands[0].second) == (12, 13)
