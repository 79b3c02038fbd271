"""Playing a plan against every word at once, under the plain rules and with no kernel."""

from __future__ import annotations

import numpy as np

from foregone.engine.plans import Branches, line_ends, parents_of
from foregone.engine.table import MOVE
from foregone.errors import SearchFault
from foregone.hangman.kernel.entries import WORD


def play_out(spellings: np.ndarray, plan: np.ndarray, words: np.ndarray) -> np.ndarray:
    """The misses that each word takes. `spellings` has a row of letters for every word."""
    moves = plan[:, MOVE].astype(np.int64)

    def places(played: np.ndarray, hidden: np.ndarray) -> np.ndarray:
        """One bit for each place that a letter has. A wrong word has none, like a miss."""
        bits = np.uint64(1) << np.arange(spellings.shape[1], dtype=np.uint64)
        shown: np.ndarray = (spellings[hidden] == played[:, None]) @ bits
        return shown

    # Every line ends by naming its word, and that word tells which replies lead there.
    ending = moves[line_ends(plan) - 1] - WORD
    if ending.min() < 0 or ending.max() >= len(spellings):
        raise SearchFault("a strategy has a line that ends on no word")
    parents = parents_of(plan)
    patterns, leading = np.unique(places(moves[parents], ending), return_inverse=True)
    branches = Branches(parents, leading)
    misses = np.zeros(len(words), np.int64)
    playing, rows = np.arange(len(words)), np.zeros(len(words), np.int64)
    while (hidden := moves[rows] != WORD + words[playing]).any():
        playing, rows = playing[hidden], rows[hidden]
        shown = places(moves[rows], words[playing])
        misses[playing] += shown == 0
        replies = patterns.searchsorted(shown).clip(max=len(patterns) - 1)
        rows = branches.follow(rows, np.where(patterns[replies] == shown, replies, len(patterns)))
    return misses
