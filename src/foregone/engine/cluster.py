"""Workers on a Dask cluster. Each has its own table, and hears of the others' dearer entries."""

from __future__ import annotations

import logging
import pickle
from collections import Counter, defaultdict, deque
from concurrent.futures import Future
from functools import partial
from hashlib import sha256
from math import inf
from threading import Lock
from time import monotonic
from typing import Any

import numpy as np

from foregone.engine.problem import NEVER, Problem
from foregone.engine.tasks import Answer, Task, answer
from foregone.errors import BadInput

CONNECT_SECONDS = 4
MOST_NEWS = 1 << 17  # Numbers from one task.
NEWS_KEPT = 8  # Tasks' worth, for one worker.
PATIENCE = 60  # Seconds to wait for a worker, when there is none.

_unpacked: dict[str, Problem] = {}
_unpacking = Lock()


def run_task(name: str, packed: bytes, task: bytes, news: bytes) -> tuple[list[Answer], bytes]:
    """What a worker runs. The problem travels as bytes, so that it is built only once."""
    with _unpacking:
        if name not in _unpacked:
            _unpacked.clear()
            _unpacked[name] = pickle.loads(packed)
        problem = _unpacked[name]
    given: Task = pickle.loads(task)
    problem.grow_table(given.seconds)
    with problem.searcher(NEVER) as searcher:
        desk, learnt = searcher.desk, np.empty(MOST_NEWS, np.int64)
        desk.fill(news=learnt, told=MOST_NEWS)  # What it hears is not passed on again.
        searcher.kernel.take_news(desk, np.frombuffer(news, "<i8"))
        desk.told = 0
        return answer(searcher, given), learnt[: desk.told].astype("<i8").tobytes()


def _as_given(packed: bytes) -> bytes:
    return packed


class Cluster:
    least_seconds = 0.07

    def __init__(self, problem: Problem, address: str) -> None:
        try:
            from distributed import Client
        except ImportError as error:
            raise BadInput(
                "--cluster needs Dask; install foregone with its extra [cluster]"
            ) from error
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        self._address = address
        try:
            self._client: Any = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            raise BadInput(f"no Dask scheduler answers at {address}: {error}") from error
        packed = pickle.dumps(problem)
        self._name = sha256(packed).hexdigest()
        # A task's result, unlike scattered data, is made again if its worker dies.
        self._packed = self._client.submit(_as_given, packed, key=f"foregone-{self._name}")
        self._threads: dict[str, int] = {}  # By worker.
        self._unheard: dict[str, deque[bytes]] = defaultdict(partial(deque, maxlen=NEWS_KEPT))
        self._sent: dict[Future[list[Answer]], str] = {}
        self._counted, self._staffed = -inf, monotonic()

    @property
    def count(self) -> int:
        """Workers come and go, so they are counted again every second."""
        if monotonic() > self._counted + 1:
            if self._client.status != "running":
                raise BadInput(f"the Dask scheduler at {self._address} has gone")
            self._threads, self._counted = self._client.nthreads(), monotonic()
            if self._threads:
                self._staffed = self._counted
            elif self._counted > self._staffed + PATIENCE:
                raise BadInput(f"the Dask scheduler at {self._address} has no workers")
        # Each has a task in hand for when it ends one, which hides the time in transit.
        return sum(threads + 1 for threads in self._threads.values())

    def submit(self, task: Task) -> Future[list[Answer]]:
        answers: Future[list[Answer]] = Future()

        def deliver(remote: Any) -> None:
            try:
                found, news = remote.result()
                for other in self._threads.keys() - {worker}:
                    self._unheard[other].append(news)
                answers.set_result(found)
            except BaseException as error:
                answers.set_exception(BadInput(f"the cluster at {self._address} failed: {error!r}"))

        # Left alone, Dask would queue tasks where the problem already is, and leave others idle.
        self._sent = {sent: worker for sent, worker in self._sent.items() if not sent.done()}
        load = Counter(self._sent.values())
        self._sent[answers] = worker = min(self._threads, key=lambda w: load[w] / self._threads[w])
        unheard = self._unheard[worker]
        news = b"".join(unheard.popleft() for _ in range(len(unheard)))
        where = {"workers": worker, "allow_other_workers": True, "pure": False}
        remote = self._client.submit(
            run_task, self._name, self._packed, pickle.dumps(task), news, **where
        )
        remote.add_done_callback(deliver)
        return answers

    def close(self) -> None:
        self._client.close()
