"""Each rule of play in a plain case, and that Medium names the rule that it used."""

import pytest

from tests.ai.test_players import turns
from tests.game.test_rules import deal_with
from tutor.ai import player
from tutor.ai.players import card_by_rule
from tutor.ai.sim.club_play import RULES, is_winner, winners
from tutor.game import Phase, Rules, shuffled_deal
from tutor.game.rules import EVERY_HOUSE

# Hearts are trumps: the given hands, who calls them in round 2, the cards so far, card and rule.
CASES = [
    ({1: "JH AH 9H KS 9C"}, "1", "", "JH", "draw-trumps"),
    ({1: "AH TH 9H KS 9C"}, "1", "", "9H", "draw-trumps"),
    ({1: "AH 9H KS QS 9C"}, "1", "", "9C", "lead-short"),
    ({1: "QH AS KD TD 9C"}, "3", "", "QH", "trump-to-maker"),
    ({1: "JH AS AD AC 9C"}, "2", "", "JH", "cash-first"),
    ({1: "QH AS KD TD 9C"}, "2", "", "AS", "lead-winner"),
    ({1: "TC", 2: "KC 9C QH AS TD"}, "3", "TC", "9C", "second-low"),
    ({1: "TC", 2: "JH KS QS TD QD"}, "3", "TC", "TD", "second-low"),
    ({1: "TC", 2: "JD 9H KS QS TD"}, "3", "TC", "TD", "guard-left"),
    ({1: "AC", 2: "JD 9H KS QS TD"}, "3", "AC", "9H", "win-cheaply"),
    ({1: "9C", 2: "TC", 3: "KC JC QH AS TD"}, "4", "9C TC", "KC", "third-high"),
    ({1: "AC", 2: "TC", 3: "QH 9H KS QS TD"}, "4", "AC TC", "TD", "partners-trick"),
    ({1: "AC", 2: "KC 9C QH AS TD"}, "3", "AC", "9C", "throw-loser"),
    ({2: "AS TS KD QD 9C"}, "1 alone", "", "KD", "lead-to-loner"),
    ({2: "AS TS AC QD TD"}, "1 alone", "", "AC", "lead-to-loner"),
]


def at(hands, maker, played, rules=None):
    seat, _, alone = maker.partition(" ")
    bids = ["pass"] * (3 + int(seat)) + [f"call H {alone}"]
    deal = deal_with(hands, "9S", *bids, *played.split(), rules=rules)
    return deal.view(deal.to_act)


def chosen(view):
    card, rule = card_by_rule(view)
    assert player("medium").act(view) == card
    return card, RULES[rule][0]


@pytest.mark.parametrize(("hands", "maker", "played", "card", "rule"), CASES)
def test_a_rule_gives_its_card(hands, maker, played, card, rule):
    assert chosen(at(hands, maker, played)) == (card, rule)


def test_a_loner_cashes_the_last_trump_before_a_loser():
    hands = {1: "JH JD AH AS 9C", 2: "TS KH QH 9H AC", 4: "QS TH 9D TD KC"}
    view = at(hands, "1 alone", "TS QS AS JH KH TH JD QH 9D")
    assert chosen(view) == ("AH", "cash-first")


@pytest.mark.parametrize(
    ("hand", "card"), [("JH JD AH TH 9H", "AH"), ("JH AH QH TH 9H", "AH"), ("JH JD KH TH 9H", "KH")]
)
def test_a_loner_with_five_trumps_trumps_high_before_an_opponent(hand, card):
    view = at({1: "KC", 2: hand}, "2 alone", "KC", Rules(loner_lead="dealer_left"))
    assert chosen(view) == (card, "from-the-top")


def test_a_defender_throws_the_suit_that_the_loner_has_trumped():
    hands = {1: "JH JD AH KH QD", 2: "KC AC TD TS QS", 4: "9C"}
    assert chosen(at(hands, "1 alone", "KC 9C KH JH")) == ("AC", "keep-stopper")


def test_every_rule_is_used_and_gives_a_legal_card_under_every_house_rule():
    used = set()
    for number in range(960):
        for deal, _ in turns(shuffled_deal(number, EVERY_HOUSE[number % 32]), "medium"):
            if deal.phase is Phase.PLAY:
                card, rule = card_by_rule(deal.view(deal.to_act))
                assert card in deal.legal_actions()
                used.add(rule)
    assert used == set(range(len(RULES)))


def test_winners_are_found_alike_one_at_a_time_and_together():
    for lane in range(4):
        for unseen in range(256):
            out = (unseen | 0x81 << 8) << 8 * lane & 0xFFFFFFFF
            mine = (0xFF & ~unseen) << 8 * lane
            each = sum(1 << s for s in range(32) if mine >> s & 1 and is_winner(s, out))
            assert winners(mine, out) == each
