"""Replaying a strategy under the plain rules. Nothing here uses the search or its tables."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from foregone.codes.clues import Clue
from foregone.codes.replies import write_reply
from foregone.codes.rules import Rules
from foregone.codes.scoring import hard_mode_fault
from foregone.ghost.rules import GhostRules
from foregone.hangman.rules import BLANK, is_miss, reply_to
from foregone.results import Strategy


class Fault(Exception):
    """A strategy fails, on this line of play."""

    def __init__(self, problem: str, line: Sequence[object]) -> None:
        super().__init__(problem)
        self.line = tuple(map(str, line))


class Played(NamedTuple):
    line: Sequence[object]
    cost: int  # Guesses or misses.
    won: bool


def value_of(goal: str, games: Sequence[Played]) -> Fraction:
    if goal == "worst":
        return Fraction(max(game.cost for game in games))
    return Fraction(sum(game.cost if goal == "average" else game.won for game in games), len(games))


@dataclass(frozen=True)
class CodeReferee:
    rules: Rules
    goal: str
    max_guesses: int | None
    hard: bool
    consistent: bool
    clues: Sequence[Clue] = ()
    excluded: Collection[str] = ()
    wins_are_listed: bool = False

    @cached_property
    def guesses(self) -> set[str]:
        return set(self.rules.codes("guess"))

    def could_be(self, code: str, clues: Sequence[Clue]) -> bool:
        fits = (code != guess and self.rules.score(guess, code) == reply for guess, reply in clues)
        return code not in self.excluded and all(fits)

    def games(self, strategy: Strategy) -> Iterator[Played]:
        secrets = self.rules.codes("secret")
        answers = set(secrets)
        for secret in secrets:
            if self.could_be(secret, self.clues):
                yield self._play(strategy, secret, answers)

    def _play(self, node: Strategy | None, secret: str, answers: set[str]) -> Played:
        line = list(self.clues)
        while self.max_guesses is None or len(line) < self.max_guesses:
            if node is None or node.move is None:
                raise Fault(f"a branch is missing when the secret is {secret}", line)
            guess = node.move
            if fault := self._illegal(guess, line, answers):
                raise Fault(f"{guess} is illegal: {fault}", [*line, guess])
            line.append(Clue(guess, self.rules.score(guess, secret)))
            node = node.branches.get(write_reply(line[-1].reply))
            if guess == secret and (node or not self.wins_are_listed):
                return Played(line, len(line) - len(self.clues), True)
        if self.goal != "wins":
            raise Fault(f"{secret} is not found within {self.max_guesses} guesses", line)
        return Played(line, len(line) - len(self.clues), False)

    def _illegal(self, guess: str, line: Sequence[Clue], answers: set[str]) -> str | None:
        if guess not in self.guesses:
            return "it is not a guess of this game"
        if self.consistent and not (guess in answers and self.could_be(guess, line)):
            return "it could not be the secret"
        faults = (hard_mode_fault(guess, earlier, str(reply)) for earlier, reply in line)
        return (
            next((f"in hard mode {fault}" for fault in faults if fault), None)
            if self.hard
            else None
        )


@dataclass(frozen=True)
class HangmanReferee:
    secrets: Sequence[str]
    goal: str
    lives: int  # Those that are left.
    pattern: str

    def games(self, strategy: Strategy) -> Iterator[Played]:
        return (self._play(strategy, secret) for secret in self.secrets)

    def _play(self, node: Strategy | None, secret: str) -> Played:
        line: list[str] = []
        hidden, misses = set(secret) - set(self.pattern), 0
        while hidden and (self.goal != "wins" or misses < self.lives):
            if node is None or node.move is None:
                raise Fault(f"a branch is missing when the word is {secret}", line)
            if len(node.move) not in (1, len(secret)) or BLANK in node.move:
                raise Fault(
                    f"{node.move} is illegal: it is no letter and no word", [*line, node.move]
                )
            reply = reply_to(node.move, secret)
            line.append(f"{node.move}={reply}")
            misses += is_miss(reply)
            hidden -= set(secret) if node.move == secret else {node.move}
            node = node.branches.get(reply)
        # In the duel each miss passes the turn.
        return Played(line, misses, misses % 2 == 0 if self.goal == "duel" else not hidden)


def check_ghost(rules: GhostRules, start: str, seat: int, players: int, strategy: Strategy) -> int:
    """Try every line of opposition. Returns how many positions that takes."""
    variant, checked = rules.moves, set()

    def reachable(words: Sequence[str], fragment: str) -> list[str]:
        faces = variant.faces(fragment)
        return list({word: None for face in faces for word in words if variant.holds(word, face)})

    def check(node: Strategy | None, line: list[str], words: Sequence[str]) -> None:
        fragment = line[-1]
        if (node, fragment) in checked:
            return
        checked.add((node, fragment))
        if node is None:
            raise Fault("a branch is missing", line)
        words = reachable(words, fragment)
        if len(fragment) % players == seat:
            if node.move is None:
                raise Fault("a branch is missing", line)
            line, words = [*line, node.move], reachable(words, node.move)
            if not rules.follows(fragment, node.move):
                raise Fault(f"{node.move} is illegal: it is not one move on", line)
            if not any(variant.holds(word, node.move) for word in words):
                raise Fault(f"{node.move} is illegal: no word holds it", line)
            if node.move in words:
                raise Fault(f"{node.move} completes a word", line)
        # The game ends on one of these words. If none would be ours to complete, it is won.
        if any((len(word) - 1) % players == seat for word in words):
            for move, holders in _moves(variant.grow, variant.holds, line[-1], words).items():
                if move not in holders:
                    check(
                        node.branches.get(move),
                        [*line, move],
                        words if variant.reverses else holders,
                    )

    check(strategy, [start], rules.playable)
    return len(checked)


def _moves(
    grow: Callable[[str, str], set[str]],
    holds: Callable[[str, str], bool],
    fragment: str,
    words: Sequence[str],
) -> dict[str, list[str]]:
    """Each legal move, with the words that hold it."""
    moves = {}
    for letter in sorted(set("".join(words))):
        having = [word for word in words if letter in word]
        for move in sorted(grow(fragment, letter)):
            if holders := [word for word in having if holds(word, move)]:
                moves[move] = holders
    return moves
