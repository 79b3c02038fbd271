"""What a worker is asked, and how it answers."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from foregone.engine.problem import (
    ANY_MOVE,
    UNLIMITED,
    Bounds,
    Moves,
    Parts,
    Position,
    Problem,
    Searcher,
)
from foregone.engine.table import ENDLESS


class Question(NamedTuple):
    position: Position
    move: int
    alpha: int
    beta: int


class Task(NamedTuple):
    """Sibling subproblems, to be taken in order while the fuel lasts."""

    questions: list[Question]
    fuel: int
    plans: bool
    seconds: float = 0.0  # The age of the search.
    places: int = 0


Answer = Bounds | Moves | Parts


def work(problem: Problem, task: Task, halt: np.ndarray) -> list[Answer]:
    problem.grow_table(task.seconds)
    with problem.searcher(halt) as searcher:
        return answer(searcher, task)


def answer(searcher: Searcher, task: Task) -> list[Answer]:
    """Answer the first few questions. One that is too big comes back split instead."""
    answers: list[Answer] = []
    spare = task.fuel
    for question in task.questions:
        searcher.desk.fuel = task.fuel
        bounds = attempt(searcher, question, task.plans) if task.fuel > 0 else None
        if bounds is None:
            searcher.desk.fuel = UNLIMITED
            position, move, *_ = question
            split: Answer = (
                searcher.moves(position, task.places)
                if move == ANY_MOVE
                else searcher.parts(position, move)
            )
            return answers if searcher.desk.arrays["halt"][0] else [*answers, split]
        answers.append(bounds)
        spare -= task.fuel - searcher.desk.fuel
        # A better move, or a part that is too dear, changes what its siblings are asked.
        news = (bounds.low >= question.beta) == (question.move == ANY_MOVE)
        if spare < task.fuel // 2 or (news and not (task.places and question.beta == ENDLESS)):
            break
    return answers


def attempt(searcher: Searcher, question: Question, plans: bool) -> Bounds | None:
    """The answer to one question, or None if the fuel runs out."""
    position, move, _, beta = question
    desk = searcher.desk
    bounds = searcher.search(*question)
    if desk.fuel >= 0 and plans and bounds.plan is None:
        if bounds.high >= beta:
            return Bounds(bounds.low)
        # The plan mostly retraces the table. It is never split, as its search has just ended.
        left, desk.fuel = desk.fuel, UNLIMITED
        planned = searcher.plan(position, move, bounds.high)
        desk.fuel = min(desk.fuel, left)
        # A narrowed search may fail to retrace itself, and then the plan's cost must stand.
        bounds = planned if planned.high > bounds.high else planned._replace(low=bounds.low)
    return None if desk.fuel < 0 else bounds
