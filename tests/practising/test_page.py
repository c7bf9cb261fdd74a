"""The practice page, and through it the one-bid flow that other pages share."""

from dataclasses import replace

import pytest

from tutor.game import Rules, Suit, situation
from tutor.game.fields import to_link
from tutor.practising.page import OPTIONS_KEY, Options, Practice
from tutor.progress.journal import Journal
from tutor.web.bid import Bid
from tutor.web.memory import MemorySession
from tutor.web.templating import render

DEALER = situation("JH QH AS TC 9C", "9H", seat=4)
LONER = situation("JS JC AS AH QH", "9C", seat=1, round=2)


def opened(s=None, session=None):
    return Practice(session or MemorySession(), to_link(s) if s else {})


def drawn(page):
    return render("layout.html", page=page, route="practice", nav=True)


def answer(page):
    page.on_bid(page.bid.situation.legal_calls()[-1])
    if page.bid.must_discard:
        page.on_discard(page.bid.discards[0])


def recorded(session):
    return len(session.shared(Journal).progress)


def test_the_left_bower_is_explained_when_it_is_held():
    assert "counts as a spade" in drawn(opened(situation("JC AS 9H TH QD", "9S", seat=1)))
    assert "counts as a" not in drawn(opened(DEALER))


def test_a_throw_in_has_no_margin():
    page = opened(situation("9S TC QD 9D KC", "9H", seat=4, round=2))
    page.on_bid("pass")
    page.session.settle()
    assert '<span class="num">0.00</span>' in drawn(page)
    assert "0.00<small> ± 0.01" not in drawn(page).partition('<table class="data">')[0]


def test_the_verdict_waits_for_the_call_and_the_discard():
    page = opened(DEALER)
    page.session.settle()
    assert "verdict" not in drawn(page)
    page.on_bid("order")
    assert page.bid.analysis is None
    assert "verdict" not in drawn(page)
    page.on_discard("9C")
    assert page.bid.grade == page.bid.analysis.grade("order", "9C")
    assert "Medium counts" in drawn(page)


def test_an_answer_given_before_the_analysis_is_graded_when_it_arrives():
    page = opened(LONER)
    page.on_bid("pass")
    assert "Hard is thinking" in drawn(page)
    page.session.settle()
    assert page.bid.grade.label == "blunder"
    heard, told = page.session.sent("announce")[-1]["text"], page.bid.analysis.explain("pass")
    assert heard.startswith("Blunder.") and f"{told.heading} {told.sentences[0]}" in heard


def test_a_dealer_may_put_the_upcard_back_but_not_change_a_finished_answer():
    page = opened(DEALER)
    page.on_bid("order alone")
    page.on_undo()
    page.on_bid("pass")
    page.on_undo()
    page.on_bid("order")
    assert page.bid.call == "pass"


@pytest.mark.parametrize("allowed", [False, True])
def test_the_upcard_is_discarded_only_under_its_house_rule(allowed):
    page = opened(situation(DEALER.hand, "9H", seat=4, rules=Rules(discard_upcard=allowed)))
    page.on_bid("order")
    assert ("9H" in page.bid.discards) == allowed
    with pytest.raises(ValueError, match="ace of clubs"):
        page.on_discard("AC")


def test_the_suit_turned_down_can_be_neither_considered_nor_called():
    page = opened(LONER)
    page.on_consider("D")
    page.on_consider("C")
    assert page.bid.considered is Suit.DIAMONDS
    assert 'data-value="call D alone"' in drawn(page)
    with pytest.raises(ValueError, match="turned down"):
        page.on_bid("call C")


def test_a_stuck_dealer_is_offered_no_pass():
    page = opened(situation("9S TS 9H TD 9C", "KS", 4, 2, rules=Rules(stick_the_dealer=True)))
    html = drawn(page)
    assert 'data-value="pass"' not in html
    assert 'data-value="S"' not in html
    assert "stick the dealer" in html


def test_each_answer_is_counted_once_even_if_the_learner_hurries_on():
    page = opened()
    for _ in range(3):
        answer(page)
        page.on_next()
    page.session.settle()
    assert page.run.tally.hands == recorded(page.session) == 3
    assert not page.bid.is_answered


