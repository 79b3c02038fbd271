import json
from dataclasses import dataclass
from importlib import import_module

import pytest
from hypothesis import settings

from foregone.cli import main
from foregone.codes.model import code_game
from foregone.engine import memory
from foregone.hangman.model import hangman_game

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_results(tmp_path, monkeypatch):
    """No test sees the results that the user, or another test, has stored."""
    monkeypatch.setenv("FOREGONE_RESULTS", str(tmp_path / "results"))


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def command(capsys):
    """Run a command line in this process: `command("bagels odds --prizes", path)`."""

    def run(line, *more):
        status = main.run([*line.split(), *map(str, more)])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture(params=["whole", "split on one thread", "split on three"])
def threads(request, monkeypatch):
    """A thread count. Unless it is `whole`, tasks get so little fuel that small games split."""
    if request.param == "whole":
        return None
    starve(monkeypatch)
    return 1 if "one" in request.param else 3


def question(situation):
    """What the engine is asked about a situation."""
    return situation.analyst.question(situation.state)


def forget_tables():
    """The next search starts as it would in a new process."""
    for game in ("guessing", "hangman", "ghost"):
        import_module(f"foregone.{game}.problem").problem_for.cache_clear()
    code_game.cache_clear()
    hangman_game.cache_clear()
    for problem in list(memory._keepers):
        problem.forget_if_idle()


def starve(monkeypatch, fuel_a_second=500_000):
    monkeypatch.setattr("foregone.engine.search.SECOND", fuel_a_second)
    monkeypatch.setattr("foregone.engine.search.GLANCE", 0)
    monkeypatch.setattr("foregone.engine.goal.QUICK", 0)
    monkeypatch.setattr("foregone.engine.anytime.FIRST_TURN", 0.001)
    monkeypatch.setattr("foregone.guessing.searcher.RANKING_FUEL", 3000)
