"""Where in a text the entries are."""

from __future__ import annotations

from foregone.words.wordlist import Drop


def find_entries(text: str, name: str, column: int | str | None) -> tuple[str, list[Drop]]:
    """The entries, one to a line, and the lines that were skipped."""
    return text, []
