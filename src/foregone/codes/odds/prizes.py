"""A prize table, from a mapping or from a file as people and spreadsheets save it."""

from __future__ import annotations

import csv
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from decimal import Decimal
from fractions import Fraction
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from foregone.codes.odds.amounts import decimal_mark, is_amount, read_amount
from foregone.codes.replies import parse_reply, tidy, write_reply
from foregone.codes.rules import PegRules, Rules
from foregone.codes.scoring import Reply
from foregone.errors import BadInput
from foregone.text.report import printable

Prizes = str | os.PathLike[str] | Mapping[Any, int | float | str | Fraction | Decimal]

MOST_BYTES = 2**20
# A space stands for no delimiter: the payout is last, after a space, "=" or ":".
_DELIMITERS = "\t;|, "
# How each column's heading may begin a word, surest first.
_HEADINGS = {
    "reply": ("repl", "response", "feedback", "pattern", "clue", "outcome", "result", "score"),
    "payout": ("pay", "prize", "reward", "winnings", "wins?$", "amount", "return", "value"),
    "exact": ("exact", "bull", "black", "fermi"),
    "misplaced": ("misplaced", "cow", "white", "pico"),
}


class _Row(NamedTuple):
    line: int
    cells: list[str]


class _Fault(BadInput):
    """What is wrong on one line."""

    def __init__(self, line: int, cause: object) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line


def read_prizes(rules: Rules, prizes: Prizes) -> dict[Reply, Fraction]:
    """The payout for each reply that has one. A reply that never comes up may have one too."""
    if not isinstance(prizes, Mapping):
        return _read_file(rules, prizes)
    payouts: dict[Reply, Fraction] = {}
    for reply, payout in prizes.items():
        # A float is taken as it prints, so that 0.1 is a tenth.
        typed = isinstance(payout, str)
        _add(payouts, parse_reply(rules, reply), read_amount(str(payout), None if typed else "."))
    if not payouts:
        raise BadInput("the table of prizes is empty")
    return payouts


def _add(payouts: dict[Reply, Fraction], reply: Reply, payout: Fraction) -> None:
    if payouts.setdefault(reply, payout) != payout:
        raise BadInput(f"{write_reply(reply)} pays both {payouts[reply]} and {payout}")


def _read_file(rules: Rules, path: str | os.PathLike[str]) -> dict[Reply, Fraction]:
    from foregone.words.unpacking import decode

    name = printable(os.fspath(path)).replace("\n", " ")
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (OSError, ValueError, RuntimeError) as error:
        raise BadInput(f"cannot read {name}: {getattr(error, 'strerror', error)}") from error
    if len(data) > MOST_BYTES:
        raise BadInput(f"{name} is too large for a table of prizes: the limit is 1 MB")
    try:
        text = tidy(decode(data, None)[0])
    except BadInput as error:
        raise BadInput(f"{name} is not text; save the prizes as CSV") from error

    # The delimiter is the one under which the whole file reads. If there is none, the fault to
    # report is the one found by the delimiter that got furthest.
    faults: list[_Fault] = []
    for delimiter in (d for d in _DELIMITERS if d in text or d == " "):
        try:
            rows, doubted = list(_split(text, delimiter)), {fault.line for fault in faults}
            if payouts := _read_rows(rules, rows, delimiter, doubted):
                return payouts
        except _Fault as fault:
            faults.append(fault)
    if not faults:
        raise BadInput(f"{name} has no prizes; give a reply and its payout on each line")
    raise BadInput(f"{name}, {max(faults, key=lambda fault: fault.line)}")


def _split(text: str, delimiter: str) -> Iterator[_Row]:
    """The rows that hold anything but a comment, or the fence round pasted text."""
    lines = ["" if line.lstrip().startswith(("#", "```")) else line for line in text.split("\n")]
    if delimiter == " ":
        gap = r" ?[=:] ?(?=[^=:]*$)|^([^=:]*) (?=[^ =:]+$)"
        lines = [re.sub(gap, r"\1\t", " ".join(line.split()), count=1) for line in lines]
    reader = csv.reader(lines, delimiter=delimiter.replace(" ", "\t"), skipinitialspace=True)
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield _Row(reader.line_num, cells)
    except csv.Error as error:
        raise _Fault(reader.line_num, error) from error


@contextmanager
def _on(line: int) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise _Fault(line, error) from error


def _read_rows(
    rules: Rules, rows: Sequence[_Row], delimiter: str, doubted: set[int]
) -> dict[Reply, Fraction]:
    """The prizes. `doubted` has the lines that looked like bad prizes under other delimiters."""
    headings = {line for line, cells in rows if _columns(cells)}
    heading: list[str] = []
    entries = []
    for line, cells in rows:
        # Titles are passed over. With no headings to show where they end, a row that is half a
        # prize is taken for a mistyped one.
        signs = _starts_with_reply(rules, cells[0]), any(map(is_amount, cells))
        if line in headings:
            heading = cells
        elif heading or all(signs) or (not headings and (any(signs) or line in doubted)):
            heading = heading or ["reply", "payout"]
            with _on(line):
                entries.append((line, *_entry(rules, cells, heading, delimiter)))
    mark = decimal_mark(payout for _, _, payout in entries)
    payouts: dict[Reply, Fraction] = {}
    for line, reply, payout in entries:
        with _on(line):
            _add(payouts, reply, read_amount(payout, mark))
    return payouts


def _starts_with_reply(rules: Rules, cell: str) -> bool:
    with suppress(BadInput):
        return (
            cell.isdigit()
            or parse_reply(rules, re.split(r"[\s;|=:]|(?<!\d),", cell)[0]) is not None
        )
    return False


def _columns(cells: Sequence[str]) -> dict[str, int] | None:
    """Where a row of headings puts the reply, or its two numbers, and the payout."""
    found: dict[str, int] = {}
    for what, words in _HEADINGS.items() if not any(map(is_amount, cells)) else ():
        for word, (index, cell) in product(words, enumerate(cells)):
            if index not in found.values() and re.search(f"(?<![a-z]){word}", cell.lower()):
                found.setdefault(what, index)
    whole = "reply" in found or found.keys() >= {"exact", "misplaced"}
    return found if whole and "payout" in found else None


def _entry(
    rules: Rules, cells: list[str], heading: Sequence[str], delimiter: str
) -> tuple[Reply, str]:
    """One row's reply, and its payout as typed."""
    columns = _columns(heading) or {}
    places = [columns["reply"]] if "reply" in columns else [columns["exact"], columns["misplaced"]]
    at = slice(places[0], places[0] + 2)
    numbered = isinstance(rules, PegRules) and "".join(cells[at][:1]).lstrip("(").isdigit()
    if numbered and len(places) == 1 and (delimiter == "," or len(cells) > len(heading)):
        # The two numbers of a reply such as 1,2 have come apart.
        cells = [*cells[: at.start], ",".join(cells[at]), *cells[at.stop :]]
    if len(cells) <= max(*places, columns["payout"]):
        raise BadInput(f"{delimiter.join(cells)!r} needs both a reply and a payout")
    if len(cells) > len(heading):
        raise BadInput(
            f"{delimiter.join(cells)!r} has more than a reply and a payout; "
            "write numbers without commas, and give any further columns a heading"
        )
    reply = parse_reply(rules, ",".join(cells[place] for place in places))
    return reply, cells[columns["payout"]]
