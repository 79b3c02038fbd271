"""A few small kernels to compile."""

from foregone.engine.table import look_up, record
from foregone.native.primitives import bit_count, bitmap, load
from foregone.native.values import U8s


def is_even(number: int) -> int:
    return 1 if number == 0 else is_odd(number - 1)


def is_odd(number: int) -> int:
    return 0 if number == 0 else is_even(number - 1)


def count_above(numbers: U8s, at: int, floor: int) -> int:
    return bit_count(bitmap(load(numbers, at) > floor))


ENTRY_POINTS = (count_above, is_even, look_up, record)
