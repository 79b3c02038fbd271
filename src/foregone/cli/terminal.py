"""Playing a match in the terminal."""

from __future__ import annotations

import sys

from rich.console import Console
from rich.text import Text

from foregone.cli.output import with_flags
from foregone.coach.match import Match
from foregone.errors import BadInput, ForegoneError, NoAnswer
from foregone.hangman.situation import HangmanSituation
from foregone.text.report import plural, printable

TILES = {"g": "bold white on green", "y": "bold black on yellow", "b": "bold white on grey35"}
PEGS = ("red", "green", "yellow", "blue", "magenta", "cyan", "white", "dark_orange", "violet")
HELP = "Type /hint, /undo or /quit at any time."
# More than a terminal lets anyone type or paste, so only a file can end a game this way.
MOST_LINE_BYTES = 10_000


def play(match: Match) -> None:
    if sys.stdin is None:
        raise BadInput("cannot read moves from standard input: it is closed")
    console = Console(highlight=False)
    console.print(Text(printable(f"{match.situation.rules_text}. Seed {match.seed}."), "bold"))
    console.print(Text(f"{match.situation.how_to_play(match.seat is None)} {HELP}", "dim"))
    shown = 0
    while True:
        for turn in range(shown, len(match.turns)):
            console.print(_turn(match, turn))
        shown = len(match.turns)
        if match.ending:
            verdict = "You win." if match.won else "You lose." if match.seat is not None else ""
            console.print(Text(f"{match.ending} {verdict}", "bold green" if match.won else "bold"))
            return
        console.print(Text(_prompt(match), "cyan"), end="")
        line = _read_line()
        typed = line.strip()
        if not sys.stdin.isatty() or not line:
            console.print(Text(printable(typed)))
        command = _command(match, typed)
        if not line or command == "quit":
            return
        try:
            if command == "hint":
                console.print(match.hint())
            elif command == "undo":
                match = match.undo()
                shown = len(match.turns)
                console.print(Text("Taken back.", "dim"))
            elif command:
                console.print(HELP)
            elif typed:
                match = match.play(typed)
        except (BadInput, NoAnswer) as error:
            console.print(Text(printable(with_flags(str(error))), "red"))


def _read_line() -> str:
    """The next line with its ending, or nothing when the input is over."""
    try:
        line = sys.stdin.buffer.readline(MOST_LINE_BYTES + 1)
    except OSError as error:
        raise BadInput(f"cannot read moves from standard input: {error.strerror}") from error
    if len(line.removesuffix(b"\n")) > MOST_LINE_BYTES:
        raise BadInput(f"a line of standard input is over the limit of {MOST_LINE_BYTES:,} bytes")
    return line.decode(errors="replace")


def _command(match: Match, typed: str) -> str | None:
    """The slash may be left out, unless the word could be a move."""
    word = typed.lower().removeprefix("/")
    if word in ("hint", "undo", "quit", "help") and word == typed.lower():
        try:
            match.situation.read_move(word)
        except ForegoneError:
            return word
    return word or "help" if typed.startswith("/") else None


def _prompt(match: Match) -> str:
    situation, state = match.situation, ""
    if isinstance(situation, HangmanSituation):
        missed = f"  missed: {situation.missed.upper()}" if situation.missed else ""
        lives = situation.game.lives - situation.misses
        left = f"  lives: {lives}" if situation.goal == "wins" else ""
        state = f"{' '.join(situation.pattern.upper())}{missed}{left}  "
    elif situation.secret_count:
        state = f"({plural(situation.secret_count, 'secret')} possible)  "
    return state + (
        f"I guess {match.asking.upper()}. Your reply: " if match.asking else "Your move: "
    )


def _turn(match: Match, number: int) -> Text:
    move, _, reply = match.turns[number].partition("=")
    rules = match.situation.record()
    line = Text(f"{number + 1:>3}. {'You' if match.by_person(number) else 'Me':<4}", "dim")
    if rules.get("scoring") == "wordle":
        tiles = [
            Text(f" {letter.upper()} ", TILES[c]) for letter, c in zip(move, reply, strict=True)
        ]
    elif alphabet := rules.get("alphabet"):
        tiles = [
            Text(f" {peg.upper()} ", f"bold black on {PEGS[alphabet.index(peg) % len(PEGS)]}")
            for peg in move
        ]
    else:
        tiles = [Text("challenge" if move == "?" else move.upper(), "bold")]
    return Text.assemble(line, *tiles, f"  {reply}")
