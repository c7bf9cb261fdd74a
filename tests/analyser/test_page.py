import pytest

from tutor.analyser.page import Analyser
from tutor.coach import analyze
from tutor.coach.briefs import brief
from tutor.game import Rules, situation
from tutor.game.fields import to_link
from tutor.web.memory import MemorySession
from tutor.web.page import Fields
from tutor.web.templating import render

LONER = situation("JS JC AS KS AH", "9S", seat=4)


@pytest.fixture
def quick(monkeypatch):
    """Leave out the what-ifs, which are most of the work."""
    monkeypatch.setattr("tutor.analyser.whatif.BATCH", 0)


def opened(params=None):
    page = Analyser(MemorySession(), params)
    page.session.settle()
    return page


def typed(page, hand, upcard):
    page.on_type(Fields([("hand", hand), ("upcard", upcard)]))
    page.session.settle()


def test_taps_fill_the_hand_and_then_the_upcard(quick):
    page = opened()
    for card in ["JS", "JC", "9D", "9D", "AS", "KS", "AH", "9S", "TD"]:
        page.on_tap(card)
    page.on_seat("4")
    page.session.settle()
    assert page.verdict.analysis.situation == LONER
    assert page.session.replaced == to_link(LONER) | {"table": "any"}
    assert page.typed["upcard"] == "9♠"


def test_a_new_hand_is_not_graded_on_the_call_made_with_the_last(quick):
    page = opened(to_link(LONER) | {"call": "pass"})
    typed(page, "JS JC AS KS KH", "9S")
    assert page.verdict.call == "pass" and page.before
    typed(page, "JH JD AH KH QD", "9H")
    assert page.verdict.call is None and page.before is None


def test_a_whole_position_can_be_typed_as_the_hand(quick):
    page = opened()
    typed(page, "JS JC AS KS AH, upcard 9S, dealer", "KD")
    assert page.verdict.analysis.situation == LONER and page.typed["upcard"] == "9♠"


def test_doubtful_text_gets_a_question_and_no_old_verdict(quick):
    page = opened(to_link(LONER))
    typed(page, "<b>A K Q J 10", "9S")
    page.on_seat("2")
    html = render(page.template, page=page)
    assert "Which card is" in html
    assert "&lt;b&gt;A K Q J 10" in html
    assert "Hard plays it out" not in html
    typed(page, "AKQJ10 of hearts", "nine of hearts")
    assert page.question is None
    assert page.verdict.analysis.hard.call == "order alone"


def test_the_address_reopens_everything(quick):
    page = opened(to_link(LONER))
    page.on_rule("discard_upcard")
    page.on_us("9")
    page.on_target("7")
    page.on_table("club")
    page.on_call("order")
    page.on_discard("9S")
    again = opened(page.session.replaced)
    assert again.verdict.analysis.situation.rules == Rules(discard_upcard=True, target=7)
    assert again.verdict.analysis.situation.score == (6, 0)
    assert (again.verdict.analysis.table, *again.verdict[1:]) == ("club", "order", "9S")
    assert page.session.rules == Rules()


def test_a_call_is_kept_only_while_it_is_legal(quick):
    page = opened(to_link(LONER) | {"call": "order", "discard": "AH"})
    page.on_seat("1")
    assert (page.call, page.discard) == ("order", None)
    page.on_round("2")
    assert page.call is None
    assert "Hard plays it out" in render(page.template, page=page)


def test_the_joker_is_taken_once_its_rule_is_on(quick):
    page = opened()
    typed(page, "Joker JS JC AS KS", "9S")
    assert "joker house rule" in page.question
    page.on_rule("joker")
    assert "JK" in page.draft.situation.hand
    page.on_rule("joker")
    assert len(page.draft.hand) == 4


def test_a_damaged_link_says_so_and_keeps_its_text():
    page = opened({"hand": "JS-JC-AS", "upcard": "9S", "seat": "1"})
    assert "found 3" in page.question
    assert page.typed["hand"] == "JS-JC-AS"


def test_a_what_if_opens_with_the_call_that_it_showed():
    page = opened(to_link(LONER))
    what_if = page.what_if
    assert not what_if.waiting
    assert len(what_if.swaps) == 18
    assert sum(len(row) for rows in what_if.grid.values() for row in rows.values()) == 19 * 4
    page.on_cell("JD 3")
    page.session.settle()
    other = situation(LONER.hand, "JD", seat=3)
    assert page.verdict.analysis.situation == other
    assert what_if.answer(other).call == analyze(other).hard.call
    page.on_back()
    page.on_swap_out("JS")
    page.on_swap_in("9D")
    assert page.draft.situation == situation("9D JC AS KS AH", "9S", seat=4)


