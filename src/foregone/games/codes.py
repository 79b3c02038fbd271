"""The five code games, as the library offers them. They differ only in their presets."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, ClassVar, Unpack, overload
from unicodedata import normalize

from foregone.coach.options import (
    Batch,
    Excluding,
    Followed,
    Level,
    LoneSeat,
    Save,
    Secret,
    Seed,
    Top,
    Turns,
)
from foregone.codes import options as code
from foregone.codes.replies import Score
from foregone.codes.rules import PegRules, Rules, WordRules, first_symbols, further_guesses
from foregone.effort import Proving, Searching, Stopping
from foregone.errors import BadInput
from foregone.games import game
from foregone.games.game import Game, Options, spread, whole
from foregone.memo import remembered
from foregone.options import Declared, FilePath, Option, checks_options, made_from
from foregone.words.lists import ListOptions, Noticing, Words
from foregone.words.reader import as_word_list, read_entries

if TYPE_CHECKING:
    from foregone.coach.batch import BatchReview
    from foregone.coach.hint import Hint
    from foregone.coach.match import Match
    from foregone.coach.review import Review
    from foregone.codes.odds.result import Odds
    from foregone.codes.puzzle import Puzzle, PuzzleSet
    from foregone.codes.terms import CodeTerms
    from foregone.guessing.solution import CodeSolution
    from foregone.guessing.state import GuessingState
    from foregone.playing.situation import Situation

Seat = Annotated[LoneSeat | None, Option("Yours. Default: guesser.")]


class CodeTermOptions(code.CodeChoices, Excluding, total=False):
    pass


class CodeGameOptions(CodeTermOptions, Searching, total=False):
    """For a verb that takes in a whole game."""


class CodePositionOptions(CodeTermOptions, Proving, total=False):
    """For a verb that asks about one position."""


class PegDefaults(CodePositionOptions, Noticing, total=False):
    pass


class WordDefaults(CodePositionOptions, ListOptions, total=False):
    pass


class CodeGame(Game):
    """A position is a series of clues, `GUESS=REPLY`."""

    @property
    def rules(self) -> Rules:
        raise NotImplementedError

    @classmethod
    def options_of(cls, verb: str) -> list[Declared]:
        is_wordle = cls.PRESET["scoring"] == "wordle"
        return [option for option in super().options_of(verb) if option.name != "hard" or is_wordle]

    @checks_options
    def solve(
        self,
        *position: code.Clues,
        first: code.First = None,
        heuristic: code.Heuristic = None,
        save: Save = None,
        **options: Unpack[CodePositionOptions],
    ) -> "CodeSolution":
        """The best strategy, from the start or after some clues."""
        from foregone.guessing.solution import solve

        situation = self._situation(position, self._choices(options), [first] if first else [])
        effort = self._effort(Proving, options)
        return game.solve_and_save(lambda: solve(situation, effort, first, heuristic), save, effort)

    @checks_options
    def hint(
        self,
        *position: code.Clues,
        top: Top = 10,
        strategy: Followed = None,
        turns: Turns = (),
        **options: Unpack[CodePositionOptions],
    ) -> "Hint":
        """Rank the moves by exact value, within 3 seconds."""
        situation = self._situation(position, self._choices(options))
        return game.give_hint(situation, self._effort(Proving, options), top, strategy, turns)

    @checks_options
    def review(
        self, *moves: code.Guesses, secret: Secret = None, **options: Unpack[CodeGameOptions]
    ) -> "Review":
        """Grade each move of a game by the value that it gave away."""
        return self._review(self._choices(options), options, spread(moves), secret)

    @checks_options
    def review_batch(self, batch: Batch, **options: Unpack[CodeGameOptions]) -> "BatchReview":
        """Review many games: a file of JSON Lines, `-` for standard input, or the lines."""
        choices, effort = self._choices(options), self._effort(Searching, options)
        self._situation((), choices)  # What is wrong with the options is no fault of any line.
        return game.review_batch(batch, lambda *one: self._review(choices, options, *one), effort)

    @checks_options
    def play(
        self,
        *position: code.Clues,
        seat: Seat = None,
        level: Level = "perfect",
        seed: Seed = None,
        strategy: Followed = None,
        turns: Turns = (),
        **options: Unpack[CodeGameOptions],
    ) -> "Match":
        """Play against the computer."""
        situation = self._situation(position, self._choices(options))
        effort = self._effort(Searching, options)
        return game.begin_match(situation, effort, seat, level, seed, False, strategy, turns)

    @checks_options
    def situation(
        self, *position: code.Clues, turns: Turns = (), **options: Unpack[CodeTermOptions]
    ) -> "Situation[GuessingState]":
        """A position, read and checked, with no search."""
        return self._situation(position, self._choices(options)).after_turns(turns)

    @checks_options
    def odds(
        self,
        guess: code.OddsGuess = None,
        *,
        by_shape: code.ByShape = False,
        explain: code.Explain = False,
        prizes: code.Prizes = None,
        **options: Unpack[Stopping],
    ) -> "Odds":
        """The exact chance of each reply."""
        from foregone.codes.odds.compute import odds

        rules, clock = self.rules, self._effort(Stopping, options).clock()
        self._lists.check_all_used()
        return odds(rules, guess, by_shape=by_shape, explain=explain, prizes=prizes, clock=clock)

    @checks_options
    def score(self, guess: code.ScoredGuess, secret: code.ScoredSecret) -> Score:
        """The reply to one guess."""
        return Score.of(*self._scored(guess, secret))

    @overload
    def puzzle(
        self, seed: Seed = None, count: None = None, **options: Unpack[Stopping]
    ) -> "Puzzle": ...
    @overload
    def puzzle(self, seed: Seed, count: int, **options: Unpack[Stopping]) -> "PuzzleSet": ...
    @overload
    def puzzle(self, *, count: int, **options: Unpack[Stopping]) -> "PuzzleSet": ...
    @checks_options
    def puzzle(
        self, seed: Seed = None, count: code.Count = None, **options: Unpack[Stopping]
    ) -> "Puzzle | PuzzleSet":
        """A riddle with one solution and no spare clue.

        A set that runs out of time ends with the riddles made so far.
        """
        from foregone.codes.puzzle import puzzle, puzzles

        rules, clock = self.rules, self._effort(Stopping, options).clock()
        self._lists.check_all_used()
        return puzzle(rules, seed, clock) if count is None else puzzles(rules, count, seed, clock)

    def _scored(self, guess: str, secret: str) -> tuple[str, str, str]:
        rules = self.rules
        return rules.scoring, rules.read(guess, "guess"), rules.read(secret, "secret")

    def _rules_allowing(self, guesses: Iterable[str]) -> Rules:
        return self.rules

    def _choices(self, given: Options) -> "tuple[CodeTerms, tuple[str, ...]]":
        """The terms, and the secrets that are excluded."""
        from foregone.codes.terms import CodeTerms

        options = self._complete(CodeTermOptions, given)
        choices = made_from(CodeTerms, options, rules=self.rules), self._excluded(options)
        self._lists.check_all_used()
        return choices

    def _situation(
        self,
        position: Sequence[code.Clue],
        choices: "tuple[CodeTerms, tuple[str, ...]]",
        played: Iterable[str] = (),
    ) -> "Situation[GuessingState]":
        from foregone.codes.clues import split_clues

        terms, excluded = choices
        if (rules := self._rules_allowing(played)) is not terms.rules:
            terms = replace(terms, rules=rules)
        start = self._start(terms, excluded)
        return start.after_clues(split_clues(rules, spread(position)))

    @remembered(8)
    def _start(self, terms: "CodeTerms", excluded: tuple[str, ...]) -> "Situation[GuessingState]":
        from foregone.codes.clues import CodeReader
        from foregone.codes.wording import CodeWording
        from foregone.guessing.analyst import GuessingAnalyst
        from foregone.playing.situation import Situation

        reader, analyst = CodeReader(terms.rules), GuessingAnalyst(terms.goal)
        return Situation(terms.start(excluded), reader, CodeWording(terms), analyst, terms.record)

    def _review(
        self,
        choices: "tuple[CodeTerms, tuple[str, ...]]",
        options: Options,
        moves: Sequence[code.Clue],
        secret: str | None,
    ) -> "Review":
        from foregone.coach.review import review
        from foregone.codes.clues import split_clues

        turns = split_clues(self.rules, moves, bare=secret is not None)
        situation = self._situation((), choices, (turn.move for turn in turns))
        return review(situation, turns, secret, self._effort(Searching, options))


class PegGame(CodeGame):
    @checks_options
    def __init__(
        self,
        length: code.PegCount = None,
        symbols: code.SymbolCount = None,
        *,
        alphabet: code.Alphabet = None,
        repeats: code.Repeats = None,
        scoring: code.PegScoring = None,
        no_leading_zero: code.NoLeadingZero = False,
        **defaults: Unpack[PegDefaults],
    ) -> None:
        super().__init__(defaults)
        preset = self.PRESET
        if alphabet is None:
            digits = preset["alphabet"]
            alphabet = digits if symbols is None else first_symbols(digits, symbols)
        elif symbols not in (None, len(alphabet)):
            raise BadInput(
                f"the alphabet {alphabet} does not have {symbols} symbols; give only one"
            )
        self._rules = PegRules(
            length or preset["length"],
            scoring or preset["scoring"],
            normalize("NFC", alphabet.lower()),
            repeats or preset["repeats"],
            not no_leading_zero,
        )

    @property
    def rules(self) -> PegRules:
        return self._rules

    def _read_secrets(self, source: FilePath | Iterable[str]) -> Iterable[str]:
        return read_entries(source, pegs=True)


def _pegs(length: int, alphabet: str, repeats: str, scoring: str) -> Options:
    return {"length": length, "alphabet": alphabet, "repeats": repeats, "scoring": scoring}


class Mastermind(PegGame):
    """Break a code of coloured pegs."""

    PRESET = _pegs(4, "123456", "both", "matched")


class Bulls(PegGame):
    """Bulls and Cows: break a code of four different digits."""

    PRESET = _pegs(4, "0123456789", "none", "matched")


class Bagels(PegGame):
    """Break a code of three digits."""

    PRESET = _pegs(3, "0123456789", "none", "per-guess")


class WordGame(CodeGame):
    @checks_options
    def __init__(
        self,
        words: Words = None,
        allowed: code.Allowed = None,
        *,
        length: code.LetterCount = None,
        **defaults: Unpack[WordDefaults],
    ) -> None:
        super().__init__(defaults)
        self._words, self._allowed, self._length = whole(words), whole(allowed), length
        self._rules: WordRules | None = None

    @classmethod
    def rules_of(cls, verb: str) -> list[Declared]:
        return [o for o in super().rules_of(verb) if o.name != "allowed" or verb != "score"]

    @property
    def rules(self) -> WordRules:
        """The lists are read when they are first needed."""
        if self._rules is None:
            words = self._lists.read(self._words)
            allowed = None if self._allowed is None else self._lists.read(self._allowed)
            own = next(iter(words.by_length)) if len(words.by_length) == 1 else 5
            scoring, more = self.PRESET["scoring"], further_guesses(words, allowed)
            self._rules = WordRules(self._length or own, scoring, words, more)
        return self._rules

    def _rules_allowing(self, guesses: Iterable[str]) -> Rules:
        """The built-in list is no game's own, so a word that someone plays counts as legal."""
        rules = self.rules
        if self._words is not None or self._allowed is not None:
            return rules
        played = (rules.read(guess, "guess") for guess in guesses)
        more = [word for word in played if word not in rules.words]
        return replace(rules, allowed=as_word_list(more)) if more else rules

    def _scored(self, guess: str, secret: str) -> tuple[str, str, str]:
        """The words need be in no list. One that is given only tells how they are spelled."""
        lists = self._lists
        spelling = lists.spelling if self._words is None else lists.read(self._words).spelling
        lists.check_all_used()
        guess, secret = spelling.read(guess), spelling.read(secret)
        length = self._length or len(secret)
        if not len(guess) == len(secret) == length:
            raise BadInput(f"{guess} and {secret} must both have length {length}")
        return self.PRESET["scoring"], guess, secret


class Wordle(WordGame):
    """Find a word from the colours of its letters."""

    PRESET: ClassVar[Options] = {"scoring": "wordle", "max_guesses": 6}


class Jotto(WordGame):
    """Find a word from the number of letters in common."""

    PRESET: ClassVar[Options] = {"scoring": "jotto"}
