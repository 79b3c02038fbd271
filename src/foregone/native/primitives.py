"""What a kernel may call, besides other kernels."""

import numpy as np

from foregone.native.values import ALL_BITS, I64s, Lanes, Span, lanewise, wrapped


def load(span: Span, at: int) -> Lanes:
    """The lanes that start at `span[at]`."""
    return Lanes(span.array[at : at + span.lanes], 8 * span.array.itemsize)


def store(span: Span, at: int, lanes: Lanes) -> None:
    """Write lanes from `span[at]` on, widened or cut to fit."""
    span.array[at : at + span.lanes] = lanes.values[: span.lanes].astype(span.array.dtype)


def zeros(like: Span) -> Lanes:
    """Lanes of 0, as wide as those that `load(like, ...)` gives."""
    return Lanes(np.zeros(like.lanes), 8 * like.array.itemsize)


def where(mask: Lanes, chosen: Lanes, other: Lanes | int) -> Lanes:
    return lanewise(lambda a, b: np.where(mask.values[: len(a)], a, b))(chosen, other)


def lesser(a: Lanes, b: Lanes | int) -> Lanes:
    return lanewise(np.minimum)(a, b)


def greater(a: Lanes, b: Lanes | int) -> Lanes:
    return lanewise(np.maximum)(a, b)


def largest(lanes: Lanes) -> int:
    return int(lanes.values.max())


def bitmap(mask: Lanes) -> int:
    """One bit for each lane of a comparison, the first lane lowest."""
    return sum(1 << lane for lane in np.flatnonzero(mask.values).tolist())


def mask_of(bits: int) -> Lanes:
    """The comparison that `bitmap` would turn into these bits."""
    return Lanes(np.array([bits >> lane & 1 for lane in range(64)]), 1)


def ones_in(lanes: Lanes) -> Lanes:
    """How many bits are set in each lane."""
    return Lanes(np.array([value.bit_count() for value in lanes.values.tolist()]), lanes.bits)


def bit_count(bits: int) -> int:
    return (bits & ALL_BITS).bit_count()


def lowest_bit(bits: int) -> int:
    """The place of the lowest bit that is set."""
    return (bits & -bits).bit_length() - 1


def bit_length(number: int) -> int:
    return (number & ALL_BITS).bit_length()


def times(a: int, b: int) -> int:
    """A product that wraps around. Overflow in `a * b` is undefined."""
    return wrapped(a * b)


def peek(span: I64s, at: int) -> int:
    """Read what another thread may be writing."""
    return span[at]


def poke(span: I64s, at: int, value: int) -> None:
    """Write what another thread may be reading."""
    span[at] = value


def prefetch(span: Span, at: int) -> None:
    """Start to fetch what will soon be read. It changes nothing."""
