"""Word lists: from a file, a published name or typed words to one clean `WordList`."""

from typing import TYPE_CHECKING

from foregone.lazy import importer

if TYPE_CHECKING:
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
else:
    _READER = (
        "Reading",
        "as_word_list",
        "built_in_words",
        "get_words",
        "parse_words",
        "read_words",
    )
    __getattr__ = importer(
        __name__, {"letters": ("clean",), "reader": _READER, "wordlist": ("WordList",)}
    )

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
