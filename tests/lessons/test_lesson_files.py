"""Lessons as text and as codes."""

import random
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.game import Rules, situation
from tutor.lessons import Lesson, find_lesson, open_lesson, read_lesson, ready_lessons, write_lesson
from tutor.lessons.library import read_lesson_bytes
from tutor.text.codes import LESSON, seal
from tutor.web.links import checked_site, is_local, page_link

QUICK = settings(max_examples=150, derandomize=True, deadline=None, database=None)
RULES = Rules(joker=True, stick_the_dealer=True, target=11)
SITUATIONS = (
    situation("JK AH 9H KS 9C", "TH", seat=2, rules=RULES),
    situation("JS JC AS AH QH", "9C", seat=4, round=2, score=(10, 5), rules=RULES),
    situation("JH JD AH KS 9C", "TH", seat=1, rules=RULES),
)
FORMAT_1 = """\
Format: 1
Title: Zoë’s club night
Summary: Three hands.
Rules: stick-the-dealer,joker,to-11
Settle: yes
> ## Plan
>
> - Vote
>   and talk

JK AH 9H KS 9C, upcard 10H, seat 2, round 1
> Worth {points order}.

JC JS AS AH QH, upcard 9C, seat 4, round 2, score 10-5

JH JD AH KS 9C, upcard 10H, seat 1, round 1
"""
CODE_1 = "L1245-S1EP2-0Y4EZ-9CCCE-R7CJ8"
LINE = "JH AH 9H KS 9C, upcard 10H, seat 4, round 2, score 9-6"


def test_the_first_file_format_still_opens():
    lesson = read_lesson(FORMAT_1)
    assert lesson == Lesson(
        situations=SITUATIONS,
        title="Zoë’s club night",
        summary="Three hands.",
        rules=RULES,
        settle=True,
        notes="## Plan\n\n- Vote\n  and talk",
        hand_notes=("Worth {points order}.", "", ""),
    )
    assert write_lesson(lesson) == FORMAT_1


def test_the_first_code_format_still_opens():
    assert open_lesson(CODE_1).situations == SITUATIONS
    assert Lesson(situations=SITUATIONS, rules=RULES).code == CODE_1


@pytest.mark.parametrize("seed", range(40))
def test_any_lesson_survives_its_code_and_its_text(seed):
    rng = random.Random(seed)
    stick, lead, discard, partner, joker = (rng.random() < 0.5 for _ in range(5))
    lead = "dealer_left" if lead else "maker_left"
    rules = Rules(stick, lead, discard, partner, joker, rng.randint(5, 15))
    situations = []
    for _ in range(rng.choice([1, 8, 60])):
        upcard = rng.choice(rules.pack.without("JK"))
        cards = rng.sample(rules.pack.without(upcard), 5)
        score = rng.choice([(0, 0), (rng.randrange(rules.target), rng.randrange(rules.target))])
        situations.append(
            situation(cards, upcard, rng.randint(1, 4), rng.randint(1, 2), score, rules)
        )
    lesson = Lesson(situations=tuple(situations), rules=rules)
    assert open_lesson(lesson.code) == lesson
    assert read_lesson(write_lesson(lesson)) == lesson


@pytest.mark.parametrize(
    "typed",
    [
        CODE_1.lower(),
        f"  “{CODE_1.replace('-', ' ')}”.\n",
        CODE_1.replace("-", "–").replace("0", "O"),
        CODE_1.replace("-", ""),
        f"http://localhost:8866/#/homework?lesson={CODE_1}&title=",
        "https://mybinder.org/v2/gh/a/b/HEAD?urlpath=" + quote(f"x#/homework?lesson={CODE_1}"),
    ],
)
def test_a_code_opens_as_people_pass_it_on(typed):
    assert open_lesson(typed).situations == SITUATIONS


def test_every_slip_of_one_character_in_a_code_is_caught():
    plain = CODE_1.replace("-", "")
    for place in range(len(plain)):
        for slip in {"", *"0123456789ABCDEFGHJKMNPQRSTVWXYZ"} - {plain[place]}:
            with pytest.raises(ValueError):
                open_lesson(plain[:place] + slip + plain[place + 1 :])


@pytest.mark.parametrize(
    "line",
    [
        "Hand 3: jh ah 9h ks 9c; Upcard: Th; Seat: 4; Round: 2; Score: 9–6",
        "1. J♥ A♥ 9♥ K♠ 9♣ turned down 10♥, dealer, score 9 to 6",
        "JA9h Ks 9c\tup card ten of hearts\tseat dealer\tsecond round\tscore 9:6",
        "Hand: JH AH 9H KS 9C\nUpcard: 10H\nSeat: 4\nRound: 2\nScore: 9-6",
        f"Tuesday, second round of lessons\n-----\n\n# a comment\n{LINE}\n,,,",
    ],
)
def test_hands_are_read_as_people_type_them(line):
    assert read_lesson(line).situations == read_lesson(LINE).situations


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_windows_saves_it(encoding):
    content = FORMAT_1.replace("\n", "\r\n").encode(encoding)
    assert read_lesson_bytes(content, "club.txt") == read_lesson(FORMAT_1)


