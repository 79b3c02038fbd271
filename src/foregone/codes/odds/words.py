"""The replies of a word game. A list has no symmetry to use, so every pair is scored, in bulk."""

from __future__ import annotations

from collections import Counter, defaultdict

import numpy as np

from foregone.codes.bulk import BLOCK, Numbers, codebook, encode, reply_count, score_blocks
from foregone.codes.odds.shapes import Shape, Tally, shape_of
from foregone.codes.rules import Rules
from foregone.errors import BadInput

MOST_PAIRS = 250_000_000


def tally_words(rules: Rules, guess: str | None, by_shape: bool) -> Tally:
    """The replies to one guess or to all. Unless `by_shape`, secrets come under the empty shape."""
    book = codebook(rules)
    guesses = book.guesses if guess is None else encode([guess], book.alphabet)
    if (pairs := len(guesses) * len(book.secrets)) > MOST_PAIRS:
        raise BadInput(
            f"a random guess makes {pairs:,} pairs of words to score, over the limit of "
            f"{MOST_PAIRS:,}; give a --guess, or a shorter list"
        )
    groups: dict[Shape, list[int]] = defaultdict(list)
    for index, secret in enumerate(rules.codes("secret")):
        groups[shape_of(secret) if by_shape else ()].append(index)
    counts = {shape: _count(rules, guesses, book.secrets[rows]) for shape, rows in groups.items()}
    return {
        shape: Counter({book.reply(number): count for number, count in found.items()})
        for shape, found in counts.items()
    }


def _count(rules: Rules, guesses: Numbers, secrets: Numbers) -> dict[int, int]:
    """How many pairs give each reply number."""
    blocks = score_blocks(rules.scoring, guesses, secrets)
    size = reply_count(rules.scoring, rules.length)
    if size > len(guesses) * len(secrets):
        # Long words have millions of replies, so sorting a few beats a counter for each.
        numbers, counts = np.unique(np.concatenate(list(blocks)), return_counts=True)
    else:
        totals = np.zeros(size, np.int64)
        for block in blocks:
            if size <= BLOCK:
                totals += np.bincount(block.ravel(), minlength=size)
            else:
                np.add.at(totals, block.ravel(), 1)
        numbers, counts = np.flatnonzero(totals), totals[totals > 0]
    return dict(zip(numbers.tolist(), counts.tolist(), strict=True))
