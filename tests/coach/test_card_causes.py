"""A card's reason is given only where the imagined deals bear it out, and fits the hand."""

import re
from itertools import permutations

import numpy as np
import pytest

from tests.coach.test_cards import contest, verdict
from tests.game.test_histories import random_turns
from tutor.coach.cards import CARD_IDEAS, analyze_card
from tutor.coach.cards.catalogue import BEAT_THE_RULES, CASES
from tutor.coach.cards.causes import CardCause, borne_out, support
from tutor.coach.cards.explanation import _cause, causes
from tutor.core.cards import count
from tutor.core.tricks import is_settled
from tutor.game import Phase


@pytest.fixture(scope="module")
def analyses():
    deals = (deal for number in range(100, 140) for deal in random_turns(number))
    live = (d for d in deals if d.phase is not Phase.BID and not is_settled(d.play))
    return [analyze_card(deal.view(deal.to_act)) for deal in live]


@pytest.fixture(scope="module")
def reasons(analyses):
    """Every pair of cards that has a reason, whichever is the better."""
    pairs = ((a, *two) for a in analyses for two in permutations([g[0] for g in a.groups], 2))
    contests = (contest(*pair) for pair in pairs)
    return [(c, cause) for c in contests if (cause := _cause(c))]


def saying(reasons, words):
    found = [(c, cause) for c, cause in reasons if re.search(words, cause.fact)]
    assert found
    return found


def test_a_thing_that_does_not_go_with_the_gain_is_no_reason():
    c = contest(verdict("JC QS 9S KC TD", "pass, order", "AH KH", 3, "AS"), "TD", "9S")
    gains = c.gap > 0
    by_chance = np.arange(len(gains)) % 5 == 0
    assert support(c, gains) == 1
    assert support(c, ~gains) == support(c, -gains.astype(int)) == support(c, by_chance) == 0
    both = [CardCause("live-card", "false", ~gains), CardCause("live-card", "true", gains)]
    assert borne_out(c, both).fact == "true"


def test_every_deal_is_played_to_its_last_trick(analyses):
    for a in analyses:
        c = contest(a, a.hard.best, a.hard.best)
        assert (c.evidence.tricks(-1, c.good) == 5).all()


def test_only_a_card_near_the_top_is_said_to_be_set_up(reasons):
    for c, cause in saying(reasons, r"set up (the|your) "):
        label = re.search(r"set up (?:the|your) (\w+.)", cause.fact)[1]
        slot = next(card for card in c.view.hand if card.label == label).slot(c.trump)
        assert count(c.above(slot)) <= 2 and c.more(c.hand & 0xFF << (slot & 24))[c.gap > 0].any()


def test_no_trick_is_given_up_where_only_the_march_is_at_stake(reasons):
    for c, _ in saying(reasons, "force out|keep the trump to win back"):
        assert not c.marches[c.gap > 0].all() or c.is_winner(c.good)


def test_nobody_is_said_to_trump_without_trumps(reasons):
    for c, _ in saying(reasons, "be trumped|overtrump|draw the opponents"):
        assert c.contested


def test_a_rule_of_play_is_quoted_only_against_a_card_that_breaks_it(reasons):
    quoted = [(c, CASES[cause.case]) for c, cause in reasons if cause.case in CARD_IDEAS]
    rules = [(c, idea) for c, idea in quoted if idea.lesson and c.medium_errs]
    assert len(quoted) > 100 and [idea.key for c, idea in rules if idea.key == c.rule] == []


def test_a_loner_is_told_nothing_of_a_partner():
    contests = []
    for hand, played in (
        ("JS TC 9C QH JC", "KC JH JC"),
        ("JC AC QC KD 9H", "TD 9D KD"),
    ):
        a = verdict(hand, "pass x2, alone", played, 3, "KC")
        contests += [contest(a, *two) for two in permutations(a.view.hand, 2)]
    facts = [cause.fact for c in contests for cause in causes(c)]
    assert len(facts) > 20 and not any(re.search("partner|your side", fact) for fact in facts)


def test_a_winner_is_not_called_safest_now_where_an_opponent_lacks_its_suit(reasons):
    for c, _ in saying(reasons, "cash it while|cannot wait|so lead that"):
        assert c.known_void(c.opponents, c.good) is None


def test_only_a_hand_that_meets_a_rule_is_told_to_draw_trumps(reasons):
    assert all(c.medium_agrees for c, _ in saying(reasons, "so draw the opponents"))


