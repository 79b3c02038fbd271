"""Hangman's compiled search."""

from foregone.engine.table import take_news
from foregone.hangman.kernel.entries import (
    index_words,
    list_letters,
    list_parts,
    search,
    write_plan,
)

ENTRY_POINTS = (take_news, index_words, list_letters, list_parts, search, write_plan)
