"""A false bound or strategy is an error, never an answer."""

import numpy as np
import pytest

from foregone import Hangman, Mastermind, SearchFault, Wordle
from foregone.effort import Effort
from foregone.engine import ranking
from foregone.engine.problem import NEVER, Bounds, Estimate, Exact, Moves, Position
from foregone.engine.store import stored
from foregone.engine.table import COST, ENDLESS, MOVE, REPLY, ROWS
from foregone.engine.tree import Choice
from foregone.files import results_folder
from foregone.guessing.searcher import GuessingSearcher
from tests.conftest import forget_tables, question, starve
from tests.twins import wordlike

FAMILY = ["batch", "catch", "hatch", "latch", "match"]


@pytest.fixture(autouse=True)
def fresh_tables():
    forget_tables()
    yield
    forget_tables()


def test_bounds_that_cross_are_never_clamped():
    root = Choice(Position(b""), Bounds(5))
    with pytest.raises(SearchFault, match="at least 5 but at most 4"):
        root.tighten(Bounds(0, 4))


def test_a_floor_that_is_too_high_stops_the_search_and_keeps_nothing(monkeypatch, command):
    monkeypatch.setattr("foregone.engine.checkpoint.AUTOMATIC_AFTER", 0)
    monkeypatch.setattr("foregone.engine.store.WORTH_KEEPING", 0)
    moves = GuessingSearcher.moves
    monkeypatch.setattr(
        GuessingSearcher,
        "moves",
        lambda *given: Moves(moves(*given).moves, moves(*given).floors * 2),
    )
    starve(monkeypatch)
    done = command("mastermind solve --length 3 --symbols 5 --threads 1")
    assert (done.status, done.out) == (3, "")
    assert "contradicted itself" in done.err
    assert not list(results_folder().glob("*"))


def test_a_kernel_reports_a_false_floor_in_its_table():
    goal = question(Mastermind(3, 4).situation())
    with pytest.raises(SearchFault, match="floor"), goal.problem.searcher(NEVER) as searcher:
        searcher.search(goal.position, -1, -1, ENDLESS)
        cells = searcher.work.arrays["cells"].reshape(-1, 2)
        used = cells[:, 1] != 0
        # Every entry keeps its key, but now has a floor of 999 and no upper bound.
        false = 1 << 59 | 999
        cells[used, 0] ^= cells[used, 1] ^ false
        cells[used, 1] = false
        pair = goal.position._replace(items=np.arange(1, 4, dtype=np.uint32).tobytes())
        for secrets in (pair, goal.position):
            searcher.search(secrets, -1, -1, ENDLESS)


def test_a_strategy_is_replayed_before_it_is_believed(monkeypatch):
    plan = GuessingSearcher.plan

    def with_a_poor_last_guess(*given):
        bounds = plan(*given)
        bounds.plan[-1, MOVE] = 0
        return bounds

    monkeypatch.setattr(GuessingSearcher, "plan", with_a_poor_last_guess)
    with pytest.raises(SearchFault, match="branch"):
        Mastermind(3, 4).solve()


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        (Wordle(FAMILY, ["blimp"]), {"hard": True}, "hard mode"),
        (Wordle(FAMILY, ["blimp"]), {"consistent": True}, "could not be the secret"),
    ],
)
def test_a_replay_refuses_an_illegal_guess(game, options, cause):
    plan = game.solve("watch=bgggg", first="blimp").plan
    goal = question(game.situation("watch=bgggg", **options))
    with pytest.raises(SearchFault, match=cause):
        goal.problem.replay(goal.position, plan)


@pytest.mark.parametrize("game", [Mastermind(3, 3), Hangman(wordlike(1, 20, [3]), goal="average")])
def test_a_replay_of_a_damaged_plan_is_refused_or_true(game):
    solved, goal = game.solve(), question(game.situation())
    best, refused = solved.plan[0, COST], 0
    for row in range(len(solved.plan)):
        for column in (MOVE, REPLY, ROWS):
            for false in (0, 1, 3, 5000, 2**32 - 1):
                plan = solved.plan.copy()
                plan[row, column] = false
                try:
                    assert goal.problem.replay(goal.position, plan).cost >= best
                except SearchFault:
                    refused += 1
    assert refused > 5 * len(solved.plan)


def test_no_guess_is_made_past_the_cap(threads):
    """Five pegs have 20 replies, and 11223 gets them all."""
    solved = Mastermind(5, 7).solve(goal="wins", max_guesses=2, threads=threads)
    assert (solved.value * solved.secrets, solved.proved) == (20, True)


def test_an_estimate_that_ties_never_passes_for_the_proved_move(monkeypatch):
    """Move 0 is the likelier, and is estimated at the cost that move 1 is then proved to have."""
    monkeypatch.setattr("foregone.engine.store.WORTH_KEEPING", 0)

    def tie(search, goal, root, places, estimates):
        root.learn(Moves(np.array([0, 1]), np.array([5, 5])))
        root.option(0)
        root.option(1).learn(Bounds(5, 5))
        estimates[0] = 5
        return True

    monkeypatch.setattr(ranking, "_rank_and_estimate", tie)
    goal = question(Hangman(wordlike(1, 20, [3]), goal="duel").situation())
    assert ranking.rank(goal, Effort(), 1) == ([Exact(1, 5)], True)
    with goal.search(Effort()) as search:
        assert stored(search).ranked == (Exact(1, 5),)
    assert not hasattr(Estimate(0, 5), "cost")


def test_a_duel_hint_finds_the_one_word_worth_naming(monkeypatch, threads):
    """Of many words a hint names just one, but not if only another is best."""
    monkeypatch.setattr("foregone.hangman.problem.RANKED_WORDS", 1)
    for seed in range(300):
        game = Hangman(wordlike(seed, 5, [2], "abcd"), goal="duel", threads=threads)
        hint = game.hint(top=2, time_limit=60)
        assert (hint.moves[0].value, hint.proved) == (game.solve().value, True)


def test_a_move_that_a_ranking_would_not_name_is_still_named_if_it_is_best(monkeypatch):
    moves, best = GuessingSearcher.moves, Mastermind(3, 4).solve().value

    def worst_first(*given):
        listed = moves(*given)
        return Moves(listed.moves[::-1], listed.floors[::-1], ranked=1)

    forget_tables()
    monkeypatch.setattr(GuessingSearcher, "moves", worst_first)
    hint = Mastermind(3, 4).hint(top=1, time_limit=60)
    assert (hint.moves[0].value, hint.proved) == (best, True)
