import io
import json
import re
import zipfile
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from support.games import random_game, rules_for
from support.recordings import TRICKS, as_watched, content, deal, game
from tutor.coach.decisions import Turn, turns_of
from tutor.egn import Pile, to_egn
from tutor.egn.files import MAX_FILE_BYTES, MAX_GAMES
from tutor.game import SEATS, Game, Hand, Rules
from tutor.game.game import turns
from tutor.game.record import Record
from tutor.game.transcript import Transcript
from tutor.refusal import Refusal


def pile_of(data, name="a.egn"):
    pile = Pile()
    pile.add_file(name, lambda: data if isinstance(data, bytes) else content(data))
    return pile


def read(file):
    (found,) = pile_of(file).checked()
    return found


def changed(number, trick):
    return [*TRICKS[: number - 1], trick, *TRICKS[number:]]


def test_hands_are_rebuilt_from_the_tricks_and_rules_take_the_formats_defaults():
    found = read(game(initialScore=[3.0, 7]))
    assert found.rules == Rules(stick_the_dealer=True, loner_lead="dealer_left")
    assert found.score == (3, 8)
    played = found.deals[0].deal
    assert played.score == (7, 3) and played.discard is None
    assert played.dealt[0] == Hand("JH AS AH AD KC") and played.dealt[3] == Hand("QS QH JD AC")


