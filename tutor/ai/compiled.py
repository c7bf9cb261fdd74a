"""Hand the rules and the simulation to numba. No other module imports it."""

import hashlib
import inspect
import tempfile
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.extending import intrinsic, overload, register_jitable
from platformdirs import user_cache_path

from tutor.ai.sim import (
    bid_net,
    card_net,
    chance,
    club_count,
    club_play,
    easy,
    face_up,
    habits,
    imagine,
    lineup,
    network,
    playout,
    ties,
    trials,
)
from tutor.core import auction, cards, sight, tricks

F = TypeVar("F", bound=Callable[..., Any])

MODULES = (
    *(cards, auction, tricks, sight),
    *(chance, ties, network, lineup, card_net, bid_net, club_play, club_count, habits, easy),
    *(playout, trials, imagine),
)
# Everything else is copied into its callers. These are too big for that to repay the compile time.
KEPT_APART = {
    "play_out",
    "lay_away",
    "choose_call",
    "club_call",
    "inclination",
    "club_card",
    "deal_to",
    "choice_likelihood",
}


@intrinsic
def _population(_context: Any, mask: Any) -> Any:
    return mask(mask), lambda _context, builder, _signature, values: builder.ctpop(values[0])


@overload(cards.count, jit_options={"forceinline": True})
def _count(mask):  # type: ignore[no-untyped-def]  # numba wants the two signatures alike.
    return lambda mask: _population(mask)  # type: ignore[call-arg]


def register(modules: Iterable[ModuleType], **options: bool) -> None:
    """Let compiled code call every function of these modules."""
    for module in modules:
        for name, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and function is not cards.count:
                # Helpers are spared the counting of references, so none may return an array.
                register_jitable(
                    _nrt=False,
                    forceinline=name not in KEPT_APART,
                    error_model="numpy",
                    no_cfunc_wrapper=True,
                    **options,
                )(function)


@cache
def cache_folder() -> Path:
    """Return where compiled code is kept. numba misses changes to other files; this name cannot."""
    package = Path(__file__).parent.parent
    sources = [*package.glob("core/*.py"), *package.glob("ai/sim/*.py"), Path(__file__)]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources)))
    folder = user_cache_path("euchre-tutor") / digest.hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:  # With nowhere to keep it, compile for this run alone.
        return Path(tempfile.mkdtemp(prefix="euchre-tutor-"))
    return folder


def entry(function: F, keep: bool = True) -> F:
    """Return a function compiled for calling from Python, without the interpreter's lock."""
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_folder())  # type: ignore[attr-defined]
    try:
        jit = numba.njit(cache=keep, nogil=True, error_model="numpy")
        return cast(F, jit(function))
    finally:
        numba.config.CACHE_DIR = usual  # type: ignore[attr-defined]


class _Announcer(event.Listener):
    def __init__(self, announce: Callable[[], object]) -> None:
        self.announce = cache(announce)

    def on_start(self, _event: object) -> None:
        self.announce()

    def on_end(self, _event: object) -> None:
        pass


def on_compile(announce: Callable[[], object]) -> AbstractContextManager[object]:
    """Return a context that calls `announce` once if anything has to be compiled within it."""
    return event.install_listener("numba:compile", _Announcer(announce))


register(MODULES)
register_jitable(face_up.solve)  # It keeps a list, which the helpers above may not.

try_move = entry(trials.try_move)
solve_card = entry(face_up.solve_card)
find_deal = entry(trials.find_deal)
rate_calls = entry(trials.rate_calls)
weigh_hands = entry(imagine.weigh_hands)
accepted_share = entry(imagine.accepted_share)
fill_pool = entry(imagine.fill_pool)
imagine_deals = entry(imagine.imagine)
