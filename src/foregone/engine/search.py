"""Run a tree's subproblems on the workers until it is settled or the time is up."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice, takewhile
from math import inf
from time import monotonic
from types import TracebackType
from typing import Self

import numpy as np

from foregone.effort import Effort
from foregone.engine.checkpoint import Checkpoint
from foregone.engine.problem import Answer, Bounds, Moves, Position, Problem, Task, attempt
from foregone.engine.table import ENDLESS
from foregone.engine.tree import Choice, Leaves, Node
from foregone.engine.workers import Threads, Workers, cores

SECOND = 10**9  # In fuel.
GLANCE = SECOND // 500  # What the calling thread tries alone, before waking any worker.
LONGEST_TASK = 1.0  # Seconds. This bounds what a crash loses, and what a cluster cannot cancel.
BATCH = 256
NEVER = np.zeros(1, np.int64)


class Search:
    """One question's share of time and workers. It may settle several trees in turn."""

    def __init__(self, problem: Problem, start: Position, effort: Effort, goal: str) -> None:
        self.problem, self.effort = problem, effort
        self.checkpoint = Checkpoint(problem, start, effort, goal)
        self.report: Callable[[], None] = lambda: None
        self._workers: Workers | None = None
        self._flying: dict[Future[list[Answer]], list[Node]] = {}
        if effort.cluster:
            from foregone.engine.cluster import Cluster

            self._workers = Cluster(problem, effort.cluster)
        self._began = monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        if self._workers:
            self._workers.close()
        self.checkpoint.close()

    @property
    def seconds(self) -> float:
        return monotonic() - self._began

    def over(self, share: float = 1.0) -> bool:
        """Whether the search was stopped, or has used this share of its time."""
        limit, stop = self.effort.time_limit, self.effort.stop
        stopped = stop is not None and stop.is_set()
        return stopped or self.seconds >= share * (inf if limit is None else limit)

    def root(
        self, position: Position, bounds: Bounds = Bounds(), moves: list[int] | None = None
    ) -> Choice:
        """A tree to settle. `moves` limits the first move."""
        root = Choice(position, bounds)
        root.journal = self.checkpoint
        if moves is not None:
            root.learn(Moves(np.array(moves), np.zeros(len(moves))))
        return root

    def settle(
        self, root: Node, alpha: int = -1, beta: int = ENDLESS, plans: bool = False, share: float = 1
    ) -> bool:
        """Find the cost, or that it is outside the window. False if the time ran out first."""
        return self.run(lambda: root.pending(alpha, beta), plans, share)

    def run(self, pending: Callable[[], Leaves], plans: bool, share: float = 1) -> bool:
        """Answer whatever `pending` yields, until it yields nothing."""
        if self._workers is None and self._glance(pending, plans):
            return True
        workers = self._workers = self._workers or Threads(
            self.problem, self.effort.threads or cores()
        )
        # Tasks that no longer matter are not waited for.
        while any(pending()):
            if self.over(share):
                return False
            while len(self._flying) < workers.count and self._send(pending(), plans):
                pass
            for future in wait(self._flying, 0.05, FIRST_COMPLETED).done:
                self._receive(future)
            self.checkpoint.save(self.seconds)
            self.report()
        return True

    def _glance(self, pending: Callable[[], Leaves], plans: bool) -> bool:
        with self.problem.searcher(NEVER, GLANCE) as searcher:
            while leaf := next(pending(), None):
                node, question = leaf
                bounds = None if node.too_big else attempt(searcher, question, plans)
                if bounds is None:
                    node.too_big = True
                    return False
                node.learn(bounds)
        return True

    def _send(self, leaves: Leaves, plans: bool) -> bool:
        assert self._workers
        leaves = (leaf for leaf in leaves if not leaf[0].busy)
        first = next(leaves, None)
        if first is None:
            return False
        node = first[0]
        # Tasks lengthen as the search ages: a short search splits early, a long one seldom.
        seconds = min(max(self.seconds / 16, self._workers.least_seconds), LONGEST_TASK)
        batch = [first]
        if not node.too_big:
            # Every so-many-th sibling, which leaves the other workers some of the likeliest.
            step = self._workers.count
            siblings = takewhile(lambda leaf: leaf[0].parent is node.parent, leaves)
            batch += islice(siblings, step - 1, step * BATCH, step)
        fuel = -1 if node.too_big else int(seconds * SECOND)
        future = self._workers.submit(Task([q for _, q in batch], fuel, plans, self.seconds))
        self._flying[future] = [node for node, _ in batch]
        for node, _ in batch:
            node.busy = True
        return True

    def _receive(self, future: Future[list[Answer]]) -> None:
        nodes = self._flying.pop(future)
        for node in nodes:
            node.busy = False
        for node, answer in zip(nodes, future.result(), strict=False):
            node.learn(answer)
