"""Floors under the cost of a set whose secrets differ in weight.

No strategy finds more than so many secrets with each guess, and at best those are the heaviest.
"""

from __future__ import annotations

from foregone.engine.table import ENDLESS, MOST_NOTE, entry_of, spend
from foregone.guessing.kernel.board import AVERAGE, Board, fee_for, fewer, mass_of
from foregone.guessing.kernel.floors import (
    guess_floor,
    leaves_within,
    settled_by_size,
    size_floor,
)
from foregone.guessing.kernel.replies import hear
from foregone.native.values import U32s

MOST_TRIED = 3000  # In a larger set, trying each candidate costs more than its floor saves.


def mass_floor(
    board: Board, secrets: U32s, found: int, parts: int, branching: int, left: int
) -> int:
    """`guess_floor`, for any weights."""
    if not board.weighed:
        return guess_floor(board, len(secrets), found, parts, branching, left)
    total = mass_of(board, secrets)
    hidden, start = total - mass_of(board, secrets[:found]), found
    while hidden > 0:
        if left == 1:
            return ENDLESS if board.goal == AVERAGE else hidden
        total += hidden
        hidden -= mass_of(board, secrets[start : start + parts])
        start, parts, left = start + parts, parts * branching, fewer(left)
    return min(total, ENDLESS) if board.goal == AVERAGE else 0


def huffman_cost(board: Board, secrets: U32s, branching: int) -> int:
    """The least that any tree with these leaves can cost: again and again, join the lightest."""
    merged, arms, leaves = board.merged, max(branching, 2), len(secrets)
    first = end = total = 0
    joining = (leaves - 2) % (arms - 1) + 2  # Only the deepest node may have arms to spare.
    while leaves + end - first > 1:
        mass = 0
        for _ in range(joining):
            if leaves and (first == end or board.weights[secrets[leaves - 1]] <= merged[first]):
                leaves -= 1
                mass += board.weights[secrets[leaves]]
            else:
                mass += merged[first]
                first += 1
        merged[end] = mass
        end, total, joining = end + 1, total + mass, arms
    return min(total, ENDLESS)


def set_floor(board: Board, secrets: U32s, branching: int, left: int) -> int:
    """`size_floor`, for any weights."""
    n = len(secrets)
    if not board.weighed:
        return size_floor(board, n, branching, left)
    if not board.ends_known and left:
        return mass_floor(board, secrets, 1, branching, branching, left)
    leaves = leaves_within(n, branching, left)
    if leaves < n or not board.ends_known:
        return ENDLESS if board.goal == AVERAGE else mass_of(board, secrets[leaves - 1 :])
    return huffman_cost(board, secrets, branching) if board.goal == AVERAGE else 0


def fill_floors(board: Board, n: int, branching: int, left: int) -> None:
    for size in range(1, n + 1):
        board.floors[size] = size_floor(board, size, branching, left)


def heard_floor(board: Board, secrets: U32s) -> int:
    """After `fill_floors` and `hear`: a floor under the sum of the groups' costs.

    A group's k heaviest secrets, counted as 1 each, cost at least `floors[k]`. So the k-th may be
    charged its weight times what it adds to that. The largest group's size is left in `largest`.
    """
    heard, sizes, floors = board.heard, board.by_reply, board.floors
    floor = largest = 0
    for i in range(len(secrets)):
        if heard[i] != board.win:
            size = sizes[heard[i]] + 1
            sizes[heard[i]], largest = size, max(largest, size)
            if floors[size] < ENDLESS:
                floor += board.weights[secrets[i]] * (floors[size] - floors[size - 1])
    for reply in heard[: len(secrets)]:
        sizes[reply] = 0
    board.largest = largest
    return min(floor, ENDLESS) if floors[largest] < ENDLESS else ENDLESS


def weighed_bounds(board: Board, secrets: U32s, most: int, scanned: bool, left: int) -> int:
    """Bounds, as a table entry, when no guess gets over `most` replies.

    `scanned` means that `board.chosen` gets that many. Where the bounds meet, it is left as a best
    guess. A candidate that tells the rest apart need not be that, unless it is the heaviest.
    """
    n, note = len(secrets), min(most, MOST_NOTE) if scanned else 0
    apart = scanned and board.tabled and most == n
    if board.ends_known or not board.tabled or n > MOST_TRIED:
        low = set_floor(board, secrets, most, left)
        return entry_of(low, low if apart and board.ends_known else ENDLESS, note)
    low, reached = mass_floor(board, secrets, 0, most, most, left), apart
    fill_floors(board, n, most, fewer(left))
    fee = fee_for(board, secrets)
    for candidate in secrets:
        # With this one found, each of the rest takes two guesses at least.
        at_best = 2 * fee - board.weights[candidate] if fee else 0
        if at_best > low or (at_best == low and reached) or not spend(board, 3 * n):
            break
        hear(board, secrets, candidate)
        floor = min(fee + heard_floor(board, secrets), ENDLESS)
        exact = settled_by_size(board, board.largest, fewer(left)) or most == 1
        if floor < low or (floor == low and exact and not reached):
            low, reached, board.chosen = floor, exact, candidate
    return entry_of(low, low if reached else ENDLESS, note)
