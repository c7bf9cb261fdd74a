"""A verdict leads with the real reason for the call that was made."""

import re
from itertools import combinations, islice

import pytest

from tutor.coach import analyze, problems
from tutor.coach.ideas import IDEAS
from tutor.coach.ideas.contest import Contest
from tutor.coach.ideas.holding import holding
from tutor.coach.ideas.strength import against_calling, for_calling
from tutor.game import Call, Card, Rules, situation
from tutor.web.verdict import advice

EVERY_RULE = Rules(True, "dealer_left", True, True, True, 5)


def said(hand, upcard, call, discard=None, **place):
    return analyze(situation(hand, upcard, **place)).why(call, discard)


def test_the_reason_is_about_the_call_that_was_made():
    first = said("JH JD AH 9C TS", "9H", "order")[0]
    assert "ordering up" in first.lower() and "alone" not in first


def test_a_strong_hand_in_seat_1_hears_of_the_euchre_and_of_next():
    text = " ".join(said("JH JD AH AS TC", "9H", "order"))
    assert "euchre them" in text and "diamonds (next)" in text


def test_a_hand_with_no_trumps_is_told_so():
    told = analyze(situation("KS 9S AC QC 9C", "TH", seat=3)).explain("order")
    assert told.heading == "No trumps, no call." and told.idea == IDEAS["trumps"]
    assert "no trumps" in told.sentences[0] and "A♣" not in told.sentences[0]
    assert "the A♣, Q♣ and 9♣ for clubs" in told.sentences[1]


def test_a_needless_donation_is_told_of_its_stopper():
    first = said("JH TS QD TD 9C", "AH", "order", score=(9, 6))[0]
    assert "your right bower already stops a loner" in first


def test_a_choice_of_suit_says_why_the_other_makes_more():
    text = " ".join(said("QS AD KD AC TC", "KH", "call C", seat=4, round=2))
    assert "diamonds" in text and "the red jacks are less likely to be against you" in text


def test_a_discard_is_explained_by_its_shape():
    text = " ".join(said("JH AH AS 9S KD", "9H", "order", "9S", seat=4))
    assert "stay in two suits" in text and "the A♠ may set up the 9♠" in text
    text = " ".join(said("QS TS KH JD KC", "AS", "order", "KC", seat=4))
    assert "only the A♣ beats the K♣" in text or "too close to call" in text
    text = " ".join(said("JH AH KS 9C TC", "9H", "order", "AH", seat=4))
    assert "the A♥ is a trump" in text and "no spades" not in text


def test_a_right_discard_gets_its_reason_after_the_call():
    a = analyze(situation("JH QH AS KS 9C", "9H", seat=4))
    why = a.why(a.hard.call, "9C")
    assert why[0] == a.why()[0] and any("the right discard" in text for text in why)


def test_a_loner_that_cannot_pay_is_explained_by_the_lead():
    text = " ".join(said("QS AH AD AC JC", "JD", "call C", seat=2, round=2, score=(9, 3)))
    assert "no more use" in text and "play last" in text and "%" not in text


def test_a_close_call_says_what_pulls_each_way():
    told = analyze(situation("TS 9S QD QC 9C", "AD", seat=4)).explain("order")
    assert told.close and told.sentences[0].startswith("Hard leans to")
    assert any(re.search("is (about as good|sound too).*: ", text) for text in told.sentences[1:])


def test_a_game_that_is_all_but_over_hardly_matters():
    place = {"seat": 3, "score": (14, 0), "rules": Rules(joker=True, target=15)}
    text = " ".join(said("JD KH KS JK TH", "9H", "order alone", **place))
    assert "hardly matters" in text and "%" not in text


def test_the_top_five_trumps_cannot_lose_unless_the_joker_is_out():
    hand = "JH JD AH KH QH", "9H", "order"
    assert "cannot lose" in said(*hand, seat=2)[0] and "%" not in " ".join(said(*hand, seat=2))
    assert "cannot lose" not in " ".join(said(*hand, seat=2, rules=Rules(joker=True)))


