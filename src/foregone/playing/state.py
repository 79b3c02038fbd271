"""A game in progress, under its rules alone."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, Protocol, Self


class Turn(NamedTuple):
    """A move, which a player chooses, and its reply. Ghost hides nothing, so it has none."""

    move: str
    reply: str = ""

    def __str__(self) -> str:
        return f"{self.move}={self.reply}" if self.reply else self.move


class State(Protocol):
    """It never changes: `after` gives the next one."""

    @property
    def seats(self) -> int:
        """How many players move."""

    @property
    def mover(self) -> int:
        """Whose turn it is, counted from 0."""

    @property
    def is_over(self) -> bool: ...

    @property
    def secrets(self) -> Sequence[str] | None:
        """Those that are still possible, in a game that has a secret."""

    @property
    def weights(self) -> object | None:
        """None unless some of those secrets are likelier than others. They then come first."""

    def draw(self, luck: Random) -> str:
        """One of those secrets, by its chance."""

    def has_won(self, seat: int | None) -> bool:
        """Once the game is over. The seat None is that of whoever holds the secret."""

    def answer(self, move: str, secret: str | None) -> Turn: ...

    def after(self, turn: Turn) -> Self: ...
