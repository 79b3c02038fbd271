"""A real Dask scheduler and workers, on loopback."""

import socket
import subprocess
import sys
from contextlib import ExitStack
from fractions import Fraction

import pytest
from distributed import Client, LocalCluster

from foregone import BadInput, Ghost, Hangman, Mastermind, verify


@pytest.fixture(scope="module")
def cluster():
    options = {"n_workers": 0, "host": "127.0.0.1", "dashboard_address": None, "protocol": "tcp://"}
    with LocalCluster(processes=False, **options) as local, ExitStack() as cleanup:
        address = local.scheduler_address
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--no-nanny"]
        command += ["--nthreads=1", "--host=127.0.0.1", "--no-dashboard"]
        workers = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
        for worker in workers:
            cleanup.callback(worker.wait)
            cleanup.callback(worker.kill)
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, workers


def test_every_game_gives_the_same_value_on_a_cluster(cluster):
    ghost, hangman = Ghost(variant="superghost", cache=False), Hangman(length=12, cache=False)
    assert ghost.solve(cluster=cluster[0]).winning_moves == ghost.solve().winning_moves
    for goal in ("duel", "average"):
        assert hangman.solve(goal, cluster=cluster[0]).value == hangman.solve(goal).value


def test_a_worker_may_die(cluster, tmp_path):
    (address, workers), reports = cluster, []

    def kill_one_mid_run(*bounds):
        reports.append(bounds)
        if len(reports) == 15:
            workers[0].kill()

    path = tmp_path / "s.json"
    solved = Mastermind(4, 8).solve(cluster=address, progress=kill_one_mid_run, save=path)
    assert workers[0].poll() is not None
    assert (solved.value, solved.proved) == (Fraction(20471, 4096), True)
    assert verify(path).valid


def test_a_missing_scheduler_is_a_clear_error(monkeypatch):
    monkeypatch.setattr("foregone.engine.cluster.CONNECT_SECONDS", 0.3)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(BadInput, match="no Dask scheduler"):
            Mastermind().solve(cluster=f"tcp://127.0.0.1:{unused.getsockname()[1]}")
