"""How hard a search may work: the keyword options that every searching verb takes."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from threading import Event
from typing import TypedDict

from foregone.errors import BadInput, within

MOST_THREADS = 1024

# Hears the bounds on the value as they narrow. A side is None while nothing is known of it.
Progress = Callable[[Fraction | None, Fraction | None], None]


class EffortOptions(TypedDict, total=False):
    threads: int | None
    time_limit: float | None
    cache: bool
    checkpoint: str | os.PathLike[str] | None
    cluster: str | None
    progress: Progress | None
    stop: Event | None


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