def test_no_break_spaces_are_spaces():
    assert read_lesson(FORMAT_1.replace(" ", "\xa0")) == read_lesson(FORMAT_1)


def test_every_fault_is_reported_by_its_line():
    text = f"""Title: Faults
        Rules: stick the dealler
        JH AH 9H KS, upcard 10H, seat 1

        {LINE}
        JH AH 9H KS 9C, upcard JH, seat 1
        JH AH 9H KS 9C, upcard 10H
        Remember to collect the cards
        JH AH 9H KS 9C, upcard 10H, seat 1, seat 2
        JH AH 9H KS 9C, upcard 10H, seat 1, round"""
    with pytest.raises(ValueError) as refusal:
        read_lesson(text)
    causes = {
        2: "not a house rule",
        3: "needs 5 cards",
        6: "upcard",
        7: "no seat",
        8: "begin a note with >",
        9: "given twice",
        10: "nothing follows",
    }
    for found, (line, cause) in zip(str(refusal.value).splitlines(), causes.items(), strict=True):
        assert found.startswith(f"Line {line}: ") and cause in found


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no hands"),
        (f"Format: 2\n{LINE}", "newer"),
        (f"{LINE}\n" * 61, "Line 61: .* at most 60 hands"),
        (f"JH AH 9H KS XC, upcrad 10H\n{LINE}", "Line 1"),
        (f"Both red jacks and three nines, upcard ten of hearts\n{LINE}", "Line 1"),
        (f"Stick the dealer\n{LINE}", "Line 1: .*Rules:"),
        (f"Rules: joker\n{LINE}\nRules: standard", "Line 3"),
        ("x" * 200_001, "200,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_text_that_is_no_lesson_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_lesson(text)


def test_a_lesson_is_found_by_name_code_or_file(tmp_path):
    ready = ready_lessons()["counting"]
    assert find_lesson("Counting") == find_lesson(ready.code) == ready
    path = tmp_path / "club night"
    path.write_text(FORMAT_1, encoding="utf-8")
    assert find_lesson(str(path)) == read_lesson(FORMAT_1)
    with pytest.raises(ValueError, match="there is no lesson"):
        open_lesson(str(path))
    for name in ("missing.txt", "missing.json"):
        with pytest.raises(ValueError, match=f"{name}: there is no such file"):
            find_lesson(str(tmp_path / name))


def test_homework_links_lead_where_pupils_can_go():
    binder = checked_site("https://mybinder.org/v2/gh/a/b/HEAD")
    link = page_link(binder, f"#/homework?lesson={CODE_1}&title=Q%26A+night")
    assert link.startswith("https://mybinder.org/v2/gh/a/b/HEAD?urlpath=voila%2Frender%2F")
    assert (open_lesson(link).code, open_lesson(link).title) == (CODE_1, "Q&A night")
    assert checked_site("https://kim:pw@example.org/app?token=secret") == "https://example.org/app"
    assert is_local("http://127.0.0.1:8866/") and not is_local(binder)
    with pytest.raises(ValueError, match="launch link"):
        checked_site("https://hub.2i2c.mybinder.org/user/a-b-123/voila/render/app.ipynb")


PIECES = [*FORMAT_1.replace(",", " ").split(" "), ", ", "\n", "dealer", "turned down", "²", "\0"]


@QUICK
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4)).map(" ".join))
def test_any_text_gives_a_lesson_or_a_refusal(text):
    for reader in (read_lesson, open_lesson):
        try:
            lesson = reader(text)
        except ValueError as refusal:
            assert type(refusal).__name__ in ("Refusal", "Ambiguous")
        else:
            assert read_lesson(write_lesson(lesson)).situations == lesson.situations


@QUICK
@given(st.sampled_from([b"", b"\0\n", b"\x1f\x05"]), st.binary(max_size=12))
def test_any_bytes_in_a_code_give_that_lesson_or_a_refusal(rules, hands):
    code = seal(LESSON, rules + hands)
    try:
        assert open_lesson(code).code.replace("-", "") == code
    except ValueError as refusal:
        assert "damaged" in str(refusal) or "no lesson" in str(refusal)


def test_hands_may_be_written_in_any_order_but_not_under_rules_of_their_own():
    text = "Seat 4, 10h down, Jh Ah 9h Ks 9c, up 9-6\n" * 2
    assert read_lesson(text).situations == read_lesson(LINE).situations * 2
    with pytest.raises(ValueError, match=r"Line 1: .*'Rules: stick-the-dealer'"):
        read_lesson(f"{LINE}, screw the dealer")


@pytest.mark.parametrize("letter", ["x", "é", "🂡"])
def test_a_lesson_that_is_taken_can_be_read_back(letter):
    lesson = read_lesson(f"{LINE}\n>{letter * 199_800}")
    assert read_lesson_bytes(write_lesson(lesson).encode(), "long.txt") == lesson
    with pytest.raises(ValueError, match=r"200,000 characters.*written out in full"):
        read_lesson(f"{LINE}\n>".ljust(200_000, letter))
