"""The best moves in a situation, with their values and reasons."""

from __future__ import annotations

from dataclasses import dataclass, field
from heapq import nsmallest
from itertools import islice
from typing import Any

from foregone.coach.follow import follow
from foregone.effort import HINT_SECONDS, Effort
from foregone.playing.analyst import Rated, Rating
from foregone.playing.situation import Situation
from foregone.results import NOT_JSON, Result
from foregone.strategy.saved import Saved
from foregone.text.report import Aside, Block, Headline, Report, Table, plural, short
from foregone.words.wordlist import ListName

CANDIDATES = 100
SHOWN = 20


@dataclass(frozen=True)
class Advice(Rated):
    probe: bool
    reason: str
    label: str = field(metadata=NOT_JSON)  # The move, as it is shown.
    text: str = field(metadata=NOT_JSON)  # The value in words.
    grade: str = field(metadata=NOT_JSON)  # Beside the best move's value.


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
    ending: str | None = field(metadata=NOT_JSON)

    def report(self) -> Report:
        blocks: list[Block] = [Headline(self._answer()), *filter(None, [self.remark])]
        if self.secrets and self.candidates:
            more = f" and {self.secrets - SHOWN:,} more" if self.secrets > SHOWN else ""
            possible = plural(self.secrets, "secret")
            blocks.append(f"{possible} possible: {', '.join(self.candidates[:SHOWN])}{more}.")
        if self.moves:
            rows = [
                (m.label, short(m.value), "proved" if m.proved else "estimated", m.reason)
                for m in self.moves
            ]
            blocks.append(Table(("Move", "Value", "", "Why"), rows))
        return [*blocks, Aside(f"{self.rules}.")]

    def _answer(self) -> str:
        if not self.moves:
            return self.ending or "No move was found in time."
        best = self.moves[0]
        return f"{'Best' if self.proved else 'Best found'}: {best.label} ({best.text})."


def hint(
    situation: Situation[Any], effort: Effort, top: int, strategy: Saved | None = None
) -> Hint:
    state, wording = situation.state, situation.wording
    goal, remark = situation.analyst.goal, None
    if state.is_over:
        rating = Rating([], True)
    elif strategy:
        rating = Rating([follow(strategy, situation)], False)
        remark = "This is the saved strategy's move, with the value that following it reaches."
    else:
        goal, rating = best_moves(situation, effort, top)
        if goal != situation.analyst.goal:
            remark = "No strategy finds every secret in time, so these moves find the most."
    advice = [
        Advice(
            **vars(rated),
            probe=wording.is_probe(state, rated.move),
            reason=wording.reason(state, rated.move),
            label=wording.spell(rated.move),
            text=wording.value(state, goal, rated.value),
            grade=wording.grade(rated.value, rating.moves[0].value),
        )
        for rated in rating.moves
    ]
    secrets, candidates = state.secrets, None
    if secrets is not None:
        in_order = nsmallest(CANDIDATES, secrets) if state.weights is None else secrets
        candidates = tuple(islice(in_order, CANDIDATES))
    return Hint(
        goal=goal,
        moves=tuple(advice),
        proved=rating.proved,
        secrets=None if secrets is None else len(secrets),
        candidates=candidates,
        remark=remark,
        rules=wording.rules,
        word_list=situation.word_list,
        ending=situation.ending,
    )


def best_moves(situation: Situation[Any], effort: Effort, top: int) -> tuple[str, Rating]:
    """A player needs a move even when the goal is out of reach, so this gives the goal it used."""
    state, analyst, clock = situation.state, situation.analyst, effort.limited(HINT_SECONDS).clock()
    rating, second_best = analyst.rate(state, top, clock.whole), analyst.second_best(state)
    if rating.moves or not rating.proved or second_best is None:
        return analyst.goal, rating
    return second_best.goal, second_best.rate(state, top, clock.effort())
