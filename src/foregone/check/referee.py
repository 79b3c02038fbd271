"""Playing a strategy of any guessing game against every secret, under the plain rules."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from foregone.guessing.model import GuessingGame
from foregone.playing.state import Turn
from foregone.strategy.tree import Strategy


class Fault(Exception):
    """A strategy fails, on this line of play."""

    def __init__(self, problem: str, line: Sequence[object]) -> None:
        super().__init__(problem)
        self.line = tuple(map(str, line))


class Played(NamedTuple):
    secret: str
    line: tuple[Turn, ...]
    cost: int  # Guesses or misses.
    found: bool


@dataclass(frozen=True)
class Referee:
    game: GuessingGame
    goal: str
    left: int | None  # What may be spent, from the position on.
    wins_are_listed: bool = False  # As in a text tree, where a win has a branch of its own.
    # For a strategy that is followed: its moves need not be legal, and idle ones are passed over.
    lenient: bool = False

    def fitting(self, turns: Sequence[Turn], excluded: Iterable[str]) -> list[str]:
        """The secrets that are possible after some turns."""
        plain, ruled_out = self.game.replies.plain, set(excluded)
        return [
            secret
            for secret in self.game.secrets
            if secret not in ruled_out
            and all(secret != m and plain(m, secret) == r for m, r in turns)
        ]

    def games(
        self, strategy: Strategy, secrets: Sequence[str], turns: Sequence[Turn]
    ) -> Iterator[Played]:
        replies = self.game.replies
        pending: list[tuple[Strategy | None, Sequence[str], tuple[Turn, ...], int]]
        pending = [(strategy, secrets, tuple(turns), 0)]
        while pending:
            node, secrets, line, cost = pending.pop()
            if replies.spell_out(line):
                yield Played(secrets[0], line, cost, True)
            elif self.left is not None and cost >= self.left:
                if self.goal != "wins":
                    raise Fault(f"{secrets[0]} is not found within {len(line)} guesses", line)
                yield from (Played(secret, line, cost, False) for secret in secrets)
            else:
                node, move, groups = self.next_move(node, secrets, line)
                for reply, group in reversed(groups.items()):
                    branch, spent = node.branch(reply), cost + replies.price(reply)
                    longer = (*line, Turn(move, reply))
                    if move in group and (branch or not self.wins_are_listed):
                        yield Played(move, longer, spent, True)
                        group.remove(move)
                    if group:
                        pending.append((branch, group, longer, spent))

    def next_move(
        self, node: Strategy | None, secrets: Sequence[str], line: Sequence[Turn]
    ) -> tuple[Strategy, str, dict[str, list[str]]]:
        """The node that is played, its move, and the secrets that give each reply to it."""
        replies = self.game.replies
        while node is not None and (move := node.move) is not None:
            if not (self.lenient and replies.can_answer(move)) and (
                fault := self.game.fault(move, line, secrets)
            ):
                raise Fault(f"a move is illegal: {fault}", [*line, move])
            groups = defaultdict(list)
            for secret in secrets:
                groups[replies.plain(move, secret)].append(secret)
            if not self.lenient or len(groups) > 1 or move in secrets:
                return node, move, groups
            node = node.branch(next(iter(groups)))
        raise Fault(f"a branch is missing when the secret is {secrets[0]}", line)

    def value(self, games: Sequence[Played]) -> Fraction:
        if self.goal == "worst":
            return Fraction(max(game.cost for game in games))
        if self.goal == "average":
            return Fraction(sum(game.cost for game in games), len(games))
        if self.goal == "duel":  # Each miss passes the turn.
            return Fraction(sum(game.cost % 2 == 0 for game in games), len(games))
        return Fraction(sum(game.found for game in games), len(games))
