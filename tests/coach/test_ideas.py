"""The list of ideas, the truth of what they claim, and their drills."""

import random
import re
import subprocess
import sys
from itertools import islice, permutations
from statistics import fmean

import pytest

from tutor.coach import analyze, problems
from tutor.coach.ideas import IDEAS, discard_idea, idea_between, idea_of, ideas_of
from tutor.coach.ideas.choosing import _possible
from tutor.coach.ideas.contest import Contest
from tutor.coach.ideas.drilling import answer_of
from tutor.coach.ideas.holding import holding
from tutor.coach.topic_dealing import topic_problems
from tutor.coach.topics import TOPICS
from tutor.course.syllabus import CHAPTERS
from tutor.game import Call, Deal, Phase, Rules, situation, team

NUMBERS = ["no", "one", "two", "three", "four", "five"]


def test_the_list_hangs_together():
    assert not set(IDEAS) & set(TOPICS)
    assert all(i.lesson in CHAPTERS and set(i.topics) <= set(TOPICS) for i in IDEAS.values())
    assert all(topic.ideas for topic in TOPICS.values())


def test_finding_an_idea_needs_no_numba():
    code = (
        "import sys, tutor; from tutor.coach.ideas import ideas_of;"
        "assert ideas_of(tutor.situation('KS QS AH 9H TD', '9C', round=2));"
        "assert 'numba' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_known_hands_have_the_idea_that_a_player_would_name():
    s = situation("KS QS AH 9H TD", "9C", round=2)
    assert idea_between(s, "call S", "pass").key == "call-next" == ideas_of(s)[0]
    assert idea_of(situation("9S TS 9C TC 9D", "JH", score=(9, 6))).key == "donate"
    dealer = situation("JH AH AS 9S KD", "9H", seat=4)
    assert discard_idea(dealer, "KD", "9S").key == "discard-void"
    assert discard_idea(dealer, "KD", "AS").key == "discard-keep"


def random_situation(rng):
    flags = [rng.random() < 0.3 for _ in range(4)]
    lead = rng.choice(["maker_left", "dealer_left"])
    rules = Rules(flags[0], lead, *flags[1:], rng.choice([5, 10, 15]))
    upcard = rng.choice([card for card in rules.pack if not card.is_joker])
    seat, round = rng.randint(1, 4), rng.randint(1, 2)
    # Strong hands make the boldest claims.
    trump = upcard.suit if round == 1 else upcard.suit.next
    pull = rng.random()
    pack = sorted(rules.pack.without(upcard), key=lambda c: rng.random() - pull * c.is_trump(trump))
    score = [rules.target - rng.randint(1, 5) for _ in range(2)]
    return situation(pack[:5], upcard, seat, round, score, rules)


def after(s, call, rng):
    """Return a random deal around a hand, once it has made a call and the dealer has discarded."""
    rest = [card for card in s.rules.pack if card not in s.hand and card != s.upcard]
    rng.shuffle(rest)
    hands = [rest[:5], rest[5:10], rest[10:15]]
    hands.insert(s.seat - 1, s.hand)
    deal = Deal.from_hands(hands, s.upcard, s.rules)
    for action in [Call.PASS] * s.position + [call]:
        deal = deal.apply(action)
    if deal.phase is Phase.DISCARD:
        deal = deal.apply(max(deal.legal_actions(), key=lambda c: discardable(c, deal.trump)))
    return deal


def discardable(card, trump):
    return not card.is_trump(trump), -card.slot(trump)


def tricks_at_random(deal, seat, rng):
    while not deal.is_over:
        deal = deal.apply(rng.choice(deal.legal_actions()))
    return sum(team(trick.winner) == team(seat) for trick in deal.tricks)


def test_every_claim_holds_in_real_deals_under_any_rules():
    rng, seen = random.Random(1), set()

    def claims(pattern, fact):
        if found := re.search(pattern, fact):
            seen.add(pattern)
        return found

    for s in (random_situation(rng) for _ in range(200)):
        for better, worse in permutations(s.legal_calls(), 2):
            causes = list(_possible(Contest(s, better, worse)))
            for cause in causes:
                there = cause.without.situation
                situation(there.hand, there.upcard, there.seat, there.round, rules=there.rules)
            calls = [call for call in (better, worse) if call is not Call.PASS]
            if len({call.trump(s.upcard) for call in calls}) > 1 or not causes:
                continue
            deal = after(s, max(calls, key=lambda call: call.alone), rng)
            held = deal.hand(s.seat)
            for fact in {cause.fact for cause in causes}:
                assert not re.search(r"%|\d\.\d", fact)
                sure = claims(r"(\w+) sure tricks?\b", fact)
                least = NUMBERS.index(sure[1]) if sure and sure[1] != "a" else 0
                least = 3 if claims("three tricks are certain", fact) else least
                least = 5 if claims("cannot lose a trick", fact) else least
                if least:
                    assert tricks_at_random(deal, s.seat, rng) >= least
                if claims("already stops a loner", fact):
                    rivals = s.rules.pack.arranged(deal.trump)
                    assert rivals[0] in s.hand
                if claims("a sure trick", fact):
                    assert s.rules.pack.arranged(deal.trump)[0] == s.upcard
                    assert s.upcard in deal.hand(4)
                if claims("would have no trumps", fact):
                    assert not held.trumps(deal.trump)
                if claims("your only trump", fact):
                    assert len(held.trumps(deal.trump)) == 1
                if claims("hand the dealer|the dealer gets|the dealer picks up the", fact):
                    assert s.upcard in deal.hand(4) and team(s.seat) != team(4)
                if claims("goes to your partner|your partner gets", fact):
                    assert s.upcard in deal.hand(4) and s.seat == 2
                if claims("keep the first lead", fact):
                    assert deal.to_act == s.seat
                if claims("lose the first lead", fact):
                    assert s.seat == 1 != deal.to_act
                if claims("play last", fact):
                    assert deal.to_act == s.seat + 1
                if (voids := claims(r"can trump (\w+) or (\w+)", fact)) and s.position != 3:
                    assert not {c.suit_under(deal.trump).word for c in held} & set(voids.groups())
                if need := claims(r"(you|they) need (?:only )?(\w+) points?", fact):
                    points = s.score[need[1] == "they"]
                    assert NUMBERS.index(need[2]) == s.rules.target - points
                if claims("pays extra|all five are possible", fact):
                    assert s.rules.target - s.score[0] > 2
    assert len(seen) >= 14


@pytest.mark.parametrize("key", IDEAS)
def test_a_drill_leads_with_its_idea_and_has_more_than_one_answer(key):
    hands = [problem.situation for problem in islice(topic_problems(key, 3), 6)]
    assert len({answer_of(IDEAS[key], s) for s in hands}) > 1
    leading = [s for s in hands if key in ideas_of(s)]
    assert len(leading) >= 2
    if not key.startswith("discard"):
        assert any(analyze(s).explain().idea == IDEAS[key] for s in leading)


@pytest.fixture(scope="module")
def margins():
    """For hands in every seat, each suit with how far calling it beats a pass."""
    found = []
    for problem in islice(problems("rules", decisions=False), 4000):
        s, worth = problem.situation, problem.estimate
        for call in worth:
            if call is not Call.PASS and not call.alone:
                found.append(
                    (holding(s, call), max(worth[call], worth[f"{call} alone"]) - worth["pass"])
                )
    return found


def test_the_rules_hold_over_many_hands(margins):
    def called(test):
        return fmean(margin > 0 for h, margin in margins if test(h))

    def thin(position, is_next=False):
        def test(h):
            s = h.situation
            in_next = h.trump == s.upcard_suit.next
            return s.position == position and in_next == is_next and 1.5 <= h.likely <= 2.5

        return called(test)

    assert called(lambda h: h.likely == 2 and not h.to_opponents) > 0.65
    assert called(lambda h: h.likely == 2 and h.to_opponents) < 0.2
    assert called(lambda h: h.likely >= 3 and h.to_opponents) > 0.5
    assert called(lambda h: len(h.trumps) == 3) > 0.5 > 0.1 > called(lambda h: len(h.trumps) <= 1)
    assert thin(1) > 2 * max(thin(0), thin(2))
    assert thin(4, is_next=True) > thin(4) + 0.2 and thin(5) > thin(4) + 0.2
    assert abs(thin(5, is_next=True) - thin(5)) < 0.1


@pytest.mark.parametrize(
    ("positions", "trumps", "least", "most"),
    [
        ((0, 2), (0, 1, 2), 0, 0.1),
        ((0, 2), (3,), 0.25, 0.75),
        ((1, 3), (0, 1), 0, 0.1),
        ((1, 3), (2,), 0.25, 0.75),
        ((1, 3), (3,), 0.85, 1),
        ((4, 5, 6, 7), (3,), 0.85, 1),
        ((5, 6), (1,), 0, 0.25),
        ((5, 6), (2,), 0.65, 1),
        (range(8), (4,), 0.9, 1),
    ],
)
def test_each_seat_calls_on_the_trumps_that_its_rule_says(margins, positions, trumps, least, most):
    alike = [m for h, m in margins if h.situation.position in positions and len(h.trumps) in trumps]
    assert least <= fmean(margin > 0 for margin in alike) <= most


def test_seat_1_crosses_and_calls_next_on_what_its_rules_say(margins):
    def called(is_next, bowers=(0, 1, 2), aces=(0, 1, 2)):
        return fmean(
            margin > 0
            for h, margin in margins
            if (h.situation.position, len(h.trumps)) == (4, 2)
            and (h.trump == h.situation.upcard_suit.next) == is_next
            and len(h.bowers) in bowers
            and len(h.aces) in aces
        )

    assert called(True) > 0.65 > 0.3 > called(False)
    assert called(False, bowers=(1, 2), aces=(1, 2)) > 0.35 and called(False, aces=(2,)) > 0.35


def test_seat_2_usually_orders_on_a_bower_with_backing(margins):
    two = [(h, m) for h, m in margins if h.situation.position == 1 and len(h.trumps) == 2]
    alike = [m for h, m in two if h.bowers and len(h.bowers) + len(h.aces) >= 2]
    assert fmean(margin > 0 for margin in alike) > 0.6
