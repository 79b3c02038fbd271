"""Workers on a Dask cluster. Each keeps its own copy of the problem, and its own table."""

from __future__ import annotations

import logging
import pickle
from concurrent.futures import Future
from hashlib import sha256
from threading import Lock
from time import monotonic
from typing import Any

from foregone.engine.problem import NEVER, Answer, Problem, Task, work
from foregone.errors import BadInput

CONNECT_SECONDS = 4
PATIENCE = 60  # Seconds to wait for a worker, when there is none.

_unpacked: dict[str, Problem] = {}
_unpacking = Lock()


def run_task(name: str, packed: bytes, task: bytes) -> list[Answer]:
    """What a worker runs. The problem travels as bytes, so that it is built only once."""
    with _unpacking:
        if name not in _unpacked:
            _unpacked.clear()
            _unpacked[name] = pickle.loads(packed)
        problem = _unpacked[name]
    return work(problem, pickle.loads(task), NEVER)


def _as_given(packed: bytes) -> bytes:
    return packed


class Cluster:
    least_seconds = 0.1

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
        self._threads, self._counted, self._staffed = 1, 0.0, monotonic()

    @property
    def count(self) -> int:
        """Workers come and go, so they are counted again every second."""
        if monotonic() > self._counted + 1:
            if self._client.status != "running":
                raise BadInput(f"the Dask scheduler at {self._address} has gone")
            threads, self._counted = sum(self._client.nthreads().values()), monotonic()
            if threads:
                self._threads, self._staffed = threads, self._counted
            elif self._counted > self._staffed + PATIENCE:
                raise BadInput(f"the Dask scheduler at {self._address} has no workers")
        return self._threads

    def submit(self, task: Task) -> Future[list[Answer]]:
        answers: Future[list[Answer]] = Future()

        def deliver(remote: Any) -> None:
            try:
                answers.set_result(remote.result())
            except BaseException as error:
                answers.set_exception(BadInput(f"the cluster at {self._address} failed: {error!r}"))

        remote = self._client.submit(
            run_task, self._name, self._packed, pickle.dumps(task), pure=False
        )
        remote.add_done_callback(deliver)
        return answers

    def close(self) -> None:
        self._client.close()
