"""Grading the moves of a game by the value that each gave away, which luck does not touch."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from foregone.effort import Clock, Effort
from foregone.errors import BadInput, ForegoneError, SearchFault
from foregone.results import ListName, Result
from foregone.situation import Situation
from foregone.text.report import Aside, Bar, Block, Cell, Headline, Report, Table, plural, short

SECONDS = 60.0  # The default limit for a whole game.


@dataclass(frozen=True)
class Grade:
    move: str
    best: str | None
    proved: bool
    regret: Fraction | None  # None if the time ran out with nothing to compare.
    value: Fraction | None
    goal: str  # What the two are measured in. It gives way when a cap cannot be met.
    secrets: int | None  # Before the move.


@dataclass(frozen=True, repr=False)
class Review(Result):
    moves: tuple[Grade, ...]
    ending: str | None
    rules: str
    word_list: ListName | None

    def report(self) -> Report:
        slips = sum(bool(grade.regret) for grade in self.moves)
        most = max(grade.regret or 0 for grade in self.moves) or 1
        rows = [
            (
                number,
                grade.move.upper(),
                "" if grade.regret == 0 else (grade.best or "").upper(),
                "" if grade.regret is None else short(grade.regret),
                Bar(float((grade.regret or 0) / most)),
                ("proved" if grade.proved else "estimated") + f", goal {grade.goal}",
            )
            for number, grade in enumerate(self.moves, 1)
        ]
        return [
            Headline(f"{slips} of {plural(len(self.moves), 'move')} gave something away."),
            Table(("", "Move", "Better", "Given away", "", ""), rows),
            *filter(None, [self.ending]),
            Aside(f"{self.rules}."),
        ]


def review(
    situation: Situation, turns: Sequence[str], secret: str | None, effort: Effort
) -> Review:
    if not turns:
        raise BadInput("there are no moves to review")
    if secret is not None and situation.has_secret:
        secret = situation.read_secret(secret)
        if secret not in (situation.candidates or ()):
            raise BadInput(f"{secret} is not among the possible secrets")
    # The whole game is read before any search, so that a slip in typing is refused at once.
    played = []
    for turn in turns:
        if situation.ending:
            raise BadInput(f"{turn!r} comes after the end of the game. {situation.ending}")
        move = situation.read_move(turn.partition("=")[0])
        if "=" not in turn and situation.has_secret and secret is None:
            raise BadInput(f"{turn!r} has no reply; write MOVE=REPLY, or give --secret")
        played.append((situation, move))
        situation = situation.after(turn if "=" in turn else situation.answer(move, secret))
    # Late moves are quick to grade, so going backwards leaves the opening most of the time.
    clock = effort.limited(SECONDS).clock()
    grades = [_grade(*played[turn], clock, turn + 1) for turn in reversed(range(len(played)))]
    return Review(
        tuple(reversed(grades)), situation.ending, situation.rules_text, situation.word_list
    )


def _grade(situation: Situation, move: str, clock: Clock, ungraded: int) -> Grade:
    played = situation.worth(move, clock, 1 / (ungraded + 1))
    if played.value is None and played.proved and (fallback := situation.second_best_goal()):
        return _grade(fallback, move, clock, ungraded)
    best, regret = situation.worth(None, clock, 1 / ungraded), None
    if played.value is not None and best.value is not None:
        regret = (best.value - played.value) * situation.preference
        if regret < 0 and best.proved:
            raise SearchFault(f"{move} came out better than the best move")
        if regret < 0:  # The time ran out, and the move played is ahead of the best found.
            regret = Fraction()
    return Grade(
        move=move,
        best=move if regret == 0 else best.move,
        proved=played.proved and best.proved,
        regret=regret,
        value=played.value,
        goal=situation.goal,
        secrets=situation.secret_count,
    )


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
        bad = f"; {plural(self.errors, 'line')} could not be read" * bool(self.errors)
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
        except SearchFault:
            raise
        except ForegoneError as error:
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
