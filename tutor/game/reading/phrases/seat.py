"""Phrases that say where the writer sits."""

from collections.abc import Iterator

from tutor.game.reading.phrases.words import (
    AFTER_A_MARK,
    ENDS,
    I_AM,
    IS,
    NTH,
    NUMBER,
    NUMBERS,
    PARTNER,
    SEAT,
    THE,
    THEY,
    WRITER,
    Facts,
    Meaning,
)


def phrases() -> Iterator[tuple[str, Meaning]]:
    def seat(number: str) -> Facts:
        return {"seat": NUMBERS[number.lower()]}

    label = f"(?:(?:my|your) )?{SEAT}(?: no[.]?| number)?(?:{IS}|,\\s*)"
    yield f"{label}(?:s|{SEAT} )?{NUMBER}", seat
    yield f"{label}{THE}{NTH} (?:{SEAT}|hand)", seat
    yield f"{NTH} (?:{SEAT}|spot|player|bidder|hand{ENDS}|to (?:bid|act|speak|call))", seat
    yield f"([1-4]) {SEAT}{ENDS}", seat
    yield f"the (?:number )?{NUMBER} (?:{SEAT}|spot|hole)", seat
    yield f"{WRITER} (?:have|had|get) {THE}{NTH} (?:bid|call|say)", seat
    yield f"{AFTER_A_MARK}{NTH}{ENDS}", lambda nth: {"nth": NUMBERS[nth.lower()]}
    yield f"(?:{I_AM}|in|from|sitting|sit|seated|{WRITER} bid) {NTH}", seat
    yield f"(?:{label})?s ?([1-4])", seat
    side = f"(?:(?:to|on|at) )?{THE}(?:(?:immediate|immediately|directly|just) )?"
    deals = "(?:s| is| was| has|,|:)? [(]?(?:(?:the )?dealer|dealing|deals?|dealt|has the deal)"
    dealer_is = f"{THE}dealer(?:s| is| was| sits| is sitting|,|:| =)? [(]?"
    my = "(?:(?:to|on|at) )?(?:my|your)"
    opponent = f"{THE}(?:player|opponent|person|guy) {my}"
    places = (
        f"eldest(?: hand)?|{side}(?:left of {THE}dealer|dealers left(?: hand opponent)?)"
        "|(?:right |just )?after "
        f"{THE}dealer|{dealer_is}(?:{my} right|{side}right of me)"
        f"|(?:{opponent} right|(?:my )?(?:rho|right hand opponent)){deals}",
        f"{THE}(?:dealers partner|partner (?:of|to) {THE}dealer)|{PARTNER}{deals}"
        f"|(?:opposite|across from|across|partnered with) {THE}dealer"
        f"|{dealer_is}(?:{PARTNER}|across from me|opposite me)",
        f"{side}(?:right of {THE}dealer|dealers right(?: hand opponent)?)"
        f"|{dealer_is}(?:{my} left|{side}left of me)"
        f"|(?:{opponent} left|(?:my )?(?:lho|left hand opponent)){deals}"
        f"|(?:right |just )?before {THE}dealer",
        f"(?:{I_AM}|as|being) {THE}(?:dealer|(?:one )?dealing)"
        f"|{WRITER} (?:deal|dealt(?: myself)?|have the deal)"
        f"|(?:my|your) deal|dealers? {SEAT}|{dealer_is}(?:me|you)|me{deals}"
        f"|last (?:{SEAT}|to (?:bid|act|speak|call))",
    )
    short = ("dealer left", "dealer partner", "dealer right", f"{THE}dealer|dealing")
    for number, (place, word) in enumerate(zip(places, short, strict=True), 1):
        yield f"(?:{label})?(?:{place})", {"seat": number}
        yield f"{label}(?:{word})", {"seat": number}
    # "Dealer" is the writer only where it stands alone, and is not the subject of a verb.
    suits = ("clubs", "diamonds", "hearts", "spades")
    after = (r"\b[9tjqka][cdhs]", r"\d[cdhs]", r"\bup", "down", *suits)
    alone = "|".join((r"(?<![a-z]\s)", *(rf"(?<={word}\s)" for word in after)))
    parts = r"with|holding|round|score|rules|r[12]|std|stick|screw|[\d♣♦♥♠]|[tjqka][cdhs♣♦♥♠]"
    then = rf"{ENDS}|(?=\s(?:{parts}))"
    shows = r":? ?\w{1,2}[cdhs♣♦♥♠] (?:up|down|turned|showing)"
    yield f"(?:{alone})(?:{THE}dealer|dealing|dlr)(?!{shows})(?:{then})", {"seat": 4}
    yield f"{THEY}(?: are)?{deals}|their deal", {"they_deal": True}
    yield f"{THE}dealer(?:[)]|,)? [(]?(?:on the other team|is an opponent)", {"they_deal": True}
