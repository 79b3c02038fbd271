"""The little language that kernels are written in.

A kernel is an annotated Python function. It works on 64-bit integers, on spans of memory that
Python owns and on vector lanes, and it never allocates. `Program` turns kernels into machine
code. The primitives here are declarations: `lowering.py` gives each its instructions.
"""

from __future__ import annotations

import mmap
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Self, get_type_hints, overload

import numpy as np

FITTED = 0  # A width that is chosen when the program is built.


class Span:
    """A run of integers. A slice is a view; no index may be negative. Python passes an array."""

    bits: ClassVar[int]

    if TYPE_CHECKING:

        @overload
        def __getitem__(self, at: int) -> int: ...
        @overload
        def __getitem__(self, at: slice) -> Self: ...
        def __getitem__(self, at: int | slice) -> int | Self: ...
        def __setitem__(self, at: int, value: int) -> None: ...
        def __len__(self) -> int: ...
        def __iter__(self) -> Iterator[int]: ...


class U8s(Span):
    bits = 8


class U16s(Span):
    bits = 16


class U32s(Span):
    bits = 32


class I64s(Span):
    bits = 64


class Fitted(Span):
    bits = FITTED


class Lanes:
    """Unsigned integers side by side, as wide as the span that they were loaded from.

    Operators work lane by lane, at the width of the wider side; an integer fills every lane.
    A comparison gives lanes of one bit. No instruction set is named, so LLVM uses whatever the
    processor has.
    """

    if TYPE_CHECKING:

        def __add__(self, other: Lanes | int) -> Lanes: ...
        def __sub__(self, other: Lanes | int) -> Lanes: ...
        def __mul__(self, other: Lanes | int) -> Lanes: ...
        def __and__(self, other: Lanes | int) -> Lanes: ...
        def __or__(self, other: Lanes | int) -> Lanes: ...
        def __xor__(self, other: Lanes | int) -> Lanes: ...
        def __lshift__(self, other: Lanes | int) -> Lanes: ...
        def __rshift__(self, other: Lanes | int) -> Lanes: ...
        def __lt__(self, other: Lanes | int) -> Lanes: ...
        def __gt__(self, other: Lanes | int) -> Lanes: ...
        def __eq__(self, other: Lanes | int) -> Lanes: ...  # type: ignore[override]
        def __ne__(self, other: Lanes | int) -> Lanes: ...  # type: ignore[override]


class KernelOnly(TypeError):
    """A primitive was called from Python."""


def load(span: Span, at: int) -> Lanes:
    """The lanes that start at `span[at]`."""
    raise KernelOnly


def store(span: Span, at: int, lanes: Lanes) -> None:
    """Write lanes from `span[at]` on, widened or cut to fit."""
    raise KernelOnly


def zeros(like: Span) -> Lanes:
    """Lanes of 0, as wide as those that `load(like, ...)` gives."""
    raise KernelOnly


def where(mask: Lanes, chosen: Lanes, other: Lanes | int) -> Lanes:
    raise KernelOnly


def lesser(a: Lanes, b: Lanes | int) -> Lanes:
    raise KernelOnly


def greater(a: Lanes, b: Lanes | int) -> Lanes:
    raise KernelOnly


def largest(lanes: Lanes) -> int:
    raise KernelOnly


def bitmap(mask: Lanes) -> int:
    """One bit for each lane of a comparison, the first lane lowest."""
    raise KernelOnly


def mask_of(bits: int) -> Lanes:
    """The comparison that `bitmap` would turn into these bits."""
    raise KernelOnly


def ones_in(lanes: Lanes) -> Lanes:
    """How many bits are set in each lane."""
    raise KernelOnly


def bit_count(bits: int) -> int:
    raise KernelOnly


def lowest_bit(bits: int) -> int:
    """The place of the lowest bit that is set."""
    raise KernelOnly


def bit_length(number: int) -> int:
    raise KernelOnly


def times(a: int, b: int) -> int:
    """A product that wraps around. Overflow in `a * b` is undefined."""
    raise KernelOnly


def peek(span: I64s, at: int) -> int:
    """Read what another thread may be writing."""
    raise KernelOnly


def poke(span: I64s, at: int, value: int) -> None:
    """Write what another thread may be reading."""
    raise KernelOnly


def prefetch(span: Span, at: int) -> None:
    raise KernelOnly


class Memory:
    """A record that Python fills and kernels use. Its annotated fields are integers and spans.

    Python reads and sets integers as attributes, and finds the arrays in `arrays`.
    """

    def __init__(self, **fields: int | np.ndarray) -> None:
        record: type = type(self)
        cells = np.zeros(2 * len(layout(record)) + 16, np.int64)  # Padded: no shared line.
        vars(self).update(arrays={}, _cells=cells.data, address=cells.ctypes.data)
        self.fill(**fields)

    if TYPE_CHECKING:
        arrays: dict[str, np.ndarray]
        address: int
    else:

        def __getattr__(self, name):
            if name not in layout(type(self)):
                raise AttributeError(name)
            return self._cells[layout(type(self))[name][0]]

        def __setattr__(self, name, value):
            cell, kind = layout(type(self))[name]
            if kind is int:
                self._cells[cell] = value
            else:
                self.arrays[name] = value
                self._cells[cell], self._cells[cell + 1] = span_of(value, kind)

    def fill(self, **fields: int | np.ndarray) -> None:
        for name, value in fields.items():
            setattr(self, name, value)


@cache
def layout(record: type) -> dict[str, tuple[int, type]]:
    """Each field's first cell and its type. A span takes two cells: address and length."""
    return {name: (2 * i, kind) for i, (name, kind) in enumerate(get_type_hints(record).items())}


def span_of(array: np.ndarray, kind: type[Span]) -> tuple[int, int]:
    if not array.flags.c_contiguous or kind.bits not in (FITTED, 8 * array.itemsize):
        raise TypeError(f"a {array.dtype} array cannot stand for {kind.__name__}")
    return array.ctypes.data, array.size


def aligned(count: int, dtype: Any, scattered: bool = False) -> np.ndarray:
    """Zeros on pages of their own, which cost nothing until touched and go back when freed.

    Memory that will be read in no order is given huge pages.
    """
    size = count * np.dtype(dtype).itemsize
    try:
        pages = mmap.mmap(-1, max(size, 1), access=mmap.ACCESS_COPY)
    except OSError as error:
        raise MemoryError(f"cannot map {size:,} bytes: {error.strerror}") from error
    if scattered:
        with suppress(AttributeError, OSError):  # Only some systems have huge pages.
            pages.madvise(mmap.MADV_HUGEPAGE)
    return np.frombuffer(pages, dtype, count)
