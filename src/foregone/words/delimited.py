"""Tables as text: CSV, TSV and their kin, cut into rows."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from foregone.words.labels import case_of, share
from foregone.words.tables import SAMPLE, Column, Grid, Row, pick

_LONGEST_CELL_LINES = 50


def separators(sample: Sequence[str]) -> list[str]:
    """The signs that most lines have, likeliest first. A definition's commas come late."""
    common = [sign for sign in "\t,;|" if share(sign in line for line in sample) >= 0.4]
    return sorted(
        common, key=lambda sign: (sign != "\t", sum(len(line.split(sign)[0]) for line in sample))
    )


def grid_of(sample: Sequence[str], sign: str, column: Column) -> Grid:
    return Grid.of([[cell.strip() for cell in row] for row in _rows(sample, sign)], column)


def read_column(lines: list[str], sign: str, grid: Grid, place: int) -> tuple[list[str], list[str]]:
    """The entries of one column, and the rows that are not entries."""
    headings = [line.strip(" \t,;") for line in lines[: grid.above]]
    if grid.header and sign in (header := lines[grid.above - 1]):
        # Joined exports and printed pages repeat the header.
        headings += [header] * (lines.count(header) - 1)
        lines = lines[: grid.above] + [line for line in lines[grid.above :] if line != header]
    entries = pick(islice(_rows(lines, sign), grid.above, None), place)
    if _ends_in_total(entries, grid, place):
        headings.append(lines[-1])
        entries.pop()
    return entries, headings


def _ends_in_total(entries: list[str], grid: Grid, place: int) -> bool:
    """Whether the last row is a spreadsheet's sum, and not the word `total`."""
    if len(entries) < 3 or entries[-1].lower() not in ("total", "sum"):
        return False
    if case_of(entries[-1]) not in map(case_of, entries[:-1][:SAMPLE]):
        return True
    return len(entries) == len(grid.rows) and any(
        all(cell.isdecimal() and len(cell) < 20 for cell in cells)
        and sum(map(int, cells[:-1])) == int(cells[-1])
        for other, cells in enumerate(grid.columns())
        if other != place and len(cells) == len(entries)
    )


def _rows(lines: Sequence[str], sign: str) -> Iterator[Row]:
    if sign == " ":
        yield from (re.sub(r"(?<=\w)[:,;]", " ", line).split() for line in lines)
        return
    if sign == "|":
        lines = [line.strip().removeprefix("|") for line in lines]
    # A quoted cell may span lines, but a stray quote must not swallow the rows after it.
    start = 0
    while start < len(lines):
        row, used = lines[start].split(sign), 1
        if '"' in lines[start]:
            row, used = _quoted(lines[start : start + _LONGEST_CELL_LINES], sign) or (row, 1)
        yield row
        start += used


def _quoted(lines: Iterable[str], sign: str) -> tuple[list[str], int] | None:
    ended = (f"{line.rstrip(' ')}\n" for line in lines)
    reader = csv.reader(ended, delimiter=sign, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None
