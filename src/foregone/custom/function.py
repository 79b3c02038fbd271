"""A table of replies, from a user's function."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any

from foregone.custom.names import check_distinct, text_of
from foregone.custom.table import MOST_MOVES, ReplyTable, Texts, check_size, gather, tabulate
from foregone.errors import BadInput

NAME = "your game"


def listed(things: Iterable[Any]) -> list[Any]:
    """A set has no order of its own, and a saved strategy needs one."""
    some = list(islice(things, MOST_MOVES + 1))
    return sorted(some, key=text_of) if isinstance(things, set | frozenset) else some


def table_from(
    secrets: Sequence[Any], moves: Sequence[Any], reply: Callable[[Any, Any], Any], ends_known: bool
) -> ReplyTable:
    """The function is asked about each pair once, and is not kept."""
    check_size(NAME, len(secrets), len(moves))
    secret_names, move_names = list(map(text_of, secrets)), list(map(text_of, moves))
    check_distinct(NAME, secret_names, "secrets")
    check_distinct(NAME, move_names, "moves")
    heard = Texts()

    def row(secret: Any) -> list[int]:
        numbers: list[int] = []
        try:
            for move in moves:
                given = reply(move, secret)
                numbers.append(heard[tuple(given) if type(given) is list else given])
        except Exception as error:
            pair = f"the move {move_names[len(numbers)]} and the secret {text_of(secret)}"
            cause = f"{type(error).__name__}: {error}"
            raise BadInput(f"`reply` gave no hashable value for {pair}: {cause}") from error
        return numbers

    cells = gather(map(row, secrets if moves else ()), len(secrets), len(moves))
    written: dict[str, Any] = {}
    for given in heard:
        if " at 0x" in repr(given) and not isinstance(given, str):
            raise BadInput(f"`reply` gave a {type(given).__name__}, which cannot be compared")
        if (other := written.setdefault(text_of(given), given)) is not given:
            raise BadInput(f"the replies {other!r} and {given!r} differ, but are written alike")
    return tabulate(NAME, secret_names, move_names, cells, list(written), ends_known, False)
