"""The words for calls, cards, rules, seats and grades. Templates have this module as `words`."""

from typing import NamedTuple

from tutor.game import DEALER, Call, Card, Rules, Situation, Suit, View

GRADES = {
    "best": "Best",
    "close": "Too close to call",
    "inaccuracy": "Inaccuracy",
    "mistake": "Mistake",
    "blunder": "Blunder",
}
GRADE_MARKS = {"best": "✓", "close": "≈", "inaccuracy": "?!", "mistake": "?", "blunder": "??"}


class Saying(NamedTuple):
    """An action in each form of its verb."""

    to_do: str
    doing: str
    did: str


def regular(verb: str, rest: str = "") -> Saying:
    return Saying(*(f"{verb}{ending} {rest}".strip() for ending in ("", "ing", "ed")))


def saying(call: str, seat: int | None = None) -> Saying:
    """The dealer picks up where the others order up.

    >>> saying("order", seat=4)
    Saying(to_do='pick up', doing='picking up', did='picked up')
    """
    made = Call(call)
    if made.suit is not None:
        return regular("call", made.suit.word + " alone" * made.alone)
    if made is Call.ORDER:
        return regular("pick" if seat == DEALER else "order", "up")
    return Saying("go alone", "going alone", "went alone") if made.alone else regular("pass")


def call(call: str, seat: int | None = None) -> str:
    """A call as its button reads.

    >>> call("order"), call("call S"), call("call S alone")
    ('Order up', 'Call spades', 'Spades alone')
    """
    to_do = saying(call, seat).to_do
    return (to_do.removeprefix("call ") if Call(call).alone else to_do).capitalize()


def called(call: str, seat: int | None = None) -> str:
    """A call that has been made, as in "You …"."""
    return saying(call, seat).did


def card(card: Card, trump: Suit | None = None) -> str:
    """A card as a screen reader says it, with what its trump marks show.

    >>> card(Card("JD"), Suit.HEARTS)
    'jack of diamonds, left bower'
    """
    if trump is None or not card.is_trump(trump):
        return card.name
    if card.rank == "J":
        return f"{card.name}, {'right' if card.suit == trump else 'left'} bower"
    return f"{card.name}, trump"


def rules(rules: Rules) -> str:
    """The rules in force, in one line.

    >>> rules(Rules(joker=True, target=7))
    'House rules: Joker, game to 7'
    """
    changes = {
        "stick the dealer": rules.stick_the_dealer,
        "dealer’s left always leads": rules.loner_lead == "dealer_left",
        "upcard may be discarded": rules.discard_upcard,
        "dealer’s partner orders alone": rules.partner_orders_alone,
        "Joker": rules.joker,
    }
    on = [name for name, is_on in changes.items() if is_on]
    return f"{'House rules: ' + ', '.join(on) if on else 'Standard rules'}, game to {rules.target}"


def seat(seat: int) -> str:
    """Where a seat is, for someone who does not know the numbers."""
    return ("left of the dealer", "the dealer’s partner", "right of the dealer", "the dealer")[
        seat - 1
    ]


def place(situation: Situation) -> str:
    """Seat and round in a few words, such as `Dealer, round 2`."""
    who = "Dealer" if situation.seat == DEALER else f"Seat {situation.seat}"
    return f"{who}, round {situation.round}"


def card_verb(view: View) -> str:
    """What the seat in turn does with a card."""
    return "discard" if view.phase == "discard" else "play" if view.trick else "lead"


def moment(view: View) -> str:
    """When in a deal a decision comes, such as `round 1 bid` or `trick 3`."""
    if view.phase == "bid":
        return f"round {view.round} bid"
    return "discard" if view.phase == "discard" else f"trick {len(view.tricks) + 1}"
