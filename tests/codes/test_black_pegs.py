from fractions import Fraction

import pytest

from foregone import Mastermind

GAME = Mastermind(3, 3, scoring="exact")


@pytest.mark.parametrize(
    ("length", "symbols", "value"),
    [(3, 3, "95/27"), (2, 5, "21/5"), (3, 4, "35/8"), (5, 2, "121/32")],
)
def test_values_that_a_separate_search_found(length, symbols, value):
    solved = Mastermind(length, symbols, scoring="exact").solve()
    assert (solved.value, solved.proved) == (Fraction(value), True)


def test_a_full_score_is_a_win():
    assert GAME.score("123", "123").reply == "3"
    assert GAME.situation("111=1", "123=3").state.is_over


@pytest.mark.parametrize(
    "text",
    [
        "3,54\n2,9",
        "reply,payout\n3,54\nPP,9",
        "3,0,54\n2,0,9",
        "payout,exact\n54,3\n9,2",
        "exact;misplaced;payout\n3;0;54\n2;0;9",
        "3 54\n2 9",
    ],
)
def test_prize_files(text, tmp_path):
    (tmp_path / "prizes.csv").write_text(text)
    found = GAME.odds(prizes=tmp_path / "prizes.csv")
    assert (found.prizes, found.expected_return) == ({"2": 9, "3": 54}, 4)
