"""A guessing game as the engine sees it. A secret is known by the move that finds it.

A position's context is its goal and rule, followed in hard mode by the last guess's letters.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations, count, permutations
from math import log
from threading import Lock

import numpy as np

from foregone.engine import memory
from foregone.engine.memory import MEGABYTE
from foregone.engine.plans import parents_of
from foregone.engine.problem import (
    UNLIMITED,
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
from foregone.engine.table import ENDLESS, MOVE, NO_MOVE, PLAN_WIDTH, high_of, low_of
from foregone.engine.table import REPLY as PLAN_REPLY
from foregone.errors import BadInput, SearchFault
from foregone.guessing.kernel import board as b
from foregone.guessing.kernel.floors import FEW_REPLIES
from foregone.guessing.kernel.groups import GROUP, REPLY, SIZE, START
from foregone.guessing.kernel.shortlist import FLOOR, GUESS, LISTED, OUTSIDER, RATING
from foregone.guessing.kernel.symmetry import MARKS, MOST_SYMBOLS
from foregone.guessing.model import GuessingGame
from foregone.guessing.replay import Lines, play_out
from foregone.native.program import program
from foregone.native.records import aligned
from foregone.playing.state import Turn

FUEL_FOR_A_RULE = 15  # For each secret and block, over a whole strategy.
BRANCHINGS = 256  # Positions whose branching is remembered.
RANKING_FUEL = 50_000_000  # What one thread gives a ranking before the workers share it.
MOST_PLACES = 200 * MEGABYTE
REPLY_BYTES = 300 * MEGABYTE  # For the rows of replies, shared or not.


class SharedRows:
    """Every secret's replies, where they fit. Each row is scored when it is first needed."""

    def __init__(self, replies: np.ndarray, guesses: int) -> None:
        self.replies, self.row_of = replies, np.full(guesses, -1)
        self.filled, self.filling = np.zeros(1, np.int64), Lock()


