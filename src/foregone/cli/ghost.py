"""`foregone ghost`."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

import click

from foregone.cli.options import EFFORT, PROOF, WORDS, choice, file, number, options
from foregone.cli.output import notice, prints_result
from foregone.cli.verbs import Options, Verbs, searching
from foregone.cli.words import list_options, load
from foregone.errors import BadInput
from foregone.ghost.rules import VARIANTS
from foregone.results import Result
from foregone.words import Reading

if TYPE_CHECKING:
    from foregone.games.ghost import Ghost

EXAMPLES = {
    "solve": "--variant superghost --words sowpods.txt",
    "crib": "u --variant superghost --words sowpods.txt --out sheet.html",
    "hint": "gho",
    "review": "g gh gho ghos",
    "play": "--seat second --level medium",
}
FRAGMENT = click.argument("position", metavar="[FRAGMENT]", required=False)
PLAYERS = number("--players", "From 2 to 8. Default: 2.")


@click.group(epilog=f"\b\nExample: foregone ghost solve {EXAMPLES['solve']}")
def ghost() -> None:
    """Add a letter in turn; whoever completes a word loses."""


def _make(chosen: Options) -> Ghost:
    from foregone.games.ghost import Ghost

    words = load(chosen.pop("words", None), chosen.pop("reading"))
    return Ghost(words, chosen.pop("variant", "ghost"), chosen.pop("min_length", 4))


_rules = options(
    choice("--variant", tuple(VARIANTS), "Where a letter may go. Default: ghost."),
    number("--min-length", "Shorter words are ignored. Default: 4."),
    WORDS,
    list_options,
)
verbs = Verbs(ghost, _rules, _make, EXAMPLES)
verbs.add("solve", "Who wins from a fragment, and by which moves.", FRAGMENT, PLAYERS, PROOF)
verbs.add_coach(
    FRAGMENT, PLAYERS, False, click.option("--seat", metavar="first|second|...", help="Your turn.")
)


@verbs.command(
    "crib",
    "A sheet for the winner to learn: the answers, and the fewest words.",
    FRAGMENT,
    number("--depth", "How many of the opponent's turns to answer. Default: 1."),
    file("--known", "Win with only these words; the opponent may use any."),
    choice("--format", ("terminal", "markdown", "html"), "Default: as --out's name suggests."),
    file("--out", "Write the sheet to a file."),
    EFFORT,
)
@prints_result
def crib(format: str | None, out: str | None, **given: Any) -> Result:
    from foregone.games.game import check_saving
    from foregone.games.ghost import Ghost

    context = click.get_current_context()
    as_json, as_text = context.params["as_json"], format in ("markdown", "html")
    if as_json and as_text and out is None:
        raise BadInput(f"--json and --format {format} cannot both be printed; add --out FILE")
    if given["known"] == given["words"] == "-":
        raise BadInput("--words and --known cannot both be read from standard input")
    check_saving(out)
    game, position, chosen = verbs.read(given)
    assert isinstance(game, Ghost)
    if "known" in chosen:
        # Both lists are spelled alike, but each has a layout and an encoding of its own.
        reading = given["reading"]
        spelling = Reading(fold_accents=reading["fold_accents"], keep=reading["keep"])
        chosen["known"] = load(chosen["known"], spelling)
    sheet = searching(partial(game.crib, *position, **chosen))
    if out is not None:
        sheet.write(out, format)
        notice(f"Wrote {out}.")
    elif format and as_text:
        click.echo(sheet.formatted(format), nl=False)
    if not as_json and (as_text or out is not None):
        context.exit(context.meta["status"])
    return sheet
