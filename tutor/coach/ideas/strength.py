"""Causes that lie in the cards: why a hand is worth a call, or is not."""

from tutor.coach.ideas.contest import Cause, Causes, Contest, Reach, glance, they_score_after_a_pass
from tutor.coach.ideas.holding import Holding
from tutor.coach.ideas.words import counted, listed, other_colour, the, tricks
from tutor.game import Call, Card, Suit

THIN = 0.35  # A call that is euchred this often is a thin one.
_LEAVE_IT = "a partner with good trumps can still pick it up, or go alone"


def given(h: Holding) -> str:
    """Return any words that a claim about trumps needs before it."""
    return f"with the {h.situation.upcard.label} " if h.picks_up else ""


def trumps_of(h: Holding) -> str:
    """Return trumps as in "two trumps (J♥ and 9♥)"."""
    labels = f" ({listed(card.label for card in h.trumps)})" if h.trumps else ""
    return counted(len(h.trumps), "trump") + labels


def brings(h: Holding) -> str:
    """Return the cards that a call rests on."""
    if h.aces:
        return f"{trumps_of(h)} {'plus' if h.aces[1:] else 'and'} {the(h.aces)}"
    return trumps_of(h) + " and no side ace" * (len(h.trumps) <= 2)


def worth(h: Holding) -> str:
    """Return the count of likely tricks, and the cards that it rests on."""
    return f"about {tricks(h.likely)} ({listed(card.label for card in (*h.trumps, *h.aces))})"


def high_trumps(h: Holding) -> str:
    jacks = [card for card in h.bowers if not card.is_joker]
    names = ["the Joker"] * (len(h.bowers) - len(jacks))
    if len(jacks) == 2:
        return listed([*names, "both bowers"])
    sides = ("right" if jack.is_right_bower(h.trump) else "left" for jack in jacks)
    return listed([*names, *(f"the {side} bower" for side in sides)])


def dealt(h: Holding, cards: tuple[Card, ...]) -> list[Card]:
    return [card for card in cards if card in h.situation.hand]


def low_side_cards(h: Holding, *but: Suit) -> list[Card]:
    """Return unseen cards that win nothing, those of the suits already held first."""
    suits = [suit for suit in (*h.side_suits, *h.voids) if suit not in but]
    return [card for suit in suits for card in h.free(suit)[::-1] if card.rank in ("9", "T", "Q")]


def _moved(c: Contest, h: Holding, card: Card, to: Suit) -> Contest:
    plain = [other for other in h.free(to) if other.rank not in ("J", "A")]
    return c.swapping([card], sorted(plain, key=lambda o: abs((o.code & 7) - (card.code & 7))))


def for_calling(c: Contest, h: Holding) -> Causes:
    s, count = h.situation, len(h.trumps)
    own = dealt(h, h.trumps)
    if h.aces and count >= 2 and not h.call.alone:
        wins = "is a likely trick" if len(h.aces) == 1 else "are likely tricks"
        fact = f"{the(h.aces)} {wins} to go with your {counted(count, 'trump')}, {the(h.trumps)}"
        heading = "A side ace tips it" if len(h.aces) == 1 else "Side aces tip it"
        yield Cause("side-aces", Reach.SHAPE, heading, fact, c.lowering(h, h.aces))
    if count in (2, 3) and len(h.side_suits) == 1 and not h.call.alone:
        after = "after the discard " * h.picks_up
        fact = (
            f"{after}you hold only trumps and {h.side_suits[0].word}"
            f"{' headed by the ace' * bool(h.aces)}, so {the(h.trumps)} "
            f"can take a lead of {h.voids[0].word} or {h.voids[1].word}"
        )
        split = _moved(c, h, h.side[-1], h.voids[0])
        yield Cause("two-suits", Reach.SHAPE, "Two suits play well", fact, split)
    if c.worse is Call.PASS and 3 <= s.position <= 6 and not (h.aces or h.other_jacks):
        yield from _no_defence(c, h)
    if len(h.bowers) >= 2 or (h.bowers and count < 3):
        sure = f", for {counted(len(h.sure), 'sure trick')}" * bool(h.sure)
        fact = f"{given(h)}you hold {high_trumps(h)}"
        if backing := [card for card in (*h.trumps, *h.aces) if card not in h.bowers]:
            fact += f", backed by {the(backing)}"
        fact += sure
        reach = Reach.STRENGTH if len(h.bowers) >= 2 else Reach.ANY_HAND
        yield Cause("bowers", reach, "Bowers win tricks", fact, c.lowering(h, dealt(h, h.bowers)))
    if count >= 3:
        fact = f"{given(h)}you hold {counted(count, 'trump')}, {the(h.trumps)}"
        fact += f", and {the(h.aces)} on the side" if h.aces else ""
        fact += ", and that many win tricks even without a bower" * (not h.bowers and not h.aces)
        fact += f", with {counted(len(h.sure), 'sure trick')}" * (len(h.sure) >= 2)
        fewer = c.swapping(own[::-1][: count - 2], low_side_cards(h))
        reach = Reach.STRENGTH if count > 3 or not h.bowers else Reach.ANY_HAND
        yield Cause("trumps", reach, "Length in trumps", fact, fewer)
        bare = c.swapping(own[: count - 1], low_side_cards(h))
        yield Cause("trumps", Reach.ANY_HAND, "Length in trumps", fact, bare)
    if h.likely >= 2.5:
        rest = "your side needs only three" if h.likely >= 3 else "you need little from partner"
        rest = "three are enough to score" if h.call.alone else rest
        fact = f"{given(h)}you can count {worth(h)}, and {rest}"
        weaker = c.swapping(own[:1], low_side_cards(h))
        reach = Reach.STRENGTH if len(h.bowers) < 2 and count < 4 else Reach.ANY_HAND
        yield Cause("count-tricks", reach, "Count your tricks", fact, weaker)
    elif h.likely >= 1.5 and not h.call.alone and c.worse is Call.PASS:
        cards = trumps_of(h) + (f" and {the(h.aces)}" if h.aces else "")
        fact = (
            f"{given(h)}your {cards} are worth about two tricks, and partner often adds the third"
        )
        if h.likely < 2:
            fact = f"{given(h)}you hold {brings(h)}, and partner will often bring a trick or two"
        unaided = Contest(s, Call(f"{h.call} alone"), c.worse)
        reach = Reach.STRENGTH if h.likely >= 2 else Reach.ANY_HAND
        yield Cause("trust-partner", reach, "Trust your partner", fact, unaided)


