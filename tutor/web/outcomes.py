"""How the deals ended after a call, in the words of the card table."""

from collections.abc import Mapping

from tutor.game import Call

_AS_MAKER = {-2: "euchred", 1: "one point", 2: "march", 4: "lone march"}


def endings(call: Call, outcomes: Mapping[int, float]) -> dict[str, float]:
    """Name the shares of each net score, worst first. After a pass, anyone may be the maker.

    >>> endings(Call.PASS, {-2: 0.25, -1: 0.5, 2: 0.25})
    {'they score': 0.75, 'you score': 0.25}
    """
    named: dict[str, float] = {}
    for points, share in sorted(outcomes.items()):
        if share > 0:
            side = "they score" if points < 0 else "you score" if points > 0 else "thrown in"
            name = side if call is Call.PASS else _AS_MAKER[points]
            named[name] = named.get(name, 0) + share
    return named
