import re
from itertools import islice

import pytest

import tutor
from tests.game.test_histories import random_turns
from tutor.ai import Players
from tutor.coach import Analysis, weigh
from tutor.coach.cards import CARD_IDEAS, CARD_TOPICS, analyze_card, card_problems
from tutor.coach.cards.contest import CardContest
from tutor.coach.cards.explanation import _cause
from tutor.coach.cards.fitting import also_follows
from tutor.game import Card, Phase, Suit
from tutor.refusal import Refusal

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]
SUIT = "(club|diamond|heart|spade|trump)"
LABEL = r"((?:10|[9JQKA])[♣♦♥♠]|Joker)"


def contest(a, better, worse):
    return CardContest(a.view, Card(better), Card(worse), a._evidence)


def verdict(hand, bids, played="", seat=1, upcard="9S", **more):
    return tutor.analyze(tutor.position(hand, upcard, seat, bids, played, **more))


def test_trumping_partners_ace_is_a_miss_with_its_rule():
    a = verdict("JC QS 9S KC TD", "pass, order", "AH KH", seat=3, upcard="AS")
    assert a.grade("9S").is_miss and a.medium.best == a.hard.best == "TD"
    told = a.explain("9S")
    assert told.idea == a.medium.idea and told.idea.key == "partners-trick"
    assert "partner’s A♥ is winning" in told.sentences[0] and "%" in told.sentences[1]
    assert a.explain().idea and a.why("9 of spades") == told.sentences
    assert list(a.to_frame().card) == list(a.view.legal_actions())
    with pytest.raises(Refusal, match="does not hold AD"):
        a.why("AD")


def test_hard_says_what_it_has_worked_out_where_it_departs_from_the_rule():
    played = "AS 9D 9S JS TH TD QD 9H JD 9C AD JC"
    a = verdict("KD KS JS JD TS", "pass, order", played, 4, "QD", discard="TS")
    assert (a.medium.best, a.hard.best) == ("KD", "KS")
    assert "seats 1 and 3 have no trumps left" in a.why("KD")[0]
    assert "exception" in a.explain("KD").rule_note


def test_the_upcard_in_partners_hand_is_never_called_a_threat():
    a = verdict("KD QD AH 9S KC", "pass, order", "QC KC 9C TC", seat=2, upcard="AD")
    c = contest(a, "AH", "QD")
    assert c.cards(c.threats(c.bad)) == "the J♦ and J♥"
    assert c.standing(c.bad).endswith("(partner picked up the A♦)")


@pytest.mark.parametrize(
    ("hand", "upcard", "bids", "miss", "idea", "words"),
    [
        ("JD JH 9C KH QH", "TD", "pass x3, order", "9C", "force-out", "set up the K♥"),
        ("9D TC KH AS TS", "TD", "pass, order", "AS", "count-trumps", "picked up the 10♦"),
        ("JD KD KC TC TH", "JS", "pass x4, diamonds", "JD", "keep-trump", "leaves the K♦ alone"),
    ],
)
def test_an_exception_to_the_rules_of_leading_has_its_idea(hand, upcard, bids, miss, idea, words):
    told = verdict(hand, bids, upcard=upcard).explain(miss)
    assert told.idea.key == idea and words in told.sentences[0]


def test_equals_are_shown_together_and_graded_alike():
    a = verdict("JH JD AH TC 9C", "pass x4, hearts")
    assert a.groups == (("JH", "JD", "AH"), ("9C", "TC"))
    assert {a.grade(card).label for card in a.groups[0]} == {"best"}
    assert a.grade("9C").loss == a.grade("TC").loss
    assert any("are equals" in said for said in a.why("JD"))


def test_cards_either_side_of_the_winning_card_are_not_equals():
    a = verdict("AC QC 9H TH KD", "pass x4, diamonds", "KC", seat=2)
    assert a.groups == (("AC",), ("QC",))


