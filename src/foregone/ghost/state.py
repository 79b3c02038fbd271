"""A game of Ghost at some fragment."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, Self

from foregone.ghost.problem import GhostProblem, Move, problem_for
from foregone.ghost.rules import GhostRules
from foregone.memo import Remembering
from foregone.options import fields_of
from foregone.playing.state import Turn
from foregone.words.saved import list_record

CHALLENGE = "?"


@dataclass(frozen=True, eq=False)
class GhostState(Remembering):
    """A move is the fragment that it makes, or a challenge."""

    rules: GhostRules
    fragment: str = ""
    seats: int = 2
    challenged: bool = False
    secrets = None

    @property
    def mover(self) -> int:
        return len(self.fragment) % self.seats

    @cached_property
    def problem(self) -> GhostProblem:
        """It has the index that tells which words hold a fragment."""
        return problem_for(self.rules)

    @cached_property
    def word(self) -> str | None:
        """The word that the fragment completes."""
        shown = self.fragment and self.problem.witness(self.fragment)
        return shown if shown and len(shown) == len(self.fragment) else None

    @cached_property
    def dead(self) -> bool:
        return bool(self.fragment) and self.problem.witness(self.fragment) is None

    @property
    def moves(self) -> list[Move]:
        return [] if self.word or self.dead else self.problem.moves(self.fragment)

    @property
    def loser(self) -> int | None:
        """The seat that has lost, once one has."""
        if self.word or (self.challenged and self.dead):
            return (self.mover - 1) % self.seats
        return self.mover if self.challenged else None

    @property
    def is_over(self) -> bool:
        return self.loser is not None

    @property
    def weights(self) -> None:
        return None

    def draw(self, luck: Random) -> str:
        raise TypeError("Ghost has no secret")

    def has_won(self, seat: int | None) -> bool:
        return seat != self.loser

    def answer(self, move: str, secret: str | None) -> Turn:
        return Turn(move)

    def after(self, turn: Turn) -> Self:
        if turn.move == CHALLENGE:
            return replace(self, challenged=True)
        return replace(self, fragment=turn.move)

    def shown_by(self, move: str) -> str:
        """A word that shows a move to be legal, and if possible one that ends on another player."""
        return self.problem.witness(move, self.seats) or ""

    def sure_move(self) -> str | None:
        """A move, where the position is so won that any will do."""
        if self.dead:
            return CHALLENGE
        safe = self.fragment and not self.problem.can_end_on(self.fragment, self.mover, self.seats)
        return self.moves[0].fragment if safe else None

    def record(self) -> dict[str, Any]:
        """The rules and position, for a saved strategy."""
        rules = {"game": "ghost", "words": list_record(self.rules.words), **fields_of(self.rules)}
        return rules | {"players": self.seats, "fragment": self.fragment}
