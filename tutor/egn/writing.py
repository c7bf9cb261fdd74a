"""Games written as EGN."""

import json
from collections.abc import Iterable

from tutor.egn.deals import BIDDING, JOKER, PLAY
from tutor.egn.games import GAME, MAX_DEALS
from tutor.egn.ruleset import UPCARD_MAY_GO, ruleset_of
from tutor.egn.values import Object
from tutor.game import Call, Card, Deal, Game, Place
from tutor.game.record import Record
from tutor.refusal import Refusal

VERSION = "1.4"


def to_egn(game: Game | Record) -> str:
    """Return a game's finished deals in Euchre Game Notation, with South as its first player."""
    game = game.game if isinstance(game, Record) else game
    if not isinstance(game, Game):
        raise Refusal(f"to_egn takes a tutor.Game or a tutor.Record, not {game!r}")
    deals = [deal for deal in game.deals if deal.is_over]
    if not 0 < len(deals) <= MAX_DEALS:
        raise Refusal(f"EGN holds 1 to {MAX_DEALS} finished deals, and this game has {len(deals)}")
    about = {
        "title": "A game in Euchre Tutor",
        "description": UPCARD_MAY_GO if game.rules.discard_upcard else "",
        "players": [str(place) for place in Place],
        "initialScore": game.score_before(1),
        "finalScore": game.score,
        "ruleset": ruleset_of(game.rules),
    }
    if not game.is_over:
        del about["finalScore"]
    written = [_deal(n, deal, game.dealer_of(n + 1)) for n, deal in enumerate(deals)]
    file = {"fileType": GAME, "version": VERSION, "metadata": about, "deals": written}
    return json.dumps(file, indent=1) + "\n"


def _deal(number: int, deal: Deal, dealer: Place) -> Object:
    # A Joker turned up is the dealer's to name, and EGN's calls always start at seat 1.
    calls = [Call.PASS] * 3 * deal.upcard.is_joker + [call for _, call in deal.bids]
    bidding = {
        "phaseNumber": 0,
        "type": BIDDING,
        "calls": [_call(call) for call in calls],
        "isAlone": calls[-1].alone,
    }
    if deal.discard:
        bidding["discard"] = _card(deal.discard)
    tricks = [_cards(card for _, card in trick.cards) for trick in deal.tricks]
    play = [{"phaseNumber": 1, "type": PLAY, "tricks": tricks}] if tricks else []
    state = {
        "dealer": int(dealer),
        "upCard": _card(deal.upcard),
        "playerCards": [_cards(deal.dealt[place.seat(dealer) - 1]) for place in Place],
    }
    return {"dealNumber": number, "initialState": state, "phases": [bidding, *play]}


def _call(call: Call) -> str:
    if call.suit is not None:
        return str(call.suit).lower()
    return "Order" if call.is_order else "Pass"


def _card(card: Card) -> str:
    return JOKER if card.is_joker else card.capitalize()


def _cards(cards: Iterable[Card]) -> list[str]:
    return [_card(card) for card in cards]
