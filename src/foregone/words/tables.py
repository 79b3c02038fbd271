"""Rows of cells: which row is the header, and which column has the words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from foregone.words.labels import (
    case_of,
    in_order,
    is_number,
    only_labels,
    share,
    unquoted,
    variety,
    word_label,
    wordlike,
)
from foregone.words.letters import clean
from foregone.words.limits import Unreadable, quoted

# The caller's choice: a column counted from 1, its heading, ALL, or None to leave it to us.
Column = int | str | None
ALL = "all"

SAMPLE = 1000
_HEADER_ROWS = 12
_MISSING = ("", "-", "na", "n/a", "nan", "null", "none", "?")

Row = Sequence[str]


@dataclass(frozen=True)
class Grid:
    """The first rows of a table. `above` counts its title rows and its header."""

    rows: Sequence[Row]
    header: Row = ()
    above: int = 0

    @classmethod
    def of(cls, rows: Sequence[Row], column: Column) -> Grid:
        """Find the header, if there is one, under any title rows."""
        top = rows[: min(_HEADER_ROWS, len(rows) - 1)]
        for place, row in enumerate(top):
            if _is_labelled(row, column):
                return cls(rows[place + 1 :], row, place + 1)
        for place, row in enumerate(top):
            if _is_header(row, rows[place + 1 :]):
                return cls(rows[place + 1 :], row, place + 1)
            if _is_data(row, rows[place + 1 :]):
                return cls(rows[place:], (), place)
        return cls(rows)

    def columns(self) -> list[list[str]]:
        return [list(filter(None, cells)) for cells in zip_longest(*self.rows)]

    def named(self, column: Column) -> int | None:
        """The place of the column that the caller, or else the header, points to."""
        if isinstance(column, int):
            return column - 1 if column <= max(map(len, self.rows), default=0) else None
        if column is not None:
            return _find(column, self.header)
        # A column headed "Words" may hold how many there are.
        columns = [*self.columns(), *[[]] * len(self.header)]
        pairs = zip(self.header, columns, strict=False)
        return word_label([name if any(map(wordlike, cells)) else "" for name, cells in pairs])

    def candidates(self) -> list[int]:
        """The columns that might hold the words: not numbers, phrases, tags or odd notes."""
        wordy = {p: c for p, c in enumerate(self.columns()) if share(map(wordlike, c)) >= 0.5}
        counts = {p: len(set(filter(wordlike, cells))) for p, cells in wordy.items()}
        most = max(counts.values(), default=0)
        return [place for place, count in counts.items() if count >= 0.7 * most]

    def has_words(self, place: int) -> bool:
        return share(map(wordlike, pick(self.rows, place))) >= 0.5

    def is_flow(self, ragged: bool = False) -> bool:
        """Whether every cell is a word of the list, the rows being mere lines.

        `ragged` says that rows of unequal length are evidence enough.
        """
        cells = [cell for row in self.rows for cell in row if cell]
        if self.header or share(map(wordlike, cells)) < 0.75 or variety(cells) < 0.8:
            return False
        return (
            len(cells) >= 6 * len(self.rows)
            or (ragged and len(set(map(len, self.rows))) > 1)
            or in_order(cells)
            or (len(cells) >= 6 and len(set(map(len, cells))) == 1)
        )

    def choose(self, column: Column) -> int:
        """The place of the words."""
        if (place := self.named(column)) is not None:
            return place
        if column is None and len(places := self.candidates()) == 1:
            return places[0]
        raise self.refusal(column)

    def refusal(self, column: Column) -> Unreadable:
        """Why no column can be taken, and how to point to one."""
        places = self.candidates()
        columns = self.columns()
        names = [*self.header, *[""] * len(columns)]
        shown = ", ".join(
            f"{place + 1} {quoted(names[place] or columns[place][0])}" for place in places[:4]
        )
        if column is not None:
            hint = f"; its words may be in column {shown}" if shown else ""
            return Unreadable(f"has no column {quoted(str(column))}{hint}")
        if not places:
            return Unreadable("does not look like a word list: no column has words; try --column N")
        return Unreadable(
            f"has words in several columns ({shown}); choose with --column N, or --column all"
        )


def pick(rows: Iterable[Row], place: int) -> list[str]:
    return [unquoted(row[place]) for row in rows if len(row) > place]


def _filled(row: Row) -> int:
    return sum(map(bool, row))


def _find(name: str, row: Row) -> int | None:
    return next((place for place, cell in enumerate(row) if clean(cell) == clean(name)), None)


def _kind(cell: str) -> str:
    return "number" if is_number(cell) else "word" if wordlike(cell) else "text"


def _is_data(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row is filled in like one further down. A title has other cells, or fewer."""
    body = below[len(below) // 2 :]
    kinds = [{_kind(cell) for cell in cells if cell} for cells in zip_longest(*body)]
    fits = [_kind(cell) in usual for cell, usual in zip(row, kinds, strict=False) if cell]
    if _filled(row) >= min(map(_filled, body)):
        return any(fits)
    # A short row is an entry with cells missing, unless it is capitalised as no entry is.
    cases = {case_of(cell) for other in body for cell in other if wordlike(cell)}
    return bool(fits) and all(fits) and all(case_of(cell) in cases for cell in row if cell)


def _is_labelled(row: Row, column: Column) -> bool:
    """Whether a row has the heading asked for, or else the usual ones and nothing more."""
    if isinstance(column, str) and column != ALL:
        return _find(column, row) is not None
    return only_labels([cell for cell in row if cell])


def _is_header(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row's cells are unlike those below them, as headings of any name are."""
    columns = [list(filter(None, cells)) for cells in zip_longest(*below)]
    pairs = [(cell, cells) for cell, cells in zip(row, columns, strict=False) if cell]
    if row and not row[0] and len(pairs) == len(columns) - 1 and columns[0][:2] == ["0", "1"]:
        return True  # A data frame's export leaves its index unnamed.
    if len(pairs) < 2:
        return bool(pairs) and not row[0] and bool(columns[0]) and word_label(row) is not None
    if any(is_number(cell) or cell in cells for cell, cells in pairs):
        return False
    if any(c.lower() not in _MISSING and share(map(is_number, cells)) > 0.5 for c, cells in pairs):
        return True
    if word_label(row) is not None:
        return all(len(cell.split()) <= 2 for cell in row) and len(row) == len(below[0]) < 6
    return len(below) >= 2 and all(case_of(c) not in map(case_of, cells) for c, cells in pairs)
