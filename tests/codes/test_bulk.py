from random import Random

import numpy as np
import pytest

from foregone.codes import bulk
from foregone.codes.scoring import SCORINGS
from tests.codes import peg_games

WIDE = "".join(map(chr, range(0x4E00, 0x4E00 + 300)))


@pytest.mark.parametrize("scoring", SCORINGS)
def test_scores_as_the_plain_rules_do(scoring):
    random = Random(scoring)
    for length in range(1, 16 if scoring in ("wordle", "jotto") else 21):
        for alphabet in ("a", "ab", "zé𝄞q", WIDE):
            codes = ["".join(random.choices(alphabet[-5:], k=length)) for _ in range(7)]
            rows = bulk.encode(codes, alphabet)
            block = bulk.score(scoring, rows, rows)
            replies = [[SCORINGS[scoring](guess, secret) for secret in codes] for guess in codes]
            numbers = block.tolist()
            assert [
                [bulk.numbered_reply(scoring, length, n) for n in r] for r in numbers
            ] == replies
            assert [[bulk.reply_number(scoring, length, n) for n in r] for r in replies] == numbers
            assert bulk.score(scoring, rows[2], rows).tolist() == numbers[2]
            assert block.max() < bulk.reply_count(scoring, length)


def test_encoding():
    assert bulk.encode(["cab", "b?a"], "abc").tolist() == [[2, 0, 1], [1, 3, 0]]
    assert bulk.encode(["ab"], "ab").dtype == np.uint8
    wide = bulk.encode([WIDE[-2:]], WIDE)
    assert wide.dtype == np.uint16
    assert bulk.decode(wide, WIDE) == [WIDE[-2:]]


def test_blocks_cover_every_guess(monkeypatch):
    monkeypatch.setattr(bulk, "BLOCK", 20)
    rows = bulk.encode(["abc", "bca", "aab", "ccc", "cba"], "abc")
    blocks = list(bulk.score_blocks("wordle", rows, rows))
    assert len(blocks) == 3
    assert np.array_equal(np.concatenate(blocks), bulk.score("wordle", rows, rows))


def test_codebook_lists_the_codes_in_symbol_order():
    for rules in peg_games():
        book = bulk.codebook(rules)
        assert book.spell(book.secrets) == rules.codes("secret")
        assert book.spell(book.guesses) == rules.codes("guess")
