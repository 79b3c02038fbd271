"""The choices that bind the player, in any game in which each move costs one guess."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from foregone.errors import BadInput
from foregone.guessing.options import Consistent, Goal, MaxGuesses
from foregone.guessing.state import GuessingState
from foregone.guessing.weights import Weights
from foregone.memo import Remembering
from foregone.options import check_fields, fields_of
from foregone.text.report import plural


@dataclass(frozen=True, kw_only=True)
class Terms(Remembering):
    goal: Goal
    max_guesses: MaxGuesses
    consistent: Consistent
    weights: Weights = field(default_factory=Weights)

    def __post_init__(self) -> None:
        check_fields(self)
        if self.cap is None and self.goal == "wins":
            raise BadInput("the goal wins needs a cap on guesses; give `max_guesses`")

    @property
    def cap(self) -> int | None:
        return None if self.max_guesses == "none" else self.max_guesses

    def _described(self, rules: str, noun: str, nouns: str) -> str:
        consistent = f", only {nouns} that could be the secret" if self.consistent else ""
        cap = f", at most {plural(self.cap, noun)}" if self.cap else ""
        return rules + consistent + cap + self.weights.describe()

    def _recorded(self, state: GuessingState, clues: list[Any]) -> dict[str, Any]:
        position = {"clues": clues, "excluded": list(state.excluded)}
        return fields_of(self) | {"max_guesses": self.cap} | position | self.weights.record()
