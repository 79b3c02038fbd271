"""The terms on which a code game is played, and whether it can be searched at all."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from foregone.codes.bulk import Codebook, codebook
from foregone.codes.clues import Clue, read_clues
from foregone.codes.rules import GOALS, PegRules, Rules
from foregone.errors import BadInput, one_of, within
from foregone.memo import remembered
from foregone.text.report import plural

if TYPE_CHECKING:
    from foregone.guessing.problem import CodeProblem

MOST_CAP = 100
MOST_GUESSES = 300_000


@dataclass(frozen=True, eq=False)
class CodeTerms:
    """The rules, with the choices that bind the player."""

    rules: Rules
    goal: str = "average"
    max_guesses: int | None = None
    hard: bool = False
    consistent: bool = False

    def __post_init__(self) -> None:
        rules = self.rules
        one_of("goal for a code game", self.goal, GOALS)
        if self.max_guesses is not None:
            within("the cap on guesses", self.max_guesses, 1, MOST_CAP)
        elif self.goal == "wins":
            raise BadInput("the goal wins needs a cap on guesses; give `max_guesses`")
        if self.hard and rules.scoring != "wordle":
            raise BadInput("hard mode is for Wordle alone; try --consistent")
        if isinstance(rules, PegRules) and rules.repeats == "secret" and rules.length > 1:
            secret = next(s for s in rules.alphabet if s != rules.barred_first) * rules.length
            raise BadInput(
                f"a secret such as {secret} could never be guessed, as guesses may not repeat a "
                "symbol; use --repeats both or none"
            )
        if (guesses := rules.count("guess")) > MOST_GUESSES:
            fewer = "pegs or symbols" if isinstance(rules, PegRules) else "words"
            raise BadInput(
                f"this game has {guesses:,} guesses, over the search's limit of "
                f"{MOST_GUESSES:,}; try fewer {fewer} (odds and score take larger games)"
            )

    @cached_property
    def book(self) -> Codebook:
        return codebook(self.rules)

    @cached_property
    def problem(self) -> CodeProblem:
        from foregone.guessing.problem import problem_for

        return problem_for(self.rules, self.hard, self.consistent)

    @cached_property
    def text(self) -> str:
        terms = [self.rules.describe()] + ["hard mode"] * self.hard
        terms += ["only guesses that could be the secret"] * self.consistent
        cap = [f"at most {plural(self.max_guesses, 'guess')}"] if self.max_guesses else []
        return ", ".join(terms + cap)

    @remembered(1 << 14)
    def read_turn(self, turn: str) -> Clue:
        clues = read_clues(self.rules, turn)
        if len(clues) != 1:
            raise BadInput(f"{turn!r} is not one clue; write GUESS=REPLY")
        return clues[0]
