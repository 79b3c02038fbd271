"""Scoring in bulk: guesses against many secrets at once, with codes as rows of numbers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from math import isqrt
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from foregone.codes.rules import PegRules, Rules, Side
from foregone.codes.scoring import Reply
from foregone.errors import BadInput

Numbers = NDArray[np.unsignedinteger[Any]]

MOST_CODES = 4_000_000
# Scores in one block: few enough that its arrays stay in the processor's cache.
BLOCK = 1 << 18
REMEMBERED = 1 << 22  # Replies kept for guesses that come up again.
COLOURS = "byg"


def encode(codes: Sequence[str], alphabet: str) -> Numbers:
    """Codes of one length as an array `[code, place]` of indexes into the alphabet.

    A symbol outside the alphabet becomes `len(alphabet)`, so it matches none inside it.
    """
    points, known = _points("".join(codes)), _points(alphabet)
    size = int(max(points.max(initial=0), known.max(initial=0))) + 1
    index = np.full(size, len(alphabet), np.min_scalar_type(len(alphabet)))
    index[known] = np.arange(len(alphabet))
    return index[points].reshape(len(codes), len(codes[0]) if codes else 0)


def decode(rows: Numbers, alphabet: str) -> list[str]:
    """The codes that `encode` made these rows from."""
    points = np.ascontiguousarray(_points(alphabet)[rows])
    codes: list[str] = points.view(f"<U{rows.shape[1]}").ravel().tolist()
    return codes


def _points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le"), "<u4")


def reply_count(scoring: str, length: int) -> int:
    """Reply numbers are below this."""
    if scoring == "wordle":
        return int(3**length)
    if scoring == "jotto":
        return length + 1
    most = length**2 if scoring == "pairs" else length
    return int(_first_number(scoring, length, most)) + length + 1


def _first_number(scoring: str, length: int, total: Any) -> Any:
    """Of the replies with so many pegs in all. They go on from there by their exact pegs."""
    return total * (length + 1) if scoring == "pairs" else total * (total + 1) // 2


def reply_number(scoring: str, length: int, reply: Reply) -> int:
    """The number that `score` and the kernels give for a reply."""
    if isinstance(reply, str):
        return int(reply.translate(str.maketrans(COLOURS, "012")), 3)
    if isinstance(reply, int):
        return reply
    return int(_first_number(scoring, length, sum(reply)) + reply[0])


def numbered_reply(scoring: str, length: int, number: int) -> Reply:
    """The reply that a number stands for."""
    if scoring == "wordle":
        return "".join(COLOURS[number // 3**place % 3] for place in reversed(range(length)))
    if scoring == "jotto":
        return number
    total = number // (length + 1) if scoring == "pairs" else (isqrt(8 * number + 1) - 1) // 2
    exact = number - _first_number(scoring, length, total)
    return exact, total - exact


def score(scoring: str, guesses: Numbers, secrets: Numbers) -> Numbers:
    """Reply numbers: `[secret]` for one guess, or `[guess, secret]` for a block of them."""
    if guesses.ndim == 1:
        only: Numbers = score(scoring, guesses[None], secrets)[0]
        return only
    columns = np.ascontiguousarray(secrets.T)
    symbols, which = np.unique(guesses, return_inverse=True)
    copies = np.zeros((len(symbols), len(secrets)), np.uint8)
    for column in columns:
        copies += (column == symbols[:, None]).view(np.uint8)
    return _score(scoring, guesses.T[:, :, None], columns, lambda place: copies[which[:, place]])


def score_pairs(scoring: str, guesses: Numbers, secrets: Numbers) -> Numbers:
    """The reply number of each guess against the secret beside it."""
    guessed, hidden = np.ascontiguousarray(guesses.T), np.ascontiguousarray(secrets.T)
    return _score(scoring, guessed, hidden, lambda place: _count(hidden == guessed[place]))


def _count(truths: np.ndarray) -> Numbers:
    counts: Numbers = truths.sum(axis=0, dtype=np.uint8)
    return counts


def _score(
    scoring: str, guessed: Numbers, hidden: Numbers, copies: Callable[[int], Numbers]
) -> Numbers:
    """Codes come place by place. `copies` counts, in the secret, the symbol of a guess's place."""
    length = len(guessed)
    exact = [(hidden[i] == guessed[i]).view(np.uint8) for i in range(length)]
    kind = np.min_scalar_type(reply_count(scoring, length) - 1)
    numbers = np.zeros(exact[0].shape, kind)
    for i in range(length):
        twins = guessed == guessed[i]
        held, before = copies(i), _count(twins[:i])
        if scoring == "wordle":
            # Every copy to the left has first claim on the secret's, and so has a later green.
            for j in range(i + 1, length):
                if twins[j].any():
                    before = before + (exact[j] & twins[j])
            numbers *= 3
            numbers += exact[i] + (exact[i] | (held > before).view(np.uint8))
        elif scoring == "pairs":
            numbers += held
        elif scoring == "per-secret":
            numbers += held * (before == 0)
        else:
            numbers += (held > (0 if scoring == "per-guess" else before)).view(np.uint8)
    if scoring in ("wordle", "jotto"):
        return numbers
    # So far `numbers` holds exact + misplaced.
    firsts = _first_number(scoring, length, numbers.astype(np.uint16)).astype(kind)
    return cast(Numbers, firsts + np.sum(exact, axis=0, dtype=kind))


