"""A game of Ghost at some fragment."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, Self

from foregone.effort import Clock, Effort
from foregone.errors import BadInput, within
from foregone.ghost.rules import MOST_PLAYERS, GhostRules
from foregone.results import ListName
from foregone.situation import Rated, Rating, Situation, Worth
from foregone.words.saved import list_record

if TYPE_CHECKING:
    from foregone.engine.goal import Goal
    from foregone.ghost.problem import GhostProblem, Move, Sides

CHALLENGE = "challenge"
UNSETTLED = Fraction(1, 2)


@dataclass(frozen=True, eq=False)
class GhostSituation(Situation):
    rules: GhostRules
    fragment: str = ""
    seats: int = 2
    challenged: bool = False
    goal = "win"
    has_secret = False

    def __post_init__(self) -> None:
        within("the number of players", self.seats, 2, MOST_PLAYERS)

    @property
    def mover(self) -> int:  # type: ignore[override]
        return len(self.fragment) % self.seats

    @property
    def rules_text(self) -> str:
        return self.rules.describe() + f", {self.seats} players" * (self.seats > 2)

    @property
    def word_list(self) -> ListName:
        return ListName.of(self.rules.words)

    @cached_property
    def problem(self) -> GhostProblem:
        from foregone.ghost.problem import problem_for

        return problem_for(self.rules)

    @cached_property
    def word(self) -> str | None:
        """The word that the fragment completes."""
        shown = self.fragment and self.problem.witness(self.fragment)
        return shown if shown and len(shown) == len(self.fragment) else None

    @cached_property
    def dead(self) -> bool:
        return bool(self.fragment) and self.problem.witness(self.fragment) is None

    @property
    def moves(self) -> list[Move]:
        return [] if self.word or self.dead else self.problem.moves(self.fragment)

    @property
    def loser(self) -> int | None:
        """The seat that has lost, once one has."""
        if self.word or (self.challenged and self.dead):
            return (self.mover - 1) % self.seats
        return self.mover if self.challenged else None

    @property
    def ending(self) -> str | None:
        if self.loser is None:
            return None
        loses = f"player {self.loser + 1} loses"
        if self.word:
            return f"{self.word.upper()} is a word: {loses}."
        holder = "No word" if self.dead else self.shown_by(self.fragment).upper()
        return f"{holder} holds {self.fragment.upper()}: {loses} the challenge."

    @property
    def last_turn(self) -> str:  # type: ignore[override]
        return "?" if self.challenged else self.fragment

    def has_won(self, seat: int | None) -> bool:
        return seat != self.loser

    def how_to_play(self, replying: bool) -> str:
        return f"On your turn {self.rules.moves.how} and type the fragment, or type ? to challenge."

    def casual_move(self, luck: Random) -> str:
        going_on = [move for move in self.moves if not move.completes] or self.moves
        return luck.choice(going_on).fragment if going_on else "?"

    def sure_move(self) -> str | None:
        if self.dead:
            return "?"
        safe = self.fragment and not self.problem.can_end_on(self.fragment, self.mover, self.seats)
        return self.moves[0].fragment if safe else None

    def read_move(self, text: str) -> str:
        """A move is the new fragment, or in plain Ghost and Spook just its letter. It may bluff."""
        rules, fragment = self.rules, self.fragment
        move = "" if text.strip() == "?" else rules.read(text)
        if rules.follows(fragment, move):
            return move
        if fragment and text.strip().lower() in ("?", CHALLENGE):
            return "?"
        if len(move) == 1 and len(grown := rules.moves.grow(fragment, move)) == 1:
            return grown.pop()
        start = f"follow {fragment.upper()}" if fragment else "start the game"
        raise BadInput(f"{text!r} cannot {start}: {rules.moves.how}, and give the whole fragment")

    def answer(self, move: str, secret: str | None) -> str:
        return move

    def after(self, turn: str) -> Self:
        move = self.read_move(turn)
        return replace(self, challenged=True) if move == "?" else replace(self, fragment=move)

    def reason(self, move: str) -> str:
        if move == "?":
            return f"challenge: no word holds {self.fragment.upper()}"
        word = self.shown_by(move)
        return f"completes {word}" if len(word) == len(move) else f"heads for {word}"

    def shown_by(self, move: str) -> str:
        """A word that shows a move to be legal, and if possible one that ends on another player."""
        return self.problem.witness(move, self.seats) or ""

    def value_text(self, value: Fraction) -> str:
        good, bad = ("wins", "loses") if self.seats == 2 else ("is safe", "can be made to lose")
        return {Fraction(1): good, Fraction(0): bad}.get(value, "is not settled")

    def record(self) -> dict[str, Any]:
        return {
            "game": "ghost",
            "words": list_record(self.rules.words),
            "variant": self.rules.variant,
            "min_length": self.rules.min_length,
            "players": self.seats,
            "fragment": self.fragment,
        }

    def against(self, sides: Sides) -> Goal:
        from foregone.engine.goal import Goal

        position = self.problem.position(self.fragment, sides)
        return Goal(
            self.problem, position, lambda cost: Fraction(1 - cost), ceiling=2, proof_share=0
        )

    @cached_property
    def sought(self) -> Goal:
        from foregone.ghost.problem import Sides

        # Two players' interests mirror each other, so both share the first one's table.
        return self.against(Sides(self.seats, self.mover if self.seats > 2 else 0))

    def move_name(self, number: int) -> str:
        return self.moves[number].fragment

    def move_number(self, move: str) -> int:
        return [legal.fragment for legal in self.moves].index(move)

    def worth(self, move: str | None, clock: Clock, share: float = 1) -> Worth:
        if self.dead:
            return Worth(move or "?", Fraction(move in (None, "?")), True)
        if move is not None and all(move != legal.fragment for legal in self.moves):
            return Worth(move, Fraction(0), True)  # A bluff, or a wrong challenge.
        return super().worth(move, clock, share)

    def verdicts(self, effort: Effort) -> list[Rated]:
        """Every move that could be settled in time, winners first."""
        rated = super().rate(len(self.moves), effort).moves if self.moves else []
        return [move for move in rated if move.proved]

    def rate(self, places: int, effort: Effort) -> Rating:
        if self.dead:
            return Rating([Rated("?", Fraction(1), True)], True)
        clock = effort.clock()
        known = {rated.move: rated for rated in self.verdicts(effort)}
        rated = [known.get(m.fragment, Rated(m.fragment, UNSETTLED, False)) for m in self.moves]
        lasting = {} if any(move.value for move in rated) else self._lasting(clock)
        rated.sort(key=lambda move: (-move.value, -lasting.get(move.move, 0)))
        return Rating(rated[:places], rated[0].value == 1 or len(known) == len(rated))

    def _lasting(self, clock: Clock) -> dict[str, int]:
        """For a player who must lose: how long each move can make the last word, at least."""
        from foregone.engine.ranking import rank
        from foregone.ghost.problem import Sides

        lasting = {move.fragment: 1 for move in self.moves if not move.completes}
        survivors, horizon = list(lasting), len(self.fragment) + 1
        while len(survivors) > 1:
            horizon += self.seats  # Only so often does a word end on this player.
            goal = self.against(Sides(self.seats, self.mover, horizon))
            ranked = rank(goal, clock.effort(), len(self.moves)).exact
            survivors = [self.move_name(move) for move, cost in ranked if cost == 0]
            lasting |= dict.fromkeys(survivors, horizon)
        return lasting
