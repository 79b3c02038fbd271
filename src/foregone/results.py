"""What every result shares: its JSON form, and how it shows in a terminal or a notebook."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any

from foregone.effort import Clock, Effort
from foregone.errors import BadInput
from foregone.text.report import Headline, Report, plural, short, to_html, to_markdown, to_rich

if TYPE_CHECKING:
    from foregone.words import WordList

# Field metadata: an attribute that is for Python alone.
NOT_JSON = {"json": False}


class Result:
    """The base of the frozen dataclasses that verbs return. Their fields are the JSON keys."""

    def report(self) -> Report:
        """The result in sentences and tables, with the answer as its first `Headline`."""
        raise NotImplementedError

    def to_json(self) -> dict[str, Any]:
        """What `--json` prints."""
        plain: dict[str, Any] = jsonable(self)
        return plain

    def to_markdown(self) -> str:
        return to_markdown(self.report())

    def __repr__(self) -> str:
        return f"<{next(b.text for b in self.report() if isinstance(b, Headline))}>"

    def _repr_html_(self) -> str:
        return to_html(self.report())

    def __rich_console__(self, *_: object) -> Iterator[Any]:
        yield from to_rich(self.report())


def jsonable(value: Any) -> Any:
    """Plain data, with exact numbers as strings."""
    if isinstance(value, Fraction):
        return str(value)
    if is_dataclass(value):
        names = [field.name for field in fields(value) if field.metadata != NOT_JSON]
        return {name: jsonable(getattr(value, name)) for name in names}
    if isinstance(value, Mapping):
        return {str(key): jsonable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [jsonable(item) for item in value]
    return value


@dataclass(frozen=True)
class ListName:
    """Which words a result is about. A few words can change who wins."""

    name: str
    count: int
    sha256: str

    @classmethod
    def of(cls, words: WordList) -> ListName:
        return cls(words.name, len(words), words.sha256)


@dataclass(frozen=True, eq=False)
class Strategy:
    """A move, and the strategy for each reply that leaves the game going."""

    move: str | None  # None when another player moves next, or no guess is left.
    branches: Mapping[str, Strategy]

    def after(self, reply: str) -> Strategy:
        if reply not in self.branches:
            known = ", ".join(sorted(self.branches)[:20]) or "none"
            raise BadInput(f"the strategy has no branch for {reply!r}; its replies are {known}")
        return self.branches[reply]

    def __repr__(self) -> str:
        return f"<play {self.move}; {plural(len(self.branches), 'branch')}>"


@dataclass(frozen=True, repr=False, kw_only=True)
class Solved(Result):
    """What the solutions of all games share."""

    not_saved: str | None = field(default=None, compare=False)  # Why `save` wrote nothing.

    @cached_property
    def strategy(self) -> Strategy:
        return self.strategy_within(Effort(cache=False).clock())

    def strategy_within(self, clock: Clock) -> Strategy:
        """`OutOfTime` if it takes more search than the clock allows."""
        raise NotImplementedError

    def saving_remarks(self) -> list[str]:
        return [f"Nothing was saved: {self.not_saved}."] if self.not_saved else []


def proof_remark(
    proved: bool, bounds: tuple[Fraction | None, Fraction | None], first: str | None = None
) -> str:
    """A forced `first` move is not itself shown to be good, so nothing then is called optimal."""
    subject = f"the best play after {first.upper()}" if first else "the optimum"
    if proved:
        return f"This is proved to be {subject}." if first else "This is proved optimal."
    low, high = (None if end is None else short(end) for end in bounds)
    if low and high:
        return f"Not proved: {subject} is between {low} and {high}."
    return f"Not proved: {subject} is {f'at least {low}' if low else f'at most {high}'}."