def test_the_next_hand_is_analysed_before_it_is_asked_for():
    page = opened()
    page.session.settle()
    page.on_next()
    answer(page)
    assert page.bid.grade is not None


def test_the_hand_and_its_answer_outlast_a_visit_to_another_page():
    page = opened()
    answer(page)
    page.session.go("basics")
    again = opened(session=page.session)
    again.session.settle()
    assert again.bid.situation == page.bid.situation
    assert again.run.tally.hands == 1


def test_new_house_rules_keep_the_cards_of_an_unanswered_hand_and_leave_a_verdict_alone():
    page = opened()
    session, before = page.session, page.bid.situation
    session.rules = joker = Rules(joker=True)
    page = opened(session=session)
    assert page.bid.situation == replace(before, rules=joker)
    answer(page)
    session.settle()
    session.rules = Rules()
    again = opened(session=session)
    assert again.bid.grade is page.bid.grade and "keeps the rules" in drawn(again)
    again.on_next()
    assert again.rules == Rules() and not session.sent("tell")


@pytest.mark.parametrize(
    "s",
    [
        situation("JK QH AS TC 9C", "9H", rules=Rules(joker=True)),
        situation("JH QH AS TC 9C", "9H", score=(12, 3), rules=Rules(target=15)),
    ],
)
def test_a_hand_that_new_house_rules_do_not_allow_gives_way_with_a_word(s):
    page = opened()
    page.begin(Bid(s), "practice")
    assert opened(session=page.session).rules == Rules()
    assert ["new house rules" in told["text"] for told in page.session.sent("tell")] == [True]


def test_my_table_judges_an_unanswered_hand_and_leaves_a_verdict_alone():
    page = opened()
    session, hand = page.session, page.bid.situation
    session.settle()
    session.table = "timid"
    page = opened(session=session)
    answer(page)
    session.settle()
    assert (page.bid.situation, page.bid.analysis.table) == (hand, "timid")
    session.table = "strong"
    again = opened(session=session)
    assert again.bid.grade is page.bid.grade
    assert again.run.tally.hands == recorded(session) == 1
    again.on_next()
    assert again.bid.table == "strong"


def test_the_club_switch_of_the_first_release_outlasts_the_other_switches():
    session = MemorySession()
    session.store.set(OPTIONS_KEY, '{"version": 1, "club_table": true}')
    page = opened(session=session)
    page.on_option("true_random")
    assert page.bid.table == session.table == "club"


def test_varied_scores_are_remembered_and_dealt():
    session = MemorySession()
    opened(session=session).on_option("varied_scores")
    page = opened(session=session)
    scores = set()
    for _ in range(20):
        scores.add(page.bid.situation.score)
        page.on_next()
    assert len(scores) > 1


@pytest.mark.parametrize(
    ("saved", "options"),
    [
        ('{"version": 1, "true_random": true, "club_table": false}', Options(true_random=True)),
        ("[1]", Options()),
        ("{", Options()),
    ],
)
def test_saved_options_open(saved, options):
    session = MemorySession()
    session.store.set(OPTIONS_KEY, saved)
    assert opened(session=session).options == options


def test_a_hand_from_a_link_is_not_counted():
    page = opened(LONER)
    answer(page)
    page.session.settle()
    assert page.bid.grade is not None
    assert page.run.tally.hands == recorded(page.session) == 0


def test_a_bad_link_names_its_fault_and_deals_a_hand():
    page = Practice(MemorySession(), {"hand": "JH AH 9H KS", "upcard": "TH", "seat": "1"})
    assert "a hand needs 5 cards" in drawn(page)
    assert len(page.bid.situation.hand) == 5


def test_the_table_and_the_discard_go_with_the_hand_to_other_pages():
    session = MemorySession()
    session.table = "club"
    page = opened(DEALER, session)
    page.on_bid("order")
    page.on_discard("TC")
    page.session.settle()
    assert "call=order&amp;discard=TC&amp;table=club" in drawn(page).partition("#/analyse?")[2]
    page.on_play()
    assert page.session.went.endswith("call=order&discard=TC&table=club")


def test_play_this_hand_passes_on_the_real_deal():
    page = opened()
    answer(page)
    page.on_play()
    deal, call, discard = page.session.passed
    assert deal.view(deal.to_act) == page.bid.situation.view()
    assert (call, discard) == (page.bid.call, page.bid.discard)
