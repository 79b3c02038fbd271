"""Word lists that live in programs."""

import pytest

from foregone.errors import BadInput
from foregone.words import parse_words


@pytest.mark.parametrize(
    "text",
    [
        "import { n } from 'size'\n\nconst W = [\n 'otter',\n 'vole', // it's 'shy'\n 'mink',\n]\n"
        "if (n) {\n  count(W)\n}\nexport default W\n",
        'export const W = `otter\nvole\nmink`.split("\\n")\n',
        "const fs = require('fs')\n/* not 'stoat' */\nexport default ['otter', 'vole', 'mink']",
        '"""Beasts"""\nW = ["otter", "v\\u006fle"]  # "stoat"\nM = ["mink"]\nif W:\n  """Pick"""',
        'W = """otter\nvole mink\n""".split()\n',
        "const W = [{word: 'otter', hint: 'sleek'}, {word: 'vole'}, {word: 'mink', hint: 'fur'}]",
        'W = {"otter": "sleek", "vole": "shy", "mink": "fur"}',
        'W = {"large": ["otter"], "small": ["vole", "mink"]}',
        "{'otter': 1, 'vole': 2, 'mink': 3}",
    ],
)
@pytest.mark.parametrize("name", ["words.ts", "standard input"])
def test_the_words_are_those_in_the_string_literals(text, name):
    words = parse_words(text.encode(), name)
    assert list(words) == ["mink", "otter", "vole"]
    assert set(words.dropped) <= {"comments"}


def test_a_name_marks_source_code_only_if_it_has_strings():
    assert list(parse_words(b'W = "otter,vole".split(",")', "words.py")) == ["otter", "vole"]
    assert list(parse_words(b"otter\nvole\n", "words.py")) == ["otter", "vole"]


def test_a_formula_in_a_spreadsheet_is_not_source_code():
    text = b'otter,=LINK("sleek")\nvole,=LINK("shy")\n'
    assert list(parse_words(text, "words.csv")) == ["otter", "vole"]


@pytest.mark.parametrize("text", ['["otter", vole, "mink"]', '["otter", "vole",'])
def test_damaged_json_does_not_pass_for_source_code(text):
    with pytest.raises(BadInput, match="damaged JSON"):
        parse_words(text.encode(), "words.json")