def test_an_exception_has_a_rule_to_keep_only_if_that_beats_the_rules_of_play(analyses):
    missed = [a.explain(a.medium.best) for a in analyses if a.grade(a.medium.best).is_miss]
    proven = {CASES[case].rule for case in BEAT_THE_RULES}
    assert len(missed) > 10 and {told.rule for told in missed} <= {None, *proven}
    told = verdict("JH AD 9D AC TH", "pass, order", upcard="KD").explain("AC")
    assert told.rule == CASES["strong-defence"].rule


def test_an_opponent_who_did_not_trump_is_the_reason_to_lead_into_a_void():
    a = verdict("TS KC QC KD AD", "pass x3, order", "TD AD TH 9H", 2, "JS", score=(7, 8))
    facts = [cause.fact for cause in causes(contest(a, "KD", "TS"))]
    assert any("passed up a chance to trump" in fact for fact in facts)
    assert not any("cannot wait" in fact for fact in facts)


def test_a_card_that_follows_suit_is_not_thrown(reasons):
    following = [cause for c, cause in reasons if c.play.played and c.good >> 3 == c.play.led]
    assert following and not any("Throw" in CASES[cause.case].name for cause in following)


@pytest.mark.parametrize(
    ("hand", "upcard", "bids", "played", "seat", "better", "worse", "words"),
    [
        ("JH 9D TC 9H 9S", "TD", "pass, order", "", 1, "9D", "9S", "picked up the 10♦"),
        ("TD 9D 9H KS TS", "QD", "pass, order", "", 1, "9D", "9H", "picked up the Q♦"),
        ("JS 9S JH KC TD", "KS", "pass, order", "", 1, "JS", "TD", "picked up the K♠"),
        (
            *("QC JS AC QS JH", "KS", "pass x4, clubs", "QC 9C AD TC", 1),
            *("AC", "QS", "hope that the J♣ is buried"),
        ),
        (
            *("QH JS AC 9S JC", "TD", "pass x5, clubs", "JH AH KH QH 9C 9D JC QC", 4),
            *("9S", "JS", "pull a trump from partner"),
        ),
        ("JS TS QC AD TD", "KS", "pass, order", "9D", 2, "TD", "AD", "partner plays last"),
        ("QH AC QC AD JD", "KS", "pass x3, order", "TD QD", 3, "AD", "JD", "spend a trump"),
        (
            *(
                "QS 9D TH AD JD",
                "KH",
                "pass x4, clubs",
                "JC TC QS JS AC KC 9D QC QH 9H TH TD KD QD",
            ),
            *(3, "AD", "JD", "puts you on lead to cash it"),
        ),
        (
            *("AD KS 9C AC TC", "JC", "pass x3, order", "AD QD TD JD KS TS KD AS QS 9C AH 9H", 1),
            *("TC", "AC", "the dealer picked up the J♣"),
        ),
        (
            *("KH TC KS JD TD", "AC", "pass x4, spades", "AH 9H KH QS QC TS KC TC QH JH", 3),
            *("TD", "KS", "seat 4, who has no hearts"),
        ),
    ],
)
def test_an_exception_gives_its_cue(hand, upcard, bids, played, seat, better, worse, words):
    a = verdict(hand, bids, played, seat, upcard, score=(7, 3) if played == "9D" else (0, 0))
    assert words in _cause(contest(a, better, worse)).fact


def test_an_ace_played_second_may_spare_partners_trump():
    a = verdict("TD AC JC TH 9H", "pass x3, order", "KC", 2, "KD", score=(0, 5))
    assert a.explain("JC").idea and "keep a trump for another trick" in a.why("JC")[0]


def test_a_guarded_left_bower_is_kept_for_its_guard():
    a = verdict("JH 9S JC QS AH", "pass x4, spades", "QD AD 9D JH AC TC 9S JD", 4, "KD")
    assert "the Q♠ can go under the J♠" in a.why("JC")[0]


def test_a_guard_comes_before_a_mere_chance_of_being_overtrumped():
    a = verdict("JS TC TD AS QS", "pass x3, order", "9S QC QS QD AH", seat=3, upcard="9C")
    assert "the 10♣ can go under the J♣" in a.why("TC")[0]


def test_trumping_partners_ace_is_not_put_down_to_saving_a_side_card():
    played = "AH JH 9C AS 9D QS JS TD TC AC JD QC AD QD"
    told = verdict("KS KC AH QS QC", "pass, order", played, upcard="AS").explain("KC")
    assert told.heading == "Shut out a smaller trump." and "waste" not in told.sentences[0]


def test_partner_need_not_hold_every_higher_trump():
    played = "AD TD KD QD 9D TS KS TH 9H AH JH TC"
    at = verdict("QH QD TH AH JD", "pass, order", played, seat=4, discard="JD", score=(3, 9))
    assert "who made trumps, to beat any higher trump" in at.why("QH")[0]


