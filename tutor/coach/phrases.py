"""How the coach's sentences name calls and write figures."""

from tutor.ai import Company
from tutor.game import DEALER, Action, Call, Card, Phase, View


def to_do(action: Action, view: View) -> str:
    """Return an action as in "Hard would …"."""
    verb, _, rest = _forms(action, view)
    return f"{verb} {rest}".strip()


def doing(action: Action, view: View) -> str:
    """Return an action as in "… is best"."""
    _, verb, rest = _forms(action, view)
    return f"{verb} {rest}".strip()


def _forms(action: Action, view: View) -> tuple[str, str, str]:
    if isinstance(action, Card):
        if view.phase is Phase.PLAY:
            return "play", "playing", f"the {action.label}"
        return "discard", "discarding", f"the {action.label}"
    if action.suit is not None:
        return "call", "calling", action.suit.word + (" alone" if action.alone else "")
    if action is Call.ORDER:
        return ("pick", "picking", "up") if view.seat == DEALER else ("order", "ordering", "up")
    return ("go", "going", "alone") if action.alone else ("pass", "passing", "")


def players_of(table: Company) -> str:
    """Return a table as in "among … players"."""
    words: dict[Company, str] = {"strong": "bold", "club": "cautious", "timid": "very cautious"}
    return words.get(table, "these")


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def percent(share: float) -> str:
    """Return a share in whole per cent, never rounding a possibility away.

    >>> percent(0.426), percent(0.001), percent(0.999)
    ('43%', 'under 1%', 'over 99%')
    """
    return "under 1%" if share < 0.005 else "over 99%" if share >= 0.995 else f"{share:.0%}"


def apart(first: float, second: float, places: int = 0) -> tuple[str, str] | None:
    """Return two shares in per cent, with the decimals that tell them apart, if two at most do.

    >>> apart(0.431, 0.52), apart(0.431, 0.428), apart(0.43, 0.43001)
    (('43%', '52%'), ('43.1%', '42.8%'), None)
    """
    for decimals in range(places, 3):
        one, other = (f"{n:.{decimals}%}" if decimals else percent(n) for n in (first, second))
        if one != other:
            return one, other
    return None


def often(share: float) -> str:
    return f"{percent(share)} of the time"


def signed(points: float) -> str:
    return f"{points:+.2f}".replace("-", "−") if round(points, 2) else "0.00"
