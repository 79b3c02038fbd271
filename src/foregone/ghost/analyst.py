"""Posing Ghost's positions to its search. A move is worth 1 if it wins, and 0 if it loses."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from foregone.effort import Clock, Effort
from foregone.engine.goal import Goal
from foregone.engine.ranking import rank
from foregone.ghost.problem import Sides
from foregone.ghost.state import CHALLENGE, GhostState
from foregone.playing.analyst import Analyst, Rated, Rating, Unrated

UNSETTLED = Fraction(1, 2)


@dataclass(frozen=True, eq=False)
class GhostAnalyst(Analyst[GhostState]):
    goal: str = "win"

    def question(self, state: GhostState) -> Goal:
        # Two players' interests mirror each other, so both share the first one's table.
        return _between(state, Sides(state.seats, state.mover if state.seats > 2 else 0))

    def move_name(self, state: GhostState, number: int) -> str:
        return state.moves[number].fragment

    def move_number(self, state: GhostState, move: str) -> int:
        return [legal.fragment for legal in state.moves].index(move)

    def casual_move(self, state: GhostState, luck: Random) -> str:
        going_on = [move for move in state.moves if not move.completes] or state.moves
        return luck.choice(going_on).fragment if going_on else CHALLENGE

    def worth(
        self, state: GhostState, move: str | None, clock: Clock, share: float = 1
    ) -> Rated | Unrated:
        if state.dead:
            return Rated(move or CHALLENGE, Fraction(move in (None, CHALLENGE)), True)
        if move is not None and all(move != legal.fragment for legal in state.moves):
            return Rated(move, Fraction(0), True)  # A bluff, or a wrong challenge.
        return super().worth(state, move, clock, share)

    def verdicts(self, state: GhostState, effort: Effort) -> list[Rated]:
        """Every move that could be settled in time, winners first."""
        rated = super().rate(state, len(state.moves), effort).moves if state.moves else []
        return [move for move in rated if move.proved]

    def rate(self, state: GhostState, places: int, effort: Effort) -> Rating:
        if state.dead:
            return Rating([Rated(CHALLENGE, Fraction(1), True)], True)
        clock = effort.clock()
        known = {rated.move: rated for rated in self.verdicts(state, effort)}
        rated = [known.get(m.fragment, Rated(m.fragment, UNSETTLED, False)) for m in state.moves]
        lasting = {} if any(move.value for move in rated) else _lasting(state, clock)
        rated.sort(key=lambda move: (-move.value, -lasting.get(move.move, 0)))
        return Rating(rated[:places], rated[0].value == 1 or len(known) == len(rated))


def _between(state: GhostState, sides: Sides) -> Goal:
    position = state.problem.position(state.fragment, sides)
    return Goal(state.problem, position, lambda cost: Fraction(1 - cost), ceiling=2, proof_share=0)


def _lasting(state: GhostState, clock: Clock) -> dict[str, int]:
    """For a player who must lose: how long each move can make the last word, at least."""
    lasting = {move.fragment: 1 for move in state.moves if not move.completes}
    survivors, horizon = list(lasting), len(state.fragment) + 1
    while len(survivors) > 1:
        horizon += state.seats  # Only so often does a word end on this player.
        goal = _between(state, Sides(state.seats, state.mover, horizon))
        ranked = rank(goal, clock.effort(), len(state.moves)).exact
        survivors = [state.moves[move].fragment for move, cost in ranked if cost == 0]
        lasting |= dict.fromkeys(survivors, horizon)
    return lasting
