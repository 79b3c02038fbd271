"""The answer to `odds`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from foregone.codes.odds import tables
from foregone.codes.odds.chances import FewChances
from foregone.codes.odds.figures import Figures
from foregone.results import Result, jsonable
from foregone.text.bulky import Bulky, json_pieces
from foregone.text.report import Report


@dataclass(frozen=True, repr=False)
class Odds(Figures, Result, Bulky):
    """The chance of each possible reply. What was not asked for is None."""

    def report(self) -> Report:
        return tables.report(self)

    def to_json(self) -> dict[str, Any]:
        plain = self.json_outline()
        for part in (plain, *(plain["shapes"] or {}).values()):
            part["replies"] = part["replies"].to_json()
        return plain

    def json_text(self) -> Iterator[str]:
        return json_pieces(self.json_outline())

    def json_outline(self) -> dict[str, Any]:
        """`to_json()`, but with each `replies` left as it is, to be written in bulk."""
        plain: dict[str, Any] = jsonable(replace(self, replies=FewChances({}), shapes=None))
        plain["replies"] = self.replies
        if self.shapes:
            plain["shapes"] = {
                name: {"probability": str(shape.probability), "replies": shape.replies}
                for name, shape in self.shapes.items()
            }
        return plain
