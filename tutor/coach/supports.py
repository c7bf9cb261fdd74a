"""The second sentence of a reason: what in the cards or the seats makes the difference.

Each rule offers a sentence, with a weight, only where the imagined deals bear it out.
"""

from collections.abc import Iterator

from tutor.coach.evidence import Branch, Evidence
from tutor.coach.phrases import often
from tutor.game import SEATS, Call, Card, Suit, partner, team
from tutor.text.numbers import percent_in_words

Offers = Iterator[tuple[float, str]]


def _stands_apart(card: Card, evidence: Evidence) -> bool:
    """Whether a card's tricks are its own. Of an ace and its king, either may take a trick."""
    trump = evidence.trump
    assert trump is not None
    suit = [c for c in evidence.view.rules.pack if c.suit_under(trump) == card.suit_under(trump)]
    suit.sort(key=lambda each: each.slot(trump))
    at = suit.index(card)
    return not any(c in evidence.hand for c in suit[max(at - 1, 0) : at + 2] if c != card)


def _opponents_call(passing: Evidence) -> Branch:
    return passing.made_by(*(seat for seat in SEATS if team(seat) != team(passing.view.seat)))


def for_calling(call: Evidence, passing: Evidence) -> Offers:
    view, theirs = call.view, _opponents_call(passing)
    assert call.trump is not None
    if theirs.share >= 0.4 and theirs.scoring < 0.3 and theirs.points < call.option.points:
        text = (
            f"if you pass, the opponents make trumps {often(theirs.share)}, "
            f"and score in {percent_in_words(1 - theirs.scoring)} of those deals"
        )
        yield theirs.share * (1 - theirs.scoring), text
    assists = view.seat == 2 and call.option.call is Call.ORDER
    if assists and (share := call.wins_a_trick(view.upcard)) >= 0.5:
        text = f"your partner picks up the {view.upcard.label}, which wins a trick {often(share)}"
        yield share, text
    for card in call.hand:
        uncounted = not card.is_trump(call.trump) and card.rank != "A"
        if uncounted and _stands_apart(card, call) and (share := call.wins_a_trick(card)) >= 0.4:
            text = f"even your {card.label} wins a trick {often(share)}"
            yield share + 0.15, text
    partnered = view.round == 2 and not call.option.call.alone
    if partnered and (share := call.partner_holds_a_bower()) >= 0.45:
        text = f"after these passes your partner holds a bower in {call.trump.word} {often(share)}"
        yield share + 0.1, text


def for_passing(passing: Evidence, call: Evidence) -> Offers:
    view, theirs, instead = call.view, _opponents_call(passing), call.option.points
    assert call.trump is not None
    if theirs.share >= 0.3 and theirs.scoring >= 0.3:
        text = (
            f"if you pass, the opponents make trumps {often(theirs.share)}, "
            f"and you euchre them in {percent_in_words(theirs.scoring)} of those deals"
        )
        yield theirs.share * theirs.scoring * 2.5, text
    for suit in Suit:
        later = passing.made_by(view.seat, suit=suit)
        if later.share >= 0.15 and later.points > max(instead, 0) + 0.2:
            text = (
                f"you have a better suit: {often(later.share)} you get to call {suit.word} "
                f"in round 2, and that scores in {percent_in_words(later.scoring)} of those deals"
            )
            yield later.share * (later.points - instead) * 1.5, text
    helped = passing.made_by(partner(view.seat))
    if helped.share >= 0.25 and helped.points > max(instead, 0) + 0.2:
        text = (
            f"if you pass, your partner makes trumps {often(helped.share)}, "
            f"and your side scores in {percent_in_words(helped.scoring)} of those deals"
        )
        yield helped.share * (helped.points - instead) * 0.6, text
    gives_upcard = view.round == 1 and view.seat in (1, 3)
    if gives_upcard and (share := call.wins_a_trick(view.upcard)) >= 0.35:
        text = f"the opponents would get the {view.upcard.label}, which wins a trick {often(share)}"
        yield share, text
    trump = call.trump
    top = max(call.hand.trumps(trump), key=lambda card: card.slot(trump), default=None)
    for card in call.hand:
        counted = card == top or (card.rank == "A" and not card.is_trump(trump))
        if counted and _stands_apart(card, call) and (share := call.wins_a_trick(card)) <= 0.45:
            only = "only " if percent_in_words(share)[0].isdigit() else ""
            name = f"best trump, the {card.label}," if card == top else card.label
            yield 0.65 - share, f"your {name} would win a trick {only}{often(share)}"


def for_company(better: Evidence, worse: Evidence) -> Offers:
    alone, together = sorted((better, worse), key=lambda each: not each.option.call.alone)
    risk, shared = alone.option.euchred, together.option.euchred
    if better is alone:
        if risk < 0.1:
            yield 1.0, f"the risk is small: alone you are euchred {often(risk)}"
        return
    if risk - shared >= 0.04:
        text = f"without your partner you are euchred {often(risk)}, up from {percent_in_words(shared)}"
        yield 4 * (risk - shared), text
    if (share := together.partner_wins_a_trick()) >= 0.4:
        yield share / 2, f"your partner wins a trick {often(share)}"


def for_suit(better: Evidence, worse: Evidence) -> Offers:
    assert better.trump is not None and worse.trump is not None
    first, second = better.trump.word, worse.trump.word
    here, there = better.partner_holds_a_bower(), worse.partner_holds_a_bower()
    if here - there >= 0.1 and not better.option.call.alone:
        text = (
            f"after these passes your partner holds a bower in {first} {often(here)}, "
            f"against {percent_in_words(there)} in {second}"
        )
        yield here - there, text
    for card in better.hand:
        here, there = better.wins_a_trick(card), worse.wins_a_trick(card)
        if here - there >= 0.3 and _stands_apart(card, worse):
            text = (
                f"your {card.label} wins a trick {often(here)} with {first} as trumps, "
                f"against {percent_in_words(there)} with {second}"
            )
            yield (here - there) / 2, text


def for_discard(better: Evidence, worse: Evidence) -> Offers:
    kept, laid = worse.option.discard, better.option.discard
    assert kept is not None and laid is not None and better.trump is not None
    here, there = better.wins_a_trick(kept), worse.wins_a_trick(laid)
    if here - there >= 0.1 and _stands_apart(laid, worse):
        text = f"the {kept.label} wins a trick {often(here)}, the {laid.label} {percent_in_words(there)}"
        yield here - there, text
    suit = laid.suit_under(better.trump)
    trumps = better.hand.trumps(better.trump)
    is_void = all(card.suit_under(better.trump) != suit for card in better.hand)
    if trumps and is_void and not kept.is_trump(better.trump):
        here, there = (sum(map(each.wins_a_trick, trumps)) for each in (better, worse))
        if here - there >= 0.05:
            text = f"with no {suit.word} left, your trumps win {here:.2f} tricks, not {there:.2f}"
            yield here - there, text
