"""Playing a match in the terminal."""

from __future__ import annotations

import sys

from rich.console import Console
from rich.text import Text

from foregone.cli.output import with_flags
from foregone.coach.match import Match
from foregone.errors import BadInput, ForegoneError, NoAnswer
from foregone.text.report import printable

# How a tile is drawn, where black on its colour's own name will not do.
STYLES = {
    "green": "bold white on green",
    "grey": "bold white on grey35",
    "orange": "bold black on dark_orange",
}
HELP = "Type /hint, /undo or /quit at any time."
# More than a terminal lets anyone type or paste, so only a file can end a game this way.
MOST_LINE_BYTES = 10_000


def play(match: Match) -> None:
    if sys.stdin is None:
        raise BadInput("cannot read moves from standard input: it is closed")
    console, wording = Console(highlight=False), match.situation.wording
    console.print(Text(printable(f"{wording.rules}. Seed {match.seed}."), "bold"))
    console.print(Text(printable(f"{wording.how_to_play(match.seat is None)} {HELP}"), "dim"))
    shown = 0
    while True:
        for turn in range(shown, len(match.turns)):
            console.print(_turn(match, turn))
        shown = len(match.turns)
        if match.ending:
            verdict = "You win." if match.won else "You lose."
            if match.seat is None and not match.won:
                verdict = ""
            console.print(
                Text(printable(f"{match.ending} {verdict}"), "bold green" if match.won else "bold")
            )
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
            match.situation.reader.read_move(match.situation.state, word)
        except ForegoneError:
            return word
    if typed.startswith("/"):
        return word or "help"
    return None


def _prompt(match: Match) -> str:
    status = match.situation.wording.status(match.situation.state)
    asked = "Your move: "
    if match.asking:
        asked = f"{match.situation.wording.asks(match.asking)} Your reply: "
    return printable(f"{status}  {asked}" if status else asked)


def _turn(match: Match, number: int) -> Text:
    turn = match.played[number]
    line = Text(f"{number + 1:>3}. {'You' if match.by_person(number) else 'Me':<4}", "dim")
    tiles = [
        Text(f" {text} ", STYLES.get(colour, f"bold black on {colour}"))
        if colour
        else Text(printable(text), "bold")
        for text, colour in match.situation.wording.tiles(turn)
    ]
    return Text.assemble(line, *tiles, printable(f"  {turn.reply}"))
