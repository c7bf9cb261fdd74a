"""A small lesson, and the moves that several tests of a class make."""

from tutor.game import situation
from tutor.lessons import Lesson
from tutor.live.stage import Graded, Reveal, Step

LESSON = Lesson(
    title="Two hands",
    notes="Secret notes",
    situations=(
        situation("JH AH KH 9C 9S", "TH", seat=2),
        situation("JS JC AS AH QH", "9C", seat=1, round=2, score=(3, 4)),
    ),
    hand_notes=("Three top trumps.", ""),
)

VERDICT = Reveal(
    medium="order",
    reason="Three trumps.",
    hard="order",
    calls={
        "pass": Graded("blunder", "Passing costs a lot.", 0.1, 0.02),
        "order": Graded("best", "Right.", 1.1, 0.02),
        "order alone": Graded("mistake", "Too bold.", 0.8, 0.03),
    },
    note=None,
    engine="test",
)


def step(teacher, to):
    teacher.step(teacher.stage().key, Step(to), VERDICT if to == "reveal" else None)


def vote(pupils, secret, call):
    pupils.vote(secret, pupils.stage().key, call)
