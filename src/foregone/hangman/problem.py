"""Hangman as the engine sees it. A position's `left` is lives, `UNCOUNTED`, `WORST` or `DUEL`."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from hashlib import sha256

import numpy as np

from foregone.engine.goal import Goal
from foregone.engine.memory import MEGABYTE
from foregone.engine.problem import (
    ANY_MOVE,
    NEVER,
    Bounds,
    Moves,
    Part,
    Parts,
    Position,
    Problem,
    Replay,
    Searcher,
    salt,
)
from foregone.engine.table import ENDLESS, PLAN_WIDTH, high_of, low_of
from foregone.errors import BadInput
from foregone.hangman.kernel.entries import DUEL, MOST_REPLIES, WORD
from foregone.hangman.kernel.letters import (
    GROUP,
    LANES,
    LETTER,
    REPLY,
    SIZE,
    START,
    HangmanWork,
)
from foregone.hangman.kernel.solo import UNCOUNTED
from foregone.hangman.replay import play_out
from foregone.hangman.rules import places
from foregone.native import aligned
from foregone.native.program import program
from foregone.words import WordList

WORST = -3
RANKED_WORDS = 100  # Of more words than this, a ranking names only one, or the best.
MOST_WORDS = 500_000
MOST_CELLS = 64_000_000  # Words times letters of the alphabet.


class HangmanProblem(Problem):
    """Words of one length."""

    table_appetite = 32

    def __init__(self, words: Sequence[str]) -> None:
        super().__init__(words)
        self.words = words
        points = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32)
        used = np.bincount(points) > 0
        self.alphabet = "".join(map(chr, np.flatnonzero(used)))
        self.stride = (
            len(self.alphabet) // LANES + 1
        ) * LANES  # One to spare, which always misses.
        if len(words) > min(MOST_WORDS, MOST_CELLS // self.stride) or self.stride > LETTER + 1:
            raise BadInput(
                f"{len(words):,} words over {len(self.alphabet):,} letters are past Hangman's "
                f"limit of {MOST_WORDS:,} words, {LETTER:,} letters, or {MOST_CELLS:,} for both "
                "multiplied"
            )
        self.kernel = program("foregone.hangman.kernel", lanes=LANES)
        self.shown = aligned(len(words) * self.stride, np.uint16)
        self.keys = aligned(2 * len(words), np.int64)
        self.kernel.make_keys(np.arange(len(words)), self.keys)
        self.thread_bytes = MEGABYTE // 4 + 60 * len(words)
        text = (np.cumsum(used) - 1).astype(np.uint16)[points]
        length = len(words[0])
        self.spellings = text.reshape(-1, length)
        bits = np.uint32(1) << (text % 32).astype(np.uint32)
        self.letter_sets = np.bitwise_or.reduce(bits.reshape(-1, length), axis=1)
        kinds = min(len(points), self.stride << length)
        seen = np.zeros(self.stride + (6 << kinds.bit_length()), np.int64)
        if self.kernel.index_words(text, length, self.shown, seen) > MOST_REPLIES:
            raise BadInput(f"a letter falls in more than the limit of {MOST_REPLIES:,} patterns")

    def identity(self) -> str:
        return "hangman " + sha256(" ".join(self.words).encode()).hexdigest()

    def new_searcher(self) -> HangmanSearcher:
        return HangmanSearcher(self)

    def has_plans(self, position: Position) -> bool:
        return position.left != DUEL

    def replay(self, position: Position, plan: np.ndarray) -> Replay:
        misses, lives = play_out(self.spellings, plan, position.array()), position.left
        if lives >= 0:
            return Replay(int((misses >= lives).sum()), misses, misses < lives)
        cost = int(misses.max() if lives == WORST else misses.sum())
        return Replay(cost, misses, np.ones(len(misses), bool))

    def replies(self, position: Position, letter: int) -> dict[str, np.ndarray]:
        """The words that give each reply to a letter, largest group first."""
        with self.searcher(NEVER) as searcher:
            groups = [part.position.array() for part in searcher.parts(position, letter).parts]
        shown = self.alphabet[letter : letter + 1]
        return {places(shown, self.words[words[0]]): words for words in reversed(groups)}

    def move_name(self, move: int) -> str:
        return self.alphabet[move] if move < WORD else self.words[move - WORD]


@lru_cache(maxsize=4)
def problem_for(words: WordList, length: int) -> HangmanProblem:
    """Kept, with its tables, for the next question."""
    return HangmanProblem(words.by_length[length])


def goal_for(
    problem: HangmanProblem, words: Sequence[int] | np.ndarray, goal: str, lives: int
) -> Goal:
    n = len(words)
    left = {"duel": DUEL, "worst": WORST, "average": UNCOUNTED, "wins": lives}[goal]
    position = Position(np.array(words, np.uint32).tobytes(), left)

    def value(cost: int) -> Fraction:
        return Fraction({"worst": cost * n, "average": cost}.get(goal, n - cost), n)

    if goal == "duel":
        return Goal(problem, position, value, sure=n // 2)
    return Goal(
        problem, position, value, stepwise=goal == "worst", fallback=position._replace(width=1)
    )


class HangmanSearcher(Searcher):
    work: HangmanWork

    def __init__(self, problem: HangmanProblem) -> None:
        super().__init__(problem)
        self.alphabet = problem.alphabet
        n, stride = len(problem.words), problem.stride
        depth = min(n, stride) + 2  # No letter is played twice, and each rules out a word.
        self.stack = np.empty((n + 3 * depth) * GROUP, np.int64)
        self.work = HangmanWork(
            shown=problem.shown,
            stride=stride,
            keys=problem.keys,
            letter_sets=problem.letter_sets,
            letters=np.arange(stride, dtype=np.uint32),
            ranks=aligned((depth + 2) * stride, np.uint32),
            hit_slots=aligned((depth + 2) * stride, np.uint32),
            group_of=np.zeros(MOST_REPLIES + 1, np.uint32),
            spare=np.empty(n + 1, np.uint32),
            plan=np.empty((2 * n + 1) * PLAN_WIDTH, np.uint32),
        )

    def _words(self, position: Position) -> np.ndarray:
        self.work.width = position.width
        self.work.worst = position.left == WORST
        self.work.salt = salt(position.width, min(position.left, 0))
        return position.array()

    def search(self, position: Position, move: int, alpha: int, beta: int) -> Bounds:
        if position.width == 1 and position.left != DUEL:
            return self.plan(position, move)
        if move >= WORD:
            if position.size == 1:
                lost = int(position.left == 0)
                return Bounds(lost, lost)
            (rest,) = self.parts(position, move).parts
            fee = rest.fee
            if rest.against:
                low, high, _ = self.search(rest.position, ANY_MOVE, fee - beta, fee - alpha)
                return Bounds(fee - high, fee - low)
            low, high, _ = self.search(rest.position, ANY_MOVE, alpha - fee, beta - fee)
            return Bounds(fee + low, min(fee + high, ENDLESS))
        words = self._words(position)
        if position.left == WORST:

            def suffices(misses: int) -> bool:
                return not self.kernel.search(self.work, words, misses + 1, move, -1, 1, self.stack)

            # Strategies with misses to spare come more cheaply than refutations.
            return self.deepen(suffices, alpha, beta, min(len(words) - 1, len(self.alphabet)))
        entry = self.kernel.search(self.work, words, position.left, move, alpha, beta, self.stack)
        return Bounds(low_of(entry), high_of(entry))

    def moves(self, position: Position, places: int = 0) -> Moves:
        letters, floors = np.empty((2, self.work.stride), np.int64)
        words, lives = self._words(position), position.left
        count = self.kernel.list_letters(self.work, words, max(lives, DUEL), letters, floors)
        count = min(count, position.width or count)
        letters, floors = letters[:count], floors[:count].clip(0, 1 if lives == WORST else None)
        if lives != DUEL and len(words) > 1:
            return Moves(letters, floors)
        # A lone player gains nothing by naming a word early. In the duel it wins at most half.
        named, halves = WORD + np.sort(words), np.full(len(words), len(words) // 2)
        ranked = count + 1 if len(words) > RANKED_WORDS else None
        return Moves(np.append(letters, named), np.append(floors, halves), ranked)

    def parts(self, position: Position, move: int) -> Parts:
        words, lives = self._words(position), position.left
        if move >= WORD:  # Only the duel names words. A wrong one is a miss.
            groups = [(0, words[words != move - WORD])]
        else:
            end = self.kernel.list_parts(self.work, words, move, self.stack)
            rows = self.stack[:end].reshape(-1, GROUP)[:, [REPLY, START, SIZE]].tolist()
            groups = [(reply, np.sort(words[start:][:size])) for reply, start, size in rows]
        parts = []
        for reply, group in sorted(groups, key=lambda pair: len(pair[1])):
            missed, size = reply == 0, len(group)
            after = position._replace(items=group.tobytes(), left=lives - (missed and lives > 0))
            fee = missed * (1 if lives == WORST else size * (lives < 0))
            if size and lives == DUEL:
                parts.append(Part(reply, after, Bounds(0, size // 2), fee, against=missed))
            elif size:
                parts.append(Part(reply, after, Bounds(), fee, within=not missed or lives < 0))
        if lives == WORST:  # A large hit that fails ends the position, not just the letter.
            parts.sort(key=lambda part: (part.fee, -part.position.size))
        return Parts(parts, worst=lives == WORST, shared=lives == UNCOUNTED)

    def plan(self, position: Position, move: int, cost: int = ENDLESS) -> Bounds:
        if move < WORD or position.size == 1:
            return super().plan(position, move if move < WORD else ANY_MOVE, cost)
        # The kernel names a word only when it is the last.
        (rest,) = self.parts(position, move).parts
        _, below, plan = self.plan(rest.position, ANY_MOVE, cost - rest.fee * (cost < ENDLESS))
        assert plan is not None
        cost = below + rest.fee
        row = np.array([[0, move, position.size, cost, len(plan) + 1]], np.uint32)
        return Bounds(cost, cost, np.concatenate([row, plan]))

    def write_plan(self, position: Position, move: int, cost: int) -> None:
        lives = position.left
        if lives == WORST:
            lives = UNCOUNTED if cost == ENDLESS else cost + 1
        self.kernel.write_plan(self.work, self._words(position), lives, move, 0, self.stack)
