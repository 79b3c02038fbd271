"""The proof, for a certificate, that no strategy of a guessing game does better."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from typing import Any

import numpy as np

from foregone.effort import Effort
from foregone.engine.logbook import Logbook, log_proof
from foregone.errors import BadInput
from foregone.guessing.certificate import blocks_of
from foregone.guessing.kernel import board
from foregone.guessing.problem import GuessingProblem
from foregone.guessing.searcher import capped
from foregone.guessing.state import GuessingState
from foregone.guessing.witnesses import Witnesses
from foregone.playing.situation import Situation

MOST_REPLY_BYTES = 450_000_000  # What the checker holds.


def proof_of(
    situation: Situation[GuessingState], value: Fraction, first: str | None, effort: Effort
) -> tuple[int, list[Any], list[bytes]]:
    state, analyst = situation.state, situation.analyst
    game, book = state.game, Logbook()
    most_secrets = (
        MOST_REPLY_BYTES // len(game.moves) // np.min_scalar_type(game.replies.win).itemsize
    )
    if len(state.secrets) > most_secrets:
        raise BadInput(f"its game has more replies than the limit of {MOST_REPLY_BYTES:,}")
    if len(game.secrets) > most_secrets:  # A symmetry is tested on the whole game.
        state = replace(state, game=replace(game, symmetry=None))
    goal = analyst.question(state)
    assert isinstance(goal.problem, GuessingProblem)
    layout, position = goal.problem.layout, goal.position
    mass = state.game.weights.total(state.candidates)
    cost = int(mass * (value if analyst.goal == "average" else 1 - value))
    if analyst.goal == "worst":  # With one guess fewer, some secret must be lost.
        position, cost = capped(position, int(value) - 1), 1
    if cost and position.left:
        move = None if first is None else analyst.move_number(state, first)
        book = log_proof(goal.problem, position, move, cost, False, effort)

    secret_of = np.arange(layout.items)
    if not state.game.ends_known:
        secret_of[layout.item_of] = np.arange(layout.secrets)
    witnesses = Witnesses(state.game, layout.spelt.codes) if layout.spelt else None

    def extras(logged: list[int]) -> tuple[list[int], list[int]]:
        if layout.mode == board.HARD or witnesses is None:
            return logged, []
        return [], witnesses.steps(logged)

    blocks = list(blocks_of(book, secret_of, extras))
    return (
        len(book.claims),
        witnesses.generators() if witnesses and state.game.symmetry else [],
        blocks,
    )
