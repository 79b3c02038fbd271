"""A winner's whole strategy, from the verdicts of the search."""

from __future__ import annotations

from dataclasses import replace

from foregone.effort import Effort
from foregone.ghost.situation import GhostSituation
from foregone.results import Strategy


def winning_strategy(start: GhostSituation, seat: int) -> Strategy:
    """Lines that transpose share their nodes.

    A line stops where every word that holds the fragment would end on another player, as any
    legal moves win from there.
    """
    problem, clock = start.problem, Effort(cache=False).clock()
    nodes: dict[str, Strategy] = {}

    def node(fragment: str) -> Strategy:
        move = None
        if len(fragment) % start.seats == seat:
            # An answer that is already in the strategy costs nothing more.
            known = (m.fragment for m in problem.moves(fragment) if m.fragment in nodes)
            if not (move := next(known, None)):
                move = replace(start, fragment=fragment).worth(None, clock).move
        made = move or fragment
        if made not in nodes:
            risky = not made or problem.can_end_on(made, seat, start.seats)
            replies = (
                sorted(m.fragment for m in problem.moves(made) if not m.completes) if risky else []
            )
            nodes[made] = Strategy(move, {reply: node(reply) for reply in replies})
        return nodes[made]

    return node(start.fragment)
