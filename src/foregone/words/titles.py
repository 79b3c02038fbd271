"""The rows that are about a table and not in it: titles, a header and a total."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from foregone.words.cells import Row, case_of, column_of, is_number, share, word_label, wordlike

HEADER_ROWS = 12
_MOST_TITLES = 60
_MISSING = ("-", "na", "n/a", "nan", "null", "none", "?")
_NAMES_A_LIST = r"(?i)\w (words|list|wordlist|vocabulary)\b"
_BARE, _PHRASE = "word ", "word a"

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
        if is_header(names) if is_header else row.width >= max(2, width - 1):
            return count, names
    # Lists are also grouped by letter, so a gap sets rows apart only if it is the one gap.
    gaps = [count for count, (a, b) in enumerate(pairwise(rows), 1) if b.line > a.line + 1]
    gap = gaps[0] if len(gaps) == 1 else 0
    count = _count_titles(rows[:200], gap, underlined)
    if count == 0 or (count == gap and not underlined):
        return count, None
    last = rows[count - 1]
    full = last.width >= width > 1 and not any(map(is_number, last.cells))
    return count, last.cells if full else None


def _count_titles(rows: Sequence[Row], gap: int, underlined: bool) -> int:
    """How many of the first rows are unlike the rest. A blank line follows `gap` of them."""
    apart = [row.text for row in rows[:gap]]
    prose = gap <= 5 and all(_shape(x) == _PHRASE and case_of(x) != "upper" for x in apart)
    count = gap if prose and re.search(_NAMES_A_LIST, "\n".join(apart)) else 1 if underlined else 0
    while count < min(len(rows) - 1, _MOST_TITLES):
        # A title may run to several lines, so the table is judged by its lower half.
        row, below = rows[count], rows[count + 1 :]
        bare = _shape(row.text) == _shape(below[-1].text) == _BARE
        body = below if bare else below[-max(2, len(below) // 2) :]
        if not _stands_out(row.text, body, count + 1 == gap) and not _heads(row, body):
            break
        count += 1
    return count


def _stands_out(line: str, body: Sequence[Row], apart: bool) -> bool:
    """Whether a line alone is a phrase, a stray sign or ends in a colon, or is odd in two ways."""
    lines = [row.text for row in body]
    other_shape = _shape(line) not in map(_shape, lines)
    no_word = _shape(line) == _PHRASE or (_shape(line) == _BARE and not wordlike(line))
    if other_shape and no_word and len(lines) > 1:
        return True
    if line.endswith(":") and not any(other.endswith(":") for other in lines):
        return True
    # A bare word or two cannot show which letter case a list keeps to.
    own_case = _has_own_case(line, lines) and (len(lines) > 2 or other_shape or " " in line)
    names_a_list = bool(re.search(_NAMES_A_LIST, line))
    return sum((apart, other_shape, own_case, names_a_list)) >= 2


def _heads(row: Row, body: Sequence[Row]) -> bool:
    """Whether a row has text above numbers, `word` among short names, or a case of its own."""
    pairs = [(cell, column_of(body, place)) for place, cell in enumerate(row.cells[:50]) if cell]
    if len(pairs) < 2 or any(is_number(cell) or cell in column for cell, column in pairs):
        return False
    if any(c.lower() not in _MISSING and share(map(is_number, col)) > 0.5 for c, col in pairs):
        return True
    if len(row.cells) == len(body[0].cells) < 6 and word_label(row.cells) is not None:
        return all(len(cell.split()) <= 2 for cell in row.cells)
    return len(body) > 1 and all(_has_own_case(cell, column) for cell, column in pairs)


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
    return case_of(text) not in ("lower", *map(case_of, others))


def _shape(line: str) -> str:
    """How a line begins, or what follows its first word: `a` is any letter, and `0` any digit."""
    word = re.match(r'"?[^\W\d][^\s,;|:=(]* *', line)
    mark = line[word.end() if word else 0 :][:1]
    kind = "a" if mark.isalpha() else "0" if mark.isdigit() else mark
    return f"word {kind}" if word else kind
