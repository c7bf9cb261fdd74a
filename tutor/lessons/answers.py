"""The class's record: who made which call, at home or in the room."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tutor.game import Call
from tutor.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Answer:
    """One pupil's call on one hand or, with no pupil, `count` raised hands for that call.

    >>> Answer("Ana", 3, Call.PASS).vote, Answer(None, 3, Call.ORDER, vote=2, count=11).count
    (1, 11)
    """

    pupil: str | None
    hand: int  # from 1
    call: Call
    vote: int = 1  # 2 is the vote after the discussion; homework has only a first
    count: int = 1

    def __post_init__(self) -> None:
        object.__setattr__(self, "call", Call(self.call))
        if self.vote not in (1, 2):
            raise Refusal(f"a vote is the first (1) or the second (2), not {self.vote!r}")
        if self.count < 0 or (self.pupil is not None and self.count != 1):
            raise Refusal(f"{self.pupil or 'a show of hands'} cannot cast {self.count} votes")


def standing(answers: Iterable[Answer]) -> list[Answer]:
    """Return the answers that count. A pupil's last call stands.

    Of two in one vote that is the later. On a hand with a second vote, whoever did not vote again
    keeps their first call, and so does a show of hands that was not taken again.

    >>> votes = [Answer("Ana", 1, "pass"), Answer("Bo", 1, "pass"), Answer("Bo", 1, "order", 2)]
    >>> [(a.pupil, str(a.call)) for a in standing(votes) if a.vote == 2]
    [('Bo', 'order'), ('Ana', 'pass')]
    """
    latest = {(a.hand, a.vote, a.pupil or n): a for n, a in enumerate(answers) if a.count}.values()
    again = {(a.hand, a.pupil) for a in latest if a.vote == 2}
    twice = {hand for hand, _ in again}
    silent = (a for a in latest if a.hand in twice and (a.hand, a.pupil) not in again)
    return [*latest, *(replace(answer, vote=2) for answer in silent)]
