"""A whole game of an EGN file, or of an EMN match."""

import re
from dataclasses import replace

from tutor.egn.deals import read_deal
from tutor.egn.ruleset import UPCARD_MAY_GO, read_rules
from tutor.egn.values import Object, checked, field, line, listed, shown
from tutor.game import Place, Score
from tutor.game.transcript import Transcript, WrittenDeal, in_order
from tutor.refusal import Refusal

GAME, MATCH = "Euchre Game Notation", "Euchre Match Notation"
MAX_DEALS = 100
MAX_NAME, MAX_TITLE, MAX_DESCRIPTION = 64, 128, 1024

# A match's players by their ids: each one's number from 1, and name.
Roster = dict[str, tuple[int, str]]


def check_version(file: Object) -> None:
    version = str(file.get("version"))
    if not re.fullmatch(r"1(\.\d+){0,2}", version):
        raise Refusal(f"Euchre Tutor reads versions 1.x, and this is {shown(file.get('version'))}")


def read_game(file: Object, names: list[str] | None = None) -> Transcript:
    """Return a game. A fault in one deal is noted there, and any other is refused."""
    check_version(file)
    about = field(file, "metadata", dict)
    rules, is_race = read_rules(field(about, "ruleset", dict, {}))
    players = _players(names or [_name(player) for player in listed(about, "players", 4)])
    written = listed(file, "deals", MAX_DEALS)
    if not written:
        raise Refusal("the game has no deals")
    if any(isinstance(deal, str) for deal in written):
        raise Refusal("its deals are condensed: expand them with EGN’s own tools")
    deals: list[WrittenDeal] = []
    for deal in written:
        due = deals[-1].dealer.after(1) if deals else Place.SOUTH
        deals.append(read_deal(deal, rules, players, due))
    description = line(field(about, "description", str, ""), MAX_DESCRIPTION)
    if UPCARD_MAY_GO in description or any(
        d.deal.discard == d.deal.upcard for d in deals if d.deal
    ):
        rules = replace(rules, discard_upcard=True)
        deals = [replace(d, deal=d.deal and replace(d.deal, rules=rules)) for d in deals]
    start, final = _score(about, "initialScore") or (0, 0), _score(about, "finalScore")
    deals = in_order(
        _with_gap_filled(deals, start, final), start, rules.target if is_race else None
    )
    return Transcript(
        rules,
        tuple(deals),
        players,
        title=line(field(about, "title", str, ""), MAX_TITLE),
        description=description,
        notes=tuple(_notes(deals, final, is_race)),
    )


def read_roster(match: Object) -> Roster:
    players = listed(field(match, "metadata", dict), "players", 1000)
    return {
        field(checked(player, dict, "a match’s player"), "id", str): (number, _name(player))
        for number, player in enumerate(players, 1)
    }


def read_match_game(entry: object, roster: Roster) -> Transcript:
    game = checked(entry, dict, "a match’s game")
    ids = listed(game, "playersOverride", 4) or listed(game, "players", 4)
    if len(ids) < 4 or not all(isinstance(id, str) and id in roster for id in ids):
        raise Refusal("“playersOverride” must give four of the match’s players")
    found = read_game(field(game, "gameData", dict), [roster[id][1] for id in ids])
    return replace(found, numbers=tuple(roster[id][0] for id in ids))


def _name(player: object) -> str:
    name = field(player, "name", str, "") if isinstance(player, dict) else player
    return line(checked(name, str, "a player’s name"), MAX_NAME)


def _players(names: list[str]) -> tuple[str, ...]:
    padded = [*names, *[""] * (4 - len(names))]
    return tuple(name or f"Player {number}" for number, name in enumerate(padded, 1))


def _score(about: Object, key: str) -> Score | None:
    if not (score := listed(about, key, 2)):
        return None
    if len(score) < 2 or not all(type(points) is int and 0 <= points < 1000 for points in score):
        raise Refusal(f"“{key}” must be two whole numbers from 0 to 999")
    return score[0], score[1]


def _with_gap_filled(
    deals: list[WrittenDeal], start: Score, final: Score | None
) -> list[WrittenDeal]:
    """Give a lone deal without points those that the final score leaves over, if it could be."""
    if final is None or sum(deal.points is None for deal in deals) != 1:
        return deals
    us, them = in_order(deals, start, None)[-1].end
    left = (final[0] - us, final[1] - them)
    if min(left) != 0 or max(left) not in (0, 1, 2, 4):
        return deals
    return [replace(deal, points=deal.points or left) for deal in deals]


def _notes(deals: list[WrittenDeal], final: Score | None, is_race: bool) -> list[str]:
    notes = []
    if not is_race:
        notes.append("The game is of a fixed number of deals, so each is graded as at 0–0.")
    elif late := [number for number, deal in enumerate(deals, 1) if not deal.counts]:
        notes.append(f"The game was won before deal {late[0]}, so the rest is graded as at 0–0.")
    if gaps := [number for number, deal in enumerate(deals[:-1], 1) if deal.points is None]:
        notes.append(
            f"The points for deal {', '.join(map(str, gaps))} are not known, "
            "so later deals are graded at a score without them."
        )
    if final and final != deals[-1].end:
        said, found = ("{}–{}".format(*score) for score in (final, deals[-1].end))
        notes.append(f"The file gives the final score as {said}, but its deals add up to {found}.")
    return notes
