"""Solving Ghost from a fragment."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import reduce

from foregone.effort import Clock, Effort
from foregone.engine.problem import Searcher
from foregone.errors import NoStrategy, SearchFault
from foregone.ghost.kernel.solver import weigh
from foregone.ghost.problem import EACH_ALONE, GhostSearcher, Move, Sides
from foregone.ghost.situation import GhostSituation
from foregone.ghost.strategy import winning_strategy
from foregone.results import NOT_JSON, ListName, Solved, Strategy
from foregone.text.report import Aside, Block, Headline, Report, Table


@dataclass(frozen=True, repr=False)
class GhostSolution(Solved):
    fragment: str
    mover_wins: bool | None  # None if the time ran out first.
    winning_moves: tuple[str, ...]
    challenge: bool
    proved: bool  # Every move was settled.
    best: str | None
    shown_by: dict[str, str]  # For each winning move, a word that holds it.
    line: tuple[str, ...]  # The fragments of one game with best play.
    possible_losers: tuple[int, ...] | None
    rules: str
    word_list: ListName
    situation: GhostSituation = field(metadata=NOT_JSON, compare=False)

    @property
    def value(self) -> Fraction | None:
        """1 if the player to move wins, else 0."""
        return None if self.mover_wins is None else Fraction(self.mover_wins)

    def strategy_within(self, clock: Clock) -> Strategy:
        """The winner's moves. Branches are keyed on the fragments that the others make."""
        situation = self.situation
        if not situation.moves:
            raise NoStrategy("the game is over")
        if self.mover_wins is None:
            raise NoStrategy("the game was not solved in time")
        if situation.seats > 2 and not self.mover_wins:
            raise NoStrategy("no strategy is safe, as the others together can make the mover lose")
        seat = (situation.mover + (not self.mover_wins)) % situation.seats
        return winning_strategy(situation, seat, clock)

    def report(self) -> Report:
        blocks: list[Block] = [Headline(self._verdict())]
        if self.winning_moves:
            rows = [(move.upper(), word) for move, word in self.shown_by.items()]
            blocks.append(Table(("Winning move", "As in"), rows))
        if self.line:
            blocks.append(f"A line of best play: {', '.join(self.line).upper()}.")
        if self.situation.seats > 2 and self.possible_losers:
            seats = " or ".join(map(str, self.possible_losers))
            blocks.append(f"If each looks after itself, seat {seats} loses; the mover's is seat 1.")
        if not self.proved:
            blocks.append("The time ran out before everything was settled.")
        return [
            *blocks,
            *self.saving_remarks(),
            Aside(f"{self.rules} ({self.word_list.count:,} words)."),
        ]

    def _verdict(self) -> str:
        who = "The player to move" if self.fragment else "The first player"
        if self.challenge:
            return f"No word holds {self.fragment.upper()}: challenge."
        if self.situation.word:
            return f"{self.situation.word.upper()} is a word: whoever completed it has lost."
        if self.mover_wins is None:
            return "Not settled in time."
        many = self.situation.seats > 2
        if self.mover_wins:
            moves = " or ".join(map(str.upper, self.winning_moves))
            return f"{who} {'is safe' if many else 'wins'}: play {moves}."
        return f"{who} {'can be made to lose' if many else 'loses'}."


def solve(situation: GhostSituation, effort: Effort) -> GhostSolution:
    clock = effort.clock()
    verdicts = situation.verdicts(effort)
    winning = [rated.move for rated in verdicts if rated.value]
    proved = len(verdicts) == len(situation.moves)
    mover_wins = bool(winning or not situation.moves) if proved or winning else None
    losers: tuple[int, ...] | None
    if situation.seats == 2:
        losers = None if mover_wins is None else (2 if mover_wins else 1,)
    else:
        losers = _possible_losers(situation, clock)
    return GhostSolution(
        fragment=situation.fragment,
        mover_wins=mover_wins,
        winning_moves=tuple(sorted(winning)),
        challenge=situation.dead,
        proved=proved and losers is not None,
        best=winning[0] if winning else _stubborn(situation) if proved else None,
        shown_by={move: situation.shown_by(move) for move in sorted(winning)},
        line=_line(situation, clock, winning) if proved and situation.seats == 2 else (),
        possible_losers=losers,
        rules=situation.rules_text,
        word_list=situation.word_list,
        situation=situation,
    )


def _stubborn(situation: GhostSituation) -> str | None:
    """The move of a player who must lose: the one that leaves the most words."""
    best = max(situation.moves, key=lambda move: (not move.completes, move.breadth), default=None)
    return best and best.fragment


def _line(situation: GhostSituation, clock: Clock, winning: list[str]) -> tuple[str, ...]:
    line: list[str] = []
    while situation.moves:
        move = _stubborn(situation)
        if winning and not line:
            move = winning[0]
        elif bool(winning) == (len(line) % 2 == 0):
            best = situation.worth(None, clock.effort().clock())
            if best.proved and not best.value:
                raise SearchFault(f"the winner has no winning move after {situation.fragment}")
            move = best.move if best.proved else None
        if move is None:
            return ()
        line.append(move)
        situation = replace(situation, fragment=move)
    return tuple(line)


def _possible_losers(situation: GhostSituation, clock: Clock) -> tuple[int, ...] | None:
    seats, sides = situation.seats, Sides(situation.seats, EACH_ALONE)
    if not situation.moves:
        return (seats,)

    def losers_after(searcher: Searcher, move: Move) -> int:
        assert isinstance(searcher, GhostSearcher)
        return searcher.losers_after(move, sides)

    with situation.sought.search(clock.effort()) as search:
        outcomes = search.spread(losers_after, situation.moves)
    if outcomes is None:
        return None
    verdict = reduce(
        lambda so_far, losers: weigh(so_far, losers, 1 << situation.mover), outcomes, 0
    )
    losers = verdict & 255 or verdict >> 8
    return tuple(
        seat + 1 for seat in range(seats) if losers >> (situation.mover + seat) % seats & 1
    )
