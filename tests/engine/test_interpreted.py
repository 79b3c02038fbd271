"""Kernels run as plain Python give what they give compiled."""

import pytest

from foregone import Ghost, Hangman, Jotto, Mastermind, Wordle
from foregone.ghost.rules import VARIANTS
from tests.conftest import forget_tables
from tests.twins import wordlike

WORDS = wordlike(1, 70, [4])
GAMES = [
    Mastermind(3, 5),
    Mastermind(3, 4, scoring="pairs", goal="worst"),
    Wordle(WORDS, hard=True),
    Jotto(WORDS[:40], goal="wins", max_guesses=3),
    *(Hangman(WORDS, goal=goal, lives=2) for goal in ("wins", "average", "worst", "duel")),
    *(Ghost(wordlike(1, 60, [4, 5, 6]), variant) for variant in VARIANTS),
]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: type(game).__name__)
def test_the_same_answers(game, monkeypatch):
    compiled = game.solve(cache=False).to_json()
    forget_tables()
    monkeypatch.setenv("FOREGONE_INTERPRET", "1")
    monkeypatch.setattr("foregone.native.program._programs", None)  # No compiled code is at hand.
    try:
        assert game.solve(cache=False).to_json() == compiled
    finally:
        forget_tables()
