"""Games of middle size, whole and split."""

import pytest

from foregone import Ghost
from foregone.engine.problem import ANY_MOVE, NEVER
from foregone.engine.table import ENDLESS
from tests.conftest import forget_tables, question, starve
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


@pytest.mark.parametrize("known", [known for known in KNOWN if known.stopped], ids=str)
def test_a_narrowed_search_leaves_no_floor_for_the_proof(known):
    forget_tables()
    goal = question(known.game().situation())
    with goal.problem.searcher(NEVER) as searcher:
        searcher.search(goal.position._replace(width=2), ANY_MOVE, -1, ENDLESS)
        low, high, _ = searcher.search(goal.position, ANY_MOVE, -1, ENDLESS)
    assert goal.value(low) == goal.value(high) == known.value