def test_next_is_named_and_borne_out():
    told = analyze(situation("KS QS AH 9H TD", "9C", round=2)).explain("pass")
    assert told.heading == "Call next."
    assert "turned down a club, so the black jacks" in told.sentences[0]
    assert any("by chance" in text for text in told.sentences)


def test_the_rule_fits_the_seat_and_the_way_that_the_verdict_went():
    def rule(hand, upcard, call, **place):
        return analyze(situation(hand, upcard, **place)).explain(call).rule

    assert rule("9S KH QH AD TD", "QS", "order", seat=2).endswith("let partner decide.")
    assert "two or fewer" in rule("QS AH JH 9D KC", "TH", "order")
    assert "round 1" not in rule("AS QS 9H KD AC", "JS", "call H", seat=3, round=2)


def test_a_close_call_has_one_rule_whichever_call_was_made():
    a = analyze(situation("JS AH QD AC 9C", "KH", seat=4, round=2))
    assert a.explain("call C").rule == a.explain("call C alone").rule is not None


def told_of(hand, upcard, call, **place):
    told = analyze(situation(hand, upcard, **place)).explain(call)
    return told, " ".join((told.heading, *told.sentences, told.rule or ""))


def test_a_rule_for_two_trumps_says_how_good_they_must_be():
    told, text = told_of("JS AH 9H QD AC", "TS", "pass", seat=3, round=2)
    assert "left bower" in text and "a bower or a side ace" in told.rule


def test_the_passes_are_not_credited_where_the_cards_decide():
    told, _ = told_of("AS KS JH KD JC", "KC", "call D", seat=4, round=2)
    assert told.idea.key == "trumps" and "left bower, A♠ and K♠" in told.sentences[0]
    told, _ = told_of("AS TS JH JD JC", "9H", "pass", round=2)
    assert "both bowers" in told.sentences[0] and told.idea.key != "call-next"


@pytest.mark.parametrize("call", ["call S", "call S alone"])
def test_a_loner_on_nine_points_is_told_of_the_score_first(call):
    told, text = told_of("KS JS AH AD QD", "QH", call, seat=3, round=2, score=(9, 7))
    assert "you need only one point" in told.sentences[0] and "five tricks" not in text


def test_a_hand_that_cannot_be_euchred_is_not_warned_of_it():
    for score in ((1, 2), (1, 8)):
        _, text = told_of("JS TS TH QC JC", "KC", "order", seat=4, score=score)
        assert re.search("three (tricks are certain|sure tricks)", text)
        assert not re.search("more euchres|being euchred|a euchre ends", text)


def test_a_loner_without_a_bower_is_not_put_down_to_the_lead():
    _, text = told_of("AS KD QD TD 9D", "QH", "call D alone", round=2, score=(4, 1))
    assert "no bower" in text and "first lead" not in text


def test_four_high_trumps_are_kept_from_a_loner_only_by_a_low_fifth_card():
    low, high = (analyze(situation(f"JH JD QD {side} 9C", "AD", seat=4)) for side in ("9H", "KH"))
    assert "the higher it is, the more reason to go alone" in low.explain("order alone").rule
    assert (low.hard.call, high.hard.call) == ("order", "order alone")


def test_a_loner_from_seat_2_does_without_the_turned_bower():
    _, text = told_of("TS 9S AH QD JC", "JS", "order alone", seat=2, score=(4, 8))
    assert "alone, you also do without partner’s right bower" in text


def test_a_dealers_last_call_says_when_a_euchre_loses_the_game():
    _, text = told_of("KS AH JD TD QC", "QS", "pass", seat=4, round=2, score=(4, 9))
    assert "a euchre loses the game, but a pass hands them the deal" in text


def test_three_trumps_with_a_bower_that_defend_well_are_not_called_too_weak():
    told, text = told_of("JS 9H JD KC TC", "AH", "pass", round=2)
    assert "whatever is called" in text and "enough tricks" not in told.heading


@pytest.mark.parametrize("them", [8, 9])
def test_a_stuck_dealer_hears_nothing_of_a_pass(them):
    stuck = {"seat": 4, "round": 2, "rules": Rules(stick_the_dealer=True), "score": (4, them)}
    _, text = told_of("KS 9H QD TD QC", "QS", "call C", **stuck)
    assert "a pass" not in text


