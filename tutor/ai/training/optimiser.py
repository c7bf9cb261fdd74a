"""A network in training: exact weights, Adam's averages, and the rounded copy that plays."""

import numpy as np

from tutor.ai.sim.network import HEAD_SCALE, TABLE_SCALE, WIDTH, Weights
from tutor.ai.training.gradients import Learner

LIMIT = 7.0  # Keeps the sum of a choice's rows within sixteen bits.


class Network:
    def __init__(self, rows: int, heads: int, workers: int, chance: np.random.Generator) -> None:
        self.rows = rows
        self.weights = (0.03 * chance.standard_normal((rows + heads, WIDTH))).astype(np.float32)
        self.slopes = np.zeros((workers, *self.weights.shape), np.float32)
        self.drift = np.zeros_like(self.weights)
        self.spread = np.zeros_like(self.weights)
        self.steps = 0

    def learner(self, worker: int) -> Learner:
        table, heads = np.split(self.weights, [self.rows])
        table_slope, heads_slope = np.split(self.slopes[worker], [self.rows])
        levels, blame = np.zeros((2, WIDTH), np.float32)
        return Learner(table, heads, table_slope, heads_slope, levels, blame)

    def rounded(self) -> tuple[Weights, Weights]:
        table, heads = np.split(self.weights, [self.rows])
        return (
            np.rint(table * TABLE_SCALE).astype(np.int16),
            np.rint(heads * HEAD_SCALE).astype(np.int16),
        )

    def step(self, rate: float, decay: float) -> None:
        """Climb the slopes that the workers have added up."""
        self.steps += 1
        slope = self.slopes.sum(axis=0)
        self.slopes.fill(0)
        self.drift += 0.1 * (slope - self.drift)
        self.spread += 0.005 * (slope * slope - self.spread)
        # The constant keeps rows that are rarely seen from taking full steps on one deal's luck.
        scale = np.sqrt(self.spread / (1 - 0.995**self.steps)) + 0.02
        self.weights *= 1 - rate * decay
        self.weights += rate * self.drift / scale
        np.clip(self.weights, -LIMIT, LIMIT, out=self.weights)
        # Averages that have died away would become subnormal numbers, which are slow.
        self.drift[np.abs(self.drift) < 1e-20] = 0
