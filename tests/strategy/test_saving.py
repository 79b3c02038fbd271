"""An answer is given even when its strategy cannot be saved."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from foregone import BadInput, Ghost, Hangman, Wordle, save, verify
from tests.twins import wordlike


@pytest.mark.parametrize(
    "line",
    [
        "hangman solve --goal duel --length 4 --time-limit 0",
        "ghost solve --variant spook --time-limit 0",
        "ghost solve qz",
        "wordle solve --hard --max-guesses 5 --time-limit 0",
    ],
)
def test_with_no_strategy_the_answer_is_printed_and_the_old_file_kept(line, command, tmp_path):
    (tmp_path / "s.json").write_text("old")
    done = command(f"{line} --json --save", tmp_path / "s.json")
    assert (done.status, bool(done.json["not_saved"])) == (0, True)
    assert "Nothing was saved" in done.err
    assert "Nothing was saved" in command(f"{line} --save", tmp_path / "s.json").out
    assert (tmp_path / "s.json").read_text() == "old"


@pytest.mark.parametrize(
    "game", [Ghost(wordlike(1, 300, [4, 5, 6])), Hangman(wordlike(1, 30, [3]), goal="duel")]
)
def test_making_a_strategy_heeds_a_stop(game, tmp_path, monkeypatch):
    stop = Event()
    solution = type(game.solve())
    build = solution.strategy_within
    monkeypatch.setattr(solution, "strategy_within", lambda *given: stop.set() or build(*given))
    solved = game.solve(save=tmp_path / "s.json", stop=stop)
    assert (solved.proved, "stopped" in solved.not_saved) == (True, True)
    assert not (tmp_path / "s.json").exists()


def test_asking_outright_for_a_strategy_that_is_not_there_is_an_error(tmp_path):
    with pytest.raises(BadInput, match="over"):
        save(Wordle(["crane"]).solve("crane=ggggg"), tmp_path / "s.json")


def test_a_link_stays_a_link(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    Wordle(["cat", "dog"]).solve(save=tmp_path / "link")
    assert (tmp_path / "link").is_symlink()
    assert verify(tmp_path / "real").valid


@pytest.mark.skipif(sys.platform == "win32", reason="makes a named pipe")
def test_a_pipe_is_written_to(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with ThreadPoolExecutor() as pool:
        heard = pool.submit((tmp_path / "pipe").read_text)
        Wordle(["cat", "dog"]).solve(save=tmp_path / "pipe")
    assert '"cat"' in heard.result()
    assert (tmp_path / "pipe").is_fifo()


def test_a_strategy_is_not_saved_over_its_checkpoint(tmp_path):
    with pytest.raises(BadInput, match="both"):
        Wordle(["cat", "dog"]).solve(save=tmp_path / "x", checkpoint=tmp_path / "." / "x")