def test_a_king_and_queen_are_not_called_likely_losers():
    _, text = told_of("AS KD QD JC 9C", "TH", "call C alone", seat=4, round=2, score=(2, 5))
    assert "the K♦ and Q♦ are possible losers" in text


def test_a_jack_does_not_defend_against_a_suit_that_was_turned_down():
    _, text = told_of("JS QH TH AD QD", "AS", "call H", seat=2, round=2)
    assert "the J♠ is a bower if anyone calls clubs" in text


def test_a_pass_with_a_second_suit_is_credited_for_its_defence_too():
    _, text = told_of("KS TS 9H AC JC", "QC", "order", seat=3, score=(7, 7))
    assert "help to euchre them" in text and "spades (next)" in text


@pytest.mark.parametrize(("laid", "kept"), [("9H", "9♦"), ("9D", "9♥")])
def test_a_dealer_is_not_blamed_for_a_card_that_they_laid_away(laid, kept):
    a = analyze(situation("JS JC AS 9H 9D", "KS", seat=4))
    assert f"the {kept} seldom wins the fifth" in a.why("order alone", laid)[0]
    assert f"(after discarding the {Card(laid).label})" in a.why("order alone", laid)[0]
    assert f"the {a.hard.discard.label} seldom" not in a.why("order alone")[0]


def test_a_dealer_who_waits_only_to_defend_is_explained():
    rules = Rules(stick_the_dealer=True)
    a = analyze(situation("QS JH TH TD JC", "9D", seat=4, score=(7, 0), rules=rules))
    assert "Ready for next." in {a.explain(option.call).heading for option in a.hard.options}


def test_a_loner_at_nine_is_never_called_sound():
    a = analyze(situation("QS JH 9H AD AC", "AS", seat=4, round=2, score=(9, 3)))
    assert "sound" not in " ".join((advice(a, "call H alone"), *a.why("call H alone")))


def test_a_loner_into_the_right_bower_is_told_that_it_cannot_take_all_five():
    assert "cannot take all five" in told_of("AS QS 9S TH JC", "JS", "order alone")[1]


def test_a_loner_in_next_is_told_of_the_buried_bower():
    _, text = told_of("AS JS TS AH QD", "JC", "call S alone", seat=2, round=2, score=(5, 0))
    assert "turned-down J♣ is the left bower" in text


def test_a_hopeless_order_is_called_a_sacrifice():
    _, text = told_of("9S AH QH 9H TD", "JC", "order", seat=3, score=(9, 1))
    assert "on purpose" in text and "would not win the game" in text
    _, text = told_of("AS KS JS QD KC", "AD", "order", score=(9, 9))
    assert not re.search("on purpose|shuts? out", text)


def test_a_thin_call_is_told_its_cards_the_cost_of_a_pass_and_the_score():
    text = " ".join(said("9S KD 9D QC TC", "AC", "pass", seat=2, round=2, score=(8, 3)))
    assert "K♦ and 9♦" in text and "if you pass the opponents will probably score" in text
    text = " ".join(said("KS KD AC QC 9C", "KC", "order", score=(9, 8)))
    assert re.search("would (lose|end) the game", text)


@pytest.mark.parametrize("call", ["pass", "order"])
def test_three_trumps_against_the_dealer_are_not_ordered_for_their_number(call):
    told, text = told_of("QS AH KH QH QC", "9H", call, score=(6, 7))
    assert told.heading == "A thin order." and "all above the dealer’s 9♥" in text
    assert not re.search("that many|number of your trumps", text)
    assert "if you pass the opponents will probably score" in text


def test_no_three_bare_trumps_are_called_length_against_the_dealer():
    for trumps in combinations(("JH", "JD", "AH", "KH", "TH", "9H"), 3):
        for seat in (1, 3):
            s = situation(" ".join((*trumps, "9S", "TC")), "QH", seat=seat)
            h = holding(s, Call("order"))
            for cause in for_calling(Contest(s, h.call, Call.PASS), h):
                assert "that many" not in cause.fact
                assert len(h.bowers) == 2 or cause.heading != "Length in trumps"
                assert "all above" not in cause.fact or not {"TH", "9H"} & set(trumps)


