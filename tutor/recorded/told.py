"""A deal as one player remembers it: their own hand, the bids, and the tricks as far as they go."""

from __future__ import annotations

from tutor.core import tricks
from tutor.game import SEATS, Hand, Place, Rules
from tutor.game.positions import Texts, view_after
from tutor.game.rebuilding import Account, rebuild
from tutor.game.rules import STANDARD, Score
from tutor.game.transcript import Transcript

NAMES = ("You", "Left opponent", "Partner", "Right opponent")


def remembered(
    hand: Texts,
    upcard: str,
    seat: int | str = 1,
    bids: Texts = (),
    played: Texts = (),
    discard: str | None = None,
    score: Score | str = (0, 0),
    rules: Rules | str = STANDARD,
) -> Transcript:
    """Return a deal to review, from the same arguments as `position`. It may stop anywhere.

    >>> remembered("JH AH 9H KS 9C", "TH", 1, "order", "JH QH").deals[0].deal.dealt
    (Hand('KS AH JH 9H 9C'), Hand('QH'), Hand(''), Hand(''))
    """
    view = view_after(hand, upcard, seat, bids, played, discard, score, rules)
    dealer, cards = Place.SOUTH.after(-view.seat), [card for _, card in view.plays]
    size = tricks.players(view.play) if view.play else 4
    account = Account(
        view.upcard,
        [call for _, call in view.bids],
        [cards[start : start + size] for start in range(0, len(cards), size)],
        [Hand(hand) if each == view.seat else () for each in SEATS],
        [NAMES[dealer.after(each)] for each in SEATS],
        view.discard,
    )
    return Transcript(
        view.rules, (rebuild(account, view.rules, dealer).at(view.score, True),), NAMES
    )
