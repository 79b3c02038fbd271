"""The code games' compiled search.

The floors and the staged refutation of a guess follow ideas of Alex Selby, rbmr and fancitron.
"""

from foregone.codes.kernel import entries, replies
from foregone.engine import table

ENTRY_POINTS = (
    entries.best_guess,
    entries.floor,
    entries.list_guesses,
    entries.list_parts,
    entries.rank_guesses,
    entries.search,
    entries.write_plan,
    replies.fill_rows,
    table.make_keys,
    table.take_news,
)
