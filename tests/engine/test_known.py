"""Games of middle size, whole and split."""

import pytest

from foregone import Ghost
from tests.conftest import forget_tables, starve
from tests.known import GHOST_OPENINGS, KNOWN, ghost_words


@pytest.fixture(params=["whole", "split"])
def effort(request, monkeypatch):
    forget_tables()
    if request.param == "split":
        starve(monkeypatch, 100_000_000)
    return {"cache": False, "threads": 2 if request.param == "split" else 1}


@pytest.mark.parametrize("known", KNOWN, ids=str)
def test_known_values(known, effort):
    solved = known.game().solve(**effort)
    assert (solved.value, solved.proved) == (known.value, True)


@pytest.mark.parametrize("variant", GHOST_OPENINGS)
def test_known_openings(variant, effort):
    solved = Ghost(ghost_words(variant), variant).solve(**effort)
    assert ("".join(solved.winning_moves), solved.proved) == (GHOST_OPENINGS[variant], True)
