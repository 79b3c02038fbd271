"""One list in the many forms that people save or type it."""

import json
from itertools import product

import pytest

from foregone.errors import BadInput
from foregone.words import parse_words

WORDS = ["otter", "word", "badger", "null", "heron", "nan", "stoat", "count", "vole"]
SENSES = [
    "a swimmer, sleek",
    "a unit of speech",
    "digs setts; striped",
    "of no value",
    "wading bird",
    "a flat bread",
    "ermine",
    "to number, or a noble",
    "a small rodent",
]


def rows(form, words=WORDS):
    return "".join(
        form.format(w=w, W=w.upper(), T=w.title(), i=i, z=i - 1, n=1000 - 37 * i, d=d) + "\n"
        for i, (w, d) in enumerate(zip(words, SENSES, strict=True), 1)
    )


def read(text, name="list.txt", **reading):
    return list(parse_words(text.encode(), name, **reading))


LINES = [
    "{w}",
    "  {T} \n",
    "\t{W}",
    "{w},",
    '"{w}"',
    "'{w}',",
    "“{w}”",
    "- {w}",
    "[ ] {w}",
    "• {T}",
    "{i}. {w}",
    "{i}) {T} - {d}",
    "{i}.\t{w}",
    "{w} {n}",
    "   {n} {w}",
    "{i} {w} {n}",
    "{w} {n},000",
    "{w} ({n})",
    "{w}:{n}",
    "{w}={n}",
    "{w} noun",
    "{w}  # {d}",
    "{w}: {d}",
    "{T} – {d}",
    "{w} (n.) {d}",
    "{w} n. {d}",
    "{w} {d}",
    "{w:10} {d}",
    "{W} {d} [n {W}S]",
    "**{w}**: {d}",
    "{W}\t{d}",
    "{d}\t{w}",
    "{w}\t{n}\tnoun",
    "{W};50",
    "{W};{n};{d}",
    "{w},{n}",
    '{w},"{d}"',
    "{w},{d}",
    '"{d}","{w}"',
    "noun,{w},{n}",
    "0,{i};{w}",
    "{w} | {d}",
    "{w},,,",
]
TITLES = [
    "",
    "# river life\n# second edition\n",
    "River Words (2031). 9 words. Words only.\n\n",
    "River life:\n",
    "River\n=====\n",
    "My list of river words\nMade in May, at the club\n\n",
]
HEADED = [
    ("word,count", "{w},{n}"),
    ("Count\tWord", "{n}\t{w}"),
    ("animal,sightings", "{w},{n}"),
    ("Begriff;Anteil", "{w};0,{n}"),
    ("word count", "{w} {n}"),
    ("Word Definition", "{T} {d}"),
    ("Rank  Word  Freq", "{i}  {w}  {n}"),
    ("lemma,word,pos", "x{w},{w},noun"),
    ("Word,Spanish", "{w},{w}o"),
    ('"definition","word"', '"{d}","{w}"'),
    ("word,definition", '{w},"{d}\nand more"'),
    ("word\tdefinition", '{w}\t"{d}'),
    (",word", "{i},{w}"),
    ("#,Word,Score", "{i},{w},{n}"),
    ("sep=;\nNo;Word", "{i};{w}"),
    ("River life;;\n;;\nNo;Word;Share", "{i};{w};0,{i}"),
    ("Exported 2031-05-01, by the club\nword,count", "{w},{n}"),
    ("| Word | Meaning |\n|---|---|", "| {w} | {d} |"),
    ("Date,Words,Answer", "2031-05-0{i},{n},{W}"),
    ("Word", "{w}"),
    ("Details,Values\nword,count", "{w},{n}"),
    (",0", "{z},{w}"),
]


@pytest.mark.parametrize("form", LINES)
def test_a_word_on_each_line_under_any_title(form):
    for title in TITLES:
        assert read(title + rows(form)) == sorted(WORDS), title


@pytest.mark.parametrize("form", LINES)
def test_word_is_a_word_on_the_first_line_too(form):
    words = ["word", *(w for w in WORDS if w != "word")]
    assert read(rows(form, words)) == sorted(WORDS)


@pytest.mark.parametrize(("header", "form"), HEADED)
def test_a_header_is_not_an_entry(header, form):
    words = [w.replace("word", "mink") for w in WORDS]
    for title in TITLES:
        assert read(f"{title}{header}\n{rows(form, words)}") == sorted(words), title
    assert read(f"{header}\n{rows(form)}") == sorted(WORDS)


