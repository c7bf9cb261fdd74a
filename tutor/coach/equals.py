"""Which of a seat's cards are as good as each other, whatever the other hands hold."""

from itertools import groupby

from tutor.ai.sim.club_play import beaten_by, is_last
from tutor.core.tricks import takes_lead
from tutor.game import Card, Hand, Phase, View


def equal_cards(view: View) -> list[tuple[Card, ...]]:
    """Return the legal cards in groups of equals, each led by the one to play.

    Cards of a suit are equals if no unseen card lies between them, nor the one winning the trick.
    The lowest is played, but the highest of winners, so that partner can see that it is one.
    """
    assert view.play is not None and view.trump is not None
    play, trump, playing = view.play, view.trump, view.phase is Phase.PLAY
    out = view.unseen

    def standing(card: Card) -> tuple[int, int, bool]:
        slot = card.slot(trump)
        return slot >> 3, beaten_by(slot, out), playing and takes_lead(play, slot)

    groups = []
    for (_, beaten, wins), cards in groupby(Hand(view.legal_actions()).arranged(trump), standing):
        high_first = tuple(cards)
        groups.append(high_first if wins and not beaten and not is_last(play) else high_first[::-1])
    return groups
