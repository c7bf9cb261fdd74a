"""Made-up answers that need no simulation, for the tests and the benchmarks."""

import random

from tutor.coach.topics import TOPICS, Difficulty
from tutor.game import STANDARD, Call, Card, Hand
from tutor.progress import GradedAnswer, Progress
from tutor.progress.entries import answer_line

START = 1_700_000_000
RIGHT = GradedAnswer(
    time=START,
    cards=Hand("JH AH 9H KS 9C").mask,
    upcard=Card("TH"),
    position=0,
    score=(0, 0),
    rules=STANDARD,
    call=Call.ORDER,
    discard=None,
    best=Call.ORDER,
    label="best",
    loss=0.0,
    error=0.0,
    discard_loss=0.0,
    discard_margin=0.0,
    pass_loss=0.3,
    partnered_loss=0.0,
    alone_loss=0.55,
    easy_lost=0.0,
    medium_lost=0.0,
    topics=("counting",),
    difficulty=Difficulty.TESTING,
    source="practice",
    engine="1",
    table="strong",
)
TIMID = RIGHT._replace(call=Call.PASS, label="mistake", loss=0.3, error=0.02)
RIGHT_PASS = RIGHT._replace(call=Call.PASS, best=Call.PASS, pass_loss=0.0, partnered_loss=0.3)
BOLD = RIGHT_PASS._replace(call=Call.ORDER, label="mistake", loss=0.3, error=0.02)


def progress_of(answers):
    """The answers in order, a minute apart."""
    return Progress(answer_line(a._replace(time=START + 60 * n)) for n, a in enumerate(answers))


def many_lines(count, seed=0):
    """A long history of different hands: a quarter are missed, and most misses are repeated."""
    rng, pack, answers = random.Random(seed), list(STANDARD.pack), []
    while len(answers) < count:
        upcard, *cards = rng.sample(pack, 6)
        (answer,) = rng.choices((RIGHT, RIGHT_PASS, TIMID, BOLD), (3, 3, 1, 1))
        position = rng.randrange(8)
        if position >= 4:
            named = {Call.ORDER: Call.naming(upcard.suit.next), Call.PASS: Call.PASS}
            answer = answer._replace(call=named[answer.call], best=named[answer.best])
        answer = answer._replace(
            time=START + 600 * len(answers),
            cards=Hand(cards).mask,
            upcard=upcard,
            position=position,
            easy_lost=rng.choice((0, 0, 0.6)),
            medium_lost=rng.choice((0, 0, 0, 0, 0.2)),
            topics=(rng.choice(list(TOPICS)),),
        )
        answers.append(answer)
        if answer.is_miss and rng.random() < 0.8:
            right = {"call": answer.best, "label": "best", "loss": 0.0, "source": "repeat"}
            answers.append(answer._replace(time=answer.time + 400, **right))
    return [answer_line(answer) for answer in answers[:count]]