@pytest.mark.parametrize(
    ("hand", "upcard", "call", "place", "words"),
    [
        ("KS QS KH TH TC", "QD", "pass", {"score": (9, 7)}, "hold no trumps and no side ace"),
        ("AS QS QH JD QC", "TD", "order", {"score": (9, 7)}, "right bower already stops a loner"),
        ("KS JS JH AD QD", "KD", "order", {"seat": 3}, "you still have spades for round 2"),
        ("9S 9H QD KC TC", "KD", "call C", {"round": 2}, "next (hearts) you hold only the 9♥"),
        ("9S KH JD 9D TC", "TS", "call H", {"seat": 2, "round": 2}, "no black jack to defend"),
        ("KS AH JH JD JC", "9S", "pass", {"seat": 2, "round": 2}, "Top trumps."),
        ("JS QH JD 9D QC", "QD", "pass", {"seat": 2, "score": (1, 9)}, "right bower and 9♦"),
    ],
)
def test_a_reason_names_the_cards_that_a_player_would_ask_about(hand, upcard, call, place, words):
    assert words in told_of(hand, upcard, call, **place)[1]


def test_a_pass_is_not_given_a_rule_that_would_cross_in_the_other_suit():
    assert "three trumps with a bower" not in told_of("QS TS JD KC JC", "AH", "call C", round=2)[1]


def test_a_right_call_is_not_set_against_one_that_nobody_would_make():
    assert analyze(situation("QH 9H QD AC KC", "KH", seat=4)).explain("order").worse == "pass"


def test_a_loner_is_faulted_for_its_trumps_first():
    assert "only two trumps" in said("JS AH KD TD 9D", "QS", "order alone", seat=4)[0]


@pytest.mark.parametrize(
    ("hand", "upcard", "place", "wrong"),
    [
        ("AS AD AC KC QC", "9D", {"seat": 4}, "(a lower trump), Hard would pick up"),
        ("AS QD TD KC 9C", "TC", {"round": 2, "score": (2, 4)}, "higher trump), Hard would pass"),
        ("AS 9S AH JD JC", "TD", {"seat": 3, "round": 2}, "other colour), Hard would call spades"),
        ("AS KS TS KH 9C", "QS", {"seat": 4, "score": (5, 6)}, "other colour), Hard would pick"),
    ],
)
def test_a_changed_card_points_the_way_that_the_call_moves(hand, upcard, place, wrong):
    flip = analyze(situation(hand, upcard, **place)).flip
    assert flip is None or wrong not in flip.text


def test_a_changed_card_that_changes_the_suit_says_in_which_it_counts():
    flip = analyze(situation("JS TS QD KC TC", "9D", seat=3, round=2)).flip
    assert re.search(r"\(.* if (spades|clubs) are trumps\), Hard would call spades", flip.text)


def test_no_table_is_a_reason_for_a_loner_that_earns_nothing():
    assert analyze(situation("JS KH JH KD JC", "KC", seat=4, score=(8, 3))).table_note is None


@pytest.mark.parametrize(
    ("hand", "upcard", "call", "place", "is_blamed"),
    [
        ("JS JH 9H KD KC", "JD", "order", {"seat": 2}, False),
        ("JS JH 9H KD KC", "TD", "order", {"seat": 2}, False),
        ("QS JH 9H KD KC", "TD", "order", {"seat": 2}, True),
        ("QS TH 9H QD JC", "JS", "call H", {"seat": 3, "round": 2}, False),
    ],
)
def test_four_suits_are_blamed_only_where_shape_can_decide(hand, upcard, call, place, is_blamed):
    s = situation(hand, upcard, **place)
    causes = against_calling(Contest(s, Call.PASS, Call(call)), holding(s, Call(call)))
    assert any(cause.heading == "Too many suits" for cause in causes) == is_blamed


def test_a_jack_that_partner_will_take_is_left_to_them():
    a = analyze(situation("JS JH 9H KD KC", "JD", seat=2), table="strong")
    assert a.explain("order").heading == "Leave it to partner."


