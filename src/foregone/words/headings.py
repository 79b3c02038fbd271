"""The lines of a file that are about the list: comments, a title, a lone column's heading."""

from __future__ import annotations

import re
from itertools import pairwise

from foregone.words.labels import case_of, in_order, is_number, only_labels, word_label

_COMMENT = r"(?m)^[ \t]*(?:#(?![,;\t|]).*|//.*|(?:;+|%+|--) [^;\n]*$|sep=.$|```\w*$)\n?"
_TITLE_LINES = 60
_SAMPLE_CHARACTERS = 5000


def without_comments(text: str) -> tuple[str, list[str]]:
    if not any(sign in text for sign in "#/;%-=`"):
        return text, []
    return re.sub(_COMMENT, "", text), [line.strip() for line in re.findall(_COMMENT, text)]


def is_blank(line: str) -> bool:
    """An empty line, an empty row of a spreadsheet, or a rule such as `-----`."""
    return not line[:1].isalnum() and not any(map(str.isalnum, line))


def without_title(text: str, name: str) -> tuple[str, list[str]]:
    """Take off the lines at the top that are unlike the list below them."""
    top = [line.strip() for line in text[:_SAMPLE_CHARACTERS].split("\n")]
    if len(text) > _SAMPLE_CHARACTERS and len(top[-1]) < _SAMPLE_CHARACTERS / 10:
        top.pop()  # It was cut short.
    places = [place for place, line in enumerate(top) if not is_blank(line)]
    lines = [top[place] for place in places]
    spreadsheet = bool(re.search(r"(?i)\.[ct]sv(\.gz)?$", name))

    # Lists are also grouped by letter, so a gap sets lines apart only if it is the one gap.
    gaps = [count for count, (a, b) in enumerate(pairwise(places), 1) if b > a + 1]
    block = gaps[0] if len(gaps) == 1 else 0
    count = block if _is_preamble(lines[:block], lines[block:]) else 0
    while count < min(len(lines) - 1, _TITLE_LINES):
        line, below, under = lines[count], lines[count + 1 :], top[places[count] + 1]
        underlined = re.fullmatch("[-=*~_]{3,}", under) and under not in top[places[count + 1] :]
        may_run_on = not count or _case(lines[0]) != "lower"
        if not (
            (underlined and not re.search("[\t,;|]", line))
            or (may_run_on and _is_title(line, below, apart=count + 1 == block))
            or _is_heading(line, below, spreadsheet)
        ):
            break
        count += 1
    return text.split("\n", places[count - 1] + 1)[-1] if count else text, lines[:count]


def _is_preamble(block: list[str], below: list[str]) -> bool:
    """Whether a few lines set apart speak of the list, whatever its entries look like."""
    return (
        len(block) <= min(5, len(below) / 2)
        and all(_shape(line) == "phrase" and _case(line) != "upper" for line in block)
        and any(re.search(r"(?i) (words|list|wordlist|vocabulary)\b", line) for line in block)
    )


def _is_title(line: str, below: list[str], apart: bool) -> bool:
    shape = _shape(line)
    # A title may run to several lines, so the list is judged by its lower half.
    body = below if shape == "word" else below[-max(2, len(below) // 2) :]
    if shape == "word" and not apart and _shape(body[-1]) == "word":
        return False
    other_shape = shape not in map(_shape, body)
    other_case = _case(line) != "lower" and _case(line) not in map(_case, body)
    if shape in "\t,;|" and not other_shape:
        return False  # A row of the table, perhaps its header.
    if line.endswith(":") and not any(entry.endswith(":") for entry in body):
        return True
    if shape == "phrase" and len(below) == 1 and _shape(below[0]) == "word":
        return other_case  # Or else the list runs on, and its last line has one word.
    if shape == "phrase":
        return other_shape or (other_case and (apart or _case(body[0]) == "upper"))
    if shape == "word" and len(body) < 3:
        return apart and other_shape
    return apart + other_shape + other_case >= 2


def _is_heading(line: str, below: list[str], spreadsheet: bool) -> bool:
    """Whether a line only names its columns. In a plain list, `word` is a word."""
    cells = line.split()
    if word_label(cells) is None or re.search("[\t,;|]", line):
        return False
    if len(cells) > 1:
        return only_labels(cells)
    if spreadsheet:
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