@pytest.mark.parametrize(
    "text",
    [
        *(sign.join(WORDS) for sign in (", ", ",", " ", "\t", "; ", "|", " / ")),
        "River words: " + ", ".join(WORDS[:-1]) + " and vole.",
        "River words\n\n" + ", ".join(WORDS),
        "otter, word, badger, null,\nheron, nan, stoat,\ncount, vole\n",
        "otter,word,badger\nnull,heron\nnan,stoat,count,vole\n",
        "badger count heron\nnan null otter\nstoat vole word\n",
        "badger,count,heron\nnan,null,otter\nstoat,vole,word\n",
        f"[{', '.join(WORDS)}]",
        str(WORDS),
        "badger count heron nan\nnull otter stoat vole\nword\n",
        "Mammals:\notter\nbadger\nstoat\nvole\n\nOthers:\nheron\nword\nnull\nnan\ncount\n",
        "Level 1\n" + rows("{w}") + "Level 2\n\nTotal: 9 words\n",
        rows("{W} (rare) {d}").replace("VOLE (rare)", "VOLE") + "WATER RAT a vole\n  and more\n",
        "、".join(WORDS),
        f"```json\n{json.dumps(WORDS)}\n```",
        "{" + rows('"{w}": {n},') + "}",
        f"const WORDS = {json.dumps(WORDS, indent=2)[:-2]},\n];\n",
        "words:\n" + rows("  - {w}"),
        rows('{{"id": {i}, "word": "{w}"}}'),
        "otter\nword - a unit\nbadger\nnull (adj)\nheron\nnan\t3\nstoat\ncount\nvole\n",
    ],
)
def test_other_ways_to_type_a_list(text):
    assert read(text) == sorted(WORDS)


@pytest.mark.parametrize(
    "value",
    [
        [*WORDS, None],
        dict.fromkeys(WORDS, 1),
        dict(zip(WORDS, SENSES, strict=True)),
        {w: [d] for w, d in zip(WORDS, SENSES, strict=True)},
        {w: {"pos": "noun"} for w in WORDS},
        {w: ["noun"] for w in WORDS},
        dict(enumerate(WORDS)),
        {"words": WORDS},
        {"meta": {"year": 2031}, "words": dict.fromkeys(WORDS, 1)},
        {"title": "River", "meta": {"year": 2031}, "data": WORDS},
        {"data": {"items": [{"Word": w, "pos": "noun"} for w in WORDS]}},
        {str(n): [w for w in WORDS if len(w) == n] for n in range(3, 7)},
        [{"sense": d, "name": w} for w, d in zip(WORDS, SENSES, strict=True)],
        [[w, n] for n, w in enumerate(WORDS)],
    ],
)
def test_json(value):
    for indent in (None, 2):
        assert read(json.dumps(value, indent=indent)) == sorted(WORDS)


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ("otter,nutria\nheron,garza\n", 2, ["garza", "nutria"]),
        ("otter\tnutria\nheron\tgarza\n", "all", ["garza", "heron", "nutria", "otter"]),
        ("English,Spanish\notter,nutria\nheron,garza\n", "spanish", ["garza", "nutria"]),
        ("English,Spanish\notter,nutria\nheron,garza\n", "1", ["heron", "otter"]),
        ("otter sleek swimmer\nheron wader\n", 1, ["heron", "otter"]),
        ("otter vole stoat\nheron mink\n", "all", ["heron", "mink", "otter", "stoat", "vole"]),
        ("  - otter nutria\n  - heron garza\n", 2, ["garza", "nutria"]),
        ("| otter | nutria |\n| heron | garza |\n", 2, ["garza", "nutria"]),
        ('{"easy": ["vole"], "hard": ["stoat"]}', "hard", ["stoat"]),
        ('[{"en": "otter", "es": "nutria"}]', "es", ["nutria"]),
    ],
)
def test_an_ambiguous_file_names_the_option_that_settles_it(text, column, words):
    with pytest.raises(BadInput, match="`column"):
        read(text)
    assert read(text, column=column) == words


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "no words"),
        ("# nothing yet\n\n", "no words"),
        ("[]", "no words"),
        ('[{"otter": 1}, {"vole": 2}, {"mink": 3}]', "no column"),
        ("word,count\n", "no words"),
        ("1;0,5\n2;0,7\n", "no column"),
        ("OTTER a swimmer, or a fur", "may not be a word list"),
        ("1\n2\n3\n", "no words"),
        ('["otter", "vo', "damaged JSON at line 1"),
        ("[" * 100_000, "nested too deeply"),
        ("<!DOCTYPE html>\n<p>\notter\n</p>", "web page"),
        ("The otter swam to the bank of the river.", "may not be a word list"),
        (
            "It was late when the otter\ncame up from the water, and the\nheron had gone.\n",
            "`column",
        ),
        ("fish: pike, perch, roach\nbirds: heron, coot, swan\n", "`column"),
    ],
)
def test_what_is_no_word_list_is_refused(text, says):
    with pytest.raises(BadInput, match=f"^list.txt .*{says}"):
        read(text)


