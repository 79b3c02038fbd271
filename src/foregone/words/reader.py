"""The ways in: a file, bytes, a published name, the built-in list or typed words."""

from __future__ import annotations

import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import TypedDict, Unpack

from foregone.errors import BadInput, one_of
from foregone.text.report import printable
from foregone.words import hunspell, limits, published
from foregone.words.english import english
from foregone.words.layouts import find_entries
from foregone.words.letters import Spelling, flaw, is_word, looks_turkish
from foregone.words.limits import Unreadable, check_entries, quoted
from foregone.words.sifting import sift
from foregone.words.unpacking import decode, known_encoding, unpack
from foregone.words.wordlist import Drop, WordList

_CAPITALS = ("keep", "drop")


class Reading(TypedDict, total=False):
    """The options of every way in. `read_words` explains them."""

    fold_accents: bool
    keep: str
    capitals: str | None
    column: int | str | None
    encoding: str | None


@dataclass(frozen=True)
class _Options:
    fold_accents: bool = False
    keep: str = ""
    capitals: str | None = None
    column: int | str | None = None
    encoding: str | None = None

    def spelling(self, text: str = "") -> Spelling:
        return Spelling(self.fold_accents, self.keep or "", looks_turkish(text))


def read_words(source: str | os.PathLike[str], **reading: Unpack[Reading]) -> WordList:
    """Read a file, a downloaded list such as "sowpods", or "-" for standard input.

    Args:
        fold_accents: Read é as e.
        keep: Accented letters that are not folded, such as "ñ".
        capitals: "keep" or "drop" the entries that have capitals.
        column: Where a table has the words: a number from 1, a heading or JSON key, or "all".
        encoding: The file's encoding, instead of a guess.
    """
    options = _Options(**reading)
    if source == "-":
        with _named("standard input"):
            if sys.stdin is None:
                raise Unreadable("is closed")
            return _parse(unpack(sys.stdin.buffer), "standard input", options)
    path = Path(os.path.expanduser(source))  # noqa: PTH111 (Path's own raises on an unknown ~name)
    with _named(os.fspath(source) or "''"):
        if isinstance(source, str) and source.lower() in published.PUBLISHED and not path.is_file():
            return _published(source.lower(), options)
        return _parse(_contents(path), path.name, options, _affixes_beside(path))


def parse_words(
    data: bytes, name: str, *, affixes: bytes | None = None, **reading: Unpack[Reading]
) -> WordList:
    """Read a file's bytes, touching no file. A Hunspell `.dic` needs its `.aff` as `affixes`."""
    with _named(name):
        return _parse(unpack(io.BytesIO(data)), name, _Options(**reading), affixes)


def built_in_words(**reading: Unpack[Reading]) -> WordList:
    """The built-in English list. It has no accents, so options bear only on what is typed."""
    return WordList(english(), "built-in English", _Options(**reading).spelling())


def get_words(name: str, mirror: str | None = None) -> WordList:
    """Download a published list, unless it is here already, and read it."""
    name = one_of("published list", name, published.PUBLISHED)
    published.download(name, mirror)
    return _published(name, _Options())


def as_word_list(
    words: str | os.PathLike[str] | Iterable[str] | None, **reading: Unpack[Reading]
) -> WordList:
    """A list from whatever a caller has: None, a list already read, a path or name, or words."""
    if words is None:
        return built_in_words(**reading)
    if isinstance(words, WordList):
        return words
    if isinstance(words, str | os.PathLike):
        return read_words(words, **reading)
    if not isinstance(words, Iterable):
        raise BadInput(f"words must be a file, a list's name or strings, not {quoted(str(words))}")
    with _named("the list of typed words"):
        return _typed(list(islice(words, limits.MAX_ENTRIES + 1)), _Options(**reading))


