"""`foregone words`, and the options of every command that reads a list."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from foregone.cli.output import notice, prints_result
from foregone.results import Result
from foregone.words import Reading, WordList, as_word_list, get_words

_OPTIONS = (
    click.option("--fold-accents", is_flag=True, help="Read é as e."),
    click.option("--keep", metavar="LETTERS", default="", help="Letters not to fold, such as ñ."),
    click.option(
        "--capitals",
        type=click.Choice(["keep", "drop"], case_sensitive=False),
        help="Keep or drop a list's capitalised entries.",
    ),
    click.option("--column", metavar="N", help="The words' column: a number, a heading, or all."),
    click.option("--encoding", metavar="NAME", help="The list's encoding, such as cp1252."),
)


def list_options(verb: Callable[..., Any]) -> Callable[..., Any]:
    """Give a command the options for reading a list, gathered in its argument `reading`."""

    @wraps(verb)
    def command(**options: Any) -> Any:
        reading = {name: options.pop(name) for name in Reading.__annotations__}
        return verb(reading=reading, **options)

    for option in reversed(_OPTIONS):
        option(command)
    return command


def load(source: str | None, reading: Reading) -> WordList:
    """Read a list, or take the built-in one, and say what was dropped or assumed."""
    loaded = as_word_list(source, **reading)
    if loaded.notice:
        notice(loaded.notice)
    return loaded


@click.group(epilog="Example: foregone words show club.csv")
def words() -> None:
    """Inspect a word list, or download a published one."""


@words.command(epilog="Example: foregone words show spanish.txt --fold-accents --keep ñ")
@click.argument("source", metavar="[FILE|NAME|-]", required=False)
@click.option("--list", "listed", is_flag=True, help="Print every word too.")
@list_options
@prints_result
def show(source: str | None, listed: bool, reading: Reading) -> Result:
    """Show how a list is read: its size, its letters, and what was dropped.

    With no argument, show the built-in list.
    """
    from foregone.words.summary import summarise

    return summarise(load(source, reading), listed)


@words.command(epilog="Example: foregone words get sowpods")
@click.argument("name")
@click.option("--mirror", metavar="URL", help="A server with the same files at the same paths.")
@prints_result
def get(name: str, mirror: str | None) -> Result:
    """Download a published list once, for use as --words NAME.

    NAME is enable, sowpods, wordle or wordle-2023.
    """
    from foregone.words.summary import summarise

    return summarise(get_words(name, mirror))
