"""The chance of each reply, kept as counts and divided only when it is read."""

from __future__ import annotations

import json
from abc import abstractmethod
from collections.abc import Iterator, Mapping
from fractions import Fraction
from heapq import nlargest
from itertools import islice
from math import gcd
from typing import NamedTuple

from foregone.codes.numbering import Reply, write_reply
from foregone.codes.odds.shapes import Shape
from foregone.text.bulky import Bulky

_MOST_IN_REPR = 1000


class Chances(Mapping[str, Fraction], Bulky):
    """A read-only mapping from each possible reply, in order, to its chance."""

    pairs: int  # Of guess and secret, in all.

    @abstractmethod
    def count(self, reply: str) -> int:
        """The pairs that give a reply, which may be none."""

    def __getitem__(self, reply: str) -> Fraction:
        if count := self.count(reply):
            return Fraction(count, self.pairs)
        raise KeyError(reply)

    def __repr__(self) -> str:
        shown = [f"{reply!r}: {chance!r}" for reply, chance in islice(self.items(), _MOST_IN_REPR)]
        if len(shown) < len(self):
            shown.append("...")
        return "{" + ", ".join(shown) + "}"

    # A subclass with many replies does the rest in bulk.

    def likeliest(self, most: int) -> list[str]:
        """So many replies, the likeliest first. Equals stay in their order."""
        return nlargest(most, self, key=self.count)

    def denominator(self) -> int:
        """The least that all the chances can be written over."""
        return self.pairs // gcd(*map(self.count, self))

    def to_json(self) -> dict[str, str]:
        return {reply: str(chance) for reply, chance in self.items()}

    def json_text(self) -> Iterator[str]:
        yield json.dumps(self.to_json())


class FewChances(Chances):
    """For pegs and Jotto, whose replies are few enough to name them all."""

    def __init__(self, counts: Mapping[Reply, int]) -> None:
        self._counts = {write_reply(reply): counts[reply] for reply in sorted(counts)}
        self.pairs = sum(counts.values())

    def count(self, reply: str) -> int:
        return self._counts.get(reply, 0)

    def __iter__(self) -> Iterator[str]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)


class Counted(NamedTuple):
    """The chances over all secrets, and given each shape if that was asked for."""

    overall: Chances
    shapes: Mapping[Shape, Chances]
