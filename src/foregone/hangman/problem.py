"""Hangman as the engine sees it. A position's `left` is its lives, `UNCOUNTED` or `DUEL`."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import sha256

import numpy as np

from foregone.engine.native import aligned
from foregone.engine.native.program import program
from foregone.engine.problem import (
    ANY_MOVE,
    Bounds,
    Moves,
    Part,
    Parts,
    Position,
    Problem,
    Searcher,
)
from foregone.engine.table import PLAN_WIDTH, high_of, low_of
from foregone.errors import BadInput
from foregone.hangman.kernel.entries import DUEL, MOST_REPLIES, WORD
from foregone.hangman.kernel.letters import GROUP, LANES, LETTER, REPLY, SIZE, START, Gallows
from foregone.hangman.kernel.solo import UNCOUNTED

MOST_WORDS = 500_000
MOST_CELLS = 64_000_000  # Words times letters of the alphabet.


class HangmanProblem(Problem):
    """Words of one length."""

    def __init__(self, words: Sequence[str]) -> None:
        super().__init__(words)
        self.words = words
        points = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32)
        used = np.bincount(points) > 0
        self.alphabet = "".join(map(chr, np.flatnonzero(used)))
        self.stride = -(-len(self.alphabet) // LANES) * LANES
        if len(words) > min(MOST_WORDS, MOST_CELLS // self.stride) or self.stride > LETTER + 1:
            raise BadInput(
                f"{len(words):,} words over {len(self.alphabet):,} letters are past Hangman's limit "
                f"of {MOST_WORDS:,} words, {LETTER + 1:,} letters, or {MOST_CELLS:,} for the product"
            )
        self.kernel = program("foregone.hangman.kernel", lanes=LANES)
        self.shown = aligned(len(words) * self.stride, np.uint16)
        self.keys = aligned(2 * len(words), np.int64)
        text = (np.cumsum(used) - 1).astype(np.uint16)[points]
        length = len(words[0])
        kinds = min(len(points), self.stride << length)
        seen = np.zeros(self.stride + (6 << kinds.bit_length()), np.int64)
        if self.kernel.index_words(text, length, self.shown, self.keys, seen) > MOST_REPLIES:
            raise BadInput(f"a letter falls in more than the limit of {MOST_REPLIES:,} patterns")

    def identity(self) -> str:
        return "hangman " + sha256(" ".join(self.words).encode()).hexdigest()

    def new_searcher(self) -> HangmanSearcher:
        return HangmanSearcher(self)

    def move_name(self, move: int) -> str:
        return self.alphabet[move] if move < WORD else self.words[move - WORD]


class HangmanSearcher(Searcher):
    desk: Gallows

    def __init__(self, problem: HangmanProblem) -> None:
        self.kernel = problem.kernel
        n, stride = len(problem.words), problem.stride
        depth = min(n, stride) + 2  # No letter is played twice, and each rules out a word.
        self.stack = np.empty((n + 3 * depth) * GROUP, np.int64)
        self.desk = Gallows(
            shown=problem.shown,
            stride=stride,
            keys=problem.keys,
            letters=np.arange(stride, dtype=np.uint32),
            ranks=aligned((depth + 2) * stride, np.uint32),
            group_of=np.zeros(MOST_REPLIES + 1, np.uint32),
            spare=np.empty(n + 1, np.uint32),
            plan=np.empty((2 * n + 1) * PLAN_WIDTH, np.uint32),
        )

    def _words(self, position: Position) -> np.ndarray:
        self.desk.width = position.width
        self.desk.salt = (2 * position.width + (position.left == DUEL)) << 32
        return position.array()

    def search(self, position: Position, move: int, alpha: int, beta: int) -> Bounds:
        if move >= WORD:
            fee, parts = self.parts(position, move)
            if not parts:
                return Bounds(0, 0)
            low, high, _ = self.search(parts[0].position, ANY_MOVE, fee - beta, fee - alpha)
            return Bounds(fee - high, fee - low)
        words = self._words(position)
        entry = self.kernel.search(self.desk, words, position.left, move, alpha, beta, self.stack)
        return Bounds(low_of(entry), high_of(entry))

    def moves(self, position: Position) -> Moves:
        letters, floors = np.empty((2, self.desk.stride), np.int64)
        words = self._words(position)
        count = self.kernel.list_letters(self.desk, words, position.left, letters, floors)
        count = min(count, position.width or count)
        return Moves(letters[:count], floors[:count])

    def parts(self, position: Position, move: int) -> Parts:
        words, lives = self._words(position), position.left
        if move >= WORD:  # Only the duel names words. A wrong one is a miss.
            groups = [(0, words[words != move - WORD])]
        else:
            end = self.kernel.list_parts(self.desk, words, move, self.stack)
            rows = self.stack[:end].reshape(-1, GROUP)[:, [REPLY, START, SIZE]].tolist()
            groups = [(reply, np.sort(words[start:][:size])) for reply, start, size in rows]
        parts = []
        for reply, group in sorted(groups, key=lambda pair: len(pair[1])):
            left = lives - (reply == 0 and lives > 0)
            after = position._replace(items=group.tobytes(), left=left)
            if len(group) and lives == DUEL:
                parts.append(Part(reply, after, Bounds(0, len(group) // 2), against=reply == 0))
            elif len(group):
                parts.append(Part(reply, after, Bounds(), within=left == lives))
        return Parts(len(groups[0][1]) if lives in (DUEL, UNCOUNTED) else 0, parts)

    def write_plan(self, position: Position, move: int) -> None:
        self.kernel.write_plan(self.desk, self._words(position), position.left, move, 0, self.stack)
