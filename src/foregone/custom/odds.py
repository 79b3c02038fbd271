"""How much weight gives each reply of a table."""

from __future__ import annotations

from collections import Counter

import numpy as np

from foregone.custom.table import ReplyTable
from foregone.effort import Clock
from foregone.guessing.state import GuessingState


def weigh_replies(
    table: ReplyTable, state: GuessingState, move: str | None, clock: Clock
) -> Counter[str]:
    """For one move or, given None, summed over them all."""
    counts: Counter[str] = Counter()
    weights = state.game.weights.of_secrets(state.candidates)
    for each in table.moves if move is None else [move]:
        clock.check("the odds")
        # The sums are floats, but exact, as they stay far under 2^53.
        masses = np.bincount(table.against(each, state.candidates), weights)
        for number in np.flatnonzero(masses).tolist():
            counts[table.as_written(each, number)] += int(masses[number])
    return counts
