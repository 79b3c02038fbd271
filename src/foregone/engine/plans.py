"""Reading a plan, the flat form in which kernels write a strategy."""

from __future__ import annotations

import numpy as np

from foregone.engine.table import ROWS
from foregone.errors import SearchFault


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


def tally(values: np.ndarray) -> dict[int, int]:
    return {value: count for value, count in enumerate(np.bincount(values).tolist()) if count}
