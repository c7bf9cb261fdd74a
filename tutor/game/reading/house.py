"""The names that house rules go by. In a pattern, a space stands for a dash or underscore too."""

import re
from typing import Any

from tutor.refusal import Refusal

# On Euchre forums STD is stick the dealer. Only before a noun could it be short for "standard".
_STICK = (
    "(?:stick|screw|hang|stuck|force) (?:the )?dealer|sticky dealer|dealer must (?:call|name|pick)"
    "(?: trumps?)?|std(?! (?:rules|game|euchre))|s[.]t[.]d|stick"
)
JOKER_NAMES = "jokers?|benny|bennie|best bower"

# Each rule's names, its field in `Rules`, and that field's value when it is played and when not.
NAMES: tuple[tuple[str, str, Any, Any], ...] = (
    (_STICK, "stick_the_dealer", True, False),
    (
        "dealer[’']?s? left (?:always )?leads|(?:left of (?:the )?dealer|eldest) always leads",
        "loner_lead",
        "dealer_left",
        "maker_left",
    ),
    (
        "(?:may |can )?discard (?:the )?up ?card|up ?card (?:may|can) be discarded",
        "discard_upcard",
        True,
        False,
    ),
    (
        "canadian(?: loners?| rules?| style)?"
        "|(?:dealer[’']?s )?partner orders alone|dealer[’']?s partner must go alone",
        "partner_orders_alone",
        True,
        False,
    ),
    (JOKER_NAMES, "joker", True, False),
)
STANDARD_NAMES = "standard|normal|regular|default"
TOURNAMENT_NAMES = "tournament|tourney"
TOURNAMENT_FIELDS: dict[str, Any] = {"stick_the_dealer": True, "loner_lead": "dealer_left"}
TARGET = (
    r"(?:(?:game|games|play|playing|played|first|race) (?:is |goes )?)?to (\d{1,4})(?: points)?"
)
WITHOUT = "no|non|without|not playing|not using"


def spaced(pattern: str) -> str:
    return pattern.replace(" ", "[ _-]")


def read_rule(text: str) -> dict[str, Any]:
    """Return the fields of `Rules` that one name sets.

    >>> read_rule("Screw the dealer"), read_rule("no benny"), read_rule("game to 11")
    ({'stick_the_dealer': True}, {'joker': False}, {'target': 11})
    """
    name = "-".join(text.lower().replace("_", " ").split()).rstrip(".")
    if re.fullmatch(spaced(f"(?:(?:{STANDARD_NAMES})(?: rules)?)?"), name):
        return {}
    if re.fullmatch(spaced(f"(?:{TOURNAMENT_NAMES})(?: rules| style)?"), name):
        return dict(TOURNAMENT_FIELDS)
    if target := re.fullmatch(spaced(TARGET), name):
        return {"target": int(target[1])}
    for names, field, on, off in NAMES:
        if rule := re.fullmatch(spaced(f"(?:({WITHOUT}) |with )?(?:the )?(?:{names})"), name):
            return {field: off if rule[1] else on}
    raise Refusal(
        f"{text.strip()[:60]!r} is not a house rule: use standard, tournament, stick-the-dealer, "
        "dealer-left-leads, discard-upcard, partner-orders-alone, joker or to-N, "
        "with commas between"
    )
