"""What `crib` returns."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path

from foregone.errors import one_of
from foregone.files import write_whole
from foregone.ghost.crib.page import page
from foregone.ghost.crib.replies import Reply
from foregone.ghost.crib.wording import wording
from foregone.results import ListName, Result
from foregone.text.report import Report

SUFFIXES = {".md": "markdown", ".markdown": "markdown", ".html": "html", ".htm": "html"}
TEXT_WIDTH = 100


@dataclass(frozen=True)
class Answer:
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
class Crib(Result):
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
    cover: tuple[Answer, ...] = ()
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

    def report(self) -> Report:
        return wording(self).report()

    def to_html(self) -> str:
        """A page that needs no other file. At depth 1 it prints on one sheet."""
        return page(wording(self))

    def to_text(self) -> str:
        from rich.console import Console

        console = Console(width=TEXT_WIDTH, color_system=None, force_jupyter=False)
        with console.capture() as captured:
            console.print(self)
        return "".join(f"{line.rstrip()}\n" for line in captured.get().splitlines())

    def formatted(self, format: str) -> str:
        forms = {"terminal": self.to_text, "markdown": self.to_markdown, "html": self.to_html}
        return forms[one_of("format", format, forms)]()

    def write(self, path: str | os.PathLike[str], format: str | None = None) -> None:
        """Write the sheet, by default in the format that the file's name suggests."""
        format = format or SUFFIXES.get(Path(path).suffix.lower(), "terminal")
        write_whole(Path(path), self.formatted(format).encode())
