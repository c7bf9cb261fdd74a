"""The one thread for slow work, such as analysing a hand while the learner thinks."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

_HEAD_START = 0.02  # seconds for a drawing to leave before the work competes for the GIL


class Worker:
    """Jobs wait for `start`, then run in order."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "background")
        self._jobs: list[Callable[[], None]] = []

    def add(self, job: Callable[[], None]) -> None:
        self._jobs.append(job)

    def start(self) -> None:
        jobs, self._jobs = self._jobs, []
        if jobs:
            self._thread.submit(time.sleep, _HEAD_START)
        for job in jobs:
            self._thread.submit(job)

    def stop(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