def test_a_discard_a_bid_and_a_known_table():
    a = verdict("JH AH KS QS 9C", "order", seat=4, upcard="9H")
    assert a.hard.best == "9C" and a.why("JH")[0].startswith("The 9♣ is a better discard")
    assert weigh(a.view) == a.hard
    assert analyze_card(a.view, table=Players("easy")).hard.best == "9C"
    bid = verdict("JH AH KS QS 9C", "pass", seat=2)
    assert isinstance(bid, Analysis)
    assert bid == tutor.analyze(tutor.situation("JH AH KS QS 9C", "9S", 2))


def check_claims(text, deal, view):
    """Check what a sentence states as fact against the real deal, and return how many it did."""
    trump, me = deal.trump, view.seat
    named = {card.label: card for card in deal.rules.pack}
    seen = {*view.hand, view.discard, *(card for _, card in deal.plays)}
    out = [c for c in deal.rules.pack if c not in seen and (deal.play.taken or c != deal.upcard)]

    def of(word, cards):
        suit = trump if word == "trump" else Suit(word)
        return [card for card in cards if card.suit_under(trump) == suit]

    def above(word, label):
        return [c for c in of(word, out) if c.slot(trump) > named[label].slot(trump)]

    def seat(who):
        return {"partner": (me + 1) % 4 + 1, "the loner": deal.maker}.get(who) or int(who[-1])

    claims = {
        rf"(partner|the loner|seat \d) has no {SUIT}s": lambda w, s: not of(s, deal.hand(seat(w))),
        r"seats (\d) and (\d) have no trumps": lambda *seats: (
            not any(of("trump", deal.hand(int(n))) for n in seats)
        ),
        rf"(\w+) {SUIT}s? (?:are|is) (?:still )?out(?<!than)": lambda n, s: (
            n == "than" or len(of(s, out)) == NUMBERS.index(n)
        ),
        rf"{LABEL} is the top {SUIT}(?! *$)": lambda c, s: not above(s, c) or "once that" in text,
        rf"{LABEL} can lose to (?:only )?(\w+) higher {SUIT}s": lambda c, n, s: (
            len(above(s, c)) == NUMBERS.index(n)
        ),
        rf"in {SUIT}s only the {LABEL} beats the {LABEL}": lambda s, top, c: (
            above(s, c) == [named[top]]
        ),
        rf"{LABEL} is your only {SUIT}": lambda c, s: of(s, view.hand) == [named[c]],
        rf"(partner|the loner|seat \d)’s {LABEL}": lambda w, c: (seat(w), named[c]) in deal.trick,
        rf"(?:overtrump|may lose to|may fall to|waiting with)[^,;]*? the {LABEL}(?:$|[,.] | or)": (
            lambda c: named[c] not in deal.hand(4) or named[c] != deal.upcard or me != 2
        ),
        r"(partner|the loner|seat \d) plays after you": lambda w: (
            seat(w) not in {deal.sitting_out, *dict(deal.trick)}
        ),
    }
    found = [(true, m) for words, true in claims.items() for m in re.finditer(words, text)]
    for true, match in found:
        assert true(*match.groups()), (text, view)
    return len(found)


def test_every_card_of_any_deal_has_a_true_reason_and_a_miss_is_one_at_both_tables():
    claims = misses = 0
    for number in range(32):
        for deal in random_turns(number):
            if deal.phase is Phase.BID:
                continue
            a = tutor.analyze(deal.view(deal.to_act))
            for card in a.view.legal_actions():
                idea, *_ = a.why(card)
                assert not re.search(r"%|\d\.\d", idea)
                claims += check_claims(idea, deal, a.view)
                if a.grade(card).is_miss:
                    misses += 1
                    assert all(at.grade(card).is_miss for at in a.hard.tables.values())
                for equal in a.hard.option(card).equals:
                    assert a.grade(equal).label == a.grade(card).label
    assert claims > 200 and misses > 100


@pytest.mark.parametrize("topic", [*CARD_TOPICS, "partners-trick"])
def test_a_drill_has_one_answer_and_can_be_played_on(topic):
    for deal, a, idea in islice(card_problems(topic, 1), 2):
        assert a.view == deal.view(deal.to_act) and a.medium.idea == idea
        assert a.medium.best in a.groups[0]
        assert all(a.grade(Card(group[0])).is_miss for group in a.groups[1:])
        while not deal.is_over:
            deal = deal.apply(tutor.player("medium").act(deal.view(deal.to_act)))
        assert len(deal.tricks) == 5


