"""Where in a text the entries are: in JSON, down a column, at the head of each line, or all over.

The layout is judged from the first lines, and then applied to them all.
"""

from __future__ import annotations

import re

from foregone.errors import BadInput
from foregone.words.delimited import grid_of, read_column, separators
from foregone.words.headings import is_blank, without_comments, without_title
from foregone.words.labels import only_labels, share
from foregone.words.letters import all_words
from foregone.words.limits import Unreadable
from foregone.words.lines import every_word, headwords, one_line, unclear
from foregone.words.records import json_entries
from foregone.words.tables import ALL, SAMPLE, Column, Grid
from foregone.words.wordlist import Drop

_LONGEST_ROW = 100_000
_MARKUP = r"(?i)\s*(<[!?]?[a-z][^>]*>|\{\\rtf|%pdf)"


def find_entries(text: str, name: str, column: Column) -> tuple[str, list[Drop]]:
    """The entries, one to a line, and the lines that were passed over."""
    column = _column(column)
    if re.match(_MARKUP, text[:1000]):
        raise Unreadable("is not a word list but a web page or a document; save it as plain text")
    text, comments = without_comments(text)
    headings: list[str] = []
    entries = json_entries(text, column)
    if entries is None and not isinstance(column, str):
        text, headings = without_title(text, name)
    if entries is None and (column not in (None, 1) or not all_words(text)):
        entries, header = _from_lines([x for x in text.split("\n") if not is_blank(x)], column)
        headings += header
    if entries is not None:
        text = "\n".join([entry.replace("\n", " ") for entry in entries])
    skipped = {"comments": comments, "headings": headings}
    return text, [Drop.of(reason, lines) for reason, lines in skipped.items() if lines]


def _column(given: Column) -> Column:
    column = int(given) if isinstance(given, str) and re.fullmatch(r"-?\d{1,9}", given) else given
    if isinstance(column, int) and column < 1:
        raise BadInput(f"--column counts from 1, so it cannot be {column}")
    return ALL if str(column).lower() == ALL else column


def _from_lines(lines: list[str], column: Column) -> tuple[list[str], list[str]]:
    """The entries, and the rows of a table that are not entries."""
    if not lines:
        return [], []
    if len(lines) == 1 and column is None:
        cells = re.split("[\t,;|]", lines[0][:200])
        return ([], lines) if only_labels(cells) else (one_line(lines[0]), [])
    if max(map(len, lines)) > _LONGEST_ROW:
        if column in (None, ALL):
            return one_line("\n".join(lines)), []
        raise Unreadable(f"has a row past the limit of {_LONGEST_ROW:,} characters")
    sample = [line[:2000] for line in lines[:SAMPLE]]
    grids = {sign: grid_of(sample, sign, column) for sign in separators(sample)}
    if column == ALL:
        above = next((grid.above for grid in grids.values() if grid.header), 0)
        return every_word("\n".join(lines[above:])), lines[:above]

    if column is not None:
        grids[" "] = grid_of(sample, " ", column)
    named = {s: p for s, grid in grids.items() if (p := grid.named(column)) is not None}
    if named:
        sign = next((s for s in named if grids[s].has_words(named[s])), next(iter(named)))
        return read_column(lines, sign, grids[sign], named[sign])
    if column is not None:
        raise next(iter(grids.values())).refusal(column)

    tables = {sign: grid for sign, grid in grids.items() if grid.candidates()}
    headed = any(grid.header for grid in tables.values())
    tabbed = "\t" in tables and len(list(filter(None, tables["\t"].columns()))) > 1
    if not headed and not tabbed and (words := headwords(lines, sample)) is not None:
        return words, []
    for sign, grid in tables.items():
        if grid.is_flow(ragged=sign == ","):
            return every_word("\n".join(lines)), []
        return read_column(lines, sign, grid, grid.choose(None))
    if Grid([line.split() for line in sample]).is_flow():
        return every_word("\n".join(lines)), []
    if share(" " in line.strip() for line in sample) >= 0.5:
        raise unclear(next(line for line in sample if " " in line.strip()))
    if grids:
        raise Unreadable("has no words: it is a table, but no column has them; try --column N")
    return [line.strip() for line in lines], []
