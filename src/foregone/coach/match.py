"""A game against the computer, apart from any screen."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random, SystemRandom
from typing import Self

from foregone.coach.follow import follow
from foregone.coach.hint import SECONDS, Hint, best_moves, hint
from foregone.coach.review import Review, review
from foregone.effort import Effort
from foregone.errors import BadInput, one_of
from foregone.situation import Situation
from foregone.strategy.saved import Saved

# How often the computer plays any sensible-looking move in place of the best.
LEVELS = {"perfect": 0.0, "hard": 0.15, "medium": 0.4, "easy": 0.8}
SEATS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
LONE_SEATS = ("guesser", "setter")


@dataclass(frozen=True, repr=False)
class Match:
    """It never changes: `play` and `undo` give the next one.

    The computer has always made its moves, so it is the person's turn unless the game is over.
    """

    situations: tuple[Situation, ...]  # At the start, and after each turn.
    turns: tuple[str, ...]
    seat: int | None  # Where the person moves; None if they hold the secret and only reply.
    level: str
    seed: int
    secret: str | None  # The computer's. A cheat has none.
    effort: Effort
    strategy: Saved | None
    asking: str | None = None  # The computer's guess, waiting for the person's reply.

    @classmethod
    def begin(
        cls,
        situation: Situation,
        effort: Effort,
        seat: str | None = None,
        level: str = "perfect",
        seed: int | None = None,
        cheat: bool = False,
        strategy: Saved | None = None,
        turns: Sequence[str] = (),
    ) -> Self:
        """`turns` takes up an earlier match with the same options and seed."""
        seats = SEATS[: situation.seats] if situation.seats > 1 else LONE_SEATS
        chosen = one_of("seat in this game", seat or seats[0], seats)
        place = None if chosen == "setter" else seats.index(chosen)
        if cheat and (place is None or not situation.can_cheat):
            raise BadInput("the computer can cheat only when it sets the word in solo Hangman")
        seed = new_seed() if seed is None else seed
        secret = None
        if situation.candidates and place is not None and not cheat:
            secret = Random(seed).choice(situation.candidates)
        level = one_of("level", level, LEVELS)
        match = cls((situation,), (), place, level, seed, secret, effort.limited(SECONDS), strategy)
        for turn in turns:
            match = match._with(turn)
        return match._let_computer_move()

    @property
    def situation(self) -> Situation:
        return self.situations[-1]

    @property
    def ending(self) -> str | None:
        """How the game ended, and what the secret was."""
        ending, candidates = self.situation.ending, self.situation.candidates
        if ending and candidates and self.seat == 0 and self.situation.seats == 1 and not self.won:
            return f"{ending} It was {(self.secret or candidates[0]).upper()}."
        return ending

    @property
    def won(self) -> bool | None:
        """Whether the person has won, once the game is over."""
        return self.situation.has_won(self.seat) if self.situation.ending else None

    def by_person(self, turn: int) -> bool:
        return self.situations[turn].mover == self.seat

    def play(self, text: str) -> Self:
        """Make the person's move or, if the computer is asking, give their reply."""
        if self.ending:
            raise BadInput(f"the game is over. {self.ending}")
        turn = (
            f"{self.asking}={text.strip()}"
            if self.asking
            else self._answered(self.situation.read_move(text))
        )
        return self._with(turn)._let_computer_move()

    def undo(self) -> Self:
        """Take back the person's last move or reply, and all that came after."""
        own = [t for t in range(len(self.turns)) if self.seat is None or self.by_person(t)]
        if not own:
            raise BadInput("there is nothing to undo")
        last = own[-1]
        asking = self.turns[last].partition("=")[0] if self.seat is None else None
        situations = self.situations[: last + 1]
        return replace(self, situations=situations, turns=self.turns[:last], asking=asking)

    def hint(self, top: int = 5) -> Hint:
        return hint(self.situation, self.effort, top)

    def review(self) -> Review:
        return review(self.situations[0], self.turns, None, self.effort)

    def _with(self, turn: str) -> Self:
        after = self.situation.go_on(turn)
        turns = (*self.turns, after.last_turn)
        return replace(self, situations=(*self.situations, after), turns=turns, asking=None)

    def _answered(self, move: str) -> str:
        if self.situation.has_secret and self.secret is None:
            return self.situation.cheat(move, self.effort)
        return self.situation.answer(move, self.secret)

    def _let_computer_move(self) -> Self:
        match = self
        while not match.situation.ending and match.situation.mover != self.seat:
            move = match._choose()
            if self.seat is None:
                return replace(match, asking=move)
            match = match._with(match._answered(move))
        return match

    def _choose(self) -> str:
        situation, luck = self.situation, Random(f"{self.seed} {len(self.turns)}")
        if self.strategy:
            return follow(self.strategy, situation).move
        if luck.random() >= LEVELS[self.level]:
            for rated in best_moves(situation, self.effort, 1)[1].moves:
                return rated.move
        return situation.casual_move(luck)

    def __repr__(self) -> str:
        state = self.ending or (f"reply to {self.asking}" if self.asking else "your move")
        return f"<{' '.join(self.turns) or 'new game'}: {state}>"


def new_seed() -> int:
    return SystemRandom().randrange(10**6)
