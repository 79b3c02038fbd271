"""What a letter is: one lower-case code point in Unicode's composed form, NFC.

A mark that composes with nothing, such as a Hindi or Thai vowel sign, is a letter of its own,
as it is a key of its own on those keyboards.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from unicodedata import category, normalize

from foregone.errors import BadInput
from foregone.words.limits import quoted

APOSTROPHES = "'’‘ʼ`´"
_HYPHENS = "-‐‑–"
_A_TO_Z = b"abcdefghijklmnopqrstuvwxyz"

# Soft hyphens, zero-width spaces and direction marks come with text pasted from a page.
_INVISIBLE = "[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0f\ufeff]"
# Latin, Greek and Cyrillic accents, and the optional vowel points of Hebrew and Arabic.
_ACCENT = "[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0655]"
# Unicode does not take these apart, but a stroke is an accent to a player.
_STROKED = {"ø": "o", "ł": "l", "đ": "d", "ħ": "h"}


@dataclass(frozen=True)
class Spelling:
    """How one list's text becomes letters. In Turkish, I is the capital of ı.

    `letters` are the further characters that its words may hold, such as digits.
    """

    fold_accents: bool = False
    keep: str = ""
    turkish: bool = False
    letters: str = ""

    def __post_init__(self) -> None:
        if stray := [c for c in self.keep if not is_letter(c) and c not in ", "]:
            raise BadInput(f"`keep` takes accented letters, such as ñ, not {stray[0]!r}")
        # `_` is the blank of a pattern, and spaces divide words.
        if stray := [c for c in self.letters if c in "_ " or not c.isprintable()]:
            raise BadInput(f"`letters` cannot hold {stray[0]!r}: blanks and spaces are no letters")

    def clean(self, text: str) -> str:
        if text.isascii() and not self.turkish:
            return text.lower()
        # İ would lower to two code points, and ﬁ is two letters set as one by a printer.
        text = normalize("NFC", visible(text))
        text = re.sub("[ﬀ-ﬆ]", lambda ligature: normalize("NFKC", ligature[0]), text)
        text = text.replace("I", "ı" if self.turkish else "i").replace("İ", "i")
        text = normalize("NFC", text.lower().replace("i\u0307", "i"))
        if self.fold_accents:
            for letter in set(text) - set(clean(self.keep)):
                if (bare := _unaccented(letter)) != letter:
                    text = text.replace(letter, bare)
        return text

    def read(self, text: str) -> str:
        """A typed word, cleaned."""
        word = self.clean(text).strip()
        if not self.is_word(word):
            cause = f"has {self.flaw(word)}" if word else "is empty"
            raise BadInput(f"{quoted(text)} is not a word: it {cause}")
        return word

    def is_word(self, entry: str) -> bool:
        """Whether a cleaned entry is all letters."""
        return is_word(entry.translate(self._as_letters) if self.letters else entry)

    def flaw(self, entry: str) -> str:
        return flaw(entry.translate(self._as_letters))

    @cached_property
    def _as_letters(self) -> dict[int, str]:
        return dict.fromkeys(map(ord, self.clean(self.letters)), "a")


def clean(text: str, fold_accents: bool = False, keep: str = "") -> str:
    """Put text in NFC and lower case. `fold_accents` strips accents, except from `keep`."""
    return Spelling(fold_accents, keep).clean(text)


def visible(text: str) -> str:
    return text if text.isascii() else re.sub(_INVISIBLE, "", text)


def looks_turkish(text: str) -> bool:
    """İ and ı are over a third of the i's of Turkish, and strays in any other list."""
    special = text.count("İ") + text.count("I\u0307") + text.count("ı")
    return special > 0 and 4 * special >= text.count("I") + text.count("i")


def is_letter(character: str) -> bool:
    return category(character)[0] in "LM" and character not in APOSTROPHES


def is_word(entry: str) -> bool:
    if entry.isalpha():
        return "ʼ" not in entry
    return not entry.isascii() and entry[0].isalpha() and all(map(is_letter, entry))


def plain_lines(data: bytes) -> bool:
    """Whether there is nothing here but the letters A to Z and line ends."""
    return not data.translate(None, _A_TO_Z + _A_TO_Z.upper() + b"\r\n")


def all_words(lines: str) -> bool:
    """A test in bulk, which holds only if every line is a word or empty."""
    if lines.isascii():
        return plain_lines(lines.encode())
    return lines.replace("\n", "").isalpha() and "ʼ" not in lines


def flaw(entry: str) -> str:
    """What an entry has that a word may not."""
    others = {c for c in entry if not c.isalpha() or c in APOSTROPHES}
    others = {c for c in others if not is_letter(c)}
    if any(c.isspace() for c in others):
        return "spaces"
    if any(c.isdigit() for c in others):
        return "digits"
    if others and others <= set(APOSTROPHES + _HYPHENS):
        return "hyphens" if others.isdisjoint(APOSTROPHES) else "apostrophes"
    return "symbols"


def _unaccented(letter: str) -> str:
    bare = normalize("NFC", re.sub(_ACCENT, "", normalize("NFD", letter)))
    return _STROKED.get(bare, bare)
