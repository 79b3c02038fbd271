"""A winner's whole strategy, from the verdicts of the search."""

from __future__ import annotations

from dataclasses import replace

from foregone.effort import Clock
from foregone.errors import SearchFault
from foregone.ghost.state import GhostState
from foregone.playing.analyst import Analyst, Rated
from foregone.strategy.tree import Node, Strategy


def winning_move(analyst: Analyst[GhostState], state: GhostState, clock: Clock) -> str | None:
    """In a position that is known to be won. None if the time runs out."""
    best = analyst.worth(state, None, clock.effort().clock())
    if isinstance(best, Rated) and best.value:
        return best.move
    if best.proved:
        raise SearchFault(f"the winner has no winning move after {state.fragment}")
    return None


def winning_strategy(
    analyst: Analyst[GhostState], start: GhostState, seat: int, clock: Clock
) -> Strategy:
    """Lines that transpose share their nodes.

    A line stops where every word that holds the fragment would end on another player, as any
    legal moves win from there.
    """
    problem = start.problem
    numbers: dict[str, int] = {}  # By the fragment that a node leaves to the next player.
    nodes: list[Node] = []  # Each comes after those that follow it.

    def add(fragment: str) -> int:
        move = None
        if len(fragment) % start.seats == seat:
            # An answer that is already in the strategy costs nothing more.
            known = (m.fragment for m in problem.moves(fragment) if m.fragment in numbers)
            move = next(known, None) or winning_move(
                analyst, replace(start, fragment=fragment), clock
            )
        clock.check("the strategy")
        made = move or fragment
        if made not in numbers:
            replies = []
            if not made or problem.can_end_on(made, seat, start.seats):
                replies = sorted(m.fragment for m in problem.moves(made) if not m.completes)
            nodes.append((move, {reply: add(reply) for reply in replies}))
            numbers[made] = len(nodes) - 1
        return numbers[made]

    last = add(start.fragment)
    return Strategy(
        [(move, {r: last - to for r, to in branches.items()}) for move, branches in nodes[::-1]]
    )
