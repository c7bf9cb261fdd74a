"""A verdict as text for the terminal."""

import textwrap
from collections.abc import Iterable, Iterator

from tutor.ai.tables import ANY, checked_table
from tutor.coach import Analysis, Option
from tutor.coach.cards import CardAnalysis
from tutor.coach.counting import Line
from tutor.coach.summary import close_calls, close_cards, reasons
from tutor.game import Call, Card, View, words
from tutor.text import numbers
from tutor.web import commentary
from tutor.web.my_table import DESCRIPTIONS
from tutor.web.outcomes import endings

WIDTH = 79
_POINTS = "Points are your side's less theirs, this deal; ± is a 95% margin."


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
    return _paragraphs(parts)


def card_report(analysis: CardAnalysis, card: Card | None) -> str:
    """Return the deal so far, the answer, the reasons, and then every legal card's figures."""
    parts = (
        _history(analysis.view),
        _card_answer(analysis, card),
        _explained(analysis.explain(card).heading, analysis.why(card), analysis.explain(card).rule),
        _cards(analysis),
    )
    return _paragraphs(parts)


def _paragraphs(parts: Iterable[Iterable[str]]) -> str:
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
    return _explained(told.heading, reasons(analysis, call, discard), told.rule)


def _explained(heading: str, sentences: Iterable[str], rule: str | None) -> Iterator[str]:
    idea, *others = sentences
    yield _wrapped(f"{heading} {idea}", 0)
    yield from (_wrapped(f"- {reason}") for reason in others)
    if rule:
        yield _wrapped(f"Remember: {rule}")


def _heading(analysis: Analysis | CardAnalysis) -> Iterator[str]:
    deals = numbers.plural(analysis.hard.deals, "deal")
    players = DESCRIPTIONS[checked_table(analysis.table)].players
    yield f"Hard plays out up to {deals} among {players}:"
    yield f"  {'':<15}{'points':>12}{'wins game':>11}{'cost':>13}"


def _hard(analysis: Analysis, call: Call | None) -> Iterator[str]:
    seat, hard = analysis.situation.seat, analysis.hard
    yield from _heading(analysis)
    for option in hard.ranked:
        euchred = endings(option.call, option.outcomes).get("euchred")
        risk = f"   euchred {numbers.percent(euchred)}" if euchred else ""
        yield _figures(words.call(option.call, seat), option) + risk
    orders = [option for option in hard.ranked if option.discards]
    if order := max(orders, key=lambda option: option.call == call, default=None):
        yield f"The discard, if you {words.call(order.call, seat).lower()}:"
        for option in sorted(order.discards, key=lambda option: option.loss):
            yield _figures(Card(option.action).label, option)
    yield _POINTS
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


def _history(view: View) -> Iterator[str]:
    assert view.trump is not None
    turned = f"{view.upcard.label} turned {'up' if view.round == 1 else 'down'}"
    discard = f", {view.discard.label} discarded" if view.discard else ""
    yield f"{_labels(view.hand.arranged(view.trump))}   ({turned}{discard})"
    place = "Seat {}, {}, us {}, them {}".format(view.seat, words.moment(view), *view.score)
    yield _wrapped(f"{place}. {words.rules(view.rules)}.")
    yield commentary.contract(view, view.seat)
    tricks = [(t.cards, f"; seat {t.winner} won") for t in view.tricks] + [(view.trick, "")]
    for number, (cards, ending) in enumerate(tricks, 1):
        if cards:
            played = ", ".join(f"seat {seat} {card.label}" for seat, card in cards)
            yield f"Trick {number}: {played}{ending}"


def _card_answer(analysis: CardAnalysis, card: Card | None) -> Iterator[str]:
    close = " or ".join(card.label for card in close_cards(analysis))
    doubt = f" (too close to call: {close} is about as good)" if close else ""
    yield _wrapped(f"Hard:   {_equals(analysis.groups[0])}{doubt}", 8)
    yield f"Medium: {analysis.medium.best.label} ({analysis.medium.idea.name})"
    if card:
        grade = analysis.grade(card)
        yield _wrapped(f"You:    {card.label}. {words.GRADES[grade.label]}. {grade.sentence}", 8)


def _cards(analysis: CardAnalysis) -> Iterator[str]:
    yield from _heading(analysis)
    for group in analysis.groups:
        figures = _figures(_equals(group), analysis.hard.option(group[0]))
        yield f"{figures}   {words.GRADES[analysis.grade(group[0]).label]}"
    yield _POINTS
    if any(len(group) > 1 for group in analysis.groups):
        yield "Cards joined by = are equals: no card that matters lies between them."


def _equals(cards: Iterable[Card]) -> str:
    return "=".join(card.label for card in cards)


def _labels(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)


def _wrapped(text: str, indent: int = 2) -> str:
    return textwrap.fill(text, WIDTH, subsequent_indent=" " * indent)
