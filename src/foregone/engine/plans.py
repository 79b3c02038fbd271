"""Reading a plan, the flat form in which kernels write a strategy."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from foregone.engine.table import MOVE, NO_MOVE, ROWS
from foregone.results import Strategy


def branches(plan: np.ndarray, row: int = 0) -> list[int]:
    """The rows that directly follow a row's move."""
    found, child, end = [], row + 1, row + int(plan[row, ROWS])
    while child < end:
        found.append(child)
        child += int(plan[child, ROWS])
    return found


def along_lines(plan: np.ndarray, steps: np.ndarray) -> np.ndarray:
    """For each row, the sum of `steps` over the rows from the first down to it."""
    changes = np.append(steps, 0).astype(np.int64)
    np.subtract.at(changes, np.arange(len(plan)) + plan[:, ROWS], steps)
    return np.cumsum(changes)[:-1]


def to_strategy(
    plan: np.ndarray, name: Callable[[int], str], reply: Callable[[int, int], str]
) -> Strategy:
    """`name` spells a move, and `reply` the reply that leads from one row to another."""
    built: dict[int, Strategy] = {}
    for row in reversed(range(len(plan))):
        move = int(plan[row, MOVE])
        onward = sorted((reply(row, child), child) for child in branches(plan, row))
        followed = {text: built.pop(child) for text, child in onward}
        built[row] = Strategy(None if move == NO_MOVE else name(move), followed)
    return built[0]


def tally(values: np.ndarray, weights: np.ndarray | None = None) -> dict[int, int]:
    counts = np.bincount(values, weights).astype(int).tolist()
    return {value: count for value, count in enumerate(counts) if count}
