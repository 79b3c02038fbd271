"""How promising a guess looks. Lower is better."""

from __future__ import annotations

from foregone.guessing.kernel.board import ENTROPY, ESTIMATE, KNUTH, MOST_PARTS, Board
from foregone.native.primitives import bit_length
from foregone.native.values import U32s


def rate_sizes(board: Board, sizes: U32s) -> int:
    """From the sizes of its groups, the win's first."""
    ratings = board.ratings
    rating = sizes[0] * ratings[len(ratings) - 1]
    for size in sizes[1:]:
        rating = max(rating, size) if board.rule == KNUTH else rating + ratings[size]
    return rating


def logarithm(number: int) -> int:
    """To base 2, with 20 bits after the point. Each squaring shows the next bit."""
    log = bit_length(number) - 1
    scaled = number << 30 >> log if log <= 30 else number >> log - 30
    for _ in range(20):
        scaled = scaled * scaled >> 30
        bit = scaled >> 31
        log, scaled = 2 * log + bit, scaled >> bit
    return log


def rate_heard(board: Board, secrets: U32s) -> int:
    """From the replies in `board.heard`, with each group counted by its weight."""
    heard, sizes, masses, ratings = board.heard, board.by_reply, board.masses, board.ratings
    rule = ENTROPY if board.ends_known and board.rule == ESTIMATE else board.rule
    rating = 0
    for i in range(len(secrets)):
        reply, weight = heard[i], board.weights[secrets[i]]
        size = sizes[reply] = sizes[reply] + 1
        masses[reply] += weight
        if rule == ESTIMATE and reply != board.win:  # The heavier a secret, the sooner it is found.
            rating += weight * (ratings[size] - ratings[size - 1])
    for reply in heard[: len(secrets)]:
        size, mass = sizes[reply], masses[reply]
        sizes[reply] = masses[reply] = 0
        if rule == ESTIMATE or not size:
            continue
        if rule == KNUTH:
            rating = max(rating, size)
        elif rule == MOST_PARTS:
            rating -= 1
        else:
            rating += mass * (logarithm(mass) if rule == ENTROPY else size)
    return rating
