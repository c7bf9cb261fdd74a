"""Causes that lie in the cards: why a hand is worth a call, or is not."""

from collections.abc import Sequence

from tutor.coach.ideas.contest import Cause, Causes, Contest, Reach, glance, they_score_after_a_pass
from tutor.coach.ideas.holding import Holding
from tutor.coach.ideas.words import colour, counted, listed, other_colour, the, tricks
from tutor.game import Call, Card, Suit

THIN = 0.35  # A call that is euchred this often is a thin one.
HOPELESS = 0.52  # And one that is euchred this often is not borderline, however it defends.
_LEAVE_IT = "partner can still pick it up with a good hand"


def euchre_chance(h: Holding) -> float:
    return glance(h.situation, h.call).outcomes[-2]


def is_thin(h: Holding) -> bool:
    return euchre_chance(h) >= THIN


def given(h: Holding) -> str:
    """Return any words that a claim about trumps needs before it."""
    return "counting the upcard, " if h.picks_up else ""


def named(h: Holding, cards: Sequence[Card] | None = None) -> str:
    """Return cards, by default the trumps, as in "the right bower, 9♥ and A♠"."""
    cards = h.trumps if cards is None else cards
    jacks = [card for card in cards if card in h.suit(h.trump) and card.rank == "J"]
    rest = [card for card in cards if card not in jacks]
    if len(jacks) == 2:
        return "both bowers" + (f"{',' if rest[1:] else ' and'} {the(rest)}" if rest else "")
    sides = {jack: "right" if jack.is_right_bower(h.trump) else "left" for jack in jacks}
    return "the " + listed(f"{sides[c]} bower" if c in sides else c.label for c in cards)


def trumps_of(h: Holding) -> str:
    """Return trumps as in "two trumps (right bower and 9♥)"."""
    labels = f" ({named(h).removeprefix('the ')})" if h.trumps else ""
    return counted(len(h.trumps), "trump") + labels


def in_round_2(h: Holding) -> str:
    """Return the trumps of a second suit. Its bowers are named by card, as they change with it."""
    bowers = [card for card in h.trumps if card.rank == "J"]
    if len(bowers) != 1:
        return named(h).replace("both bowers", f"both {colour(h.trump)} jacks")
    label = bowers[0].label
    return the(h.trumps).replace(label, f"{label} ({named(h, bowers).removeprefix('the ')})")


def every_jack(h: Holding) -> str | None:
    """Return how a hand with a jack of each colour defends."""
    jacks = [card for card in h.situation.hand if card.rank == "J"]
    if not 0 < len(h.other_jacks) < len(jacks):
        return None
    return f"with {the(jacks)} you defend with a bower whatever is called"


def defending_jacks(h: Holding) -> str:
    """Return what the jacks of the other colour are worth, if somebody else makes trumps."""
    turned = h.situation.upcard_suit
    called = other_colour(h.trump) if turned.is_red == h.trump.is_red else turned.next.word
    are = "is a bower" if len(h.other_jacks) == 1 else "are both bowers"
    return f"{the(h.other_jacks)} {are} if anyone calls {called}"


def sure_tricks(h: Holding) -> str:
    return f", for {counted(h.certain, 'sure trick')}" * (h.certain >= 2)


def brings(h: Holding, bare: bool = True) -> str:
    """Return the cards that a call rests on."""
    if h.aces and not h.trumps:
        return f"no trumps, only {the(h.aces)}"
    if h.aces:
        return f"{trumps_of(h)} {'plus' if h.aces[1:] else 'and'} {the(h.aces)}"
    return trumps_of(h) + " and no side ace" * (bare and len(h.trumps) <= 2)


