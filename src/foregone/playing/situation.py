"""A game in progress, with all that is needed to read, describe, value and save it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

from foregone.errors import BadInput
from foregone.playing.analyst import Analyst
from foregone.playing.reader import Reader, Typed
from foregone.playing.state import State, Turn
from foregone.playing.wording import Wording
from foregone.words.wordlist import ListName

S = TypeVar("S", bound=State)


@dataclass(frozen=True, eq=False)
class Situation(Generic[S]):
    state: S
    reader: Reader[S]
    wording: Wording[S]
    analyst: Analyst[S]
    record: Callable[[S], dict[str, Any]]  # The rules and a position, for a saved strategy.

    @property
    def ending(self) -> str | None:
        return self.wording.ending(self.state) if self.state.is_over else None

    @property
    def word_list(self) -> ListName | None:
        return self.wording.words.label if self.wording.words else None

    def at(self, state: S) -> Self:
        """The same game in another state, which must leave some secret possible."""
        if state.secrets is not None and not state.secrets:
            raise self.wording.contradiction(state)
        return type(self)(state, self.reader, self.wording, self.analyst, self.record)

    def after(self, turn: Turn) -> Self:
        return self.at(self.state.after(turn))

    def read_turn(self, text: str) -> Turn:
        """The next turn, written `MOVE=REPLY`."""
        if self.state.is_over:
            raise BadInput(f"{text!r} comes after the end of the game")
        return self._read(self.state, self.reader.split(text))

    def after_turns(self, texts: Iterable[str]) -> Self:
        situation = self
        for text in texts:
            situation = situation.after(situation.read_turn(text))
        return situation

    def after_clues(self, clues: Iterable[Typed]) -> Self:
        """A contradiction is best explained with every clue in view, so all are taken first."""
        state, late = self.state, None
        for clue in clues:
            turn = self._read(state, clue)
            if late is None and state.is_over and state.has_won(0):
                late = turn
            state = state.after(turn)
        situation = self.at(state)
        if late:
            raise BadInput(f"the secret was already found, before {late}")
        return situation

    def _read(self, state: S, typed: Typed) -> Turn:
        move = self.reader.read_clue_move(state, typed.move)
        if state.secrets is None:
            return Turn(move)
        if typed.reply is None:
            raise BadInput(f"{typed.move!r} has no reply; write MOVE=REPLY")
        return Turn(move, self.reader.read_reply(state, move, typed.reply))
