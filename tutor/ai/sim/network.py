"""The one kind of network that both bids and plays.

Each feature picks a row of a table. The rows are summed, clipped at zero, and weighed by a head.
"""

import numpy as np
from numpy.typing import NDArray

Weights = NDArray[np.int16]

WIDTH = 64
TABLE_SCALE = 256
HEAD_SCALE = 1024
ONE = TABLE_SCALE * HEAD_SCALE


def nine(table: Weights, rows: tuple[int, ...], unit: int) -> np.int16:
    # Spelled out, because a loop here stops the compiler doing many units at once.
    a, b, c, d, e, f, g, h, i = rows
    level = table[a, unit] + table[b, unit] + table[c, unit]
    level += table[d, unit] + table[e, unit] + table[f, unit]
    return np.int16(level + table[g, unit] + table[h, unit] + table[i, unit])


def output(table: Weights, rows: tuple[int, ...], heads: Weights, head: int) -> int:
    """Return the network's output for nine or eighteen features, in units of 1 / ONE."""
    # The casts keep the sums narrow, which lets the compiler do eight units at a time.
    total = np.int32(0)
    for unit in range(WIDTH):
        level = nine(table, rows[:9], unit)
        if len(rows) > 9:
            level = np.int16(level + nine(table, rows[-9:], unit))
        total = np.int32(total + np.int32(max(level, np.int16(0))) * np.int32(heads[head, unit]))
    return int(total)
