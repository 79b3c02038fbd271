"""Ghost's compiled search."""

from foregone.ghost.kernel.lexicon import index_words, locate
from foregone.ghost.kernel.solver import list_moves, search

ENTRY_POINTS = (index_words, list_moves, locate, search)
