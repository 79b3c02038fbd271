"""A game of Hangman after some moves."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, Self

from foregone.effort import Effort
from foregone.errors import BadInput, NoAnswer, one_of, within
from foregone.hangman.rules import BLANK, GOALS, RIGHT, WRONG, is_miss, places, reply_to
from foregone.results import ListName
from foregone.situation import Situation
from foregone.text.report import decimal, percent, plural
from foregone.words import WordList, as_word_list
from foregone.words.saved import list_record

if TYPE_CHECKING:
    import numpy as np

    from foregone.engine.goal import Goal
    from foregone.hangman.problem import HangmanProblem

MOST_LIVES = 100


@dataclass(frozen=True, eq=False)
class HangmanGame:
    words: WordList
    length: int
    goal: str
    lives: int = 6

    def __post_init__(self) -> None:
        one_of("goal for Hangman", self.goal, GOALS)
        within("the number of lives", self.lives, 1, MOST_LIVES)
        if not self.secrets:
            raise BadInput(f"{self.words.name} has no words of length {self.length}")

    @cached_property
    def secrets(self) -> tuple[str, ...]:
        return self.words.by_length.get(self.length, ())

    @cached_property
    def problem(self) -> HangmanProblem:
        from foregone.hangman.problem import problem_for

        return problem_for(self.words, self.length)

    def start(
        self, pattern: str = "", missed: str = "", exclude: Iterable[str] = ()
    ) -> HangmanSituation:
        pattern = read_pattern(self.words, pattern) or BLANK * self.length
        missed = "".join(sorted(set(_letters(self.words, re.sub(r"[\s,]", "", missed)))))
        if len(pattern) != self.length:
            raise BadInput(f"the pattern {pattern} has length {len(pattern)}, not {self.length}")
        if both := set(pattern) & set(missed):
            raise BadInput(f"{min(both).upper()} is both shown in the pattern and missed")
        named = tuple(sorted({w for w in map(self.words.clean, exclude) if len(w) == self.length}))
        return HangmanSituation(self, pattern, missed, named, len(missed)).checked()


def read_pattern(words: WordList, text: str) -> str:
    pattern = re.sub(r"[.?]", BLANK, "".join(words.clean(text).split()))
    _letters(words, pattern.replace(BLANK, ""))
    return pattern


def _letters(words: WordList, text: str) -> str:
    cleaned = words.clean(text)
    return cleaned and as_word_list([cleaned])[0]


@dataclass(frozen=True, eq=False)
class HangmanSituation(Situation):
    game: HangmanGame
    pattern: str
    missed: str
    excluded: tuple[str, ...]
    misses: int
    mover: int = 0
    last_turn: str = ""

    @property
    def goal(self) -> str:  # type: ignore[override]
        return self.game.goal

    @property
    def seats(self) -> int:  # type: ignore[override]
        return 2 if self.goal == "duel" else 1

    @property
    def rules_text(self) -> str:
        kind = {"duel": "Hangman duel", "wins": f"Hangman with {self.game.lives} lives"}
        words = f"{self.game.length}-letter words, {self.game.words.name}"
        return f"{kind.get(self.goal, 'Hangman')}, {words}"

    @property
    def word_list(self) -> ListName:
        return ListName.of(self.game.words)

    @cached_property
    def numbers(self) -> list[int]:
        """The candidates' places among the words of this length."""
        # This is `rules.fits`, for a whole list at once.
        known = re.escape(self.pattern.replace(BLANK, "") + self.missed)
        hidden = "".join(f"[^{known} ]" if shown == BLANK else shown for shown in self.pattern)
        text, step = " ".join(self.game.secrets), self.game.length + 1
        fitting = [match.start() // step for match in re.finditer(f"(?<![^ ]){hidden}", text)]
        excluded = set(self.excluded)
        return [number for number in fitting if self.game.secrets[number] not in excluded]

    @cached_property
    def candidates(self) -> list[str]:
        return [self.game.secrets[number] for number in self.numbers]

    def checked(self) -> Self:
        if not self.numbers:
            raise NoAnswer(f"no word fits {self._clues_text()}{self._likely_slip()}", secrets=0)
        return self

    def _clues_text(self) -> str:
        return self.pattern + f" without {self.missed.upper()}" * bool(self.missed)

    def _likely_slip(self) -> str:
        """The one letter that, if forgotten, lets the most words fit."""
        fitting = {}
        for letter in sorted(set(self.pattern + self.missed) - {BLANK}):
            pattern, missed = self.pattern.replace(letter, BLANK), self.missed.replace(letter, "")
            fitting[letter] = replace(self, pattern=pattern, missed=missed).candidates
        letter = max(fitting, key=lambda letter: len(fitting[letter]), default="")
        if not letter or not fitting[letter]:
            return ""
        return f"; check {letter.upper()}, as {fitting[letter][0]} fits all the rest"

    @property
    def ending(self) -> str | None:
        if BLANK not in self.pattern:
            found = f"{self.pattern.upper()} is found"
            if self.goal == "duel":
                return f"{found}: player {self.mover + 1} wins."
            return f"{found} with {plural(self.misses, 'miss')}."
        return (
            "No lives are left." if self.goal == "wins" and self.misses >= self.game.lives else None
        )

    @property
    def secret_count(self) -> int:
        return len(self.numbers)

    @property
    def can_cheat(self) -> bool:  # type: ignore[override]
        return self.goal != "duel"

    def has_won(self, seat: int | None) -> bool:
        return seat == (None if BLANK in self.pattern else self.mover)

    def would_lose(self, guesses: int, misses: int, found: bool) -> bool:
        return self.misses + misses >= self.game.lives

    def how_to_play(self, replying: bool) -> str:
        if replying:
            return (
                f"Think of a word of {self.game.length} letters. Reply to a letter with its "
                f"places, as in 1 4, or with {WRONG}; and to a word with {RIGHT} or {WRONG}."
            )
        return "Guess a letter, or name the word." + " A miss passes the turn." * (self.seats == 2)

    def casual_move(self, luck: Random) -> str:
        return luck.choice(sorted(set(luck.choice(self.candidates)) - set(self.pattern)))

    def read_secret(self, text: str) -> str:
        return _letters(self.game.words, text.strip())

    def read_move(self, text: str) -> str:
        move = _letters(self.game.words, text.strip())
        if len(move) not in (1, self.game.length):
            raise BadInput(f"a move is one letter or a word of {self.game.length}, not {text!r}")
        if (len(move) == 1 and move in self.pattern + self.missed) or move in self.excluded:
            raise BadInput(f"{move.upper()} has been ruled on already")
        return move

    def answer(self, move: str, secret: str | None) -> str:
        assert secret is not None
        return f"{move}={reply_to(move, secret)}"

    def after(self, turn: str) -> Self:
        typed, _, text = turn.partition("=")
        move = self.read_move(typed)
        reply = self._read_reply(move, text.strip().lower())
        turn = f"{move}={reply}"
        if is_miss(reply):
            named = (*self.excluded, move) if len(move) > 1 else self.excluded
            missed = self.missed + move * (len(move) == 1)
            mover = (self.mover + 1) % self.seats
            after = type(self)(self.game, self.pattern, missed, named, self.misses + 1, mover, turn)
            return after.checked()
        shown = move if reply == RIGHT else reply
        if reply == RIGHT and move not in self.candidates:
            raise NoAnswer(f"{move} does not fit {self._clues_text()}", secrets=0)
        pattern = "".join(
            old if new == BLANK else new for old, new in zip(self.pattern, shown, strict=True)
        )
        return replace(self, pattern=pattern, last_turn=turn).checked()

    def _read_reply(self, move: str, text: str) -> str:
        """A letter's places may be typed as a pattern, old letters and all, or as numbers."""
        could_be_pattern = len(move) == 1 and len(text) == self.game.length and move in text
        if text in (WRONG, "-", "miss") and not could_be_pattern:
            return WRONG if len(move) > 1 else BLANK * self.game.length
        if len(move) > 1:
            if text not in (RIGHT, "y"):
                raise BadInput(f"the reply to a word is {RIGHT} or {WRONG}, not {text!r}")
            return RIGHT
        if re.fullmatch(r"[\d\s,]+", text):
            at = {within("a place", int(n), 1, self.game.length) for n in re.findall(r"\d+", text)}
            text = "".join(move if place + 1 in at else BLANK for place in range(self.game.length))
        pattern = read_pattern(self.game.words, text)
        if len(pattern) != self.game.length or any(
            new not in (BLANK, old) and (new, old) != (move, BLANK)
            for old, new in zip(self.pattern, pattern, strict=True)
        ):
            raise BadInput(
                f"{text!r} is not a reply to {move.upper()} on {self.pattern}; give the new "
                f"pattern, the places as numbers, or {WRONG}"
            )
        return places(move, pattern)

    def reason(self, move: str) -> str:
        n = len(self.candidates)
        if len(move) > 1:
            return "the only word left" if n == 1 else f"is the word 1 time in {n:,}"
        groups = self.replies(move)
        hit = [len(words) for reply, words in groups.items() if not is_miss(reply)]
        hits = "is in every word" if sum(hit) == n else f"is in {sum(hit):,} of {n:,} words"
        return f"{hits}; a hit leaves at most {max(hit, default=0):,}"

    def value_text(self, value: Fraction) -> str:
        misses = f"{'more ' * bool(self.misses)}miss{'es' * (value != 1)}"
        return {
            "duel": f"a {percent(value)} chance to win",
            "wins": f"{percent(value)} of words won",
            "worst": f"at most {value} {misses}",
            "average": f"{decimal(value)} {misses} on average",
        }[self.goal]

    def record(self) -> dict[str, Any]:
        return {
            "game": "hangman",
            "words": list_record(self.game.words),
            "goal": self.goal,
            "lives": self.game.lives,
            "pattern": self.pattern,
            "missed": self.missed,
            "excluded": list(self.excluded),
        }

    @cached_property
    def sought(self) -> Goal:
        from foregone.hangman.problem import goal_for

        lives = max(self.game.lives - self.misses, 0)
        return goal_for(self.game.problem, self.numbers, self.goal, lives)

    def replies(self, letter: str) -> dict[str, np.ndarray]:
        """The words that give each reply to a letter, largest group first."""
        return self.game.problem.replies(self.sought.position, self.move_number(letter))

    def cheat(self, move: str, effort: Effort) -> str:
        from foregone.hangman.cheat import cheat_reply

        return f"{move}={cheat_reply(self, move, effort.clock())}"

    def move_name(self, number: int) -> str:
        return self.game.problem.move_name(number)

    def move_number(self, move: str) -> int:
        from foregone.hangman.kernel.entries import WORD

        secrets, alphabet = self.game.secrets, self.game.problem.alphabet
        if len(move) > 1 and move in self.candidates:
            return WORD + bisect_left(secrets, move)
        # Any other word, or a letter that no word has, is a sure miss.
        return alphabet.index(move) if len(move) == 1 and move in alphabet else len(alphabet)
