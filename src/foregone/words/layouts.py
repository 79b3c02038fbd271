"""Where in a text the entries are: down a column, at the head of each line, or all over.

The layout is judged from the first rows, and then applied to them all.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from itertools import filterfalse
from typing import NamedTuple

from foregone.words import lines
from foregone.words.cells import (
    Column,
    IsEntry,
    Row,
    case_of,
    column_of,
    in_order,
    is_header,
    share,
    word_label,
    wordlike,
)
from foregone.words.counts import number_columns
from foregone.words.letters import all_words, clean
from foregone.words.limits import MAX_ROW, Unreadable, has_long_row, quoted
from foregone.words.options import ALL
from foregone.words.records import read_records
from foregone.words.signs import disguise
from foregone.words.tables import SAMPLE, Table, read_table, without_comments
from foregone.words.wordlist import Drop

_TOP_LINES = 200
_MARKUP = r"(?i)\s*(<[!?]?[a-z][^>]*>|\{\\rtf|%pdf)"


class Listing(NamedTuple):
    """A list as a table. `entry` picks a row's entry from whatever stands beside it."""

    table: Table
    entry: Callable[[Row], str]


def find_entries(
    text: str, name: str, column: Column, letters: str = ""
) -> tuple[str, list[Drop], bool]:
    """The entries, one to a line; the lines passed over; and whether numbers stood beside them."""
    text, undo = disguise(text, letters)
    if re.match(_MARKUP, text[:1000]):
        raise Unreadable("is not a word list but a web page or a document; save it as plain text")
    text, comments = without_comments(text)
    text, bare = _without_bare_words(text) if column in (None, 1) else (text, "")
    try:
        table, entry = read_listing(text, name, column)
    except Unreadable as error:
        raise Unreadable(str(error).translate(undo)) from error
    entries = "\n".join([*(entry(row).replace("\n", " ") for row in table.rows), bare])
    skipped = {"comments": comments, "headings": [row.text.strip(",;") for row in table.skipped]}
    drops = [
        Drop.of(reason, [row.translate(undo) for row in rows])
        for reason, rows in skipped.items()
        if rows
    ]
    places = [row.cells.index(entry(row)) for row in table.sample if entry(row) in row.cells]
    entries = entries.translate(undo) if undo else entries
    return entries, drops, bool(places and number_columns(table, max(places, key=places.count)))


def _without_bare_words(text: str) -> tuple[str, str]:
    """Most large lists are bare words, which need not be cut into rows once the top has been."""
    *top, rest = text.split("\n", _TOP_LINES)
    if len(top) < _TOP_LINES or share(map(wordlike, filter(None, top))) <= 0.5:
        return text, ""
    if all_words(rest):
        return "\n".join(top), rest
    more = rest.split("\n")
    top, more = top + more[:SAMPLE], more[SAMPLE:]
    return "\n".join([*top, *filterfalse(str.isalpha, more)]), "\n".join(filter(str.isalpha, more))


