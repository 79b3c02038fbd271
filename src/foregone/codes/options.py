"""The options of the code games."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal, TypedDict

from foregone.options import FilePath, Option

MOST_PEGS = 20
MOST_SYMBOLS = 64

PegCount = Annotated[int | None, Option("Pegs in a code.", least=1, most=MOST_PEGS)]
SymbolCount = Annotated[
    int | None, Option("Take the first N digits, running on into letters.", least=1, most=36)
]
Alphabet = Annotated[str | None, Option("Name the symbols.", metavar="RGBYOP")]
Repeats = Annotated[
    Literal["both", "secret", "guess", "none"] | None, Option("Who may repeat a symbol.")
]
PegScoring = Annotated[
    Literal["matched", "per-guess", "per-secret", "pairs", "exact"] | None,
    Option("How repeated symbols score; exact counts only pegs in the right place."),
]
NoLeadingZero = Annotated[bool, Option("No code starts with 0.", label="No leading zero")]

LetterCount = Annotated[
    int | None,
    Option("Letters in a word. Default: 5, or the list's own.", least=2, most=15, example="5"),
]
Allowed = Annotated[
    FilePath | Iterable[str] | None,
    Option("Further legal guesses.", form="list", label="Further guesses", example="none"),
]

# "GUESS=REPLY", the two as a pair, or a list of such.
Clue = str | tuple[str, str | int | Sequence[int]] | list[Any]
Clues = Annotated[
    Clue, Option("Clues, each GUESS=REPLY.", form="argument", metavar="[GUESS=REPLY]...")
]
Guesses = Annotated[
    Clue, Option("Each GUESS=REPLY, or just a guess.", form="argument", metavar="MOVE...")
]
Goal = Annotated[
    Literal["average", "wins", "worst"], Option("What to play for.", default="average")
]
MaxGuesses = Annotated[
    int | Literal["none"] | None,
    Option(
        "A cap on the whole game.",
        least=1,
        most=100,
        metavar="K|none",
        label="Most guesses",
        example="none",
    ),
]
Hard = Annotated[bool, Option("Wordle's hard mode.", default=False, label="Hard mode")]
Consistent = Annotated[
    bool,
    Option("Only guesses that could be the secret.", default=False, label="Only possible secrets"),
]
First = Annotated[str | None, Option("Fix the next guess.", metavar="GUESS", label="First guess")]
Heuristic = Annotated[
    Literal["knuth", "most-parts", "entropy", "expected-size"] | None,
    Option("Follow a rule of thumb instead.", label="Rule of thumb"),
]

ScoredGuess = Annotated[str, Option("The guess.", form="argument", metavar="GUESS")]
ScoredSecret = Annotated[str, Option("The secret.", form="argument", metavar="SECRET")]
OddsGuess = Annotated[str | None, Option("Default: a random legal guess.", metavar="CODE")]
ByShape = Annotated[
    bool, Option("Also for each pattern of repeats in the secret.", label="By the secret's shape")
]
Explain = Annotated[bool, Option("Show the working.", label="Show the working")]
Prizes = Annotated[
    FilePath | Mapping[Any, Any] | None,
    Option("Replies and their payouts, for the expected return.", form="file"),
]
Count = Annotated[
    int | None, Option("Make a set of so many.", least=1, most=100_000, on_page=False)
]


class CodeChoices(TypedDict, total=False):
    goal: Goal
    max_guesses: MaxGuesses
    hard: Hard
    consistent: Consistent
