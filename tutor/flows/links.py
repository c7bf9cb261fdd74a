"""A situation as the parameters of an address, so that any page can open another's hand."""

import re
from collections.abc import Mapping

from tutor.game import STANDARD, Rules, Situation, situation


def situation_params(s: Situation) -> dict[str, str]:
    """The parameters that `read_situation` reads back. A 0-0 score and standard rules are left out.

    >>> situation_params(situation("JH AH 9H KS 9C", "TH", seat=2, score=(9, 6)))
    {'hand': 'KS AH JH 9H 9C', 'upcard': 'TH', 'seat': '2', 'round': '1', 'score': '9-6'}
    """
    params = {
        "hand": str(s.hand),
        "upcard": str(s.upcard),
        "seat": str(s.seat),
        "round": str(s.round),
    }
    if any(s.score):
        params["score"] = "{}-{}".format(*s.score)
    if s.rules != STANDARD:
        params["rules"] = s.rules.to_text()
    return params


def read_situation(params: Mapping[str, str]) -> Situation:
    """The situation in an address, or a ValueError that says what is wrong with it."""
    for name in ("hand", "upcard"):
        if not params.get(name):
            raise ValueError(f"the link has no {name}")
    (seat,) = _numbers(params, "seat", "1")
    (round_,) = _numbers(params, "round", "1")
    us, them = _numbers(params, "score", "0-0")
    rules = Rules.from_text(params.get("rules", ""))
    return situation(params["hand"], params["upcard"], seat, round_, (us, them), rules)


def _numbers(params: Mapping[str, str], name: str, default: str) -> list[int]:
    text = params.get(name) or default
    found = re.fullmatch(re.sub(r"\d", "([0-9]{1,3})", default), text)
    if not found:
        raise ValueError(f"the link’s {name} should look like {default}, not {text[:20]!r}")
    return [int(number) for number in found.groups()]