def read_listing(text: str, name: str, column: Column, is_entry: IsEntry = wordlike) -> Listing:
    """A list in any layout. `is_entry` tells its words, or codes, from the cells beside them."""
    text = without_comments(text)[0]
    if found := read_records(text, name, column, is_entry):
        return _in_column(*found, is_entry)
    long = has_long_row(text)
    if long and column not in (None, ALL):
        raise Unreadable(f"has a row past the limit of {MAX_ROW:,} characters")
    table = read_table(text[: MAX_ROW // 10] if long else text, partial(is_header, column))
    if column == ALL and not table.header:
        return _run_on(lines.every_word(text), [])
    _skip_lone_heading(table, name)
    if column == ALL or long or (column is None and len(table.sample) == 1 and not table.header):
        rest = text.split("\n", table.sample[0].line - 1)[-1] if table.sample else ""
        return _run_on((lines.every_word if column else lines.one_line)(rest), table.skipped)

    spaced = share(" " in cell for cell in column_of(table.sample, 0)) >= 0.5
    if column is not None:
        if not table.delimiter or (column == 1 and spaced):
            table = table.cut(lines.cut_at_spaces)
        return _in_column(table, column, is_entry)
    # A comma need not make a table, since notes have them too. A tab or a heading does.
    headed = table.delimiter and word_label(table.header or ()) is not None
    cut = None if headed or table.delimiter == "\t" else lines.headword_cut(table.sample, is_entry)
    if cut:
        return Listing(table.cut(cut), lambda row: lines.entry_of(is_entry, row.cells))
    if table.delimiter or table.header:
        table = table if table.delimiter else table.cut(lines.cut_at_spaces)
        return _in_column(table, None, is_entry)
    if spaced and not lines.runs_on([row.text.split() for row in table.sample]):
        raise lines.unclear(next(row.text for row in table.sample if " " in row.text))
    return _run_on(lines.every_word("\n".join(row.text for row in table.rows)), table.skipped)


def _skip_lone_heading(table: Table, name: str) -> None:
    """In a plain list `word` is a word, unless it is plainly out of place at the top."""
    if not table.sample or word_label(table.header or ()) is not None:
        return
    first, *below = table.sample
    words = [row.text for row in below]
    spreadsheet = re.search(r"(?i)\.[ct]sv(\.gz)?$", name) or not first.cells[0]
    # An export with no rows still has its few headings.
    empty = not below and not table.skipped and len(first.cells) < 6
    is_label = word_label(first.cells if empty else [first.text]) is not None
    if is_label and (
        spreadsheet
        or (len(words) >= 3 and case_of(first.text) not in map(case_of, words))
        or (len(words) >= 20 and in_order(words) and not in_order([first.text, *words]))
    ):
        table.skipped.append(next(table.rows))
        table.sample = below


def _in_column(table: Table, column: Column, is_entry: IsEntry) -> Listing:
    """The column asked for, or headed `word`, or else the only one of mostly distinct words."""
    width = max((len(row.cells) for row in table.sample), default=1)
    found = [list(filter(is_entry, column_of(table.sample, n))) for n in range(min(width, SAMPLE))]
    counts = [len(set(words)) if 2 * len(words) > len(table.sample) else 0 for words in found]
    places = [place for place, count in enumerate(counts) if count >= max(1, 0.7 * max(counts))]
    names = [*(table.header or ()), *[""] * width]
    if isinstance(column, str):
        place = next((n for n, name in enumerate(names) if clean(name) == clean(column)), None)
    elif column is not None:
        place = column - 1 if column <= width else None
    elif width == 1:
        place = 0
    elif not table.header and lines.runs_on(
        [r.cells for r in table.sample], table.delimiter == ","
    ):
        return _run_on(lines.every_word("\n".join(row.text for row in table.rows)), table.skipped)
    else:
        # A column headed "Words" may hold how many there are.
        place = word_label([names[n] if words else "" for n, words in enumerate(found)])
        place = places[0] if place is None and len(places) == 1 else place
    if place is not None:
        return Listing(table, lambda row: row.cells[place] if place < len(row.cells) else "")

    shown = ", ".join(f"{n + 1} {quoted(names[n] or found[n][0])}" for n in places[:4])
    if column is not None:
        hint = f"; its words may be in column {shown}" if shown else ""
        raise Unreadable(f"has no column {quoted(str(column))}{hint}")
    if not places and table.sample and " " in table.sample[0].text:
        raise lines.unclear(table.sample[0].text)
    if not places:
        raise Unreadable("has no words: it is a table, but no column has them; try `column`")
    raise Unreadable(
        f'has words in several columns ({shown}); choose one with `column`, or give `column="all"`'
    )


def _run_on(entries: list[str], skipped: list[Row]) -> Listing:
    rows = (Row(number, [entry]) for number, entry in enumerate(entries, 1))
    return Listing(Table(None, rows, skipped=skipped), lambda row: row.cells[0])
