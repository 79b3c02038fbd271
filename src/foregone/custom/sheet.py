"""A table of replies, from a spreadsheet that was saved as text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction
from io import TextIOBase
from pathlib import Path
from typing import NamedTuple

from foregone.custom.names import check_distinct, plain
from foregone.custom.table import ReplyTable, Texts, check_size, gather, tabulate
from foregone.errors import BadInput
from foregone.options import FilePath
from foregone.words.amounts import decimal_mark, read_amount
from foregone.words.reader import read_text, source_name
from foregone.words.tables import Table, read_table

MOST_MEGABYTES = 4096
WEIGHT = "weight"


class Sheet(NamedTuple):
    table: ReplyTable
    weights: list[Fraction] | None  # From its column of them.


def read_sheet(path: FilePath | TextIOBase, ends_known: bool, encoding: str | None = None) -> Sheet:
    if isinstance(path, TextIOBase):
        return parse_sheet(re.sub("\r\n?", "\n", path.read()), "the table", ends_known)
    name = Path(source_name(path)).name
    return parse_sheet(read_text(path, encoding, MOST_MEGABYTES), name, ends_known)


def parse_sheet(text: str, name: str, ends_known: bool) -> Sheet:
    table = _with_numbered_rows(text, name)
    headings = [" ".join(heading.split()) for heading in table.header or ()]
    if not any(headings[1:]):
        raise BadInput(
            f"{name} needs a row of headings: one for the secrets, and one for each move"
        )
    check_distinct(name, [plain(heading) for heading in headings[1:] if heading], "columns")
    weighing = next((at for at, h in enumerate(headings) if at and plain(h) == WEIGHT), None)
    columns = [at for at, heading in enumerate(headings) if at and heading and at != weighing]
    moves, most = [headings[at] for at in columns], text.count("\n") + 1
    check_size(name, most - len(table.skipped) - 20, len(moves))  # Some lines are no secrets.
    if not moves:
        raise BadInput(f"{name} has no moves")

    secrets: list[str] = []
    amounts: list[str] = []
    heard = Texts()

    def numbered() -> Iterator[list[int]]:
        for cells in _full_rows(name, table, headings):
            secrets.append(" ".join(cells[0].split()))
            if weighing:
                amounts.append(cells[weighing])
            yield list(map(heard.__getitem__, map(cells.__getitem__, columns)))

    cells = gather(numbered(), most, len(moves))
    check_size(name, len(secrets), len(moves))
    check_distinct(name, list(map(plain, secrets)), "rows")
    if not ends_known:  # A secret's own column may be headed in another letter case.
        spelt = {plain(secret): secret for secret in secrets}
        moves = [spelt.get(plain(move), move) for move in moves]
    replies = tabulate(name, secrets, moves, cells, list(map(plain, heard)), ends_known, True)
    return Sheet(replies, _weights(name, secrets, amounts) if weighing else None)


def _with_numbered_rows(text: str, name: str) -> Table:
    """A full row that starts with `#1` is a secret, though in a word list it is a comment."""
    table = read_table(text)
    if not table.delimiter or not table.header:
        return table
    sign, signs = re.escape(table.delimiter), len(table.header) - 1
    full = rf"(?m)^ *((?:#(?!{sign})|//)[^{sign}\n]*)(?=(?:{sign}[^{sign}\n]*){{{signs}}}$)"
    marked = re.findall(full, text) if "#" in text or "//" in text else []
    if unclear := [first for first in marked if not re.fullmatch(r"#[^\s\"][^\"]*", first)]:
        raise BadInput(
            f"{name} has a line that starts {unclear[0][:40]!r}, which may be a comment or a "
            "secret; remove it, or put that name in quotes"
        )
    return read_table(re.sub(full, r'"\1"', text)) if marked else table


def _full_rows(name: str, table: Table, headings: list[str]) -> Iterator[list[str]]:
    unheaded = [at for at, heading in enumerate(headings) if at and not heading]
    for row in table.rows:
        cells = row.cells + [""] * (len(headings) - len(row.cells))
        if not cells[0]:
            raise BadInput(f"{name} names no secret in the first column of line {row.line}")
        if any(cells[at] for at in unheaded) or any(cells[len(headings) :]):
            raise BadInput(f"{name} has a cell for {cells[0]} in a column with no heading")
        if cells[: len(headings)].count("") > len(unheaded):
            lacking = next(h for h, cell in zip(headings, cells, strict=False) if h and not cell)
            raise BadInput(f"{name} has an empty cell for {cells[0]}, under {lacking}")
        yield cells


def _weights(name: str, secrets: list[str], amounts: list[str]) -> list[Fraction]:
    mark, weights = decimal_mark(amounts), []
    for secret, amount in zip(secrets, amounts, strict=True):
        try:
            weights.append(read_amount(amount, mark))
        except BadInput as error:
            cause = f"the column {WEIGHT} says how likely each secret is, but for {secret} {error}"
            raise BadInput(f"{name}: {cause}") from error
        if weights[-1] < 0:
            raise BadInput(f"{name} gives {secret} a negative weight")
    return weights
