"""What a sheet holds."""

from __future__ import annotations

from dataclasses import dataclass

from foregone.ghost.crib.replies import Reply
from foregone.words.wordlist import ListName


@dataclass(frozen=True)
class CoverAnswer:
    """One position of the cover."""

    answer: str
    meets: tuple[str, ...]
    word: str


@dataclass(frozen=True)
class Shape:
    """How many legal moves the loser has."""

    replies: int  # At the start.
    choices: dict[str, int]  # After the answer to each of those replies.
    widest: str | None  # The reply whose answer leaves the most.


@dataclass(frozen=True, repr=False, kw_only=True)
class Facts:
    """All that a sheet says, before it is put in words."""

    fragment: str
    winner: str | None = None  # "first" or "second"; None if the time ran out before any sheet.
    mover_wins: bool | None = None
    challenge: bool = False
    opening: str | None = None  # The winner's first move, if the winner is to move.
    opening_word: str | None = None
    words: tuple[str, ...] = ()
    word_count: int | None = None
    words_proved: bool = False
    bounds: tuple[int, int] | None = None  # On the fewest words.
    known_count: int | None = None  # How many of the known words count in this game.
    unknown_words: tuple[str, ...] = ()  # Among `words`. Only the loser ever uses them.
    cover: tuple[CoverAnswer, ...] = ()
    cover_size: int | None = None
    cover_proved: bool = False
    proved: bool = False  # Both minima are.
    depth: int = 0  # How many of the loser's turns `replies` has.
    complete: bool = False  # Every game ends within them.
    cut_short: bool = False  # The time ran out before the depth that was asked for.
    replies: tuple[Reply, ...] = ()
    shape: Shape | None = None
    rules: str
    word_list: ListName
