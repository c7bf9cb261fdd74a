"""What happens at the table, in words, as South hears it."""

from tutor.game import DEALER, Action, Call, Deal, Trick, View, team, words
from tutor.game.game import for_seat
from tutor.text.numbers import plural

_NAMES = ("You", "Left opponent", "Partner", "Right opponent")


def names(south: int) -> dict[int, str]:
    """Return each seat's name in a sentence, given South's seat."""
    return {(south + steps - 1) % 4 + 1: name for steps, name in enumerate(_NAMES)}


def players(level: str) -> str:
    """Name a kind of opponent, as in "against ..."."""
    return f"{level} players" if level in ("club", "timid") else level.title()


def move(before: Deal, action: Action, south: int, face_up: bool = False) -> str:
    """Describe an action. Another player's discard is named only if the cards are face up."""
    assert before.to_act is not None
    name = names(south)[before.to_act]
    if isinstance(action, Call):
        return f"{name} {_called(action, before)}."
    if before.phase == "discard":
        return f"{name} discarded {action.label if face_up or south == DEALER else 'a card'}."
    return f"{name} {'played' if before.trick else 'led'} {action.label}."


def trick_won(trick: Trick, south: int) -> str:
    return f"{names(south)[trick.winner]} won the trick."


def contract(deal: Deal | View, south: int) -> str:
    """Say who made trumps, and how."""
    if deal.maker is None or deal.call is None:
        return "Everyone passed twice."
    return f"{names(south)[deal.maker]} {_called(deal.call, deal, deal.maker)}."


def tricks_taken(deal: Deal | View, south: int) -> tuple[int, int]:
    """Return the tricks won so far by (us, them)."""
    ours = sum(team(trick.winner) == team(south) for trick in deal.tricks)
    return ours, len(deal.tricks) - ours


def net_points(deal: Deal, south: int) -> int:
    us, them = for_seat(south, deal.points)
    return us - them


def headline(deal: Deal, south: int) -> str:
    """Name a finished deal's outcome in a few words."""
    if deal.maker is None:
        return "Thrown in"
    net = net_points(deal, south)
    if team(deal.maker) == team(south):
        return {-2: "Euchred", 1: "Made it", 2: "A march!", 4: "A lone march!"}[net]
    return {2: "You euchred them!", -1: "They made it", -2: "They marched", -4: "A lone march"}[net]


def outcome(deal: Deal, south: int) -> str:
    """Say what a finished deal scored, and why."""
    if deal.maker is None:
        return "Everyone passed twice, so nobody scores."
    net, (us, them) = net_points(deal, south), tricks_taken(deal, south)
    side, tricks = ("Your side", us) if net > 0 else ("They", them)
    taken = "all five tricks" if tricks == 5 else f"{tricks} tricks"
    return f"{side} took {taken}: {plural(abs(net), 'point')}."


def _called(call: Call, deal: Deal | View, seat: int | None = None) -> str:
    trump = call.trump(deal.upcard)
    if trump is None:
        return words.called(call)
    named = words.called(call.removesuffix(" alone"), seat or deal.to_act)
    return named + f" {trump.word}" * call.is_order + ", alone" * call.alone
