"""Spread simulations over the cores. They release the GIL, so threads are enough."""

import os
from collections.abc import Callable, Iterable, Iterator
from multiprocessing.pool import ThreadPool
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def on_all_cores(work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """Yield `work(item)` for each item, in order. Leaving early drops what has not begun."""
    with ThreadPool(getattr(os, "process_cpu_count", os.cpu_count)()) as pool:
        yield from pool.imap(work, items)