def test_one_trump_is_not_a_small_thing():
    told, _ = told_of("AS KS TS 9H QC", "JH", "pass", seat=3, score=(4, 9))
    assert told.heading == "One trump is too few."


def test_a_miss_that_hardly_matters_says_why():
    assert "so far behind" in " ".join(said("QH 9H KD 9D 9C", "AC", "order", score=(0, 9)))


def test_the_count_is_told_what_it_cannot_see():
    told = analyze(situation("9C TC 9S TS QD", "JH", score=(9, 6))).explain("pass")
    assert told.idea.key == "donate" and told.sentences[-1] == told.count_note
    assert told.count_note.startswith("Medium would pass: its count cannot see")


def test_the_score_is_not_blamed_for_a_count_that_is_wrong_at_any_score():
    a = analyze(situation("AS KH KD JD JC", "9D", seat=3, round=2, score=(2, 9)))
    assert a.medium.call is Call.PASS and "at 0–0 Hard would call" in a.score_note
    assert a.explain("call C").count_note is None


def test_a_loner_that_is_best_at_any_score_is_not_put_down_to_the_score():
    a = analyze(situation("AH JD 9D AC 9C", "JS", seat=4, round=2, score=(0, 4)))
    assert a.hard.call.alone
    assert a.explain(a.hard.call.removesuffix(" alone")).idea.key != "points-needed"


def test_a_cost_that_is_not_the_gap_in_points_says_so():
    def cost(score):
        s = situation("JS JC AS AH QH", "9C", round=2, score=score)
        return analyze(s).grade("pass").sentence

    assert "allowing for the score" in cost((6, 8)) and "points a deal" in cost((0, 0))


def test_a_discard_is_blamed_for_what_it_costs():
    a = analyze(situation("JD AD AC KC 9S", "TD", seat=4))
    assert a.grade("order", "AC").sentence.startswith("Picking up and discarding the A♣ costs")


@pytest.mark.parametrize(
    ("rules", "table"), [(Rules(), "any"), (EVERY_RULE, "strong"), (Rules(joker=True), "timid")]
)
def test_every_call_is_explained_and_shown(rules, table):
    for problem in islice(problems("shown", rules, score=None, table=table), 8):
        s, a = problem.situation, analyze(problem.situation, table=table)
        for option in a.hard.options:
            for discard in [None, *(each.action for each in option.discards)]:
                why = a.why(option.call, discard)
                assert not re.search(r"%|\d\.\d", why[0])
                assert not any(re.search(r" (\S+%) .*against \1", text) for text in why)
        told, shown = a.explain(), a.examples()
        assert 1 <= len(shown) <= 3 and 0 < sum(example.share for example in shown) <= 1
        for example in shown:
            assert example.start.dealt[s.seat - 1] == s.hand
            sides = (example.better, example.worse), (told.better, told.worse)
            for deal, call, text in zip(*sides, example.caption.split(". "), strict=True):
                assert deal.is_over and deal.bids[s.position][1] == call
                assert example.steps(deal)[-1] == deal
                points = {0: "thrown in", 1: "one point", 2: "two points", 4: "four points"}
                assert points[max(deal.points)] in text
                lost = deal.points[s.seat % 2] > 0
                assert lost == (
                    "are euchred" in text or ("and they" in text and "you euchre" not in text)
                )


def test_right_and_nine_are_not_called_higher_than_left_and_ace():
    mixed = analyze(situation("AS AH KD JC 9C", "9D", round=2, score=(9, 7))).explain("call C")
    assert "higher trumps" not in mixed.heading
    assert "the A♠ is a likely trick on the side" in mixed.sentences[0]


@pytest.mark.parametrize(
    ("hand", "upcard", "ours"), [("9C QC 9S QS QH", "AH", 9), ("KH 9S TC TS 9D", "AD", 8)]
)
def test_the_score_is_not_blamed_for_a_hand_that_is_a_pass_at_any_score(hand, upcard, ours):
    told = analyze(situation(hand, upcard, seat=3, score=(ours, 8))).explain("order")
    assert told.idea == IDEAS["trumps"] and "only trump" in told.sentences[0]


