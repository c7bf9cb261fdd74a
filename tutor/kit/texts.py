"""Values as lines of plain text, for terminals and for viewers that show no HTML."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from tutor.game import DEALER, SEATS, Deal, Game, Situation, team, words
from tutor.game.view import Public
from tutor.text.numbers import margin, percent, plural, signed

if TYPE_CHECKING:
    from tutor.coach import Analysis, Grade
    from tutor.coach.cards import CardAnalysis
    from tutor.coach.review import Review
    from tutor.game.positions import Position
    from tutor.kit.matches import Match
    from tutor.kit.verdicts import GradedBid
    from tutor.progress import Progress

MISSES_SHOWN = 5


def auction(deal: Public) -> str:
    """Say how the bidding stands."""
    if deal.call and deal.maker and deal.trump is not None:
        did = words.called(deal.call, deal.maker)
        return f"Seat {deal.maker} {did} in round {deal.round}: {deal.trump.word} are trumps."
    return "Everyone passed twice." if deal.is_over else f"Round {deal.round} of the bidding."


def outcome(deal: Public) -> str:
    """Say whose turn it is, or what a finished deal scored."""
    if not deal.is_over:
        return f"Seat {deal.to_act} is to {deal.phase}."
    if deal.is_thrown_in:
        return "Nobody scores."
    side = int(deal.points[1] > 0)
    tricks = sum(team(trick.winner) == side for trick in deal.tricks)
    points = plural(deal.points[side], "point")
    return f"Seats {side + 1} and {side + 3} took {tricks} tricks: {points}."


def standing(game: Game) -> str:
    us, them = game.score
    state = ("won" if game.is_won else "lost") if game.is_over else "stand at"
    return f"South and North {state} {us}–{them}"


def contract(game: Game, number: int) -> str:
    """Say who made trumps in a deal of a game."""
    deal = game.deals[number - 1]
    if deal.maker is None or deal.trump is None:
        return "Thrown in" if deal.is_over else "Bidding"
    maker = game.dealer_of(number).after(deal.maker)
    return f"{maker} made {deal.trump.word}{', alone' if deal.sitting_out else ''}"


def _situation(s: Situation) -> Iterator[str]:
    """`tutor.situation` reads this line back."""
    score = ", score {}-{}".format(*s.score) if any(s.score) else ""
    rules = f", {s.rules.to_text()}" if s.rules.changes else ""
    yield f"{s.hand}, upcard {s.upcard}, seat {s.seat}, round {s.round}{score}{rules}"


def _position(p: Position) -> Iterator[str]:
    view = p.view()
    yield f"Seat {view.seat} holds {view.hand}. Upcard: {view.upcard}"
    yield from _course(view)


def _deal(deal: Deal) -> Iterator[str]:
    for seat, hand in zip(SEATS, deal.dealt, strict=True):
        yield f"Seat {seat}: {hand}{' (dealer)' if seat == DEALER else ''}"
    yield f"Upcard: {deal.upcard}{f', discard: {deal.discard}' if deal.discard else ''}"
    yield from _course(deal)


def _course(deal: Public) -> Iterator[str]:
    yield auction(deal)
    for number, trick in enumerate(deal.tricks, 1):
        cards = " ".join(card for _, card in trick.cards)
        yield f"Trick {number}: {cards}, led by seat {trick.cards[0][0]}, won by {trick.winner}"
    if deal.trick:
        yield f"On the table: {' '.join(card for _, card in deal.trick)}"
    yield outcome(deal)


def _game(game: Game) -> Iterator[str]:
    yield standing(game)
    for number in range(1, len(game.deals) + 1):
        yield "{:>3}. {:<27}{}–{}".format(number, contract(game, number), *game.score_after(number))


def _grade(grade: Grade) -> Iterator[str]:
    yield f"{words.GRADES[grade.label]}. {grade.sentence}"


def _options(a: Analysis) -> Iterator[str]:
    for o in a.hard.ranked:
        name, grade = words.call(o.call, a.situation.seat), words.GRADES[a.grade(o.call).label]
        yield f"  {name:<16}{signed(o.points):>6} ± {margin(o.error)}  {grade}"


def _analysis(a: Analysis) -> Iterator[str]:
    yield str(a.situation)
    yield f"Hard: {a.hard.call}. Medium: {a.medium.call}."
    yield from _options(a)
    yield from a.why()


def _card_analysis(a: CardAnalysis) -> Iterator[str]:
    yield str(a.position)
    for group in a.groups:
        o, grade = a.hard.option(group[0]), words.GRADES[a.grade(group[0]).label]
        yield f"  {' = '.join(group):<16}{signed(o.points):>6} ± {margin(o.error)}  {grade}"
    yield from a.why()


def _verdict(v: GradedBid) -> Iterator[str]:
    yield str(v.analysis.situation)
    yield from _grade(v.grade)
    yield from _options(v.analysis)
    yield from v.analysis.why(v.call, v.discard)


def _review(r: Review) -> Iterator[str]:
    yield "{}’s game, {}–{}".format(r.player, *r.score)
    if r.has_chances:
        yield f"The chance to win went from {percent(r.start)} to {percent(r.end)}:"
        yield f"  cards {r.cards:+.0%}, luck {r.luck:+.0%}, decisions {r.decisions:+.0%}"
    yield f"Missed {len(r.misses)} of {plural(len(r.choices), 'decision')}."
    for miss in r.misses[:MISSES_SHOWN]:
        yield f"  Deal {miss.deal}, holding {miss.view.hand}: {miss.grade}"


def _progress(p: Progress) -> Iterator[str]:
    yield f"{plural(len(p), 'answer')}. Level: {p.level.verdict}"
    yield from (f"  {leak.habit.title}: {leak.evidence}" for leak in p.leaks)


def _match(m: Match) -> Iterator[str]:
    yield f"{m.finding}: {m.figure}."
    for h in m.worst().to_dict("records"):
        where = "{hand}, upcard {upcard}, seat {seat}, round {round}".format_map(h)
        yield f"  {where}: '{h['call']}' and not '{h['other']}' costs about {h['cost']:.1f}"


TEXTS: dict[str, Callable[[Any], Iterable[str]]] = {
    "Card": lambda card: [card],
    "Hand": lambda hand: [" ".join(hand)],
    "Situation": _situation,
    "Position": _position,
    "CardAnalysis": _card_analysis,
    "Deal": _deal,
    "Game": _game,
    "Record": lambda record: _game(record.game),
    "Grade": _grade,
    "Analysis": _analysis,
    "GradedBid": _verdict,
    "Review": _review,
    "Progress": _progress,
    "Match": _match,
}
