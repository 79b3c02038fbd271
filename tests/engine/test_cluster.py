"""A real Dask scheduler and workers, on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from fractions import Fraction
from itertools import count
from types import SimpleNamespace

import pytest
from distributed import Client

from foregone import BadInput, Ghost, Hangman, Mastermind, verify

BEST_4X8 = Fraction(20471, 4096)


@contextmanager
def started(folder, workers=2):
    with ExitStack() as cleanup:

        def start(program, *options):
            command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *options]
            command += ["--host=127.0.0.1", "--no-dashboard", f"--scheduler-file={folder / 'at'}"]
            process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
            cleanup.callback(process.wait)
            cleanup.callback(process.kill)
            return process

        scheduler = start("scheduler", "--port=0", "--dashboard-address=127.0.0.1:0")
        crew = [start("worker", "--no-nanny", "--nthreads=1") for _ in range(workers)]
        with Client(scheduler_file=folder / "at", set_as_default=False, timeout=120) as client:
            client.wait_for_workers(workers, timeout=120)
        address = json.loads((folder / "at").read_text())["address"]
        yield SimpleNamespace(address=address, scheduler=scheduler, workers=crew)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with started(tmp_path_factory.mktemp("dask")) as cluster:
        yield cluster


def mid_run(act):
    """A listener to the progress, which acts once the search is well under way."""
    reports = count()
    return lambda *_: next(reports) == 15 and act()


def test_every_game_gives_the_same_value_on_a_cluster(cluster):
    ghost, hangman = Ghost(variant="superghost", cache=False), Hangman(length=12, cache=False)
    assert ghost.solve(cluster=cluster.address).winning_moves == ghost.solve().winning_moves
    for goal in ("duel", "average"):
        assert hangman.solve(goal, cluster=cluster.address).value == hangman.solve(goal).value


def test_workers_that_run_another_foregone_are_refused(cluster, monkeypatch):
    monkeypatch.setattr("foregone.engine.cluster.source_digest", lambda: b"another")
    with pytest.raises(BadInput, match="another version"):
        Mastermind().solve(cluster=cluster.address)


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGSTOP")
def test_a_frozen_worker_holds_up_neither_the_search_nor_the_exit(cluster):
    frozen = cluster.workers[0].pid
    os.kill(frozen, signal.SIGSTOP)
    try:
        line = [sys.executable, "-m", "foregone", "mastermind", "solve", "--json", "--symbols=7"]
        done = subprocess.run(
            [*line, "--cluster", cluster.address], capture_output=True, timeout=120
        )
    finally:
        os.kill(frozen, signal.SIGCONT)
    assert (json.loads(done.stdout)["value"], done.stderr) == (str(Fraction(11228, 2401)), b"")


def test_a_worker_may_die(cluster, tmp_path):
    kill, path = mid_run(cluster.workers[0].kill), tmp_path / "s.json"
    solved = Mastermind(4, 8).solve(cluster=cluster.address, progress=kill, save=path)
    assert cluster.workers[0].poll() is not None
    assert (solved.value, solved.proved) == (BEST_4X8, True)
    assert verify(path).valid


@pytest.mark.parametrize("dying", ["scheduler", "workers"])
def test_losing_the_cluster_leaves_the_best_so_far(dying, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("foregone.engine.cluster.SILENT_SECONDS", 3)
    monkeypatch.setattr("foregone.engine.cluster.UNSTAFFED_SECONDS", 2)
    with started(tmp_path, 1) as cluster:
        kill = mid_run(cluster.scheduler.kill if dying == "scheduler" else cluster.workers[0].kill)
        solved = Mastermind(4, 9).solve(cluster=cluster.address, progress=kill, save=tmp_path / "s")
    assert solved.bounds[0] < Fraction(34666, 9**4) <= solved.value == verify(tmp_path / "s").value
    assert "best so far" in capsys.readouterr().err


def test_a_missing_scheduler_is_a_clear_error(monkeypatch):
    monkeypatch.setattr("foregone.engine.cluster.CONNECT_SECONDS", 0.3)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(BadInput, match="no Dask scheduler"):
            Mastermind().solve(cluster=f"tcp://127.0.0.1:{unused.getsockname()[1]}")


def test_losing_the_cluster_keeps_the_lengths_that_were_solved(tmp_path, monkeypatch):
    monkeypatch.setattr("foregone.engine.cluster.SILENT_SECONDS", 1)
    monkeypatch.setattr("foregone.engine.cluster.CONNECT_SECONDS", 1)
    with started(tmp_path, 1) as cluster:
        kill = mid_run(cluster.scheduler.kill)
        table = Hangman().solve("average", cluster=cluster.address, progress=kill)
    assert table.lengths[max(table.lengths)].proved
    assert not table.lengths[5].proved


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGSTOP")
def test_a_frozen_scheduler_is_a_clear_error(tmp_path):
    with started(tmp_path, 1) as cluster:
        os.kill(cluster.scheduler.pid, signal.SIGSTOP)
        line = [sys.executable, "-m", "foregone", "bulls", "solve", "--cluster", cluster.address]
        done = subprocess.run(line, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "no Dask scheduler" in done.stderr
