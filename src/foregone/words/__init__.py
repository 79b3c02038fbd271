"""Word lists: from a file, a published name or typed words to one clean `WordList`."""

from typing import TYPE_CHECKING

from foregone.lazy import offer

if TYPE_CHECKING:
    from foregone.words.letters import clean as clean
    from foregone.words.options import Reading as Reading
    from foregone.words.reader import as_word_list as as_word_list
    from foregone.words.reader import built_in_words as built_in_words
    from foregone.words.reader import get_words as get_words
    from foregone.words.reader import parse_words as parse_words
    from foregone.words.reader import read_words as read_words
    from foregone.words.weights import read_weights as read_weights
    from foregone.words.wordlist import WordList as WordList
else:
    __getattr__, __dir__, __all__ = offer(__name__, __file__)
