"""Hangman, as the library offers it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from foregone.effort import Effort
from foregone.errors import BadInput
from foregone.games.game import FilePath, Game, check_saving, excluded, saving
from foregone.hangman.situation import HangmanGame, HangmanSituation, read_pattern
from foregone.memo import remembered
from foregone.results import ListName
from foregone.words import as_word_list

if TYPE_CHECKING:
    from foregone.coach.review import Review
    from foregone.hangman.solution import HangmanSolution, HangmanTable

PLAYED_LENGTHS = range(6, 10)


class Hangman(Game):
    """The secret is one of the words of some length.

    Its options are `goal`, `lives` and `length`, and the position: `pattern`, `missed`,
    `exclude` and `exclude_list`.
    """

    OPTIONS = ("goal", "lives", "length", "pattern", "missed", "exclude", "exclude_list")

    def __init__(self, words: Iterable[str] | FilePath | None = None, **defaults: Any) -> None:
        super().__init__(**defaults)
        self.words = as_word_list(words)

    def _length(self, options: dict[str, Any]) -> int | None:
        """The length that the options or the list settle, if they do."""
        lengths, given = list(self.words.by_length), options.get("length")
        if given is None:
            given = len(read_pattern(self.words, options.get("pattern") or "")) or None
        if given is None and self.words.typed and len(lengths) > 1:
            one, other = (self.words.by_length[length][0] for length in lengths[:2])
            raise BadInput(f"the words must share a length, and {one} and {other} do not")
        return lengths[0] if given is None and len(lengths) == 1 else given

    def _situation(self, position: Sequence[Any], options: dict[str, Any]) -> HangmanSituation:
        options = options | {"pattern": "".join(position)} if position else dict(options)
        length, named = self._length(options), tuple(excluded(options))
        if length is None:
            raise BadInput("the list has words of several lengths; give --length or --pattern")
        goal, missed = (options.get("goal") or "wins").lower(), "".join(options.get("missed") or "")
        return self._start(
            length, goal, options.get("lives", 6), options.get("pattern") or "", missed, named
        )

    @remembered(8)
    def _start(
        self, length: int, goal: str, lives: int, pattern: str, missed: str, named: tuple[str, ...]
    ) -> HangmanSituation:
        return HangmanGame(self.words, length, goal, lives).start(pattern, missed, named)

    def solve(
        self, goal: str | None = None, *, save: FilePath | None = None, **options: Any
    ) -> HangmanSolution | HangmanTable:
        """Best play for a goal: `worst`, `average`, `wins` or `duel`.

        A list of mixed lengths, with none chosen, gives a table with a solution for each.
        """
        from foregone.hangman.solution import solve

        options, effort = self._options(options)
        options["goal"] = goal or options.get("goal") or "worst"
        check_saving(save)
        if self._length(options) is not None:
            situation, clock = self._situation((), options), effort.clock()
            return saving(solve(situation, effort), save, clock)
        if save or effort.checkpoint or options.get("missed"):
            raise BadInput("the list has words of several lengths; choose one with --length")
        return self._solve_each(options, effort)

    def _solve_each(self, options: dict[str, Any], effort: Effort) -> HangmanTable:
        from foregone.hangman.solution import HangmanTable, solve

        clock, solved = effort.clock(), {}
        named = set(map(self.words.clean, excluded(options)))
        # Longer words are quicker, and leave more of a time limit to the rest.
        lengths = [n for n, words in self.words.by_length.items() if not named.issuperset(words)]
        while lengths:
            share = clock.share(1 / len(lengths))
            length = lengths.pop()
            solved[length] = solve(
                self._situation((), options | {"length": length, "exclude": named}), share
            )
        return HangmanTable(options["goal"], dict(sorted(solved.items())), ListName.of(self.words))

    def _review(
        self, moves: list[str], secret: str | None, options: dict[str, Any], effort: Effort
    ) -> Review:
        if secret and options.get("length") is None:
            options = options | {"length": len(self.words.clean(secret.strip()))}
        return super()._review(moves, secret, options, effort)

    def _for_play(self, options: dict[str, Any], seed: int) -> dict[str, Any]:
        if self._length(options) is not None:
            return options
        lengths = [n for n in PLAYED_LENGTHS if n in self.words.by_length] or list(
            self.words.by_length
        )
        return options | {"length": Random(f"length {seed}").choice(lengths)}


class Hangman42:
    """The duel, under the name and signature of TopCoder's problem."""

    def probability(self, words: Iterable[str]) -> float:
        from foregone.hangman.solution import solve

        return float(solve(Hangman(words)._situation((), {"goal": "duel"}), Effort()).value)
