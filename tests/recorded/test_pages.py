import html
import re
from urllib.parse import parse_qsl

import pytest

from support.games import random_game
from support.recordings import TRICKS, as_watched, content, deal, game
from tutor.analyser.page import Analyser
from tutor.analyser.play_page import DealPage, PlayAnalyser
from tutor.egn import Pile
from tutor.game import Rules
from tutor.game.record import Record
from tutor.play.pages.kept import KeptGames
from tutor.play.pages.review import ReviewPage
from tutor.progress.journal import Journal
from tutor.recorded.pages.deal import DealReviewPage
from tutor.recorded.pages.game import RecordedGamePage
from tutor.recorded.pages.opening import OpeningPage
from tutor.recorded.pages.player import PlayerPage
from tutor.web.memory import MemorySession
from tutor.web.page import Upload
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
        shown = drawn(RecordedGamePage(session, {"files": files, "chair": chair}))
        assert "<i>" not in shown and "&lt;i&gt;Why?" in shown
        assert "revoke by" in shown and "deal is broken" in shown and "not graded" in shown
    for number in "12345":
        page = RecordedGamePage(session, {"files": files, "deal": number})
        for _ in range(26):
            assert "<i>" not in drawn(page)
            page.on_step("on")
    at_bid = RecordedGamePage(session, {"files": files, "deal": "1", "move": "3"})
    assert "Why?" in drawn(at_bid) and at_bid.replay.hands[3] is None


def test_opened_files_add_up_and_outlast_a_reload_and_no_address_opens_another_game(session):
    first = {"files": opened(session, game()).opened.key}
    assert "defending alone" in drawn(opened(session, game(ruleset={"defend_alone": True})))
    tab = new_tab(session)
    assert "Every decision" in drawn(RecordedGamePage(tab, first))
    second = {"files": opened(session, game(deal(dealer=1))).opened.key, "game": "2"}
    for anywhere in (session, tab, new_tab(session)):
        pages = [RecordedGamePage(anywhere, address) for address in (first, second)]
        anywhere.settle()
        assert [page.game.source for page in pages] == ["1.egn", "1 (2).egn"]
    assert "same game as 1.egn" in drawn(opened(tab, game()))
    OpeningPage(session).on_close()
    assert "Whose decisions" not in drawn(OpeningPage(tab))
    opened(session, game(deal(dealer=1)), game())
    for address in (first, second):
        assert "not among the games" in drawn(RecordedGamePage(tab, address))


def test_another_players_review_names_them_and_each_decision_opens_in_the_analyser(session):
    played = as_watched(random_game(3, Rules(target=5)), ["Ann", "Bo", "Cy", "Di"])
    page = RecordedGamePage(session, {"files": opened(session, played).opened.key, "chair": "2"})
    shown = drawn(page)
    text = re.sub("<[^>]*>", "", shown)
    assert "of Bo’s" in text and "Bo’s chance to win" in text and "Bo chose" in text
    assert not re.search("You (chose|led|played)|Your (miss|chance)|(Left|Right) opponent", text)
    choices = [c for own in page.review.deals for c in own.choices if c.is_whole]
    links = re.findall(r'"#/([^"]*)">Open in the analyser', shown.partition("Every deal")[2])
    assert len(links) == len(choices) > 5
    for choice, link in zip(choices, links, strict=True):
        params = dict(parse_qsl(html.unescape(link).partition("?")[2]))
        if choice.situation:
            bid = Analyser(MemorySession(), params)
            assert (bid.draft.situation, bid.call) == (choice.situation, choice.action)
        else:
            assert PlayAnalyser(MemorySession(), params).turn == (choice.view, choice.action)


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


def test_a_whole_deal_is_tapped_in_undone_and_reviewed_at_my_table(session):
    session.table = "timid"
    page = DealPage(session)
    page.on_seat("4")
    for card in ("JH", "AH", "9H", "QS", "QS", "KS"):
        page.on_tap(card)
    assert DealPage(session, session.replaced).draft == page.draft
    for card in ("9C", "QH"):
        page.on_tap(card)
    page.on_undo()
    page.on_tap("TH")
    assert "Grade my decisions" not in drawn(page)
    for move in ("pass", "pass", "pass", "order", "KS"):
        page.on_move(move)
    page.on_undo()
    page.on_move("9C")
    while not (view := page.history.view).is_over:
        page.on_move((view.legal_actions() if view.to_act == 4 else page.possible)[0])
    link = re.search(r'"#/deal-review\?([^"]*)">Grade my decisions', drawn(page))[1]
    review = DealReviewPage(session, dict(parse_qsl(html.unescape(link))))
    assert "You chose" in re.sub("<[^>]*>", "", drawn(review)) and review.table == "timid"
    assert [choice.action for choice in review.review.deals[0].choices][:2] == ["order", "9C"]
    assert DealPage(session, review.told).history == page.history


def test_a_deal_that_cannot_be_is_not_reviewed_but_kept_with_its_cause(session):
    typed = {"hand": "js 9c kh qh 10s", "upcard": "QC", "seat": "1", "bids": "partner orders"}
    for played, cause in (("AD", "do not hold"), ("JS" + " " * 1000 + "AC", "the limit is 1,000")):
        session.went = None
        DealReviewPage(session, typed | {"played": played})
        route, _, query = session.went.partition("?")
        shown = drawn(DealPage(session, dict(parse_qsl(query))))
        assert route == "#/deal" and cause in shown and 'value="partner orders"' in shown
