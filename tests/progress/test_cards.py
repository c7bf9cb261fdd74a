"""Cards in a learner's progress."""

import csv
import io
from datetime import UTC, datetime, timedelta

import pytest

from tutor.ai import player
from tutor.coach import analyze
from tutor.coach.cards import CARD_IDEAS, RULES_OF_PLAY, analyze_card
from tutor.game import Card, Phase, Rules, shuffled_deal, situation
from tutor.game.positions import Position, position
from tutor.progress import Progress, card_layout, entries
from tutor.progress.card_answer import CardAnswer
from tutor.progress.journal import LOG, Journal
from tutor.progress.page import ProgressPage
from tutor.progress.play import PlayRecord
from tutor.progress.repeats import disguised_position
from tutor.web.memory import MemorySession
from tutor.web.templating import render

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)
# Last to play, with partner's ace winning: to trump it is a miss.
ACE = position("JH 9H KS QS TS", "9D", 4, "all pass, call hearts", "TC AC 9C")
MISS = CardAnswer(
    *(int(NOON.timestamp()), ACE, Card("JH"), Card("TS"), "blunder", 0.5, 0.02),
    *("partners-trick", "partners-trick", "drill", "1", "any"),
)


@pytest.fixture(scope="module")
def analysis():
    return analyze_card(ACE.view())


def turns(rules):
    for seed in range(12):
        deal = shuffled_deal(seed, rules, (seed % 5, 3))
        while not deal.is_over:
            view = deal.view(deal.to_act)
            action = player("easy", seed=seed).act(view)
            if view.phase is not Phase.BID:
                yield MISS._replace(position=Position.from_view(view), card=Card(action))
            deal = deal.apply(action)


@pytest.mark.parametrize("rules", [Rules(), Rules(joker=True, discard_upcard=True, target=15)])
def test_any_turn_is_stored_whole_and_can_come_back_in_other_colours(rules):
    answers = list(turns(rules))
    assert len(answers) > 100
    for answer in answers:
        assert entries.read_line(entries.answer_line(answer)) == answer
        again, was = disguised_position(answer), answer.position.view()
        assert again.view().trump.is_red != was.trump.is_red
        assert len(again.view().legal_actions()) == len(was.legal_actions())
        assert answer._replace(position=again).problem == answer.problem


def test_every_idea_has_a_number_and_every_rule_a_lesson():
    assert set(CARD_IDEAS) <= set(card_layout.IDEAS)
    assert {idea for idea in CARD_IDEAS.values() if idea.lesson} == set(RULES_OF_PLAY)


def test_a_line_that_is_cut_short_or_impossible_is_damaged():
    line = entries.answer_line(MISS)
    bad = [line[:n] for n in range(3, len(line))]
    bad.append(entries.answer_line(MISS._replace(card=Card("AD"))))
    progress = Progress(bad)
    assert (progress.cards, progress.later, progress.unreadable) == ([], 0, len(bad))


def test_a_games_misses_count_once_come_back_and_leave_the_figures_alone(analysis):
    session, strong = MemorySession(), analyze(situation("JH JD AH AS 9C", "KH", seat=4))
    journal = session.shared(Journal)
    for days in range(3):
        journal.record_card(analysis, "JH", "game", NOON + timedelta(days))
        journal.record(strong, "pass", None, "game", NOON + timedelta(days))
    progress = journal.progress
    assert (len(progress.cards), len(progress), progress.fresh) == (1, 1, [])
    assert len(session.store.lines(LOG)) == 2
    assert not PlayRecord.of(progress.cards).drilled
    later = NOON + timedelta(hours=1)
    assert len(progress.card_repeats.due(later)) == len(progress.repeats.due(later)) == 1


def test_files_merge_to_the_first_record_of_a_games_miss():
    first = MISS._replace(source="game")
    lines = [entries.answer_line(a) for a in (first._replace(time=first.time + 9), first, MISS)]
    merged = Progress()
    merged.merge(Progress(lines).to_json().encode())
    assert sorted(merged.cards, key=lambda a: a.source) == [MISS, first]


def test_an_older_miss_that_is_loaded_later_is_scheduled_before_its_repeat():
    repeat = MISS._replace(time=MISS.time + 600, card=MISS.best, label="best", source="repeat")
    progress = Progress([entries.answer_line(repeat)])
    assert progress.card_repeats.waiting() == []
    progress.add([entries.answer_line(MISS)])
    [(due, latest)] = progress.card_repeats.waiting()
    assert (latest, due >= NOON + timedelta(days=1)) == (repeat, True)


def test_the_page_shows_and_exports_play_apart_from_bidding(analysis):
    session = MemorySession()
    journal = session.shared(Journal)
    for number, (card, source) in enumerate([("TS", "drill"), ("JH", "drill"), ("JH", "game")]):
        journal.record_card(analysis, card, source, NOON + timedelta(number))
    page = ProgressPage(session)
    html = render(page.template, page=page)
    assert all(text in html for text in ("No bids yet", "1 of 2 right", "1 card missed"))
    page.on_cards_csv()
    [text] = session.downloads.values()
    row = list(csv.DictReader(io.StringIO(text.decode())))[1]
    assert position(*(row[name] for name in ("hand", "upcard", "seat", "bids", "played"))) == ACE
    assert (row["card"], row["idea"]) == ("JH", "partners-trick")
    assert len(journal.progress.to_csv().splitlines()) == 1
