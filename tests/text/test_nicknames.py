import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.text.nicknames import MAX_NICKNAME, checked_nickname, nickname_key


@pytest.mark.parametrize(
    "name", ["Ann", "=1+1", "<b>Bo</b>", "O'Neil; --", "李小龙", "👩‍🚀", "007"]
)
def test_a_nickname_is_kept_as_typed(name):
    assert checked_nickname(name) == name


def test_spacing_and_controls_are_tidied():
    assert checked_nickname("\ufeff Ann\t\n\u202eLee\0 ") == "Ann Lee"


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "\u200d", "\u3164", "\ufe0f"])
def test_an_invisible_nickname_is_refused(name):
    with pytest.raises(ValueError, match="type a nickname"):
        checked_nickname(name)


@pytest.mark.parametrize("length", [MAX_NICKNAME + 1, 10**6])
def test_a_long_nickname_is_refused(length):
    with pytest.raises(ValueError, match="at most 24"):
        checked_nickname("a" * length)


def test_lookalikes_share_a_key():
    assert len({nickname_key(name) for name in ("Zoë", "ZOE\u0308", "Ｚoë", "Z\u200doë")}) == 1
    assert nickname_key("Zoe") != nickname_key("Zoë")


@settings(derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(), max_size=30))
def test_any_text_is_refused_or_settles_on_one_line(text):
    try:
        name = checked_nickname(text)
    except ValueError:
        return
    assert checked_nickname(name) == name == name.encode().decode()
    assert name.splitlines() == [name]


def test_an_emoji_counts_once_however_it_is_built():
    name = "x" * 21 + "🇵🇱👍🏽👩\u200d👩\u200d👧"
    assert checked_nickname(name) == name
    with pytest.raises(ValueError, match="this has 25"):
        checked_nickname(name + "🙂")
    with pytest.raises(ValueError, match="too long to fit in a code"):
        checked_nickname("🇵🇱" * 16)
