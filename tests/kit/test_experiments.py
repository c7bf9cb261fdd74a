"""`simulate` and `match` agree with the verdict and with deals played move by move."""

import math

import pytest

import tutor
from tutor.game import shuffled_deal, team
from tutor.kit.duplicate import Duplicate, Pair

S = tutor.situation("JH AH 9H KS 9C", upcard="TH", seat=1)


def three_trumps(s):
    suit = max(tutor.suits(s), key=lambda suit: tutor.trumps(s, suit))
    is_stuck = "pass" not in s.legal_calls()
    return tutor.call_for(s, suit) if tutor.trumps(s, suit) >= 3 or is_stuck else "pass"


@pytest.mark.parametrize(("seat", "call"), [(1, "order"), (2, "pass"), (4, "order alone")])
def test_simulated_deals_agree_with_the_verdict(seat, call):
    s = tutor.situation(S.hand, "TH", seat)
    frame, option = tutor.simulate(s, call, 4001, seed=3), tutor.analyze(s).hard.option(call)
    assert len(frame) == 4001
    assert abs(frame.points.mean() - option.points) < 4 * math.hypot(
        frame.points.sem(), option.error
    )
    made = frame[frame.maker > 0]
    assert ((made.points > 0) == (made.tricks >= 3)).all()
    assert (made.tricks[made.points == 4] == 5).all()
    assert set(frame[f"seat{seat}"]) == {str(s.hand)}
    for row in frame.head(50).itertuples():
        tutor.Deal.from_hands([row.seat1, row.seat2, row.seat3, row.seat4], s.upcard)


def test_a_seed_gives_the_same_deals_for_every_call_and_length():
    order = tutor.simulate(S, "order", 300)
    assert order.equals(tutor.simulate(S, "order", 1000).head(300))
    assert order.seat2.equals(tutor.simulate(S, "pass", 300).seat2)
    assert not order.seat2.equals(tutor.simulate(S, "order", 300, seed=1).seat2)


@pytest.mark.parametrize(
    "wrong", [{"call": "call S"}, {"deals": 0}, {"deals": 10**9}, {"discard": "9C"}, {"table": "x"}]
)
def test_simulate_refuses_bad_input(wrong):
    with pytest.raises(ValueError, match=r"round 1|deals must|only a dealer|table must"):
        tutor.simulate(S, **{"call": "order"} | wrong)


@pytest.mark.parametrize("rules", ["standard", "joker,stick-the-dealer"])
def test_a_match_scores_as_deals_played_move_by_move(rules):
    medium, house = tutor.player("medium"), tutor.Rules.from_text(rules)

    def net(deal, side):
        while not deal.is_over:
            view = deal.view(deal.to_act)
            if view.phase == "bid" and team(view.seat) == side:
                s = tutor.situation(view.hand, view.upcard, view.seat, view.round, rules=house)
                deal = deal.apply(three_trumps(s))
            else:
                deal = deal.apply(medium.act(view))
        return deal.points[side] - deal.points[1 - side]

    frame = tutor.match(three_trumps, deals=80, rules=rules).to_frame()
    for number, row in enumerate(frame.itertuples()):
        if not (deal := shuffled_deal(f"match/0/{number}", house)).upcard.is_joker:
            assert (row.seats13, row.seats24) == (net(deal, 0), net(deal, 1))


def test_a_copy_of_a_level_draws_with_it_exactly():
    for level in ("medium", "easy"):
        bot = tutor.player(level)
        m = tutor.match(lambda s, bot=bot: str(bot.act(s.view())).upper(), level, deals=40)
        assert (m.points, m.error, len(m.worst())) == (0, 0, 0)
        assert "Too close" in m._repr_html_()


def test_never_bidding_loses_and_the_worst_hands_are_real_misses():
    m = tutor.match(lambda s: "pass", "medium", deals=400)
    assert m.points < -4 * m.error < 0
    assert m.points == pytest.approx(m.to_frame().points.mean())
    assert m.points == pytest.approx(m.differences().points.sum())
    assert m.points == -tutor.match("medium", lambda s: "pass", deals=400).points
    h = m.worst().iloc[0]
    s = tutor.situation(h.hand, h.upcard, h.seat, h["round"])
    assert tutor.analyze(s).grade(h.call).label == "blunder"


def test_levels_play_their_own_cards():
    sides = Pair.of("medium", "easy", 0), Pair.of("easy", "medium", 0)
    results = map(Duplicate(*sides, tutor.Rules(), 0).play, range(150))
    assert sum(r.odd + r.even for r in results if r.parting is None) > 0


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (lambda s: 1 / 0, "raised ZeroDivisionError"),
        (lambda s: None, "returned None"),
        (lambda s: "call S", "no suit is named in round 1"),
    ],
)
def test_a_broken_rule_is_shown_its_hand(rule, words):
    with pytest.raises(ValueError, match=words) as caught:
        tutor.match(rule)
    code = str(caught.value).splitlines()[0].partition(" on ")[2]
    assert eval(code).hand == shuffled_deal("match/0/0").dealt[0]


def test_a_rule_asks_the_same_of_a_situation_as_text():
    text = "JH JD AS KS 9C, upcard TH, seat 1, round 2"
    counts = [ask(text, "D") for ask in (tutor.trumps, tutor.bowers, tutor.aces, tutor.voids)]
    assert counts == [2, 2, 1, 1]
    assert tutor.suits(text) == ["C", "D", "S"]
    assert tutor.call_for(text, "D", alone=True) == "call D alone"
    assert tutor.analyze(text).situation == tutor.situation(text)
    with pytest.raises(ValueError, match="expected a tutor"):
        tutor.suits(7)


def test_a_match_explains_a_length_in_the_rivals_place_and_gives_one_deal_no_margin():
    with pytest.raises(ValueError, match="write deals=500"):
        tutor.match(three_trumps, 500)
    assert tutor.match("medium", deals=1).figure.endswith(
        "0.00 points a deal over 1 duplicate deal"
    )
    assert "±" not in str(tutor.match("medium", deals=1))
