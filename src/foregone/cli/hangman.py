"""`foregone hangman`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from foregone.cli.options import EXCLUDE, PROOF, WORDS, choice, flag, number, options
from foregone.cli.verbs import Options, Verbs
from foregone.cli.words import list_options, load
from foregone.errors import BadInput
from foregone.hangman.rules import GOALS
from foregone.words import as_word_list

if TYPE_CHECKING:
    from foregone.games.hangman import Hangman

EXAMPLES = {
    "solve": "--goal duel top web cam buy now",
    "hint": "--pattern _a__e --missed st",
    "review": "--secret jazzy e a s y j z",
    "play": "--cheat --length 8",
}
TYPED = click.argument("typed", metavar="[WORD...]", nargs=-1)
TERMS = options(
    choice("--goal", GOALS, "What to play for. Default: worst for solve, otherwise wins."),
    number("--lives", "The miss that loses, under the goal wins. Default: 6."),
    number("--length", "The secret's length."),
    click.option(
        "--pattern", metavar="_A__E", help="The letters shown, with _ . or ? for a blank."
    ),
    click.option("--missed", metavar="LETTERS", help="The letters that have missed."),
    EXCLUDE,
)


@click.group(epilog=f"\b\nExample: foregone hangman solve {EXAMPLES['solve']}")
def hangman() -> None:
    """Guess a word letter by letter, alone or as a duel."""


def _make(chosen: Options) -> Hangman:
    from foregone.games.hangman import Hangman

    typed = " ".join(chosen.pop("typed", ())).replace(",", " ").split()
    source, reading = chosen.pop("words", None), chosen.pop("reading")
    if len(typed) == 1 and set(typed[0]) & set("_.?") and "pattern" not in chosen:
        chosen["pattern"] = typed.pop()
    if typed and source:
        raise BadInput("give the words on the command line or with --words, not both")
    return Hangman(as_word_list(typed, **reading) if typed else load(source, reading))


verbs = Verbs(hangman, options(WORDS, list_options), _make, EXAMPLES)
verbs.add("solve", "Best play, for one length of word or for each.", TYPED, TERMS, PROOF)
verbs.add_coach(
    TYPED,
    TERMS,
    True,
    choice("--seat", ("guesser", "setter", "first", "second"), "Yours; the last two in the duel."),
    flag("--cheat", "The computer picks no word, and forces as many misses as it can."),
)
