import re
import sqlite3
from dataclasses import replace

import pytest

import tutor
from support.playing import DAY, finished_daily
from tutor.ai import TABLES, Players, player
from tutor.coach import analyze, weigh
from tutor.game import Deal, Game, Phase, Place, Rules, Situation
from tutor.game.fields import to_link
from tutor.game.game import turns
from tutor.game.record import Record
from tutor.play.codes import result_code
from tutor.play.daily import Result
from tutor.play.pages.daily import DailyPage
from tutor.play.pages.game import PlayPage
from tutor.play.pages.hand import HandPage
from tutor.play.pages.kept import SPEEDS, KeptGames
from tutor.play.pages.review import ReviewPage
from tutor.refusal import Refusal
from tutor.web.controls import offered
from tutor.web.memory import MemorySession
from tutor.web.page import Fields, Upload
from tutor.web.templating import render

HANDS = ["JH JD AH KH QH", "AS KS QS JS TS", "AC KC QC JC TC", "AD KD QD TD 9D"]
LONG = 600  # seconds in which the computers finish whatever they can


@pytest.fixture(autouse=True)
def _empty_server(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_TUTOR_DATA", str(tmp_path))


@pytest.fixture
def session():
    return MemorySession()


def drawn(page):
    return render("layout.html", page=page, route="play", nav=True)


def moves(page):
    return {control.value for control in offered(drawn(page)) if control.act == "move"}


def new_tab(session, *keys):
    """Another kernel for the same browser, as after a reload."""
    tab = MemorySession()
    for key in ("player", *keys):
        tab.store.set(key, session.store.get(key))
    return tab


def sit(session, seat, *actions, hands=HANDS, upcard="9H", score=(0, 0), **rules):
    game = Game.start("test", Rules(**rules), Place.SOUTH.after(-seat))
    game = game.with_deal(Deal.from_hands(hands, upcard, game.rules, score))
    for action in actions:
        game = game.apply(action)
    page = PlayPage(session)
    page.on_load([Upload("game.txt", Record(game).to_text().encode())])
    page.on_give_up()
    return page


def finish_deal(page):
    page.session.wait(LONG)
    while not page.shows_result:
        page.on_move(player("medium").act(page.view))
        page.session.wait(LONG)


def finish_game(page):
    finish_deal(page)
    while not page.game.is_over:
        page.on_next()
        finish_deal(page)


def test_a_new_game_takes_the_chosen_opponents_and_house_rules_and_keeps_them(session):
    session.rules = Rules(joker=True, target=7)
    page = PlayPage(session)
    page.on_opponents("easy")
    page.on_start()
    session.rules = Rules()
    assert (page.record.opponents, page.rules) == ("easy", Rules(joker=True, target=7))
    assert "Joker, game to 7" in drawn(page) and "keeps the rules" in drawn(page)


def test_a_dealer_is_asked_to_discard_before_anyone_leads(session):
    page = sit(session, 4, "order")
    session.wait(LONG)
    assert not page.game.deal.plays and moves(page) == set(HANDS[3].split())


def test_a_dealer_who_sits_out_is_never_asked_and_may_skip_ahead(session):
    page = sit(session, 4, "pass", "order alone")
    assert moves(page) == set()
    page.on_hurry()
    session.wait(0)
    assert page.shows_result and page.game.deal.discard is None
    assert [len(trick.cards) for trick in page.game.deal.tricks] == [3] * 5
    page.on_next()
    assert page.pause == SPEEDS["normal"]


@pytest.mark.parametrize(("lead", "leader"), [("maker_left", 4), ("dealer_left", 2)])
def test_the_lead_passes_over_a_learner_who_sits_out(session, lead, leader):
    page = sit(session, 1, *["pass"] * 6, "call C alone", loner_lead=lead)
    session.wait(LONG)
    assert page.shows_result and page.game.deal.plays[0][0] == leader


def test_a_lone_march_scores_once_whatever_is_clicked_or_reloaded(session):
    page = sit(session, 1, "order alone")
    finish_deal(page)
    page.on_move("JH")
    page.on_speed("fast")
    page = PlayPage(new_tab(session))
    assert page.shows_result and page.view.score == (4, 0)
    page.on_next()
    page.on_next()
    assert (page.game.score, len(page.game.deals)) == ((4, 0), 2)


def test_a_stuck_learner_is_offered_neither_a_pass_nor_the_suit_turned_down(session):
    hands = ["JH JD AH KH QH", "AS QS JS AD KD", "AC KC QC JC TC", "9S TS 9H TD 9C"]
    page = sit(session, 4, *["pass"] * 7, hands=hands, upcard="KS", stick_the_dealer=True)
    seen = set()
    for suit in "CDHS":
        page.on_consider(suit)
        seen |= moves(page)
    assert seen == {f"call {suit}{alone}" for suit in "CDH" for alone in ("", " alone")}


def test_eight_passes_lead_to_the_next_deal_at_the_same_score(session):
    page = sit(session, 4, *["pass"] * 7, score=(4, 3))
    page.on_move("pass")
    assert "Thrown in" in drawn(page)
    page.on_next()
    assert (page.game.dealer, page.view.score) == (Place.WEST, (3, 4))


def test_a_dealer_names_a_jokers_trumps_unseen(session):
    page = sit(session, 4, upcard="JK", joker=True)
    session.wait(LONG)
    assert set(re.findall(r"face-(\w\w)", drawn(page))) == {"JK"}
    page.on_move("call D")
    assert moves(page) == set(HANDS[3].split())


def test_only_legal_cards_are_offered_or_taken(session):
    hands = ["JD AS KS QS JS", "9H AD KD QC TS", "AC KC JC TC 9C", "AH KH QH TD 9D"]
    page = sit(session, 2, "order", "9D", "JD", hands=hands, upcard="TH")
    assert moves(page) == {"9H"}
    before = page.game
    for stale in ("AD", "pass", "AH"):
        page.on_move(stale)
    assert page.game is before


def test_a_computer_waits_for_the_chosen_pace_and_moves_once(session):
    page = sit(session, 1, "pass")
    page.on_speed("slow")
    session.wait(SPEEDS["slow"] - 0.01)
    assert len(page.game.deal.history) == 1
    session.wait(0.02)
    assert len(page.game.deal.history) == 2


@pytest.mark.parametrize("reduced", [False, True])
def test_dealing_is_animated_unless_motion_is_reduced(session, reduced):
    session.reduced_motion = reduced
    assert ("play-dealing" in drawn(sit(session, 1))) is not reduced


def test_a_finished_trick_lies_a_while_and_can_be_seen_again(session):
    page = sit(session, 1, "order", "9D")
    page.on_move("JH")
    session.wait(3.5 * page.pause)
    assert page.turn.lying.winner == 1 and moves(page)
    session.wait(LONG)
    assert "face-JH" not in drawn(page)
    page.on_look()
    assert "face-JH" in drawn(page)


def test_a_hint_and_the_coach_speak_and_mark_the_game_as_helped(session):
    page = sit(session, 1)
    session.wait(LONG)
    assert not page.record.helped
    page.on_hint()
    session.settle()
    assert "Hard would choose <b>Go alone" in drawn(page)
    assert PlayPage(new_tab(session)).record.helped
    page.on_coach()
    page.on_move("pass")
    session.settle()
    assert page.turn.hint is None and "Blunder" in drawn(page)


def test_no_unseen_card_is_drawn_spoken_or_stored(session):
    session.rules = Rules(target=5)
    page = PlayPage(session)
    page.begin(Record(Game.start("secret seed", session.rules)))
    while not page.game.is_over:
        deal, view = page.game.deal, page.view
        seen = {deal.upcard, *deal.dealt[view.seat - 1], *(card for _, card in deal.plays)}
        sent = drawn(page) + str(session.sent("announce")) + str(session.sent("set"))
        for card in set(deal.rules.pack) - seen:
            assert not re.search(rf"\b{card}\b|{card.label}|{card.name}|secret seed", sent)
        if page.shows_result:
            session._messages.clear()
            page.on_next()
        elif page.legal:
            page.on_move(player("medium").act(view))
        else:
            session.wait(page.pause)


def test_a_second_tab_cannot_take_a_move_back(session):
    first = sit(session, 1, "order", "9D")
    second = PlayPage(new_tab(session))
    first.on_move("JH")
    second.on_move("QH")
    assert second.game == first.game and "another tab" in second.session.sent("tell")[0]["text"]


def test_a_bad_file_is_named_and_the_saved_game_stays(session):
    page = sit(session, 1, "order", "9D")
    page.on_download()
    content, game = session.downloads["euchre-game.txt"], page.game
    page.on_new()
    with pytest.raises(ValueError, match=r"mine\.txt.*line 18.*does not hold AS"):
        page.on_load([Upload("mine.txt", content + b"Trick: AS")])
    page.on_resume()
    assert page.game == game and page.view.phase is Phase.PLAY


def test_a_finished_game_shows_its_score_and_is_reviewed(session):
    page = sit(session, 1, "order", score=(8, 6))
    assert "Go on with your game" in drawn(ReviewPage(session))
    finish_deal(page)
    assert "You win, 10–6" in drawn(page) and "Leaderboard" not in drawn(page)
    review = ReviewPage(session)
    session.settle()
    split = review.split_of(review.review)
    assert split["start"] + split["cards"] + split["luck"] + split["decisions"] == 100
    assert "#/analyse?v=1&amp;hand=" in drawn(review)
    stepped = ReviewPage(session, {"deal": "1"})
    assert stepped.choice.action == "order" and "face-AS" in drawn(stepped)
    assert stepped.replay.view.score == (8, 6)
    stepped.on_step("last")
    assert ReviewPage(new_tab(session), session.replaced).replay.view.score == (10, 6)


def daily(session, nickname=None, **params):
    page = DailyPage(session, {"day": str(DAY), **params})
    if nickname:
        page.on_start(Fields([("nickname", nickname)]))
    return page


def test_a_daily_is_dealt_with_no_nickname_and_asks_for_one_at_the_end(session):
    page = daily(session, " ")
    finish_game(page)
    assert page.needs_nickname and not page.standings
    page.on_rename(Fields([("nickname", "Ann")]))
    session.settle()
    assert [row.nickname for row in daily(session).standings] == ["Ann"]
    assert ReviewPage(session, {"game": f"daily-{DAY}"}).review, "the game's end reviewed it"


def test_a_daily_survives_a_reload_and_enters_the_leaderboard_as_text(session):
    session.rules = Rules(joker=True)
    session.shared(KeptGames).choose("coach", "on")
    finish_deal(daily(session, "<b>Ann</b>"))
    page = daily(new_tab(session))
    finish_game(page)
    assert page.record == finished_daily()
    assert [row.nickname for row in page.standings] == ["<b>Ann</b>"]
    assert f"<b>{page.game.leaderboard_score}</b></p>" in drawn(page)
    assert "&lt;b&gt;Ann" in drawn(page) and "<b>Ann" not in drawn(page)
    with pytest.raises(ValueError, match="choose another nickname"):
        daily(MemorySession(), "<B>ann</B>")


def test_a_daily_with_a_hint_stays_off_the_leaderboard(session):
    daily(session, "Bo").save.store(replace(finished_daily(), helped=True))
    page = daily(session)
    session.settle()
    assert page.standings == [] and "played with a hint" in drawn(page)


def test_a_code_is_verified_or_its_fault_is_named(session):
    code = result_code(Result(DAY, "Cy", finished_daily()))
    page = daily(session, code=f"My code: {code}.")
    session.settle()
    assert "Verified" in drawn(page) and page.standings[0].by_code
    page.on_check(Fields([("code", code[:-2])]))
    session.settle()
    assert "Not verified: that Daily result code is damaged" in drawn(page)


def test_the_daily_can_be_played_where_nothing_can_be_written(session, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("EUCHRE_TUTOR_DATA", str(tmp_path / "file"))
    page = daily(session, "Di")
    finish_deal(page)
    assert "A reload would lose this game" in drawn(page) and "cannot be used" in drawn(page)


def hand_page(session, deal, call, discard=None, passed=True, **params):
    situation = Situation.from_view(deal.view(deal.to_act))
    params |= to_link(situation) | {"call": call} | ({"discard": discard} if discard else {})
    return HandPage(session, params, (deal, call, discard) if passed else None)


def test_a_good_call_that_is_euchred_is_told_how_often_that_happens(session):
    hands = ["9S TS 9D TD QD", "KH QH AS AC 9C", "JH JD AH TH KC", "KS QS AD KD TC"]
    page = hand_page(session, Deal.from_hands(hands, "9H").apply("pass"), "order")
    finish_deal(page)
    happened, share = page.moral
    assert happened == "A good call that was euchred" and 0.05 < share < 0.4
    assert f"<b>{share:.0%}</b> of the time" in drawn(page)
    reloaded = HandPage(new_tab(session), page.params)
    assert reloaded.game.deal == page.game.deal
    reloaded.on_again()
    assert reloaded.game.deal.dealt == page.game.deal.dealt and not reloaded.game.deal.plays


def test_a_linked_hand_is_dealt_around_and_stepped_through(session):
    deal = Deal.from_hands(HANDS, "9H", score=(2, 7)).apply("pass").apply("pass").apply("pass")
    page = hand_page(session, deal, "order", "9D", passed=False, open="1")
    session.settle()
    assert page.replay.view == deal.view(4) and page.moral is None
    assert len(set(re.findall(r"face-(\w\w)", drawn(page)))) == 21
    page.on_step("last")
    assert page.finished.discard == "9D" and page.moral
    page.on_step("back")
    assert page.finished is None


def test_a_slip_in_the_discard_has_its_own_odds_and_is_not_a_mistaken_call(session):
    hands = ["9S TS 9D TD QD", "JH AH AS 9H TH", "JD KS QS AD JS", "KH QH KD QC TC"]
    deal = Deal.from_hands(hands, "JC").apply("pass").apply("pass").apply("pass")
    page = hand_page(session, deal, "order", "QC")
    finish_deal(page)
    assert page.bid.analysis.hard.option("order").euchred < 0.14
    assert page.odds.outcomes[-2] == pytest.approx(0.27, abs=0.05)
    assert page.bid.grade.is_miss
    assert page.moral[0].startswith("A good call with the wrong discard")


@pytest.mark.parametrize("table", TABLES)
def test_a_hand_keeps_the_table_that_it_was_judged_at(session, table):
    situation = tutor.situation("AS JS TS 9H TC", "QH", seat=4)
    page = HandPage(session, {**to_link(situation), "call": "pass", "table": table})
    session.settle()
    assert page.bid.grade == analyze(situation, table=table).grade("pass")
    levels = {"any": ("hard", "club"), "strong": ("hard",)}.get(table, (table,))
    assert page.record.opponents in levels and page.players.partner == page.record.opponents
    with pytest.raises(Refusal, match="table"):
        HandPage(session, {**page.params, "table": "kitchen"})


def test_a_hand_whose_link_names_no_table_is_played_by_mine(session):
    session.table = "timid"
    link = to_link(tutor.situation("JH AH 9H KS 9C", "TH", seat=1))
    page = HandPage(session, {**link, "call": "order", "open": "1"})
    session.settle()
    assert "played by timid players" in drawn(page)
    page.on_step("last")
    for before, action in list(turns(page.replay.deal))[1:]:
        assert action == player("timid").act(before.view(before.to_act))


@pytest.mark.parametrize("level", ["club", "timid"])
def test_hints_and_the_coach_reckon_with_the_players_who_are_there(session, level):
    page = PlayPage(session)
    page.on_opponents(level)
    page.on_start()
    assert f"Against {level} players" in drawn(page)
    assert Record.from_text(page.record.to_text()).opponents == level
    game = Game.start("test", Rules(), Place.SOUTH.after(-1))
    page.begin(replace(page.record, game=game))
    session.wait(LONG)
    there = weigh(page.view, table=Players(level))
    assert there.options != weigh(page.view).options
    page.on_hint()
    session.settle()
    assert page.turn.hint.options == there.options
    page.on_coach()
    page.on_move("order")
    session.settle()
    assert page.showing.comment.grade == there.grade("order")
    assert f"table={level}" in drawn(page)


def test_two_hands_are_played_side_by_side_and_a_reload_keeps_the_step(session):
    deal = Deal.from_hands(HANDS, "9H")
    first = hand_page(session, deal, "order")
    session.wait(LONG)
    second = hand_page(new_tab(session), deal, "order alone")
    finish_deal(first)
    assert first.game.deal.call == "order" and second.save.load().game.deal.call == "order alone"
    first.on_open()
    first.on_step("on")
    first.on_step("on")
    assert HandPage(new_tab(session), session.replaced).replay.step == 2
    first.on_again()
    assert HandPage(new_tab(session), session.replaced).replay is None


def test_a_stale_tab_does_not_deal_over_a_part_played_hand(session):
    stale = hand_page(session, Deal.from_hands(HANDS, "9H"), "order", open="1")
    session.settle()
    busy = hand_page(new_tab(session), Deal.from_hands(HANDS, "9H"), "order")
    busy.session.wait(LONG)
    busy.on_move("JH")
    stale.on_redeal()
    assert stale.game == busy.game and stale.replay is None


def test_a_hand_saved_in_the_single_slot_of_earlier_versions_goes_on(session):
    deal = Deal.from_hands(HANDS, "9H")
    game = Game.start("hand", dealer=Place.EAST).with_deal(deal).apply("order").apply("9D")
    session.shared(KeptGames).save("hand").store(Record(game, "hard"))
    assert hand_page(session, deal, "order", passed=False).game == game


@pytest.mark.parametrize("has_arrived", [True, False])
def test_nothing_of_one_game_is_shown_on_the_next(session, has_arrived):
    page = sit(session, 1)
    session.wait(LONG)
    page.on_hint()
    if has_arrived:
        session.settle()
    assert page.turn.considered.word == "hearts"
    page.on_new()
    game = Game.start("next", dealer=Place.EAST).with_deal(Deal.from_hands(HANDS, "9S"))
    page.on_load([Upload("next.txt", Record(game).to_text().encode())])
    page.on_give_up()
    session.wait(LONG)
    assert page.game == game and page.turn.considered.word == "spades"
    assert "Hard would" not in drawn(page)


def test_a_game_that_is_put_away_stands_still(session):
    page = sit(session, 1, "pass")
    page.on_new()
    session.wait(LONG)
    assert len(page.save.load().game.deal.history) == 1


def test_a_stale_tab_asks_before_it_deals_and_again_if_the_game_has_gone_on(session):
    stale = PlayPage(session)
    busy = sit(new_tab(session), 1, "order", "9D")
    stale.on_start()
    assert "Give up your unfinished game?" in drawn(stale)
    busy.on_move("JH")
    stale.on_give_up()
    assert stale.record is None and stale.save.load() == busy.record
    stale.on_download()
    assert Record.from_text(session.downloads["euchre-game.txt"]) == busy.record
    stale.on_give_up()
    assert stale.game.seed != "test"


def test_a_file_replaces_no_unfinished_game_unasked(session):
    page = sit(session, 1, "order", "9D")
    record = page.record
    page.on_new()
    page.on_load([Upload("<old>.txt", finished_daily().to_text().encode())])
    assert "&lt;old&gt;.txt" in drawn(page)
    page.on_resume()
    assert page.record == record and page.question is None


def test_a_stale_tab_saves_the_latest_position(session):
    busy = sit(session, 1, "order", "9D")
    stale = PlayPage(new_tab(session))
    busy.on_move("JH")
    stale.on_download()
    assert Record.from_text(stale.session.downloads["euchre-game.txt"]) == busy.record


def test_a_damaged_save_is_named_on_each_page(session):
    save = sit(session, 1).save
    save.path.write_bytes(b"\0" * 300)
    for page in (PlayPage(session), ReviewPage(session)):
        assert save.path.name in drawn(page) and "CSV" not in drawn(page)


def test_play_it_again_survives_a_reload_and_waits_for_the_daily(session):
    PlayPage(session, {"again": str(DAY)})
    assert session.went == f"#/daily?day={DAY}"
    daily(session, "Bo").save.store(finished_daily())
    daily(session).on_again()
    assert session.went == f"#/play?again={DAY}"
    page = PlayPage(new_tab(session), {"again": str(DAY)})
    page.on_start()
    assert page.game.deal.dealt == finished_daily().game.deals[0].dealt


@pytest.mark.parametrize("mended_first", [True, False])
def test_a_daily_begun_without_the_leaderboard_is_entered_later(session, tmp_path, mended_first):
    board = tmp_path / "leaderboard.sqlite3"
    board.write_bytes(b"not a database" * 20)
    page = daily(session, "Di")
    assert str(board) in drawn(page)
    page.save.store(finished_daily())
    if mended_first:
        board.unlink()
    page = daily(new_tab(session, "nickname"))
    page.session.settle()
    if not mended_first:
        assert "It will be entered" in drawn(page)
        board.unlink()
        page.session.wait(5)
    assert [row.nickname for row in page.standings] == ["Di"]
    assert "Verified, and on the leaderboard" in drawn(page)


def test_a_nickname_that_was_taken_meanwhile_can_be_changed(session):
    daily(MemorySession(), "Di")
    session.store.set("nickname", "Di")
    daily(session).save.store(finished_daily())
    page = daily(session)
    assert "is taken" in drawn(page)
    page.on_rename(Fields([("nickname", "Di B")]))
    session.settle()
    assert [row.nickname for row in page.standings] == ["Di B"]


def test_a_leaderboard_that_can_be_read_but_not_written_does_not_stop_the_daily(
    session, monkeypatch
):
    page, connect = daily(session), sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda path, *_, **__: connect(f"{path.as_uri()}?mode=ro", uri=True)
    )
    page.on_start(Fields([("nickname", "Di")]))
    assert page.record and not page.board.is_writable()
    page.save.store(finished_daily())
    page = daily(session)
    session.wait(5)
    assert "readonly" in drawn(page)
    monkeypatch.setattr(sqlite3, "connect", connect)
    session.wait(5)
    assert [row.nickname for row in page.standings] == ["Di"]


def test_games_left_under_another_browsers_token_are_opened_or_offered(session, monkeypatch):
    other = MemorySession()
    theirs = sit(other, 1, "order", "9D").record
    daily(other, "Di").save.store(finished_daily())
    own = sit(session, 2).record
    monkeypatch.setattr(session.store, "earlier", lambda _: [other.store.get("player")])
    page = daily(session)
    session.settle()
    assert [(row.nickname, row.is_mine) for row in page.standings] == [("Di", True)]
    page = PlayPage(session)
    assert page.record == own
    page.on_new()
    page.on_other(next(c.value for c in offered(drawn(page)) if c.act == "other"))
    page.on_give_up()
    assert page.record == theirs and page.others == []


def test_each_person_has_their_own_games(session):
    first, record = session.person, sit(session, 1).record
    session.switch(session.people.add("Ann").id)
    assert PlayPage(session).record is None
    session.switch(first.id)
    assert PlayPage(session).record == record
