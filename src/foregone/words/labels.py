"""What people call their columns, and what a word looks like before it is cleaned."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from foregone.words.letters import APOSTROPHES, clean, is_word

# In order of preference: a table with a word and its lemma is a list of words.
_WORD = re.compile(
    r"(words?|wordlist|wort|wörter|mots?|palabras?|parol[ae]|palavras?|woord(en)?|ord|слов[оа]"
    r"|słowo|kelime)|(headwords?|answers?|solutions?|terms?|vocabulary|ortho)"
    r"|(entry|entries|lemmas?|tokens?|spelling)"
)
_OTHER = re.compile(
    r"#|no|nr|id|index|rank|count|freq(uency)?|score|points|length|def(inition)?s?|meaning|clue"
    r"|hint|pos|part of speech|type|category|tags?|level|notes?|translation|example|english|date"
    r"|share|weight|value|description|source|difficulty"
)
_JOINERS = re.compile(f"[-{APOSTROPHES}]")


def word_label(cells: Sequence[str]) -> int | None:
    """The place of the cell that best says "the words are here", if any does."""
    matches = [_WORD.fullmatch(re.sub(r"[\W_]", "", clean(cell))) for cell in cells]
    ranked = [(match.lastindex, place) for place, match in enumerate(matches) if match]
    return min(ranked)[1] if ranked else None


def only_labels(cells: Sequence[str]) -> bool:
    """Whether these are several of the usual headings, and nothing else."""
    return len(cells) > 1 and all(
        word_label([cell]) is not None or _OTHER.fullmatch(clean(cell).strip(" .:"))
        for cell in cells
    )


def is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+(#$€£]* ?\.?\d[\d.,:/'’\se+-]*[%)€]?", cell, re.IGNORECASE))


def wordlike(cell: str) -> bool:
    """Whether a dictionary might list this: `x-ray` shows where the words are as well as any."""
    return is_word(_JOINERS.sub("", cell))


def unquoted(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1].strip() if cell[:1] + cell[1:][-1:] in ('""', "''", "“”", "‘’") else cell


def case_of(word: str) -> str:
    return "upper" if word.isupper() else "title" if word[:1].isupper() else "lower"


def share(truths: Iterable[object]) -> float:
    """The part of them that hold; 0 if there are none."""
    held = list(map(bool, truths))
    return sum(held) / len(held) if held else 0.0


def variety(cells: Sequence[str]) -> float:
    """The part of them that are distinct: near 1 for a list's words, less for tags or prose."""
    return len({cell.lower() for cell in cells}) / len(cells) if cells else 0.0


def in_order(words: Sequence[str]) -> bool:
    """Whether they are alphabetical, and too many to be so by chance."""
    keys = [clean(word, fold_accents=True) for word in words]
    return len(keys) >= 5 and keys == sorted(keys)
