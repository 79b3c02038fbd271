"""The rules and options that a request may give. The page builds its forms from these.

The library checks each choice and range. No field here is ever taken for a path.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, create_model

from foregone.codes import rules as codes
from foregone.codes.scoring import PEG_SCORINGS
from foregone.ghost.rules import VARIANTS
from foregone.hangman import rules as hangman

Texts = Annotated[list[str], Field(max_length=200)]
Excluded = Annotated[list[str], Field(max_length=20_000, description="Secrets to rule out.")]
Cap = Annotated[int | Literal["none"] | None, Field(title="Most guesses")]


def choice(title: str, choices: Iterable[str], default: str | None) -> Any:
    return Field(default, title=title, json_schema_extra={"enum": list(choices)})


def word_list(title: str, unset: str | None = None) -> Any:
    """`unset` says what it means to give none, if that is not the built-in list."""
    about = "The `id` of a list that was sent to /api/words."
    return Field(
        None,
        title=title,
        description=about,
        json_schema_extra={"format": "word-list", "unset": unset},
    )


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid", str_max_length=2000, allow_inf_nan=False)

    def part(self, model: type[Options]) -> dict[str, Any]:
        """The fields that one of this model's bases declares, as keywords for the library."""
        return self.model_dump(include=set(model.model_fields), exclude_none=True)


class Listed(Options):
    words: str | None = word_list("Word list")


class GhostRules(Listed):
    variant: str = choice("Variant", VARIANTS, "ghost")
    min_length: int = Field(4, title="Shortest word")


class GhostTerms(Options):
    players: int = 2


class HangmanTerms(Options):
    goal: str = choice("Goal", hangman.GOALS, "wins")
    lives: int = 6
    length: int | None = None
    pattern: str | None = Field(None, title="Pattern", examples=["_a__e"])
    missed: str | None = Field(None, title="Missed letters", examples=["st"])
    exclude: Excluded = []


def peg_rules(name: str, preset: codes.PegRules) -> type[Options]:
    return create_model(
        name,
        __base__=Options,
        length=(int, preset.length),
        symbols=(int | None, Field(None, examples=[len(preset.alphabet)])),
        alphabet=(str | None, Field(None, examples=[preset.alphabet])),
        repeats=(str, choice("Repeats", codes.REPEATS, preset.repeats)),
        scoring=(str, choice("Scoring", PEG_SCORINGS, preset.scoring)),
        no_leading_zero=(bool, Field(False, title="No leading zero")),
    )


class WordRules(Listed):
    allowed: str | None = word_list("Further guesses", "none")
    length: int | None = Field(None, examples=[5])


class CodeTerms(Options):
    goal: str = choice("Goal", codes.GOALS, "average")
    max_guesses: Cap = Field(None, examples=["none"])
    consistent: bool = Field(False, title="Only possible secrets")
    exclude: Excluded = []


class WordleTerms(CodeTerms):
    max_guesses: Cap = Field(None, examples=[6])
    hard: bool = Field(False, title="Hard mode")
