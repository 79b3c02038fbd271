"""Exact answers for word and code games."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from foregone.errors import BadInput, ForegoneError, NoAnswer
    from foregone.games.codes import Bagels, Bulls, Jotto, Mastermind, Wordle
    from foregone.games.ghost import Ghost
    from foregone.games.hangman import Hangman, Hangman42
    from foregone.strategy.drawing import draw
    from foregone.strategy.saved import save
    from foregone.strategy.verify import verify
    from foregone.words import WordList, get_words, read_words

# Each name is imported when it is first used, so that a quick command pays for no other.
_HOMES = {
    "errors": ("BadInput", "ForegoneError", "NoAnswer"),
    "games.codes": ("Bagels", "Bulls", "Jotto", "Mastermind", "Wordle"),
    "games.ghost": ("Ghost",),
    "games.hangman": ("Hangman", "Hangman42"),
    "strategy.drawing": ("draw",),
    "strategy.saved": ("save",),
    "strategy.verify": ("verify",),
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
    "WordList",
    "Wordle",
    "draw",
    "get_words",
    "read_words",
    "save",
    "verify",
]


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"foregone.{home}"), name)
    raise AttributeError(f"module 'foregone' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
