from random import Random

import pytest

from foregone import BadInput, Ghost, verify
from foregone.ghost.rules import VARIANTS
from tests.twins import GhostTwin, random_words


def random_game(luck, variant):
    letters = luck.choice(["ab", "abc", "abcde", "aßя𐐨"])
    words = [*random_words(luck, luck.randint(1, 25), letters, range(1, 8)), letters[0] * 3 + "b"]
    min_length = luck.randint(1, 4)
    twin = GhostTwin(words, variant, min_length)
    fragment = ""
    for _ in range(luck.choice([0, 0, 1, 2])):
        fragment = luck.choice(
            [m for m in twin.moves(fragment) if m not in twin.words] or [fragment]
        )
    return Ghost(words, variant, min_length), twin, fragment


@pytest.mark.parametrize("variant", VARIANTS)
def test_agrees_with_brute_force(variant, threads, tmp_path):
    luck = Random(f"{variant} {threads}")
    for _ in range(25):
        game, twin, fragment = random_game(luck, variant)
        players = luck.choice([2, 2, 2, 3, 4, 8])
        solved = game.solve(fragment, players=players, threads=threads)
        assert solved.proved
        assert solved.winning_moves == twin.winning_moves(fragment, players)
        seats = ((seat - len(fragment)) % players + 1 for seat in twin.losers(fragment, players))
        assert solved.possible_losers == tuple(sorted(seats))
        for move, word in solved.shown_by.items():
            assert twin.variant.holds(twin.variant.spell(word), move)
        if solved.mover_wins or players == 2:
            game.solve(fragment, players=players, save=tmp_path / "s.json")
            assert verify(tmp_path / "s.json").valid


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_line_is_legal_and_the_winner_never_slips(variant):
    luck = Random(variant)
    for _ in range(25):
        game, twin, fragment = random_game(luck, variant)
        line = game.solve(fragment).line
        assert line[-1] in twin.words
        for before, move in zip((fragment, *line), line, strict=False):
            assert move in (twin.winning_moves(before) or twin.moves(before))


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_loser_is_told_how_to_hold_out_longest(variant):
    luck, lost = Random(variant), 0
    while lost < 10:
        game, twin, fragment = random_game(luck, variant)
        if not twin.winning_moves(fragment):
            lost, loser = lost + 1, len(fragment) % 2
            best = game.hint(fragment).moves[0].move
            assert twin.length_of_loss(best, loser) == twin.length_of_loss(fragment, loser)


def test_a_dead_fragment_is_challenged():
    solved = Ghost(["beast", "bison", "cart"]).solve("QZ")
    assert (solved.challenge, solved.mover_wins, solved.winning_moves) == (True, True, ())
    assert "challenge" in repr(solved)
    assert Ghost(["beast"]).solve("x" * 64).challenge


def test_a_word_has_ended_the_game():
    solved = Ghost(["cart", "carts"]).solve("cart")
    assert (solved.mover_wins, solved.challenge, solved.line) == (True, False, ())


def test_very_long_words_do_not_blow_up_xghost():
    long = "antidisestablishmentarianism"
    words = [long, long + "s", "establishment", "pneumonoultramicroscopicsilicovolcanoconiosis"]
    assert Ghost(words, "xghost").solve(time_limit=20).proved


def test_stacks_grow_for_a_list_that_needs_more():
    words = ["a" * length for length in (61, 64)] + ["ab" * 30 + "a" * n for n in range(4)]
    twin = GhostTwin(words, "superghost", 4)
    assert Ghost(words, "superghost").solve().winning_moves == twin.winning_moves("")


def test_out_of_time_nothing_is_claimed():
    solved = Ghost(variant="spook").solve(time_limit=0)
    assert (solved.mover_wins, solved.proved) == (None, False)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"variant": "casper"}, "variant"), ({"min_length": 0}, "length"), ({"min_length": 9}, "9")],
)
def test_bad_rules_are_refused(options, cause):
    with pytest.raises(BadInput, match=cause):
        Ghost(["beast"], **options)
