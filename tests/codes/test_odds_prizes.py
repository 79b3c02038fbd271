from decimal import Decimal
from fractions import Fraction

import pytest

from foregone.codes.odds.compute import odds
from foregone.errors import BadInput
from foregone.words.amounts import read_amount
from tests.codes import BAGELS, word_game

TABLE = {"0,1": Fraction(1, 2), "1,2": 30, "3,0": 1500}


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", rules=BAGELS):
        (tmp_path / "prizes.csv").write_bytes(text.encode(encoding))
        return odds(rules, prizes=tmp_path / "prizes.csv").prizes

    return read


def test_return_and_variance():
    # PPP comes once in 1,000 games and XXX twice. PPX never comes.
    found = odds(BAGELS, prizes={"PPP": 100, (0, 3): Decimal("2.5"), "PPX": "9", "none": -0.1})
    mean = (100 + 2 * Fraction(5, 2) - Fraction(343, 10)) / 1000
    square = (100**2 + 2 * Fraction(25, 4) + Fraction(343, 100)) / 1000
    assert (found.expected_return, found.variance) == (mean, square - mean**2)
    assert "1 prize can never be won: PPX." in found.report()


@pytest.mark.parametrize(
    "text",
    [
        "reply,payout\nX,0.5\nPXX,30\nPPP,1500\n",
        "0,1,1/2\r\n1,2,30\r\n3,0,1500",
        'reply,payout\n"0,1",$0.50\n"1,2",$30\n"3,0","$1,500"',
        "reply,payout\n0,1,.5\n1,2,30\n3,0,1.5E+03",
        "sep=;\nAntwort;Gewinn\n0,1;0,50 €\n1,2;30 €\n3,0;1.500 €",
        "Fair stall,2024,\n,,\nPrize,Winners,Result\n0.5,7,X\n\n30,2,PXX\n1500,0,PPP\n,,",
        "exact,misplaced,payout,note\n0,1,0.5\n1,2,30,rare\n3,0,1500,",
        "# odds; by hand\n0,1 0.5\n1,2   30\n3,0 1500",
        "```csv\nX,0.5\nPXX,30\nPPP,1500\n```",
        "X, $0.50\nPXX, $30\nPPP, $1,500",
        "Prizes 2031\n0, 1;0,5\n1, 2;30\n3, 0;1500",
        "X = 0.5\nfermi pico pico: 30\nPPP=1 500",
        "X\t0.5\nreply\tpayout\nPXX\t30\nPPP\t1,500\nPPP\t1500",
    ],
)
def test_files_as_people_save_them(read, text):
    assert read(text) == read(text, "utf-16") == read(text, "utf-8-sig") == TABLE


def test_word_games(read):
    assert read("🟩🟩🟩🟩🟩,9\n00000,1", rules=word_game()) == {"bbbbb": 1, "ggggg": 9}
    assert read("5,9\n0,1", rules=word_game("jotto")) == {"0": 1, "5": 9}


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "no prizes"),
        ("reply,payout\n", "no prizes"),
        ("PPZ,500\nPP,5", "line 1: 'PPZ' is not a reply"),
        ("PPZ;500\nPP,5", "line 1"),
        ("PPP,lots\nPP,5", "line 1: 'lots' is not a payout"),
        ("PP,5\nPPP,1,000", "line 2: .* more than a reply and a payout"),
        ("PP;5\nPPP;1.000", "line 2: '1.000' is ambiguous"),
        ("PP,5\n0,1", "line 2: .* needs both"),
        ("PP,5\n2A,6", "pays both 5 and 6"),
        ("PP,5\nPPPP,6", "impossible"),
        ("PP,5\nPPP,1/0", "not a payout"),
    ],
)
def test_refusals(read, text, says):
    with pytest.raises(BadInput, match=says):
        read(text)


def test_unreadable_files(tmp_path):
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    (tmp_path / "large").write_text("PP,5\n" * 2**18)
    causes = {"absent": "cannot read", ".": "cannot read", "picture": "not text", "large": "1 MB"}
    for name, says in causes.items():
        with pytest.raises(BadInput, match=says):
            odds(BAGELS, prizes=tmp_path / name)


def test_amounts():
    texts = {"-$2": -2, "(3.00)": -3, "1,234.5": 1234.5, "1.234,5": 1234.5, "1'000": 1000}
    assert {text: read_amount(text) for text in texts} == texts
    assert read_amount("0.125") == read_amount("0,125") == Fraction(1, 8)
    for text in ("5%", "1,23,4", "1 1/2", "nan", "1e999", "3:1"):
        with pytest.raises(BadInput, match="not a number"):
            read_amount(text)
