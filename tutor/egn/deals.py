"""One deal of an EGN file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.egn.values import Object, checked, field, line, listed, shown
from tutor.game import SEATS, Call, Card, Place, Rules, Suit
from tutor.game.rebuilding import Account, broken, rebuild
from tutor.game.transcript import Comment, WrittenDeal
from tutor.refusal import Refusal

BIDDING, PLAY = "EUCHRE_BIDDING", "TRICK_PLAY"
JOKER = "B"
MAX_COMMENTS, MAX_COMMENT = 200, 1024

_CARD = re.compile("(10|[N9TJQKAX])([CDHSXTNG])")
_SUITS = tuple("CDHS")


def read_deal(written: object, rules: Rules, players: Sequence[str], due: Place) -> WrittenDeal:
    """Return a deal, which is marked as broken if need be. `due` is whose turn it is to deal."""
    try:
        deal = checked(written, dict, "a deal")
        state = field(deal, "initialState", dict)
        if (dealer := field(state, "dealer", int)) not in range(4):
            raise Refusal(f"“dealer” must be from 0 to 3, not {shown(dealer)}")
        due = Place(dealer)
        phases = _phases(deal)
        account = _account(state, *phases, rules, due, players)
    except Refusal as fault:
        return broken(due, str(fault))
    found = rebuild(account, rules, due)
    try:
        return replace(found, comments=_comments(deal, found))
    except Refusal as fault:
        return replace(found, notes=(*found.notes, f"Its comments cannot be read: {fault}."))


def _phases(deal: Object) -> tuple[Object, Object]:
    phases: dict[str, Object] = {}
    for phase in listed(deal, "phases", 2):
        kind = field(checked(phase, dict, "a phase"), "type", str)
        if kind not in (BIDDING, PLAY) or phases.setdefault(kind, phase) is not phase:
            raise Refusal(f"a phase of type {shown(kind)} is out of place")
    return phases.get(BIDDING, {}), phases.get(PLAY, {})


def _account(
    state: Object,
    bidding: Object,
    play: Object,
    rules: Rules,
    dealer: Place,
    players: Sequence[str],
) -> Account:
    if field(bidding, "aloneDefender", int, -1) >= 0:
        raise Refusal("Euchre Tutor cannot play defending alone (aloneDefender)")
    if bidding.get("cardExchanges") or bidding.get("card_exchanges"):
        raise Refusal("Euchre Tutor cannot play exchanges of cards (cardExchanges)")
    if (upcard := _card(field(state, "upCard", str), None)) is None:
        raise Refusal("the upcard is not known")
    alone = field(bidding, "isAlone", bool, False) or field(play, "isAlone", bool, False)
    written, played = listed(bidding, "calls", 16), listed(play, "tricks", 10)
    if rules.partner_orders_alone and len(written) == 2:  # Then "isAlone" need not say so.
        alone = alone or not any(len(_cards(trick, None)) == 4 for trick in played)
    calls = _calls(written, upcard, alone)
    trump = calls[-1].trump(upcard) if calls else None
    tricks = [_cards(trick, trump) for trick in played]
    given = listed(state, "playerCards", 4) or listed(state, "player_cards", 4)
    given = [*given, *[[]] * (4 - len(given))]
    places = [dealer.after(seat) for seat in SEATS]
    hands = [[card for card in _cards(given[place], trump) if card] for place in places]
    discard = _card(field(bidding, "discard", str, ""), trump)
    return Account(upcard, calls, tricks, hands, [players[place] for place in places], discard)


def _calls(written: list[object], upcard: Card, alone: bool) -> list[Call]:
    calls = []
    for position, text in enumerate(written):
        word = checked(text, str, "a call").strip().upper()
        if word == "PASS":
            calls.append(Call.PASS)
        elif word == "ORDER" or (position < 4 and word == str(upcard.suit)):
            calls.append(Call.ORDER_ALONE if alone else Call.ORDER)
        elif word in _SUITS:
            calls.append(Call.naming(word, alone))
        elif word == "N":
            raise Refusal("Euchre Tutor cannot play no trump (the call “n”)")
        else:
            raise Refusal(f"the call {shown(text)} names no suit")
    # A Joker turned up is the dealer's to name, and EGN's calls always start at seat 1.
    return calls[3:] if upcard.is_joker and calls[:3] == [Call.PASS] * 3 else calls


def _cards(written: object, trump: Suit | None) -> list[Card | None]:
    texts = checked(written, list, "a hand or a trick")
    if len(texts) > 10:
        raise Refusal(f"a hand or a trick has {len(texts):,} cards")
    return [_card(checked(text, str, "a card"), trump) for text in texts]


def _card(text: str, trump: Suit | None) -> Card | None:
    """Return a card, or None for one that is not wholly known.

    >>> _card("Nc", None), _card("L", Suit.HEARTS), _card("At", Suit.SPADES), _card("Xc", None)
    (Card('9C'), Card('JD'), Card('AS'), None)
    """
    word = text.strip().upper()
    if word == JOKER:
        return Card("JK")
    if not (found := _CARD.fullmatch({"R": "JT", "L": "JN", "": "XX"}.get(word, word))):
        raise Refusal(f"{shown(text)} is not a card of this pack")
    rank, suit = {"N": "9", "10": "T"}.get(found[1], found[1]), found[2]
    if trump is not None:
        suit = {"T": str(trump), "N": str(trump.next)}.get(suit, suit)
    return Card(rank + suit) if rank != "X" and suit in _SUITS else None


def _comments(deal: Object, found: WrittenDeal) -> tuple[Comment, ...]:
    """Return the comments by move. Those on a line that was not played go where it branches."""
    bids = plays = skipped = discards = 0
    if known := found.deal:
        bids, plays, discards = len(known.bids), len(known.plays), int(known.has_discarded)
        skipped = 3 * known.upcard.is_joker
    bidding, play = _phases(deal)
    said = [(min(n - skipped, bids - 1 + discards), text) for n, text in _annotations(bidding)]
    said += [(bids + discards + min(n, plays - 1), text) for n, text in _annotations(play)]
    for other in listed(deal, "alternativeLines", 50):
        n = field(checked(other, dict, "an alternative line"), "branchIndex", int, 0) - skipped
        move = min(n, bids + plays - 1) + discards * (n >= bids)
        for phase in listed(other, "phases", 2):
            texts = _annotations(checked(phase, dict, "a phase"))
            said += [(move, f"On another line from here: {text}") for _, text in texts]
    if len(said) > MAX_COMMENTS:
        raise Refusal(f"there are more than {MAX_COMMENTS}")
    said.sort(key=lambda comment: comment[0])
    return tuple(Comment(max(move, 0), line(text, MAX_COMMENT)) for move, text in said)


def _annotations(phase: Object) -> Iterator[tuple[int, str]]:
    for key in ("callAnnotations", "playAnnotations", "calls_annotations", "tricks_annotations"):
        for index, texts in field(phase, key, dict, {}).items():
            if not re.fullmatch("[0-9]{1,9}", index):
                raise Refusal(f"{shown(index)} is not the number of a move")
            for text in checked(texts, list, "a move’s comments"):
                if checked(text, str, "a comment").strip():
                    yield int(index), text
