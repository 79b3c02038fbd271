"""The terms on which a code game is played, and how a saved strategy states them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any, Self

from foregone.codes.model import code_game
from foregone.codes.rules import PegRules, Rules, WordRules
from foregone.errors import BadInput
from foregone.guessing.model import GuessingGame
from foregone.guessing.options import Consistent, Goal, Hard, MaxGuesses
from foregone.guessing.state import GuessingState
from foregone.guessing.weights import Weights
from foregone.memo import Remembering
from foregone.options import check_fields, fields_of, made_from
from foregone.text.report import plural
from foregone.words.saved import find_list, list_record
from foregone.words.wordlist import WordList

MOST_GUESSES = 300_000


@dataclass(frozen=True)
class CodeTerms(Remembering):
    """The rules, with the choices that bind the player."""

    rules: Rules
    goal: Goal
    max_guesses: MaxGuesses
    hard: Hard
    consistent: Consistent
    weights: Weights = field(default_factory=Weights)

    def __post_init__(self) -> None:
        check_fields(self)
        rules = self.rules
        if self.cap is None and self.goal == "wins":
            raise BadInput("the goal wins needs a cap on guesses; give `max_guesses`")
        if self.hard and rules.scorer.form != "colours":
            raise BadInput("hard mode is for Wordle alone; try `consistent`")
        if isinstance(rules, PegRules) and rules.repeats == "secret" and rules.length > 1:
            secret = next(s for s in rules.alphabet if s != rules.barred_first) * rules.length
            raise BadInput(
                f"a secret such as {secret} could never be guessed, as guesses may not repeat a "
                'symbol; use `repeats="both"` or `repeats="none"`'
            )
        if (guesses := rules.count("guess")) > MOST_GUESSES:
            fewer = "pegs or symbols" if isinstance(rules, PegRules) else "words"
            raise BadInput(
                f"this game has {guesses:,} guesses, over the search's limit of "
                f"{MOST_GUESSES:,}; try fewer {fewer} (odds and score take larger games)"
            )

    @property
    def cap(self) -> int | None:
        return None if self.max_guesses == "none" else self.max_guesses

    @cached_property
    def game(self) -> GuessingGame:
        return code_game(self.rules, self.hard, self.consistent, self.weights)

    def start(self, exclude: Iterable[str] = ()) -> GuessingState:
        if isinstance(self.rules, WordRules):  # A list of past answers may hold any words.
            named = set(self.rules.words.clean(" ".join(exclude)).split())
        else:
            named = {self.rules.read(text, "secret") for text in exclude}
        excluded = sorted(secret for secret in named if secret in self.game.secret_numbers)
        return GuessingState.start(self.game, self.cap, excluded)

    def describe(self) -> str:
        terms = [self.rules.describe()]
        if self.hard:
            terms.append("hard mode")
        if self.consistent:
            terms.append("only guesses that could be the secret")
        if self.cap:
            terms.append(f"at most {plural(self.cap, 'guess')}")
        return ", ".join(terms) + self.weights.describe()

    def record(self, state: GuessingState) -> dict[str, Any]:
        rules = self.rules
        if isinstance(rules, WordRules):
            kept = {"game": "words", "length": rules.length, "scoring": rules.scoring}
            kept |= {"words": list_record(rules.words), "allowed": list_record(rules.allowed)}
        else:
            kept = {"game": "pegs", **asdict(rules)}
        position = {"clues": list(map(str, state.turns)), "excluded": list(state.excluded)}
        return kept | fields_of(self) | {"max_guesses": self.cap} | position | self.weights.record()

    @classmethod
    def from_record(
        cls, kept: dict[str, Any], words: WordList | None, allowed: WordList | None
    ) -> Self:
        rules: Rules
        if kept["game"] == "pegs":
            rules = made_from(PegRules, kept)
        else:
            words = find_list(kept["words"], words, "`words`")
            allowed = kept["allowed"] and find_list(kept["allowed"], allowed, "`allowed`")
            rules = made_from(WordRules, kept, words=words, allowed=allowed)
        weights = Weights.from_record(kept, rules.count("secret"))
        return made_from(cls, kept, rules=rules, weights=weights)
