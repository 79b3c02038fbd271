"""The options that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import click

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def options(*decorators: Decorator) -> Decorator:
    """Several decorators as one."""

    def decorate(verb: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            verb = decorator(verb)
        return verb

    return decorate


def choice(flag: str, choices: tuple[str, ...], help: str) -> Decorator:
    return click.option(flag, type=click.Choice(choices, case_sensitive=False), help=help)


def number(flag: str, help: str, metavar: str = "N") -> Decorator:
    return click.option(flag, type=int, metavar=metavar, help=help)


def file(flag: str, help: str, metavar: str = "FILE") -> Decorator:
    return click.option(flag, type=click.Path(readable=False), metavar=metavar, help=help)


def flag(name: str, help: str) -> Decorator:
    return click.option(name, is_flag=True, default=None, help=help)


class Cap(click.ParamType):  # type: ignore[type-arg]
    name = "cap"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return "none" if str(value).lower() == "none" else click.INT.convert(value, param, ctx)


WORDS = file("--words", "The word list. Default: the built-in English list.", "FILE|NAME|-")
ALLOWED = file("--allowed", "Further legal guesses.", "FILE|NAME")
EXCLUDE = options(
    click.option("--exclude", metavar="WORD,...", multiple=True, help="Secrets to rule out."),
    file("--exclude-list", "A file of secrets to rule out."),
)
EFFORT = options(
    number("--threads", "Default: all cores."),
    click.option("--time-limit", type=float, metavar="SECONDS", help="Stop with the best so far."),
    click.option(
        "--no-cache",
        "cache",
        flag_value=False,
        default=True,
        help="Neither read nor write stored results.",
    ),
)
PROOF = options(
    file("--save", "Write the strategy, for verify, draw, hint and play."),
    file("--checkpoint", "Record finished subproblems here, and resume from them."),
    click.option("--cluster", metavar="ADDRESS", help="Search on a Dask scheduler's workers."),
)
STRATEGY = file("--strategy", "Follow a saved strategy instead of searching.")
SEED = number("--seed", "Makes the same choices again.")
