"""Run kernels as the Python that they are. It is some hundred times slower, and for debugging."""

from __future__ import annotations

from collections.abc import Callable
from types import FunctionType
from typing import Any, get_type_hints

from foregone.native.records import Memory
from foregone.native.values import Span, wrapped


class _Seen:
    """A `Memory` as a kernel sees it, with spans for its arrays."""

    def __init__(self, memory: Memory, lanes: int) -> None:
        kinds = get_type_hints(type(memory))
        spans = {name: kinds[name](a.reshape(-1), lanes) for name, a in memory.arrays.items()}
        unfilled = {name: () for name, kind in kinds.items() if kind is not int}
        vars(self).update(unfilled | spans, memory=memory)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.memory, name)

    def __setattr__(self, name: str, value: int) -> None:
        setattr(self.memory, name, wrapped(value))


def interpreted(kernel: FunctionType, lanes: int) -> Callable[..., int]:
    *kinds, _ = get_type_hints(kernel).values()

    def seen(kind: type, argument: Any) -> Any:
        if issubclass(kind, Span):
            return kind(argument.reshape(-1), lanes)
        return _Seen(argument, lanes) if isinstance(argument, Memory) else int(argument)

    return lambda *arguments: int(kernel(*map(seen, kinds, arguments)) or 0)
