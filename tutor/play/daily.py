"""The Daily Euchre: one run of deals for each date, and what it takes to believe a result."""

from dataclasses import dataclass
from datetime import UTC, date, datetime

from tutor import ai
from tutor.game import Game
from tutor.game.record import Record
from tutor.play.computers import first_foreign_move, new_record
from tutor.refusal import Refusal

OPPONENTS = "medium"
FIRST_DAY = date(2025, 1, 1)


def today() -> date:
    return datetime.now(UTC).date()


def checked_day(day: date | str) -> date:
    """Return a date that has had its Daily."""
    try:
        day = date.fromisoformat(str(day))
    except ValueError:
        raise Refusal(f"a date is written like {today()}, not {str(day)[:20]!r}") from None
    if day > today():
        raise Refusal(f"the Daily for {day} has not been dealt yet: it is {today()} in UTC")
    if day < FIRST_DAY:
        raise Refusal(f"there is no Daily before {FIRST_DAY}")
    return day


def slot(day: date) -> str:
    """Return the name under which a learner's attempt is saved."""
    return f"daily-{day}"


def daily_game(day: date) -> Game:
    """Return a date's game at its first bid, always under the standard rules."""
    return Game.start(f"daily {day}")


def daily_record(day: date) -> Record:
    return new_record(daily_game(day), OPPONENTS)


@dataclass(frozen=True, slots=True)
class Result:
    """Someone's finished Daily, as they tell it. It holds moves, and never a score."""

    day: date
    nickname: str
    record: Record


def verify(result: Result) -> bool:
    """Play a result again, and say whether this version's players made its computer moves.

    Raises a Refusal unless it is a whole legal game of that day's cards. A retrained Hard plays
    differently, so another version's game may be honest and yet beyond checking: that gives
    False. Anyone can claim another version, so False must never earn a place on a leaderboard.
    """
    record = result.record
    game = daily_game(checked_day(result.day))
    for number, deal in enumerate(record.game.deals, 1):
        game = game.next_deal() if number > 1 else game
        if (deal.dealt, deal.upcard) != (game.deal.dealt, game.deal.upcard):
            raise Refusal(f"deal {number} does not have the cards of the Daily for {result.day}")
        for _, action in deal.history:
            game = game.apply(action)
    if game != record.game or record.opponents != OPPONENTS:
        raise Refusal("the Daily is played from 0–0 against Medium, under the standard rules")
    if not game.is_over:
        raise Refusal("that game is not finished")
    foreign = first_foreign_move(record)
    if foreign and record.engine == ai.ENGINE:
        raise Refusal(f"that result has been altered: {foreign} is not the computer's move")
    return foreign is None
