"""`foregone mastermind`, `bulls`, `bagels`, `wordle` and `jotto`."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any, cast

import click

from foregone.cli.options import (
    ALLOWED,
    EXCLUDE,
    PROOF,
    SEED,
    WORDS,
    Cap,
    Decorator,
    choice,
    file,
    flag,
    number,
    options,
)
from foregone.cli.output import prints_result
from foregone.cli.verbs import Options, Verbs, searching
from foregone.cli.words import list_options, load
from foregone.codes.rules import GOALS, REPEATS
from foregone.codes.scoring import PEG_SCORINGS

if TYPE_CHECKING:
    from threading import Event

    from foregone.effort import Progress
    from foregone.games.codes import CodeGame
    from foregone.results import Result

PEG_RULES = options(
    number("--length", "Pegs in a code."),
    number("--symbols", "Take the first N digits, running on into letters."),
    click.option("--alphabet", metavar="RGBYOP", help="Name the symbols."),
    choice("--repeats", REPEATS, "Who may repeat a symbol."),
    choice("--scoring", PEG_SCORINGS, "How repeated symbols score."),
    flag("--no-leading-zero", "No code starts with 0."),
)
WORD_RULES = options(
    number("--length", "Letters in a word. Default: 5, or the list's own."),
    WORDS,
    ALLOWED,
    list_options,
)
CLUES = click.argument("position", metavar="[GUESS=REPLY]...", nargs=-1)
TERMS = options(
    choice("--goal", GOALS, "What to play for. Default: average."),
    click.option("--max-guesses", type=Cap(), metavar="K|none", help="A cap on the whole game."),
    flag("--hard", "Wordle's hard mode."),
    flag("--consistent", "Only guesses that could be the secret."),
    EXCLUDE,
)


def _make(name: str, chosen: Options) -> CodeGame:
    from foregone.games import codes

    if "reading" in chosen:
        reading = chosen.pop("reading")
        for source in ("words", "allowed"):
            if source in chosen and click.get_current_context().info_name != "score":
                chosen[source] = load(chosen[source], reading)
    rules = (
        "length",
        "symbols",
        "alphabet",
        "repeats",
        "scoring",
        "no_leading_zero",
        "words",
        "allowed",
    )
    game: CodeGame = getattr(codes, name.title())(
        **{key: chosen.pop(key) for key in rules if key in chosen}
    )
    return game


def _time_limit(help: str) -> Decorator:
    return click.option("--time-limit", type=float, metavar="SECONDS", help=help)


def _add_puzzle(verbs: Verbs) -> None:
    @verbs.command(
        "puzzle",
        "A riddle with one solution and no spare clue.",
        SEED,
        number("--count", "Make a set of so many."),
        _time_limit("Stop with the riddles made so far."),
    )
    @prints_result
    def puzzle(**given: Any) -> Result:
        game, _, chosen = verbs.read(given)

        def make(progress: Progress, stop: Event) -> Result:
            progress(None, None)  # From here on, Ctrl-C sets `stop` and keeps what is made.
            return cast("CodeGame", game).puzzle(**chosen, stop=stop)

        return searching(make)


def _game(name: str, help: str, guess: str, secret: str, reply: str) -> click.Group:
    examples = {
        "solve": f"{guess}={reply} --goal worst",
        "hint": f"{guess}={reply}",
        "review": f"{guess} {secret} --secret {secret}",
        "play": "--seat setter",
        "odds": f"--guess {guess} --by-shape",
        "score": f"{guess} {secret}",
        "puzzle": "--seed 7",
    }
    group = click.Group(
        name, help=help, epilog=f"\b\nExample: foregone {name} hint {examples['hint']}"
    )
    verbs = Verbs(
        group, PEG_RULES if guess.isdigit() else WORD_RULES, partial(_make, name), examples
    )
    verbs.add(
        "solve",
        "The best strategy, from the start or after some clues.",
        CLUES,
        TERMS,
        click.option("--first", metavar="GUESS", help="Fix the next guess."),
        choice(
            "--heuristic",
            ("knuth", "most-parts", "entropy", "expected-size"),
            "Follow a rule of thumb instead.",
        ),
        PROOF,
    )
    verbs.add_coach(
        CLUES, TERMS, True, choice("--seat", ("guesser", "setter"), "Yours. Default: guesser.")
    )
    verbs.add(
        "odds",
        "The exact chance of each reply.",
        click.option("--guess", metavar="CODE", help="Default: a random legal guess."),
        flag("--by-shape", "Also for each pattern of repeats in the secret."),
        flag("--explain", "Show the working."),
        file("--prizes", "A file of replies and payouts, for the expected return."),
        _time_limit("Give up after so long."),
        searches=False,
    )
    pair = click.argument("position", metavar="GUESS SECRET", nargs=2)
    verbs.add("score", "The reply to one guess.", pair, searches=False)
    _add_puzzle(verbs)
    return group


mastermind = _game("mastermind", "Break a code of coloured pegs.", "1122", "1234", "1,1")
bulls = _game(
    "bulls", "Bulls and Cows: break a code of four different digits.", "0123", "0359", "1,1"
)
bagels = _game("bagels", "Break a code of three digits.", "012", "042", "2,0")
wordle = _game("wordle", "Find a word from the colours of its letters.", "crane", "shard", "bygbb")
jotto = _game("jotto", "Find a word from the number of letters in common.", "crane", "react", "4")
