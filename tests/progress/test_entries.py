"""What later releases add to an entry never changes what this one reads."""

import base64

import pytest

from support.answers import RIGHT, TIMID
from tutor.ai import TABLES
from tutor.coach.ideas import IDEAS
from tutor.coach.topics import TOPICS
from tutor.game import Rules
from tutor.progress import Progress, entries, version_2
from tutor.progress.file import write_file
from tutor.progress.trials import Trial


def line(data):
    return "B" + base64.b64encode(data).decode().rstrip("=")


def with_digit(name, digit):
    """TIMID as a release with a longer table would write it."""
    data, weight = version_2.pack(TIMID), 1
    number = int.from_bytes(data[1:25])
    for field, _, base in version_2._DIGITS._digits:
        if field == name:
            number += (digit - number // weight % base) * weight
        weight *= base
    return line(data[:1] + number.to_bytes(24) + data[25:])


@pytest.mark.parametrize(
    "later",
    [
        with_digit("source", 31),
        with_digit("table", 15),
        with_digit("house", 1 << 15),
        with_digit("target", 20),
        with_digit("label", 7),
        line(bytes([3, 9, 9, 9])),
        "Za new sort of line",
    ],
)
def test_an_entry_from_a_later_release_is_kept_and_not_misread(later):
    progress = Progress()
    progress.merge(write_file([later, entries.answer_line(RIGHT)]).encode())
    assert (progress.answers, progress.later, progress.unreadable) == ([RIGHT], 1, 0)
    assert later in progress.to_json()


def test_a_later_topic_or_field_leaves_the_rest_of_an_answer_readable():
    data = version_2.pack(TIMID)[:-2] + bytes([2, 200, 1]) + bytes([200, 2, 200, 0]) + b"more"
    assert entries.read_line(line(data)) == TIMID._replace(
        topics=("topic-200", "dealer"), trials=()
    )


def test_every_idea_can_be_stored_with_its_trials():
    for key in IDEAS:
        tried = (Trial(key, -1, 0.3, True), Trial("loner", 1, 2.0, False))
        answer = TIMID._replace(idea=key, trials=tried)
        assert entries.read_line(entries.answer_line(answer)) == answer


def test_every_topic_table_and_house_rule_in_use_can_be_stored():
    for table in TABLES:
        rules = Rules(True, "dealer_left", True, True, True, 15)
        answer = TIMID._replace(topics=tuple(reversed(TOPICS)), table=table, rules=rules)
        assert entries.read_line(entries.answer_line(answer)) == answer
    assert {name for name, _ in version_2.HOUSE_RULES} | {"target"} == set(Rules.__slots__)


def test_an_answer_that_two_engines_graded_counts_once():
    again = TIMID._replace(engine="2", loss=0.35)
    assert len(Progress(map(entries.answer_line, (TIMID, again)))) == 1


def test_a_line_cut_short_anywhere_gives_no_answer():
    whole = entries.answer_line(TIMID)
    progress = Progress(whole[:end] for end in range(len(whole)))
    assert (len(progress), progress.later, progress.unreadable) == (0, 0, len(whole))
