"""Phrases that say nothing of the position: the words that join its parts, and the question."""

from collections.abc import Iterator

from tutor.game.reading.phrases.words import (
    AFTER_A_MARK,
    ENDS,
    I_AM,
    LISTED,
    PARTNER,
    WRITER,
    Meaning,
)
from tutor.game.reading.tokens import SUIT_WORDS

# No word here can place a person, deny something or report a bid, whatever stands beside it.
_IDLE = """
    and also plus along with w/ the an in at on from is are its be been being hand cards holding
    sitting seated playing so ok okay but now then here heres when while this these that game
    euchre hi hey hello folks guys please thanks thank advance help question situation scenario
    problem puzzle quiz example quick just currently say suppose imagine assume assuming consider
    following follows tonight today yesterday earlier recently online app club league
    night weekend monday tuesday wednesday thursday friday saturday sunday family friends tough
    tricky interesting weird nice good great decent close marginal borderline curious wondering
    thoughts advice opinions wwyd lol well anyway yeah off offsuit side singleton doubleton lone
    where like again really very pretty only there theres spot decision dilemma
"""
_QUESTION_STARTS = "whats?|how|which|should|shall|do|would|can|could|(?:is|was) (?:it|this|that)"
_QUESTION_LINKS = "the|with|to|or|and|for|in|on|of|have|is|be|an|my|your|a(?= [b-ilm-pr-z][a-z])"
_QUESTION_WORDS = """
    i you we guys it this these that do done would should can could think say suit trump trumps
    best correct proper move play bid bidding call calling name make pass passing
    assist go going gone alone loner try risk wait hand here good strong enough worth safe ok
    okay smart mistake wrong better discard keep handle easy automatic too weak thin option choice
"""


def _any(words: str) -> str:
    return "|".join(sorted(words.split(), key=len, reverse=True))


def phrases() -> Iterator[tuple[str, Meaning]]:
    holds = "(?:(?:have|had|has|hold|holds|held|got|get)(?: got)?|(?:got|get|been) dealt)"
    yield f"(?:(?:{WRITER}|ive|youve|we) (?:also |just |only )?)?{holds}|ive|youve", {}
    yield f"{WRITER} (?:sit|sat|see|find (?:my|your)self|look at)|looking at|me(?=\\s?[(:])", {}
    yield f"(?:{I_AM}|was|were)(?: dealt)?|{AFTER_A_MARK}dealt", {}
    yield "(?:my|your|our) (?:hand|cards|turn|move|bid|call|game|club|league)(?: to bid)?", {}
    yield "we(?: are| were| play| use)|it (?:is|was)|lets say|(?:this|heres) one|came up", {}
    yield f"(?:{_any(_IDLE)})\\b|w/|[?]|a(?= [a-z][a-z][a-z])", {}
    yield f"(?!{LISTED}tournament{ENDS})tournament", {}  # Listed alone, it names the rules.
    yield "thank you|(?:hi|hey|hello) (?:all|everyone)|(?:i am |im )?(?:not sure|unsure|torn)", {}
    yield "last (?:night|week|weekend)|the other (?:day|night)|any (?:advice|thoughts|help)", {}
    yield r"of(?=\s*(?:trump|[cdhs♣♦♥♠♧♢♡♤❤]|red|black)(?!ealer|eat|hair))", {}
    yield r"(?:against|facing|vs[.]?)(?= (?:the |an? )?(?:up ?card|10|[9tjqka]))", {}

    whom = f"(?: (?:it|this|that|him|her|them|(?:the )?dealer(?!s)|{PARTNER}))?"
    # In the past tense these report a bid, unless they follow "should I have".
    verb = r"(?:order|pick|take|turn)(?:ing)?|(?<=have\s)(?:order|pick|turn|pass|call)ed"
    takes = f"(?:{verb}){whom}(?: up| down)?{whom}"
    later = "(?:pass|wait) (?:and |for |to |then )(?:call |go |hope for )?next"
    word = f"(?:{takes}|{later}|(?<=or\\s)not|right (?:call|play|bid|move)|{_any(_QUESTION_WORDS)})"
    links = f"(?:,?(?: (?:{_QUESTION_LINKS})\\b)*(?: |/)"
    yield f"(?:{_QUESTION_STARTS})\\b{links}{word}\\b){{1,12}}", {}
    call = (
        f"(?:(?:order|pick|take){whom}(?: up)?(?: alone)?|turn (?:it )?down|{later}|pass|bid|call"
        "|assist|(?:go )?(?:it )?alone|loner|(?:best|right|correct) (?:call|bid|play))"
    )
    yield rf"{call}(?:(?:,| or|, or|/) ?{call}){{0,3}}(?: here| this| or not)?(?=\s*[?])", {}
    yield f"(?:worth|good enough (?:for|to)|enough (?:for|to)) (?:an? )?{call}(?=\\s*[?])", {}
    yield f"{call}(?:(?:,|/) ?{call})?,? or {call}", {}
    yield (
        f"(?:(?:{_QUESTION_STARTS}) {WRITER} )?(?:pass or )?"
        "(?:call|name|order|make it|go alone in|go) "
        rf"(next|clubs|diamonds|hearts|spades)(?: alone| here)?(?: or {call})?(?=\s*[?])",
        lambda suit: {"asks_about": SUIT_WORDS.get(suit.lower(), "next")},
    )
