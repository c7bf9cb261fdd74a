"""Causes for going alone, and for taking partner along."""

from tutor.coach.ideas.contest import Cause, Causes, Contest, Reach
from tutor.coach.ideas.holding import Holding
from tutor.coach.ideas.strength import dealt, is_thin, low_side_cards, named, trumps_of, winners
from tutor.coach.ideas.words import counted, the
from tutor.game import Card

_COVER = " that partner might cover"


def _other_lead(c: Contest) -> Contest:
    usual = c.situation.rules.loner_lead == "maker_left"
    return c.under(loner_lead="dealer_left" if usual else "maker_left")


def _outranked(h: Holding) -> bool:
    """Say whether an opponent picks up a trump that beats all of the hand's."""
    return h.to_opponents and all(h.situation.upcard in h.above(card) for card in h.trumps)


def _after_discarding(h: Holding) -> str:
    gone = [card for card in h.situation.hand if card not in h.cards]
    return f" (after discarding {the(gone)})" if gone else ""


def for_alone(c: Contest, h: Holding) -> Causes:
    s = h.situation
    lead = ""
    if h.leader == s.seat:
        lead = "you keep the first lead even alone, and can draw their trumps at once"
    elif h.leader == s.seat + 1 and s.seat > 1:  # Seat 1 gains more by leading.
        lead = "alone, you play last to the first trick"
    if lead and s.need <= 2:
        fact = f"four points are no more use than two, but {lead}"
        yield Cause("lead", Reach.SCORE, "Alone, for the lead", fact, _other_lead(c))
    elif lead:
        fact = f"{lead}, which suits {winners(h)}" if h.trumps else lead
        yield Cause("lead", Reach.SHAPE, "The lead helps a loner", fact, _other_lead(c))
    if s.need <= 2 or len(h.trumps) < 2 or _outranked(h):
        return
    if len(h.sure) == 5:
        heading = "It cannot lose"
        fact = "no trump can beat any of your five, so alone you cannot lose a trick"
    elif not h.side:
        heading, fact = "Go alone", f"you hold {trumps_of(h)}, so partner has little to add"
    elif not h.losers:
        heading = "No side losers"
        tops = "is the top of its suit" if len(h.side) == 1 else "can lose only to a trump"
        fact = f"your trumps are {named(h)}, and {the(h.side)} {tops}"
        if s.round == 2 and s.upcard.rank == "A" and h.held(s.upcard_suit):
            fact += f" (the {s.upcard.label} is turned down)"
        if h.sure:
            fact += ", so partner has little to add"
        else:
            fact += ", so the main threat to all five tricks is a higher trump"
    else:
        heading = "Worth a try alone"
        safe = "within reach" if is_thin(h) else "likely"
        fact = f"with {winners(h)}, three tricks are {safe} without partner, "
        if h.certain >= 3:
            heading = "You cannot be euchred"
            fact = f"with {named(h)}, three tricks are certain without partner, "
        if len(h.losers) == 1:
            fact += f"and {the(h.losers)} is your only side loser"
        elif len(h.side_suits) == 1 and len(over := h.above(h.side[-1])) == 1:
            fact += f"and in {h.side_suits[0].word} only {the(over)} can beat you"
        elif len(h.side_suits) == 1:
            fact += f"and with only {h.side_suits[0].word} on the side, all five are possible"
        else:
            fact += "and all five are possible"
    if h.side:
        fact += _after_discarding(h)
    if len(h.trumps) == 2:
        heading, fact = "A thin loner", f"two trumps are few for a loner, but {fact}"
    own = dealt(h, h.trumps)
    for weaker in (c.lowering(h, h.aces), c.swapping(own[:1], low_side_cards(h))):
        yield Cause("loner", Reach.SEAT if len(h.sure) == 5 else Reach.SHAPE, heading, fact, weaker)


def _with_winners(c: Contest, h: Holding) -> Contest:
    winners: list[Card] = []
    for card in h.losers:
        tops = (*h.free(card.suit_under(h.trump))[:1], *h.free(h.trump)[::-1])
        winners += [top for top in tops if top not in winners][:1]
    return c.swapping(h.losers, winners)


def _with_top_trumps(c: Contest, h: Holding) -> Contest:
    unseen = [card for card in h.free(h.trump) if card not in c.situation.hand]
    higher = [card for card in h.above(h.trumps[0]) if card in unseen]
    return c.swapping(dealt(h, h.trumps)[::-1], higher[:2])


