"""A verdict as text for the terminal."""

import textwrap
from collections.abc import Iterable, Iterator

from tutor.ai.tables import ANY, checked_table
from tutor.coach import Analysis, Option
from tutor.coach.counting import Line
from tutor.coach.summary import close_calls, reasons
from tutor.game import Call, Card, words
from tutor.text import numbers
from tutor.web.my_table import DESCRIPTIONS
from tutor.web.outcomes import endings

WIDTH = 79


def report(analysis: Analysis, call: Call | None, discard: Card | None) -> str:
    """Return the position, the answer, the reasons, and then Hard's and Medium's working."""
    parts = (
        _position(analysis),
        _answer(analysis, call, discard),
        _reasons(analysis, call, discard),
        _hard(analysis, call),
        _tables(analysis),
        _medium(analysis),
    )
    return "\n\n".join(filter(None, map("\n".join, parts))) + "\n"


def _position(analysis: Analysis) -> Iterator[str]:
    s = analysis.situation
    hand = _labels(s.hand.arranged(analysis.medium.suit))
    yield f"{hand}   ({s.upcard.label} turned {'up' if s.round == 1 else 'down'})"
    score = "us {}, them {}".format(*s.score)
    yield _wrapped(f"{words.place(s)}, {score}. {words.rules(s.rules)}.")


def _answer(analysis: Analysis, call: Call | None, discard: Card | None) -> Iterator[str]:
    seat, hard, medium = analysis.situation.seat, analysis.hard, analysis.medium

    def said(call: Call, discard: Card | None) -> str:
        laid_away = f", discarding {discard.label}" if discard and call.is_order else ""
        return words.call(call, seat) + laid_away

    close = " or ".join(words.call(rival, seat).lower() for rival in close_calls(analysis))
    doubt = f" (too close to call: {close} is about as good)" if close else ""
    yield _wrapped(f"Hard:   {said(hard.call, hard.discard)}{doubt}", 8)
    yield f"Medium: {said(medium.call, medium.discard)}"
    if call:
        grade = analysis.grade(call, discard)
        verdict = f"{words.GRADES[grade.label]}. {grade.sentence}"
        yield _wrapped(f"You:    {said(call, discard)}. {verdict}", 8)


def _reasons(analysis: Analysis, call: Call | None, discard: Card | None) -> Iterator[str]:
    told = analysis.explain(call, discard)
    idea, *others = reasons(analysis, call, discard)
    yield _wrapped(f"{told.heading} {idea}", 0)
    yield from (_wrapped(f"- {reason}") for reason in others)
    if told.rule:
        yield _wrapped(f"Remember: {told.rule}")


def _hard(analysis: Analysis, call: Call | None) -> Iterator[str]:
    seat, hard = analysis.situation.seat, analysis.hard
    deals = numbers.plural(hard.deals, "deal")
    players = DESCRIPTIONS[checked_table(analysis.table)].players
    yield f"Hard plays out up to {deals} among {players}:"
    yield f"  {'':<15}{'points':>12}{'wins game':>11}{'cost':>13}"
    for option in hard.ranked:
        euchred = endings(option.call, option.outcomes).get("euchred")
        risk = f"   euchred {numbers.percent(euchred)}" if euchred else ""
        yield _figures(words.call(option.call, seat), option) + risk
    orders = [option for option in hard.ranked if option.discards]
    if order := max(orders, key=lambda option: option.call == call, default=None):
        yield f"The discard, if you {words.call(order.call, seat).lower()}:"
        for option in sorted(order.discards, key=lambda option: option.loss):
            yield _figures(Card(option.action).label, option)
    yield "Points are your side's less theirs, this deal; ± is a 95% margin."
    if analysis.situation.score != (0, 0):
        yield "Cost is the chance to win the game that a call gives up, turned into points."


def _tables(analysis: Analysis) -> Iterator[str]:
    """Give the figures of each table that the default verdict averages."""
    for table in ANY if analysis.table == "any" else ():
        yield f"Among {DESCRIPTIONS[table].players} only (--table {table}):"
        for option in analysis.at(table).ranked:
            yield _figures(words.call(option.call, analysis.situation.seat), option)


def _figures(name: str, option: Option) -> str:
    points = f"{numbers.signed(option.points)} ± {numbers.margin(option.error)}"
    cost = f"{option.loss:.2f} ± {numbers.margin(option.loss_error)}" if option.loss > 0 else "best"
    return f"  {name:<15}{points:>12}{numbers.percent(option.win, 1):>11}{cost:>13}"


def _medium(analysis: Analysis) -> Iterator[str]:
    medium = analysis.medium
    yield f"Medium counts {medium.suit.word}:"
    yield from _sum(medium.lines, medium.total, f"call with {medium.threshold}")
    if medium.call is not Call.PASS:
        yield "Its test for going alone:"
        yield from _sum(
            medium.alone_lines, medium.alone_total, f"go alone with {medium.alone_threshold}"
        )
    yield _wrapped(medium.reason, 0)


def _sum(lines: Iterable[Line], total: int, needed: str) -> Iterator[str]:
    for line in lines:
        yield _wrapped(
            f"  {numbers.number(line.points):>5}  {line.label}  {_labels(line.cards)}", 9
        )
    yield f"  {numbers.number(total):>5}  in all ({needed})"


def _labels(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)


def _wrapped(text: str, indent: int = 2) -> str:
    return textwrap.fill(text, WIDTH, subsequent_indent=" " * indent)
