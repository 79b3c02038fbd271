"""A code game after some clues."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, reduce
from random import Random
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from foregone.codes.clues import Clue, ClueLike, fitting, obey_hard_mode, read_clues
from foregone.codes.replies import winning_reply
from foregone.codes.rules import GOALS, WordRules
from foregone.codes.terms import CodeTerms
from foregone.errors import BadInput, NoAnswer
from foregone.results import ListName
from foregone.situation import Situation
from foregone.text.report import decimal, percent, plural
from foregone.words.saved import list_record

if TYPE_CHECKING:
    from foregone.engine.goal import Goal

WON = "won"  # A reply that says so outright. Jotto needs it, as a full score may be an anagram.
HOPELESS = 200_000_000  # Secrets times guesses, past which a proof is not to be expected.


@dataclass(frozen=True, eq=False)
class CodeSituation(Situation):
    game: CodeTerms
    clues: tuple[Clue, ...]
    excluded: tuple[str, ...]
    secrets: np.ndarray  # Places in the list of guesses.
    found: bool = False

    @classmethod
    def start(cls, game: CodeTerms, exclude: Sequence[str] = ()) -> Self:
        kept = fitting(game.rules, (), exclude)
        excluded = sorted(set(game.rules.codes("secret")).difference(kept)) if exclude else ()
        return cls(game, (), tuple(excluded), game.book.number_all(kept))

    @property
    def goal(self) -> str:  # type: ignore[override]
        return self.game.goal

    @property
    def rules_text(self) -> str:
        return self.game.text

    @property
    def word_list(self) -> ListName | None:
        rules = self.game.rules
        return ListName.of(rules.words) if isinstance(rules, WordRules) else None

    @cached_property
    def candidates(self) -> list[str]:
        return self.game.book.spell(self.game.book.guesses[self.secrets])

    @property
    def left(self) -> int | None:
        cap = self.game.max_guesses
        return None if cap is None else cap - len(self.clues)

    @property
    def ending(self) -> str | None:
        if self.found:
            return f"{self.clues[-1].guess.upper()} is found in {plural(len(self.clues), 'guess')}."
        return "No guesses are left." if self.left is not None and self.left <= 0 else None

    @property
    def secret_count(self) -> int:
        return len(self.secrets)

    @property
    def last_turn(self) -> str:  # type: ignore[override]
        clue = self.clues[-1]
        return self.answer(clue.guess, clue.guess) if self.found else str(clue)

    def has_won(self, seat: int | None) -> bool:
        return self.found != (seat is None)

    def would_lose(self, guesses: int, misses: int, found: bool) -> bool:
        return guesses == self.left and not found

    def how_to_play(self, replying: bool) -> str:
        replies = {
            "wordle": "a colour for each letter, as in bygbb",
            "jotto": f"the number of letters in common, or `{WON}`",
        }.get(self.game.rules.scoring, "the exact and the misplaced, as in 1,2")
        return f"{'Think of a secret' if replying else 'Guess my secret'}. A reply is {replies}."

    def casual_move(self, luck: Random) -> str:
        return luck.choice(self.candidates)

    def read_secret(self, text: str) -> str:
        return self.game.rules.read(text, "secret")

    def fits_form(self, move: str) -> bool:
        return len(move) == self.game.rules.length

    def read_move(self, text: str) -> str:
        rules = self.game.rules
        guess = text if text in self.game.book.numbers else rules.read(text, "guess")
        self._obey_hard_mode(guess)
        if guess not in self.game.book.numbers:
            raise BadInput(f"{guess} is in no list of this game; --allowed adds legal guesses")
        if self.game.consistent and self.is_probe(guess):
            raise BadInput(f"{guess} could not be the secret, which --consistent requires")
        return guess

    def _obey_hard_mode(self, guess: str) -> None:
        if self.game.hard:
            obey_hard_mode(guess, self.clues)

    def answer(self, move: str, secret: str | None) -> str:
        assert secret is not None
        if self.game.rules.scoring == "jotto" and move == secret:
            return f"{move}={WON}"
        return str(Clue(move, self.game.rules.score(move, secret)))

    def after(self, turn: str) -> Self:
        guess, _, reply = turn.partition("=")
        if won := reply.strip().lower() == WON:
            guess = self.game.rules.read(guess, "guess")
            clue = Clue(guess, winning_reply(self.game.rules, guess))
        else:
            clue = self.game.read_turn(turn)
        self._obey_hard_mode(clue.guess)
        return self.given(clue, won)

    def after_all(self, clues: Iterable[ClueLike]) -> Self:
        read = read_clues(self.game.rules, clues, hard=self.game.hard)
        if read:  # A contradiction is best explained with every clue in view.
            fitting(self.game.rules, read, self.excluded)
        return reduce(type(self).given, read, self)

    def given(self, clue: Clue, won: bool = False) -> Self:
        if self.found:
            raise BadInput(f"the secret was already found by {self.clues[-1]}, before {clue}")
        book, clues = self.game.book, (*self.clues, clue)
        secrets = self.secrets[
            book.replies_of_guesses(clue.guess)[self.secrets] == book.number(clue.reply)
        ]
        if not len(secrets):
            fitting(self.game.rules, clues, self.excluded)  # It raises, naming the likely slip.
            raise NoAnswer(
                f"no secret fits {clue}: only a word already guessed", secrets=0, suspects=[]
            )
        # In Jotto a full score may be an anagram's. If the game goes on, it was.
        guessed = secrets == book.numbers.get(clue.guess, -1)
        if won and not guessed.any():
            raise NoAnswer(f"{clue.guess} cannot be the secret", secrets=0, suspects=[len(clues)])
        found = won or bool(guessed.all())
        return type(self)(self.game, clues, self.excluded, secrets[guessed == found], found)

    def is_probe(self, move: str) -> bool:
        return self.game.book.numbers[move] not in self.secrets

    def reason(self, move: str) -> str:
        book = self.game.book
        others = self.secrets[self.secrets != book.numbers[move]]
        if not len(others):
            return "the only secret left"
        sizes = np.unique(book.replies_of_guesses(move)[others], return_counts=True)[1]
        leaves = "tells the rest apart" if sizes.max() == 1 else f"leaves at most {sizes.max():,}"
        if self.is_probe(move):
            return f"a probe: cannot win now, but {leaves}, in {plural(len(sizes), 'group')}"
        return f"wins now 1 time in {len(self.secrets):,}, else {leaves}"

    def value_text(self, value: Fraction) -> str:
        more = "more " * bool(self.clues)
        if self.goal == "wins":
            return f"{percent(value)} of secrets found in time"
        if self.goal == "worst":
            return f"at most {value} {more}guess{'es' * (value != 1)}"
        return f"{decimal(value)} {more}guess{'es' * (value != 1)} on average"

    def record(self) -> dict[str, Any]:
        game, rules = self.game, self.game.rules
        kept: dict[str, Any] = {"game": "pegs", **vars(rules)}
        if isinstance(rules, WordRules):
            lists = {"words": list_record(rules.words), "allowed": list_record(rules.allowed)}
            kept = {"game": "words", "length": rules.length, "scoring": rules.scoring, **lists}
        choices = {
            name: getattr(game, name) for name in ("goal", "max_guesses", "hard", "consistent")
        }
        return (
            kept | choices | {"clues": list(map(str, self.clues)), "excluded": list(self.excluded)}
        )

    @cached_property
    def sought(self) -> Goal:
        from foregone.engine.goal import Goal
        from foregone.engine.problem import Position
        from foregone.engine.table import ENDLESS
        from foregone.guessing.kernel.board import ANY_CANDIDATE, ESTIMATE, UNCAPPED

        game, n, left = self.game, len(self.secrets), self.left
        last = game.book.letters(self.clues[-1].guess) if game.hard and self.clues else ()
        counted = UNCAPPED if left is None or self.goal == "worst" else max(left, 0)
        goal = GOALS.index(self.goal)
        position = Position(self.secrets.tobytes(), counted, (goal, ESTIMATE, *last))
        value = {
            "average": lambda cost: Fraction(cost, n),
            "wins": lambda cost: Fraction(n - cost, n),
            "worst": Fraction,
        }[self.goal]
        return Goal(
            game.problem,
            position,
            value,
            ceiling=left + 1 if self.goal == "worst" and left is not None else ENDLESS,
            uncapped=position._replace(left=UNCAPPED) if self.goal == "average" and left else None,
            capped=left is not None,
            stepwise=self.goal == "worst",
            fallback=Position(position.items, counted, (goal, ANY_CANDIDATE, *last), 1),
            proof_share=0.05 if n * len(game.book.guesses) > HOPELESS else 4,
        )

    def move_name(self, number: int) -> str:
        return self.game.book.names[number]

    def move_number(self, move: str) -> int:
        return self.game.book.numbers[move]

    def second_best_goal(self) -> Self | None:
        if self.goal == "wins" or self.left is None:
            return None
        return replace(self, game=replace(self.game, goal="wins"))
