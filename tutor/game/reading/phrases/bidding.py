"""Phrases that give the round, or say who has passed."""

from collections.abc import Iterator

from tutor.game.reading.phrases.words import (
    IS,
    NTH,
    NUMBER,
    NUMBERS,
    PARTNER,
    SEAT,
    THE,
    Facts,
    Meaning,
)


def phrases() -> Iterator[tuple[str, Meaning]]:
    def round(number: str) -> Facts:
        return {"round": NUMBERS[number.lower()]}

    bidding = "(?: of (?:bidding|calling))?"
    yield f"(?:bidding )?(?:round|rnd|rd)(?:{IS}|,\\s*)(?:r|the )?{NUMBER}{bidding}", round
    yield f"{NTH} (?:(?:bidding )?(?:round|rnd|rd)|time a?round|go a?round){bidding}", round
    yield "r ?([12])", round
    yield "r([12])s([1-4])", lambda round, seat: {"round": int(round), "seat": int(seat)}
    yield "s([1-4])r([12])", lambda seat, round: {"round": int(round), "seat": int(seat)}
    passes = "(?:has |have |had )?pass(?:es|ed)?"
    to_me = "(?:a?round )?to (?:me|you)"
    yield f"{THE}dealer {passes}|all four {passes}", {"round": 2}
    yield f"(?:(?:it )?(?:comes|came|gets|got|is) |its )?back {to_me}", {"round": 2}
    everyone = "(?:everyone|everybody|(?:they |we )?all(?: three)?)"
    yield (
        f"{everyone} {passes}|(?:it )?(?:was |gets |got )?pass(?:es|ed) a?round",
        {"passed": "all"},
    )
    yield (
        f"(?:{everyone} |it (?:is |was |gets |got )?)?{passes} {to_me}"
        f"|(?:everyone else|everybody else|the others|both|the other three) {passes}"
        f"|{everyone} before (?:me|you) {passes}",
        {"passed": 1},
    )
    yield f"(?:it )?(?:comes|came|gets|got) {to_me}", {"passed": 1}
    yield "(?:nobody|no one) has (?:bid|called|ordered)(?: yet)?|no bids(?: yet)?", {}
    yield "pass(?:,|/)? ?pass", {"passed": 2}
    yield "pass(?:,|/)? ?pass(?:,|/)? ?pass|ppp", {"passed": 3}
    yield f"{PARTNER} {passes}", {"passed": "partner"}
    for pattern in (
        f"(?:{SEAT} |s)([1-3]) {passes}",
        f"{NTH}(?: {SEAT})? {passes}",
        f"{SEAT}s 1(?:, 2,?)? (?:and|&) ([23]) {passes}",
        f"(?:the )?first (two|three) (?:(?:players|seats) )?{passes}",
        f"(?:after )?(one|two|three|[1-3]) pass(?:es)?(?: {to_me})?",
    ):
        yield pattern, lambda number: {"passed": NUMBERS[number.lower()]}
