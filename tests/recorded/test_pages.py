import pytest

from support.games import random_game
from support.recordings import TRICKS, as_watched, content, deal, game
from tutor.egn import Pile
from tutor.game import Rules
from tutor.game.record import Record
from tutor.play.pages.kept import KeptGames
from tutor.play.pages.review import ReviewPage
from tutor.progress.journal import Journal
from tutor.recorded.pages.deal import DealPage, DealReviewPage
from tutor.recorded.pages.game import RecordedGamePage
from tutor.recorded.pages.opening import OpeningPage
from tutor.recorded.pages.player import PlayerPage
from tutor.web.controls import offered
from tutor.web.memory import MemorySession
from tutor.web.page import Fields, Upload
from tutor.web.templating import render


@pytest.fixture
def session(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_TUTOR_DATA", str(tmp_path))
    return MemorySession()


def drawn(page):
    page.session.settle()
    return render("layout.html", page=page, route="recorded", nav=True)


def opened(session, *files):
    page = OpeningPage(session)
    page.on_files([Upload(f"{number}.egn", content(file)) for number, file in enumerate(files, 1)])
    drawn(page)
    return page


def new_tab(session):
    tab = MemorySession()
    tab.store.set("player", session.store.get("player"))
    return tab


def test_every_kind_of_deal_is_drawn_from_each_chair_and_text_stays_text(session):
    deals = [
        deal("Pass Pass Pass Order", callAnnotations={"3": ["<i>Why?"]}),
        deal(tricks=[TRICKS[0], "As 9c Ts Qs", "Ah 9s Tc Qh", *TRICKS[3:]]),
        deal(upcard="<i>"),
        deal(tricks=TRICKS[:1]),
        deal("Pass", []),
    ]
    files = opened(
        session, game(*deals, players=["<i>"], title="<i>", description="<i>")
    ).opened.key
    for chair in ("1", "2", "all"):
        html = drawn(RecordedGamePage(session, {"files": files, "chair": chair}))
        assert "<i>" not in html and "&lt;i&gt;Why?" in html
        assert "revoke by" in html and "deal is broken" in html and "not graded" in html
    for number in "12345":
        page = RecordedGamePage(session, {"files": files, "deal": number})
        for _ in range(26):
            assert "<i>" not in drawn(page)
            page.on_step("on")
    at_bid = RecordedGamePage(session, {"files": files, "deal": "1", "move": "3"})
    assert "Why?" in drawn(at_bid) and at_bid.replay.hands[3] is None


def test_opened_files_outlast_a_reload_and_a_bad_file_and_no_address_opens_another_game(session):
    files = opened(session, game()).opened.key
    assert "defending alone" in drawn(opened(session, game(ruleset={"defend_alone": True})))
    tab = new_tab(session)
    assert "Every decision" in drawn(RecordedGamePage(tab, {"files": files}))
    newer = opened(session, game(deal(dealer=1))).opened.key
    assert "Every decision" in drawn(RecordedGamePage(tab, {"files": newer}))
    assert "not among the games" in drawn(RecordedGamePage(tab, {"files": files}))
    OpeningPage(session).on_close()
    assert "Whose decisions" not in drawn(OpeningPage(new_tab(session)))


def test_a_players_misses_join_the_repeats_once_and_count_in_no_figure(session):
    games = [as_watched(random_game(seed, Rules(target=5))) for seed in (3, 4, 5)]
    address = {"files": opened(session, *games).opened.key, "name": "S"}
    page = PlayerPage(session, address)
    assert "<progress" in render("layout.html", page=page, route="recorded", nav=True)
    assert "The costliest ideas" in drawn(page) and "to my repeats" in drawn(page)
    page.on_repeat()
    page.on_repeat()
    assert "are in your repeats" in drawn(page)
    again = PlayerPage(session, address)
    again.on_repeat()
    again.on_csv()
    session.settle()
    progress = session.shared(Journal).progress
    cards = len(progress.cards)
    assert cards == len(progress.card_repeats.waiting()) > 0
    assert (
        len(progress.answers) == len(progress.repeats.waiting()) == len(page.repeatable) - cards > 0
    )
    assert not progress.fresh and b"3.egn,S," in session.downloads["euchre-review.csv"]


def test_a_saved_game_is_reviewed_from_any_chair_and_saved_as_egn(session):
    played = random_game(3, Rules(target=5))
    session.shared(KeptGames).save("play").store(Record(played))
    west = ReviewPage(session, {"chair": "2"})
    assert "West" in drawn(west) and west.review.score == played.score[::-1]
    assert drawn(ReviewPage(session, {"chair": "all"})).count("points lost a deal") == 4
    west.on_egn()
    pile = Pile()
    pile.add_file("a.egn", lambda: session.downloads["euchre-game.egn"])
    assert pile.games[0].deals == west.game.deals


def moves(page):
    return [control.value for control in offered(drawn(page)) if control.act == "move"]


def test_a_whole_deal_is_tapped_in_undone_and_reviewed(session):
    page = DealPage(session)
    page.on_seat("4")
    for card in ("JH", "AH", "9H", "QS", "QS", "KS", "9C", "TH"):
        page.on_pick(card)
    for move in ("pass", "pass", "pass", "order", "KS"):
        assert move in moves(page)
        page.on_move(move)
    page.on_undo()
    page.on_move("9C")
    assert not {"JH", "9C", "TH"} & set(moves(page))
    while possible := moves(page):
        page.on_move(possible[0])
    assert "whole deal" in drawn(page) and DealPage(session, session.replaced).view == page.view
    review = DealReviewPage(session, session.replaced)
    assert "Every decision" in drawn(review)
    assert [choice.action for choice in review.review.deals[0].choices][:2] == ["order", "9C"]


def test_a_typed_deal_that_cannot_be_is_kept_with_its_cause(session):
    page = DealPage(session)
    typed = {"hand": "js 9c kh qh 10s", "upcard": "QC", "bids": "partner orders", "played": "AD"}
    page.on_type(Fields(typed.items()))
    assert "do not hold" in drawn(page) and 'value="partner orders"' in drawn(page)
    assert DealReviewPage(session, session.replaced) and session.went.startswith("#/deal?")
    page.on_type(Fields({**typed, "bids": "order", "played": "JS AC"}.items()))
    assert "Grade my decisions" in drawn(page)


def test_a_long_field_is_read_whole_or_refused_but_never_cut(session):
    typed = {"hand": "JS 9C KH QH TS", "upcard": "QC", "bids": "order"}
    page = DealPage(session, typed | {"played": "JS" + " " * 400 + "AC"})
    assert page.told["played"] == "JS AC"
    too_long = typed | {"played": "JS" + " " * 1000 + "AC"}
    page.on_type(Fields(too_long.items()))
    assert "1,004 characters long; the limit is 1,000" in drawn(page)
    assert DealReviewPage(session, too_long) and session.went.startswith("#/deal?")
