"""JSON that is too large to hold at once, and so is written in pieces."""

from __future__ import annotations

import json
from collections.abc import Generator, Iterator


class Bulky:
    """A value that writes its own JSON."""

    def json_text(self) -> Iterator[str]:
        """The text in pieces, each a moment's work."""
        raise NotImplementedError


def is_bulky(value: object) -> bool:
    """Whether it is `Bulky`, or a dict that holds something that is."""
    if isinstance(value, dict):
        return any(map(is_bulky, value.values()))
    return isinstance(value, Bulky)


def json_pieces(value: object, ensure_ascii: bool = False) -> Generator[str, None, None]:
    """The text of plain data whose dicts may hold `Bulky` values."""
    if isinstance(value, Bulky):
        yield from value.json_text()
    elif isinstance(value, dict) and is_bulky(value):
        opening = "{"
        for key, item in value.items():
            yield f"{opening}{json.dumps(key, ensure_ascii=ensure_ascii)}: "
            yield from json_pieces(item, ensure_ascii)
            opening = ", "
        yield "}"
    else:
        yield json.dumps(value, ensure_ascii=ensure_ascii)