def test_a_trump_does_not_set_up_its_equal_for_no_more_tricks():
    a = verdict("JS AS KS QH QD", "pass x4, spades", "JS TS 9H 9S", upcard="JH", score=(4, 9))
    assert "set up" not in a.why("QD")[0] and "may draw one" in a.why("QD")[0]


def test_a_loner_does_not_draw_trumps_in_hope_of_a_thrown_ace():
    a = verdict("JC JS QC KH 9H", "pass x2, alone", "QS AS QC", seat=3, upcard="TC")
    assert "draw the opponents’ trumps" in a.why("KH")[0]


def test_a_known_void_is_a_reason_to_draw_a_trump_first():
    a = verdict("KC QC KD 9D QH", "alone", "KD AC JC TC QC JH", seat=2, upcard="AC")
    assert "the loner has no diamonds left and may trump the 9♦ now" in a.why("9D")[0]


def test_a_hand_of_losers_draws_a_trump_for_partners_winner():
    a = verdict("KH 9D TD TS 9S", "pass x3, order", "AH 9H KH AD 9C KS AC 9D", seat=3, upcard="JD")
    told = a.explain("9S")
    assert "must play for partner to hold one" in told.sentences[0] and told.rule is None


def test_partner_is_not_said_to_be_needed_by_a_hand_that_may_do_without():
    played = "QD KD AD 9D JS TH AS 9S QH TC 9C JH JC"
    a = verdict("TD 9D TH QH KS", "pass x3, order", played, seat=4, upcard="KH", discard="KS")
    assert "needs both the last tricks; partner plays after you" in a.why("KH")[0]


def test_the_lower_of_two_trump_leads_is_not_told_to_lead_trumps_first():
    played = "TH QS 9C AS TS JD"
    a = verdict("JC AD AH 9C AS", "pass x3, alone", played, seat=4, upcard="AC", discard="AH")
    assert a.explain("AC").heading == "Draw trumps from the top."


def test_the_rule_for_throwing_is_not_named_for_a_card_that_follows_suit():
    a = verdict("JC QC QS 9S KH", "pass x3, order", "AS KS", seat=3, upcard="TC")
    assert a.medium.idea.key == "throw-loser" and "Throw" not in a.medium.sentence


def test_partner_is_not_counted_on_to_beat_what_only_you_can():
    assert "partner" not in verdict("JH KH QH AS KD", "pass x4, hearts", "9H", 2, "JC").why("JH")[0]


def test_a_void_opponent_who_plays_next_is_not_left_out():
    a = verdict("9S QH AC QC JD", "pass x3, order", "KS AS 9S QS AH QH TD KH JH", 3, "TC")
    assert "seat 4 has no hearts" in a.why("QC")[0] and "euchre" not in a.why("QC")[0]


def test_a_spare_ace_is_not_said_to_be_wasted():
    a = verdict("JH KC AH KH QH", "pass x3, order", "TS", 2, "QD")
    assert "a winner" not in a.why("AH")[0]


def test_a_heading_does_not_fit_both_trump_leads():
    told = verdict("JC TC 9C KH 9H", "order", upcard="AC").explain("TC")
    assert told.heading == "Draw trumps from the top." and "top one" in told.rule


def test_a_trump_led_to_a_loner_is_not_put_down_to_saving_an_ace():
    told = verdict("AS JH TC AD KD", "pass x3, alone", upcard="TS", score=(6, 6)).explain("AS")
    assert "trump" in told.sentences[0] and "Save one ace" not in told.heading
    assert "lead an ace" not in f"{told.rule}"


def test_partners_void_is_no_reason_where_either_lead_can_be_trumped():
    played = "TC AC 9S QS AD QD JD KD AH JH 9C 9H"
    first = verdict("TH 9D AD AH QC", "pass, order", played, 4, "QS", discard="QC").why("9D")[0]
    assert "partner has no hearts" not in first and "only one diamond is still out" in first


def test_a_small_trump_is_not_said_to_force_out_a_bower():
    told = verdict("JH 9D KH TH AS", "pass, order", upcard="KD").explain("JH")
    assert "Force" not in told.heading and "draw that out" not in told.sentences[0]


def test_a_trump_that_can_be_overtrumped_shuts_nobody_out():
    a = verdict("KD 9D QC TC 9S", "pass, pass, pass, order alone", "KH", 3, "JD", score=(8, 0))
    assert "while to beat the K♦ would cost a higher trump" in a.why("9D")[0]


def test_the_suit_that_partner_turned_down_is_a_reason_and_not_a_rule():
    told = verdict("QS AH QC 9C 9D", "pass x4, spades alone", seat=2, upcard="QD").explain("QC")
    assert "partner turned down diamonds" in told.sentences[0] and told.rule is None


