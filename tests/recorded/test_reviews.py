import csv
import io
import json
import random
import re
from dataclasses import replace
from functools import cache

import pytest
from click.testing import CliRunner

import tutor
from support.games import random_game
from support.recordings import TRICKS, as_watched, content, deal, game
from tutor.cli.main import main
from tutor.coach import weigh
from tutor.coach.losses import LossRate
from tutor.game import Rules
from tutor.game.transcript import unseen_cards
from tutor.refusal import Refusal


@cache
def played(seed=3):
    return random_game(seed, Rules(target=5))


def written(tmp_path, file, name="a.egn"):
    (tmp_path / name).write_bytes(content(file))
    return tmp_path / name


def run(*arguments):
    return CliRunner().invoke(main, ["review", *map(str, arguments)])


def test_a_player_is_graded_alike_whether_or_not_the_file_shows_the_hands(tmp_path):
    watched = tutor.review(written(tmp_path, as_watched(played())), player="e")
    whole = {(c.deal, c.move): c for c in tutor.review(played(), player=2).choices}
    known = [c for c in watched.choices if c.view == whole[c.deal, c.move].view]
    assert len(known) > 5 and all(c == whole[c.deal, c.move] for c in known)
    assert all(c.reason.sentences for c in watched.choices)
    assert watched.score == played().score[::-1]
    total = watched.start + watched.cards + watched.luck + watched.decisions
    assert total == pytest.approx(float(not played().is_won))


def test_an_unknown_discard_leaves_out_the_bid_and_a_card_is_graded_only_for_every_discard(
    tmp_path,
):
    found = tutor.review(written(tmp_path, game(deal("Pass Pass Pass Order"))), player=1).deals[0]
    assert "bid and the discard are not graded" in found.left_out[0]
    assert found.choices and {(c.view.phase, c.view.discard) for c in found.choices} == {
        ("play", None)
    }
    for choice in found.choices:
        for discard in unseen_cards(found.deal):
            grade = weigh(replace(choice.view, discard=discard)).grade(choice.action)
            assert grade.is_miss == choice.grade.is_miss


def test_a_loners_partner_is_not_graded_on_cards_that_nobody_saw(tmp_path):
    tricks = ["9h Jh Kh", "As Qs 9s", "Ah Qh 9c", "Ad Jd 9d", "Ac Qc Kc"]
    file = game(deal("Pass Pass Order", tricks, isAlone=True))
    found = tutor.review(written(tmp_path, file), player=2)
    assert not found.choices and "never seen" in found.deals[0].left_out[0]
    assert found.lost.deals == 0


def test_a_record_that_no_deal_fits_is_graded_only_up_to_there(tmp_path):
    kept_back = deal(tricks=["Jh 9h Th 9c", "As"], hands=["", "Jh As Ah Ad Kc"])
    found = tutor.review(written(tmp_path, game(kept_back)), player=2).deals[0]
    assert [choice.action for choice in found.choices] == ["order", "JH"]
    assert "the dealer still holds the upcard" in found.left_out[0]


def test_the_command_gives_the_fixed_json_and_names_a_revoke(tmp_path):
    revoke = deal(tricks=[TRICKS[0], "As 9c Ts Qs", "Ah 9s Tc Qh", *TRICKS[3:]])
    said = deal(callAnnotations={"0": ["<b>\x1b[2JGood"]})
    path = written(tmp_path, game(revoke, said, initialScore=[5, 0]))
    found = json.loads(run(path, "--player", "2", "--json").stdout)
    assert found["score"] == [2, 5] and {each["deal"] for each in found["decisions"]} == {2}
    first = found["decisions"][0]
    assert first["action"] == "order" and first["best"].startswith("order") and first["grade"]
    assert "revoke by S" in found["notes"][0]["text"]
    text = run(path, "--player", "E").stdout
    assert "E: 2–5 after 2 deals" in text and "revoke by S" in text and "<b>[2JGood" in text
    everyone = json.loads(run(path, "--json").stdout)["players"]
    assert [each["score"] for each in everyone] == [[5, 2], [2, 5]] * 2
    assert "revoke by S" in run(path).stdout


@pytest.mark.parametrize(("player", "words"), [("5", "no player"), ("A", "more than one player")])
def test_a_player_who_cannot_be_told_is_refused_with_the_list(tmp_path, player, words):
    result = run(written(tmp_path, game(players=["A", "a", "C"])), "--player", player)
    assert result.exit_code == 1 and words in result.stderr and "Player 4 (4)" in result.stderr


def test_many_games_follow_a_name_from_chair_to_chair(tmp_path):
    written(tmp_path, as_watched(played(3), ["=A", "B", "C", "D"]), "1.egn")
    written(tmp_path, as_watched(played(4), ["B", "=A", "C", "D"]), "2.egn")
    written(tmp_path, game(), "without.egn")
    study = tutor.review_many(tmp_path, "=a")
    assert [each.place for each in study.reviews] == [0, 1]
    frame = study.to_frame()
    lost = frame[~frame["grade"].isin(["best", "close"])]["loss"].sum()
    assert sum(idea.points for idea in study.ideas) == pytest.approx(lost) and lost > 1
    assert study.lost.low < study.lost.mean == pytest.approx(lost / study.lost.deals)
    rows = list(csv.DictReader(io.StringIO(study.to_csv().decode("utf-8-sig"))))
    assert len(rows) == len(frame) and rows[0]["player"] == "'=A"
    with pytest.raises(Refusal, match="review_many"):
        tutor.review(tmp_path)


def test_a_remembered_deal_is_graded_as_far_as_it_goes():
    told = tutor.remembered("JS 9C KH QH TS", "QC", 2, "pass, pass, order", "TD 9C AD", score="3-8")
    found = tutor.review(told)
    assert [choice.action for choice in found.deals[0].choices] == ["pass", "9C"]
    position = tutor.position("JS 9C KH QH TS", "QC", 2, "pass, pass, order", "TD", score="3-8")
    assert found.deals[0].choices[1].grade == tutor.analyze(position).grade("9C")
    assert not found.has_chances and not found.deals[0].left_out


@pytest.mark.parametrize("deals", [10, 100])
def test_the_range_of_points_lost_covers_the_true_rate(deals):
    chance, covered = random.Random(0), 0
    for _ in range(1000):
        rate = LossRate.of([chance.expovariate(4) * (chance.random() < 0.3) for _ in range(deals)])
        covered += rate.low <= 0.075 <= rate.high
    assert covered >= 950


def test_the_command_shows_each_hand_and_a_split_that_adds_up(tmp_path):
    path = written(tmp_path, json.loads(tutor.to_egn(played())))
    for player in range(1, 5):
        text = run(path, "--player", player).stdout.replace("−", "-")
        split = re.search(r"(\d+)% to (\d+)%: cards (\S+), luck (\S+), decisions (\S+)\.", text)
        start, end, *parts = map(int, split.groups())
        assert start + sum(parts) == end
        first = tutor.review(path, player=player).deals[0]
        assert f"{first.deal.dealt[first.seat - 1]}, with {first.deal.upcard} up." in text
