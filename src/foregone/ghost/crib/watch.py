"""Do the work on another thread, so that this one can keep time, report and hear Ctrl-C."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from math import inf
from time import monotonic

import numpy as np

from foregone.effort import Effort

TICK = 0.05  # Seconds.


class Halted(Exception):
    """The time ran out, or the search was stopped."""


class Watch:
    def __init__(self, effort: Effort) -> None:
        self.effort, self._began = effort, monotonic()
        self.halt = np.zeros(1, np.int64)  # Kernels read this.
        self.report: Callable[[], None] = lambda: None

    def halted(self) -> bool:
        return bool(self.halt[0])

    def check(self) -> None:
        if self.halted():
            raise Halted

    def run(self, job: Callable[[], None], share: float = 1, grace: float = 0) -> None:
        """Run a job until it is stopped or this share of the time limit is gone.

        It has `grace` seconds in any case.
        """
        limit, stop = self.effort.time_limit, self.effort.stop
        deadline = inf if limit is None else self._began + share * limit
        safe_until = monotonic() + grace
        self.halt[0] = 0
        with ThreadPoolExecutor(1) as pool:
            try:
                work = pool.submit(job)
                while wait([work], TICK).not_done:
                    self.report()
                    over = monotonic() >= deadline or (stop is not None and stop.is_set())
                    self.halt[0] = over and monotonic() >= safe_until
            finally:
                self.halt[0] = 1
        with suppress(Halted):
            work.result()
