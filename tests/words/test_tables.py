"""Tables of any kind."""

import pytest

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


@pytest.mark.parametrize(
    ("text", "cells"),
    [("3 0,500", ["3 0", "500"]), ("Our stall, May\n\n(3,0);500", ["(3,0)", "500"])],
)
def test_a_single_row(text, cells):
    assert list(read_table(text, lambda _: False).rows)[-1].cells == cells


def test_a_very_wide_grid():
    moves = [f"move{number}" for number in range(20_000)]
    table = read_table("\n".join([",".join(["name", *moves]), *["s" + ",partly" * 20_000] * 12]))
    assert table.header == ["name", *moves]
    assert [len(row.cells) for row in table.rows] == [20_001] * 12
