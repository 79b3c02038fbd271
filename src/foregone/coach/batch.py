"""Grading many games at once."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from foregone.coach.review import Grade, Review
from foregone.effort import Effort
from foregone.errors import BadInput, NoAnswer
from foregone.results import Result
from foregone.text.report import Block, Cell, Headline, Report, Table, plural, short


@dataclass(frozen=True)
class Graded:
    """One line of a batch: its grades, or what is wrong with it."""

    line: int
    id: Any
    moves: tuple[Grade, ...] | None
    error: str | None


@dataclass(frozen=True, repr=False)
class BatchReview(Result):
    games: tuple[Graded, ...]
    graded: int
    errors: int

    def warnings(self) -> list[str]:
        return [f"line {game.line}: {game.error}" for game in self.games if game.error]

    def report(self) -> Report:
        rows: list[Sequence[Cell]] = []
        for game in self.games:
            regrets = [grade.regret for grade in game.moves or () if grade.regret]
            name = "" if game.id is None else str(game.id)
            if game.moves:
                given = short(sum(regrets, Fraction()))
                rows.append((game.line, name, len(game.moves), len(regrets), given, ""))
            else:
                rows.append((game.line, name, "", "", "", game.error or ""))
        bad = f"; {plural(self.errors, 'line')} could not be read" if self.errors else ""
        blocks: list[Block] = [Headline(f"Graded {plural(self.graded, 'game')}{bad}.")]
        return [*blocks, Table(("Line", "Id", "Moves", "Slips", "Given away", ""), rows)]


def review_lines(
    lines: Iterable[str], review_one: Callable[[list[str], str | None], Review], effort: Effort
) -> BatchReview:
    """Each line is JSON: a list of moves, or an object with `moves` and maybe `secret` and `id`."""
    games = []
    for number, line in enumerate(lines, 1):
        if effort.stop and effort.stop.is_set():
            break
        if not line.strip():
            continue
        game: dict[str, Any] = {}
        try:
            game = _read_game(line)
            moves, secret = game.get("moves"), game.get("secret")
            moves = moves.split() if isinstance(moves, str) else moves
            if not isinstance(moves, list) or not isinstance(secret, str | None):
                raise BadInput('a game needs "moves", a list, and its "secret" must be text')
            games.append(
                Graded(
                    number, game.get("id"), review_one(list(map(_turn, moves)), secret).moves, None
                )
            )
        except (BadInput, NoAnswer) as error:
            games.append(Graded(number, game.get("id"), None, str(error)))
    errors = sum(game.moves is None for game in games)
    return BatchReview(tuple(games), len(games) - errors, errors)


def _read_game(line: str) -> dict[str, Any]:
    try:
        game = json.loads(line, parse_constant=str)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"not JSON: {error}") from error
    return game if isinstance(game, dict) else {"moves": game}


def _turn(move: object) -> str:
    """A move is text, or a pair of a guess and its reply."""
    match move:
        case str():
            return move
        case [str(guess), [int(exact), int(misplaced)]]:
            return f"{guess}={exact},{misplaced}"
        case [str(guess), str() | int() as reply]:
            return f"{guess}={reply}"
    raise BadInput(f'{json.dumps(move)} is not a move; write it as text, such as "1122=0,1"')
