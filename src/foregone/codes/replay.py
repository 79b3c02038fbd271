"""Playing a plan against every secret at once, under the plain rules and with no kernel."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from foregone.codes.bulk import Codebook, Numbers, score_pairs
from foregone.engine.plans import Branches, parents_of
from foregone.engine.table import MOVE, REPLY
from foregone.errors import SearchFault


def play_out(
    book: Codebook,
    plan: np.ndarray,
    secrets: np.ndarray,
    left: int | None,
    hard_after: Sequence[int] | None,
    consistent: bool,
) -> tuple[np.ndarray, np.ndarray]:
    """The guesses that each secret takes, and whether they find it before `left` are used up.

    In hard mode, `hard_after` has the letters of the last guess, if there was one.
    """
    codes, branches = book.guesses, Branches(parents_of(plan), plan[:, REPLY].astype(np.int64))
    spent, found = np.zeros(len(secrets), np.int64), np.zeros(len(secrets), bool)
    playing, rows, made = np.arange(len(secrets)), np.zeros(len(secrets), np.int64), 0
    before = np.tile(hard_after, (len(secrets), 1)) if hard_after else None
    while len(playing) and made != left:
        guesses, hidden = plan[rows, MOVE], secrets[playing]
        if guesses.max() >= len(codes):
            raise SearchFault("a strategy has no guess where it needs one")
        won, made = guesses == hidden, made + 1
        if consistent and not np.isin(rows, rows[won]).all():
            raise SearchFault("a strategy has a guess that could not be the secret")
        if before is not None and not _obey_hard_mode(codes[guesses], before, codes[hidden]):
            raise SearchFault("a strategy has a guess that hard mode forbids")
        spent[playing], found[playing] = made, won
        playing, rows, guessed = playing[~won], rows[~won], codes[guesses[~won]]
        replies = score_pairs(book.rules.scoring, guessed, codes[secrets[playing]])
        rows, before = branches.follow(rows, replies), None if hard_after is None else guessed
    return spent, found


def _obey_hard_mode(guesses: Numbers, before: Numbers, secrets: Numbers) -> bool:
    """Each guess must keep the greens of the one before, and all the letters that it showed."""

    def copies(codes: Numbers) -> np.ndarray:
        counts: np.ndarray = (codes[:, None, :] == before[:, :, None]).sum(axis=2)
        return counts

    keeps_greens = (guesses == before) | (before != secrets)
    return bool(
        (keeps_greens & (copies(guesses) >= np.minimum(copies(before), copies(secrets)))).all()
    )
