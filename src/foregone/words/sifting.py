"""From entries to words: which are kept, which are dropped, and why."""

from __future__ import annotations

from collections import defaultdict
from itertools import compress, filterfalse, islice
from operator import eq, ne

from foregone.words.letters import APOSTROPHES, Spelling, all_words
from foregone.words.limits import MAX_LETTERS, Unreadable, quoted
from foregone.words.wordlist import Drop

# With this many entries each of capitalised and lower-case, a list is a spelling dictionary.
DICTIONARY_SIZE = 1000

# Any dictionary has entries dropped for these, however good a word list it is.
_ORDINARY = ("capitals", "apostrophes", "hyphens")


def sift(lines: str, spelling: Spelling, capitals: str | None) -> tuple[list[str], list[Drop]]:
    """The sorted, distinct words among entries given one to a line, and what was dropped."""
    dropped: dict[str, list[str]] = defaultdict(list)
    if names := _names(lines, capitals):
        dropped["capitals"] = names
        lines = "\n".join(entry for entry in lines.split("\n") if entry == entry.lower())

    lines = spelling.clean(lines)
    if all_words(lines):
        words = lines.split()
    else:
        entries = list(filter(None, lines.split("\n")))
        is_word = spelling.is_word
        words = list(filter(is_word, entries))
        for entry in filterfalse(is_word, entries):
            dropped[spelling.flaw(entry)].append(entry)
    _check(words, dropped)

    # Most lists come sorted, and then comparing neighbours is far cheaper than a set.
    words.sort()
    if any(map(eq, words, islice(words, 1, None))):
        dropped["duplicates"] = list(compress(words, map(eq, words, words[1:])))
        words = list(compress(words, map(ne, words, [*words[1:], None])))
    return words, [Drop.of(reason, entries) for reason, entries in dropped.items()]


def _names(lines: str, capitals: str | None) -> list[str]:
    """The entries to drop for their capitals."""
    if capitals == "keep" or lines == lines.lower() or lines == lines.upper():
        return []
    entries = lines.split("\n")
    marked = [entry for entry in entries if entry != entry.lower()]
    if capitals == "drop":
        return marked
    capitalised = [entry for entry in marked if not entry.isupper()]
    if min(len(capitalised), sum(map(str.islower, entries))) < DICTIONARY_SIZE:
        return []
    # English gives most names a possessive; a few forms like the German "geht's" prove nothing.
    possessives = sum(f"{lines}\n".count(f"{mark}s\n") for mark in APOSTROPHES)
    if 100 * possessives >= len(capitalised):
        return marked
    raise Unreadable(
        f"has {len(capitalised):,} capitalised entries, such as "
        f"{quoted(capitalised[len(capitalised) // 2])}: "
        'give `capitals="drop"` if they are names, or `capitals="keep"` if they are nouns, '
        "as in German"
    )


def _check(words: list[str], dropped: dict[str, list[str]]) -> None:
    """Refuse entries that are mostly something else, or a word past the limit."""
    strange = [entries for reason, entries in dropped.items() if reason not in _ORDINARY]
    if not words and not dropped:
        raise Unreadable("has no words")
    if not words:
        reason, entries = max(dropped.items(), key=lambda drop: len(drop[1]))
        remedy = "; `letters` lets words hold those" if reason in ("digits", "symbols") else ""
        raise Unreadable(
            f"has no words, only entries with {reason}, such as {quoted(entries[0])}{remedy}"
        )
    if sum(map(len, strange)) > 2 * len(words):
        raise Unreadable(
            "does not look like a word list: most entries are not words, such as "
            f"{quoted(max(strange, key=len)[0])}; if one column has the words, give `column`"
        )
    longest = max(words, key=len)
    if len(longest) > MAX_LETTERS:
        raise Unreadable(
            f"has a word of {len(longest):,} letters, {quoted(longest)}; the limit is {MAX_LETTERS}"
        )
