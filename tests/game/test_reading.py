import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.game import Card, Hand, Rules
from tutor.game.reading import MAX_LENGTH, Ambiguous, read_cards

quick = settings(derandomize=True, deadline=None, max_examples=400, database=None)
PACK = sorted(Rules().pack)
WORDS = dict(zip("9TJQKA", ("nine", "ten", "jack", "queen", "king", "ace"), strict=True))


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("10s kh Qd; 9C/ah.", "TS KH QD 9C AH"),
        ("QS10HJCKD9D", "QS TH JC KD 9D"),
        ("Q♥️ A♣︎ 10♢ 9❤️ ＫＳ", "QH AC TD 9H KS"),
        ("HJ D10 9C", "JH TD 9C"),
        ("JKAh 109s", "JH KH AH TS 9S"),
        ("A K Qh, J-10s", "AH KH QH JS TS"),
        ("1. Qd 2. 10h 3. As", "QD TH AS"),
        ("Hearts: A, 9\nClubs: -\nSpades – Q\nDiamonds: void", "AH 9H QS"),
        ("♠A K ♦J 10", "AS KS JD TD"),
        ("♠ AK ♥ — ♦ J10", "AS KS JD TD"),
        ("I had a king and queen of hearts and an ace of clubs", "KH QH AC"),
        ("A 10 of clubs, K of hearts", "AC TC KH"),
        ("both black jacks plus the 9 of hearts", "JS JC 9H"),
        ("right bower, left bower and ace of diamonds", "JD JH AD"),
        ("both bowers in hearts, ace of spades", "JH JD AS"),
        ("both bowers and the king of clubs", "JC JS KC"),
        ("red jacks, a pair of black nines", "JH JD 9S 9C"),
        ("dealt all four jacks, also A spd", "JS JH JD JC AS"),
        ("♠AK ♥J ♦- ♣Q9", "AS KS JH QC 9C"),
        ("hearts: right, left, ace; clubs: 9", "JH JD AH 9C"),
        ("jk ah 9s", "JK AH 9S"),
        ("the Joker, JK hearts", "JK JH KH"),
        ("🂻 🃑", "JH AC"),
        ("['JH', 'TS']", "JH TS"),
        (" \n", ""),
    ],
)
def test_a_spelling_gives_its_cards(text, cards):
    assert read_cards(text) == cards.split()


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("K Q J 10 9", "which suit is each card"),
        ("JH AH 9 KS 9C", "which suit goes with '9'"),
        ("Jack of hearts\nAce\nKing of clubs", "which suit goes with 'Ace'"),
        ("JH AH clubs", "which rank goes with 'clubs'"),
        ("K Q of clubs and spades", "which rank goes with 'spades'"),
        ("Hearts K 10 J clubs", "do you mean"),
        ("left bower of spades", "do you mean JS, or JC"),
        ("Hearts: A JK", "is JK the Joker"),
        ("a 10 of clubs", "two cards, one of them an ace"),
        ("A King Queen of clubs", "two cards, one of them an ace"),
        ("right, left, ace of spades, 9 10 of clubs", "which suit are the bowers in"),
        ("the right, the ace and king of spades and two red nines", "which suit are the bowers"),
        ("both bowers, AS KS", "which suit are the bowers in"),
        ("one of the red jacks", "which card is 'one'"),
        ("no red jacks", "which suit goes with 'no'"),
        ("jacks", "which card is 'jacks'"),
        ("K's and 9 of hearts", "which card is"),
        ("RLKQ9", "which suit is each card"),
        ("2. JH 4. AH", "not in a Euchre pack"),
    ],
)
def test_doubt_gets_a_question(text, question):
    with pytest.raises(ValueError, match=question) as refusal:
        read_cards(text)
    assert isinstance(refusal.value, Ambiguous) == ("?" in str(refusal.value))


def test_cards_and_hands_share_the_reader():
    assert Card("ten of hearts") == "TH"
    assert Hand("KQc JAh 9s") == Hand("KC QC JH AH 9S")
    with pytest.raises(ValueError, match="twice: KC"):
        Hand("KKc")


def test_the_length_limit():
    assert len(read_cards("SA" * (MAX_LENGTH // 2))) == MAX_LENGTH // 2
    with pytest.raises(ValueError, match="limit is 1,000"):
        read_cards("JH " * 400)


RANK_FORMS = (str, lambda rank: rank.replace("T", "10"))
SUIT_FORMS = (str, str.lower, lambda s: Card("A" + s).suit.sign + "\ufe0f")
CASES = st.sampled_from((str, str.upper, str.lower))
hands = st.lists(st.sampled_from(PACK), min_size=5, max_size=5, unique=True)


@quick
@given(
    hands,
    st.sampled_from(RANK_FORMS),
    st.sampled_from(SUIT_FORMS),
    st.booleans(),
    st.sampled_from(("", " ", ", ", ",", "-", " - ", "/", ";", "\t", "\r\n", "|", " & ")),
    CASES,
)
def test_card_by_card_in_any_form(cards, rank, suit, suit_first, between, case):
    parts = [(rank(card[0]), suit(card[1])) for card in cards]
    text = between.join("".join(part[::-1] if suit_first else part) for part in parts)
    assert read_cards(case(text)) == cards


@quick
@given(
    hands,
    st.sampled_from((*RANK_FORMS, WORDS.get)),
    st.sampled_from((" ", ", ", "-", " & ", " and ")),
    st.sampled_from(
        ("{r} {s}", "{r} of {s}", "the {r} of {s}", "{r} ({s})", "• {s} - {r}", "{s}: {r}")
    ),
    st.sampled_from((", ", "\n", "; ", ",\n", ", and ")),
    CASES,
)
def test_suit_by_suit_in_any_form(cards, rank, among, group, between, case):
    suits = {card.suit.word: [c for c in cards if c.suit == card.suit] for card in cards}
    groups = [
        group.format(s=s, r=among.join(rank(c[0]) for c in held)) for s, held in suits.items()
    ]
    text = case(between.join(groups))
    try:
        assert sorted(read_cards(text)) == sorted(cards)
    except Ambiguous as question:
        assert "one of them an ace" in str(question)


@quick
@given(hands, st.integers(0, 4), st.integers(0, 1), st.sampled_from((" ", ", ", "-", "\n")))
def test_a_card_that_lost_half_is_never_completed(cards, which, half, between):
    typed = [card[half] if n == which else card for n, card in enumerate(cards)]
    with pytest.raises(Ambiguous):
        read_cards(between.join(typed))


PIECES = [*"9TJQKACDHS ,-:\n♥(1).", "10", "of", "a", "jk", "void", "left", "clubs", "king", "🂠"]


@quick
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_cards_or_a_refusal(text):
    with contextlib.suppress(ValueError):
        assert set(read_cards(text)) <= {*PACK, "JK"}
