"""`foregone verify` and `foregone draw`."""

from __future__ import annotations

import click

from foregone.cli.options import ALLOWED, WORDS, choice, file, number
from foregone.cli.output import prints_result, show
from foregone.cli.words import list_options, load
from foregone.results import Result
from foregone.words import Reading

SAVED = click.argument("path", metavar="FILE", type=click.Path(readable=False))


@click.command(epilog="\b\nExample: foregone verify salet.json --words wordle")
@SAVED
@WORDS
@ALLOWED
@click.option("--hard", is_flag=True, help="Hold a Wordle text tree to hard mode.")
@number("--max-guesses", "Hold a Wordle text tree to a cap.", "K")
@list_options
@prints_result
def verify(
    path: str,
    words: str | None,
    allowed: str | None,
    hard: bool,
    max_guesses: int | None,
    reading: Reading,
) -> Result:
    """Replay a saved strategy under the plain rules, and report the value that it reaches."""
    from foregone.check.verify import verify

    lists = (None if source is None else load(source, reading) for source in (words, allowed))
    verdict = verify(path, *lists, hard=hard, max_guesses=max_guesses)
    click.get_current_context().meta["status"] = int(not verdict.valid)
    return verdict


@click.command(epilog="\b\nExample: foregone draw salet.json --out salet.html")
@SAVED
@file("--out", "Write here instead of standard output; .dot means Graphviz.")
@choice("--format", ("html", "dot"), "Default: html.")
@number("--depth", "Draw only so many moves deep.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def draw(path: str, out: str | None, format: str | None, depth: int | None, as_json: bool) -> None:
    """Draw a saved strategy as a collapsible page, or for Graphviz."""
    from foregone.strategy.drawing import draw

    drawing = draw(path, out, format=format, depth=depth)
    if out or as_json:
        show(drawing, as_json)
    else:
        click.echo(drawing.text.encode(errors="replace"), nl=False)
