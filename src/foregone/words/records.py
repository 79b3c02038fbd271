"""A list in JSON or in source code, as a table. Its rows are numbered from 1 in place of lines."""

from __future__ import annotations

import json
import re
from functools import partial
from itertools import islice
from typing import Any

from foregone.words.cells import (
    Column,
    IsEntry,
    Row,
    is_header,
    share,
    variety,
    word_label,
    wordlike,
)
from foregone.words.limits import Unreadable, check_entries, quoted
from foregone.words.literals import is_source, only_literals, string_literals
from foregone.words.options import ALL
from foregone.words.tables import SAMPLE, Table
from foregone.words.titles import find_top

_OPENING = r"""\s*+[\[{]\s*+(?:["'\[{]|[\]}]\s*+$|(?:null|\d+),)"""
_FEW_KEYS = 30


def read_records(
    text: str, name: str, column: Column, is_entry: IsEntry
) -> tuple[Table, Column] | None:
    """The table, and `column` unless it has served to find that. None for any other text."""
    is_json = re.match(_OPENING, text)
    if not is_json and not is_source(text, name):
        return None
    check_entries(max(text.count(","), text.count("[") + text.count("{"), text.count('"') // 8))
    try:
        items, column = _items(
            _load(text, name) if is_json else string_literals(text), column, is_entry
        )
        if column == ALL:
            items, column = _strings(items), None
        return _table(items, column), column
    except RecursionError as error:
        raise Unreadable("is not a word list: its JSON is nested too deeply") from error


def _load(text: str, name: str) -> Any:
    """One document, or a list of them from JSON Lines. Numbers stay text."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
    documents, rest, end = [], re.compile(r"\S"), 0
    text = re.sub(r",(?=\s*+[\]}])", "", text)  # A last comma, left by editing.
    try:
        while start := rest.search(text, end):
            document, end = decoder.raw_decode(text, start.start())
            documents.append(document)
    except json.JSONDecodeError as error:
        if is_source(text, name) or only_literals(text):
            return string_literals(text)
        raise Unreadable(f"is damaged JSON at line {error.lineno}: {error.msg}") from error
    return documents if len(documents) > 1 else documents[0]


def _items(value: Any, column: Column, is_entry: IsEntry) -> tuple[list[Any], Column]:
    """The list in a document. An object's keys are its words, unless it wraps or files them."""
    if not isinstance(value, dict):
        items = [item for item in (value if isinstance(value, list) else [value]) if item]
        pairs = all(isinstance(item, dict) and len(item) == 1 for item in items)
        value = {key: item[key] for item in items for key in item} if pairs else {}
        if len(value) < max(3, len(items) / 2):
            return items, column
    if column in value:
        return _items(value[column], None, is_entry)
    nested = {key: item for key, item in value.items() if isinstance(item, list | dict)}
    lists = [key for key, item in nested.items() if isinstance(item, list)]
    if len(value) <= _FEW_KEYS:
        largest = sorted(nested, key=lambda key: len(nested[key]))[-1:]
        alike = len({len(item) for item in nested.values()}) == 1
        names = [key for key in largest if not alike and word_label([key]) is not None]
        for wrapped in (nested, lists, names if len(lists) <= 1 else ()):
            if len(wrapped) == 1:
                return _items(value[next(iter(wrapped))], column, is_entry)
    # Keys that are numbers or initials only file the words.
    filed = share(len(key) > 1 and is_entry(key) for key in islice(value, SAMPLE)) < 0.5
    if column == ALL or (filed and column != 1):
        groups = (item if isinstance(item, list) else [item] for item in value.values())
        return [item for group in groups for item in group], column
    inner = [cell for key in lists[:_FEW_KEYS] for cell in _strings(value[key][:SAMPLE])]
    several = len(value) <= _FEW_KEYS and share(map(wordlike, inner)) > 0.5
    if column is None and several and variety(inner) >= 0.5:
        raise Unreadable(
            f"has several lists of words ({', '.join(map(quoted, lists[:4]))}); give one of those "
            'keys as `column`, or `column="all"`, or `column=1` for the keys themselves'
        )
    fields = (item if isinstance(item, dict) else {"value": item} for item in value.values())
    return [{"": key, **more} for key, more in zip(value, fields, strict=True)], column or 1


def _table(items: list[Any], column: Column) -> Table:
    """A row for each record, array or string."""
    above, header = 0, None
    if share(isinstance(item, dict) for item in items[:SAMPLE]) > 0.5:
        records = [item for item in items if isinstance(item, dict)]
        header = list(dict.fromkeys(key for record in records[:SAMPLE] for key in record))[:SAMPLE]
        label = word_label(header)
        if label is not None and isinstance(records[0].get(key := header[label]), list):
            return _table([word for record in records for word in _strings(record.get(key))], None)
        cells = ([_cell(record.get(key)) for key in header] for record in records)
        rows = [Row(number, row) for number, row in enumerate(cells, 1)]
    elif len(items) > 1 and all(isinstance(item, list) for item in items):
        cells = ([_cell(cell) for cell in item] for item in items)
        rows = [Row(number, row, "\t".join(row)) for number, row in enumerate(cells, 1)]
        above, header = find_top(rows[:SAMPLE], partial(is_header, column))
    else:
        rows = [Row(number, [cell]) for number, cell in enumerate(_strings(items), 1)]
    return Table(header, iter(rows[above:]), rows[above:SAMPLE], "\t", rows[:above])


def _cell(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""


def _strings(value: Any) -> list[str]:
    if not isinstance(value, list | dict):
        return [_cell(value)]
    items = value.values() if isinstance(value, dict) else value
    return [entry for item in items for entry in _strings(item)]
