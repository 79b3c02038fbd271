"""Lines as people type them: a word, perhaps with a bullet before it and a note after."""

from __future__ import annotations

import re
from collections.abc import Sequence

from foregone.words.labels import in_order, share, unquoted, variety, wordlike
from foregone.words.limits import Unreadable, check_entries, quoted

# Bullets, tick boxes, ranks and counts.
_LEAD = r"(?:[-*+•·–—>]\s+(?:\[.\]\s*)?|•|\(?\d+[.):]\s*(?!\d)|\d[\d.,]*%?(?:\s+[-–:])?\s+){0,3}"
_LINE = re.compile(
    rf"""\s*{_LEAD}(?P<quote>["'“‘`]|\*\*|)(?P<head>[^\s,;|:=("”*]+?)"""
    r"""(?:(?P=quote)|(?<=\w)”|’(?![\w]))(?P<tail>[\s,;|:=(].*|)"""
)
# What follows a word and cannot be the rest of a phrase, or the next word of the list.
_NOTE = re.compile(r"""[:=(]| +(?:[^\w\s,;|&"'“‘]|\d++(?![.)] )|(?:n|v|vb|adj|adv)\. )""")
_NOTHING = re.compile(r"[\s,;|]*")
_CELL = re.compile(r" *\t|\s*[,;|]\s*(?:\d|\S+ \S+)")
_OPENERS = ("a", "an", "the", "to", "n", "v", "adj", "noun", "verb", "adjective")
_LINKS = (*_OPENERS[:4], "of", "and", "is", "in", "that", "it", "was", "or")


def headwords(lines: Sequence[str], sample: Sequence[str]) -> list[str] | None:
    """The first word of each line, if that is how these lines are laid out.

    A line that is something else, such as a phrase, is returned whole, to be dropped.
    """
    parts = [m.group("head", "tail") for line in sample if (m := _LINE.fullmatch(line))]
    enough = len(sample) / 2
    if sum(bool(_NOTHING.fullmatch(tail) or _is_note(tail)) for _, tail in parts) > enough:
        return [_headword(line) for line in lines]
    spaced = [(head, tail) for head, tail in parts if re.match(r" +[^\s,;|]", tail)]
    if len(spaced) <= enough or share(wordlike(head) for head, _ in spaced) < 0.75:
        return None
    if (
        sum(head.isupper() and len(head) > 1 and tail != tail.upper() for head, tail in spaced)
        > enough
    ):
        return [_headword(line, defined=True, upper=True) for line in lines]
    if _are_definitions([head for head, _ in spaced], [tail for _, tail in spaced]):
        return [_headword(line, defined=True) for line in lines]
    return None


def _is_note(tail: str) -> bool:
    # In `fruits: apple, pear, plum` the words are what follows.
    items = re.split(", *", tail[1:].strip())
    return bool(_NOTE.match(tail)) and not (len(items) > 2 and all(map(wordlike, items)))


def _are_definitions(heads: list[str], tails: list[str]) -> bool:
    """Headwords differ, while definitions and tags begin alike and keep no order."""
    seconds = [tail.split()[0].lower() for tail in tails]
    every = " ".join(map(str.__add__, heads, tails)).split()
    if variety(heads) < 0.75 or in_order(every):
        return False
    linked = share(any(word in _LINKS for word in tail.split()) for tail in tails) >= 0.3
    return (
        share(word in _OPENERS for word in seconds) >= 0.5
        or variety(seconds) <= 0.4
        or (in_order(heads) and (linked or share(map(wordlike, every)) < 0.75))
    )


def _headword(line: str, defined: bool = False, upper: bool = False) -> str:
    if line.isalpha() or not (match := _LINE.fullmatch(line)):
        return line.strip()
    head, tail = match.group("head", "tail")
    if upper and tail and head != head.upper():
        return line.strip()  # The second line of a definition.
    if defined or _NOTHING.fullmatch(tail) or _NOTE.match(tail) or _CELL.match(tail):
        return head
    return head + tail.rstrip()


def every_word(text: str) -> list[str]:
    """The entries of a list that runs on, divided by commas or the like, or else by spaces."""
    check_entries(max(sum(map(text.count, ",;|\t\n")), text.count(" ")))
    text = re.sub(r"^\s*\[|[\].]\s*$", "", text)
    items = [item.strip() for item in re.split(r"[,;|\t\n]| [-/•·–] ", text)]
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
    sentence = links and not re.search("[,;|]", line) and re.search(r"\w[.!?](\s|$)", line)
    if sentence or (links > 0.1 and variety(words) < 0.8):
        raise unclear(line)
    return every_word(line)


def unclear(line: str) -> Unreadable:
    return Unreadable(
        f"may not be a word list: it has lines like {quoted(line.strip())}; give --column 1 for "
        "the first word of each line, or --column all for every word"
    )