def winners(h: Holding) -> str:
    return named(h, (*h.trumps, *h.aces))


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
    if h.aces and count >= 2 and h.certain < 2 and not h.call.alone:
        wins = "is a likely trick" if len(h.aces) == 1 else "are likely tricks"
        fact = f"{the(h.aces)} {wins} to go with your {trumps_of(h)}"
        heading = "A side ace tips it" if len(h.aces) == 1 else "Side aces tip it"
        reach = Reach.SHAPE
        if all(len(h.free(ace.suit_under(h.trump))) <= 2 for ace in h.aces):
            reach = Reach.ANY_HAND
            fact = (
                f"{the(h.aces)} may add a trick to your {trumps_of(h)}, "
                "though an ace is easily trumped when so few of its suit are out"
            )
        yield Cause("side-aces", reach, heading, fact, c.lowering(h, h.aces))
    if count in (2, 3) and len(h.side_suits) == 1 and not h.call.alone:
        after = "after the discard " * h.picks_up
        fact = (
            f"{after}you hold only trumps and {h.side_suits[0].word}"
            f"{' (ace high)' * bool(h.aces)}, so your {trumps_of(h)} "
            f"can trump {h.voids[0].word} or {h.voids[1].word}"
        )
        split = _moved(c, h, h.side[-1], h.voids[0])
        yield Cause("two-suits", Reach.SHAPE, "Two suits play well", fact, split)
    if c.worse is Call.PASS and 3 <= s.position <= 6 and not (h.aces or h.other_jacks):
        yield from _no_defence(c, h)
    if len(h.bowers) >= 2 or (h.bowers and count < 3):
        fact = f"{given(h)}you hold {named(h)}{sure_tricks(h)}"
        if h.aces:
            fact += f", with {the(h.aces)} on the side"
        elif h.likely <= 2 and not h.call.alone:
            fact += ", and partner usually adds a trick"
        reach = Reach.STRENGTH if len(h.bowers) >= 2 else Reach.ANY_HAND
        yield Cause("bowers", reach, "Bowers win tricks", fact, c.lowering(h, dealt(h, h.bowers)))
    if count >= 3:
        heading, fact = _length(h)
        fewer = c.swapping(own[::-1][: count - 2], low_side_cards(h))
        reach = Reach.STRENGTH if count > 3 or not h.bowers else Reach.ANY_HAND
        yield Cause("trumps", reach, heading, fact, fewer)
        bare = c.swapping(own[: count - 1], low_side_cards(h))
        yield Cause("trumps", Reach.ANY_HAND, heading, fact, bare)
    if h.likely >= 2.5:
        rest = "your side needs only three" if h.likely >= 3 else "you need little from partner"
        if h.call.alone:
            rest = "three are enough to score" if h.likely >= 3 else "they often take more"
        fact = f"{given(h)}even a cautious count finds {tricks(h.likely)} in {winners(h)}"
        fact += f", and {rest}"
        weaker = c.swapping(own[:1], low_side_cards(h))
        reach = Reach.STRENGTH if len(h.bowers) < 2 and count < 4 else Reach.ANY_HAND
        yield Cause("count-tricks", reach, "Count your tricks", fact, weaker)
    elif _counts_on_partner(h) and c.worse is Call.PASS:
        fact = f"{given(h)}you hold {brings(h, bare=False)}, "
        if h.likely < 2:
            fact += "and partner will often bring a trick or two"
        else:
            worth = "two sure tricks" if h.certain == 2 else "about two tricks"
            fact += f"worth {worth}, and partner often adds the third"
        unaided = Contest(s, Call(f"{h.call} alone"), c.worse)
        reach = Reach.STRENGTH if h.likely >= 2 else Reach.ANY_HAND
        yield Cause("trust-partner", reach, "Trust your partner", fact, unaided)


def _counts_on_partner(h: Holding) -> bool:
    """Say whether partner's usual trick makes a short hand sound. A thin call has other reasons."""
    is_sound = h.likely >= 2 or (h.likely >= 1.5 and not is_thin(h))
    return is_sound and len(h.trumps) <= 2 and not (h.call.alone or h.to_opponents)


def is_bare_order(h: Holding) -> bool:
    """Say whether an order against the dealer rests on three trumps that are often too few."""
    return h.to_opponents and len(h.trumps) == 3 and not h.aces and len(h.bowers) < 2


