"""Reading a certificate's claims. Every number is checked here, before it is used as an index."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

ENDLESS = (1 << 44) - 1  # It stands for the cost when no strategy meets the cap.
UNCAPPED = -1
LEFT, LOW, HIGH, MEMBERS, LETTERS, STEPS, HEAD = range(7)


class Claims(NamedTuple):
    """One block. Each claim's part of the last three arrays begins at its row of `starts`."""

    heads: np.ndarray
    starts: np.ndarray
    members: np.ndarray  # Heaviest first.
    letters: np.ndarray  # Of the last guess, in hard mode.
    steps: np.ndarray  # Symmetries: each is some generators, counted from 1, and then a 0.


def numbers_in(data: bytes) -> np.ndarray:
    """Each has seven bits to a byte, lowest first. The top bit is set if more follow."""
    raw = np.frombuffer(data, np.uint8)
    if not len(raw) or raw[-1] > 127:
        raise ValueError("a block of claims is cut short")
    firsts = np.append(0, np.flatnonzero(raw[:-1] < 128) + 1)
    places = np.arange(len(raw)) - np.repeat(firsts, np.diff(firsts, append=len(raw)))
    if places.max() > 6:
        raise ValueError("a claim has a number that is too large")
    return np.add.reduceat((raw & 127).astype(np.int64) << 7 * places, firsts)


def read_claims(
    data: bytes, ranks: np.ndarray, most_left: int, most: tuple[int, int, int]
) -> Claims:
    """`ranks` has each secret's place in order of weight, or -1 if no claim may hold it.

    `most` are the length of a guess in hard mode, its letters, and the generators.
    """
    numbers, (length, alphabet, generators) = numbers_in(data), most
    count = int(numbers[0])
    if not 0 < count * HEAD < len(numbers):
        raise ValueError("a block has fewer claims than it says")
    heads = numbers[1 : 1 + count * HEAD].reshape(count, HEAD)
    heads[:, LEFT] -= 1
    sizes = heads[:, MEMBERS:]
    if sizes.max() > len(numbers) or 1 + count * HEAD + sizes.sum() != len(numbers):
        raise ValueError("a block is not as long as its claims")
    if heads[:, LEFT].max() > most_left or (heads[:, LEFT] == 0).any() or heads.max() > ENDLESS:
        raise ValueError("a claim has a number that is out of range")
    starts = np.zeros((count + 1, HEAD), np.int64)
    starts[1:, MEMBERS:] = sizes.cumsum(axis=0)
    gaps, letters, steps = np.split(numbers[1 + count * HEAD :], starts[-1, MEMBERS:STEPS].cumsum())
    if not heads[:, MEMBERS].all() or gaps.min() < 1 or gaps.max() > len(ranks):
        raise ValueError("a claim's secrets are none, or not in order")
    # Each secret is given by its gap from the one before, and the first by its gap from -1.
    owners, running = np.repeat(np.arange(count), heads[:, MEMBERS]), gaps.cumsum()
    secrets = running - np.append(0, running)[starts[owners, MEMBERS]] - 1
    if secrets.max() >= len(ranks) or ranks[secrets].min() < 0:
        raise ValueError("a claim holds a secret that is not possible")
    if not np.isin(heads[:, LETTERS], (0, length)).all() or letters.max(initial=0) > alphabet:
        raise ValueError("a claim's last guess is not one of this game")
    if steps.max(initial=0) > generators:
        raise ValueError("a claim names a symmetry that is not listed")
    members = np.sort(owners * len(ranks) + ranks[secrets]) % len(ranks)
    return Claims(heads, starts, members, letters, steps)