@pytest.mark.parametrize("number", range(0, 352, 11))
def test_a_written_game_reads_back_as_the_same_game(number):
    played = random_game(number, rules_for(number + number // 11))
    assert read(to_egn(played).encode()).deals == Transcript.of(played).deals


@pytest.mark.parametrize("number", range(0, 352, 11))
def test_an_onlookers_record_gives_only_views_that_the_players_really_had(number):
    played = random_game(number, rules_for(number + number // 11))
    found = read(as_watched(played))
    assert found.score == played.score
    for written, real in zip(found.deals, played.deals, strict=True):
        assert not written.notes
        moments = [before for before, _ in turns(real)]
        for seat in SEATS:
            for turn in turns_of(written, seat):
                if isinstance(turn, Turn):
                    view = moments[turn.move].view(seat)
                    assert turn.view in (view, replace(view, discard=None))
                else:
                    is_unseen = real.is_thrown_in or seat == real.sitting_out
                    assert is_unseen or (seat == 4 and real.discard)


def test_a_written_game_has_only_the_fields_and_spellings_of_the_schema():
    played = random_game(5, Rules(joker=True, target=15))
    file = json.loads(to_egn(played))
    assert list(file) == ["fileType", "version", "metadata", "deals"]
    assert file["metadata"]["finalScore"] == list(played.score)
    for each in file["deals"]:
        state, (bidding, *play) = each["initialState"], each["phases"]
        assert list(each) == ["dealNumber", "initialState", "phases"]
        assert list(state) == ["dealer", "upCard", "playerCards"]
        assert set(bidding) - {"discard"} == {"phaseNumber", "type", "calls", "isAlone"}
        assert set(bidding["calls"]) <= {"Pass", "Order", *"shdc"}
        lists = [[state["upCard"]], *state["playerCards"], *(play[0]["tricks"] if play else ())]
        assert all(re.fullmatch("[9TJQKA][shdc]|B", card) for cards in lists for card in cards)


def test_a_canadian_loner_need_not_be_marked_alone():
    file = game(deal("Pass Order", ["9h Jh Th"]), deal("Pass Order"), ruleset={"canadian": True})
    alone, with_partner = read(file).deals
    assert alone.deal.call == "order alone"
    assert "must go alone" in with_partner.notes[0] and with_partner.points == (0, 2)


def test_a_game_under_way_is_written_without_the_deal_on_the_table():
    played = random_game(1, Rules())
    begun = replace(played, deals=played.deals[:2]).next_deal()
    file = json.loads(to_egn(Record(begun)))
    assert len(file["deals"]) == 2 and "finalScore" not in file["metadata"]
    with pytest.raises(Refusal, match="has 0"):
        to_egn(Game.start(1))


def test_a_discard_follows_from_a_given_hand_or_an_upcard_that_is_never_played():
    assert read(game(deal(hands=["Qs Qh Jd Ac Ks"]))).deals[0].deal.discard == "KS"
    tricks = ["Jh 9h Th Qh", TRICKS[1], "Ah 9c Tc Jd", "Ad 9d Td Qd", TRICKS[4]]
    found = read(game(deal(tricks=tricks)))
    assert found.deals[0].deal.discard == "KH" and found.rules.discard_upcard


def test_other_spellings_of_cards_and_version_1_0():
    file = game(deal(tricks=["R Nh Tt Kh", *TRICKS[1:3], "Ad 9n Td L", TRICKS[4]]))
    file["version"] = "1.0.0"
    file["deals"][0]["initialState"] |= {"player_cards": [["Ks"], [], [], []], "kitty": ["", ""]}
    file["deals"][0]["phases"][0]["calls_annotations"] = {"0": ["[!] Bold"]}
    file["deals"][0]["phases"][1]["tricks_annotations"] = {"4": ["Cash it"]}
    written = read(file).deals[0]
    assert written.deal == read(game(deal(discard="Ks"))).deals[0].deal
    assert written.comments == ((0, "[!] Bold"), (6, "Cash it"))


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        (deal(tricks=changed(5, "Ac Kc Qc Jh")), "J♥ is played twice"),
        (deal(tricks=changed(2, "As 9s Ts")), "trick 2 needs 4 cards, and has 3"),
        (deal(tricks=changed(1, "Kh 9h Th Jh")), "K♥ is the upcard, yet E has it"),
        (deal(discard="As"), "both discarded and played"),
        (deal(hands=["", "Jh As Ah Ad Ks"]), "E has more than five cards, with the K♣"),
        (deal(calls="Pass Pass Pass Pass h"), "hearts was turned down"),
        (deal(calls="Pass " * 8, tricks=[]), "stick the dealer"),
        (deal(calls="Pass"), "nobody has made trumps"),
        (deal(calls="Pass Pass Pass Pass n"), "no trump"),
        (deal(upcard="7h"), '"7h" is not a card'),
        (deal(upcard="Xx"), "upcard is not known"),
        (deal(dealer=5), "from 0 to 3"),
        (deal(aloneDefender=2), "defending alone"),
        (deal(tricks=changed(5, "Ac Kc Qc B")), "Joker"),
        (7, "must be an object"),
    ],
)
def test_a_broken_deal_is_named_and_the_next_is_kept(bad, words):
    first, second = read(game(bad, deal(dealer=1))).deals
    assert first.deal is None and words in first.notes[0]
    assert second.deal.is_over and not second.notes


def test_a_revoke_is_named_scored_as_played_and_trusts_only_given_hands():
    tricks = [TRICKS[0], "As 9c Ts Qs", "Ah 9s Tc Qh", *TRICKS[3:]]
    written = read(game(deal(tricks=tricks, hands=["", "Jh As Ah Ad Kc"]))).deals[0]
    assert "revoke by S in trick 2" in written.notes[0] and written.points == (0, 1)
    graded = {s: [t.move for t in turns_of(written, s) if isinstance(t, Turn)] for s in SEATS}
    assert graded == {1: [0, 2, 6], 2: [], 3: [], 4: []}


def test_a_deal_that_stops_early_scores_only_what_is_certain():
    assert read(game(deal(tricks=TRICKS[:4]))).score == (0, 1)
    cut = deal(tricks=changed(2, "As Xx Ts Qs"))
    found = read(game(cut, deal(dealer=1)))
    assert found.score == (1, 0) and "points for deal 1 are not known" in found.notes[0]
    found = read(game(cut, deal(dealer=1), finalScore=[1, 2]))
    assert found.deals[1].start == (0, 2) and not found.notes
    assert "add up to 0–1" in read(game(finalScore=[4, 4])).notes[0]


def test_deals_outside_a_race_are_bid_at_nothing_all():
    late = read(game(deal(), deal(dealer=1), initialScore=[2, 9]))
    fixed = read(game(deal(), deal(dealer=1), initialScore=[2, 9], ruleset={"num_deals": 8}))
    assert late.score == fixed.score == (3, 10)
    assert [each.deal.score for each in late.deals] == [(9, 2), (0, 0)]
    assert [each.deal.score for each in fixed.deals] == [(0, 0), (0, 0)]


@pytest.mark.parametrize(
    "rule",
    [
        *({name: True} for name in ("defend_alone", "farmers", "go_under", "allow_no_trump")),
        *({name: True} for name in ("partners_best", "fast_break", "four_trick_tokens", "newer")),
        *({name: 3} for name in ("min_rank", "num_players", "loner_march_score", "winning_score")),
        {"loner_euchred_score": 4},
        {"loner_lead": "RIGHT"},
        {"std": "yes"},
    ],
)
def test_a_rule_that_is_lacking_is_refused_by_name(rule):
    with pytest.raises(Refusal, match=next(iter(rule))):
        read(game(ruleset=rule))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b'{"fileType": ', "line 1, column 14"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[]", "not a recorded game"),
        (b" " * (MAX_FILE_BYTES + 1), "too large"),
        ({**game(), "version": "2.0"}, "versions 1.x"),
        (game("GwQ"), "condensed"),
        (game(*[deal()] * 101), "limit is 100"),
        (game(initialScore=[-1, 0]), "initialScore"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, words):
    with pytest.raises(Refusal, match=words):
        read(data)


def match(*games):
    players = [{"id": id, "name": id.upper()} for id in "abcde"]
    entries = [{"playersOverride": list(ids), "gameData": data} for ids, data in games]
    about = {"fileType": "Euchre Match Notation", "version": "1.1"}
    return {**about, "metadata": {"players": players}, "games": entries}


def test_a_match_names_and_numbers_its_players_and_survives_a_bad_game():
    pile = pile_of(match(("abcd", game()), ("abcz", game()), ("ecba", game())), "m.emn")
    assert [each.players for each in pile.games] == [tuple("ABCD"), tuple("ECBA")]
    assert pile.games[1].place_of(1) == pile.games[1].place_of("a") == 3
    assert pile.skipped[0].startswith("m.emn, game 2: “playersOverride”")


def test_folders_and_zips_count_a_game_once_and_name_what_is_skipped(tmp_path):
    with zipfile.ZipFile(tmp_path / "z.zip", "w") as archive:
        archive.writestr("copy.egn", json.dumps(game(), indent=4).encode("utf-16"))
        archive.writestr("saved.txt", Record(random_game(2, Rules())).to_text())
        archive.writestr("__MACOSX/x", b"\0")
    (tmp_path / "a.egn").write_bytes(content(game()))
    with pytest.warns(match="copy.egn: this is the same game as a.egn"):
        assert [each.source for each in tutor.read_games(tmp_path)] == ["a.egn", "z.zip/saved.txt"]


def test_python_warns_of_a_broken_deal(tmp_path):
    (tmp_path / "a.egn").write_bytes(content(game(deal(), deal("Pass."))))
    with pytest.warns(match="a.egn, deal 2: This deal is broken"):
        tutor.read_games(tmp_path / "a.egn")


def test_too_many_games_are_refused_and_a_zip_bomb_is_not_opened():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(MAX_GAMES + 1):
            archive.writestr(f"{number}.egn", b"")
    with pytest.raises(Refusal, match="1,000 games"):
        pile_of(data.getvalue(), "z.zip")
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("big.egn", b" " * 41_000_000)
    assert "40 MB" in pile_of(data.getvalue(), "z.zip").skipped[0]


def places(value):
    for key in range(len(value)) if isinstance(value, list) else value:
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places(value[key])


WORDS = ["Pass", "Order", "s", "h", "B", "R", "Xx", "Kh", "Jh", "9s", "\ud800", "", "TRICK_PLAY"]
VALUES = st.sampled_from(
    [*WORDS, None, True, -1, 1, 3, 10**30, 0.5, [], {}, [[]], ["Kh"], {"0": 1}]
)


@settings(derandomize=True, deadline=None, database=None, max_examples=600)
@given(st.booleans(), st.lists(st.tuples(st.integers(0, 999), VALUES), min_size=1, max_size=4))
def test_any_damage_is_read_or_refused_and_never_gives_an_impossible_turn(joker, changes):
    first = deal(hands=["Qs Qh Jd Ac Ks"], isAlone=False, callAnnotations={"0": ["a"]})
    file = json.loads(content(match(("abcd", game(first, ruleset={"joker": joker})))))
    spots = list(places(file))
    for spot, value in changes:
        parent, key = spots[-1 - spot % len(spots)]
        parent[key] = value
    for found in pile_of(file).games:
        for turn in (t for each in found.deals for seat in SEATS for t in turns_of(each, seat)):
            assert isinstance(turn, str) or turn.action in turn.view.legal_actions()