@pytest.mark.parametrize("column", [0, 3, "latin"])
def test_a_column_that_is_not_there(column):
    with pytest.raises(BadInput, match="column"):
        read("word,count\notter,3\nvole,4\n", column=column)


@pytest.mark.parametrize("form", ["{w}", "{w} {n}", "{n} {w}", "{w},{n}", "{w} - {d}", "- {w}"])
def test_a_phrase_is_dropped_and_not_cut_to_its_first_word(form):
    words = parse_words(rows(form, [*WORDS[:8], "water rat"]).encode(), "list.txt")
    assert (list(words), words.dropped) == (sorted(WORDS[:8]), {"spaces": 1})


@pytest.mark.parametrize("form", ["- {} - {}", "1. {}: {}", "   {}   {}", "• {} = {}"])
def test_bullets_and_indents_are_no_columns(form):
    pairs = [("otter", "nutria"), ("vole", "rata de agua"), ("heron", "garza")]
    text = "\n".join(form.format(*pair) for pair in pairs)
    assert read(text) == read(text, column=1) == ["heron", "otter", "vole"]
    assert read(text, column=2) == ["garza", "nutria"]


def test_a_lone_column_has_a_heading_only_in_a_spreadsheet():
    assert read("word\notter\nvole\n") == ["otter", "vole", "word"]
    assert read("word\notter\nvole\n", "list.csv") == ["otter", "vole"]
    assert read("word\notter\nvole\n", "list.csv", column="all") == ["otter", "vole", "word"]


def test_an_export_with_no_rows_has_no_words():
    with pytest.raises(BadInput, match="no words"):
        read("word,count,added\n", "list.csv")


def test_a_first_word_is_not_taken_for_a_title():
    assert read("Otter\nvole\nmink\nstoat\n") == ["mink", "otter", "stoat", "vole"]
    assert read("Otter\n\nvole\nmink\n\nstoat\n") == ["mink", "otter", "stoat", "vole"]
    assert read("otter\n\nvole\nmink\nstoat\n") == ["mink", "otter", "stoat", "vole"]
    assert read("Otter\nvole\n\nMINK\nstoat\nrat\n") == ["mink", "otter", "rat", "stoat", "vole"]
    assert read("Otter 3\nvole 4\nmink 5\n") == ["mink", "otter", "vole"]


def test_a_title_above_three_words():
    assert read("Animals\n\notter\nvole\nmink\n") == ["mink", "otter", "vole"]


def test_a_sum_row_is_not_the_word_total():
    assert read("otter,3\nvole,4\nTotal,7\n") == read("otter,3\nvole,4\ntotal,7\n")
    assert read("otter,3\nvole,4\nTotal,7\n") == ["otter", "vole"]
    assert read("otter,3\nvole,4\ntotal,2\n") == ["otter", "total", "vole"]


@pytest.mark.parametrize("form", LINES)
def test_a_blank_line_does_not_make_the_entries_above_it_a_title(form):
    lines = rows(form).splitlines()
    for place in (1, 2, 3):
        assert read("\n".join([*lines[:place], " ", *lines[place:]])) == sorted(WORDS)


def test_one_definition_that_is_a_run_of_words_does_not_cost_its_headword():
    text = "otter: a swimmer\nvole: small, brown, shy\nmink: a fur\n"
    assert read(text) == ["mink", "otter", "vole"]


def test_a_label_with_a_number_does_not_hide_the_table():
    assert read("Level 1,otter\nLevel 1,vole\nLevel 2,mink\n") == ["mink", "otter", "vole"]


def test_records_may_each_hold_a_list_of_words():
    groups = [{"group": "fish", "words": ["pike"]}, {"group": "bird", "words": ["coot", "swan"]}]
    assert read(json.dumps(groups)) == ["coot", "pike", "swan"]


@pytest.mark.parametrize("last", ["zebra", "zebra - a horse", '"zebra"'])
def test_a_long_list_is_read_alike_to_its_end(last):
    words = ["".join(letters) for letters in product("abcdefghijkl", repeat=3)]
    assert read("River words\n\n" + "\n".join([*words, last])) == [*words, "zebra"]
