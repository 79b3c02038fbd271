"""Word lists: from a file, a published name or typed words to one clean `WordList`."""

from foregone.words.letters import clean
from foregone.words.reader import (
    Reading,
    as_word_list,
    built_in_words,
    get_words,
    parse_words,
    read_words,
)
from foregone.words.wordlist import WordList

__all__ = [
    "Reading",
    "WordList",
    "as_word_list",
    "built_in_words",
    "clean",
    "get_words",
    "parse_words",
    "read_words",
]
