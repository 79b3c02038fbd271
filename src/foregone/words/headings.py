"""The lines of a file that are about the list: comments, a title, a lone column's heading."""

from __future__ import annotations

import re
from itertools import pairwise

from foregone.words.labels import case_of, in_order, is_label, is_number, word_label

_COMMENT = r"(?m)^[ \t]*(?:#(?![,;\t|]).*|//.*|(?:;+|%+|--) [^;\n]*$|sep=.$)\n?"
_TITLE_LINES = 60
_SAMPLE_CHARACTERS = 5000


def without_comments(text: str) -> tuple[str, list[str]]:
    if not any(sign in text for sign in "#/;%-="):
        return text, []
    return re.sub(_COMMENT, "", text), [line.strip() for line in re.findall(_COMMENT, text)]


def is_blank(line: str) -> bool:
    """An empty line, an empty row of a spreadsheet, or a rule such as `-----`."""
    return not line[:1].isalnum() and not any(map(str.isalnum, line))


def without_title(text: str, name: str) -> tuple[str, list[str]]:
    """Take off the lines at the top that are unlike the list below them."""
    top = text[:_SAMPLE_CHARACTERS].split("\n")
    if len(text) > _SAMPLE_CHARACTERS and len(top[-1]) < _SAMPLE_CHARACTERS / 10:
        top.pop()  # It was cut short.
    lines = [(place, line.strip()) for place, line in enumerate(top) if not is_blank(line)]
    # Lists are also grouped by letter, so a gap sets a title apart only if it is the one gap.
    gaps = [n for n, ((a, _), (b, _)) in enumerate(pairwise(lines), 1) if b > a + 1]
    block = gaps[0] if len(gaps) == 1 or (len(gaps) == 2 and gaps[1] <= 4) else 0
    spreadsheet = bool(re.search(r"(?i)\.[ct]sv(\.gz)?$", name))
    end = 0
    for count, (place, line) in enumerate(lines[:-1][:_TITLE_LINES], 1):
        below = [line for _, line in lines[count:]]
        under = top[place + 1].strip()
        underlined = re.fullmatch(r"[-=*~_]{3,}", under) and under not in top[lines[count][0] :]
        apart = count == block or (count < block <= min(5, len(below) / 2) and " " in line)
        if not (
            _is_title(line, below, apart, bool(underlined)) or _is_heading(line, below, spreadsheet)
        ):
            break
        end = place + 1
    if not end:
        return text, []
    return text.split("\n", end)[-1], [line for place, line in lines if place < end]


def _is_title(line: str, below: list[str], apart: bool, underlined: bool) -> bool:
    shape = _shape(line)
    # A title may run to several lines, so the list is judged by its lower half.
    body = below if shape == "word" else below[len(below) // 2 :]
    if shape == "word" and not (apart or underlined or _shape(body[-1]) != "word"):
        return False
    other_shape = shape not in map(_shape, body)
    other_case = _case(line) != "lower" and _case(line) not in map(_case, body)
    if shape in "\t,;|" and not other_shape:
        return False  # A row of the table, perhaps its header.
    if underlined or (line.endswith(":") and not any(entry.endswith(":") for entry in body)):
        return True
    if shape == "phrase":
        shouted = other_case and _case(body[0]) == "upper"
        return other_shape or shouted or (apart and _case(line) != "lower")
    if shape == "word" and len(body) < 3:
        return apart and other_shape
    return apart + other_shape + other_case >= 2


def _is_heading(line: str, below: list[str], spreadsheet: bool) -> bool:
    """Whether a line only names its columns. In a plain list, `word` is a word."""
    cells = line.split()
    if word_label(cells) is None or not all(map(is_label, cells)) or re.search("[\t,;|]", line):
        return False
    if len(cells) > 1 or spreadsheet:
        return True
    out_of_place = len(below) >= 20 and in_order(below) and not in_order([line, *below])
    return out_of_place or (len(below) >= 3 and _case(line) not in map(_case, below))


def _shape(line: str) -> str:
    """What follows a line's first word, or that it does not begin with one."""
    line = line.strip("\"'")
    if not line[:1].isalpha():
        first = re.split(r"[\s,;|]", line)[0]
        return "numbered" if is_number(first) or first[:1].isdigit() else line[:1]
    rest = re.sub(r"^[^\s,;|:=(\"]+\"? *", "", line)
    if not rest:
        return "word"
    return "phrase" if rest[0].isalpha() else "count" if rest[0].isdigit() else rest[0]


def _case(line: str) -> str:
    first = re.search(r"[^\W\d_]+", line)
    return case_of(first[0] if first else "")
