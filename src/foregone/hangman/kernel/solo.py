"""One guesser. A position costs its misses in all, or with lives counted, the words lost.

Being told something for nothing cannot hurt the guesser. So the costs of disjoint subsets sum to
no more than the cost of the whole set with the same lives.
"""

from __future__ import annotations

from foregone.engine.native import I64s, U32s
from foregone.engine.table import (
    ENDLESS,
    entry_of,
    expect,
    high_of,
    look_up,
    low_of,
    record,
    spend,
)
from foregone.hangman.kernel.letters import (
    CHECK,
    GROUP,
    HIGH,
    LOW,
    ONE,
    OTHER,
    REPLY,
    SIZE,
    SLOT,
    Gallows,
    arrange,
    group_at,
    group_words,
    hits_of,
    letter_of,
    members,
    part_freely,
    rank_after,
    rank_letters,
    smallest_open,
    top_rank,
)

UNCOUNTED = -1  # Lives, when every miss costs and none loses.


def lives_after(lives: int, reply: int) -> int:
    return lives - ((reply == 0) & (lives > 0))


def letter_floor(desk: Gallows, n: int, lives: int, rank: int) -> int:
    """A floor under a letter's cost, from the line on which every letter misses.

    Along that line the words cannot dwindle faster than the commonest letters could hit them.
    """
    missed = total = n - hits_of(rank)
    other = top_rank(desk)
    while missed > 0 and other and lives != 1:
        if other != rank:
            missed = max(missed - hits_of(other), 0)
            total += missed
            lives = lives_after(lives, 0)
        other = rank_after(desk, other)
    return total if lives == UNCOUNTED else missed


def solo(
    desk: Gallows, words: U32s, slot: int, check: int, lives: int, budget: int, stack: I64s
) -> int:
    """The cost if it is under `budget`, else a floor that is not."""
    n = len(words)
    if lives == 0:
        return n
    if n <= max(lives, 1):  # Every miss rules a word out, and the last word needs none.
        return 0
    if n == 2:
        return not part_freely(desk, words[0], words[1])
    entry = look_up(desk, slot, check ^ desk.salt + lives)
    low = low_of(entry)
    fuel = desk.fuel
    if low >= min(budget, high_of(entry)) or not spend(desk, 200 + 8 * n):
        return low
    desk.nodes += 1
    desk.depth += desk.stride
    rank_letters(desk, words)
    rank = top_rank(desk)
    tries = 1 if hits_of(rank) == n else desk.width  # A letter that cannot miss is free.
    best = least = ENDLESS
    while rank:
        floor = max(low, letter_floor(desk, n, lives, rank))
        if floor >= min(budget, best):  # Later letters have higher floors.
            least = min(least, floor)
            break
        letter = letter_of(rank)
        entry = solo_letter(desk, words, slot, check, letter, lives, min(budget, best), stack)
        least, low = min(least, high_of(entry)), max(low, low_of(entry))
        best = high_of(entry) if high_of(entry) < min(budget, best) else best
        tries -= 1
        rank = rank_after(desk, rank) if tries else 0
    desk.depth -= desk.stride
    low = min(max(low, least), best)
    record(desk, slot, check ^ desk.salt + lives, entry_of(low, best, 0), fuel - desk.fuel)
    return low


def solo_letter(
    desk: Gallows,
    words: U32s,
    slot: int,
    check: int,
    letter: int,
    lives: int,
    budget: int,
    stack: I64s,
) -> int:
    """An entry whose high side is what `solo` would give for this one letter.

    Its low side is a floor under every letter: the sum over the groups that keep their lives.
    """
    end = group_words(desk, words, slot, check, letter, stack)
    groups = stack[:end]
    for at in range(0, end, GROUP):
        expect(desk, groups[at + SLOT])
    fee = cost = groups[SIZE] if lives == UNCOUNTED else 0
    for at in range(0, end, GROUP):
        group = groups[at:]
        left = lives_after(lives, at)
        group[LOW] = group[HIGH] = group[SIZE] if left == 0 else 0
        if left == 0 or group[SIZE] <= max(left, 1):
            pass
        elif group[SIZE] == 2 and at:
            group[LOW] = group[HIGH] = not part_freely(desk, group[ONE], group[OTHER])
        else:
            entry = look_up(desk, group[SLOT], group[CHECK] ^ desk.salt + left)
            group[LOW], group[HIGH] = low_of(entry), high_of(entry)
        cost += group[LOW]
    turn = smallest_open(groups, 0) if cost < budget else -1
    if turn >= 0:
        arrange(desk, words, letter, groups)
    while turn >= 0 and cost < budget and desk.fuel >= 0:
        group = group_at(groups, turn)
        left, spare = lives_after(lives, group[REPLY]), budget - cost + group[LOW]
        found = solo(
            desk, members(words, group), group[SLOT], group[CHECK], left, spare, stack[end:]
        )
        rise = max(found - group[LOW], 0)
        group[LOW] += rise
        cost += rise
        turn = smallest_open(groups, turn)
    return entry_of(cost - (fee if lives == UNCOUNTED else groups[LOW]), min(cost, ENDLESS), 0)
