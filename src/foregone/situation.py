"""A game in progress, as the coach sees it. Each game fills in this one class."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from foregone.effort import Clock, Effort
from foregone.errors import BadInput
from foregone.results import ListName

if TYPE_CHECKING:
    from foregone.engine.goal import Goal


class Rated(NamedTuple):
    move: str
    value: Fraction
    proved: bool


class Rating(NamedTuple):
    moves: list[Rated]  # Best first.
    proved: bool  # No move is better than the first.


class Worth(NamedTuple):
    move: str | None
    value: Fraction | None  # None if no strategy meets the cap or, unproved, none was found.
    proved: bool
    limit: float = -1  # The time limit that it used up, if it stayed unproved.


class Situation:
    """It never changes: `after` gives the next one.

    A *move* is what a player chooses. A *turn* is a move with its reply, written `MOVE=REPLY`;
    in Ghost, where nothing is hidden, the two are the same.
    """

    goal: str
    last_turn: str
    seats = 1  # How many players move.
    mover = 0  # Whose turn it is, counted from 0.
    has_secret = True
    can_cheat = False

    # The rules. None of this needs a search.

    @property
    def rules_text(self) -> str:
        raise NotImplementedError

    @property
    def word_list(self) -> ListName | None:
        raise NotImplementedError

    @property
    def candidates(self) -> Sequence[str] | None:
        """The secrets still possible, in a game that has a secret."""
        return None

    @property
    def secret_count(self) -> int | None:
        return None

    @property
    def preference(self) -> int:
        """1 if a higher value is better, or -1 if a lower one is."""
        return -1 if self.goal in ("average", "worst") else 1

    @property
    def ending(self) -> str | None:
        """A sentence on how the game has ended, once it has."""
        raise NotImplementedError

    def has_won(self, seat: int | None) -> bool:
        """Once the game is over. The seat None is that of whoever holds the secret."""
        raise NotImplementedError

    def would_lose(self, guesses: int, misses: int, found: bool) -> bool:
        """Whether so many more guesses and misses lose a game that is played for `wins`."""
        return False

    def how_to_play(self, replying: bool) -> str:
        raise NotImplementedError

    def read_secret(self, text: str) -> str:
        raise NotImplementedError

    def fits_form(self, move: str) -> bool:
        """Whether `answer` can score this move, which may come from a file."""
        return True

    def read_move(self, text: str) -> str:
        """A typed move, cleaned. An illegal one is refused with the reason."""
        raise NotImplementedError

    def answer(self, move: str, secret: str | None) -> str:
        """The turn that a move makes against this secret."""
        raise NotImplementedError

    def after(self, turn: str) -> Self:
        raise NotImplementedError

    def go_on(self, turn: str) -> Self:
        """As `after`, but refused once the game has ended."""
        if self.ending:
            raise BadInput(f"{turn!r} comes after the end of the game")
        return self.after(turn)

    def casual_move(self, luck: Random) -> str:
        """A move that looks sensible and takes no thought."""
        raise NotImplementedError

    def sure_move(self) -> str | None:
        """A move, where the position is so won that any will do."""
        return None

    def reason(self, move: str) -> str:
        """One line on what a move does."""
        raise NotImplementedError

    def is_probe(self, move: str) -> bool:
        """Whether this is a guess that cannot be the secret."""
        return False

    def value_text(self, value: Fraction) -> str:
        """A value in words, such as "4.34 guesses on average"."""
        raise NotImplementedError

    def record(self) -> dict[str, Any]:
        """The rules and position as plain data, for a saved strategy."""
        raise NotImplementedError

    # The search.

    @property
    def sought(self) -> Goal:
        raise NotImplementedError

    def move_name(self, number: int) -> str:
        raise NotImplementedError

    def move_number(self, move: str) -> int:
        raise NotImplementedError

    def cheat(self, move: str, effort: Effort) -> str:
        """The turn that a move makes against a setter who has picked no secret."""
        raise NotImplementedError

    def second_best_goal(self) -> Self | None:
        """The same situation under the goal to fall back on when this one cannot be met."""
        return None

    def rate(self, places: int, effort: Effort) -> Rating:
        from foregone.engine.problem import Exact
        from foregone.engine.ranking import rank

        goal = self.sought
        ranked, proved = rank(goal, effort, places)
        rated = [
            Rated(self.move_name(move[0]), goal.value(move[1]), isinstance(move, Exact))
            for move in ranked
        ]
        return Rating(rated, proved)

    def worth(self, move: str | None, clock: Clock, share: float = 1) -> Worth:
        """A move's value or, given None, the best move's, in a share of the time that is left."""
        known, limit = self._worths.get(move), clock.whole.time_limit
        if known and (known.proved or (limit is not None and limit <= known.limit)):
            return known
        from foregone.engine.anytime import least
        from foregone.engine.goal import glance

        goal, number = self.sought, None if move is None else self.move_number(move)
        low, high, _, found, _ = glance(goal, number) or least(goal, clock.share(share), number)
        value = goal.value(high) if high < goal.ceiling else None
        stop = clock.whole.stop
        spent = -1 if limit is None or (stop and stop.is_set()) else limit
        named = move or (None if found is None else self.move_name(found))
        self._worths[move] = Worth(named, value, low >= min(high, goal.ceiling), spent)
        return self._worths[move]

    @cached_property
    def _worths(self) -> dict[str | None, Worth]:
        return {}
