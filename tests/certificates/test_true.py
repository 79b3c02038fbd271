"""Every kind of game gets a certificate that is accepted."""

import subprocess
import sys
from contextlib import suppress
from random import Random

import pytest

from foregone import (
    BadInput,
    Custom,
    Ghost,
    Hangman,
    Jotto,
    Mastermind,
    NoAnswer,
    Wordle,
    draw,
    verify,
)
from tests.codes import PEG_SCORINGS
from tests.known import KNOWN
from tests.twins import random_weights, wordlike


def certified(game, path, *position, **options):
    solved = game.solve(*position, certificate=path, **options)
    if solved.best is not None:
        verdict = verify(path)
        assert (solved.not_certified, verdict.problem) == (None, None)
        assert (verdict.optimal, verdict.value) == (True, solved.value)


def some_game(luck):
    """A game, and its secrets."""
    words = wordlike(luck.random(), luck.randint(2, 60), [3], "etaoinsr")
    cells = [[luck.randrange(3) for _ in words] for _ in range(7)]
    pegs = Mastermind(
        *luck.choice([(3, 4), (2, 6), (4, 3)]),
        scoring=luck.choice(PEG_SCORINGS),
        repeats="both",
    )
    bulls = Mastermind(
        3, alphabet="01234", repeats=luck.choice(["none", "guess"]), no_leading_zero=True
    )
    games = [
        Wordle(words, hard=luck.random() < 0.6, max_guesses=None),
        Jotto(words[:25]),
        Custom(words, range(7), lambda move, word: cells[move][words.index(word)], ends="known"),
        Custom(words[:20], reply=lambda move, word: move[0] in word),
        pegs,
        bulls,
    ]
    game = luck.choice(games)
    return game, list(game.situation().state.secrets)


@pytest.mark.parametrize("goal", ["average", "wins", "worst"])
def test_guessing_games(goal, threads, tmp_path):
    luck, made = Random(f"{goal} {threads}"), 0
    for _ in range(40):
        game, secrets = some_game(luck)
        state = game.situation().state
        move = luck.choice(state.game.moves)
        clues = [str(state.answer(move, secrets[0]))] if luck.random() < 0.3 else []
        options = {
            "goal": goal,
            "max_guesses": luck.randint(2, 4)
            if goal == "wins"
            else luck.choice([None, None, 4, 5]),
            "weights": random_weights(luck, secrets) if luck.random() < 0.4 else None,
            "consistent": not state.game.ends_known and luck.random() < 0.2,
            "exclude": luck.sample(secrets[1:], luck.randint(0, 1)),
        }
        if not clues and not options["consistent"] and luck.random() < 0.3:
            options["first"] = move
        with suppress(NoAnswer):
            certified(game, tmp_path / "c", *clues, threads=threads, **options)
            made += 1
    assert made > 20


@pytest.mark.parametrize("goal", ["average", "wins", "worst", "duel"])
def test_hangman(goal, threads, tmp_path):
    luck = Random(f"{goal} {threads}")
    for _ in range(25):
        words = wordlike(luck.random(), luck.randint(1, 40), [luck.randint(3, 4)], "etaoinsr")
        weights = random_weights(luck, words) if goal != "duel" and luck.random() < 0.5 else None
        game = Hangman(words, goal=goal, lives=luck.randint(1, 3), weights=weights)
        certified(game, tmp_path / "c", threads=threads)


@pytest.mark.parametrize("known", [known for known in KNOWN if known.stopped], ids=str)
def test_games_of_middle_size(known, tmp_path):
    certified(known.game(), tmp_path / "c")


def test_only_a_certificate_or_a_win_at_ghost_is_optimal(tmp_path):
    Mastermind(3, 3).solve(save=tmp_path / "s", certificate=tmp_path / "c")
    Ghost(["beast", "bison", "cart"]).solve(save=tmp_path / "g")
    assert [verify(tmp_path / name).optimal for name in "scg"] == [False, True, True]
    assert draw(tmp_path / "c").text == draw(tmp_path / "s").text


def test_progress_is_told(tmp_path):
    Mastermind(3, 4).solve(certificate=tmp_path / "c")
    shares = []
    verify(tmp_path / "c", progress=shares.append, threads=3)
    assert shares == sorted(shares) and shares[-1] == 1


def test_what_is_not_proved_gets_none(tmp_path):
    solved = Mastermind(4, 8).solve(certificate=tmp_path / "c", time_limit=0)
    assert "not proved" in solved.not_certified and not (tmp_path / "c").exists()
    with pytest.raises(BadInput, match="heuristic"):
        Mastermind().solve(certificate=tmp_path / "c", heuristic="knuth")


@pytest.mark.parametrize("game", [Mastermind(3, 4), Hangman(["top", "web", "cam"], goal="duel")])
def test_the_checker_imports_nothing_of_the_search(game, tmp_path):
    game.solve(certificate=tmp_path / "c")
    code = "import sys, foregone; print(foregone.verify(sys.argv[1]).optimal, *sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", code, tmp_path / "c"], capture_output=True, text=True
    )
    optimal, *modules = done.stdout.split()
    search = (
        "engine",
        "native",
        "kernel",
        "problem",
        "searcher",
        "layout",
        "shuffles",
        "witnesses",
    )
    ours = [module for module in modules if module.startswith("foregone")]
    assert (optimal, [m for m in ours if set(m.split(".")) & set(search)]) == ("True", [])


def test_an_exclusion_leaves_the_weights_in_their_units(tmp_path):
    game = Custom(list("abc"), list("ab"), lambda move, secret: move == secret, [2, 2, 1], "known")
    certified(game, tmp_path / "c", exclude=["c"])