def read_text(source: str | os.PathLike[str]) -> str:
    """Any other file, or "-" for standard input, as text and within the same limits."""
    try:
        data = unpack(sys.stdin.buffer) if source == "-" else _contents(Path(source))
        return decode(data, None)[0]
    except Unreadable as error:
        cause = str(error).replace("a word list", "text")
        raise BadInput(f"{_one_line(os.fspath(source))} {cause}") from error
    except OSError as error:
        raise BadInput(f"cannot read {_one_line(os.fspath(source))}: {error.strerror}") from error


def read_entries(source: str | os.PathLike[str] | Iterable[str], pegs: bool) -> list[str]:
    """A list of secrets. Codes of pegs may be digits, so they are not read as words."""
    if pegs and isinstance(source, str | os.PathLike):
        return re.findall(r"[^\s,;]+", re.sub("#.*", "", read_text(source)))
    return list(source if pegs else as_word_list(source))  # type: ignore[arg-type]


def _one_line(name: str) -> str:
    return printable(name).replace("\n", " ")


@contextmanager
def _named(name: str) -> Iterator[None]:
    """Begin each refusal with the name of the list."""
    name = _one_line(name)
    try:
        yield
    except Unreadable as error:
        raise BadInput(f"{name} {error}") from error
    except FileNotFoundError as error:
        names = ", ".join(published.PUBLISHED)
        raise BadInput(f"{name} was not found: it is no file, nor one of {names}") from error
    except OSError as error:
        raise BadInput(f"cannot read {name}: {error.strerror or error}") from error


def _contents(path: Path) -> bytes:
    if "\0" in str(path):
        raise FileNotFoundError
    with path.open("rb") as file:
        return unpack(file)


def _affixes_beside(path: Path) -> bytes | None:
    stem, dot, ending = path.name.removesuffix(".gz").rpartition(".")
    if dot and ending.lower() == "aff":
        raise Unreadable(f"holds Hunspell's affixes, not words; give {quoted(stem + '.dic')}")
    if dot and ending.lower() == "dic":
        for beside in (path.with_name(f"{stem}.{end}") for end in ("aff", "AFF", "aff.gz")):
            if beside.is_file():
                return _contents(beside)
    return None


def _parse(data: bytes, name: str, options: _Options, affixes: bytes | None = None) -> WordList:
    capitals = options.capitals and one_of("choice for --capitals", options.capitals, _CAPITALS)
    skipped: list[Drop] = []
    assumed = []
    if affixes is not None:
        lines = hunspell.expand(
            data, affixes, options.encoding and known_encoding(options.encoding)
        )
    else:
        text, guess = decode(data, options.encoding)
        if guess:
            assumed.append(f"guessed the encoding {guess} (--encoding sets another)")
        if hunspell.needs_affixes(text):
            raise Unreadable("is a Hunspell dictionary, and needs its .aff file beside it")
        lines, skipped = find_entries(text, name, options.column)
    spelling = options.spelling(lines)
    if spelling.turkish and "I" in lines:
        assumed.append("read I as the capital of ı, as in Turkish")
    words, drops = sift(lines, spelling, capitals)
    return WordList(tuple(words), _one_line(name), spelling, (*skipped, *drops), tuple(assumed))


def _published(name: str, options: _Options) -> WordList:
    # The form of a pinned file is known, so options about form are meant for some other list.
    options = _Options(options.fold_accents, options.keep)
    words, *guesses = published.stored(name)
    allowed = _parse(guesses[0], f"{name} guesses", options) if guesses else None
    return replace(_parse(words, name, options), guesses=allowed)


def _typed(entries: list[str], options: _Options) -> WordList:
    check_entries(len(entries))
    for entry in entries:
        if not isinstance(entry, str):
            raise BadInput(f"{quoted(str(entry))} is not a word: it is not a string")
    spelling = options.spelling("".join(entries))
    cleaned = [spelling.clean(entry).strip() for entry in entries]
    for entry, word in zip(entries, cleaned, strict=True):
        if not is_word(word):
            cause = f"has {flaw(word)}" if word else "is empty"
            raise BadInput(f"{quoted(entry)} is not a word: it {cause}")
    words, _ = sift("\n".join(cleaned), spelling, "keep")
    return WordList(tuple(words), "typed words", spelling, typed=True)
