"""Solving a code game: optimally, or by one of the four classic rules."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

import numpy as np

from foregone.codes.kernel import board
from foregone.codes.replies import write_reply
from foregone.codes.situation import CodeSituation
from foregone.effort import Effort
from foregone.engine.anytime import follow_rule, least
from foregone.engine.goal import Outcome, plain_floor
from foregone.engine.plans import along_lines, tally, to_strategy
from foregone.engine.table import MOVE, REPLY, SECRETS
from foregone.errors import BadInput, NoAnswer, one_of
from foregone.report import Aside, Block, Headline, Report, histogram, plural
from foregone.results import NOT_JSON, ListName, Result, Strategy, proof_remark

HEURISTICS = {
    "knuth": board.KNUTH,
    "most-parts": board.MOST_PARTS,
    "entropy": board.ENTROPY,
    "expected-size": board.EXPECTED_SIZE,
}


@dataclass(frozen=True, repr=False)
class CodeSolution(Result):
    goal: str
    secrets: int
    value: Fraction | None  # None only if the time ran out before any strategy fitted the cap.
    best: str | None
    proved: bool
    bounds: tuple[Fraction | None, Fraction | None]
    histogram: dict[int, int]  # How many secrets each further guess finds.
    heuristic: str | None
    rules: str
    word_list: ListName | None
    situation: CodeSituation = field(metadata=NOT_JSON, compare=False)
    plan: np.ndarray | None = field(metadata=NOT_JSON, compare=False)

    @cached_property
    def strategy(self) -> Strategy:
        """Its branches are keyed on replies as they are printed: `1,2`, `bygbb` or `3`."""
        plan, situation = self.plan, self.situation
        if plan is None:
            raise BadInput("there is no strategy: the game is over, or none was found in time")
        reply = situation.game.problem.reply
        return to_strategy(
            plan, situation.move_name, lambda _, row: write_reply(reply(int(plan[row, REPLY])))
        )

    def report(self) -> Report:
        setting = Aside(f"{self.rules}; {plural(self.secrets, 'possible secret')}.")
        if self.best is None or self.value is None:
            said = self.situation.ending or "No strategy that fits the cap was found in time."
            return [Headline(said), setting]
        blocks: list[Block] = [
            Headline(f"Guess {self.best.upper()}: {self.situation.value_text(self.value)}."),
            f"This is the {self.heuristic} rule's strategy, which need not be optimal."
            if self.heuristic
            else proof_remark(self.proved, self.bounds),
        ]
        if self.goal == "average":
            blocks.append(
                f"Over all the secrets that is {int(self.value * self.secrets):,} guesses."
            )
        return [*blocks, histogram("Guesses", "Secrets", self.histogram), setting]


def solve(
    situation: CodeSituation, effort: Effort, first: str | None = None, heuristic: str | None = None
) -> CodeSolution:
    heuristic = heuristic and one_of("heuristic", heuristic, HEURISTICS)
    if situation.found:
        outcome = Outcome(0, 0, None, None)
    elif situation.ending:
        raise NoAnswer("no strategy fits the cap: the clues have used every guess")
    else:
        move = None if first is None else situation.move_number(situation.read_move(first))
        if heuristic:
            outcome = _by_rule(situation, effort, move, heuristic)
        else:
            outcome = least(situation.sought, effort, move)
    goal, (low, high, plan, move) = situation.sought, outcome
    if low >= goal.ceiling:
        opening = f" that opens with {first}" if first else ""
        raise NoAnswer(
            f"no strategy{opening} finds every secret within {situation.game.max_guesses} guesses; "
            "raise --max-guesses, or use --goal wins to find the most",
            secrets=len(situation.secrets),
        )
    if high >= goal.ceiling:
        plan = move = None
    return CodeSolution(
        goal=situation.goal,
        secrets=len(situation.secrets),
        value=goal.value(high) if high < goal.ceiling else None,
        best=None if move is None else situation.move_name(move),
        proved=low == high and not heuristic,
        bounds=goal.values(low, high),
        histogram={} if plan is None else _histogram(plan, situation.left),
        heuristic=heuristic,
        rules=situation.rules_text,
        word_list=situation.word_list,
        situation=situation,
        plan=plan,
    )


def _by_rule(situation: CodeSituation, effort: Effort, first: int | None, name: str) -> Outcome:
    """A rule knows nothing of goals or caps. Its strategy is built whole, and then judged."""
    goal, left = situation.sought, situation.left
    context = (board.AVERAGE, HEURISTICS[name], *goal.position.context[2:])
    ruled = goal.position._replace(left=board.UNCAPPED, context=context, width=1)
    plan = follow_rule(replace(goal, position=ruled), effort, first).plan
    if plan is None:
        raise NoAnswer(f"the time ran out before the {name} rule's strategy was whole")
    found = _histogram(plan, None)
    late = sum(count for guesses, count in found.items() if left is not None and guesses > left)
    if late and situation.goal != "wins":
        raise NoAnswer(
            f"no strategy of the {name} rule fits the cap: it finds {plural(late, 'secret')} too "
            "late; use --max-guesses none, or --goal wins"
        )
    total = sum(guesses * count for guesses, count in found.items())
    cost = {"average": total, "worst": max(found), "wins": late}[situation.goal]
    return Outcome(min(plain_floor(goal), cost), cost, plan, int(plan[0, MOVE]))


def _histogram(plan: np.ndarray, left: int | None) -> dict[int, int]:
    depths = along_lines(plan, np.ones(len(plan), np.int64))
    # The secrets that reach one depth and not the next are found there, if a guess is made.
    reaching = np.append(np.bincount(depths, plan[:, SECRETS])[1:], 0)
    found = (reaching[:-1] - reaching[1:])[:left]
    return tally(np.arange(1, len(found) + 1), found)
