"""Weights, from the option to each verb."""

from collections import Counter
from fractions import Fraction

import pytest

from foregone import BadInput, Hangman, Mastermind, NoAnswer, Wordle, verify
from foregone.guessing.weights import MOST_MASS, Weights

WORDS = ["batch", "match", "watch"]
LIKELY = {"watch": 0.7, "match": 0.2, "batch": 0.1}


def test_every_verb_follows_them():
    game = Wordle(WORDS, weights=LIKELY)
    solved = game.solve()
    assert (solved.best, solved.value) == ("watch", Fraction(7, 5))
    assert solved.shares == {1: Fraction(7, 10), 2: Fraction(1, 5), 3: Fraction(1, 10)}
    assert game.solve(weights="none").value == 2
    assert game.solve(goal="worst").value == 3
    assert game.hint().candidates == ("watch", "match", "batch")
    assert game.review("batch", secret="batch").moves[0].regret == Fraction(7, 10)
    assert game.odds("watch").replies["ggggg"] == Fraction(7, 10)
    drawn = Counter(game.play(seed=seed).secret for seed in range(300))
    assert drawn["watch"] > 180 > drawn["match"] > drawn["batch"] > 0
    assert {game.puzzle(seed, weights={**LIKELY, "batch": 0}).solution for seed in range(30)} == {
        "watch",
        "match",
    }


def test_a_cap_binds_the_rarest_secret():
    with pytest.raises(NoAnswer, match="within 2"):
        Wordle(WORDS).solve(weights={"watch": 10**9, "match": 1}, max_guesses=2)


def test_zero_rules_out_and_a_gap_takes_the_least():
    told = []
    game = Wordle(WORDS, weights={"watch": 0, "match": 6, "zebra": 2}, notice=told.append)
    assert (game.solve().value, game.solve().secrets) == (Fraction(5, 4), 2)
    assert len(told) == 1 and "1 secret of 3" in told[0]
    with pytest.raises(NoAnswer, match="weight 0"):
        game.hint("watch=ggggg")


def test_they_are_exact_up_to_the_limit_and_then_rounded_but_never_to_zero():
    assert not Weights.of("w", [MOST_MASS - 1, 1]).rounded
    assert Weights.of("w", [Fraction(10**40), 3 * 10**40]).array.tolist() == [1, 3]
    rounded = Weights.of("w", [10**30, 10**30 + 1, 1, 0])
    assert rounded.rounded and rounded.array.sum() <= MOST_MASS
    assert rounded.array[2:].tolist() == [1, 0]
    solved = Wordle(WORDS).solve(weights={"watch": 1e30, "match": 1})
    assert "rounded" in solved.rules


def test_a_saved_strategy_holds_them(command, tmp_path):
    (tmp_path / "w.csv").write_text("111,50\n123,7\n222,1\n")
    line = "mastermind solve --length 3 --symbols 3 --json --weights"
    value = command(line, tmp_path / "w.csv", "--save", tmp_path / "s.json").json["value"]
    (tmp_path / "w.csv").unlink()
    assert str(verify(tmp_path / "s.json").value) == value != str(Mastermind(3, 3).solve().value)


def test_stored_results_and_checkpoints_know_them(tmp_path, monkeypatch):
    monkeypatch.setattr("foregone.engine.store.WORTH_KEEPING", 0)
    for game in (Wordle(WORDS), Hangman(WORDS, goal="average")):
        values = [game.solve(weights=w).value for w in (None, LIKELY, {"batch": 9, "match": 1})]
        assert len(set(values)) == 3
    Wordle(WORDS).solve(checkpoint=tmp_path / "c")
    with pytest.raises(BadInput, match="another game"):
        Wordle(WORDS).solve(checkpoint=tmp_path / "c", weights=LIKELY)


def test_numbers_beside_the_words_get_a_notice(command, tmp_path):
    (tmp_path / "w.csv").write_text("watch,7\nmatch,20\nbatch,1\n")
    for game in ("wordle", "hangman"):
        assert "--weights" in command(f"{game} solve --words", tmp_path / "w.csv").err
        assert not command(f"{game} solve --weights none --words", tmp_path / "w.csv").err


def test_each_length_of_hangman_has_its_own():
    table = Hangman().solve("average", weights={"the": 10**6, "otter": 1}, time_limit=0)
    assert table.lengths[3].best in "the"


@pytest.mark.parametrize(
    ("ask", "says"),
    [
        (lambda: Wordle(WORDS).solve(weights={"watch": -1}), "watch is negative"),
        (lambda: Wordle(WORDS).solve(weights={"watch": float("nan")}), "must be a number"),
        (lambda: Wordle(WORDS).solve(weights={"watch": "1e999999999"}), "must be a number"),
        (lambda: Wordle(WORDS).solve(weights={"zebra": 1}), "none of the secrets"),
        (lambda: Mastermind().solve(weights={"1129": 1}), "cannot be a secret"),
        (lambda: Hangman(WORDS).solve("duel", weights=LIKELY), "duel"),
    ],
)
def test_refusals(ask, says):
    with pytest.raises(BadInput, match=says):
        ask()


def test_a_tree_of_sums_is_saved_as_text(tmp_path):
    solved = Wordle("mini-nerdle").solve(save=tmp_path / "s.tree")
    assert verify(tmp_path / "s.tree", "mini-nerdle").value == solved.value == Fraction(544, 206)
    assert Wordle("mini-nerdle").review("4*7=28", secret="4*7=28").ending


def test_nerdle_takes_weights_and_clues_as_people_have_them(tmp_path):
    (tmp_path / "w.csv").write_text("9+6=15,0.5\n4*7=28,3\n10-1=9,2\n")
    game = Wordle("mini-nerdle", weights=tmp_path / "w.csv")
    assert game.hint().candidates[:2] == ("4*7=28", "10-1=9")
    assert game.hint("4*7=28", "bbbgbb").candidates == game.hint("4*7=28=⬛⬛⬛🟩⬛⬛").candidates
    assert game.hint("4*7=28=⬛⬛⬛🟪⬛⬛").candidates == game.hint("4*7=28=bbbybb").candidates


@pytest.mark.parametrize("number", ["12k", "~12", "n/a"])
def test_a_bad_number_is_not_taken_for_a_missing_secret(number, tmp_path):
    (tmp_path / "w.txt").write_text(f"watch 7\nmatch 2\nbatch {number}\n")
    with pytest.raises(BadInput, match="batch"):
        Wordle(WORDS).solve(weights=tmp_path / "w.txt")


def test_hangman_sets_no_length_whose_words_all_weigh_nothing(tmp_path):
    (tmp_path / "w.csv").write_text("cat,0\ndog,0\nvole,2\nmole,1\n")
    game = Hangman(tmp_path / "w.csv", weights=tmp_path / "w.csv")
    assert {len(game.play(seed=seed).secret) for seed in range(9)} == {4}