class GuessingProblem(Problem):
    table_megabytes = 256

    def __init__(self, game: GuessingGame) -> None:
        super().__init__(game)
        self.game, self.mode = game, b.FREE
        if game.consistent:  # Hard mode allows every guess that could be the secret.
            self.mode = b.CONSISTENT
        elif game.forbids:
            self.mode = b.HARD
        self.spelt = game.replies.codes
        self.codes = np.ascontiguousarray(self.spelt.rows, np.uint16)
        guesses, length = self.codes.shape
        self.symbols, self.blocks = len(self.spelt.alphabet), -(-guesses // b.LANES)
        self.win = game.replies.win
        self.kind = np.min_scalar_type(max(self.win + 2, (1 << length) - 1))
        if self.blocks * b.LANES * self.symbols * self.kind.itemsize > MOST_PLACES:
            raise BadInput(
                f"{guesses:,} guesses over {self.symbols:,} letters are past the search's limit "
                f"of {MOST_PLACES // self.kind.itemsize:,} for the product; try fewer words"
            )
        self.kernel = program("foregone.guessing.kernel", fitted=8 * self.kind.itemsize)

        self.places = aligned(self.blocks * self.symbols * b.LANES, self.kind)
        block, lane = np.divmod(np.arange(guesses), b.LANES)
        for place, symbols in enumerate(self.codes.T):
            self.places[(block * self.symbols + symbols) * b.LANES + lane] |= 1 << place
        pegs = game.symmetry is not None
        self.powers = self.symbols ** np.arange(length if pegs else 0)
        # The kernel finds the key of a code's image from its number, as this does.
        numbers = self.codes @ self.powers if pegs else np.arange(guesses)
        self.keys = np.empty(2 * guesses, np.int64)
        self.kernel.make_keys(numbers, self.keys)

        self.branchings: dict[Position, int] = {}  # Of those whose guesses were listed.

        # An odd number of lines to a row keeps a column from crowding into one set of the cache.
        self.row_length = (self.blocks | 1) * b.LANES
        self.secrets = len(game.secrets)
        self.row_bytes = self.row_length * self.kind.itemsize
        self.thread_bytes = (
            MEGABYTE // 4 + 60 * guesses + (40 + 64 * self.kind.itemsize) * self.secrets
        )

    def forget(self) -> None:
        super().forget()
        self.shared: SharedRows | None = None

    def identity(self) -> str:
        return self.game.replies.identity(self.mode)

    def letters(self, guess: str) -> tuple[int, ...]:
        """A clue's guess may have a letter that no listed one has. That gets the next number."""
        alphabet = self.spelt.alphabet
        return tuple(alphabet.index(c) if c in alphabet else len(alphabet) for c in guess)

    def new_searcher(self) -> GuessingSearcher:
        if self.shared is None and self.secrets * self.row_bytes <= REPLY_BYTES:
            replies = memory.table_if_room(self.secrets * self.row_length, self.kind)
            self.shared = None if replies is None else SharedRows(replies, len(self.codes))
        return GuessingSearcher(self)

    def has_plans(self, position: Position) -> bool:
        return True

    def replay(self, position: Position, plan: np.ndarray) -> Replay:
        game, (goal, _, *letters), last = self.game, position.context, None
        found_by = np.empty(len(game.moves), np.int64)
        found_by[game.finders] = np.arange(len(game.secrets))
        secrets = found_by[position.array()]
        if letters:
            guess = "".join((self.spelt.alphabet + " ")[letter] for letter in letters)
            last = Turn(guess, game.replies.plain(guess, game.secrets[secrets[0]]))
        left = None if position.left == b.UNCAPPED else position.left
        spent, found = play_out(game, lines_of(plan), secrets, left, last)
        if goal == b.WINS:
            return Replay(int((~found).sum()), spent, found)
        cost = int(spent.max() if goal == b.WORST else spent.sum())
        return Replay(cost if found.all() else ENDLESS, spent, found)

    def weights(self, rule: int) -> np.ndarray:
        """What a group of each size adds to a guess's rating, and last what the win adds."""
        sizes = np.arange(self.secrets + 1)
        if rule == b.ESTIMATE:
            # A smooth fit to the costs of solved sets: 2n - 1 at first, then growing as n log n.
            growth = 0.75 / log(self.win + 2) * np.log1p((sizes / 7) ** 1.5)
            return np.append((1024 * np.maximum(sizes * (2 + growth) - 1, 0)).astype(np.int64), 0)
        if rule == b.ENTROPY:
            weights = sizes * _logarithms(self.secrets)
        else:
            weights = -np.minimum(sizes, 1) if rule == b.MOST_PARTS else sizes**2
        return np.append(weights, weights[1])


@lru_cache(maxsize=4)
def problem_for(game: GuessingGame) -> GuessingProblem:
    """Kept, with its tables, for the next question."""
    return GuessingProblem(game)


def lines_of(plan: np.ndarray) -> Lines:
    return Lines(parents_of(plan), plan[:, PLAN_REPLY], plan[:, MOVE])


class GuessingSearcher(Searcher):
    work: b.Board
    problem: GuessingProblem

    def __init__(self, problem: GuessingProblem) -> None:
        super().__init__(problem)
        self._shared = shared = problem.shared
        symmetry, kind, n = problem.game.symmetry, problem.kind, problem.secrets
        guesses, length = problem.codes.shape
        orders = _peg_orders(length) if symmetry else []
        pinned = symmetry and symmetry.pinned
        self.stack = aligned(
            b.MOST_DEPTH * (3 * guesses + 2 * n) + 20 * (guesses + n) + 4096, np.int64
        )
        self._weights: dict[int, np.ndarray] = {}
        self._settings: tuple[int, ...] = ()
        self.work = b.Board(
            length=length,
            symbols=problem.symbols,
            guesses=guesses,
            blocks=problem.blocks,
            counting=b.COUNTINGS.index(problem.spelt.counting),
            numbering=b.NUMBERINGS.index(problem.spelt.numbering),
            win=problem.win,
            mode=problem.mode,
            codes=problem.codes,
            places=problem.places,
            keys=problem.keys,
            replies=shared.replies if shared else np.zeros(0, kind),
            row_of=shared.row_of if shared else np.zeros(guesses, np.int64),
            row_length=problem.row_length,
            tabled=shared is not None,
            orders=np.array(orders, np.uint8),
            symmetric=True,
            pinned=problem.spelt.alphabet.index(pinned) if pinned else -1,
            powers=problem.powers,
            census=np.zeros(problem.symbols * length, np.int64),
            marks=np.zeros(MARKS + 2, np.int64),
            images=np.zeros(problem.symbols * length, np.int64),
            twins=np.zeros(2 * MOST_SYMBOLS, np.int64),
            symmetries=np.zeros(len(orders) * (length + problem.symbols), np.uint8),
            distinct=aligned((b.MOST_DEPTH + 1) * problem.blocks * b.LANES, kind),
            column=aligned((n + 3) * b.LANES, kind),
            tally=aligned((FEW_REPLIES + 3) * b.LANES, np.uint32),
            heard=np.empty(n, np.uint32),
            by_reply=aligned(problem.win + 1, np.uint32),
            spare=np.empty(n + FEW_REPLIES + 2, np.uint32),
            arranged=aligned(n * b.MOST_DEPTH, np.uint32),
            floors=np.zeros(n + 1, np.int64),
            # A guess finds a secret or divides the rest, unless it is a forced first one.
            plan=aligned((2 * n + 1) * PLAN_WIDTH, np.uint32),
        )

    def _set_up(self, position: Position) -> tuple[b.Board, np.ndarray, np.ndarray, int]:
        """The arguments that most kernels start with."""
        board, secrets = self.work, position.array()
        goal, rule, *last = position.context
        if self._settings != (goal, rule, position.width):
            self._settings = (goal, rule, position.width)
            if rule not in self._weights:
                self._weights[rule] = self.problem.weights(rule)
            board.fill(goal=goal, rule=rule, width=position.width, weights=self._weights[rule])
            board.salt = salt(*self._settings)
        if self._shared is None:
            self._fit_room(len(secrets))
        elif self._shared.filled[0] < self.problem.secrets:
            with self._shared.filling:
                self.kernel.share_rows(board, secrets, self._shared.filled)
        return board, secrets, np.array(last, np.uint16), position.left

    def _fit_room(self, secrets: int) -> None:
        """Make room for these secrets' rows, within this thread's share and the budget."""
        board, problem = self.work, self.problem
        share = REPLY_BYTES // problem.row_bytes // max(len(problem.searchers), 2)
        if min(secrets, share) <= board.room <= share:
            return
        board.fill(room=0, replies=np.zeros(0, problem.kind))
        rows = min(2 * secrets, share)
        while rows and not board.room:
            replies = memory.table_if_room(rows * problem.row_length, problem.kind)
            if replies is not None:
                board.fill(room=rows, replies=replies)
            rows //= 2

    def search(self, position: Position, move: int, alpha: int, beta: int) -> Bounds:
        if position.width == 1:
            # A rule's work is not kept in the table, so it is split beforehand or not at all.
            left = self.work.fuel - position.size * self.problem.blocks * FUEL_FOR_A_RULE
            self.work.fuel = UNLIMITED
            bounds = self.plan(position, move) if left >= 0 else Bounds()
            self.work.fuel = min(self.work.fuel, left)
            return bounds
        if position.context[0] == b.WORST:

            def suffices(guesses: int) -> bool:
                return (
                    guesses > 0 and self.search(_capped(position, guesses), move, -1, 1).high == 0
                )

            return self.deepen(suffices, alpha, beta, 1)  # Too few guesses are refuted at once.
        self.work.branching = self.problem.branchings.get(position, self.problem.win)
        entry = self.kernel.search(*self._set_up(position), move, beta, self.stack)
        return Bounds(low_of(entry), high_of(entry))

    def moves(self, position: Position, places: int = 0) -> Moves:
        if position.left == 0:
            raise SearchFault("a position with no guesses left was split")
        worst = position.context[0] == b.WORST
        board, secrets, last, left = self._set_up(_capped(position, 2) if worst else position)
        board.symmetric = not places or len(secrets) > places  # The last few are all worth naming.
        end = self.kernel.list_guesses(board, secrets, last, left, self.stack)
        board.symmetric = True
        if board.fuel >= 0 and not position.width:
            if len(self.problem.branchings) >= BRANCHINGS:
                self.problem.branchings.clear()
            self.problem.branchings[position] = board.branching
        listed = self.stack[:end].reshape(-1, LISTED)
        listed = listed[np.lexsort((listed[:, GUESS], listed[:, RATING]))]
        if position.width:  # Guesses that rate the same mostly make the same groups.
            listed = listed[np.unique(listed[:, RATING], return_index=True)[1][: position.width]]
        if worst:
            return Moves(listed[:, GUESS] % OUTSIDER, self._depth_floors(position, listed, places))
        if places and not position.width:
            self._rank(position, listed, places, ENDLESS)
        return Moves(listed[:, GUESS] % OUTSIDER, np.minimum(listed[:, FLOOR], ENDLESS))

    def floor(self, position: Position) -> int:
        if position.context[0] == b.WORST:
            return next(depth for depth in count(1) if not self.floor(_capped(position, depth)))
        return int(self.kernel.floor(*self._set_up(position), self.stack))

    def best_move(self, position: Position, cost: int) -> int:
        if position.context[0] == b.WORST:
            position = _capped(position, cost)
        return int(self.kernel.best_guess(*self._set_up(position), self.stack))

    def _rank(self, position: Position, listed: np.ndarray, places: int, ceiling: int) -> None:
        board, secrets, _, left = self._set_up(position)
        board.fuel = RANKING_FUEL
        best = np.array([ceiling] * places + [0])
        self.kernel.rank_guesses(board, secrets, left, listed, best, self.stack)

    def _depth_floors(self, position: Position, listed: np.ndarray, places: int) -> np.ndarray:
        """Under `worst`: a guess needs more than a depth at which it loses a secret."""
        floors = np.where(listed[:, FLOOR] > 0, 3, min(position.size, 2))
        for depth in range(3, position.size if places and not position.width else 0):
            listed[:, FLOOR] = floors > depth
            self._rank(_capped(position, depth), listed, places, 1)
            lose = listed[:, FLOOR] > 0
            floors[lose] = np.maximum(floors[lose], depth + 1)
            if (~lose).sum() >= places:
                break
        return floors

    def parts(self, position: Position, move: int) -> Parts:
        board, secrets, *_ = self._set_up(position)
        end = self.kernel.list_parts(board, secrets, move, self.stack)
        groups = self.stack[GROUP:end].reshape(-1, GROUP)[:, [SIZE, START, REPLY]].tolist()
        goal, rule, *_ = position.context
        last = self.problem.codes[move].tolist() if self.problem.mode == b.HARD else []
        left, worst, parts = b.fewer(position.left), goal == b.WORST, []
        for size, start, reply in sorted(groups, reverse=True):
            group = secrets[start:][:size].tobytes()
            after = Position(group, left, (goal, rule, *last), position.width)
            parts.append(Part(reply, after, self._first_bounds(after), fee=worst))
        return Parts(parts, {b.AVERAGE: len(secrets), b.WINS: 0, b.WORST: 1}[goal], worst)

    def _first_bounds(self, position: Position) -> Bounds:
        """A position with no guesses left is settled from the start, so it is never split."""
        floor = self.floor(position)
        if position.left:
            return Bounds(floor)
        return Bounds(floor, floor, np.array([[0, NO_MOVE, position.size, floor, 1]], np.uint32))

    def write_plan(self, position: Position, move: int, cost: int) -> None:
        self.work.worst = worst = position.context[0] == b.WORST
        if worst:
            position = _capped(position, b.UNCAPPED if cost == ENDLESS else cost)
        self.kernel.write_plan(*self._set_up(position), move, self.stack)


def _capped(position: Position, guesses: int) -> Position:
    """The question of how many secrets so many guesses must leave unfound."""
    return position._replace(left=guesses, context=(b.WINS, *position.context[1:]))


def _peg_orders(length: int) -> list[tuple[int, ...]]:
    """Every order of up to six pegs. Of more, those that swap two: enough to be worth finding."""
    if length <= 6:
        return list(permutations(range(length)))
    swaps = [{i: j, j: i} for i, j in combinations(range(length), 2)]
    return [tuple(swap.get(peg, peg) for peg in range(length)) for swap in [{}, *swaps]]


def _logarithms(most: int) -> np.ndarray:
    """Scaled logarithms that add exactly, as log ab = log a + log b, so true ties stay ties."""
    logarithms = np.zeros(most + 1, np.int64)
    for prime in range(2, most + 1):
        power = prime if not logarithms[prime] else most + 1
        while power <= most:
            logarithms[power::power] += round(log(prime) * 2**38)
            power *= prime
    return logarithms
