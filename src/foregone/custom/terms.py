"""The terms on which a table is played, and how a saved strategy states them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from foregone.custom.table import ReplyTable
from foregone.errors import BadInput
from foregone.guessing.model import GuessingGame
from foregone.guessing.options import Consistent, Goal, MaxGuesses
from foregone.guessing.state import GuessingState
from foregone.guessing.weights import Weights
from foregone.memo import Remembering
from foregone.options import check_fields, fields_of, made_from
from foregone.text.report import plural


@dataclass(frozen=True)
class TableTerms(Remembering):
    table: ReplyTable
    goal: Goal
    max_guesses: MaxGuesses
    consistent: Consistent
    weights: Weights = field(default_factory=Weights)

    def __post_init__(self) -> None:
        check_fields(self)
        if self.cap is None and self.goal == "wins":
            raise BadInput("the goal wins needs a cap on moves; give `max_guesses`")
        if self.consistent and self.table.ends_known:
            raise BadInput('`consistent` applies only with `ends="guessed"`')

    @property
    def cap(self) -> int | None:
        return None if self.max_guesses == "none" else self.max_guesses

    @cached_property
    def game(self) -> GuessingGame:
        table = self.table
        return GuessingGame(
            table.secrets,
            table.moves,
            table,
            consistent=self.consistent,
            weights=self.weights,
            ends_known=table.ends_known,
        )

    def start(self, excluded: Iterable[str] = ()) -> GuessingState:
        game, named = self.game, sorted(set(excluded))
        if named and game.ends_known:  # Twins are searched as one, whose weight this may change.
            numbers = [game.secret_numbers[secret] for secret in named]
            game = replace(game, weights=game.weights.without(numbers, len(game.secrets)))
        return GuessingState.start(game, self.cap, named)

    def describe(self) -> str:
        table = self.table
        ending = "the secret is known" if table.ends_known else "the secret is played"
        terms = [f"{table.name}, {plural(len(table.moves), 'move')}, until {ending}"]
        if self.consistent:
            terms.append("only moves that could be the secret")
        if self.cap:
            terms.append(f"at most {plural(self.cap, 'move')}")
        return ", ".join(terms) + self.weights.describe()

    def record(self, state: GuessingState) -> dict[str, Any]:
        ends = "known" if self.table.ends_known else "guessed"
        kept = {"game": "table", "table": self.table.record, "ends": ends}
        position = {"clues": list(map(list, state.turns)), "excluded": list(state.excluded)}
        return kept | fields_of(self) | {"max_guesses": self.cap} | position | self.weights.record()

    @classmethod
    def from_record(cls, kept: dict[str, Any], table: ReplyTable) -> Self:
        weights = Weights.from_record(kept, len(table.secrets))
        return made_from(cls, kept, table=table, weights=weights)
