"""The rules of Hangman in plain Python."""

from __future__ import annotations

from collections.abc import Collection

BLANK = "_"
GOALS = ("duel", "worst", "average", "wins")
# The replies to a word that is named. A letter's reply is `places`.
RIGHT, WRONG = "yes", "no"


def places(letter: str, word: str) -> str:
    """Where a letter is in a word: `_e__e`, or all blanks for a miss."""
    return "".join(letter if hidden == letter else BLANK for hidden in word)


def reply_to(move: str, secret: str) -> str:
    """A move of more than one letter names a word."""
    if len(move) == 1:
        return places(move, secret)
    return RIGHT if move == secret else WRONG


def is_miss(reply: str) -> bool:
    return reply == WRONG or not reply.strip(BLANK)


def fits(word: str, pattern: str, missed: Collection[str]) -> bool:
    """A letter that is shown is shown everywhere, so it cannot also hide in a blank."""
    return all(
        hidden not in pattern and hidden not in missed if shown == BLANK else hidden == shown
        for hidden, shown in zip(word, pattern, strict=True)
    )
