"""Imagined deals that are typical of why two calls differ, played out under each."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tutor.ai import player
from tutor.ai.hunches import card_at_a_glance, deal_after_passes
from tutor.ai.imagination import Imagination
from tutor.ai.seats import stakes_for
from tutor.ai.sim.lineup import OUTCOMES, STRONG, style_of
from tutor.ai.sim.trials import CALL, POINTS, POSITION
from tutor.coach.ideas.evidence import Evidence
from tutor.coach.ideas.words import counted
from tutor.coach.phrases import sentence, to_do
from tutor.core.auction import PASS
from tutor.game import Call, Card, Deal, Phase, Situation, partner

RARE = 0.02  # A kind of deal that comes less often is typical of nothing.


class Choice(NamedTuple):
    call: Call
    discard: Card | None


class Ending(NamedTuple):
    maker: str  # "you", "your partner" or "they"; empty if the deal is thrown in.
    points: int


@dataclass(frozen=True)
class Example:
    caption: str
    share: float  # How often this kind of deal comes.
    favours_better: bool
    start: Deal  # At the learner's turn.
    better: Deal  # Finished, after each of the two choices.
    worse: Deal

    def steps(self, finished: Deal) -> tuple[Deal, ...]:
        """Return every moment of `better` or `worse`, from the learner's turn to the end."""
        moments = [self.start]
        for _, action in finished.history[len(self.start.bids) :]:
            moments.append(moments[-1].apply(action))
        return tuple(moments)


def examples(evidence: Evidence, better: Choice, worse: Choice) -> tuple[Example, ...]:
    """Return the two kinds of deal that do most for the better choice, and one for the other."""
    s, deals = evidence.situation, evidence.deals().tolist()
    results = [evidence.results(*choice).tolist() for choice in (better, worse)]
    kinds: dict[tuple[Ending, Ending], list[int]] = defaultdict(list)
    for n, (good, bad) in enumerate(zip(*results, strict=True)):
        kinds[_ending(s, good), _ending(s, bad)].append(n)
    worth = dict(zip(OUTCOMES, stakes_for(s.view()).worths, strict=True))
    gains = {
        kind: len(rows) * (worth[kind[0].points] - worth[kind[1].points])
        for kind, rows in kinds.items()
    }
    ranked = sorted(kinds, key=lambda kind: -gains[kind])
    common = [kind for kind in ranked if len(kinds[kind]) >= RARE * len(deals)]
    gaining = [kind for kind in common if gains[kind] > 0] or ranked[:1]
    losing = [kind for kind in common[::-1] if gains[kind] < 0 and kind not in gaining][:1]

    def shown(kind: tuple[Ending, Ending]) -> Example:
        n = kinds[kind][0]
        at = evidence.tables[n * len(evidence.tables) // len(deals)]
        start = deal_after_passes(tuple(deals[n][:4]), s.upcard, s.position, s.rules, s.score)
        good, bad = (
            _played(at, start, choice, rows[n])
            for choice, rows in zip((better, worse), results, strict=True)
        )
        caption = " ".join(_told(s, (better, worse), kind))
        return Example(caption, len(kinds[kind]) / len(deals), gains[kind] > 0, start, good, bad)

    return tuple(map(shown, gaining[: 3 - len(losing)] + losing))


def _ending(s: Situation, result: list[int]) -> Ending:
    if result[CALL] == PASS:
        return Ending("", 0)
    seat = result[POSITION] % 4 + 1
    makers = {s.seat: "you", partner(s.seat): "your partner"}
    return Ending(makers.get(seat, "they"), result[POINTS])


def _played(at: Imagination, deal: Deal, choice: Choice, result: list[int]) -> Deal:
    """Replay a simulated deal: its bids are on record, and its card play has no luck in it."""
    while not deal.is_over and deal.position < result[POSITION]:
        deal = deal.apply(Call.PASS)
    if result[CALL] != PASS:
        deal = deal.apply(Call.from_code(result[CALL], deal.upcard))
    while (seat := deal.to_act) is not None:
        view = deal.view(seat)
        if view.phase is Phase.DISCARD and choice.discard:
            deal = deal.apply(choice.discard)
        elif style_of(at.lineup, seat - 1) != STRONG:
            deal = deal.apply(player("medium").act(view))
        else:
            deal = deal.apply(card_at_a_glance(view))
    return deal


def _told(s: Situation, choices: tuple[Choice, Choice], kind: tuple[Ending, ...]) -> Iterator[str]:
    same_call = choices[0].call == choices[1].call
    for (call, discard), ending in zip(choices, kind, strict=True):
        action = to_do(discard if same_call and discard else call, s.view())
        yield sentence(f"{action}, and {_outcome(ending, call is Call.PASS)}")


def _outcome(ending: Ending, passed: bool) -> str:
    maker, points = ending
    if not maker:
        return "the deal is thrown in"
    gained = f"for {counted(abs(points), 'point')}"
    if maker == "they":
        if points > 0:
            return f"they make trumps and you euchre them {gained}"
        how = {-1: "make trumps and score", -2: "make trumps and take all five tricks for"}
        return f"they {how.get(points, 'go alone and take all five tricks for')} {gained[4:]}"
    called = ("you call in round 2 and " if maker == "you" else "partner calls and ") * passed
    if points < 0:
        return f"{called}you are euchred {gained}"
    if points == 1:
        return f"{called}you score one point"
    return f"{called}{'the loner takes' if points == 4 else 'you take'} all five tricks {gained}"