def test_only_the_dealers_partner_hears_of_the_suit_turned_down(analyses):
    pairs = ((a, *two) for a in analyses for two in permutations([g[0] for g in a.groups], 2))
    found = [(c, cause) for c in (contest(*pair) for pair in pairs) for cause in causes(c)]
    for c, cause in saying(found, "turned down"):
        assert c.view.seat == 2 and not c.play.taken
        assert f"turned down {c.view.upcard.suit.word}" in cause.fact


def test_a_void_opponent_after_partner_is_named():
    a = verdict("KH KS QS QC AC", "pass, order", "9C QD AC TC", 3, "9H")
    assert "seat 2 plays after partner and has no clubs left" in a.why("QC")[0]


def test_a_trump_lead_is_warned_of_the_dealers_upcard():
    a = verdict("AC TC QD QH JH", "pass x3, order", upcard="JC", score=(0, 3))
    assert "the dealer picked up the J♣" in a.why("AC")[0]


def test_a_trump_led_to_the_maker_is_not_called_a_gamble():
    a = verdict("TH QH AC KC TC", "pass, order", "9D TD 9H TH", 4, "KH", discard="TC")
    assert "partner, who made trumps" in a.why("AC")[0]


def test_a_loner_is_told_why_a_low_card_under_its_ace_must_wait():
    a = verdict("JS TS AD TD KS", "pass, alone", "KC QS KS", 2, "AS")
    assert "winners before the doubtful 10♦" in a.why("TD")[0]


def test_a_lone_small_trump_is_used_before_it_is_drawn():
    a = verdict("9H KD 9D QC 9C", "pass, pass, order", "AS", 2, "AH")
    assert "use your only trump now" in a.why("9D")[0]


def test_a_suit_that_is_nearly_gone_is_judged_by_who_plays_beside_partner():
    through = verdict("KC AS QH AD AH", "pass x3, order", "JD 9D AD QD AH JH KH 9H", 3, "JC")
    assert "seat 4 may well have to trump a heart before partner" in through.why("AS")[0]
    behind = verdict("KC QC KD QH AD", "pass x3, order", "AH JH QH 9H 9D QD AD JD", 3, "9S")
    assert "seat 2, who plays after partner" in behind.why("KD")[0]


def test_a_partner_who_has_shown_out_of_trumps_is_not_hoped_for():
    played = "AD QC QD 9D JC JS AC JD AS"
    a = verdict("QD JS 9C KD TH", "pass, order", played, 3, "AC", score=(3, 8))
    assert "partner has none left" in a.why("TH")[0]


def test_the_maker_is_reminded_of_the_dealers_upcard():
    a = verdict("JH JD TH QS TS", "order", "JH 9C KH 9H", 1, "AH")
    assert "the dealer still holds the A♥" in a.why("TH")[0]


def test_a_trick_is_not_left_to_partner_against_a_loner():
    a = verdict("QH TD AD JS 9S", "pass x3, alone", "QH 9H KD JD TD 9D TS", 1, "KD")
    assert "do not leave the trick to partner" in a.explain("9S").rule


def test_the_higher_of_equal_winners_does_not_seem_to_break_its_rule():
    played = "AH KD KH QH JS QD"
    a = verdict("JH AC 9C QH TS", "pass, order", played, 4, "JD", discard="TS", score=(2, 1))
    assert "The J♥ would do as well as the J♦." in a.why("AC")


def test_another_throw_is_no_exception_to_leaving_partners_trick_alone():
    played = "QD 9D KD JD JH TH 9H AH AC 9C"
    a = verdict("9D 9H QH QS TD", "pass, order", played, 2, "JH")
    told = a.explain(a.medium.best)
    assert "exception" in told.rule_note and "partner’s trick" not in told.rule_note


def test_the_top_trump_is_not_spent_on_an_overtrump():
    played = "TC AC QC QD 9C TS"
    a = verdict("QD JS 9S AH KH", "pass x4, spades", played, 4, "KC", score=(1, 5))
    assert a.explain("JS").heading == "The top trump can wait."


def test_a_side_needing_one_trick_takes_two_chances():
    played = "9C JC AC KC KS QH JS TS JH AH TH 9D"
    a = verdict("KC QH JH TC 9S", "pass x3, order", played, 4, "KH", discard="9S", score=(4, 6))
    assert "two chances" in a.why("KH")[0]


def test_an_ace_is_not_held_back_for_a_second_round():
    a = verdict("AH AC 9C AD TD", "pass x3, order", "KC", 2, "9S")
    assert "seldom goes round twice" in a.why("9C")[0]
