"""The best few moves of a position, with estimates for those that cannot be proved in time."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from foregone.effort import Effort
from foregone.engine.goal import Goal, plain_floor, watch, widths
from foregone.engine.problem import ANY_MOVE, Bounds
from foregone.engine.search import Search
from foregone.engine.store import keep, stored
from foregone.engine.table import ENDLESS, MOVE
from foregone.engine.tree import Choice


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
        best = [[known["move"], known["cost"]]] if "cost" in known else []
        if len(ready := known.get("ranked", best)) >= places:
            return Ranking([Ranked(move, cost, True) for move, cost in ready[:places]], True)
        root = search.root(goal.position, Bounds(plain_floor(goal)))
        watch(search, goal, root)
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
        for move, cost in best:
            ranked = [Ranked(move, cost, True), *(other for other in ranked if other.move != move)]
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