def _no_defence(c: Contest, h: Holding) -> Causes:
    s = h.situation
    if glance(s, h.call).outcomes[-2] < THIN or not they_score_after_a_pass(s) or not h.trumps:
        return
    jacks = [card for suit in Suit for card in h.free(suit) if card.rank == "J"]
    jacks = [card for card in jacks if not card.is_trump(h.trump)]
    fact = (
        f"{the(h.trumps)} {'give' if h.trumps[1:] else 'gives'} you a chance, and with no side ace "
        f"or {other_colour(h.trump)} jack you have little defence if they name trumps"
    )
    yield Cause("stoppers", Reach.SHAPE, "Passing is no safer", fact, c.swapping(h.spare, jacks))


def against_calling(c: Contest, h: Holding) -> Causes:
    s, count = h.situation, len(h.trumps)
    free = h.free(h.trump)
    risky = glance(s, h.call).outcomes[-2] >= THIN
    if count <= 1:
        yield from _too_few(c, h, risky)
    if h.other_jacks and s.position < 7 and (count >= 2 or not (risky or h.to_partner)):
        jacks = h.other_jacks
        are = "is a bower" if len(jacks) == 1 else "are both bowers"
        fact = (
            f"{h.trump.word} give you only {trumps_of(h)}, and {the(jacks)} {are} "
            f"if anyone calls {other_colour(h.trump)}"
        )
        reach = Reach.STRENGTH if risky and len(jacks) == 1 else Reach.SHAPE
        yield Cause("stoppers", reach, "Better in defence", fact, c.lowering(h, jacks))
    if 2 + h.to_opponents <= count <= 3 and not h.voids and not h.aces:
        fact = (
            "you hold all four suits and no side ace, so you must follow suit "
            f"with losers while {the(h.trumps)} wait"
        )
        for suit in h.side_suits:
            others = [card for card in h.side if card.suit != suit]
            if together := [o for o in h.free(suit)[::-1] if o.rank not in ("J", "A")]:
                shaped = c.swapping(others, together)
                yield Cause("two-suits", Reach.SHAPE, "Too many suits", fact, shaped)
    if count >= 2 and not h.aces and h.side:
        fact = f"beyond your {counted(count, 'trump')}, {the(h.trumps)}, you have no ace to help"
        fact += f", and the dealer gains the {s.upcard.label}" * h.to_opponents
        aces = [card for card in h.free(h.spare[0].suit_under(h.trump)) if card.rank == "A"]
        reach = Reach.STRENGTH if h.bowers or count > 2 else Reach.ANY_HAND
        yield Cause("side-aces", reach, "No side ace", fact, c.swapping(h.spare, aces))
    if count >= 2 and not h.bowers and (higher := h.above(h.trumps[0])):
        fact = (
            f"you have no bower in {h.trump.word}, and {counted(len(higher), 'trump')} "
            f"can beat your best, the {h.trumps[0].label}"
        )
        fact += f", while the dealer gains the {s.upcard.label}" * h.to_opponents
        raised = c.swapping(dealt(h, h.trumps), [card for card in free if card.rank == "J"])
        yield Cause("bowers", Reach.STRENGTH, "Your trumps are too low", fact, raised)
    if count >= 2 and h.likely <= (3 if h.call.alone else 2):
        needed = "which leaves too much to partner"
        if h.call.alone:
            needed = "and alone you would need three tricks by yourself"
        elif h.to_opponents:
            needed = f"which is too little when the dealer gains the {s.upcard.label}"
        elif h.to_partner:
            needed = f"and {_LEAVE_IT}"
        if h.likely < 3:
            fact = f"{given(h)}you hold only {brings(h)}, {needed}"
            reach = Reach.STRENGTH if h.bowers else Reach.ANY_HAND
            for more, wide in ((1, reach), (2, Reach.ANY_HAND)):
                stronger = c.swapping(h.spare[:more], free)
                yield Cause("count-tricks", wide, "Not enough tricks", fact, stronger)


