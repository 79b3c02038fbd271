"""Remembering a method's results, for only as long as its object lives."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import ref

P = ParamSpec("P")
R = TypeVar("R")


class Remembering:
    """It pickles without what its cached properties hold, as that can be worked out again."""

    def __getstate__(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in vars(self).items()
            if not isinstance(getattr(type(self), name, None), cached_property)
        }


def remembered(
    most: int,
) -> Callable[[Callable[Concatenate[Any, P], R]], cached_property[Callable[P, R]]]:
    """Like `lru_cache`, which would keep the object alive, and with it a game's tables."""

    def decorate(method: Callable[Concatenate[Any, P], R]) -> cached_property[Callable[P, R]]:
        def cache_for(owner: Any) -> Any:
            find = ref(owner)
            return lru_cache(most)(lambda *given, **named: method(find(), *given, **named))

        return cached_property(cache_for)

    return decorate
