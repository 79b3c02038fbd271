"""The rows that are about a table and not in it: titles, a header and a total."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from foregone.words.cells import Row, column_of, in_order, is_number, share, word_label, wordlike

HEADER_ROWS = 12
_MOST_TITLES = 60
_MISSING = ("-", "na", "n/a", "nan", "null", "none", "?")

IsHeader = Callable[[list[str]], object]


def find_top(
    rows: Sequence[Row], is_header: IsHeader | None, underlined: bool = False
) -> tuple[int, list[str] | None]:
    """How many rows come before the entries, and the header, if the last of them is one."""
    width = sorted(row.width for row in rows)[len(rows) // 2] if rows else 0
    for count, row in enumerate(rows[:HEADER_ROWS], 1):
        # Among bare words, `word count` below the first row is only a phrase.
        spaced = width == 1 and (count == 1 or " " in rows[-1].text)
        names = row.text.split() if spaced else row.cells
        # A full row may lack its corner.
        is_full = row.width >= max(2, width - 1)
        if is_header(names) if is_header else is_full and not _titles(row, rows[count:]):
            return count, names
    rows, header = rows[:200], None
    # Lists are also grouped by letter, so a gap sets rows apart only if it is the one gap.
    gaps = [count for count, (a, b) in enumerate(pairwise(rows), 1) if b.line > a.line + 1]
    apart = gaps[0] if len(gaps) == 1 and gaps[0] <= 5 else 0
    if apart > 1 and not all(" " in row.text for row in rows[:apart]):
        apart = 0
    count = 0
    for row in rows[:-1][:_MOST_TITLES]:
        # Titles may run to many lines, so the entries are judged by the lower half of the rows.
        body = rows[apart if count < apart else max(count + 1, len(rows) // 2) :]
        ruled = underlined and count == 0
        if row.width >= width > 1 and (ruled or _heads(row, body)):
            header = row.cells
        elif header and row.width >= width:
            break
        elif ruled or _is_title(row.text, [other.text for other in body], count < apart):
            header = None
        else:
            break
        count += 1
    return count, header


def _titles(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row that has signs enough for a header is only a title above the real one."""
    if len(below) < 3 or any(
        cell in column_of(below[1:], n) for n, cell in enumerate(below[0].cells)
    ):
        return False
    is_apart = below[0].line > row.line + 1 and below[1].line == below[0].line + 1
    return is_apart and "|" not in row.text and ", " in row.text


def _is_title(line: str, entries: list[str], apart: bool) -> bool:
    """Whether a line alone ends in a colon or is no mere word, or else is odd in two ways."""
    own_shape = _shape(line) not in map(_shape, entries)
    no_word = _shape(line) == "word a" or (_shape(line) == "word " and not wordlike(line))
    if line.endswith(":") or (own_shape and no_word and len(entries) > 1):
        return not entries[-1].endswith(":")
    # A bare word or two cannot show which letter case a list keeps to.
    own_case = _has_own_case(line, entries) and (len(entries) > 2 or own_shape or " " in line)
    names_a_list = bool(re.search(r"(?i)\w (words|list|wordlist|vocabulary)\b", line))
    return sum((apart, own_shape, own_case, names_a_list)) >= 2


def _heads(row: Row, body: Sequence[Row]) -> bool:
    """Whether a row has text above numbers, `word` among short names, or a case of its own."""
    pairs = [(cell, column_of(body, place)) for place, cell in enumerate(row.cells[:50]) if cell]
    if any(is_number(cell) for cell, _ in pairs):
        return False
    if any(c.lower() not in _MISSING and share(map(is_number, col)) > 0.5 for c, col in pairs):
        return True
    if any(cell in column for cell, column in pairs):
        return False
    if len(row.cells) == len(body[0].cells) < 6 and word_label(row.cells) is not None:
        return all(len(cell.split()) <= 2 for cell in row.cells)
    return len(body) > 1 and all(_has_own_case(cell, column) for cell, column in pairs)


def is_lone_heading(rows: Sequence[Row], name: str) -> bool:
    """In a plain list `word` is a word, unless it is plainly out of place at the top."""
    if not rows or word_label(rows[0].cells[:5] if len(rows) == 1 else [rows[0].text]) is None:
        return False
    first, *words = (row.text for row in rows)
    return (
        bool(re.search(r"(?i)\.[ct]sv(\.gz)?$", name) or not rows[0].cells[0])
        or (len(words) >= 3 and _case(first) not in map(_case, words))
        or (len(words) >= 20 and in_order(words) and not in_order([first, *words]))
    )


def is_total(row: Row, rows: Sequence[Row]) -> bool:
    """Whether the last row is a spreadsheet's sum, and not the word `total`."""
    above = [other for other in rows if other.line < row.line]
    label = next((c for c in row.cells if c.lower() in ("total", "sum")), None)
    if label is None or len(above) < 2 or len(row.cells) < 2:
        return False
    columns = ([*column_of(above, place), cell] for place, cell in enumerate(row.cells))
    counts = (list(map(int, c)) for c in columns if all(re.fullmatch(r"\d{1,19}", n) for n in c))
    own_case = _has_own_case(label, column_of(above, row.cells.index(label)))
    return own_case or any(sum(column[:-1]) == column[-1] for column in counts)


def _has_own_case(text: str, others: Sequence[str]) -> bool:
    return _case(text) not in ("lower", *map(_case, others))


def _case(text: str) -> str:
    """The letter case of the first word."""
    word = found[0] if (found := re.search(r"[^\W\d_]+", text)) else ""
    return "upper" if word.isupper() else "title" if word[:1].isupper() else "lower"


def _shape(line: str) -> str:
    """How a line begins, or what follows its first word: `a` is any letter, and `0` any digit."""
    word = re.match(r'"?[^\W\d][^\s,;|:=(]* *', line)
    mark = line[word.end() if word else 0 :][:1]
    kind = "a" if mark.isalpha() else "0" if mark.isdigit() else mark
    return f"word {kind}" if word else kind
