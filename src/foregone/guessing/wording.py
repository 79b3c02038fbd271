"""What there is to say of any game in which each move costs one guess."""

from __future__ import annotations

from fractions import Fraction

import numpy as np

from foregone.guessing.state import GuessingState
from foregone.playing.wording import Wording
from foregone.text.report import decimal, percent, plural


class GuessingWording(Wording[GuessingState]):
    def ending(self, state: GuessingState) -> str:
        if state.found:
            return f"{state.secrets[0].upper()} is found in {plural(len(state.turns), 'guess')}."
        return "No guesses are left."

    def is_probe(self, state: GuessingState, move: str) -> bool:
        return move not in state.secrets

    def reason(self, state: GuessingState, move: str) -> str:
        others, replies = state.hear(move)
        if not len(others):
            return "the only secret left"
        sizes = np.unique(replies, return_counts=True)[1]
        leaves = "tells the rest apart" if sizes.max() == 1 else f"leaves at most {sizes.max():,}"
        if self.is_probe(state, move):
            return f"a probe: cannot win now, but {leaves}, in {plural(len(sizes), 'group')}"
        return f"wins now 1 time in {len(state.secrets):,}, else {leaves}"

    def value(self, state: GuessingState, goal: str, value: Fraction) -> str:
        if goal == "wins":
            return f"{percent(value)} of secrets found in time"
        guesses = "guess" if value == 1 else "guesses"
        if state.turns:
            guesses = f"more {guesses}"
        if goal == "worst":
            return f"at most {value} {guesses}"
        return f"{decimal(value)} {guesses} on average"

    def status(self, state: GuessingState) -> str:
        return f"({plural(len(state.secrets), 'secret')} possible)"
