import os
import subprocess
import sys

import numpy as np
import pytest

from tests.ai.test_players import turns
from tutor.ai import win_chance
from tutor.ai.model import SHIPPED, Model, shipped
from tutor.ai.sim import bid_net, card_net
from tutor.ai.training.fingerprint import fingerprint
from tutor.game import Card, Rules, shuffled_deal
from tutor.game.rules import EVERY_HOUSE


def test_the_shipped_model_fits_the_features_and_rules():
    model = shipped()
    assert (len(model.card_table), len(model.bid_table)) == (card_net.ROWS, bid_net.ROWS)
    assert (fingerprint(model) == model.fingerprint).all(), "retrain: python -m tutor.ai.training"
    assert SHIPPED.stat().st_size < 5_000_000


def test_no_sum_of_rows_can_overflow():
    model = shipped()
    assert 18 * int(np.abs(model.card_table).max()) < 2**15
    assert 9 * int(np.abs(model.bid_table).max()) < 2**15


def test_each_card_feature_keeps_to_its_own_rows():
    starts = list(dict.fromkeys(card_net.STARTS))
    blocks = [0, 1, 2, 2, 2, *range(3, 16)]
    for number in range(200):
        for deal, action in turns(shuffled_deal(number, EVERY_HOUSE[number % 32]), "easy"):
            if isinstance(action, Card):
                hand, slot = deal.hand(deal.to_act).slots(deal.trump), action.slot(deal.trump)
                rows = card_net.card_features(deal.play, hand, 0, deal.rules.house, slot)
                for row, block in zip(rows, blocks, strict=True):
                    assert starts[block] <= row < starts[block + 1]


@pytest.mark.parametrize(
    ("score", "published"), [((0, 0), 0.51), ((8, 8), 0.54), ((9, 9), 0.65), ((9, 8), 0.72)]
)
def test_the_dealers_chances_are_near_fred_benjamins(score, published):
    assert win_chance(score, dealing=True) == pytest.approx(published, abs=0.035)


@pytest.mark.parametrize("rules", [*EVERY_HOUSE[::5], Rules(target=15)], ids=Rules.to_text)
def test_a_point_always_helps(rules):
    scores = range(rules.target + 1)
    for them in scores[:-1]:
        chances = [win_chance((us, them), True, rules) for us in scores]
        assert chances == sorted(chances) and chances[0] > 0 and chances[-1] == 1


@pytest.mark.slow
def test_training_runs_and_writes_a_model_that_fits(tmp_path):
    out = tmp_path / "model.npz"
    command = [sys.executable, "-m", "tutor.ai.training", "--steps=3", "--deals=40", f"--out={out}"]
    subprocess.run(command, check=True, capture_output=True)
    with np.load(out, allow_pickle=False) as arrays:
        assert (Model(**arrays).fingerprint == shipped().fingerprint).all()


@pytest.mark.slow
def test_two_first_runs_at_once_compile_once_and_say_so(tmp_path):
    if sys.platform != "linux":
        pytest.skip("the cache folder is moved by a setting that only Linux reads")
    command = [sys.executable, "-c", "import tutor.ai; tutor.ai.warm_up()"]
    env = {**os.environ, "XDG_CACHE_HOME": str(tmp_path)}
    runs = [subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) for _ in range(2)]
    said = [run.communicate()[1] for run in runs]
    assert [run.returncode for run in runs] == [0, 0]
    assert sorted("Compiling" in text for text in said) == [False, True]
