"""Read what the options ask about: a bid, or a card."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from tutor.game import Call, Card, Phase, Rules, Situation, View
from tutor.game.fields import read_answer, read_situation, read_upcard
from tutor.game.positions import Position, view_after
from tutor.refusal import Refusal

HISTORY = frozenset(("bids", "played", "card"))


class AboutBid(NamedTuple):
    situation: Situation
    call: Call | None
    discard: Card | None


class AboutCard(NamedTuple):
    position: Position
    card: Card | None


def read_question(fields: Mapping[str, str], rules: Rules) -> AboutBid | AboutCard:
    """Return the decision in the options, and the answer to be graded if they give one."""
    if not any(fields.get(name) for name in HISTORY):
        return _about_bid(read_situation(fields, rules), fields)
    if not fields.get("bids"):
        raise Refusal("who made trumps? Give --bids too, as in --bids 'pass, pass, order'")
    after = _following(fields, rules)
    bid, card = after(), fields.get("card")
    if bid.phase is Phase.BID and not fields.get("played"):
        if card:
            raise Refusal(f"{card} cannot be played: the bids have not made trumps yet")
        return _about_bid(Situation.from_view(Position.from_view(bid).view()), fields)
    if fields.get("call"):
        raise Refusal("--call grades a bid that is not among --bids: for a card, use --card")
    view = after(played=fields.get("played", ""), discard=fields.get("discard"))
    if view.discard and not view.plays and view.to_act != view.seat and not card:
        view, card = bid, view.discard
    return AboutCard(Position.from_view(view), Card(view.checked(card)) if card else None)


def _about_bid(situation: Situation, fields: Mapping[str, str]) -> AboutBid:
    answer = read_answer(fields.get("call", ""), fields.get("discard", ""), situation)
    return AboutBid(situation, *answer)


def _following(fields: Mapping[str, str], rules: Rules) -> partial[View]:
    """Return `view_after` for the hand and the bids."""
    after = partial(view_after, bids=fields["bids"])
    if fields.get("upcard") and read_upcard(fields["upcard"]).is_joker:
        # Nobody bids then, so there is no situation to read.
        if "seat" not in fields:
            raise Refusal("where do you sit? Give --seat too")
        place = (fields[name] for name in ("hand", "upcard", "seat"))
        return partial(after, *place, score=fields.get("score", "0-0"), rules=rules)
    s = read_situation(fields, rules)
    round = after(s.hand, s.upcard, s.seat, rules=s.rules).round
    if round != s.round:
        if s.round == 2 or "round" in fields:
            raise Refusal(f"the bids end in round {round}, but round {s.round} is given")
        # Read again, since "right" and "left" in a hand name the upcard's bowers only in round 1.
        s = read_situation({**fields, "round": "2"}, rules)
    return partial(after, s.hand, s.upcard, s.seat, score=s.score, rules=s.rules)