def score_blocks(scoring: str, guesses: Numbers, secrets: Numbers) -> Iterator[Numbers]:
    """`score` for any number of guesses, a block of them at a time."""
    secrets = np.asfortranarray(secrets)
    step = max(1, BLOCK // max(len(secrets), guesses.shape[1] ** 2))
    for start in range(0, len(guesses), step):
        yield score(scoring, guesses[start : start + step], secrets)


class Codebook:
    """A game's secrets and guesses as rows, in symbol order."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.alphabet = (
            rules.alphabet
            if isinstance(rules, PegRules)
            else "".join(sorted(set("".join(rules.codes("guess")))))
        )

    @cached_property
    def secrets(self) -> Numbers:
        return self._rows("secret")

    @cached_property
    def guesses(self) -> Numbers:
        return self._rows("guess")

    @cached_property
    def names(self) -> list[str]:
        return self.spell(self.guesses)

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each guess's place in `guesses`."""
        return dict(zip(self.names, range(len(self.names)), strict=True))

    def number_all(self, guesses: Sequence[str]) -> NDArray[np.uint32]:
        return np.fromiter(map(self.numbers.__getitem__, guesses), np.uint32, len(guesses))

    def letters(self, guess: str) -> list[int]:
        letters: list[int] = encode([guess], self.alphabet)[0].tolist()
        return letters

    @cached_property
    def replies_of_guesses(self) -> Callable[[str], Numbers]:
        """The reply that each of `guesses` would give a guess, were it the secret."""
        scoring, alphabet, guesses = self.rules.scoring, self.alphabet, self.guesses
        remember = lru_cache(maxsize=REMEMBERED // len(guesses))
        return remember(lambda guess: score(scoring, encode([guess], alphabet)[0], guesses))

    def replies(self, guess: str, secrets: Numbers) -> Numbers:
        """The number of each secret's reply to a guess."""
        return score(self.rules.scoring, encode([guess], self.alphabet)[0], secrets)

    def number(self, reply: Reply) -> int:
        return reply_number(self.rules.scoring, self.rules.length, reply)

    def reply(self, number: int) -> Reply:
        return numbered_reply(self.rules.scoring, self.rules.length, int(number))

    def spell(self, rows: Numbers) -> list[str]:
        return decode(rows, self.alphabet)

    def _rows(self, side: Side) -> Numbers:
        rules = self.rules
        rows = np.asfortranarray(
            _peg_rows(rules, side)
            if isinstance(rules, PegRules)
            else encode(rules.codes(side), self.alphabet)
        )
        rows.flags.writeable = False
        return rows


@lru_cache(maxsize=4)
def codebook(rules: Rules) -> Codebook:
    """The codebook of a game, kept for the next question about it."""
    return Codebook(rules)


def _peg_rows(rules: PegRules, side: Side) -> Numbers:
    """`rules.codes(side)` without making a string of each."""
    if rules.count(side) > MOST_CODES:
        raise BadInput(
            f"this game has {rules.count(side):,} codes, over the limit of {MOST_CODES:,}; "
            "use fewer pegs or symbols"
        )
    symbols = np.arange(len(rules.alphabet), dtype=np.uint8)
    rows = symbols[[symbol != rules.barred_first for symbol in rules.alphabet]][:, None]
    for _ in range(1, rules.length):
        free = np.ones((len(rows), len(symbols)), bool)
        if not rules.may_repeat(side):
            np.put_along_axis(free, rows, False, axis=1)
        added = np.broadcast_to(symbols, free.shape)[free]
        rows = np.column_stack([rows.repeat(len(added) // len(rows), axis=0), added])
    return rows
