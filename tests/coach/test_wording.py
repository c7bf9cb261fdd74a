"""Over many hands, all that a verdict says is true of the cards, and pulls one way."""

import re
from itertools import islice

import pytest

from tutor.coach import analyze, problems
from tutor.coach.ideas.contest import Contest
from tutor.coach.ideas.holding import holding
from tutor.coach.ideas.maxims import MAXIMS
from tutor.coach.ideas.words import NUMBERS
from tutor.game import Call, Suit
from tutor.web.verdict import wording

CARD = r"(?:10|[9JQKA])[♠♥♦♣]"


@pytest.fixture(scope="module")
def verdicts():
    """Each verdict on the best three calls, with its lines as the page has them."""
    found = []
    for problem in islice(problems("wording", score=None), 80):
        a = analyze(problem.situation)
        for option in a.hard.ranked[:3]:
            shown = wording(a, option.call)
            found.append((a, a.explain(option.call), (shown.reason, *shown.notes)))
    return found


def saying(verdicts, pattern):
    """Return each match, with its analysis and explanation. A pattern must be met."""
    found = [
        (a, told, match)
        for a, told, lines in verdicts
        for line in lines
        for match in re.finditer(pattern, line)
    ]
    assert found
    return found


def hands(a, told):
    calls = (call for call in (told.better, told.worse) if call is not Call.PASS)
    return [holding(a.situation, call) for call in calls]


def test_a_count_of_trumps_lists_the_trumps_of_a_suit_at_issue(verdicts):
    for a, told, match in saying(verdicts, r"(\w+) trumps? \((.*?)\)"):
        plain, bowers = set(re.findall(CARD, match[2])), match[2].count("bower")
        bowers += "both" in match[2]
        assert NUMBERS.index(match[1]) == len(plain) + bowers
        assert any(
            ({c.label for c in h.trumps if c.rank != "J"}, len(h.bowers)) == (plain, bowers)
            for h in hands(a, told)
        )


def test_what_a_hand_is_said_to_lack_it_lacks(verdicts):
    for a, _, match in saying(verdicts, r"(?:no|or) (red|black) jack"):
        jacks = [card for card in a.situation.hand if card.rank == "J"]
        assert all(jack.suit.is_red != (match[1] == "red") for jack in jacks)
    for a, told, _ in saying(verdicts, "no side ace"):
        assert any(not h.aces for h in hands(a, told))
    for a, told, _ in saying(verdicts, "no bower"):
        assert any(not h.bowers for h in hands(a, told))


def test_only_an_unseen_card_may_be_against_you(verdicts):
    for a, _, match in saying(verdicts, r": (.*) may be against you"):
        seen = {card.label for card in (*a.situation.hand, a.situation.upcard)}
        assert not seen & set(re.findall(CARD, match[1]))


def test_a_named_idea_has_a_rule_and_a_maxim_leads_to_the_better_call(verdicts):
    maxims, used = {maxim.text: maxim for maxim in MAXIMS}, set()
    for a, told, lines in verdicts:
        assert told.rule or not told.idea
        if maxim := maxims.get(told.rule):
            used.add(told.rule)
            assert maxim.decides(Contest(a.situation, told.better, told.worse))
            assert not maxim.decides(Contest(a.situation, told.worse, told.better))
            if "at least as good a suit" in maxim.text:
                assert any(suit.word in " ".join(lines) for suit in Suit)
    assert len(used) >= 15


def test_a_verdict_is_short_and_advises_on_the_table_once(verdicts):
    saying(verdicts, "among bold players")
    for _, _, lines in verdicts:
        assert len(lines) == len(set(lines)) <= 8
        assert sum(" among " in line for line in lines) <= 1


def test_the_score_is_credited_only_away_from_love_all(verdicts):
    for a, _, _ in saying(verdicts, "(?i)the score|need only"):
        assert a.situation.score != (0, 0)
    for a, _, match in saying(verdicts, r"(?i)(you|they) need (?:only )?(\w+) points?"):
        theirs = match[1].lower() == "they"
        assert NUMBERS.index(match[2]) == a.situation.rules.target - a.situation.score[theirs]


def test_medium_is_faulted_only_for_a_miss_and_by_the_verdicts_own_idea(verdicts):
    for a, told, match in saying(verdicts, "Medium would .*"):
        assert a.grade(a.medium.call).is_miss and told.idea.subject in match[0]


def test_a_what_if_turns_the_better_call_into_the_other(verdicts):
    for a, told, match in saying(verdicts, r"^With the .*, Hard would .*"):
        assert a.flip.call == told.worse and "are trumps" not in match[0]
