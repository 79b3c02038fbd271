"""Reading a plan, the flat form in which kernels write a strategy."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from foregone.engine.table import MOVE, NO_MOVE, ROWS
from foregone.errors import SearchFault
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
    np.subtract.at(changes, line_ends(plan), steps)
    return np.cumsum(changes)[:-1]


class Branches:
    """Where each reply leads from each row of a plan, for many secrets at once."""

    def __init__(self, parents: np.ndarray, replies: np.ndarray) -> None:
        """For each row: the one before it in play, and a number for the reply between the two."""
        self._stride = int(replies.max()) + 2
        keys = (parents * self._stride + replies)[1:]
        order = np.argsort(keys)
        self._keys, self._children = np.append(keys[order], -1), order + 1
        if (self._keys[1:] == self._keys[:-1]).any():
            raise SearchFault("a strategy has two branches for one reply")

    def follow(self, rows: np.ndarray, replies: np.ndarray) -> np.ndarray:
        keys = rows * self._stride + np.minimum(replies.astype(np.int64), self._stride - 1)
        places = self._keys[:-1].searchsorted(keys)
        if (self._keys[places] != keys).any():
            raise SearchFault("a strategy lacks a branch")
        children: np.ndarray = self._children[places]
        return children


def parents_of(plan: np.ndarray) -> np.ndarray:
    """For each row but the first: the last row before it that is one move less deep."""
    rows, ends = np.arange(len(plan)), line_ends(plan)
    depths = along_lines(plan, np.ones(len(plan), np.int64))
    by_depth = np.sort(depths * len(plan) + rows)
    parents: np.ndarray = by_depth[by_depth.searchsorted((depths - 1) * len(plan) + rows) - 1]
    parents %= len(plan)
    if (ends[1:] > ends[parents[1:]]).any() or (parents[1:] >= rows[1:]).any():
        raise SearchFault("a strategy's rows are not a tree")
    return parents


def line_ends(plan: np.ndarray) -> np.ndarray:
    """For each row, the first that does not follow from it."""
    ends: np.ndarray = np.arange(len(plan)) + plan[:, ROWS]
    if ends[0] != len(plan) or ends.max() > len(plan) or not plan[:, ROWS].all():
        raise SearchFault("a strategy's rows are not a tree")
    return ends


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


def tally(values: np.ndarray) -> dict[int, int]:
    return {value: count for value, count in enumerate(np.bincount(values).tolist()) if count}
