"""A game as a small text file, which is read by playing its moves again.

    Euchre Tutor game, version 1
    Rules: standard
    Opponents: medium
    Engine: 1.0
    Helped: no
    Seed: 5f1c
    Start: 0-0

    Deal: 1
    Dealer: East
    South: AS JH 9H KD 9C
    ...
    Upcard: TH
    Bids: pass, order
    Discard: 9D
    Trick: AS 9S KS TS

It holds the cards and every seat's moves, so it needs no computer player to open. The seed only
supplies the deals that are still to come.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from tutor.drawn import Drawn
from tutor.game.cards import Card, Hand
from tutor.game.deal import Deal
from tutor.game.fields import read_score
from tutor.game.game import Game, Place, for_seat
from tutor.game.reading import read_cards
from tutor.game.rules import Rules
from tutor.game.view import SEATS, Phase
from tutor.refusal import Refusal
from tutor.text.files import decode

VERSION = 2
MAX_BYTES = 200_000
# Each kind of opponent, and the version that first had it. A record is written in the earliest
# version that can hold it, so that as many copies of the tutor as possible can open it.
LEVELS = {"easy": 1, "medium": 1, "hard": 1, "club": 2, "timid": 2}

_TITLE = re.compile(r"euchre tutor game,? version (\d{1,9})", re.IGNORECASE)
_HEADER = ("rules", "opponents", "engine", "helped", "seed", "start")
_LAYOUT = ("dealer", *(place.name.lower() for place in Place), "upcard")
_CARDS: dict[str, Card] = {card: card for card in Rules(joker=True).pack}
_MOVES = {"bids": Phase.BID, "discard": Phase.DISCARD, "trick": Phase.PLAY}


@dataclass(frozen=True, slots=True)
class Record(Drawn):
    """A game, finished or not, and who played it with the learner."""

    game: Game
    opponents: str = "medium"
    engine: str = ""  # The version of the computer players when the game began.
    helped: bool = False  # Whether the learner had a hint or the coach.

    def __post_init__(self) -> None:
        checked_level(self.opponents)

    def to_text(self) -> str:
        game = self.game
        lines = [
            f"Euchre Tutor game, version {LEVELS[self.opponents]}",
            f"Rules: {game.rules.to_text()}",
            f"Opponents: {self.opponents}",
            f"Engine: {self.engine}",
            f"Helped: {'yes' if self.helped else 'no'}",
            f"Seed: {game.seed}",
            "Start: {}-{}".format(*game.score_before(1)),
        ]
        for number, deal in enumerate(game.deals, 1):
            lines += ["", f"Deal: {number}", *_deal_lines(deal, game.dealer_of(number))]
        return "\n".join(lines) + "\n"

    @classmethod
    def from_text(cls, text: str | bytes) -> Record:
        """Read a record, or raise a Refusal that names the line, deal and trick at fault."""
        header, *deals = _sections(text)
        given = _fields(header, _HEADER, "the record's heading")
        if not deals:
            raise Refusal("the record has no deal: it needs a line 'Deal: 1'")
        with given["rules"].blamed() as value:
            rules = Rules.from_text(value)
        with given["opponents"].blamed() as value:
            opponents = checked_level(value.lower())
        with given["helped"].blamed() as value:
            if value.lower() not in ("yes", "no"):
                raise Refusal(f"'Helped' is yes or no, not {value[:20]!r}")
            helped = value.lower() == "yes"
        with given["start"].blamed() as value:
            score = rules.checked_score(read_score(value))
        with given["seed"].blamed() as value:
            game = Game.start(value, rules, Place.SOUTH, score)
        for number, section in enumerate(deals, 1):
            game = _read_deal(game, number, section)
        return cls(game, opponents, given["engine"].value, helped)


def checked_level(level: str) -> str:
    if level not in LEVELS:
        raise Refusal(
            f"the opponents are easy, medium, hard, club or timid, not {str(level)[:20]!r}"
        )
    return level


def _deal_lines(deal: Deal, dealer: Place) -> Iterator[str]:
    yield f"Dealer: {dealer}"
    for place in Place:
        yield f"{place}: {deal.dealt[place.seat(dealer) - 1]}"
    yield f"Upcard: {deal.upcard}"
    if deal.bids:
        yield "Bids: " + ", ".join(call for _, call in deal.bids)
    if deal.discard:
        yield f"Discard: {deal.discard}"
    for cards in filter(None, (*(trick.cards for trick in deal.tricks), deal.trick)):
        yield "Trick: " + " ".join(card for _, card in cards)


class _Line(NamedTuple):
    number: int
    key: str
    value: str

    @contextmanager
    def blamed(self, place: str = "") -> Iterator[str]:
        """Give the line's value, and put its place in front of any refusal."""
        try:
            yield self.value
        except Refusal as fault:
            raise self.blame(fault, place) from None

    def blame(self, fault: Refusal | str, place: str = "") -> Refusal:
        return Refusal(f"line {self.number}{place and f' ({place})'}: {fault}")