def _too_few(c: Contest, h: Holding, risky: bool) -> Causes:
    up = h.situation.upcard.label
    fact = f"you hold no {h.trump.word}, so you would have no trumps"
    if h.trumps:
        only = high_trumps(h) if h.bowers else the(h.trumps)
        fact = f"{only} would be your only trump"
    if h.to_partner:
        fact += f", and {_LEAVE_IT}"
    elif h.to_opponents:
        fact += f", while the dealer gets the {up}"
    elif h.aces:
        fact += f", so you could not draw theirs before playing {the(h.aces)}"
    else:
        fact += ", and it takes three tricks to score"
    heading = "One trump is too few" if h.trumps else "No trumps, no call"
    if h.to_partner and h.situation.upcard.rank == "J":
        heading = "Leave it to partner"
        fact = (
            f"partner will usually take the right bower anyway, perhaps alone, and with "
            f"{trumps_of(h)} your order only forces it on their poor hands"
        )
    longer = c.swapping(h.spare[: 3 - len(h.trumps)], h.free(h.trump))
    # Against the dealer the fact has two parts, and both are taken away.
    longer = longer.with_upcard_ours() if h.to_opponents else longer
    yield Cause("trumps", Reach.SEAT if risky else Reach.STRENGTH, heading, fact, longer)


def between_suits(c: Contest, good: Holding, bad: Holding) -> Causes:
    """Yield what makes one suit better than another, each taken away by levelling the two."""
    first, second = good.trump.word, bad.trump.word
    only = [card for card in good.trumps if card not in bad.trumps]
    more = len(good.trumps) - len(bad.trumps)
    if more > 0:
        fact = (
            f"you hold {counted(len(good.trumps), 'trump')} in {first}, {the(good.trumps)}, "
            f"and {'only ' * bool(bad.trumps)}{counted(len(bad.trumps), 'trump')} in {second}"
        )
        moved = c.swapping(only[::-1][: (more + 1) // 2], bad.free(bad.trump)[::-1])
        yield Cause("trumps", Reach.STRENGTH, "Call your longer suit", fact, moved)
    if len(good.aces) > len(bad.aces) and more >= 0:
        (ace,) = [card for card in good.aces if card not in bad.aces]
        fact = (
            f"with {first} as trumps the {ace.label} is a likely trick on the side, "
            f"while in {second} it is only one of your trumps"
        )
        yield Cause("side-aces", Reach.SHAPE, "Keep the ace aside", fact, c.lowering(good, [ace]))
    ranks = [[card.slot(h.trump) for card in h.trumps] for h in (good, bad)]
    if bad.trumps and ranks[0] > ranks[1] and more <= 0:
        if (
            good.bowers == bad.bowers
            and [card.rank for card in good.bowers] == ["J"]
            and (good.bowers[0].is_right_bower(good.trump))
        ):
            fact = (
                f"{the(good.bowers)} is the right bower in {first}, and only the left in {second}"
            )
            jacks = [card for card in bad.free(bad.trump) if card.is_right_bower(bad.trump)]
            level = c.swapping(good.bowers, jacks)
        else:
            fact = (
                f"your trumps are higher in {first} ({listed(t.label for t in good.trumps)}) "
                f"than in {second} ({listed(t.label for t in bad.trumps)})"
            )
            level = c.lowering(good, only)
        yield Cause("bowers", Reach.STRENGTH, "Call your higher trumps", fact, level)
