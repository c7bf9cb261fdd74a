"""The words for calls, cards, rules, seats and grades. Templates have this module as `words`."""

from tutor.game import DEALER, Call, Card, Rules, Situation, Suit

GRADES = {
    "best": "Best",
    "close": "Too close to call",
    "inaccuracy": "Inaccuracy",
    "mistake": "Mistake",
    "blunder": "Blunder",
}
GRADE_MARKS = {"best": "✓", "close": "≈", "inaccuracy": "?!", "mistake": "?", "blunder": "??"}


def call(call: str, seat: int | None = None) -> str:
    """A call as its button reads. The dealer picks up where the others order up.

    >>> call("order"), call("order", seat=4), call("call S alone")
    ('Order up', 'Pick up', 'Spades alone')
    """
    made = Call(call)
    if made.suit is not None:
        return f"{made.suit.word.title()} alone" if made.alone else f"Call {made.suit.word}"
    if made is Call.ORDER:
        return "Pick up" if seat == DEALER else "Order up"
    return "Go alone" if made.alone else "Pass"


def called(call: str, seat: int | None = None) -> str:
    """A call that has been made, as in "You …".

    >>> called("order", seat=4), called("call S alone")
    ('picked up', 'called spades alone')
    """
    made = Call(call)
    if made.suit is not None:
        return f"called {made.suit.word}{' alone' * made.alone}"
    if made is Call.ORDER:
        return "picked up" if seat == DEALER else "ordered up"
    return "went alone" if made.alone else "passed"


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
