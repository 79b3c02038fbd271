"""The answer to `odds`."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from foregone.codes.odds import tables
from foregone.codes.odds.chances import Chances, FewChances
from foregone.codes.odds.figures import Figures
from foregone.effort import Clock
from foregone.report import Report
from foregone.results import Result, jsonable


@dataclass(frozen=True, repr=False)
class Odds(Figures, Result):
    """The chance of each possible reply. What was not asked for is None."""

    def report(self) -> Report:
        return tables.report(self)

    def to_json(self, clock: Clock | None = None) -> dict[str, Any]:
        """What `--json` prints. Millions of replies take seconds, which a `clock` may cut short."""

        def entries(chances: Chances) -> dict[str, str]:
            plain: dict[str, str] = {}
            for batch in chances.json_batches():
                if clock:
                    clock.check("the list of replies")
                plain |= batch
            return plain

        return self._json_with(entries)

    def json_text(self) -> Iterator[str]:
        """The text of `to_json()` in pieces, without ever holding all of it."""
        return _pieces(self._json_with(lambda chances: chances))

    def _json_with(self, write: Callable[[Chances], object]) -> dict[str, Any]:
        """`jsonable` would take the replies one by one, so it is given all but them."""
        plain: dict[str, Any] = jsonable(replace(self, replies=FewChances({}), shapes=None))
        plain["replies"] = write(self.replies)
        if self.shapes:
            plain["shapes"] = {
                name: {"probability": str(shape.probability), "replies": write(shape.replies)}
                for name, shape in self.shapes.items()
            }
        return plain


def _pieces(value: object) -> Iterator[str]:
    if isinstance(value, Chances):
        yield from value.json_text()
    elif isinstance(value, dict) and value:
        opening = "{"
        for key, item in value.items():
            yield f"{opening}{json.dumps(key)}: "
            yield from _pieces(item)
            opening = ", "
        yield "}"
    else:
        yield json.dumps(value, ensure_ascii=False)
