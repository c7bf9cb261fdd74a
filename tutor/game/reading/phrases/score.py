"""Phrases that give the score. With no side named, the writer's points come first."""

from collections.abc import Iterator

from tutor.game.reading.phrases.words import (
    ENDS,
    IS,
    THEY,
    WE,
    Facts,
    Meaning,
)

_POINTS = "zero one two three four five six seven eight nine ten"


def phrases() -> Iterator[tuple[str, Meaning]]:
    points = rf"(\d{{1,2}}|nil|{_POINTS.replace(' ', '|')})(?:\.0+)?"
    words = {word: n for n, word in enumerate(_POINTS.split())} | {"nil": 0}

    def count(text: str) -> int:
        return int(text) if text.isdecimal() else words[text.lower()]

    def score(us: str, them: str) -> Facts:
        return {"us": count(us), "them": count(them)}

    def led(by_us: bool, must_be_first: bool = False) -> Meaning:
        def meaning(first: str, second: str) -> Facts | None:
            low, high = sorted(map(count, (first, second)))
            # "6-9 them" could put their points first, or say that they lead.
            if must_be_first and count(first) < high:
                return None
            return {"us": high, "them": low} if by_us else {"us": low, "them": high}

        return meaning

    label = f"(?:(?:game|current) )?scores?(?: (?:is |stands )?at | of |{IS}|,\\s*)"
    pair = rf"{points}(?:\s?[-:]\s?| (?:to|vs?[.]?) ){points}"
    start = f"(?:{label})?"
    yield f"{start}{pair}(?: [(]?(?:us[-/]them|(?:ours|us) first))?", score
    yield rf"{label}{points}(?:\s?[,/]\s?|\s?to\s?|\s?vs?\s?|\s){points}", score
    be = "(?:re|m| are| is| am| were| was)?"
    ahead = "(?:up|ahead|winning|leading|leads?|led|in front|beating (?:us|them))(?: by| at)?:?"
    behind = "(?:down|behind|losing|trailing|trails?)(?: by| at)?:?"
    for who, ours in ((WE, True), (THEY, False)):
        subject = f"(?:{who}{be} ){'?' * ours}"
        yield f"{start}{subject}{ahead} {pair}", led(ours)
        yield f"{start}{subject}{behind} {pair}", led(not ours)
        for how, leads in (("(?:up|ahead)", ours), ("(?:down|behind)", not ours)):
            yield f"{start}{subject}{pair} {how}{ENDS}", led(leads)
        favour = f"(?:in )?{'(?:our|my|your)' if ours else 'their'} (?:favou?r|way|lead)"
        yield f"{start}{pair},? [(]?(?:{favour}|in favou?r of {who})", led(ours)
        yield f"{start}{pair},? [(]?{who}{be} {ahead}", led(ours)
        yield f"{start}{pair},? [(]?(?:{who}{be} {behind}|against {who})", led(not ours)
        side = "(?:us|me|good guys|(?:my|our|your) (?:team|side))" if ours else f"(?!they){THEY}"
        yield f"{start}{pair},? [(]?(?:for |to )?{side}", led(ours, must_be_first=True)
        name = "us" if ours else "them"
        has = "(?: have| has| had| got|ve got|(?:re| are| is) (?:at|on))?"
        owner = f"(?:{who}{has}|{'our' if ours else 'their'}(?:s| score(?: is)?))"
        for pattern in (
            f"{start}{owner}(?:[:=]\\s?|\\s-\\s| )?{points}(?! of)(?: points?)?",
            f"{start}{points} (?:for )?{side}",
        ):
            yield pattern, lambda n, name=name: {name: count(n)}
    both = "(?:we )?both(?: teams| sides)?(?: are| have)?"
    tied = f"(?:all )?(?:tied|tie game|tie|even|level|square|knotted|{both})(?: up)?(?: at)?"
    for pattern in (f"{start}{tied} {pair}", f"{start}{pair},? [(]?{tied}"):
        yield pattern, lambda a, b: score(a, b) if count(a) == count(b) else None
    yield f"{start}{tied} {points}(?: all| apiece| each)?", lambda n: score(n, n)
    yield f"{start}{points} (?:all|apiece|each)", lambda n: score(n, n)
    yield "no score|love all|new game|(?:start|first hand) of (?:the|a) game", {"us": 0, "them": 0}
