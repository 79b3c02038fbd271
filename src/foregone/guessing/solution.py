"""Solving a code game: optimally, or by one of the four classic rules."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from fractions import Fraction

import numpy as np

from foregone.codes.replies import write_reply
from foregone.codes.situation import CodeSituation
from foregone.effort import Clock, Effort
from foregone.engine.anytime import follow_rule, least
from foregone.engine.goal import Outcome, plain_floor
from foregone.engine.plans import tally, to_strategy
from foregone.engine.problem import Replay
from foregone.engine.table import REPLY
from foregone.errors import NoAnswer, NoStrategy, OutOfTime, SearchFault, one_of
from foregone.guessing.kernel import board
from foregone.results import NOT_JSON, ListName, Solved, Strategy, proof_remark
from foregone.text.report import Aside, Block, Headline, Report, histogram, plural

HEURISTICS = {
    "knuth": board.KNUTH,
    "most-parts": board.MOST_PARTS,
    "entropy": board.ENTROPY,
    "expected-size": board.EXPECTED_SIZE,
}


@dataclass(frozen=True, repr=False)
class CodeSolution(Solved):
    goal: str
    secrets: int
    value: Fraction | None  # None only if the time ran out before any strategy fitted the cap.
    best: str | None
    proved: bool
    bounds: tuple[Fraction | None, Fraction | None]
    histogram: dict[int, int]  # How many secrets each further guess finds.
    first: str | None  # The guess that was forced. All else is about play after it.
    heuristic: str | None
    rules: str
    word_list: ListName | None
    situation: CodeSituation = field(metadata=NOT_JSON, compare=False)
    plan: np.ndarray | None = field(metadata=NOT_JSON, compare=False)

    def strategy_within(self, clock: Clock) -> Strategy:
        """Its branches are keyed on replies as they are printed: `1,2`, `bygbb` or `3`."""
        plan, situation = self.plan, self.situation
        if plan is None:
            raise NoStrategy(
                "the game is over" if situation.ending else "no strategy was found in time"
            )
        reply = situation.game.book.reply
        return to_strategy(
            plan, situation.move_name, lambda _, row: write_reply(reply(int(plan[row, REPLY])))
        )

    def report(self) -> Report:
        setting = Aside(f"{self.rules}; {plural(self.secrets, 'possible secret')}.")
        if self.best is None or self.value is None:
            said = self.situation.ending or "No strategy that fits the cap was found in time."
            bounded = [] if self.proved else [proof_remark(False, self.bounds, self.first)]
            return [Headline(said), *bounded, *self.saving_remarks(), setting]
        lead = "Guess"
        if self.first:
            lead = "Best play after" if self.proved else "Play after"
        blocks: list[Block] = [
            Headline(f"{lead} {self.best.upper()}: {self.situation.value_text(self.value)}."),
            f"This is the {self.heuristic} rule's strategy, which need not be optimal."
            if self.heuristic
            else proof_remark(self.proved, self.bounds, self.first),
            *self.saving_remarks(),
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
        first, outcome = None, Outcome(0, 0, None, None)
    elif situation.ending:
        raise NoAnswer("no strategy fits the cap: the clues have used every guess")
    else:
        first = None if first is None else situation.read_move(first)
        move = None if first is None else situation.move_number(first)
        if heuristic:
            outcome = _by_rule(situation, effort, move, heuristic)
        else:
            outcome = least(situation.sought, effort, move)
    goal, (low, high, plan, move, played) = situation.sought, outcome
    if low >= goal.ceiling:
        opening = f" that opens with {first}" if first else ""
        raise NoAnswer(
            f"no strategy{opening} finds every secret within {situation.game.max_guesses} guesses; "
            "raise --max-guesses, or use --goal wins to find the most",
            secrets=len(situation.secrets),
        )
    if high >= goal.ceiling:
        plan = move = played = None
    return CodeSolution(
        goal=situation.goal,
        secrets=len(situation.secrets),
        value=goal.value(high) if high < goal.ceiling else None,
        best=None if move is None else situation.move_name(move),
        proved=low == high and not heuristic,
        bounds=goal.values(low, high),
        histogram={} if played is None else tally(played.spent[played.won]),
        first=first,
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
    outcome = follow_rule(replace(goal, position=ruled, capped=False), effort, first)
    if outcome is None or outcome.played is None:
        raise OutOfTime(f"the search ended before the {name} rule's strategy was whole")
    guesses = outcome.played.spent
    in_time = guesses <= (guesses.max() if left is None else left)
    late = int((~in_time).sum())
    if late and situation.goal != "wins":
        raise NoAnswer(
            f"no strategy of the {name} rule fits the cap: it finds {plural(late, 'secret')} too "
            'late; use `max_guesses=None`, or `goal="wins"`'
        )
    cost = int({"average": guesses.sum(), "worst": guesses.max(), "wins": late}[situation.goal])
    floor = plain_floor(goal)
    if floor > cost:
        raise SearchFault(f"a cost is at least {floor}, but the {name} rule reaches {cost}")
    return outcome._replace(low=floor, high=cost, played=Replay(cost, guesses, in_time))
