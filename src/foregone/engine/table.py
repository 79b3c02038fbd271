"""What every kernel shares: the table of bounds, its fuel, and the plan that it writes.

A position has two independent 64-bit keys. The first picks a bucket of four entries, one cache
line; the second is compared. An entry is two cells, `check ^ data` and `data`, so one that two
threads tear between them fails the comparison and reads as absent. `data` holds

    | effort: 5 | note: 9 | high: 25 | low: 25 |

and the entry that took least effort is the one replaced. A full table costs time, never truth.
"""

from __future__ import annotations

from foregone.engine.native import I64s, Memory, U32s, bit_length, peek, poke, prefetch, times

ENDLESS = (1 << 25) - 1  # A cost that no strategy reaches.
MOST_NOTE = 511
NEWSWORTHY = 3000  # Fuel.
UNKNOWN = ENDLESS << 25  # The entry of a position about which nothing is known.

# A plan lists a strategy's positions, parents first. Each row has the reply that led there, the
# move to make, the secrets left, the cost from there on, and the rows that its subtree takes.
REPLY, MOVE, SECRETS, COST, ROWS, PLAN_WIDTH = range(6)
NO_MOVE = (1 << 32) - 1


class Desk(Memory):
    """One thread's view of a search."""

    cells: I64s  # The table, which all threads share. Its length is a power of two.
    salt: int  # Keeps apart, in the table, costs that mean different things.
    width: int  # How many moves to try in each position, or 0 for all.
    crossed: int  # Set if a floor came out above a cost that was reached.
    halt: I64s  # Its one item is set to stop the search.
    fuel: int  # Roughly nanoseconds. Below zero, results mean nothing and none is stored.
    nodes: int
    news: I64s  # Room for the dearer entries, as `record` took them, to pass to other tables.
    told: int  # How much of it is used.
    plan: U32s
    rows: int
    worst: int  # Whether the plan's costs are its longest lines.


def scramble(number: int) -> int:
    """A key from a number: the finaliser of Vigna's SplitMix64."""
    number ^= 0x2545F4914F6CDD1D
    number = times(number ^ (number >> 30 & (1 << 34) - 1), -0x40A7B892E31B1A47)
    number = times(number ^ (number >> 27 & (1 << 37) - 1), -0x6B2FB644ECCEEE15)
    return number ^ (number >> 31 & (1 << 33) - 1)


def make_keys(numbers: I64s, keys: I64s) -> None:
    """Two keys for each number."""
    for i in range(len(numbers)):
        keys[2 * i], keys[2 * i + 1] = scramble(2 * numbers[i]), scramble(2 * numbers[i] + 1)


def spend(desk: Desk, fuel: int) -> bool:
    """Pay for some work. False means that the search must unwind."""
    desk.fuel = -1 if peek(desk.halt, 0) else desk.fuel - fuel
    return desk.fuel >= 0


def bucket_of(desk: Desk, slot: int) -> int:
    return slot & len(desk.cells) - 8


def expect(desk: Desk, slot: int) -> None:
    """Start fetching a bucket that will soon be needed."""
    prefetch(desk.cells, bucket_of(desk, slot))


def look_up(desk: Desk, slot: int, check: int) -> int:
    first = bucket_of(desk, slot)
    found = UNKNOWN
    for way in range(4):
        data = peek(desk.cells, first + 2 * way + 1)
        found = data if peek(desk.cells, first + 2 * way) ^ data == check else found
    return found


def low_of(entry: int) -> int:
    return entry & ENDLESS


def high_of(entry: int) -> int:
    return entry >> 25 & ENDLESS


def note_of(entry: int) -> int:
    return entry >> 50 & MOST_NOTE


def entry_of(low: int, high: int, note: int) -> int:
    return min(low, ENDLESS) | high << 25 | note << 50


def checked_entry(desk: Desk, low: int, high: int, note: int) -> int:
    """As `entry_of`, for bounds from different arguments. If they cross, the search ends.

    A narrowed search's floors hold only for the moves that it tried, so there they give way.
    """
    if min(low, ENDLESS) <= high:
        return entry_of(low, high, note)
    if desk.fuel >= 0 and not desk.width:
        desk.crossed, desk.fuel = True, -1
    return entry_of(high, high, note)


def record(desk: Desk, slot: int, check: int, entry: int, fuel_spent: int) -> None:
    if desk.fuel < 0:
        return
    cells = desk.cells
    first = bucket_of(desk, slot)
    cheapest = 1 << 10
    for way in range(4):
        data = peek(cells, first + 2 * way + 1)
        same = peek(cells, first + 2 * way) ^ data == check
        cheapest = min(cheapest, (0 if same else 1 + (data >> 59 & 31)) << 2 | way)
    at = first + 2 * (cheapest & 3)
    data = entry | min(bit_length(fuel_spent >> 5) + 1, 31) << 59
    poke(cells, at, check ^ data)
    poke(cells, at + 1, data)
    if desk.told < len(desk.news) and fuel_spent >= NEWSWORTHY:
        item = desk.news[desk.told :]
        item[0], item[1], item[2], item[3] = slot, check, entry, fuel_spent
        desk.told += 4


def take_news(desk: Desk, news: I64s) -> None:
    """Record what another table has learnt, where it narrows the bounds that this one has."""
    for at in range(0, len(news), 4):
        slot, check, entry = news[at], news[at + 1], news[at + 2]
        known = look_up(desk, slot, check)
        if high_of(entry) - low_of(entry) < high_of(known) - low_of(known):
            record(desk, slot, check, entry, news[at + 3])


def open_row(desk: Desk, reply: int, move: int, secrets: int) -> int:
    """Start a position in the plan. Its children follow, and then `close_row`."""
    row = desk.plan[desk.rows * PLAN_WIDTH :]
    row[REPLY], row[MOVE], row[SECRETS] = reply, move, secrets
    desk.rows += 1
    return desk.rows - 1


def close_row(desk: Desk, row: int, cost: int) -> int:
    desk.plan[row * PLAN_WIDTH + COST] = min(cost, ENDLESS)
    desk.plan[row * PLAN_WIDTH + ROWS] = desk.rows - row
    return min(cost, ENDLESS)
