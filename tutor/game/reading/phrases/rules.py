"""Phrases that switch a house rule on or off."""

from collections.abc import Iterator

from tutor.game.reading import house
from tutor.game.reading.phrases.words import (
    AFTER_A_MARK,
    ENDS,
    I_AM,
    IS,
    LISTED,
    Meaning,
)

# In a sentence these tell what somebody does, unless "rules" comes before them.
_DEEDS = r"(?:the\s)?(?:dealers\s)?(?:partner\sorders|left\sleads)|(?:can\s|may\s)?discard\s"


def phrases() -> Iterator[tuple[str, Meaning]]:
    label = f"(?:(?:house )?rules?{IS})?"
    plays = "(?:we )?(?:playing|play|using|use) (?:with )?"
    for names, field, on, off in house.NAMES:
        name = f"(?:the |a )?(?:{names})(?: rule)?"
        yield (
            f"{label}(?:{house.WITHOUT}|(?:we )?(?:dont|do not) (?:play|use)) {name}",
            {field: off},
        )
        yield f"{label}{name}(?: is|:)? (?:off|no|not in effect)", {field: off}
        is_on = "(?:on|yes|in effect|in play|in the (?:deck|pack)|applies|rules)"
        yield f"{label}{name}(?: is|:)? {is_on}", {field: on}
        if field == "joker":  # Among cards, it is a card.
            name = f"(?:{plays}{name}|(?:{AFTER_A_MARK}|with ){name}{ENDS})"
        yield f"(?:(?:house )?rules?{IS}|(?!{_DEEDS})){name}", {field: on}
    yield f"{label}(?:{house.STANDARD_NAMES})(?: rules| game| euchre)?", {"standard": True}
    # "In a tournament" only tells where the hand came up.
    preset = f"(?:{house.TOURNAMENT_NAMES})"
    yield (
        f"(?:house )?rules?{IS}{preset}|{preset} (?:rules|style)(?!:)|{LISTED}{preset}{ENDS}",
        house.TOURNAMENT_FIELDS,
    )
    yield f"{label}{house.TARGET}", lambda points: {"target": int(points)}
    yield f"(?:{I_AM}|(?:the )?dealer is) stuck(?! [a-z])", {"is_stuck": True}
    yield r"(\d{1,2}) point game", lambda points: {"target": int(points)}
