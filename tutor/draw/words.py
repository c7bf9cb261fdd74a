"""The words and number formats that every page shares. Templates have this module as `words`."""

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


def signed(number: float, digits: int = 2) -> str:
    """A number with its sign, and with none if it rounds to nothing.

    >>> signed(0.591), signed(-0.3), signed(-0.001)
    ('+0.59', '−0.30', '0.00')
    """
    sign = "" if round(number, digits) == 0 else "+" if number > 0 else "−"
    return f"{sign}{abs(number):.{digits}f}"


def number(value: float) -> str:
    """A number with no more digits than it needs, such as `2.5` or `−1`."""
    return f"{value:g}".replace("-", "−")


def margin(error: float) -> str:
    """The 95% margin for a standard error. One that is merely small never reads as nothing.

    >>> margin(0.02), margin(0.001)
    ('0.04', '0.01')
    """
    return f"{max(1.96 * error, 0.01) if error else 0:.2f}"


def percent(share: float, digits: int = 0) -> str:
    """A share as a percentage that never rounds the possible to 0% or the uncertain to 100%.

    >>> percent(0.141), percent(0.001), percent(0.999), percent(0)
    ('14%', '<1%', '>99%', '0%')
    """
    step = 0.01 / 10**digits
    if 0 < share < step / 2:
        return f"<{step:.{digits}%}"
    if 1 - step / 2 <= share < 1 - 1e-9:
        return f">{1 - step:.{digits}%}"
    return f"{share:.{digits}%}"


def plural(count: float, noun: str) -> str:
    """A count with its noun, such as `1 hand` or `2,000 deals`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
