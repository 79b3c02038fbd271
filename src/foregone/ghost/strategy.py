"""A winner's whole strategy, from the verdicts of the search."""

from __future__ import annotations

from dataclasses import replace

from foregone.effort import Clock
from foregone.errors import SearchFault
from foregone.ghost.situation import GhostSituation
from foregone.results import Strategy


def winning_strategy(start: GhostSituation, seat: int, clock: Clock) -> Strategy:
    """Lines that transpose share their nodes.

    A line stops where every word that holds the fragment would end on another player, as any
    legal moves win from there.
    """
    problem = start.problem
    nodes: dict[str, Strategy] = {}

    def winning_move(fragment: str) -> str:
        best = replace(start, fragment=fragment).worth(None, clock.effort().clock())
        clock.check("the strategy")
        if not best.value or best.move is None:
            raise SearchFault(f"the winner has no winning move after {fragment}")
        return best.move

    def node(fragment: str) -> Strategy:
        clock.check("the strategy")
        move = None
        if len(fragment) % start.seats == seat:
            # An answer that is already in the strategy costs nothing more.
            known = (m.fragment for m in problem.moves(fragment) if m.fragment in nodes)
            move = next(known, None) or winning_move(fragment)
        made = move or fragment
        if made not in nodes:
            risky = not made or problem.can_end_on(made, seat, start.seats)
            replies = (
                sorted(m.fragment for m in problem.moves(made) if not m.completes) if risky else []
            )
            nodes[made] = Strategy(move, {reply: node(reply) for reply in replies})
        return nodes[made]

    return node(start.fragment)
