"""A rule has several clauses and is named for one, so its name does not fit every card it gives."""

from tutor.ai.sim.club_play import SIDE_ACES, winners
from tutor.coach.cards.catalogue import CARD_IDEAS, CASES, CardIdea
from tutor.coach.equals import equal_cards
from tutor.core.cards import TRUMPS, count
from tutor.core.tricks import takes_lead
from tutor.game import Card, Phase, View


def title(idea: CardIdea, view: View, card: Card) -> str:
    """Return an idea's name if it describes a card, and otherwise words that do."""
    assert view.play is not None and view.trump is not None
    slot, hand = card.slot(view.trump), view.hand.slots(view.trump)
    tops = winners(hand, view.unseen)
    is_top = tops >> slot & 1
    aces, side = hand & SIDE_ACES, hand & ~TRUMPS
    match idea.key if idea == CARD_IDEAS[idea.key] else None:
        case "lead-to-loner" if count(aces) != 1 or aces == 1 << slot:
            return "Leading to a loner"
        case "throw-loser" if is_top and (view.phase is Phase.DISCARD or not _follows(view, card)):
            return "Choose what to keep"
        case "throw-loser" if view.trick and _follows(view, card):
            return CASES["follow-low"].name
        case "win-cheaply" if _could_win_lower(view, card):
            return "Take the trick"
        case "cash-first" if tops == hand or (side and side & tops == side):
            return "Trumps before side winners"
        case "partners-trick" if view.trick and takes_lead(view.play, slot):
            return "Spend no more than you must"
        case "lead-winner" if slot < 8:
            return "Lead a winner"
        case "from-the-top" if slot >= 8 and hand & TRUMPS and not view.trick:
            return "Alone, save your last trump"
    return idea.name


def also_follows(idea: CardIdea, view: View, card: Card) -> bool:
    """Say whether a card that a rule does not give would do all that the rule's name asks."""
    assert view.play is not None and view.trump is not None
    slot, hand = card.slot(view.trump), view.hand.slots(view.trump)
    if idea.key in ("draw-trumps", "trump-to-maker"):
        return slot < 8
    if idea.key == "partners-trick":
        return not takes_lead(view.play, slot)
    tops = winners(hand, view.unseen) & ~TRUMPS
    return idea.key == "lead-winner" and bool(tops >> slot & 1)


def _could_win_lower(view: View, card: Card) -> bool:
    assert view.play is not None and view.trump is not None
    others = (group[0].slot(view.trump) for group in equal_cards(view) if card not in group)
    return any(slot < card.slot(view.trump) and takes_lead(view.play, slot) for slot in others)


def _follows(view: View, card: Card) -> bool:
    assert view.play is not None and view.trump is not None
    return card.slot(view.trump) >> 3 == view.play.led
