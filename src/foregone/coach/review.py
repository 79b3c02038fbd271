"""Grading the moves of a game by the value that each gave away, which luck does not touch."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from foregone.effort import Clock, Effort
from foregone.errors import BadInput, SearchFault
from foregone.playing.analyst import Analyst, Rated, Unrated
from foregone.playing.reader import Typed
from foregone.playing.situation import Situation
from foregone.playing.state import State, Turn
from foregone.results import NOT_JSON, Result
from foregone.text.report import Aside, Bar, Headline, Report, Table, plural, short
from foregone.words.wordlist import ListName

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
    spell: Callable[[str], str] = field(metadata=NOT_JSON, compare=False)

    def report(self) -> Report:
        slips = sum(bool(grade.regret) for grade in self.moves)
        most = max(grade.regret or 0 for grade in self.moves) or 1
        rows = [
            (
                number,
                self.spell(grade.move),
                "" if grade.regret == 0 else self.spell(grade.best or ""),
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
    situation: Situation[Any], turns: Sequence[Typed], secret: str | None, effort: Effort
) -> Review:
    if not turns:
        raise BadInput("there are no moves to review")
    reader = situation.reader
    if secret is not None:
        secret = reader.read_secret(secret)
        if secret not in situation.state.secrets:
            raise BadInput(f"{secret} is not among the possible secrets")
    # The whole game is read before any search, so that a slip in typing is refused at once.
    played = []
    for typed in turns:
        state = situation.state
        if state.is_over:
            raise BadInput(f"{typed.move!r} comes after the end of the game. {situation.ending}")
        move = reader.read_move(state, typed.move)
        if state.secrets is None or (typed.reply is None and secret is not None):
            turn = state.answer(move, secret)
        elif typed.reply is None:
            raise BadInput(f"{typed.move!r} has no reply; write MOVE=REPLY, or give `secret`")
        else:
            turn = Turn(move, reader.read_reply(state, move, typed.reply))
        played.append((state, move))
        situation = situation.after(turn)
    # Late moves are quick to grade, so going backwards leaves the opening most of the time.
    clock, analyst = effort.limited(SECONDS).clock(), situation.analyst
    grades = [_grade(analyst, *played[t], clock, t + 1) for t in reversed(range(len(played)))]
    rules, spell = situation.wording.rules, situation.wording.spell
    return Review(tuple(reversed(grades)), situation.ending, rules, situation.word_list, spell)


def _grade(analyst: Analyst[Any], state: State, move: str, clock: Clock, ungraded: int) -> Grade:
    played = analyst.worth(state, move, clock, 1 / (ungraded + 1))
    if isinstance(played, Unrated) and played.proved and (other := analyst.second_best(state)):
        return _grade(other, state, move, clock, ungraded)
    best, regret = analyst.worth(state, None, clock, 1 / ungraded), None
    if isinstance(played, Rated) and isinstance(best, Rated):
        regret = played.value - best.value if analyst.prefers_less else best.value - played.value
        if regret < 0 and best.proved:
            raise SearchFault(f"{move} came out better than the best move")
        if regret <= 0:  # If the time ran out, the move played may be ahead of the best found.
            best, regret = Rated(move, played.value, best.proved), Fraction(0)
    return Grade(
        move=move,
        best=best.move if isinstance(best, Rated) else None,
        proved=played.proved and best.proved,
        regret=regret,
        value=played.value if isinstance(played, Rated) else None,
        goal=analyst.goal,
        secrets=None if state.secrets is None else len(state.secrets),
    )
