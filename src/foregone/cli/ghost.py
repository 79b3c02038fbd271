"""`foregone ghost`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from foregone.cli.options import PROOF, WORDS, choice, number, options
from foregone.cli.verbs import Options, Verbs
from foregone.cli.words import list_options, load
from foregone.ghost.rules import VARIANTS

if TYPE_CHECKING:
    from foregone.games.ghost import Ghost

EXAMPLES = {
    "solve": "--variant superghost --words sowpods.txt",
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
