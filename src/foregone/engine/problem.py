"""How a game looks to the engine, and the task that a worker runs.

Every game is posed as a cost to make least. A move costs its fee plus the costs of the positions
that it may lead to; one in which the opponent is to move counts against that sum.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import NamedTuple

import numpy as np

from foregone.engine.native import aligned
from foregone.engine.table import COST, ENDLESS, PLAN_WIDTH, Desk

ANY_MOVE = -1
EXACT = 0  # The width of a search that tries every move.
UNLIMITED = 1 << 60
MEGABYTE = 1 << 20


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
    against: bool = False  # The opponent is to move there.
    within: bool = False  # The costs of such parts sum to no more than their parent's.


class Moves(NamedTuple):
    """The moves worth trying, likeliest first, and a floor under the cost of each."""

    moves: np.ndarray
    floors: np.ndarray


class Parts(NamedTuple):
    fee: int
    parts: list[Part]


class Searcher:
    """One thread's kernels and scratch memory."""

    desk: Desk

    def search(self, position: Position, move: int, alpha: int, beta: int) -> Bounds:
        """Bounds on the cost of a position, or of one move in it.

        They meet, unless they show that the cost is at most `alpha` or at least `beta`.
        """
        raise NotImplementedError

    def moves(self, position: Position) -> Moves:
        raise NotImplementedError

    def parts(self, position: Position, move: int) -> Parts:
        raise NotImplementedError

    def write_plan(self, position: Position, move: int) -> None:
        """Put the best strategy in `desk.plan`."""
        raise NotImplementedError

    def plan(self, position: Position, move: int) -> np.ndarray:
        self.desk.rows = 0
        self.write_plan(position, move)
        return self.desk.arrays["plan"][: self.desk.rows * PLAN_WIDTH].reshape(-1, PLAN_WIDTH).copy()


class Problem:
    """One game under one goal: what its searchers share. It pickles as its arguments."""

    table_megabytes = 512

    def __init__(self, *arguments: object) -> None:
        self.arguments = arguments
        self._cells = aligned(self.table_megabytes * MEGABYTE // 8, np.int64)
        self._buckets = np.array([4 * MEGABYTE // 64])
        self._idle: list[Searcher] = []
        self._growing = Lock()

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
            searcher.desk.fill(cells=self._cells, buckets=self._buckets)
        if searcher.desk.arrays.get("halt") is not halt:
            searcher.desk.fill(halt=halt)
        searcher.desk.fuel = fuel
        yield searcher
        self._idle.append(searcher)

    def grow_table(self, seconds: float) -> None:
        """Use as much of the table as suits a search that has run so long."""
        megabytes = 4 if seconds < 0.1 else 64 if seconds < 4 else self.table_megabytes
        wanted = min(megabytes, self.table_megabytes) * MEGABYTE // 64
        with self._growing:
            have = int(self._buckets[0])
            if wanted > have:
                # An entry's new bucket depends on bits that it does not hold, so it goes in each.
                copies = self._cells[: wanted * 8].reshape(-1, have * 8)
                copies[1:] = copies[0]
                self._buckets[0] = wanted


class Question(NamedTuple):
    position: Position
    move: int
    alpha: int
    beta: int


class Task(NamedTuple):
    """Sibling subproblems, to be taken in order while the fuel lasts."""

    questions: list[Question]
    fuel: int
    plans: bool
    seconds: float = 0.0  # The age of the search.


Answer = Bounds | Moves | Parts


def work(problem: Problem, task: Task, halt: np.ndarray) -> list[Answer]:
    """Answer the first few questions. One that is too big comes back split instead."""
    problem.grow_table(task.seconds)
    answers: list[Answer] = []
    with problem.searcher(halt) as searcher:
        spare = task.fuel
        for question in task.questions:
            searcher.desk.fuel = task.fuel
            bounds = attempt(searcher, question, task.plans)
            if bounds is None:
                searcher.desk.fuel = UNLIMITED
                position, move, *_ = question
                split = (
                    searcher.moves(position) if move == ANY_MOVE else searcher.parts(position, move)
                )
                return answers if halt[0] else [*answers, split]
            answers.append(bounds)
            spare -= task.fuel - searcher.desk.fuel
            # A better move, or a part that is too dear, changes what its siblings are asked.
            refuted = bounds.low >= question.beta
            if spare < task.fuel // 2 or refuted == (question.move == ANY_MOVE):
                break
    return answers


def attempt(searcher: Searcher, question: Question, plans: bool) -> Bounds | None:
    """The answer to one question, or None if the fuel runs out."""
    position, move, _, beta = question
    desk = searcher.desk
    if position.width == 1:  # With no choice to make, writing the plan is the whole search.
        plan = searcher.plan(position, move)
    else:
        bounds = searcher.search(*question)
        if desk.fuel < 0:
            return None
        if not plans:
            return bounds
        if bounds.high >= beta:
            return Bounds(bounds.low)
        # The plan mostly retraces the table. It is never split, as its search has just ended.
        left, desk.fuel = desk.fuel, UNLIMITED
        plan = searcher.plan(position, move)
        desk.fuel = min(desk.fuel, left)
    return None if desk.fuel < 0 else Bounds(int(plan[0, COST]), int(plan[0, COST]), plan)
