"""Load the compiled simulation when it is first needed, compiling it once for each machine."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np

from tutor.ai.model import seeded
from tutor.ai.seal import sealed
from tutor.ai.seats import known_of, lineup_for
from tutor.ai.sim.trials import Move
from tutor.core.auction import PASS
from tutor.game import shuffled_deal

COMPILING = "Compiling Hard's simulation for this machine. This happens once, and takes about 20 s."

_lock = threading.Lock()
_ready = threading.Event()


def is_ready() -> bool:
    return _ready.is_set()


def warm_up(say: Callable[[str], object] | None = None) -> None:
    """Make the simulation ready. If it must be compiled, tell `say`, or else standard error."""
    with _lock:
        if is_ready():
            return
        from filelock import FileLock

        from tutor.ai import compiled

        tell = say or (lambda text: print(text, file=sys.stderr))
        entries = [each for each in vars(compiled).values() if hasattr(each, "py_func")]
        # Of several first runs at once, one compiles and the others load what it stored.
        with (
            FileLock(compiled.cache_folder() / "lock"),
            sealed({Path(entry.stats.cache_path) for entry in entries}),
            compiled.on_compile(lambda: tell(COMPILING)),
        ):
            # On a full disk each function raises once, when it is compiled but cannot be stored.
            for _ in entries:
                with suppress(OSError):
                    _call_everything()
                    break
        _ready.set()


def _call_everything() -> None:
    from tutor.ai import compiled

    view = shuffled_deal(0).view(1)
    lineup, known, chance = lineup_for(view), known_of(view), seeded(0)
    no_rows = np.empty((0, 5), np.int64)
    hands, discards, weights = compiled.weigh_hands(lineup, known, 1, 1.0, np.zeros(0), chance)
    compiled.accepted_share(weights)
    compiled.fill_pool(hands, weights, chance, hands.copy())
    compiled.imagine_deals(
        known, 0, (1, 2, 3), (hands, hands), weights, discards, 0, chance, no_rows
    )
    compiled.try_move(lineup, known, Move(), no_rows, False, chance, no_rows)
    compiled.solve_card(lineup, known, 0, no_rows, np.empty(0, np.int64))
    compiled.find_deal(lineup, 0, chance)
    compiled.rate_calls(lineup, 0, known.dealt, known.upcard, np.array([PASS], np.int64))
