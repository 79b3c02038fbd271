from random import Random

import numpy as np
import pytest

from foregone.codes import bulk
from foregone.codes.scoring import SCORINGS
from tests.codes import peg_games

WIDE = "".join(map(chr, range(0x4E00, 0x4E00 + 300)))


@pytest.mark.parametrize("name", SCORINGS)
def test_scores_as_the_plain_rules_do(name):
    random, scoring = Random(name), SCORINGS[name]
    for length in range(1, 16 if name in ("wordle", "jotto") else 21):
        for alphabet in ("a", "ab", "zé𝄞q", WIDE):
            codes = ["".join(random.choices(alphabet[-5:], k=length)) for _ in range(7)]
            rows = bulk.encode(codes, alphabet)
            block, numbering = bulk.score(scoring, rows, rows), scoring.numbering
            replies = [[scoring.plain(guess, secret) for secret in codes] for guess in codes]
            numbers = block.tolist()
            assert [[numbering.reply(length, n) for n in row] for row in numbers] == replies
            assert [[numbering.number(length, r) for r in row] for row in replies] == numbers
            assert bulk.score(scoring, rows[2], rows).tolist() == numbers[2]
            assert bulk.score_pairs(scoring, rows, rows[::-1]).tolist() == [
                row[-1 - at] for at, row in enumerate(numbers)
            ]
            assert block.max() < numbering.count(length)


def test_encoding():
    assert bulk.encode(["cab", "b?a"], "abc").tolist() == [[2, 0, 1], [1, 3, 0]]
    assert bulk.encode(["ab"], "ab").dtype == np.uint8
    wide = bulk.encode([WIDE[-2:]], WIDE)
    assert wide.dtype == np.uint16
    assert bulk.decode(wide, WIDE) == [WIDE[-2:]]


def test_blocks_cover_every_guess(monkeypatch):
    monkeypatch.setattr(bulk, "BLOCK", 20)
    rows = bulk.encode(["abc", "bca", "aab", "ccc", "cba"], "abc")
    blocks = list(bulk.score_blocks(SCORINGS["wordle"], rows, rows))
    assert len(blocks) == 3
    assert np.array_equal(np.concatenate(blocks), bulk.score(SCORINGS["wordle"], rows, rows))


def test_codebook_lists_the_codes_in_symbol_order():
    for rules in peg_games():
        book = bulk.codebook(rules)
        assert book.spell(book.secrets) == rules.codes("secret")
        assert book.spell(book.guesses) == rules.codes("guess")
