"""Who runs tasks: threads that share one table, or a Dask cluster with a table on each worker."""

from __future__ import annotations

from concurrent.futures import Future, ThreadPoolExecutor
from typing import Protocol

import numpy as np

from foregone.engine.problem import Problem
from foregone.engine.tasks import Answer, Task, work


class Workers(Protocol):
    @property
    def count(self) -> int:
        """How many tasks to keep in flight."""

    least_seconds: float  # A task shorter than this is not worth sending.

    def submit(self, task: Task) -> Future[list[Answer]]: ...
    def close(self) -> None: ...


class Threads:
    least_seconds = 0.004

    def __init__(self, problem: Problem, count: int) -> None:
        self.problem, self.count = problem, count
        self.halt = np.zeros(1, np.int64)
        self.pool = ThreadPoolExecutor(count)

    def submit(self, task: Task) -> Future[list[Answer]]:
        return self.pool.submit(work, self.problem, task, self.halt)

    def close(self) -> None:
        self.halt[0] = 1
        self.pool.shutdown(cancel_futures=True)
