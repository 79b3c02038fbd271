"""One budget for the tables of a whole process, whatever its games and threads."""

from __future__ import annotations

from threading import RLock
from typing import Any, Protocol
from weakref import WeakKeyDictionary, finalize

import numpy as np

from foregone.native.records import aligned

MEGABYTE = 1 << 20
BUDGET = 800 * MEGABYTE  # With Python and the word lists beside it, that makes under 1 GB.
FOR_IDLE = BUDGET // 2  # Past this much in all, games that nobody is searching give theirs back.
FOR_THREADS = BUDGET // 4  # For one search's threads to work in.


class Keeper(Protocol):
    def forget_if_idle(self) -> None:
        """Drop the tables, unless a search is using them."""


lock = RLock()  # Held while a keeper's tables, or those who use them, change.
_charges: dict[int, int] = {}  # Bytes, by the identity of what holds them.
_keepers: WeakKeyDictionary[Keeper, None] = WeakKeyDictionary()  # The last used comes last.


def in_use() -> int:
    return sum(_charges.copy().values())


def used_by(keeper: Keeper) -> None:
    with lock:
        _keepers.pop(keeper, None)
        _keepers[keeper] = None


def make_room(size: int) -> bool:
    """Whether so many more bytes fit, once idle games have given way."""
    with lock:
        for keeper in list(_keepers):
            if in_use() + size <= FOR_IDLE:
                break
            keeper.forget_if_idle()
        return in_use() + size <= BUDGET


def charge(holder: object, size: int) -> None:
    """Count memory that cannot be done without, for as long as its holder lives."""
    with lock:
        make_room(size)
        _charges[id(holder)] = size
        finalize(holder, _charges.pop, id(holder))


def table(count: int, dtype: Any) -> np.ndarray:
    """Zeros that will be read in no order, counted against the budget."""
    cells = aligned(count, dtype, scattered=True)
    charge(cells, cells.nbytes)
    return cells


def table_if_room(count: int, dtype: Any) -> np.ndarray | None:
    """As `table`, for one that only saves time. None if the budget or the system says no."""
    with lock:
        try:
            return table(count, dtype) if make_room(count * np.dtype(dtype).itemsize) else None
        except MemoryError:
            return None
