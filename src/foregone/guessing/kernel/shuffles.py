"""A table's symmetries, which Python has found. One that fixes a set changes no cost."""

from __future__ import annotations

from foregone.engine.table import spend
from foregone.guessing.kernel.board import Board
from foregone.native.values import U32s

SHUFFLED_FROM = 8  # Smaller sets are searched faster than their symmetries are picked out.


def find_shuffles(board: Board, secrets: U32s) -> int:
    """List in `board.fixing` those that take the set to itself. Returns how many."""
    fixing, every = board.fixing, len(board.fixing)
    if len(secrets) < SHUFFLED_FROM or not spend(board, every):
        return 0
    for secret in secrets:
        board.is_member[secret] = 1
    for i in range(every):
        fixing[i] = i
    count = every
    for secret in secrets:
        images, kept = board.item_images[secret * every :], 0
        for shuffle in fixing[:count]:
            fixing[kept] = shuffle
            kept += board.is_member[images[shuffle]]
        count = kept
    for secret in secrets:
        board.is_member[secret] = 0
    return count


def is_first_image(board: Board, guess: int, shuffles: int) -> bool:
    """The first guess of each class passes, whichever symmetries were found."""
    images = board.move_images[guess * len(board.fixing) :]
    for shuffle in board.fixing[:shuffles]:  # noqa: SIM110 (kernels have no generators)
        if images[shuffle] < guess:
            return False
    return True
