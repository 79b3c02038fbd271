"""The answer to `odds`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from foregone.codes.odds.working import Working
from foregone.codes.rules import Rules
from foregone.report import Report
from foregone.results import NOT_JSON, Result


@dataclass(frozen=True)
class ShapeOdds:
    """The chance that the secret has a shape, and of each reply if it does."""

    probability: Fraction
    replies: Mapping[str, Fraction]


@dataclass(frozen=True, repr=False)
class Odds(Result):
    """The chance of each possible reply. What was not asked for is None."""

    rules: str
    guess: str | None
    replies: Mapping[str, Fraction]
    shapes: Mapping[str, ShapeOdds] | None
    working: Working | None
    prizes: Mapping[str, Fraction] | None
    expected_return: Fraction | None
    variance: Fraction | None
    game: Rules = field(metadata=NOT_JSON)

    def report(self) -> Report:
        from foregone.codes.odds.tables import report

        return report(self)
