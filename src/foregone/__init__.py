"""Exact answers for word and code games."""

from typing import TYPE_CHECKING

from foregone.lazy import importer

if TYPE_CHECKING:
    from foregone.check.verify import verify
    from foregone.errors import BadInput, ForegoneError, NoAnswer, OutOfTime, SearchFault
    from foregone.games.codes import Bagels, Bulls, Jotto, Mastermind, Wordle
    from foregone.games.ghost import Ghost
    from foregone.games.hangman import Hangman, Hangman42
    from foregone.strategy.drawing import draw
    from foregone.strategy.saved import save
    from foregone.words import WordList, get_words, read_words

_HOMES = {
    "errors": ("BadInput", "ForegoneError", "NoAnswer", "OutOfTime", "SearchFault"),
    "games.codes": ("Bagels", "Bulls", "Jotto", "Mastermind", "Wordle"),
    "games.ghost": ("Ghost",),
    "games.hangman": ("Hangman", "Hangman42"),
    "strategy.drawing": ("draw",),
    "strategy.saved": ("save",),
    "check.verify": ("verify",),
    "words": ("WordList", "get_words", "read_words"),
}
__all__ = [
    "BadInput",
    "Bagels",
    "Bulls",
    "ForegoneError",
    "Ghost",
    "Hangman",
    "Hangman42",
    "Jotto",
    "Mastermind",
    "NoAnswer",
    "OutOfTime",
    "SearchFault",
    "WordList",
    "Wordle",
    "draw",
    "get_words",
    "read_words",
    "save",
    "verify",
]

if not TYPE_CHECKING:
    __getattr__ = importer(__name__, _HOMES)


def __dir__() -> list[str]:
    return __all__
