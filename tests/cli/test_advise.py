import csv
import io
import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

import tutor
from tutor.cli.main import main
from tutor.coach.ideas import IDEAS
from tutor.text import numbers

LONER = ["J♠ J♣ A♠ AQh", "--upcard", "9c", "--seat", "1", "--round", "2"]
SHEET = """Who;Hand;Upcard;Seat;Round;My call
=1+1;JS JC AS AH QH;9C;1;2;pass
Ann;JS JC AS AH;9C;1;2;
Zoë;JS JC AS KS AH;9S;dealer;1;alone
"""


def advise(*arguments, **options):
    return CliRunner().invoke(main, ["advise", *map(str, arguments)], **options)


def test_the_terminal_shows_the_answer_the_grade_and_the_working():
    result = advise(*LONER, "--call", "pass")
    assert result.exit_code == 0
    for shown in ("Hard:   Spades alone", "You:    Pass. Blunder.", "Medium counts spades", "±"):
        assert shown in result.stdout


def test_the_default_table_shows_both_tables_and_says_where_they_part():
    hand = "QS JS 9H JD TC, QC down, seat 4"
    a = tutor.analyze(tutor.situation("QS JS 9H JD TC", "QC", seat=4, round=2))
    text, found = " ".join(advise(hand).stdout.split()), json.loads(advise(hand, "--json").stdout)
    for table, players in (("strong", "bold"), ("club", "club")):
        best = a.at(table).ranked[0]
        figures = text.partition(f"Among {players} players only (--table {table}): ")[2]
        assert numbers.signed(best.points) in figures[:25]
        assert found["hard"]["tables"][table]["call"] == best.call
    assert found["table"] == "any" and found["table_note"] == a.table_note and a.table_note in text
    assert f"{numbers.number(a.medium.alone_total)} in all (go alone with 4)" in text


def test_a_table_and_the_tournament_rules_can_be_named():
    text = advise(*LONER, "--table", "Timid", "--rules", "tournament").stdout
    assert "among timid players" in text and "--table" not in text
    assert "stick the dealer, dealer’s left always leads" in " ".join(text.split())


def test_the_reasons_lead_with_the_idea():
    told = tutor.analyze(tutor.situation("JS JC AS AH QH", "9C", round=2)).explain("call S")
    reasons = advise(*LONER, "--call", "spades").stdout.split("\n\n")[2]
    assert " ".join(reasons.split()).startswith(f"{told.heading} {told.sentences[0]}")
    assert told.rule in " ".join(reasons.split())
    found = json.loads(advise(*LONER, "--call", "spades", "--json").stdout)
    assert found["idea"]["key"] == told.idea.key == "loner"


def test_a_poor_discard_is_explained():
    flags = "--upcard 9H --seat dealer --call alone --discard AS"
    reasons = advise("JH JD AH AS 9C", *flags.split()).stdout.split("\n\n")[2]
    assert "A♠" in reasons and IDEAS["discard-keep"].rule in " ".join(reasons.split())


def test_a_position_can_be_given_in_one_line():
    assert advise("JS JC AS AH QH, turned down 9C", "--seat", 1).stdout == advise(*LONER).stdout
    assert "given twice" in advise("JS JC AS AH QH, upcard 9C, seat 2", "--seat", 1).output


def test_json_holds_the_figures_of_analyze():
    flags = "--score 6-3 --rules joker --rules to-7 --table club --seed 5 --json"
    found = json.loads(advise(*LONER, *flags.split()).stdout)
    s = tutor.situation("JS JC AS AH QH", "9C", 1, 2, (6, 3), tutor.Rules(joker=True, target=7))
    hard = tutor.analyze(s, seed=5, table="club").hard
    assert (found["version"], found["situation"]["rules"], found["grade"]) == (
        1,
        "joker,to-7",
        None,
    )
    assert found["hard"]["call"] == hard.call
    assert {o["call"]: o["points"] for o in found["hard"]["options"]} == {
        o.call: pytest.approx(o.points, abs=1e-4) for o in hard.options
    }


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("JH AH 9H KS --upcard TH --seat 1", "needs 5 cards, found 4"),
        ("JH JH 9H KS 9C --upcard TH --seat 1", "twice: JH"),
        ("JH AH 9H KS 9C --upcard JH --seat 1", "the upcard, JH, cannot also be in a hand"),
        ("JH AH 9H KS 9C --upcard TH --seat 1 --round 2 --call hearts", "hearts was turned down"),
        ("A K Q J 10 --upcard TH --seat 1", "which suit is each card?"),
        ("JH AH 9H KS 9C --upcard 10 --seat 1", "for the upcard, which suit"),
        ("JH AH 9H KS 9C --upcard TH", "no seat is given"),
        ("JH AH 9H KS 9C --upcard TH --seat 1 --rules farmer", "not a house rule"),
        ("absent.csv", "absent.csv"),
        ("absent.csv -o absent/out.csv", "folder is missing"),
    ],
)
def test_impossible_input_names_its_cause(line, cause):
    result = advise(*line.split())
    assert result.exit_code != 0
    assert cause in result.stderr


