"""The verbs that every game has."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from foregone.effort import Clock, Effort
from foregone.errors import BadInput, NoStrategy, OutOfTime

if TYPE_CHECKING:
    from foregone.coach.hint import Hint
    from foregone.coach.match import Match
    from foregone.coach.review import BatchReview, Review
    from foregone.situation import Situation
    from foregone.strategy.saved import Saved, Solution

FilePath = str | os.PathLike[str]
S = TypeVar("S", bound="Solution")

EFFORT = tuple(field.name for field in fields(Effort))


class Game:
    """Each verb takes, as keywords, the options of `Effort` and those of its own game.

    A game's options may also be given when it is made, as defaults for every verb.
    """

    OPTIONS: ClassVar[tuple[str, ...]]

    def __init__(self, **defaults: Any) -> None:
        self._defaults: dict[str, Any] = {}
        self._defaults = self._options(defaults)[0] | defaults

    def _options(self, given: dict[str, Any]) -> tuple[dict[str, Any], Effort]:
        options = self._defaults | given
        if unknown := options.keys() - {*self.OPTIONS, *EFFORT}:
            raise TypeError(f"{type(self).__name__} has no option {min(unknown)!r}")
        effort = Effort(**{name: options.pop(name) for name in EFFORT if name in options})
        return options, effort

    def _situation(self, position: Sequence[Any], options: dict[str, Any]) -> Situation:
        raise NotImplementedError

    def situation(self, *position: Any, **options: Any) -> Situation:
        """A position, read and checked, with no search."""
        return self._situation(position, self._options(options)[0])

    def hint(
        self, *position: Any, top: int = 10, strategy: FilePath | None = None, **options: Any
    ) -> Hint:
        """The `top` moves by exact value, or the move of a saved `strategy`."""
        from foregone.coach.hint import hint

        options, effort = self._options(options)
        return hint(self._situation(position, options), effort, top, _saved(strategy))

    def review(self, *moves: Any, secret: str | None = None, **options: Any) -> Review:
        """For each move of a game, the best move and the value given away."""
        options, effort = self._options(options)
        return self._review(list(spread(moves)), secret, options, effort)

    def _review(
        self, moves: list[str], secret: str | None, options: dict[str, Any], effort: Effort
    ) -> Review:
        from foregone.coach.review import review

        return review(self._situation((), options), moves, secret, effort)

    def review_batch(self, batch: FilePath | Iterable[str], **options: Any) -> BatchReview:
        """Review many games: a file of JSON Lines, `-` for standard input, or the lines."""
        from foregone.coach.review import review_lines
        from foregone.words.reader import read_text

        options, effort = self._options(options)
        lines = read_text(batch).splitlines() if isinstance(batch, str | os.PathLike) else batch
        return review_lines(lines, partial(self._review, options=options, effort=effort), effort)

    def play(
        self,
        *position: Any,
        seat: str | None = None,
        level: str = "perfect",
        seed: int | None = None,
        cheat: bool = False,
        strategy: FilePath | None = None,
        turns: Sequence[str] = (),
        **options: Any,
    ) -> Match:
        """Begin a game against the computer."""
        from foregone.coach.match import Match, new_seed

        options, effort = self._options(options)
        seed = new_seed() if seed is None else seed
        situation = self._situation(position, self._for_play(options, seed))
        return Match.begin(situation, effort, seat, level, seed, cheat, _saved(strategy), turns)

    def _for_play(self, options: dict[str, Any], seed: int) -> dict[str, Any]:
        return options


def spread(items: Iterable[Any]) -> Iterator[Any]:
    """Let a verb take its moves one by one, or as one list."""
    for item in items:
        yield from item if isinstance(item, list) else [item]


def excluded(options: dict[str, Any], pegs: bool = False) -> list[str]:
    """Take `exclude` and `exclude_list` out of the options, as one list."""
    from foregone.words.reader import read_entries

    typed, listed = options.pop("exclude", None) or (), options.pop("exclude_list", None)
    words = typed.replace(",", " ").split() if isinstance(typed, str) else list(typed)
    return words + read_entries(listed, pegs) if listed else words


def check_saving(path: FilePath | None) -> None:
    """Refuse a hopeless path before the search, not after it."""
    if path is None:
        return
    if Path(path).is_dir():
        raise BadInput(f"cannot write {path}: it is a folder")
    if not os.access(Path(path).parent, os.W_OK):
        raise BadInput(f"cannot write {path}: its folder is missing or read-only")


def saving(solution: S, path: FilePath | None, clock: Clock) -> S:
    """An answer is worth having without its strategy, so then it only says that it has none."""
    if path is None:
        return solution
    from foregone.strategy.saved import write

    try:
        write(solution, solution.strategy_within(clock), Path(path))
    except (NoStrategy, OutOfTime) as cause:
        return replace(solution, not_saved=str(cause))  # type: ignore[type-var]
    return solution


def _saved(path: FilePath | None) -> Saved | None:
    from foregone.strategy.saved import load

    return None if path is None else load(path)
