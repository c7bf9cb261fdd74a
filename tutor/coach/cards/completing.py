"""Fill in the hands that a seat has not seen, so that its position can be played on."""

from tutor.ai.sim.trials import DISCARD
from tutor.coach.weighing import card_tables
from tutor.game import DEALER, Card, Deal, Hand, Phase, team
from tutor.game.positions import Position


def completed(p: Position) -> Deal:
    """Return a deal that fits the bids and cards so far. A position always gets the same one."""
    view = p.view()
    row = card_tables(view, 0, "club")[0].deals(1)[0].tolist()
    hands = [Hand.from_mask(mask) for mask in row[:DISCARD]]
    score = (p.score[team(p.seat)], p.score[1 - team(p.seat)])
    deal = Deal.from_hands(hands, p.upcard, p.rules, score)
    for call in p.bids:
        deal = deal.apply(call)
    if deal.phase is Phase.DISCARD and view.phase is Phase.PLAY:
        assert deal.trump is not None
        by_slot: dict[int, Card] = {card.slot(deal.trump): card for card in deal.hand(DEALER)}
        deal = deal.apply(p.discard or by_slot[row[DISCARD]])
    for card in p.played:
        deal = deal.apply(card)
    return deal
