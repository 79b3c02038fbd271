"""Searches that have an answer whenever they are stopped: the least cost, and the best moves.

Both take turns between the proof and narrowed searches, which try only the likeliest few moves in
each position. Those find good strategies early, and each one found makes the proof easier.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import inf
from typing import NamedTuple

import numpy as np

from foregone.effort import Effort
from foregone.engine.problem import ANY_MOVE, NEVER, Bounds, Position, Problem
from foregone.engine.search import Search
from foregone.engine.store import keep, stored
from foregone.engine.table import ENDLESS, MOVE
from foregone.engine.tree import Choice, Leaves

FIRST_TURN = 0.6  # Seconds for the proof before any narrowed search. Most games need no more.
QUICK = 30_000_000  # Fuel for a try on the calling thread.
LAST_SHARE = 0.15  # Of a time limit, kept for raising the lower bound.


@dataclass(frozen=True)
class Goal:
    """What is sought in a position."""

    problem: Problem
    position: Position
    value: Callable[[int], Fraction]  # From a cost to what people are told.
    ceiling: int = ENDLESS  # A cost from here up is no strategy at all.
    stepwise: bool = False  # Costs are few, so ask only whether one less than the best will do.
    sure: int = ENDLESS  # A cost that some strategy is known to reach, by an argument.
    uncapped: Position | None = None  # It stands in for estimates, if a cap makes them hard.
    stopgap: Position | None = None  # The position under a rule that gives a plan at once.
    # Seconds for the proof, for each that a narrowed search takes. At 0, none is made.
    patience: float = 4.0

    def values(self, low: int, high: int) -> tuple[Fraction | None, Fraction | None]:
        """Bounds on a cost, as bounds on the value."""
        high = min(high, self.sure)
        ends = (self.value(low), self.value(high) if high < self.ceiling else None)
        return ends if self.value(0) <= self.value(1) else ends[::-1]

    def search(self, effort: Effort, about: object = None) -> Search:
        return Search(self.problem, self.position, effort, f"{self.ceiling} {about}")

    def pending(self, root: Choice, beta: int) -> Callable[[], Leaves]:
        if self.stepwise and root.position.width != 1:
            return lambda: root.pending(min(root.high, beta) - 1, beta)
        return lambda: root.pending(-1, beta)

    def stopgap_plan(self, move: int = ANY_MOVE) -> Bounds:
        if self.stopgap is None:
            return Bounds()
        with self.problem.searcher(NEVER) as searcher:
            bounds = searcher.plan(self.stopgap, move)
            return bounds._replace(low=0) if searcher.desk.fuel >= 0 else Bounds()


class Outcome(NamedTuple):
    low: int
    high: int
    plan: np.ndarray | None
    move: int | None  # One that reaches `high`, if any is known to.


def widths() -> Iterator[int]:
    width = 1
    while True:
        yield width
        width = width * 5 // 2


def least(goal: Goal, effort: Effort, first: int | None = None) -> Outcome:
    """The least cost, after the move `first` if that is given."""
    moves = None if first is None else [first]
    goal = goal if first is None else replace(goal, sure=ENDLESS)
    with goal.search(effort, first) as search:
        known = stored(search)
        if "cost" in known:
            plan = known["plan"] and np.array(known["plan"], np.uint32)
            return Outcome(known["cost"], known["cost"], plan, known["move"])
        search.plans = goal.stopgap is not None
        root = search.root(goal.position, Bounds(plain_floor(goal)), moves)
        _watch(search, goal, root)
        if search.plans:
            proved = _prove_and_improve(search, goal, root, moves)
        else:
            root.too_big = True  # With no plan, only a split shows which move was best.
            beta = min(goal.ceiling, goal.sure + 1)
            proved = search.settle(root, beta=beta, until=(1 - LAST_SHARE) * search.limit)
        proved = proved or _raise_floor(search, root, min(goal.ceiling, goal.sure + 1))
        reaching = (move for move, option in root.options.items() if option.high == root.high)
        move = next(reaching, None) if root.plan is None else int(root.plan[0, MOVE])
        if root.high > goal.sure:
            return Outcome(root.low, goal.sure, None, None)
        if proved and root.high < goal.ceiling:
            plan = None if root.plan is None else root.plan.tolist()
            keep(search, cost=root.high, move=move, plan=plan)
        return Outcome(root.low, root.high, root.plan, move)


def glance(goal: Goal, move: int | None = None) -> Outcome | None:
    """As `least` but with no plan, if the calling thread can find the answer at once."""
    with goal.problem.searcher(NEVER, QUICK) as searcher:
        position, asked = goal.position, ANY_MOVE if move is None else move
        low, high, _ = searcher.search(position, asked, -1, goal.ceiling)
        best = move
        if move is None and high < goal.ceiling and searcher.desk.fuel >= 0:
            best = searcher.best_move(position, high)
        return Outcome(low, high, None, best) if searcher.desk.fuel >= 0 else None


def reaches(goal: Goal, effort: Effort, cost: int) -> bool | None:
    """Whether the least cost is at least this much. None if the time runs out."""
    with goal.problem.searcher(NEVER, QUICK) as searcher:
        low = searcher.search(goal.position, ANY_MOVE, cost - 1, cost).low
        if searcher.desk.fuel >= 0:
            return low >= cost
    with goal.search(effort, cost) as search:
        root = search.root(goal.position)
        return root.low >= cost if search.settle(root, cost - 1, cost) else None


def plain_floor(goal: Goal) -> int:
    """The lower bound that comes at a glance."""
    with goal.problem.searcher(NEVER) as searcher:
        return searcher.floor(goal.position)


def follow_rule(goal: Goal, effort: Effort, first: int | None = None) -> Bounds:
    """The plan of a position whose width is 1. It has none if the time runs out."""
    with goal.search(effort, first) as search:
        search.plans = True
        root = search.root(goal.position, moves=None if first is None else [first])
        _watch(search, goal, search.root(goal.position))  # A rule's costs bound nothing.
        if search.settle(root):
            search.checkpoint.discard()
        return root.bounds


def _watch(search: Search, goal: Goal, root: Choice, *narrowed: Choice) -> None:
    def report() -> None:
        if search.effort.progress:
            high = min(tree.high for tree in (root, *narrowed))
            search.effort.progress(*goal.values(root.low, high))

    search.report = report


def _prove_and_improve(search: Search, goal: Goal, root: Choice, moves: list[int] | None) -> bool:
    until = (1 - LAST_SHARE) * search.limit
    turn = min(FIRST_TURN * goal.patience / 4, search.limit / 8)
    best, stale, stopgap = Bounds(), 0, goal.stopgap_plan(moves[0] if moves else ANY_MOVE)
    beta = min(goal.ceiling, stopgap.high + 1)
    for width in widths():
        if search.run(goal.pending(root, beta), min(search.seconds + turn, until)):
            return True
        if width == 1:
            root.tighten(stopgap)  # Only now, lest its poor first move be searched first.
        began = search.seconds
        narrowed = search.root(goal.position._replace(width=width), best, moves)
        _watch(search, goal, root, narrowed)
        finished = search.run(goal.pending(narrowed, beta), search.limit if width == 1 else until)
        root.tighten(narrowed.bounds._replace(low=0))
        stale = stale + 1 if narrowed.high == best.high < ENDLESS else 0
        best = narrowed.bounds._replace(low=0)
        if not finished:
            return False
        turn = inf if stale == 2 else max(2 * turn, goal.patience * (search.seconds - began))
    raise AssertionError


def _raise_floor(search: Search, root: Choice, ceiling: int) -> bool:
    """Refute costs from below: the proof moves the lower bound only with its last move."""
    while root.low < min(root.high, ceiling):
        step = max((min(root.high, 2 * root.low + 1) - root.low) // 12, 1)
        if not search.settle(root, root.low + step - 1, root.low + step):
            return False
    return True


class Ranked(NamedTuple):
    move: int
    cost: int
    proved: bool


class Ranking(NamedTuple):
    moves: Sequence[Ranked]  # Best first.
    proved: bool  # No move that is left out is better than the first.


def rank(goal: Goal, effort: Effort, places: int) -> Ranking:
    """The best few moves. One that is not proved has the cost that a narrowed search gave it."""
    with goal.search(effort) as search:
        known = stored(search)
        root = search.root(goal.position, Bounds(plain_floor(goal)))
        _watch(search, goal, root)
        if len(known.get("ranked", ())) >= places:
            return Ranking(
                [Ranked(move, cost, True) for move, cost in known["ranked"][:places]], True
            )
        estimates: dict[int, int] = {}
        turn = search.limit / 16 if goal.patience else inf
        for width in widths():
            done = search.rank(root, places, search.seconds + turn)
            if done or search.over() or root.low >= goal.ceiling:
                break
            began = search.seconds
            _estimate(search, goal, root, places, width, estimates)
            turn = max(turn, goal.patience * (search.seconds - began))
        ranked = [
            Ranked(o.move, o.high, True)
            if o.low == o.high
            else Ranked(o.move, min(max(estimates.get(o.move, o.high), o.low), o.high), False)
            for o in sorted(root.options.values(), key=lambda option: option.place)
        ]
        if "cost" in known and known["move"] is not None:
            best = Ranked(known["move"], known["cost"], True)
            ranked = [best, *(other for other in ranked if other.move != best.move)]
        ranked = sorted((r for r in ranked if r.cost < goal.ceiling), key=lambda r: r.cost)[:places]
        likeliest = next(iter(root.options), ANY_MOVE)
        if done:
            keep(search, ranked=[r[:2] for r in ranked])
        elif not ranked and (plan := goal.stopgap_plan(likeliest)).high < goal.ceiling:
            assert plan.plan is not None
            ranked = [Ranked(int(plan.plan[0, MOVE]), plan.high, False)]
        floor = max(root.low, known.get("cost", 0))
        unbeaten = any(r.proved and r.cost <= floor for r in ranked[:1])
        return Ranking(ranked, done or unbeaten or floor >= goal.ceiling)


def _estimate(
    search: Search, goal: Goal, root: Choice, places: int, width: int, estimates: dict[int, int]
) -> None:
    unsettled = [o for o in root.leaders(places) if o.low < o.high] if root.split else []
    if not unsettled:
        return
    position = (goal.uncapped if width == 1 else None) or goal.position
    narrowed = search.root(position._replace(width=width), moves=[o.move for o in unsettled])
    search.rank(narrowed, places)
    for move, option in narrowed.options.items():
        if option.low == option.high < ENDLESS:
            estimates[move] = option.high
        # Only a lone player's narrowed strategy, under the true cap, is a real one.
        if goal.stopgap is not None and position is goal.position:
            root.options[move].learn(Bounds(0, option.high))