def test_a_bad_row_is_reported_by_its_line_and_the_rest_are_done(tmp_path):
    (source := tmp_path / "hands.csv").write_text(SHEET, encoding="cp1252")
    result = advise(source, "-o", tmp_path / "out.csv")
    assert result.exit_code == 1
    assert "Line 3: a hand needs 5 cards" in result.stderr
    rows = list(csv.DictReader(io.StringIO((tmp_path / "out.csv").read_text("utf-8-sig"))))
    assert [(row["line"], row["Who"], row["best"], row["grade"]) for row in rows] == [
        ("2", "'=1+1", "call S alone", "blunder"),
        ("3", "Ann", "", ""),
        ("4", "Zoë", "order alone", "best"),
    ]


def test_its_own_output_can_be_read_again():
    first = advise("-", "--score", "3-5", input=SHEET).stdout
    again = json.loads(advise("-", "--json", input=first).stdout)
    assert [(row["them"], row["best"]) for row in again[::2]] == [
        (5, "call S alone"),
        (5, "order alone"),
    ]


def test_ctrl_c_keeps_the_finished_rows(monkeypatch):
    def interrupted(work, rows):
        yield work(rows[0])
        raise KeyboardInterrupt

    monkeypatch.setattr("tutor.coach.batch.on_all_cores", interrupted)
    result = advise("-", input=SHEET)
    assert result.exit_code == 1
    assert [row["best"] for row in csv.DictReader(io.StringIO(result.stdout))] == ["call S alone"]


def test_the_input_is_never_overwritten(tmp_path):
    (source := tmp_path / "hands.csv").write_text(SHEET, encoding="utf-8")
    assert "would overwrite" in advise(source, "-o", source).stderr
    assert source.read_text(encoding="utf-8") == SHEET


def test_suit_signs_survive_a_pipe_in_a_narrow_encoding():
    command = [sys.executable, "-m", "tutor.cli", "advise", "JSJCASAHQH", *LONER[1:]]
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "J♠" in subprocess.run(command, env=env, capture_output=True, check=True).stdout.decode()


CARD = ["JS 9C KH QH TS", "--upcard", "QC", "--seat", "2", "--bids", "pass, pass, order"]


def test_a_card_is_graded_as_in_python_in_text_and_in_json():
    a = tutor.analyze(tutor.position("JS 9C KH QH TS", "QC", 2, "p p order", "TD"))
    asked = [*CARD, "--played", "10d", "--card", "JS"]
    text, found = (
        " ".join(advise(*asked).stdout.split()),
        json.loads(advise(*asked, "--json").stdout),
    )
    assert "Trick 1: seat 1 10♦" in text and "Q♥=K♥" in text
    assert all(sentence in text for sentence in (a.grade("JS").sentence, *a.why("JS")))
    assert found["hard"]["best"] == a.hard.best and found["medium"]["best"] == a.medium.best
    assert found["grade"]["label"] == a.grade("JS").label and found["why"] == list(a.why("JS"))
    assert {o["card"]: o["equals"] for o in found["hard"]["options"]}["KH"] == ["QH"]


def test_a_discard_is_graded_until_play_begins_and_passes_alone_ask_about_a_bid():
    dealer = ["JH QH AS TC 9C, upcard 9H, dealer", "--json", "--discard", "JH", "--bids"]
    found = json.loads(advise(*dealer, "order").stdout)
    assert (found["phase"], found["grade"]["card"]) == ("discard", "JH")
    assert json.loads(advise(*dealer, "order", "--played", "9S TS JS").stdout)["grade"] is None
    assert (
        json.loads(advise(*dealer, "p p p", "--call", "order").stdout)["grade"]["discard"] == "JH"
    )


@pytest.mark.parametrize(
    ("more", "said"),
    [
        (["--played", "QC"], "seat 1 cannot play QC: it is the upcard"),
        (["--played", "AH", "--card", "9C"], "must follow hearts"),
        ([], "it is seat 1's turn"),
        (["--played", "AH", "--call", "pass"], "use --card"),
        (["--played", "AH", "--round", "2"], "the bids end in round 1"),
        (["--played", "AH", "--bids", ""], "Give --bids too"),
    ],
)
def test_an_impossible_history_is_refused_with_its_cause(more, said):
    result = advise(*CARD, *more)
    assert result.exit_code and said in result.output