def test_what_a_line_leaves_out_keeps_its_setting_and_is_said_back(quick):
    page = opened()
    page.on_seat("2")
    page.on_us("9")
    page.on_them("6")
    typed(page, "9s up, both bowers, As Ks Ah, screw the dealer", "")
    rules = Rules(stick_the_dealer=True)
    assert page.draft.situation == situation(LONER.hand, "9S", 2, 1, (9, 6), rules)
    html = " ".join(render(page.template, page=page).split())
    assert "9♠ turned up. You are the dealer’s partner, in round 1. Us 9, them 6. House" in html


def test_a_line_with_no_seat_asks_for_one_until_a_seat_is_chosen(quick):
    page = opened()
    typed(page, "I have 9s 10s Qd Kd 9h and the dealer turned down the ace of clubs", "")
    assert "where do you sit" in page.question and page.verdict is None
    page.on_seat("3")
    assert page.question is None
    assert page.draft.situation == situation("9S TS QD KD 9H", "AC", seat=3, round=2)


def test_a_call_goes_when_its_hand_is_changed_card_by_card(quick):
    page = opened(to_link(LONER) | {"call": "pass"})
    for card in ["JS", "9D"]:
        page.on_tap(card)
    assert page.call == "pass"
    for card in ["JC", "TD"]:
        page.on_tap(card)
    page.session.settle()
    assert page.call is None and page.verdict.call is None


def test_the_table_goes_on_to_play_this_hand_even_from_a_sentences_end(quick):
    page = opened(to_link(LONER) | {"table": "club."})
    assert page.verdict.analysis.table == page.play_params["table"] == "club"


def test_leaving_a_box_does_not_close_the_pack_but_go_does(quick):
    page = opened()
    typed(page, "JS JC AS KS AH", "9S")
    assert page.verdict and page.shows_pack
    page.on_type(Fields([*page.typed.items(), ("go", "yes")]))
    assert not page.shows_pack


def test_messages_write_cards_as_pages_do_and_a_long_link_is_refused(quick):
    page = opened()
    typed(page, "10h Jh Qh Kh Ah", "10h")
    assert "the upcard, 10♥, cannot" in page.question
    page = opened(to_link(LONER) | {"hand": "JS " * 400})
    assert "the limit is 1,000" in page.question and page.typed["hand"] == ""
    page = opened(to_link(LONER) | {"hand": "JS " * 50 + "AS"})
    assert page.typed["hand"].endswith("AS")


@pytest.mark.parametrize(("named", "table"), [("", "timid"), ("club", "club"), ("any", "any")])
def test_a_link_is_judged_at_its_own_table_or_else_at_mine(named, table):
    session = MemorySession()
    session.table = "timid"
    page = Analyser(session, to_link(LONER) | {"table": named})
    session.settle()
    assert page.verdict.analysis.table == page.link_params["table"] == table
    other = page.what_if.grid[LONER.upcard.suit][LONER.upcard][0]
    assert page.what_if.answer(other) == brief(other, table)
    page.on_table("strong")
    assert page.play_params["table"] == "strong" and session.table == "timid"


def test_a_link_with_an_unknown_table_says_so():
    page = Analyser(MemorySession(), to_link(LONER) | {"table": "kitchen"})
    assert "kitchen" in page.question


def test_go_scrolls_to_the_verdict_but_leaving_a_box_does_not(quick):
    page = opened()
    typed(page, "JS JC AS KS AH", "9S")
    assert "data-scroll" not in render(page.template, page=page)
    page.on_type(Fields([("hand", "JS JC AS KS AH"), ("upcard", "9S"), ("go", "")]))
    assert "data-scroll" in render(page.template, page=page)


def test_nothing_is_worked_out_twice_on_changing_back_or_coming_back():
    session = MemorySession()
    page = Analyser(session, {"hand": "JH AH 9H KS 9C", "upcard": "TH", "seat": "1"})
    session.settle()
    first = page.verdict.analysis
    page.on_seat("2")
    session.settle()
    page.on_back()
    assert page.is_current and page.verdict.analysis is first
    assert not Analyser(session, page.link_params).what_if.waiting
