"""Tables of any kind, and the cells that stand beside a list's entries."""

import pytest

from foregone.words.layouts import read_listing
from foregone.words.tables import read_table


@pytest.mark.parametrize("sign", ["\t", ",", ";", "|"])
def test_a_grid_keeps_its_empty_cells_and_line_numbers(sign):
    text = "Our board,,\n,,\nName,Hat,Beard\n Ann , ,no\n# new\nName,Hat,Beard\n🐶,✓,\n"
    table = read_table(text.replace(",", sign))
    assert (table.header, table.delimiter) == (["Name", "Hat", "Beard"], sign)
    assert [row[:2] for row in table.rows] == [(4, ["Ann", "", "no"]), (7, ["🐶", "✓", ""])]
    assert [row.line for row in table.skipped] == [1, 3, 6]


@pytest.mark.parametrize(
    ("text", "header", "rows"),
    [
        (",a\nx,1\ny,2", ["", "a"], [["x", "1"], ["y", "2"]]),
        ('n,a\n"Lee, ""Bo""","x\ny"\nz,1', ["n", "a"], [['Lee, "Bo"', "x\ny"], ["z", "1"]]),
        ("n;a\nLee, Bo;0,1\nLee, Cy;1,1", ["n", "a"], [["Lee, Bo", "0,1"], ["Lee, Cy", "1,1"]]),
        ("| n | a |\n|---|---|\n| x | 1 |", ["n", "a"], [["x", "1"]]),
        ("", None, []),
    ],
)
def test_grids(text, header, rows):
    table = read_table(text)
    assert (table.header, [row.cells for row in table.rows]) == (header, rows)


def test_a_very_wide_grid():
    moves = [f"move{number}" for number in range(20_000)]
    table = read_table("\n".join([",".join(["name", *moves]), *["s" + ",partly" * 20_000] * 12]))
    assert table.header == ["name", *moves]
    assert [len(row.cells) for row in table.rows] == [20_001] * 12


@pytest.mark.parametrize(
    "text",
    [
        "{a} 12\n{b} 0.5",
        "12 {a}\n0.5 {b}",
        "1. {a} 12\n2. {b} 0.5",
        "{a}: 12\n{b}: 0.5",
        "{a}=12\n{b}=0.5",
        "{a},12\n{b},0.5",
        "Our odds\n\nRank;Secret;Chance\n1;{a};12\n2;{b};0.5",
        '{{"{a}": 12, "{b}": 0.5}}',
        '[{{"secret": "{a}", "p": 12}}, {{"secret": "{b}", "p": 0.5}}]',
    ],
)
@pytest.mark.parametrize(("a", "b"), [("otter", "vole"), ("0123", "1123")])
def test_a_listing_keeps_the_number_beside_each_word_or_code(text, a, b):
    table, entry = read_listing(text.format(a=a, b=b), "list", None, {a, b}.__contains__)
    found = {entry(row): [c for c in row.cells if c != entry(row)][-1] for row in table.rows}
    assert found == {a: "12", b: "0.5"}