def test_the_score_is_blamed_for_a_borderline_pass():
    told = analyze(situation("9S AH 9H KD KC", "TH", seat=2, score=(0, 8))).explain("pass")
    assert "a euchre would end the game" in told.sentences[0]


def test_only_the_score_makes_a_side_far_ahead():
    text = " ".join(said("KS QS JS TD KC", "AS", "order", seat=4, score=(9, 9)))
    assert "ahead" not in text and "probably win the game" in text


def test_a_turned_down_jack_is_a_buried_bower():
    text = " ".join(said("AS KS AH JH TC", "JD", "call H", seat=3, round=2))
    assert "J♦ is the left bower in hearts and out of play, so no opponent can beat your A♥" in text


def test_a_hand_with_two_trumps_in_next_is_not_said_to_have_no_second_suit():
    assert "no good suit" not in " ".join(said("TS AH JH 9H QD", "QH", "pass", score=(7, 5)))


@pytest.mark.parametrize("seed", range(4))
def test_suits_in_which_the_hand_is_the_same_are_equals(seed):
    a = analyze(situation("AS KS AH AC KC", "KH", seat=4, round=2, score=(8, 8)), seed)
    assert a.hard.option("call S").win == a.hard.option("call C").win
    assert a.table_note is None
    assert "are the same" in a.why("call C")[0] and "clubs" not in a.why("call S")[0]


def test_a_pass_of_partners_jack_is_not_blamed_on_weakness():
    told, _ = told_of("KS KH JD AC TC", "JC", "order", seat=2)
    assert "leave it to partner" in told.heading.lower()


def test_a_loner_is_never_told_to_give_up_a_trick():
    text = " ".join(said("QS JS QH JH JD", "AS", "call H", round=2))
    assert "set up" not in text and "only the K♠ can beat you" in text


def test_a_fair_pick_up_is_turned_down_for_its_defence_to_next():
    told, _ = told_of("AS JS KH QD TD", "QC", "order", seat=4)
    assert "ready for next" in told.heading.lower() and "A♠ defend" in told.sentences[0]


def test_the_passes_are_not_read_for_jacks_that_you_hold():
    told, _ = told_of("QS JS JH JD QC", "KC", "call D", round=2)
    assert told.heading == "Better in defence." and "whatever is called" in told.sentences[0]


@pytest.mark.parametrize("ours", [8, 9])
def test_near_the_game_the_score_is_why_you_keep_partner(ours):
    told, _ = told_of("KS QS JS TS TH", "AH", "call S alone", round=2, score=(ours, 1))
    assert "no need to go alone" in told.heading.lower()


def test_a_loner_is_not_promised_help_from_partner():
    note = analyze(situation("AS AH QH AD AC", "KD", seat=4, score=(5, 3))).table_note
    assert "which you can euchre" in note and "partner" not in note


def test_trumps_that_the_bowers_will_draw_are_no_reason_to_take_partner():
    first = said("JS 9H QC JC TC", "KH", "call C", seat=4, round=2)[0]
    assert "9♥" in first and "A♣" not in first


@pytest.mark.parametrize(
    ("hand", "upcard", "low"),
    [
        ("AH KD QD 9D AC", "JH", "9D"),
        ("QS 9S QH AC KC", "AH", "9S"),
        ("AS 9H JD QC 9C", "TH", "9C"),
    ],
)
def test_a_dealer_is_not_told_to_lay_away_the_higher_card_of_a_suit(hand, upcard, low):
    a = analyze(situation(hand, upcard, seat=4))
    assert a.hard.option("order").discard == low
    assert a.grade("order", low).label == "best"


@pytest.mark.parametrize("hand", ["TH 9H QD JC TC", "9S TS AH QD TC", "9S QS AH AD TC"])
@pytest.mark.parametrize("ours", [8, 9])
def test_near_the_game_partners_loner_is_no_reason_to_pass_a_jack(hand, ours):
    for call in ("pass", "order"):
        _, text = told_of(hand, "JS", call, seat=2, score=(ours, 7))
        assert "alone" not in text


def test_a_sacrifice_says_when_their_loner_would_win_the_game():
    _, text = told_of("TH 9H KD KC TC", "9C", "order", score=(8, 6))
    assert "a loner that would win them the game" in text
