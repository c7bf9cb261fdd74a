"""Pauses and polling that end together."""

import threading
from collections.abc import Callable

Action = Callable[[], object]


class Timers:
    """Each action runs on its own thread, holding `lock`, and never after `stop`."""

    def __init__(self, lock: threading.RLock) -> None:
        self._lock = lock
        self._waiting: set[threading.Timer] = set()
        self._stopped = threading.Event()

    def later(self, seconds: float, action: Action) -> Callable[[], None]:
        """Run `action` once, and return a way to cancel it."""

        def cancel() -> None:
            timer.cancel()
            self._waiting.discard(timer)

        def fire() -> None:
            with self._lock:
                if timer in self._waiting:
                    cancel()
                    action()

        timer = threading.Timer(seconds, fire)
        timer.daemon = True
        self._waiting.add(timer)
        timer.start()
        return cancel

    def every(self, seconds: float, action: Action) -> None:
        def poll() -> None:
            while not self._stopped.wait(seconds):
                with self._lock:
                    if not self._stopped.is_set():
                        action()

        threading.Thread(target=poll, daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        while self._waiting:
            self._waiting.pop().cancel()
