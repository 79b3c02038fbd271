"""The replies of a word game. A list has no symmetry to use, so every pair is scored, in bulk."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from foregone.codes.bulk import BLOCK, Numbers, codebook, encode, score_blocks
from foregone.codes.odds.chances import Chances, Counted, FewChances
from foregone.codes.odds.colours import ColourChances, Column
from foregone.codes.odds.shapes import COUNTING, Shape, shape_of
from foregone.codes.rules import Rules
from foregone.effort import Clock
from foregone.errors import BadInput

# Any count of so many fits in 32 bits.
MOST_PAIRS = 250_000_000
# Sorting more replies than this at once takes too long between two looks at the clock.
_MOST_SORTED = 1 << 21


def count_words(rules: Rules, guess: str | None, by_shape: bool, clock: Clock) -> Counted:
    """The replies to one guess or to all."""
    book = codebook(rules)
    guesses = book.guesses if guess is None else encode([guess], book.alphabet)
    if (pairs := len(guesses) * len(book.secrets)) > MOST_PAIRS:
        raise BadInput(
            f"a random guess makes {pairs:,} pairs of words to score, over the limit of "
            f"{MOST_PAIRS:,}; give a `guess`, or a shorter list"
        )
    if not by_shape:
        return Counted(_chances(rules, *_count(rules, guesses, book.secrets, clock), clock), {})

    shapes = {}
    totals = np.zeros(rules.scorer.numbering.count(rules.length), np.uint32)
    for shape, rows in _by_shape(rules, clock).items():
        numbers, counts = _count(rules, guesses, book.secrets[rows], clock)
        totals[numbers] += counts
        shapes[shape] = _chances(rules, numbers, counts, clock)
    return Counted(_chances(rules, *_seen(totals), clock), shapes)


def _by_shape(rules: Rules, clock: Clock) -> dict[Shape, list[int]]:
    groups = defaultdict(list)
    for index, secret in enumerate(rules.codes("secret")):
        clock.check(COUNTING)
        groups[shape_of(secret)].append(index)
    return groups


def _count(rules: Rules, guesses: Numbers, secrets: Numbers, clock: Clock) -> tuple[Column, Column]:
    """The number of each reply that comes up, and how many pairs give it."""

    def blocks() -> Iterator[Numbers]:
        for block in score_blocks(rules.scorer, guesses, secrets):
            clock.check(COUNTING)
            yield block.ravel()

    size = rules.scorer.numbering.count(rules.length)
    if len(guesses) * len(secrets) < min(size, _MOST_SORTED):
        # Long words have millions of replies, so sorting a few beats a counter for each.
        numbers, counts = np.unique(np.concatenate(list(blocks())), return_counts=True)
        return numbers.astype(np.uint32), counts.astype(np.uint32)
    totals = np.zeros(size, np.uint32)
    for block in blocks():
        if size <= BLOCK:
            totals += np.bincount(block, minlength=size).astype(np.uint32)
        else:
            # This is quick only if the 1 has the type of the totals.
            np.add.at(totals, block, np.uint32(1))
    return _seen(totals)


def _seen(totals: Column) -> tuple[Column, Column]:
    numbers = np.flatnonzero(totals > 0)
    return numbers.astype(np.uint32), totals[numbers]


def _chances(rules: Rules, numbers: Column, counts: Column, clock: Clock) -> Chances:
    clock.check(COUNTING)
    if rules.scorer.form == "colours":
        return ColourChances(rules.length, numbers, counts)
    return FewChances(dict(zip(numbers.tolist(), counts.tolist(), strict=True)))