def _length(h: Holding) -> tuple[str, str]:
    """Return a heading and a fact for three or more trumps, crediting length only where it wins."""
    s = h.situation
    fact = f"{given(h)}you hold {trumps_of(h)}{sure_tricks(h)}"
    if is_bare_order(h):
        if s.upcard not in h.above(h.trumps[-1]):
            fact += f", all above the dealer’s {s.upcard.label}"
        fact += ", and you lead first" * (h.leader == s.seat)
        return "A thin order" if is_thin(h) or not h.bowers else "Three good trumps", fact
    if h.aces:
        fact += f", and {the(h.aces)} on the side"
    elif not h.bowers:
        fact += ", and that many win tricks even without a bower"
    if h.to_opponents and len(h.trumps) == 3:
        return "A thin order" if is_thin(h) else "Three good trumps", fact
    return "Top trumps" if h.certain == len(h.trumps) == 3 else "Length in trumps", fact


def _no_defence(c: Contest, h: Holding) -> Causes:
    s = h.situation
    if not is_thin(h) or not they_score_after_a_pass(s) or not h.trumps:
        return
    jacks = [card for suit in Suit for card in h.free(suit) if card.rank == "J"]
    jacks = [card for card in jacks if not card.is_trump(h.trump)]
    jack = f"{other_colour(h.trump)} jack"
    lacks = f"no side ace or {jack}"
    if any(card.rank == "A" for card in h.trumps):
        lacks = f"no {jack} and only one ace"
    chance = f"{named(h)} {'give' if h.trumps[1:] else 'gives'} you a chance, and"
    if euchre_chance(h) > HOPELESS:
        chance = f"a call on {named(h)} will often be euchred, but"
    fact = f"{chance} with {lacks} you would defend badly"
    yield Cause("stoppers", Reach.SHAPE, "Passing is no safer", fact, c.swapping(h.spare, jacks))


def against_calling(c: Contest, h: Holding) -> Causes:
    s, count = h.situation, len(h.trumps)
    free = h.free(h.trump)
    risky = is_thin(h)
    if count <= 1:
        yield from _too_few(c, h, risky)
    # Partner takes a jack anyway, so a pass neither defends nor avoids playing this shape.
    is_taken = h.to_partner and s.upcard.rank == "J"
    if is_taken and h.bowers:
        return  # With both bowers on this side, weakness is not the reason either.
    defends = h.other_jacks and s.position < 7 and not is_taken
    is_hopeless = (h.to_opponents and h.likely < 2) or euchre_chance(h) > HOPELESS
    if defends and not is_hopeless and (count >= 2 or not (risky or h.to_partner)):
        jacks = h.other_jacks
        fact = f"{h.trump.word} give you only {trumps_of(h)}, and {defending_jacks(h)}"
        if every := every_jack(h):
            fact = f"{h.trump.word} give you {trumps_of(h)}, and {every}"
        if len(h.aces) >= 2:
            fact += f"; {the(h.aces)} defend too"
        reach = Reach.STRENGTH if risky and len(jacks) == 1 else Reach.SHAPE
        yield Cause("stoppers", reach, "Better in defence", fact, c.lowering(h, jacks))
        if count >= 2 and not h.to_opponents and (h.bowers or (s.position == 4 and h.is_next)):
            return  # Without that jack such a hand is usually a call, so it is not too weak.
    shape_tells = h.likely >= 1.5 and not is_taken  # A weaker hand is no call in any shape.
    if shape_tells and 2 + h.to_opponents <= count <= 3 and not (h.voids or h.aces or defends):
        fact = (
            "you hold all four suits and no side ace, so you must follow suit "
            f"with losers while {named(h)} wait"
        )
        for suit in h.side_suits:
            others = [card for card in h.side if card.suit != suit]
            if together := [o for o in h.free(suit)[::-1] if o.rank not in ("J", "A")]:
                shaped = c.swapping(others, together)
                yield Cause("two-suits", Reach.SHAPE, "Too many suits", fact, shaped)
    if count >= 2 and not h.aces and h.side:
        fact = f"beyond your {trumps_of(h)} you have no ace to help"
        fact += f", and the dealer gains the {s.upcard.label}" * h.to_opponents
        aces = [card for card in h.free(h.spare[0].suit_under(h.trump)) if card.rank == "A"]
        reach = Reach.STRENGTH if h.bowers or count > 2 else Reach.ANY_HAND
        yield Cause("side-aces", reach, "No side ace", fact, c.swapping(h.spare, aces))
    if count >= 2 and not h.bowers and len(higher := h.above(h.trumps[0])) >= 2:
        fact = f"{given(h)}you would have {brings(h, bare=False)}, but no bower"
        if h.trumps[0].rank != "A":
            fact += f", and {counted(len(higher), 'card')} can beat your best trump"
        elif count == 2:
            fact += ", so either trump can be beaten"
        fact += f", while the dealer gains the {s.upcard.label}" * h.to_opponents
        raised = c.swapping(dealt(h, h.trumps), [card for card in free if card.rank == "J"])
        heading = "No bower" if h.trumps[0].rank == "A" else "Your trumps are too low"
        yield Cause("bowers", Reach.STRENGTH, heading, fact, raised)
    if count >= 2 and h.likely <= (3 if h.call.alone else 2):
        needed = "which leaves too much to partner"
        if h.call.alone:
            needed = "and alone you would need three tricks by yourself"
        elif h.to_opponents:
            needed = f"which is too little when the dealer gains the {s.upcard.label}"
        elif h.to_partner:
            needed = f"and {_LEAVE_IT}"
        if h.likely < 3:
            bare = " and no side ace" * (count > 2 and not h.aces)
            fact = f"{given(h)}you hold only {brings(h)}{bare}, {needed}"
            reach = Reach.STRENGTH if h.bowers else Reach.ANY_HAND
            heading = "Too little against the dealer" if h.to_opponents else "Not enough tricks"
            for more, wide in ((1, reach), (2, Reach.ANY_HAND)):
                stronger = c.swapping(h.spare[:more], free)
                yield Cause("count-tricks", wide, heading, fact, stronger)


