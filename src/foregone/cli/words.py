"""`foregone words`."""

from __future__ import annotations

from typing import Any, cast

import click

from foregone.cli import output
from foregone.cli.flags import JSON, given, parameters
from foregone.options import declared
from foregone.words.lists import ListOptions, Lists
from foregone.words.options import Reading
from foregone.words.reader import get_words
from foregone.words.summary import summarise
from foregone.words.wordlist import WordList

READING = declared(Reading).values()


def read_lists(sources: list[str | None], values: dict[str, Any]) -> list[WordList]:
    """Read each, or take the built-in list for None, and say what was dropped or assumed."""
    lists = Lists(cast(ListOptions, given(values, READING) | {"notice": output.notice}))
    read = [lists.read(source) for source in sources]
    lists.check_all_used()
    return read


@click.group(epilog="Example: foregone words show club.csv")
def words() -> None:
    """Inspect a word list, or download a published one."""


@words.command(
    params=[*parameters(READING), JSON],
    epilog="Example: foregone words show spanish.txt --fold-accents --keep ñ",
)
@click.argument("source", metavar="[FILE|NAME|-]", required=False)
@click.option("--list", "listed", is_flag=True, help="Print every word too.")
def show(source: str | None, listed: bool, as_json: bool, **values: Any) -> None:
    """Show how a list is read: its size, its letters, and what was dropped.

    With no argument, show the built-in list.
    """
    output.show(summarise(read_lists([source], values)[0], listed), as_json)


@words.command(params=[JSON], epilog="Example: foregone words get sowpods")
@click.argument("name")
@click.option("--mirror", metavar="URL", help="A server with the same files at the same paths.")
def get(name: str, mirror: str | None, as_json: bool) -> None:
    """Download a published list once, for use as --words NAME.

    NAME is enable, sowpods, wordle or wordle-2023. The lists nerdle, mini-nerdle and primel
    are made by rule, and need no download.
    """
    output.show(summarise(get_words(name, mirror)), as_json)