def against_alone(c: Contest, h: Holding) -> Causes:
    s, free = h.situation, h.free(h.trump)
    higher = h.above(h.trumps[0]) if h.trumps else ()
    pays = h.situation.need > 2  # Otherwise no fault of the loner matters as much as the score.
    if pays and h.trumps and _outranked(h):
        fact = f"the dealer picks up the {s.upcard.label}, which beats every trump that you hold"
        fact += ", so you will seldom take all five"
        idea = "bower-up" if s.upcard.rank == "J" else "upcard"
        yield Cause(idea, Reach.SEAT, "They have a stopper", fact, c.with_low_upcard(h))
    # Without a bower, leading trumps would not win them.
    could_draw = len(h.trumps) >= 2 and h.bowers
    if pays and s.seat == 1 and h.leader != 1 and len(h.losers) <= 1 and could_draw:
        fact = "without partner you lose the first lead, so they attack before you can lead trumps"
        yield Cause(
            "lead",
            Reach.STRENGTH if h.losers else Reach.SHAPE,
            "Keep the lead",
            fact,
            _other_lead(c),
        )
    heading, fact = _weakness(h)
    if pays and s.position == 1 and s.upcard.rank in ("J", "A"):
        fact += f"; alone, you also do without partner’s {named(h, [s.upcard])[4:]}"
    elif pays and h.losers:
        fact += _after_discarding(h)
    mended = _with_winners(c, h)
    trials = [mended] if h.losers else []
    trials += [_with_top_trumps(mended, h)] if higher else []
    trials += [c.swapping(h.spare[:1], free)] if len(h.trumps) <= 2 else []
    for without in trials:
        yield Cause("losers", Reach.STRENGTH, heading, fact, without)


def _weakness(h: Holding) -> tuple[str, str]:
    """Return a heading and a fact for a loner's faults, those in trumps first."""
    side = ""
    if h.losers:
        under_aces = {card.suit for card in h.losers} <= {ace.suit for ace in h.aces}
        is_high = all(len(h.above(card)) == 1 for card in h.losers)
        how = "possible" if under_aces or is_high else "likely"
        are = f"is a {how} loser" if len(h.losers) == 1 else f"are {how} losers"
        side = f"{the(h.losers[::-1])} {are}"
    also = f", and {side}" * bool(side)
    if (need := h.situation.need) <= 2:
        return "No need to go alone", (
            f"you need only {counted(need, 'point')}, so a loner earns nothing extra, "
            "and partner may save a trick that you would lose"
        )
    if h.to_opponents and h.situation.upcard == h.suit(h.trump)[0]:
        fact = f"the dealer gets the {h.situation.upcard.label}, the top trump"
        return "They have a stopper", f"{fact}, so you cannot take all five{also}"
    if len(h.trumps) <= 2:
        fact = f"with {'only ' * bool(h.trumps)}{trumps_of(h)} you may not draw all of theirs"
        return "Too few trumps to go alone", fact + (also or ", so your winners can be trumped")
    # The second trump must win too, once the first has drawn a round.
    over = h.above(h.trumps[0]) and h.above(h.trumps[1])
    if over and not h.bowers:
        fact = "you have no bower to draw trumps with"
        return "A loner wants a bower", fact + (also or ", so you will often lose a trump trick")
    if len(h.sure) >= 3 and len(h.side) == 1 and len(h.above(h.side[0])) > 2:
        return "The fifth card is too low", (
            f"your trumps should take four tricks either way, but {the(h.losers)} "
            "seldom wins the fifth, and partner often can"
        )
    heading = "Too many losers" if len(h.losers) >= 2 else "Take your partner"
    # Top trumps draw the rest, unless one opponent holds every one of them.
    are_drawn = h.losers and len(h.sure) + 1 >= len(h.free(h.trump)) + h.to_opponents
    if not are_drawn and (gaps := h.above(h.trumps[1 if len(h.losers) >= 2 else 2])):
        missing = _against(h, gaps)
        return heading, missing + (also or ", so you can lose a trump trick") + _COVER
    return heading, side + _COVER if side else "partner may save a trick"


def _against(h: Holding, trumps: tuple[Card, ...]) -> str:
    """Return where some missing trumps are. The upcard is the one that is certain."""
    upcard = h.situation.upcard
    unseen = [card for card in trumps if card != upcard][:3]
    if not unseen:
        return f"the dealer gets the {upcard.label}"
    return f"{named(h, unseen)} may be against you" + (
        f", as the {upcard.label} will be" if upcard in trumps else ""
    )
