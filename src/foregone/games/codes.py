"""The five code games, as the library offers them. They differ only in their presets."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar
from unicodedata import normalize

from foregone.codes.replies import Score
from foregone.codes.rules import PegRules, Rules, WordRules, first_symbols, read_word
from foregone.effort import Clock, Effort
from foregone.errors import BadInput
from foregone.games.game import FilePath, Game, check_saving, excluded, saving, spread
from foregone.memo import remembered

if TYPE_CHECKING:
    from threading import Event

    from foregone.coach.review import Review
    from foregone.codes.odds.prizes import Prizes
    from foregone.codes.odds.result import Odds
    from foregone.codes.puzzle import Puzzle, PuzzleSet
    from foregone.codes.situation import CodeSituation
    from foregone.guessing.solution import CodeSolution


class CodeGame(Game):
    """A position is a series of clues, `GUESS=REPLY`.

    Its options are `goal`, `max_guesses`, `hard`, `consistent`, `exclude` and `exclude_list`.
    """

    OPTIONS = ("goal", "max_guesses", "hard", "consistent", "exclude", "exclude_list")
    MAX_GUESSES: ClassVar[int | None] = None

    @cached_property
    def rules(self) -> Rules:
        raise NotImplementedError

    def _rules_allowing(self, guesses: Iterable[str]) -> Rules:
        return self.rules

    def _situation(
        self, position: Sequence[Any], options: dict[str, Any], played: Iterable[str] = ()
    ) -> CodeSituation:
        options = dict(options)
        named, cap = (
            tuple(excluded(options, isinstance(self, PegGame))),
            options.get("max_guesses", self.MAX_GUESSES),
        )
        start = self._start(
            named,
            self._rules_allowing(played),
            (options.get("goal") or "average").lower(),
            None if cap == "none" else cap,
            bool(options.get("hard")),
            bool(options.get("consistent")),
        )
        return start.after_all(spread(position))

    @remembered(8)
    def _start(self, named: tuple[str, ...], *terms: Any) -> CodeSituation:
        from foregone.codes.situation import CodeSituation
        from foregone.codes.terms import CodeTerms

        return CodeSituation.start(CodeTerms(*terms), named)

    def solve(
        self,
        *clues: Any,
        first: str | None = None,
        heuristic: str | None = None,
        save: FilePath | None = None,
        **options: Any,
    ) -> CodeSolution:
        """The best strategy, or a heuristic's. `first` fixes the next guess."""
        from foregone.guessing.solution import solve

        options, effort = self._options(options)
        check_saving(save)
        situation = self._situation(clues, options, [first] if first else [])
        clock = effort.clock()
        return saving(solve(situation, effort, first, heuristic), save, clock)

    def _review(
        self, moves: list[Any], secret: str | None, options: dict[str, Any], effort: Effort
    ) -> Review:
        from foregone.coach.review import review
        from foregone.codes.clues import read_clues

        # A pasted grid, or pairs, are first put in the usual form.
        if not all(
            isinstance(m, str) and m.count("=") == (secret is None or "=" in m) for m in moves
        ):
            moves = list(map(str, read_clues(self.rules, moves)))
        situation = self._situation((), options, (move.partition("=")[0] for move in moves))
        return review(situation, moves, secret, effort)

    def odds(
        self,
        guess: str | None = None,
        *,
        by_shape: bool = False,
        explain: bool = False,
        prizes: Prizes | None = None,
        time_limit: float | None = None,
        stop: Event | None = None,
    ) -> Odds:
        """The chance of each reply to a guess, or to a random legal one.

        It raises `OutOfTime` if `time_limit` seconds pass, or `stop` is set, before it is done.
        """
        from foregone.codes.odds.compute import odds

        clock = self._clock(time_limit=time_limit, stop=stop)
        return odds(
            self.rules, guess, by_shape=by_shape, explain=explain, prizes=prizes, clock=clock
        )

    def score(self, guess: str, secret: str) -> Score:
        rules = self.rules
        return Score.of(rules.scoring, rules.read(guess, "guess"), rules.read(secret, "secret"))

    def puzzle(
        self,
        seed: int | None = None,
        count: int | None = None,
        *,
        time_limit: float | None = None,
        stop: Event | None = None,
    ) -> Puzzle | PuzzleSet:
        """A riddle with exactly one solution and no spare clue, or a set of `count` of them.

        After `time_limit` seconds, or once `stop` is set, a set ends with the riddles made so far.
        If there is none, it raises `OutOfTime`.
        """
        from foregone.codes.puzzle import puzzle, puzzles

        clock = self._clock(time_limit=time_limit, stop=stop)
        if count is None:
            return puzzle(self.rules, seed, clock)
        return puzzles(self.rules, count, seed, clock)

    def _clock(self, **limits: object) -> Clock:
        """A limit that is not given is the game's own, if it was made with one."""
        _, effort = self._options({name: v for name, v in limits.items() if v is not None})
        return effort.clock()


