import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from fractions import Fraction
from threading import Event

import pytest

from foregone import BadInput, Bulls, Mastermind, verify
from foregone.codes.problem import problem_for
from foregone.files import results_folder
from tests.conftest import starve

BEST_4X8 = Fraction(20471, 4096)  # arfst23/Mastermind.


def rows(path):
    with suppress(sqlite3.Error), closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as db:
        return db.execute("SELECT count(*) FROM nodes").fetchone()[0]
    return 0


def solve_afresh(game, **options):
    """Solve with an empty table, as a new process would. Gives the positions searched too."""
    problem_for.cache_clear()
    solved = game.solve(**options)
    searchers = problem_for(game.rules, False, False).searchers
    return solved, sum(searcher.desk.nodes for searcher in searchers)


def start(*arguments):
    command = [sys.executable, "-m", "foregone", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def wait_for_rows(path, process, count):
    deadline = time.monotonic() + 120
    while rows(path) < count:
        assert process.poll() is None and time.monotonic() < deadline
        time.sleep(0.01)


def test_a_killed_search_resumes(tmp_path):
    path = tmp_path / "proof.sqlite"
    with start(
        "mastermind", "solve", "--symbols=8", "--threads=1", "--checkpoint", path
    ) as process:
        wait_for_rows(path, process, 30)
        process.kill()
    options = {"checkpoint": path, "cache": False, "save": tmp_path / "s.json"}
    resumed, searched = solve_afresh(Mastermind(4, 8), **options)
    assert (resumed.value, resumed.proved) == (BEST_4X8, True)
    assert verify(tmp_path / "s.json").valid
    # Now all of it is recorded, so next to nothing is searched again.
    again, searched_again = solve_afresh(Mastermind(4, 8), **options)
    assert again.value == BEST_4X8
    assert searched_again < searched / 10


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_reports_the_best_so_far(tmp_path):
    path = tmp_path / "proof.sqlite"
    with start("mastermind", "solve", "--symbols=10", "--checkpoint", path, "--json") as process:
        wait_for_rows(path, process, 5)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=30)
    assert process.returncode == 130
    assert '"proved": false' in out
    assert "Traceback" not in err


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_with_nothing_to_report_is_still_an_interrupt(tmp_path):
    path, game = tmp_path / "rule.sqlite", ["--length=6", "--symbols=7", "--heuristic=knuth"]
    with start("mastermind", "solve", *game, "--checkpoint", path) as process:
        wait_for_rows(path, process, 2)
        process.send_signal(signal.SIGINT)
        out, _ = process.communicate(timeout=30)
    assert (process.returncode, out) == (130, "")


def test_a_long_search_checkpoints_unasked_and_tidies_up(monkeypatch):
    monkeypatch.setattr("foregone.engine.checkpoint.AUTOMATIC_AFTER", 0)
    monkeypatch.setattr("foregone.engine.store.WORTH_KEEPING", 0)
    stop = Event()
    stopped, _ = solve_afresh(Bulls(4, 9), stop=stop, progress=lambda *_: stop.set())
    assert not stopped.proved
    assert len(list(results_folder().glob("*.sqlite"))) == 1
    assert solve_afresh(Bulls(4, 9))[0].value == Fraction(14914, 3024)  # mmstrat.
    assert [file.suffix for file in results_folder().iterdir()] == [".proved"]
    stored, searched = solve_afresh(Bulls(4, 9))
    assert (stored.value, stored.proved, searched) == (Fraction(14914, 3024), True, 0)
    assert solve_afresh(Bulls(4, 9), cache=False)[1] > 0


def test_no_cache_writes_nothing(monkeypatch):
    monkeypatch.setattr("foregone.engine.checkpoint.AUTOMATIC_AFTER", 0)
    monkeypatch.setattr("foregone.engine.store.WORTH_KEEPING", 0)
    assert solve_afresh(Mastermind(), cache=False)[0].proved
    assert not results_folder().exists()


def test_a_full_disk_costs_no_answer(tmp_path, monkeypatch, capsys):
    connect = sqlite3.connect

    def cramped(path, **options):
        database = connect(path, **options)
        database.execute("PRAGMA max_page_count = 6")
        return database

    with monkeypatch.context() as patch:
        patch.setattr("sqlite3.connect", cramped)
        solved, _ = solve_afresh(Mastermind(4, 7), checkpoint=tmp_path / "c", cache=False)
    assert "full" in capsys.readouterr().err
    resumed, _ = solve_afresh(Mastermind(4, 7), checkpoint=tmp_path / "c", cache=False)
    assert solved.value == resumed.value == Fraction(11228, 2401)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        (Mastermind(3, 5), {}),
        (Mastermind(3, 4), {"goal": "worst"}),
        (Mastermind(3, 4), {"first": "111"}),
    ],
)
def test_the_checkpoint_of_another_question_is_refused(game, options, tmp_path):
    Mastermind(3, 4).solve(checkpoint=tmp_path / "c")
    with pytest.raises(BadInput, match="another game"):
        game.solve(checkpoint=tmp_path / "c", **options)


def test_a_file_that_is_no_checkpoint_is_left_alone(tmp_path):
    notes, other = tmp_path / "notes", tmp_path / "other.db"
    notes.write_text("my notes\n" * 50)
    with closing(sqlite3.connect(other)) as database:
        database.execute("CREATE TABLE mine (x)")
    for path in (notes, other):
        before = path.read_bytes()
        with pytest.raises(BadInput, match="checkpoint"):
            Mastermind(3, 4).solve(checkpoint=path)
        assert path.read_bytes() == before


def test_a_hints_checkpoint_leaves_a_later_solve_its_strategy(tmp_path, monkeypatch):
    starve(monkeypatch)
    options = {"checkpoint": tmp_path / "c", "cache": False}
    Mastermind(3, 4).hint(time_limit=60, **options)
    assert Mastermind(3, 4).solve(save=tmp_path / "s.json", **options).proved
    assert verify(tmp_path / "s.json").valid