def _too_few(c: Contest, h: Holding, risky: bool) -> Causes:
    up = h.situation.upcard.label
    fact = f"you hold no {h.trump.word}, so you would have no trumps"
    if h.trumps:
        fact = f"{named(h)} would be your only trump"
    if h.to_partner:
        fact += f", and {_LEAVE_IT}"
    elif h.to_opponents:
        fact += f", while the dealer gets the {up}"
    elif h.aces:
        fact += f", and even with {the(h.aces)} that leaves too much to partner"
    else:
        fact += ", and it takes three tricks to score"
    heading = "One trump is too few" if h.trumps else "No trumps, no call"
    if h.to_partner and h.situation.upcard.rank == "J" and h.likely >= 1:
        heading = "Leave it to partner"
        fact = (
            f"partner will usually take the right bower anyway, and "
            f"{winners(h)} will help just as much then"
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
        fewer = named(bad) if bad.trumps and len(bad.bowers) < 2 else trumps_of(bad)
        fact = (
            f"{first} give you {trumps_of(good)}, "
            f"and {second} {'only ' + fewer if bad.trumps else 'none'}"
        )
        moved = c.swapping(only[::-1][: (more + 1) // 2], bad.free(bad.trump)[::-1])
        yield Cause("trumps", Reach.STRENGTH, "Call your longer suit", fact, moved)
    if len(good.aces) > len(bad.aces) and more >= -1 and good.trumps:
        (ace,) = [card for card in good.aces if card not in bad.aces]
        fact = (
            f"with {first} as trumps the {ace.label} is a likely trick on the side, "
            f"while in {second} it is only one of your trumps"
        )
        reach = Reach.ANY_HAND if more > 0 else Reach.SHAPE
        yield Cause("side-aces", reach, "Keep the ace aside", fact, c.lowering(good, [ace]))
    ranks = [[card.slot(h.trump) for card in h.trumps] for h in (good, bad)]
    # The right bower and a nine are not plainly higher than the left bower and an ace.
    is_mixed = any(
        theirs.rank == "A" and theirs.slot(bad.trump) > ours.slot(good.trump)
        for ours, theirs in zip(good.trumps, bad.trumps, strict=False)
    )
    if bad.trumps and ranks[0] > ranks[1] and more <= 0 and not is_mixed:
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
                f"your trumps are higher in {first} ({named(good)}) than in {second} ({named(bad)})"
            )
            if aside := [card for card in good.aces if card not in bad.aces]:
                fact += f", and {the(aside)} can still win on the side"
            level = c.lowering(good, only)
        yield Cause("bowers", Reach.STRENGTH, "Call your higher trumps", fact, level)
