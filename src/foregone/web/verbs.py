"""What may be asked of a game. Each verb holds its own fields, and makes its call."""

from __future__ import annotations

from dataclasses import dataclass
from functools import reduce
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import Field

from foregone.coach import hint, match
from foregone.codes.clues import read_clues
from foregone.effort import Effort
from foregone.errors import BadInput, NoAnswer, NoStrategy, OutOfTime
from foregone.games.codes import CodeGame
from foregone.games.game import Game
from foregone.games.ghost import Ghost
from foregone.games.hangman import Hangman
from foregone.guessing.solution import HEURISTICS
from foregone.hangman.rules import GOALS
from foregone.results import Result, Solved
from foregone.situation import Situation
from foregone.web import shown
from foregone.web.options import Options, Texts, choice, word_list
from foregone.web.storage import Storage

QUICK_SECONDS = 3
COUNTING_SECONDS = 30
MOST_SECONDS = 3600
TimeLimit = Annotated[float, Field(ge=0, le=MOST_SECONDS, title="Time limit, seconds")]

G = TypeVar("G", bound=Game, covariant=True)
Json = dict[str, Any]


@dataclass(frozen=True)
class Call(Generic[G]):
    game: G
    terms: Json
    effort: Effort
    storage: Storage

    @property
    def keywords(self) -> Json:
        return self.terms | vars(self.effort)


class Verb(Options):
    LONG: ClassVar[bool] = False

    def seconds(self) -> float | None:
        return None

    def is_long(self) -> bool:
        return self.LONG or (self.seconds() or 0) > QUICK_SECONDS

    def answer(self, call: Call[Any]) -> Json:
        raise NotImplementedError


class Searching(Verb):
    time_limit: TimeLimit = hint.SECONDS

    def seconds(self) -> float:
        return self.time_limit


class Proving(Searching):
    LONG = True
    time_limit: TimeLimit = 10


class Positioned(Options):
    position: Texts = Field([], description="As for the command: clues, a fragment or a pattern.")
    turns: Texts = Field([], description="Played from there, each written as `play` returns it.")

    def situation(self, call: Call[Game]) -> Situation:
        start = call.game.situation(*self.position, **call.terms)
        return reduce(Situation.go_on, self.turns, start)


class Board(Positioned, Verb):
    """What is needed to draw a position. It makes no search, and clues may contradict."""

    def answer(self, call: Call[Game]) -> Json:
        try:
            return shown.board(self.situation(call))
        except NoAnswer:
            if self.turns or not isinstance(call.game, CodeGame):
                raise
            clues = list(map(str, read_clues(call.game.rules, self.position)))
            return shown.board(call.game.situation(**call.terms)) | {"clues": clues}


class Hint(Positioned, Searching):
    """The best moves, with their exact values."""

    top: int = 10

    def answer(self, call: Call[Game]) -> Json:
        return shown.hint(hint.hint(self.situation(call), call.effort, self.top))


class Review(Proving):
    """For each move of a game, the best move and the value given away."""

    moves: Texts = Field([], description="Each written as `play` returns it.")
    secret: str | None = None

    def answer(self, call: Call[Game]) -> Json:
        return shown.result(call.game.review(self.moves, secret=self.secret, **call.keywords))


class Play(Searching):
    """Begin a game against the computer, or take one up again from its `seed` and `turns`."""

    seat: str | None = choice("Seat", match.LONE_SEATS + match.SEATS, None)
    level: str = choice("Level", match.LEVELS, "perfect")
    seed: int | None = Field(None, ge=0, lt=2**53)
    cheat: bool = False
    turns: Texts = Field([], description="The game so far, as it was last returned.")
    move: str | None = Field(None, description="Yours. A setter adds ASKING=REPLY to `turns`.")
    undo: bool = False

    def answer(self, call: Call[Game]) -> Json:
        choices = self.model_dump(include={"seat", "level", "seed", "cheat", "turns"})
        game = call.game.play(**choices, **call.keywords)
        if self.move is not None:
            # Taken up again, the computer may break a tie the other way and ask something else.
            if game.asking:
                raise BadInput("a setter replies by adding ASKING=REPLY to `turns`, not by `move`")
            game = game.play(self.move)
        return shown.match(game.undo() if self.undo else game)


class Solve(Proving):
    tree: bool = Field(False, description="Keep the strategy, for /api/trees/{tree}.")

    def solve(self, call: Call[Any]) -> Result:
        raise NotImplementedError

    def answer(self, call: Call[Game]) -> Json:
        clock, solution = call.effort.clock(), self.solve(call)
        answer = shown.result(solution)
        try:
            if self.tree and isinstance(solution, Solved):
                answer["tree"] = call.storage.add_tree(solution.strategy_within(clock))
        except (NoStrategy, OutOfTime) as none:
            answer["no_tree"] = f"there is no strategy to walk: {none}"
        return answer


class SolveGhost(Solve):
    """Who wins from a fragment, and by which moves."""

    fragment: str = ""

    def solve(self, call: Call[Ghost]) -> Result:
        return call.game.solve(self.fragment, **call.keywords)


class SolveHangman(Solve):
    """Best play, for one length of word or for each."""

    goal: str = choice("Goal", GOALS, "worst")

    def solve(self, call: Call[Hangman]) -> Result:
        return call.game.solve(**call.keywords)


class SolveCode(Solve):
    """The best strategy, from the start or after some clues."""

    position: Texts = Field([], description="Clues, each GUESS=REPLY.")
    first: str | None = Field(None, title="First guess")
    heuristic: str | None = choice("Rule of thumb", HEURISTICS, None)

    def solve(self, call: Call[CodeGame]) -> Result:
        return call.game.solve(
            self.position, first=self.first, heuristic=self.heuristic, **call.keywords
        )


class Crib(Proving):
    """A sheet for the winner to learn. `html` is the page to print."""

    fragment: str = ""
    depth: int = Field(1, title="Turns covered")
    known: str | None = word_list("Words you know", "all")
    time_limit: TimeLimit = 60

    def answer(self, call: Call[Ghost]) -> Json:
        known = None if self.known is None else call.storage.words(self.known)
        crib = call.game.crib(self.fragment, depth=self.depth, known=known, **call.keywords)
        return shown.result(crib) | {"html": crib.to_html()}


class Counting(Searching):
    """It seldom needs its whole time, so it waits with long jobs only if it asks for more."""

    time_limit: TimeLimit = COUNTING_SECONDS

    def is_long(self) -> bool:
        return self.time_limit > COUNTING_SECONDS


class Odds(Counting):
    """The exact chance of each reply."""

    guess: str | None = Field(None, description="Default: a random legal guess.")
    by_shape: bool = Field(False, title="By the secret's shape")
    explain: bool = Field(False, title="Show the working")
    prizes: dict[str, str | int | float] | None = Field(None, description="Payouts by reply.")

    def answer(self, call: Call[CodeGame]) -> Json:
        odds = call.game.odds(**self.part(Odds), stop=call.effort.stop)
        return odds.json_outline() | shown.report(odds)


class Score(Verb):
    """The reply to one guess."""

    guess: str
    secret: str

    def answer(self, call: Call[CodeGame]) -> Json:
        return shown.result(call.game.score(self.guess, self.secret))


class Puzzle(Counting):
    """A riddle with one solution and no spare clue."""

    seed: int | None = None

    def answer(self, call: Call[CodeGame]) -> Json:
        return shown.result(call.game.puzzle(**self.part(Puzzle), stop=call.effort.stop))
