"""How a game looks to the engine.

Every game is posed as a cost to make least. A move costs what the positions that it may lead to
cost, with their fees: the sum of them or, under the goal `worst`, the greatest.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any, NamedTuple
from weakref import WeakSet

import numpy as np

from foregone.effort import cores
from foregone.engine.native import aligned
from foregone.engine.table import COST, ENDLESS, PLAN_WIDTH, Desk

ANY_MOVE = -1
EXACT = 0  # The width of a search that tries every move.
UNLIMITED = 1 << 60
MEGABYTE = 1 << 20
LARGE_TABLE = 128  # Megabytes.
NEVER = np.zeros(1, np.int64)  # A halt that is never set.


class Position(NamedTuple):
    items: bytes  # 32-bit numbers: the secrets still possible, or a fragment's letters.
    left: int = 0  # Guesses or lives, where they are counted.
    context: tuple[int, ...] = ()  # Whatever else the cost depends on.
    width: int = EXACT  # How many moves to try in each position from here on.

    def array(self) -> np.ndarray:
        return np.frombuffer(self.items, np.uint32).copy()

    @property
    def size(self) -> int:
        return len(self.items) // 4


class Bounds(NamedTuple):
    low: int = 0
    high: int = ENDLESS
    plan: np.ndarray | None = None  # A strategy that costs `high`.


class Part(NamedTuple):
    """Where one reply to a move leads."""

    reply: int
    position: Position
    bounds: Bounds
    fee: int = 0
    against: bool = False  # The opponent is to move there, so its cost is taken off.
    within: bool = False  # Such parts together cost no more than their parent.


class Moves(NamedTuple):
    """The moves worth trying, likeliest first, and a floor under the cost of each."""

    moves: np.ndarray
    floors: np.ndarray


class Parts(NamedTuple):
    parts: list[Part]
    fee: int = 0
    worst: bool = False
    shared: bool = False  # Costs go roughly by size, so a part need show only its share.


class Searcher:
    """One thread's kernels and scratch memory."""

    desk: Desk
    kernel: Any

    def search(self, position: Position, move: int, alpha: int, beta: int) -> Bounds:
        """Bounds on the cost of a position, or of one move in it.

        They meet, unless they show that the cost is at most `alpha` or at least `beta`.
        """
        raise NotImplementedError

    def moves(self, position: Position, places: int = 0) -> Moves:
        """The moves. Given `places`, floors may be raised to show which are outside them."""
        raise NotImplementedError

    def floor(self, position: Position) -> int:
        """A lower bound that takes no search."""
        return 0

    def best_move(self, position: Position, cost: int) -> int:
        """A move that reaches the position's cost, unless the fuel runs out."""
        for move in self.moves(position).moves.tolist():
            if self.search(position, move, cost, cost + 1).high <= cost or self.desk.fuel < 0:
                break
        return int(move)

    def parts(self, position: Position, move: int) -> Parts:
        raise NotImplementedError

    def write_plan(self, position: Position, move: int, cost: int) -> None:
        """Put in `desk.plan` a strategy for the cost that `search` has found."""
        raise NotImplementedError

    def plan(self, position: Position, move: int, cost: int = ENDLESS) -> Bounds:
        self.desk.rows = 0
        self.write_plan(position, move, cost)
        plan = self.desk.arrays["plan"][: self.desk.rows * PLAN_WIDTH].reshape(-1, PLAN_WIDTH)
        return Bounds(int(plan[0, COST]), int(plan[0, COST]), plan.copy())

    def deepen(self, suffices: Callable[[int], bool], alpha: int, beta: int, start: int) -> Bounds:
        """`search` under the goal `worst`, from a test of whether some depth suffices.

        It tests `start` first, and steps up or down from there.
        """
        low, high = 0, ENDLESS
        while max(alpha, low) < min(beta, high) and self.desk.fuel >= 0:
            depth = min(max(start, alpha, low), beta - 1, high - 1)
            low, high = (low, depth) if suffices(depth) else (depth + 1, high)
        return Bounds(low, high)


class Problem:
    """One game under one goal: what its searchers share. It pickles as its arguments."""

    table_megabytes = 512
    table_appetite = 10  # Megabytes in use after a second. They grow as the root of the time.

    def __init__(self, *arguments: object) -> None:
        self.arguments = arguments
        self._growing = Lock()
        self._at_work: set[Searcher] = set()
        self._new_table()

    def _new_table(self) -> None:
        cells = aligned(self.table_megabytes * MEGABYTE // 8, np.int64, scattered=True)
        self._table = cells, np.array([2 * MEGABYTE // 64])
        self._idle: list[Searcher] = []

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), self.arguments

    def identity(self) -> str:
        """Text that differs whenever the cost of some position does."""
        raise NotImplementedError

    def new_searcher(self) -> Searcher:
        raise NotImplementedError

    @contextmanager
    def searcher(self, halt: np.ndarray, fuel: int = UNLIMITED) -> Iterator[Searcher]:
        try:
            searcher = self._idle.pop()
        except IndexError:
            searcher = self.new_searcher()
            cells, buckets = self._table
            searcher.desk.fill(cells=cells, buckets=buckets)
        if searcher.desk.arrays.get("halt") is not halt:
            searcher.desk.fill(halt=halt)
        searcher.desk.fuel = fuel
        self._at_work.add(searcher)
        try:
            yield searcher
        finally:
            self._at_work.remove(searcher)
        if len(self._idle) < max(cores(), 4):  # A crowd of questions leaves no more behind.
            self._idle.append(searcher)

    def grow_table(self, seconds: float) -> None:
        """Use as much of the table as suits a search that has run so long."""
        megabytes = 1 << int(seconds**0.5 * self.table_appetite).bit_length()
        wanted = min(megabytes, self.table_megabytes) * MEGABYTE // 64
        with self._growing:
            cells, buckets = self._table
            if wanted <= buckets[0]:
                return
            if megabytes >= LARGE_TABLE:  # Games that are kept but idle give their memory back.
                for other in [p for p in _large if p is not self and not p._at_work]:
                    other._new_table()
                    _large.discard(other)
                _large.add(self)
            # An entry's new bucket depends on bits that it does not hold, so it goes in each.
            copies = cells[: wanted * 8].reshape(-1, buckets[0] * 8)
            copies[1:] = copies[0]
            buckets[0] = wanted


_large: WeakSet[Problem] = WeakSet()
