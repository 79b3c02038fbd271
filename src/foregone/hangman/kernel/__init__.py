"""Hangman's compiled search."""

from foregone.hangman.kernel.entries import (
    index_words,
    list_letters,
    list_parts,
    search,
    write_plan,
)

ENTRY_POINTS = (index_words, list_letters, list_parts, search, write_plan)