class PegGame(CodeGame):
    PRESET: ClassVar[PegRules]

    def __init__(
        self,
        length: int | None = None,
        symbols: int | None = None,
        *,
        alphabet: str | None = None,
        repeats: str | None = None,
        scoring: str | None = None,
        no_leading_zero: bool = False,
        **defaults: Any,
    ) -> None:
        super().__init__(**defaults)
        preset = self.PRESET
        if alphabet is None:
            alphabet = (
                preset.alphabet if symbols is None else first_symbols(preset.alphabet, symbols)
            )
        elif symbols not in (None, len(alphabet)):
            raise BadInput(
                f"the alphabet {alphabet} does not have {symbols} symbols; give only one"
            )
        self.rules = PegRules(
            preset.length if length is None else length,
            (scoring or preset.scoring).lower(),
            normalize("NFC", alphabet.lower()),
            (repeats or preset.repeats).lower(),
            not no_leading_zero,
        )


class Mastermind(PegGame):
    PRESET = PegRules(4, "matched", "123456", "both")


class Bulls(PegGame):
    """Bulls and Cows."""

    PRESET = PegRules(4, "matched", "0123456789", "none")


class Bagels(PegGame):
    PRESET = PegRules(3, "per-guess", "0123456789", "none")


class WordGame(CodeGame):
    SCORING: ClassVar[str]

    def __init__(
        self,
        words: Iterable[str] | FilePath | None = None,
        allowed: Iterable[str] | FilePath | None = None,
        *,
        length: int | None = None,
        **defaults: Any,
    ) -> None:
        super().__init__(**defaults)
        self._words, self._allowed, self._length = words, allowed, length

    @cached_property
    def rules(self) -> WordRules:
        """The lists are read when they are first needed."""
        from foregone.words import as_word_list

        words = as_word_list(self._words)
        allowed = words.guesses if self._allowed is None else as_word_list(self._allowed)
        own = next(iter(words.by_length)) if len(words.by_length) == 1 else 5
        length = own if self._length is None else self._length
        return WordRules(length, self.SCORING, words, allowed and (allowed.guesses or allowed))

    def _rules_allowing(self, guesses: Iterable[str]) -> Rules:
        """The built-in list is no game's own, so a word that someone plays counts as legal."""
        from foregone.words import as_word_list

        rules = self.rules
        if self._words is not None or self._allowed is not None:
            return rules
        more = [
            word for word in (rules.read(g, "guess") for g in guesses) if word not in rules.words
        ]
        return replace(rules, allowed=as_word_list(more)) if more else rules

    def score(self, guess: str, secret: str) -> Score:
        """It consults no list."""
        guess, secret = read_word(guess), read_word(secret)
        if len(guess) != len(secret) or self._length not in (None, len(guess)):
            raise BadInput(
                f"{guess} and {secret} must both have length {self._length or len(secret)}"
            )
        return Score.of(self.SCORING, guess, secret)


class Wordle(WordGame):
    SCORING = "wordle"
    MAX_GUESSES = 6


class Jotto(WordGame):
    SCORING = "jotto"
