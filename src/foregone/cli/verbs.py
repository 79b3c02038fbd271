"""The verbs of a game's command, made once for all games."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, Any, TypeVar

import click

from foregone.cli.options import EFFORT, SEED, STRATEGY, Decorator, choice, file, number, options
from foregone.cli.output import notice, prints_result
from foregone.cli.watching import watched
from foregone.errors import BadInput, NoAnswer
from foregone.results import Result, Solved

if TYPE_CHECKING:
    from foregone.games.game import Game

Options = dict[str, Any]
R = TypeVar("R", bound=Result)


@dataclass(frozen=True)
class Verbs:
    """How one game's command line maps on to its class."""

    group: click.Group
    rules: Decorator  # The options of every verb.
    make: Callable[[Options], Game]  # It takes the options that it uses out of the rest.
    examples: dict[str, str]

    def command(self, name: str, help: str, *decorators: Decorator) -> Decorator:
        example = f"\b\nExample: foregone {self.group.name} {name} {self.examples[name]}"
        return options(self.group.command(name, help=help, epilog=example), *decorators, self.rules)

    def add(self, name: str, help: str, *decorators: Decorator, searches: bool = True) -> None:
        """A verb that is the method of the same name."""

        @self.command(name, help, *decorators, *[EFFORT] * searches)
        @prints_result
        def verb(**given: Any) -> Result:
            game, position, chosen = self.read(given)
            call: Callable[..., Result] = partial(getattr(game, name), *position, **chosen)
            return searching(call) if searches else call()

    def read(self, given: Options) -> tuple[Game, tuple[str, ...], Options]:
        """The game, the position, and the options that were really given."""
        chosen = {name: value for name, value in given.items() if value not in (None, ())}
        if "exclude" in chosen:
            chosen["exclude"] = ",".join(chosen["exclude"])
        game = self.make(chosen)
        position = chosen.pop("position", ())
        return game, (position,) if isinstance(position, str) else position, chosen

    def add_coach(
        self, position: Decorator, terms: Decorator, secret: bool, *play: Decorator
    ) -> None:
        top = number("--top", "How many moves to rank. Default: 10.")
        self.add(
            "hint",
            "Rank the moves by exact value, within 3 seconds.",
            position,
            terms,
            top,
            STRATEGY,
        )
        secrets = [click.option("--secret", help="Work out the replies from this secret.")] * secret

        @self.command(
            "review",
            "Grade each move of a game by the value that it gave away.",
            click.argument("position", metavar="MOVE...", nargs=-1),
            terms,
            *secrets,
            file("--batch", "Grade a file of games, one JSON object a line."),
            EFFORT,
        )
        @prints_result
        def review(**given: Any) -> Result:
            game, moves, chosen = self.read(given)
            if (batch := chosen.pop("batch", None)) is None:
                return searching(partial(game.review, *moves, **chosen))
            if moves or "secret" in chosen:
                raise BadInput("with --batch, the moves and secrets go in the file")
            graded = searching(partial(game.review_batch, batch, **chosen))
            for bad in (line for line in graded.games if line.error):
                notice(f"line {bad.line}: {bad.error}")
            return graded

        level = choice(
            "--level", ("perfect", "hard", "medium", "easy"), "How well the computer plays."
        )

        @self.command(
            "play",
            "Play against the computer.",
            position,
            terms,
            *play,
            level,
            SEED,
            STRATEGY,
            EFFORT,
        )
        def play_in_terminal(**given: Any) -> None:
            from foregone.cli.terminal import play

            game, start, chosen = self.read(given)
            play(game.play(*start, **chosen))


def searching(search: Callable[..., R]) -> R:
    """Run a search. After Ctrl-C its result is still shown, and the exit status says so."""
    stop, context = Event(), click.get_current_context()
    with watched(stop) as watch:
        try:
            result = search(**watch)
        except NoAnswer:
            if stop.is_set():  # Being stopped is not the answer "there is none".
                raise KeyboardInterrupt from None
            raise
    if isinstance(result, Solved) and (context.params["as_json"] or not sys.stdout.isatty()):
        for remark in result.saving_remarks():  # Whoever reads the output may never show it.
            notice(remark)
    context.meta["status"] = 130 if stop.is_set() else 0
    return result
