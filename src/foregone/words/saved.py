"""How a saved file names the list that it was made with, and how that list is found again."""

from __future__ import annotations

from typing import Any

from foregone.errors import BadInput
from foregone.words.reader import as_word_list
from foregone.words.wordlist import WordList


def list_record(words: WordList | None) -> dict[str, Any] | None:
    """A list's name and hash. Words that were typed have no file, so they are kept whole."""
    if words is None:
        return None
    typed = {"typed": list(words)} if words.typed else {}
    return {"name": words.name, "count": len(words), "sha256": words.sha256, **typed}


def find_list(record: dict[str, Any], given: WordList | None, option: str) -> WordList:
    """The list that a record names: the one given, the typed words, or the built-in list."""
    words = given or as_word_list(record.get("typed"))
    if words.sha256 != record["sha256"]:
        made = f"the strategy was made with the list {record['name']} ({record['count']:,} words)"
        other = f", not {words.name} ({len(words):,} words)" if given else ""
        raise BadInput(f"{made}{other}; give that list with {option}, read with the same options")
    return words
