"""How the coach's sentences name calls and write figures."""

from tutor.ai import Company
from tutor.game import Action, Call, Card, Phase, View
from tutor.game.words import Saying, regular, saying
from tutor.text.numbers import percent_in_words


def to_do(action: Action, view: View) -> str:
    """Return an action as in "Hard would …"."""
    return _saying(action, view).to_do


def doing(action: Action, view: View) -> str:
    """Return an action as in "… is best"."""
    return _saying(action, view).doing


def with_partner(call: Call, other: Call) -> str:
    """Return the words that tell a call from the same call alone, if that is the other."""
    return " with partner" * (other == f"{call} alone")


def _saying(action: Action, view: View) -> Saying:
    if not isinstance(action, Card):
        return saying(action, view.seat)
    return regular("play" if view.phase is Phase.PLAY else "discard", f"the {action.label}")


def players_of(table: Company) -> str:
    """Return a table as in "among … players"."""
    words: dict[Company, str] = {"strong": "bold", "club": "club", "timid": "timid"}
    return words.get(table, "these")


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def apart(first: float, second: float, places: int = 0) -> tuple[str, str] | None:
    """Return two shares in per cent, with the decimals that tell them apart, if two at most do.

    >>> apart(0.431, 0.52), apart(0.431, 0.428), apart(0.43, 0.43001)
    (('43%', '52%'), ('43.1%', '42.8%'), None)
    """
    for decimals in range(places, 3):
        one, other = (
            f"{n:.{decimals}%}" if decimals else percent_in_words(n) for n in (first, second)
        )
        if one != other:
            return one, other
    return None


def often(share: float) -> str:
    return f"{percent_in_words(share)} of the time"
