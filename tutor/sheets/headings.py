"""What each column of a sheet holds. One that may change the position is never taken for a note."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from tutor.game.reading import Ambiguous
from tutor.refusal import Refusal

MAX_COLUMNS = 100
CARD_COLUMNS = [f"card{n}" for n in range(1, 6)]


def _scores(sides: str) -> str:
    forms = ("{}", "{}score", "{}points", "{}pts", "score{}", "points{}", "pts{}")
    return " ".join(form.format(side) for side in sides.split() for form in forms)


_HEADINGS = {
    "hand": "hand cards myhand mycards yourhand holding",
    "upcard": "upcard up turnedup turnup turnupcard turncard turnedcard",
    "seat": "seat position myseat seatno seatnumber myposition pos",
    "round": "round biddinground bidround roundno roundnumber rnd",
    "score": "score gamescore scoreusthem usthem",
    "us": _scores("us we our ours ourteam myteam ourside") + " myscore",
    "them": _scores("them they their theirs theirteam theirside otherteam")
    + " "
    + _scores("opponent opponents opp opps opposition"),
    "rules": "rules houserules houserule",
    "call": "call mycall yourcall bid mybid",
    "discard": "discard mydiscard discarded",
    "alone": "alone loner goalone goingalone wentalone solo isalone",
    "suit": "trump trumps trumpsuit suit suitcalled calledsuit suitnamed trumpcalled trumpscalled",
    "dealer": "dealer isdealer dealing idealt dlr whodeals whodealt dealtby dealerseat dealerpos",
    "turned down": "turneddown turndown upcardturneddown turneddowncard cardturneddown",
    "passes": "passes passesbefore passesbeforeme passessofar numberofpasses",
    "stuck": "stuck dealerstuck stuckdealer",
    "stick-the-dealer": "stickthedealer stickdealer screwthedealer screwdealer stick std",
    "dealer-left-leads": "dealerleftleads",
    "discard-upcard": "discardupcard",
    "partner-orders-alone": "partnerordersalone canadianloner",
    "joker": "joker benny withjoker",
    "game to": "gameto playto playingto target targetscore pointstowin",
} | {name: name for name in CARD_COLUMNS}
FIELDS = _HEADINGS.keys()
_ANSWERS = ("call", "discard", "alone", "suit")
_BY_HEADING = {heading: name for name, all_ in _HEADINGS.items() for heading in all_.split()}

# Words that make an unknown heading look like part of a position, by the column to use instead.
_SIGNS = {
    "rules": r"rule|variant|variation|house|stick|stuck|screw|hang|forced|must|std\b|joker|benny"
    r"|canad|farmer|defend|leads?\b|deck|pack\b|target|to win|game length"
    r"|(game|play\w*|first|up) to|^to$|limit|goal|(2[458]|3[23]) cards?|best bower|british",
    "round": r"round|rnd|r[12]\b|turn|down\b|flip|pass(e[sd]|ing)?\b|phase|stage|auction|bidding",
    "seat": r"seat|chair|pos\b|position|dealer|dealt\b|dealing|eldest|sitting|deals\b|i deal",
    "score": r"scor|points?\b|pts|us\b|them\b|we\b|they\b|ours?\b|their|opp|ahead|behind"
    r"|trailing|visitors|enem|rival|deficit|margin|diff(erence)?\b|barn|bridge",
    "call": r"alone|lone|solo|trump|suit|call|bid|(?<!sort )order|pick|maker|made\b|assist|action"
    r"|decision|declare|contract|next\b",
    "discard": r"discard|buried",
    "upcard": r"up ?card|kitty|top card",
    "hand": r"bowers?\b|(6th|sixth|extra|other|last) card",
}
# Words with other meanings too, which count only above such cells: a place may be a town.
_LOOSE = {
    "round": (
        r"lap|go|time|circuit|cycle|orbit|loop|rotation|chance|try|attempt|step|part",
        r"[12]|1st|2nd|one|two|first|second|yes|no|y|n|true|false",
    ),
    "seat": (
        r"place|spot|slot|where|location|station|sat|sit|player",
        r"[1-4]|1st|2nd|3rd|4th|first|second|third|fourth|last|left|right|[nesw]"
        r"|north|east|south|west",
    ),
}
# What else is numbered 1 and 2 from row to row.
_COUNTERS = (
    r"\b(hand|deal|game|match|table|no|num|number|id|week|lesson|class|group|set|level|difficulty"
    r"|marks?|tricks?|session|page|question)s?\b"
)
_CARD = r"(10|[9tjqka]) ?[cdhs♣♦♥♠]\W?"
# These need numbers under them to look like a score: a team's name is only a note.
_SIDES = r"\b(teams?|side|ns|ew|n s|e w|home|away|for|against|me|you|mine|lead)\b"
_NOTE = r"\b(notes?|comments?|remarks?|why|reason)\b"
_HARMLESS = (
    r"\b((dealer|player|team|opponent)s?( s)? names?|date|day|result|outcome"
    r"|topic|explanation|hint)\b"
    r"|\b(won|taken|scored|after)$"
)
# Brackets usually hold a hint, but these turn the column's meaning round.
_TURNING = (
    r"\([^()]*(\b(them|they|their|opp)\w*\W+(\w+\W+)?(us|we|our|me)|\b0 ?(-|to) ?3|from (0|zero)"
    r"|(0|zero).(based|index)|dealer ?(=|is) ?[0-3]|[0-3] ?(=|is) ?dealer\s*[,;)]|down|n.?s\b)"
)
# Cells that belong to a position, whatever their heading.
_TELLING = {
    "rules": r"(stick|screw).the.dealer|stuck|std|joker|benny|canadian.loner|(game.)?to.\d\d?",
    "round": r"turned.down|(round|r) ?[12]|(1st|2nd|first|second) round",
    "seat": r"dealer|seat ?[1-4]|(1st|2nd|3rd|first|second|third) seat",
    "call": r"(go(ing)?.|went.|order(ed)?.)?alone|loner|pass(ed)?|(order|pick)(ed)?(.it)?(.up)?",
}
_NUMBER = re.compile(r"[-+]?\d+([.,]0+)?")
_VERDICT_COLUMNS = re.compile(r"(your )?(points\w*|best\w*|runner_up|medium|problem)( \d+)?")


def is_header(cells: Sequence[str]) -> bool:
    found = set(map(_field, cells[:MAX_COLUMNS]))
    return bool(found & {"upcard", "turned down"} and found & {"hand", "card1"})


def column_names(
    header: Sequence[str], rows: Sequence[Sequence[str]], given: Collection[str], answers: bool
) -> list[str]:
    """Return each column's field, or else a name of its own. An unnamed one has an empty name.

    `given` are the fields that have a value from elsewhere. Without `answers`, a column about
    the call is a note.
    """
    if any(map(str.strip, header[MAX_COLUMNS:])):
        raise Refusal(f"there are too many columns: the limit is {MAX_COLUMNS}")
    header = [heading.strip() for heading in header[:MAX_COLUMNS]]
    cells = [{row[n].strip() for row in rows if n < len(row)} - {""} for n in range(len(header))]
    names: list[str] = []
    for heading, own in zip(header, cells, strict=True):
        name = _field(heading) or heading
        if name in _ANSWERS and not answers:
            name = heading.capitalize()
        if name in FIELDS and re.search(_TURNING, heading[:100].lower()):
            raise Ambiguous(
                f"what does the heading {heading!r} mean? Seats run from 1, on the dealer's left, "
                "to 4, a score has your side first, and a turned-down card needs round 2. "
                f"Write it so, and name the column {name}"
            )
        if (
            _words(heading) in ("opponent", "opponents")
            and own
            and not any(map(_NUMBER.match, own))
        ):
            name = heading  # their names
        if name in names and name in FIELDS:
            first = header[names.index(name)]
            raise Ambiguous(f"which column is the {name}: {first!r} or {heading!r}? Rename one")
        names.append(f"{name} {len(names) + 1}" if name and name in names else name)

    known = {*names, *given} | ({"score"} if "us" in names else set())
    is_output = {"runner_up", "engine"} <= known
    for place, (name, own) in enumerate(zip(names, cells, strict=True), 1):
        if name in FIELDS or not own or (is_output and _VERDICT_COLUMNS.fullmatch(name)):
            continue
        if _words(name) == "table" and {"club", "strong", "timid"} & set(map(str.lower, own)):
            raise Ambiguous(
                f"is the column {name!r} how the others play? If so, grade each table's hands "
                "apart, with the table option; either way, add the word note to its heading"
            )
        if field := _resembled(name, own, known, len(rows), () if answers else _ANSWERS):
            raise Ambiguous(
                f"is the column {name or place!r} the {field}, or part of it? If so, put what it "
                f"says in a column named {field}; if not, add the word note to its heading"
            )
    known |= {"hand"} if "card1" in names else set()
    known |= {"upcard"} if "turned down" in names else set()
    known |= {"seat"} if known & {"dealer", "passes"} else set()
    if missing := [name for name in ("hand", "upcard", "seat") if name not in known]:
        raise Refusal(f"there is no column named {' or '.join(missing)}")
    return names


@lru_cache(maxsize=1024)  # Every row is tried as a header, and most cells recur.
def _field(heading: str) -> str | None:
    heading = heading[:100].lower().replace("#", "no")
    forms = (heading, re.sub(r"\([^()]*\)", "", heading))
    return next(filter(None, (_BY_HEADING.get(re.sub(r"[\W_]", "", f)) for f in forms)), None)


def _words(heading: str) -> str:
    return " ".join(
        re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:100]).lower())
    )


def _resembled(
    heading: str, cells: set[str], known: set[str], rows: int, unwanted: Collection[str]
) -> str | None:
    """Return the field that a column of unknown name may be meant for."""
    words = _words(heading)
    if re.search(_NOTE, words) or re.search(_HARMLESS, words):
        return None
    if "round" in known and re.fullmatch(r"(tournament|match|league) round", words):
        return None
    numbers = any(map(_NUMBER.match, cells))
    figures = numbers or not {"yes", "y", "true"}.isdisjoint(map(str.lower, cells))
    for field, signs in _SIGNS.items():
        if field in unwanted or not re.search(rf"\b(?:{signs})", words):
            continue
        # Beside a score, other points are a deal's result.
        if field != "score" or (figures and field not in known):
            return field
    if numbers and "score" not in known and re.search(_SIDES, re.sub(r"\d", " ", words)):
        return "score"
    if "score" not in known and all(re.fullmatch(r"\d\d? ?(-|–|to) ?\d\d?", c) for c in cells):
        return "score"
    if words == "deal" and any(re.fullmatch("me|partner|us|them|yes|no", c.lower()) for c in cells):
        return "dealer"
    values = {re.sub(r"[.,]0+$", "", cell.lower()) for cell in cells}
    for field, (loose, fitting) in _LOOSE.items():
        if re.search(rf"\b({loose})\b", words) and all(re.fullmatch(fitting, v) for v in values):
            return field
    is_counter = rows < 3 or re.search(_COUNTERS, words)
    if "round" not in known and values == {"1", "2"} and not is_counter:
        return "round"
    if "discard" not in unwanted and all(re.fullmatch(_CARD, value) for value in values):
        return "hand"
    for field, telling in _TELLING.items():
        if field in unwanted:
            continue
        # Beside a call, a second column of whole calls is someone else's opinion.
        if (
            field == "call"
            and field in known
            and not {"alone", "loner"} & set(map(str.lower, cells))
        ):
            continue
        if any(re.fullmatch(telling, cell.lower()) for cell in cells):
            return field
    return None
