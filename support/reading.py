"""Score the reader on one case."""

from typing import Any

from tutor.game import Hand, Rules, situation
from tutor.game.fields import read_situation
from tutor.refusal import Refusal


def outcome(case: dict[str, Any]) -> tuple[str, str]:
    """Return "right", "questioned" or "misread", and what the reader said."""
    meant: object = case["cards"] and Hand(case["cards"]) if "cards" in case else None
    if means := case.get("means"):
        meant = situation(**means | {"rules": Rules.from_text(means["rules"])})
    try:
        fields = {"hand": case["text"], **case.get("options", {})}
        found = Hand(case["text"]) if "cards" in case else read_situation(fields)
    except Refusal as refusal:
        return "questioned" if meant else "right", str(refusal)
    return "right" if found == meant else "misread", str(found)