def _sections(text: str | bytes) -> list[list[_Line]]:
    """Split a record into its heading and its deals. Whatever is above the title is ignored."""
    content = text.encode() if isinstance(text, str) else text
    try:
        text = decode(content, MAX_BYTES, "a saved game")
    except Refusal:
        if len(content) > MAX_BYTES:
            raise
        raise Refusal("this is not a saved game: those are plain text, in a .txt file") from None
    rows = enumerate((" ".join(row.split()) for row in text.splitlines()), 1)
    title = next((found for _, row in rows if (found := _TITLE.fullmatch(row))), None)
    if title is None:
        raise Refusal("this is not a saved game: those begin 'Euchre Tutor game, version 1' or 2")
    if int(title[1]) > VERSION:
        raise Refusal(f"this game was saved in a newer format ({title[1]}): update Euchre Tutor")
    sections: list[list[_Line]] = [[]]
    for number, row in rows:
        if not row or row.startswith("#"):
            continue
        key, colon, value = row.partition(":")
        if not colon:
            raise Refusal(f"line {number}: expected 'Name: value', found {row[:40]!r}")
        line = _Line(number, key.strip().lower(), value.strip())
        if line.key == "deal":
            sections.append([])
        sections[-1].append(line)
    return sections


def _fields(lines: list[_Line], keys: tuple[str, ...], where: str) -> dict[str, _Line]:
    """Return the one line for each key."""
    found: dict[str, _Line] = {}
    for line in lines:
        if line.key not in keys:
            raise line.blame(f"{line.key[:20].title()!r} does not belong in {where}")
        if found.setdefault(line.key, line) is not line:
            raise line.blame(f"{where} already has a {line.key.title()!r} line")
    if missing := [repr(key.title()) for key in keys if key not in found]:
        raise Refusal(f"{where} has no line for {', '.join(missing)}")
    return found


def _read_deal(game: Game, number: int, section: list[_Line]) -> Game:
    opening, *lines = section
    where = f"deal {number}"
    with opening.blamed(where) as value:
        if value != str(number):
            raise Refusal(f"expected 'Deal: {number}', found {value[:20]!r}")
        score = game.next_score() if number > 1 else game.score
    given = _fields([line for line in lines if line.key not in _MOVES], _LAYOUT, where)
    with given["dealer"].blamed(where) as value:
        if value.upper() not in Place.__members__:
            raise Refusal(f"the dealer is South, West, North or East, not {value[:20]!r}")
        dealer = Place[value.upper()]
        if number == 1:
            score = for_seat(Place.SOUTH.seat(dealer), score)
        elif dealer != (due := game.dealer_of(number)):
            raise Refusal(f"the deal passes to the left, so {due} deals, not {dealer}")
    hands = []
    for seat in SEATS:
        with given[dealer.after(seat).name.lower()].blamed(where) as value:
            hands.append(Hand(_cards(value)))
    with given["upcard"].blamed(where) as value:
        upcard = Card(value)
    with opening.blamed(where):
        deal = Deal.from_hands(hands, upcard, game.rules, score)
    for line in lines:
        if line.key in _MOVES:
            deal = _read_moves(deal, line, where, dealer)
    return Game(game.seed, dealer.after(1 - number), (*game.deals[: number - 1], deal))


def _read_moves(deal: Deal, line: _Line, where: str, dealer: Place) -> Deal:
    phase, start, moves = _MOVES[line.key], deal, None
    try:
        if phase is Phase.PLAY and (played := deal.after_cards(_cards(line.value))):
            return played
        moves = (
            re.findall(r"[^,; ][^,;]*", line.value) if phase is Phase.BID else _cards(line.value)
        )
        for move in moves:
            if deal.phase not in (phase, Phase.OVER):
                raise Refusal(f"{move[:20]!r} is out of place: it is time to {deal.phase}")
            deal = deal.apply(move)
    except Refusal as fault:
        where += f", trick {len(start.tricks) + 1}" if phase is Phase.PLAY else f", {line.key}"
        if moves and deal.to_act:
            where += f", {dealer.after(deal.to_act)}'s turn"
        raise line.blame(fault, where) from None
    return deal


def _cards(text: str) -> list[Card]:
    """Cards as a record writes them are looked up, and any other spelling is read."""
    words = text.split()
    if all(word in _CARDS for word in words):
        return [_CARDS[word] for word in words]
    return [Card(card) for card in read_cards(text)]
