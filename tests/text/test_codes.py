"""Codes and links, as people paste them."""

import pytest

from tutor.lessons import open_lesson
from tutor.text.codes import DAILY, LESSON, seal, unseal

CODE = seal(DAILY, b"a whole game")
LESSON_CODE = "L1245-S1EP2-0Y4EZ-9CCCE-R7CJ8"


@pytest.mark.parametrize(
    "text",
    [
        f"My code: {CODE}",
        f"Did I win? R2 was hard. ({CODE.lower()}). Beat that",
        f"{CODE[:9]}\n{CODE[9:]} thanks",
        f"{CODE} or https://example.org/?urlpath=app%23%2Fdaily%3Fcode%3D{CODE}.",
    ],
)
def test_a_code_is_found_among_other_words(text):
    assert unseal(DAILY, text) == b"a whole game"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"My code: {CODE[:-2]}", "damaged"),
        (CODE.ljust(2001, "0"), "too long"),
        (f"{CODE}, {seal(DAILY, b'another')}", "more than one"),
        (f"Try {seal(LESSON, b'hands')}", "is a lesson code"),
        ("Did you play?", "those begin with D1"),
    ],
)
def test_a_text_with_no_one_code(text, cause):
    with pytest.raises(ValueError, match=cause):
        unseal(DAILY, text)


def test_a_lesson_is_found_in_a_sentence():
    link = "https://example.org/#/homework?lesson="
    lesson = open_lesson(f"Do <{link}{LESSON_CODE}&title=Week+2%21>. By Friday!")
    assert (lesson.code, lesson.title) == (LESSON_CODE, "Week 2!")
    assert open_lesson(f"The code is {LESSON_CODE}. Good luck").code == LESSON_CODE
    assert open_lesson(f"Open {link}seats. Then hand it in").name == "seats"
    with pytest.raises(ValueError, match="too long"):
        open_lesson(link.ljust(4001, "x"))
