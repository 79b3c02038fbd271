"""The best moves in a situation, with their values and reasons."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction

from foregone.coach.follow import follow
from foregone.effort import Effort
from foregone.errors import within
from foregone.results import NOT_JSON, ListName, Result
from foregone.situation import Rating, Situation
from foregone.strategy.saved import Saved
from foregone.text.report import Aside, Block, Headline, Report, Table, plural, short

SECONDS = 2.5  # The default limit, which leaves the command time to start within three.
CANDIDATES = 100
SHOWN = 20


@dataclass(frozen=True)
class Advice:
    move: str
    value: Fraction
    proved: bool  # The value is exact, not estimated.
    probe: bool
    reason: str


@dataclass(frozen=True, repr=False)
class Hint(Result):
    goal: str
    moves: tuple[Advice, ...]  # Best first. There is none once the game is over.
    proved: bool  # No move is better than the first.
    secrets: int | None
    candidates: tuple[str, ...] | None
    remark: str | None
    rules: str
    word_list: ListName | None
    situation: Situation = field(metadata=NOT_JSON, compare=False)

    def report(self) -> Report:
        blocks: list[Block] = [Headline(self._answer()), *filter(None, [self.remark])]
        if self.secrets and self.candidates:
            more = f" and {self.secrets - SHOWN:,} more" * (self.secrets > SHOWN)
            possible = plural(self.secrets, "secret")
            blocks.append(f"{possible} possible: {', '.join(self.candidates[:SHOWN])}{more}.")
        rows = [
            (m.move.upper(), short(m.value), "proved" if m.proved else "estimated", m.reason)
            for m in self.moves
        ]
        blocks += [Table(("Move", "Value", "", "Why"), rows)] * bool(rows)
        return [*blocks, Aside(f"{self.rules}.")]

    def _answer(self) -> str:
        if not self.moves:
            return self.situation.ending or "No move was found in time."
        best = self.moves[0]
        value = self.situation.value_text(best.value)
        return f"{'Best' if self.proved else 'Best found'}: {best.move.upper()} ({value})."


def hint(
    situation: Situation, effort: Effort, top: int = 10, strategy: Saved | None = None
) -> Hint:
    within("the number of moves to rank", top, 1, 1000)
    remark = None
    if situation.ending:
        rating = Rating([], True)
    elif strategy:
        rating = Rating([follow(strategy, situation)], False)
        remark = "This is the saved strategy's move, with the value that following it reaches."
    else:
        asked = situation
        situation, rating = best_moves(situation, effort, top)
        if situation is not asked:
            remark = "No strategy finds every secret in time, so these moves find the most."
    candidates = situation.candidates
    return Hint(
        goal=situation.goal,
        moves=tuple(
            Advice(move, value, proved, situation.is_probe(move), situation.reason(move))
            for move, value, proved in rating.moves
        ),
        proved=rating.proved,
        secrets=None if candidates is None else len(candidates),
        candidates=None if candidates is None else tuple(sorted(candidates)[:CANDIDATES]),
        remark=remark,
        rules=situation.rules_text,
        word_list=situation.word_list,
        situation=situation,
    )


def best_moves(situation: Situation, effort: Effort, top: int) -> tuple[Situation, Rating]:
    """A player needs a move even when the goal is out of reach, so the goal may give way."""
    clock = effort.limited(SECONDS).clock()
    fallback = situation.second_best_goal()
    rating = situation.rate(top, clock.whole)
    if rating.moves or not rating.proved or fallback is None:
        return situation, rating
    return fallback, fallback.rate(top, clock.effort())
