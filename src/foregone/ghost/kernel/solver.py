"""Who loses from a fragment, as one bit for each side that may.

A side takes any move that rules out its own loss, else any that leaves it in doubt. With two
sides nothing is ever in doubt, and that is the ordinary search for a win.
"""

from __future__ import annotations

from foregone.engine.table import entry_of, look_up, low_of, record, scramble, spend
from foregone.ghost.kernel.lexicon import SUPERDUPERGHOST, Lexicon, locate
from foregone.ghost.kernel.moves import (
    DANGERS,
    FLAGS,
    MOVE,
    RECORD,
    SIDES,
    SPOTS,
    START,
    WORD,
    file_spots,
    find_moves,
    goes_on,
    play,
)
from foregone.native.values import I64s, U16s, U32s

TRIED = 1 << 62


def key_of(lexicon: Lexicon, fragment: U16s, seed: int) -> int:
    forwards = backwards = seed
    for letter in fragment:
        forwards = scramble(forwards ^ letter)
    if lexicon.variant != SUPERDUPERGHOST:
        return forwards
    for i in range(len(fragment)):
        backwards = scramble(backwards ^ fragment[len(fragment) - 1 - i])
    return min(forwards, backwards)  # The next player may reverse it, so both ways are one.


def weigh(verdict: int, losers: int, mover: int) -> int:
    """Add one move's losers to a verdict: those of safe moves, and above them, of any move."""
    return verdict | losers << 8 | (0 if losers & mover else losers)


def losers_from(lexicon: Lexicon, fragment: U16s, spots: U32s, filed: U32s, stack: I64s) -> int:
    slot, check = key_of(lexicon, fragment, 1 << 60), key_of(lexicon, fragment, lexicon.salt)
    known, fuel = low_of(look_up(lexicon, slot, check)), lexicon.fuel
    if known or not spend(lexicon, 300 + 30 * len(spots)):
        return known
    lexicon.nodes += 1
    end = find_moves(lexicon, fragment, spots, stack, len(filed))
    records, mover = stack[: max(end, 0)], lexicon.sides[len(fragment) + 1]

    # The game must end on a word that holds the fragment. So a move after which all such words
    # end on one side is settled without a search, however long they are.
    verdict = 0
    for at in range(0, end, RECORD):
        move = records[at:]
        live = goes_on(move[FLAGS])
        if move[FLAGS] & (WORD | WORD << 2):
            verdict = weigh(verdict, lexicon.endings[len(fragment) + 1], mover)
        if live and not move[SIDES] & move[SIDES] - 1:
            verdict = weigh(verdict, move[SIDES], mover)
        if not live or not move[SIDES] & move[SIDES] - 1:
            move[DANGERS] = TRIED

    used = -1
    while lexicon.fuel >= 0:
        move = records[likeliest(records, verdict & 255, mover) :]
        if not len(move):
            break
        if used < 0:
            used = file_spots(lexicon, records, filed)
        move[DANGERS] = TRIED
        grown, kept = play(lexicon, fragment, move[MOVE]), filed[move[START] :][: move[SPOTS]]
        verdict = weigh(
            verdict, losers_from(lexicon, grown, kept, filed[used:], stack[end:]), mover
        )
    losers = verdict & 255 or verdict >> 8
    record(lexicon, slot, check, entry_of(losers, losers, 0), fuel - lexicon.fuel)
    return losers


def likeliest(records: I64s, safe: int, mover: int) -> int:
    """The untried move that leaves the fewest words to fear, among those that could matter."""
    best, fewest = len(records), TRIED
    for at in range(0, len(records), RECORD):
        move = records[at:]
        # Once a safe move is known, another matters only if it could add a loser.
        matters = move[SIDES] & ~(safe | mover) != 0
        cost = move[DANGERS] + move[SPOTS]
        if matters and cost < fewest:
            best, fewest = at, cost
    return best


def search(lexicon: Lexicon, fragment: U16s, spots: U32s, filed: U32s, stack: I64s) -> int:
    """The losers from a fragment that some word holds and that is no word itself."""
    spend(lexicon, lexicon.mirror >> 4)
    count = locate(lexicon, fragment, spots)
    return losers_from(lexicon, fragment, spots[:count], filed, stack)


def list_moves(lexicon: Lexicon, fragment: U16s, spots: U32s, filed: U32s, records: I64s) -> int:
    """Make the moves' records and file their spots. Returns where the records end."""
    end = find_moves(lexicon, fragment, spots, records, len(filed))
    file_spots(lexicon, records[: max(end, 0)], filed)
    return end
