"""Many processes finish the Daily at one instant."""

import multiprocessing
import time
from pathlib import Path

from support.playing import DAY, finished_daily
from tutor.play.daily import Result
from tutor.play.leaderboard import Leaderboard


def write(path, number, record, gate):
    board, name = Leaderboard(path), f"Pupil {number}"
    gate.wait()
    board.claim(DAY, name, f"browser {number}")
    assert board.enter(Result(DAY, name, record), f"browser {number}").objection is None


def crowd(path: Path, writers: int) -> float:
    """Return the seconds that the writers took."""
    context = multiprocessing.get_context("spawn")
    gate = context.Barrier(writers + 1)
    jobs = [(path, number, finished_daily(), gate) for number in range(writers)]
    processes = [context.Process(target=write, args=job, daemon=True) for job in jobs]
    for process in processes:
        process.start()
    gate.wait(timeout=300)
    started = time.perf_counter()
    for process in processes:
        process.join()
    assert not any(process.exitcode for process in processes)
    return time.perf_counter() - started
