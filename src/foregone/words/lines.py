"""Lines as people type them: a word with a bullet or a note, or words that run on."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from foregone.words.cells import (
    IsEntry,
    Row,
    case_of,
    in_order,
    is_number,
    share,
    unquoted,
    variety,
    wordlike,
)
from foregone.words.limits import Unreadable, check_entries, quoted

_NUMBER = r"[-+]?\.?\d(?:[\d.,/]*\d)?(?:[eE][-+]?\d+)?%?"
_NUMBERS = re.compile(rf"(?:(?>{_NUMBER})(?: +|$))*")
# Bullets, tick boxes, ranks and counts.
_LEAD = re.compile(
    r"(?:[-*+·–—>]\s+|(?:•|\[[ xX]\])\s*|\(?\d+[.):]\s*(?!\d)|"
    rf"(?>{_NUMBER})(?:\s+[-–:=])?\s+){{,3}}"
)
# What follows an entry and cannot be the rest of a phrase, or the next word of the list.
_NOTE = re.compile(
    r"""[:=](?!$)|[(\t]|[,;|](?!(?<=\d,)\d)(?= *+(?:\d|[^\s,;|]+ \S))|(?<=\S) ++(?:[-–—:=] |"""
    r"""(?=[^\w,;|&"'“‘]|\d++(?![.)] )|(?:n|v|vb|adj|adv)\. ))"""
)
_OPENERS = ("a", "an", "the", "to", "n", "v", "adj", "noun", "verb", "adjective")
_LINKS = (*_OPENERS[:4], "of", "and", "is", "in", "that", "it", "was", "or")


def headword_cut(rows: Sequence[Row], is_entry: IsEntry) -> Callable[[str], list[str]] | None:
    """How to cut these lines into cells, if most have one entry and perhaps a note on it."""
    # In `fruits: apple, pear, plum` the words are what follows.
    if share(re.fullmatch(r"[^:]+: *([^\W\d]+, *){2,}[^\W\d]+", row.text) for row in rows) >= 0.5:
        return None
    cut = [_cut_at_note(row.text) for row in rows]
    starts = [entry_of(is_entry, cells) for cells in cut]
    phrases = [words for start in starts if len(words := start.split()) > 1]
    shouted = sum(map(_is_shouted, starts))
    half = len(rows) / 2
    if shouted and shouted + sum(map(str.isupper, starts)) > half:
        return lambda line: _cut_at_note(line, _is_shouted)
    if len(phrases) > half and _are_definitions(phrases):
        return lambda line: _cut_at_note(line, lambda _: True)
    # A delimiter that comes straight after the entry makes a table, and `Level 2,otter` is one.
    if any(len(row.cells) > 1 for row in rows):
        noted = [start for start, row in zip(starts, rows, strict=True) if start not in row.cells]
        return _cut_at_note if len(set(filter(is_entry, noted))) > max(1, 0.4 * len(rows)) else None
    bare = [cells[-1] for cells in cut if is_entry(cells[-1]) and all(map(is_number, cells[:-1]))]
    if len(bare) <= half:
        return _cut_at_note if len(phrases) < max(half, 1) else None
    cases = set(map(case_of, bare))

    def cut_if_like_the_rest(line: str) -> list[str]:
        # Among bare words, `Level 2` and `Total: 9` are headings and not words with notes.
        start = entry_of(is_entry, cells := _cut_at_note(line))
        like = start == cells[-1] or (case_of(start) in cases and f"{start}:" not in line)
        return cells if like else [line]

    return cut_if_like_the_rest


def entry_of(is_entry: IsEntry, cells: list[str]) -> str:
    """The first cell of a cut line that is no mere number."""
    for cell in cells:
        if cell and (is_entry(cell) or not is_number(cell)):
            return cell
    return " ".join(cells)


def cut_at_spaces(line: str) -> list[str]:
    return list(map(unquoted, re.sub(r"(?<=[^\W\d])[:,;]", " ", line).split()))


def _cut_at_note(line: str, ends_at_space: Callable[[str], bool] | None = None) -> list[str]:
    """The numbers that lead a line, its entry, and the note or numbers after that."""
    if line.isalpha():
        return [line]
    lead = found[0] if (found := _LEAD.match(line)) else ""
    entry, *notes = _NOTE.split(line[len(lead) :].strip(" ,;|"), maxsplit=1)
    note = "".join(notes).strip(" ()")
    if not lead and not entry:
        return [line]
    entries = entry.split(maxsplit=1) if ends_at_space and ends_at_space(entry) else [entry.strip()]
    after = note.split() if _NUMBERS.fullmatch(note) else [note]
    return [*(re.findall(_NUMBER, lead) if lead else ()), *map(unquoted, entries), *after]


def _is_shouted(text: str) -> bool:
    """One word in capitals and a definition that is not, as Scrabble lists have them."""
    head, _, tail = text.partition(" ")
    return head.isupper() and tail != tail.upper() and not re.match(r" *[A-Z]{2,}\b", tail)


def _are_definitions(lines: list[list[str]]) -> bool:
    """Headwords differ, while definitions and tags begin alike and keep no order."""
    heads, seconds = [words[0] for words in lines], [words[1].lower() for words in lines]
    every = [word for words in lines for word in words]
    if share(map(wordlike, heads)) < 0.75 or variety(heads) < 0.75 or in_order(every):
        return False
    linked = share(any(word in _LINKS for word in words[1:]) for words in lines) >= 0.3
    return (
        share(word in _OPENERS for word in seconds) >= 0.5
        or variety(seconds) <= 0.4
        or (in_order(heads) and (linked or share(map(wordlike, every)) < 0.75))
    )


def runs_on(rows: Sequence[Sequence[str]], ragged: bool = False) -> bool:
    """Whether every cell is a word of the list, the rows being mere lines.

    `ragged` says that rows of unequal length are evidence enough.
    """
    cells = [cell for row in rows for cell in row if cell]
    if len(cells) == len(rows) or share(map(wordlike, cells)) < 0.75 or variety(cells) < 0.8:
        return False
    return (
        len(cells) >= 6 * len(rows)
        or (ragged and len(set(map(len, rows))) > 1)
        or in_order(cells)
        or (len(cells) >= 6 and len(set(map(len, cells))) == 1)
    )


def every_word(text: str) -> list[str]:
    """The entries of a list that runs on, divided by commas or the like, or else by spaces."""
    check_entries(max(sum(map(text.count, ",;|\t\n，、")), text.count(" ")))
    text = re.sub(r"^\s*\[|[\].]\s*$", "", text)
    items = [item.strip() for item in re.split(r"[,;|\t\n，、]| [-/•·–] ", text)]
    if share(" " in item for item in items if item) > 0.5:
        items = " ".join(items).split()
    elif " " in items[-1]:
        items[-1:] = re.split(r"(?:^| )(?:and|&) ", items[-1])
    return list(map(unquoted, items))


def one_line(line: str) -> list[str]:
    """The entries of a list typed on a single line, perhaps after a label."""
    line = re.sub(r"^[^,;|:]{1,60}: +(?=[^:]*$)", "", line)
    words = line[:10_000].split()
    links = share(word.lower() in _LINKS for word in words)
    items = re.split("[,;|\t]", line[:10_000].strip())
    phrases = share(" " in item.strip() for item in items) > 0.5
    sentence = len(items) > 1 or variety(words) < 0.9 or re.search(r"\w[.!?](\s|$)", items[0])
    if links > 0.1 and phrases and sentence:
        raise unclear(line)
    return every_word(line)


def unclear(line: str) -> Unreadable:
    return Unreadable(
        f"may not be a word list: it has lines like {quoted(line.strip())}; give `column=1` for "
        'the first word of each line, or `column="all"` for every word'
    )
