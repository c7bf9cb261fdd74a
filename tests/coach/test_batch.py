import pandas as pd
import pytest

import tutor
from tutor.coach.briefs import briefs
from tutor.coach.summary import close_calls
from tutor.game import shuffled_deal

HANDS = [
    tutor.situation("JH AH 9H KS 9C", "TH"),
    tutor.situation("JS JC AS AH QH", "9C", round=2),
    tutor.situation("JH QH AS TC 9C", "9H", seat=4, score=(9, 6)),
]


def test_a_batch_gives_what_analyze_gives():
    frame = tutor.analyze_many(iter(HANDS), seed=3, table="club")
    for row, s in zip(frame.itertuples(), HANDS, strict=True):
        hard = tutor.analyze(s, seed=3, table="club").hard
        assert (row.hand, row.best) == (str(s.hand), hard.call)
        assert row.points == pytest.approx(hard.option(hard.call).points, abs=1e-4)
        assert row.points_pass == pytest.approx(hard.option("pass").points, abs=1e-4)
    assert frame.best[1] == "call S alone"


def test_a_frame_keeps_its_index_and_its_bad_rows():
    given = pd.DataFrame(
        {
            "hand": [HANDS[1].hand, "JS JC"],
            "upcard": "9C",
            "seat": [1, None],
            "round": 2,
            "call": ["pass", None],
            "best": ["mine", "also mine"],
        },
        index=["a", "b"],
    )
    with pytest.warns(UserWarning, match="1 of 2 rows could not be read"):
        frame = tutor.analyze_many(given)
    assert (frame.grade["a"], frame["your best"]["b"]) == ("blunder", "also mine")
    assert frame.problem["b"].startswith("no seat is given")
    assert frame.points.dtype == float


def test_a_path_and_nothing_at_all(tmp_path):
    (path := tmp_path / "hands.csv").write_text("hand;upcard;seat\nJK JH JD AH AS;9H;4")
    assert list(tutor.analyze_many(path, rules=tutor.Rules(joker=True)).best) == ["order alone"]
    assert "best" in tutor.analyze_many([]).columns
    with pytest.raises(ValueError, match=r"tutor\.situation"):
        tutor.analyze_many(["JH AH 9H KS 9C"])


def test_a_brief_answer_is_never_a_miss_in_the_full_verdict():
    deals = map(shuffled_deal, range(32))
    hands = [
        tutor.situation(deal.dealt[0], deal.upcard, n % 4 + 1, n // 4 % 2 + 1)
        for n, deal in enumerate(deals)
    ]
    for s, brief in briefs(hands).items():
        analysis = tutor.analyze(s)
        assert brief.call == analysis.hard.call
        assert set(brief.close) <= set(close_calls(analysis))
