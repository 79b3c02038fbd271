"""Words in JSON: an array, an object's keys, or a field of each record."""

from __future__ import annotations

import json
import re
from typing import Any

from foregone.words.labels import share, variety, word_label, wordlike
from foregone.words.limits import Unreadable, check_entries, quoted
from foregone.words.tables import ALL, SAMPLE, Column, Grid, pick

_STRING = r""""[^"\n]*"|'[^'\n]*'"""
# An array copied from a program: perhaps assigned, or in single quotes.
_ARRAY = rf"\s*(?:[^\n=\[]{{1,80}}=\s*)?\[\s*((?:(?:{_STRING})\s*,?\s*)++)\]\s*;?\s*"
_OPENING = r"""\s*+(?:[^\n=\[]{1,80}=\s*+)?[\[{]\s*+(?:["'\[{]|[\]}]\s*+$|(?:null|\d+),)"""
_FEW_KEYS = 30


def json_entries(text: str, column: Column) -> list[str] | None:
    """The entries, or None if the text is not JSON at all."""
    if not re.match(_OPENING, text):
        return None
    check_entries(max(text.count(","), text.count("[") + text.count("{"), text.count('"') // 8))
    try:
        return _entries(_load(text), column)
    except json.JSONDecodeError as error:
        if array := re.fullmatch(_ARRAY, text):
            return [string[1:-1] for string in re.findall(_STRING, array[1])]
        raise Unreadable(f"is damaged JSON at line {error.lineno}: {error.msg}") from error
    except RecursionError as error:
        raise Unreadable("is not a word list: its JSON is nested too deeply") from error


def _load(text: str) -> Any:
    """One document, or a list of them from JSON Lines. Numbers stay text."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
    documents, rest = [], re.compile(r"\S")
    text = re.sub(r",(?=\s*+[\]}])", "", text)  # A last comma, left by editing.
    start = rest.search(text)
    while start:
        document, end = decoder.raw_decode(text, start.start())
        documents.append(document)
        start = rest.search(text, end)
    return documents if len(documents) > 1 else documents[0]


def _entries(value: Any, column: Column) -> list[str]:
    if isinstance(value, dict):
        return _from_object(value, column)
    items = [item for item in (value if isinstance(value, list) else [value]) if item is not None]
    if share(isinstance(item, dict) for item in items[:SAMPLE]) > 0.5:
        records = [item for item in items if isinstance(item, dict)]
        keys = list(dict.fromkeys(key for record in records[:SAMPLE] for key in record))[:SAMPLE]
        if len(keys) == len(records[:SAMPLE]) > 2 and {len(r) for r in records} == {1}:
            return [key for record in records for key in record]
        grid = Grid([[_cell(record.get(key)) for key in keys] for record in records[:SAMPLE]], keys)
        if column == ALL:
            return _strings(records)
        key = keys[grid.choose(column)]
        return [_cell(record.get(key)) for record in records]
    if items and all(isinstance(item, list) for item in items):
        rows = [[_cell(cell) for cell in item] for item in items]
        grid = Grid.of(rows[:SAMPLE], column)
        if column == ALL or (column is None and (len(rows) == 1 or grid.is_flow())):
            return _strings(items)
        return pick(rows[grid.above :], grid.choose(column))
    return _strings(items)


def _from_object(value: dict[str, Any], column: Column) -> list[str]:
    """An object's keys are its words, unless it wraps the list, or lists, that have them."""
    if isinstance(column, str) and column in value:
        return _entries(value[column], None)
    nested = {key: item for key, item in value.items() if isinstance(item, list | dict)}
    lists = [key for key, item in nested.items() if isinstance(item, list)]
    if len(value) <= _FEW_KEYS:
        largest = sorted(nested, key=lambda key: len(nested[key]))[-1:]
        alike = len({len(item) for item in nested.values()}) == 1
        names = [key for key in largest if not alike and word_label([key]) is not None]
        for wrapped in (nested, lists, names if len(lists) <= 1 else ()):
            if len(wrapped) == 1:
                return _entries(value[next(iter(wrapped))], column)
    if column == 1:
        return list(value)
    if column == ALL or share(len(key) > 1 and wordlike(key) for key in value) < 0.5:
        # Keys that are numbers or initials only file the words.
        groups = list(value.values())
        if len(lists) < len(groups):
            return _entries(groups, column)
        return [entry for group in groups for entry in _entries(group, column)]
    if column is not None:
        raise Unreadable(f"has no key {quoted(str(column))}; --column 1 takes the keys themselves")
    inner = [entry for key in lists[:_FEW_KEYS] for entry in _strings(value[key][:SAMPLE])]
    if len(value) <= _FEW_KEYS and share(map(wordlike, inner)) > 0.5 and variety(inner) >= 0.5:
        raise Unreadable(
            f"has several lists of words ({', '.join(map(quoted, lists[:4]))}); choose with "
            "--column KEY, --column all, or --column 1 for the keys themselves"
        )
    return list(value)


def _cell(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""


def _strings(value: Any) -> list[str]:
    if not isinstance(value, list | dict):
        return [_cell(value)]
    items = value.values() if isinstance(value, dict) else value
    return [entry for item in items for entry in _strings(item)]
