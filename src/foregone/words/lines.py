"""Lines as people type them: a word, perhaps with a bullet before it and a note after."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from foregone.words.labels import case_of, in_order, share, unquoted, variety, wordlike
from foregone.words.limits import Unreadable, check_entries, quoted

# Bullets, tick boxes, ranks and counts.
_LEAD = r"(?:[-*+·–—>]\s+|(?:•|\[[ xX]\])\s*|\(?\d+[.):]\s*(?!\d)|\d[\d.,]*%?(?:\s+[-–:])?\s+){0,3}"
_LINE = re.compile(
    rf"""\s*{_LEAD}(?P<quote>["'“‘`]|\*\*|)(?P<head>[^\s,;|:=("”*]+?)"""
    r"""(?:(?P=quote)|(?<=\w)”|’(?![\w]))(?P<tail>[\s,;|:=(].*|)"""
)
# What follows a word and cannot be the rest of a phrase, or the next word of the list.
_NOTE = re.compile(r"""[:=(]| +(?:[^\w\s,;|&"'“‘]|\d++(?![.)] )|(?:n|v|vb|adj|adv)\. )""")
_NOTHING = re.compile(r"[\s,;|]*")
_CELL = re.compile(r" *\t|\s*[,;|]\s*(?:\d|\S+ \S+)")
_SHOUT = re.compile(r" [A-Z]{2,}(?: |$)")
_OPENERS = ("a", "an", "the", "to", "n", "v", "adj", "noun", "verb", "adjective")
_LINKS = (*_OPENERS[:4], "of", "and", "is", "in", "that", "it", "was", "or")


def headwords(lines: Sequence[str], sample: Sequence[str]) -> list[str] | None:
    """The first word of each line, if that is how these lines are laid out.

    A line that is something else, such as a phrase, is returned whole, to be dropped.
    """
    parts = [m.group("head", "tail") for line in sample if (m := _LINE.fullmatch(line))]
    enough = len(sample) / 2
    bare = [head for head, tail in parts if _NOTHING.fullmatch(tail)]
    shouted = sum(_is_shouted(head, tail) for head, tail in parts)
    if shouted and shouted + sum(map(str.isupper, bare)) > enough:
        return _cut(lines, lambda head, tail: head.isupper() and not _SHOUT.match(tail))
    if len(bare) > enough:
        # Among bare words, `Level 2` and `Total: 9` are headings and not words with notes.
        cases = set(map(case_of, bare))
        return _cut(
            lines, lambda head, tail: _ends(tail) and tail[0] != ":" and case_of(head) in cases
        )
    if len(bare) + sum(_is_note(tail) for _, tail in parts) > enough:
        return _cut(lines, lambda _, tail: _ends(tail) and tail.strip() != ":")
    spaced = [(head, tail) for head, tail in parts if re.match(r" +[^\s,;|]", tail)]
    if len(spaced) > enough and _are_definitions(*zip(*spaced, strict=True)):
        return _cut(lines, lambda *_: True)
    return None


def _cut(lines: Sequence[str], is_entry: Callable[[str, str], bool]) -> list[str]:
    """Cut each line to its first word, if that is alone or `is_entry(word, rest)`."""

    def cut(line: str) -> str:
        if line.isalpha() or not (match := _LINE.fullmatch(line)):
            return line.strip()
        head, tail = match.group("head", "tail")
        return head if _NOTHING.fullmatch(tail) or is_entry(head, tail) else head + tail.rstrip()

    return list(map(cut, lines))


def _is_shouted(head: str, tail: str) -> bool:
    """A word in capitals and a definition that is not, as Scrabble lists have them."""
    return len(head) > 1 and head.isupper() and tail[:1] == " " and tail != tail.upper()


def _ends(tail: str) -> bool:
    """Whether the entry ends where this begins."""
    return bool(_NOTE.match(tail) or _CELL.match(tail))


def _is_note(tail: str) -> bool:
    # In `fruits: apple, pear, plum` the words are what follows.
    items = re.split(", *", tail[1:].strip())
    return bool(_NOTE.match(tail)) and not (len(items) > 2 and all(map(wordlike, items)))


def _are_definitions(heads: Sequence[str], tails: Sequence[str]) -> bool:
    """Headwords differ, while definitions and tags begin alike and keep no order."""
    seconds = [tail.split()[0].lower() for tail in tails]
    every = " ".join(map(str.__add__, heads, tails)).split()
    if share(map(wordlike, heads)) < 0.75 or variety(heads) < 0.75 or in_order(every):
        return False
    linked = share(any(word in _LINKS for word in tail.split()) for tail in tails) >= 0.3
    return (
        share(word in _OPENERS for word in seconds) >= 0.5
        or variety(seconds) <= 0.4
        or (in_order(heads) and (linked or share(map(wordlike, every)) < 0.75))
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
        f"may not be a word list: it has lines like {quoted(line.strip())}; give --column 1 for "
        "the first word of each line, or --column all for every word"
    )