def test_an_unknown_drill_lists_the_topics():
    with pytest.raises(Refusal, match="opening-lead"):
        card_problems("leads", 1)


@pytest.mark.parametrize(
    ("hand", "upcard", "seat", "bids", "name"),
    [
        ("TH 9H KC QC QD", "TS", 1, "pass x3, alone", "Save one ace"),
        ("AH 9H AC QC QD", "TS", 1, "pass x3, alone", "Save one ace"),
        ("JH AD KD AH AS", "9D", 4, "pass x3, alone", "Throw a loser"),
    ],
)
def test_a_rule_is_not_named_to_a_hand_that_it_does_not_fit(hand, upcard, seat, bids, name):
    a = verdict(hand, bids, seat=seat, upcard=upcard)
    assert name in a.medium.idea.name and name not in a.medium.sentence
    for told in map(a.explain, a.view.legal_actions()):
        assert name not in f"{told.rule_note}"
        assert name not in told.heading or not told.better.label.startswith("A")


@pytest.mark.parametrize(("discard", "is_winner"), [("AH", True), ("9C", False)])
def test_a_dealers_king_is_a_winner_once_its_ace_is_laid_away(discard, is_winner):
    hand = f"JS KH QD 9D {discard}"
    at = tutor.position(hand, "9S", 4, "pass x3, order", "TS QS KS JS", discard=discard)
    assert also_follows(CARD_IDEAS["lead-winner"], at.view(), Card("KH")) == is_winner


def test_a_rule_is_named_where_it_fits():
    a = verdict("AH 9H KC QC QD", "pass x3, alone", upcard="TS")
    assert "Save one ace" in a.medium.sentence


@pytest.mark.parametrize(
    ("hand", "upcard", "seat", "bids", "played", "better", "worse", "words"),
    [
        ("AC QC TC AD KH", "JC", 1, "pass x3, order", "", "KH", "AD", "but with three trumps"),
        ("JH AD KD AH AS", "9D", 4, "pass x3, alone", "", "AH", "AS", "against five spades"),
        ("QS AD TD 9D 9C", "KH", 1, "pass, order", "", "9C", "TD", "two diamonds are still out"),
        (
            "JS 9C KD KS QH",
            "KC",
            1,
            "pass, order",
            "",
            "9C",
            "JS",
            "may fall to the J♣ if you lead it",
        ),
        ("KS QH JH AC 9C", "KH", 1, "pass x6, spades", "", "AC", "KS", "may trump diamonds"),
        (
            *("KH QD JD AS JS", "AD", 3, "pass x3, order", "9H QH KH AH 9D JH KD QD QC 9C"),
            *("JS", "JD", "partner’s Q♣ is winning"),
        ),
    ],
)
def test_the_reason_names_what_decides(hand, upcard, seat, bids, played, better, worse, words):
    a = verdict(hand, bids, played, seat, upcard)
    cause = _cause(contest(a, better, worse))
    assert words in cause.fact


def test_with_two_cards_left_a_trump_is_not_kept_to_win_back_the_lead():
    played = "TD KD AD QD 9D JD JS 9H AS 9C KS QS"
    moment = tutor.position("JC 9C QH 9H KD", "KC", 2, bids="pass, order", played=played)
    said = tutor.analyze(moment, table="strong").why("JC")[0]
    assert "pull a trump from partner" in said and "win back" not in said


def test_a_high_trump_is_not_called_cheap():
    told = verdict("JH KH TH KC JC", "pass, order", "AD", 2, "9H", score=(0, 1)).explain("JC")
    assert (told.better, told.heading) == ("KH", "Take the trick.")


def test_a_trump_is_not_guarded_against_partners_upcard():
    cause = _cause(contest(verdict("JD TH TD AC 9C", "pass, order", "QS", 2, "JH"), "9C", "TH"))
    assert cause.case == "let-partner" and "under the J♥" not in cause.fact
