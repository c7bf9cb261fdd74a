from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.flows.links import read_situation, situation_params
from tutor.game import Rules, situation

PLAIN = situation("JH AH 9H KS 9C", "TH")
UNUSUAL = situation("JK AH 9H KS 9C", "TC", 4, 2, (12, 0), Rules(joker=True, target=15))


@pytest.mark.parametrize("s", [PLAIN, UNUSUAL])
def test_a_situation_comes_back_from_its_address(s):
    assert read_situation(situation_params(s)) == s


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hand": "JH AH 9H KS"}, "5 cards"),
        ({"upcard": ""}, "no upcard"),
        ({"upcard": "JH"}, "upcard"),
        ({"seat": "first"}, "seat"),
        ({"seat": "5"}, "seat"),
        ({"score": "9"}, "score"),
    ],
)
def test_a_bad_address_names_its_fault(change, cause):
    with pytest.raises(ValueError, match=cause):
        read_situation(situation_params(PLAIN) | change)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.sampled_from(list(situation_params(UNUSUAL))), st.text(max_size=20))
def test_any_address_gives_a_situation_or_a_value_error(name, text):
    with suppress(ValueError):
        assert len(read_situation(situation_params(UNUSUAL) | {name: text}).hand) == 5
