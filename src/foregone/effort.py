"""How hard a search may work: the keyword options that every searching verb takes."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from threading import Event
from time import monotonic

from foregone.errors import BadInput, OutOfTime, within

MOST_THREADS = 1024

# Hears the bounds on the value as they narrow. A side is None while nothing is known of it.
Progress = Callable[[Fraction | None, Fraction | None], None]


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(frozen=True)
class Effort:
    threads: int | None = None  # Default: all cores.
    time_limit: float | None = None  # Seconds.
    cache: bool = True  # Use and keep stored results and automatic checkpoints.
    checkpoint: str | os.PathLike[str] | None = None
    cluster: str | None = None  # The address of a Dask scheduler.
    progress: Progress | None = None
    stop: Event | None = None  # Set it to end the search as if its time were up.

    def __post_init__(self) -> None:
        if self.threads is not None:
            within("the number of threads", self.threads, 1, MOST_THREADS)
        if self.time_limit is not None and not self.time_limit >= 0:
            raise BadInput(f"the time limit must be a number of seconds, not {self.time_limit}")

    def limited(self, seconds: float) -> Effort:
        """With this time limit, if none was chosen."""
        return replace(self, time_limit=seconds) if self.time_limit is None else self

    def clock(self) -> Clock:
        return Clock(self, monotonic())


@dataclass(frozen=True)
class Clock:
    """One time limit, shared by several searches in turn."""

    whole: Effort
    began: float

    def is_stopped(self) -> bool:
        return self.whole.stop is not None and self.whole.stop.is_set()

    def is_over(self) -> bool:
        limit = self.whole.time_limit
        return self.is_stopped() or (limit is not None and monotonic() - self.began >= limit)

    def check(self, work: str) -> None:
        """End some work that has nothing to show until it is whole, if the time is up."""
        if self.is_over():
            cause = "it was stopped" if self.is_stopped() else "the time ran out"
            raise OutOfTime(f"{cause} before {work} was finished")

    def share(self, share: float) -> Effort:
        """The same effort, with this share of the time that is left."""
        limit = self.whole.time_limit
        left = limit and share * max(limit - (monotonic() - self.began), 0)
        return replace(self.whole, time_limit=left)

    def effort(self) -> Effort:
        """The time that is left, for a small search that is only a step on the way."""
        return replace(self.share(1), checkpoint=None, cluster=None, progress=None)
