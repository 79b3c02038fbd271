"""Solving Hangman, for one length of word or for each."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction

import numpy as np

from foregone.effort import Clock, Effort
from foregone.engine.anytime import least
from foregone.engine.goal import glance
from foregone.engine.plans import tally, to_strategy
from foregone.engine.table import MOVE, ROWS
from foregone.errors import NoStrategy, SearchFault
from foregone.hangman.cheat import cheat_table
from foregone.hangman.problem import goal_for
from foregone.hangman.rules import is_miss, places, reply_to
from foregone.hangman.situation import HangmanSituation
from foregone.results import NOT_JSON, ListName, Result, Solved, Strategy, proof_remark
from foregone.text.report import (
    Aside,
    Block,
    Headline,
    Report,
    Table,
    decimal,
    histogram,
    plural,
    short,
)

HARDEST = 20


@dataclass(frozen=True, repr=False)
class HangmanSolution(Solved):
    goal: str
    secrets: int
    value: Fraction
    best: str | None
    proved: bool
    bounds: tuple[Fraction | None, Fraction | None]
    histogram: dict[int, int] | None  # Words by further misses. The duel has none.
    hardest: tuple[str, ...] | None
    cheat: dict[str, str] | None  # Under `worst`: the cheating hangman's reply to each letter.
    rules: str
    word_list: ListName
    situation: HangmanSituation = field(metadata=NOT_JSON, compare=False)
    plan: np.ndarray | None = field(metadata=NOT_JSON, compare=False)

    def strategy_within(self, clock: Clock) -> Strategy:
        """A letter's branches are keyed on its places, such as `_e__e`; a wrong word's on `no`.

        In the duel it holds best play by both sides.
        """
        plan, name = self.plan, self.situation.move_name
        if self.goal == "duel" and not self.proved:
            raise NoStrategy("the duel has a strategy only once it is proved; allow more time")
        if plan is None:
            return _duel_strategy(self.situation, self.value, clock)

        def reply(row: int, child: int) -> str:
            word = name(int(plan[child + plan[child, ROWS] - 1, MOVE]))  # Lines end on words.
            return places(name(int(plan[row, MOVE])), word)

        return to_strategy(plan, name, reply)

    def report(self) -> Report:
        value = self.situation.value_text(self.value)
        move = (
            f"{'Name' if len(self.best) > 1 else 'Guess'} {self.best.upper()}" if self.best else ""
        )
        blocks: list[Block] = [
            Headline(self.situation.ending or f"{move or 'The player to move has'}: {value}."),
            proof_remark(self.proved, self.bounds),
            *self.saving_remarks(),
        ]
        if self.histogram and self.hardest:
            blocks += [histogram("Misses", "Words", self.histogram)]
            blocks += [f"Hardest: {', '.join(self.hardest)}."]
        if self.cheat:
            hits = [
                f"{c.upper()} with {reply}" for c, reply in self.cheat.items() if not is_miss(reply)
            ]
            rest = "every other letter" if hits else "every letter"
            blocks += [
                f"A perfect cheat answers {''.join(f'{hit}, ' for hit in hits)}{rest} with a miss."
            ]
        return [*blocks, Aside(f"{self.rules}; {plural(self.secrets, 'possible word')}.")]


@dataclass(frozen=True, repr=False)
class HangmanTable(Result):
    """A list of mixed lengths, solved for each."""

    goal: str
    lengths: dict[int, HangmanSolution]
    word_list: ListName

    def report(self) -> Report:
        rows = [
            (
                length,
                row.secrets,
                (row.best or "").upper(),
                decimal(row.value),
                "yes"
                if row.proved
                else " to ".join(short(end or Fraction()) for end in row.bounds),
            )
            for length, row in self.lengths.items()
        ]
        return [
            Headline(f"Hangman by length of word, for the goal {self.goal}."),
            Table(("Length", "Words", "Best", "Value", "Proved"), rows),
            Aside(f"{self.word_list.name}; {plural(self.word_list.count, 'word')}."),
        ]


def solve(situation: HangmanSituation, effort: Effort) -> HangmanSolution:
    goal, clock = situation.sought, effort.clock()
    low, high, plan, move, played = least(goal, effort)
    histogram = hardest = cheat = None
    if played is not None:
        histogram = tally(played.spent)
        worst = np.flatnonzero(played.spent == played.spent.max())[:HARDEST]
        hardest = tuple(situation.candidates[place] for place in worst)
    if situation.goal == "worst" and low == high and len(situation.numbers) > 1:
        cheat = cheat_table(situation, high, clock)
    return HangmanSolution(
        goal=situation.goal,
        secrets=len(situation.numbers),
        value=goal.value(high),
        best=None if move is None or situation.ending else situation.move_name(move),
        proved=low == high,
        bounds=goal.values(low, high),
        histogram=histogram,
        hardest=hardest,
        cheat=cheat,
        rules=situation.rules_text,
        word_list=situation.word_list,
        situation=situation,
        plan=plan,
    )


def _duel_strategy(situation: HangmanSituation, value: Fraction, clock: Clock) -> Strategy:
    """Best play by both sides. It is played out as it is made, and must reach the value."""
    problem, won = situation.game.problem, 0
    opening: dict[str, Strategy] = {}
    pending = [(opening, "", situation.numbers, True)]
    while pending:
        siblings, reply, numbers, first_to_move = pending.pop()
        goal = goal_for(problem, numbers, "duel", 0)
        best = glance(goal) or least(goal, clock.effort())
        clock.check("the strategy")
        assert best.move is not None
        move, groups = problem.move_name(best.move), defaultdict(list)
        for word in numbers:
            if problem.words[word] != move:
                groups[reply_to(move, problem.words[word])].append(word)
            elif first_to_move:
                won += 1
        branches: dict[str, Strategy] = {}
        siblings[reply] = Strategy(move, branches)
        for heard, group in sorted(groups.items(), reverse=True):
            pending.append((branches, heard, group, first_to_move != is_miss(heard)))
    if Fraction(won, len(situation.numbers)) != value:
        raise SearchFault(f"the duel was to be worth {value}, but played out wins {won} words")
    return opening[""]
