"""The five code games, as the library offers them. They differ only in their presets."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, Unpack, overload
from unicodedata import normalize

from foregone.coach.options import (
    Seed,
)
from foregone.codes import options as code
from foregone.codes.replies import Score
from foregone.codes.rules import PegRules, Rules, WordRules, first_symbols, further_guesses
from foregone.effort import Stopping
from foregone.errors import BadInput
from foregone.games.game import Options, whole
from foregone.games.guessing import GuessingVerbs, PositionOptions, TermOptions
from foregone.guessing.options import Prizes, Weighing
from foregone.memo import remembered
from foregone.options import Declared, FilePath, checks_options, made_from
from foregone.words.lists import ListOptions, Noticing, Words
from foregone.words.reader import as_word_list, read_entries

if TYPE_CHECKING:
    from foregone.codes.odds.result import Odds
    from foregone.codes.puzzle import Puzzle, PuzzleSet
    from foregone.codes.terms import CodeTerms
    from foregone.effort import Clock
    from foregone.guessing.state import GuessingState
    from foregone.guessing.weights import Weights
    from foregone.playing.reader import Typed
    from foregone.playing.situation import Situation

MOST_WEIGHED = 300_000
Choices = tuple["CodeTerms", tuple[str, ...]]  # With the secrets that are excluded.


class PegDefaults(PositionOptions, Noticing, total=False):
    pass


class WordDefaults(PositionOptions, ListOptions, total=False):
    pass


class CountingOptions(Weighing, Stopping, total=False):
    pass


class CodeGame(GuessingVerbs[Choices]):
    @property
    def rules(self) -> Rules:
        raise NotImplementedError

    @checks_options
    def odds(
        self,
        guess: code.OddsGuess = None,
        *,
        by_shape: code.ByShape = False,
        explain: code.Explain = False,
        prizes: Prizes = None,
        **options: Unpack[CountingOptions],
    ) -> "Odds":
        """The exact chance of each reply."""
        from foregone.codes.odds.compute import odds

        rules, (weights, clock) = self.rules, self._counting(options)
        return odds(
            rules,
            guess,
            by_shape=by_shape,
            explain=explain,
            prizes=prizes,
            weights=weights,
            clock=clock,
        )

    @checks_options
    def score(self, guess: code.ScoredGuess, secret: code.ScoredSecret) -> Score:
        """The reply to one guess."""
        return Score.of(*self._scored(guess, secret))

    @overload
    def puzzle(
        self, seed: Seed = None, count: None = None, **options: Unpack[CountingOptions]
    ) -> "Puzzle": ...
    @overload
    def puzzle(self, seed: Seed, count: int, **options: Unpack[CountingOptions]) -> "PuzzleSet": ...
    @overload
    def puzzle(self, *, count: int, **options: Unpack[CountingOptions]) -> "PuzzleSet": ...
    @checks_options
    def puzzle(
        self, seed: Seed = None, count: code.Count = None, **options: Unpack[CountingOptions]
    ) -> "Puzzle | PuzzleSet":
        """A riddle with one solution and no spare clue.

        A set that runs out of time ends with the riddles made so far.
        """
        from foregone.codes.puzzle import puzzle, puzzles

        rules, (weights, clock) = self.rules, self._counting(options)
        if count is None:
            return puzzle(rules, seed, clock, weights=weights)
        return puzzles(rules, count, seed, clock, weights=weights)

    def _scored(self, guess: str, secret: str) -> tuple[str, str, str]:
        rules = self.rules
        return rules.scoring, rules.read(guess, "guess"), rules.read(secret, "secret")

    def _rules_allowing(self, guesses: Iterable[str]) -> Rules:
        return self.rules

    def _weights(self, options: Options) -> "Weights":
        from foregone.guessing.weights import Weights

        rules = self.rules
        if isinstance(rules, WordRules):
            self._tell_unused_numbers(rules.words, options)
        if (scale := self._scale(options["weights"], rules.spelling_of)) is None:
            return Weights()
        if rules.count("secret") > MOST_WEIGHED:
            raise BadInput(f"`weights` are for games of up to {MOST_WEIGHED:,} secrets")
        secrets = rules.codes("secret")
        scale.tell_gaps(secrets, self._lists)
        return scale.over(secrets, self._lists)

    def _counting(self, given: Options) -> "tuple[list[int] | None, Clock]":
        """For odds and riddles: the weights, and the time."""
        clock, options = self._effort(Stopping, given).clock(), self._complete(Weighing, given)
        weights = None
        if options["weights"] is not None or isinstance(self.rules, WordRules):
            weights = self._weights(options).array.tolist() or None
        self._lists.check_all_used()
        return weights, clock

    def _choices(self, given: Options) -> Choices:
        from foregone.codes.terms import CodeTerms

        options = self._complete(TermOptions, given)
        terms = made_from(CodeTerms, options, rules=self.rules, weights=self._weights(options))
        choices = terms, self._excluded(options)
        self._lists.check_all_used()
        return choices

    def _clues(self, items: Sequence[Any], bare: bool = False) -> "list[Typed]":
        from foregone.codes.clues import split_clues

        return split_clues(self.rules, items, bare)

    def _opening(self, choices: Choices, played: Iterable[str]) -> "Situation[GuessingState]":
        terms, excluded = choices
        if (rules := self._rules_allowing(played)) is not terms.rules:
            terms = replace(terms, rules=rules)
        return self._start(terms, excluded)

    @remembered(8)
    def _start(self, terms: "CodeTerms", excluded: tuple[str, ...]) -> "Situation[GuessingState]":
        from foregone.codes.clues import CodeReader
        from foregone.codes.wording import CodeWording
        from foregone.guessing.analyst import GuessingAnalyst
        from foregone.playing.situation import Situation

        reader, analyst = CodeReader(terms.rules), GuessingAnalyst(terms.goal)
        return Situation(terms.start(excluded), reader, CodeWording(terms), analyst, terms.record)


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
