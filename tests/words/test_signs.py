"""Digits and signs as letters, and the lists that are made by rule."""

import json

import pytest

from foregone.errors import BadInput
from foregone.words import as_word_list, get_words, parse_words, read_words
from foregone.words.lists import Lists
from foregone.words.saved import find_list, list_record

SUMS = "0123456789+-*/="


@pytest.mark.parametrize(
    ("letters", "words"),
    [
        (SUMS, ["1+2=3", "12/4=3", "9-4=5"]),
        ("0123456789", ["00123", "10007", "10009"]),
        ("#/;,|=", ["#ab", "//c", "a,b;c|d", "k=v"]),
        ("-'", ["-ish", "o'er", "x-ray"]),
        ("-+*", ["***", "+-+", "---"]),
        ("0123456789/", ["12", "ab/c", "cd/e"]),
    ],
)
@pytest.mark.parametrize("form", ["{}", "- {}", "{} - a note", '"{}"', " ", "json"])
def test_words_may_hold_them(letters, words, form):
    whole = {" ": " ".join(words), "json": json.dumps(words)}
    text = whole.get(form) or "\n".join(map(form.format, words))
    if form == "{} - a note" and words[0].isdigit():
        return  # A number before a phrase may be its rank.
    assert list(parse_words(text.encode(), "list.dic", letters=letters)) == words


@pytest.mark.parametrize("form", ["{},{}", "{} {}", "{}: {}", "{};0,{}"])
def test_counts_beside_them_are_not_words(form):
    text = "# sums\n" + "\n".join(form.format(w, n) for w, n in [("1+2=3", 50), ("9-4=5", 7)])
    words = parse_words(text.encode(), "list", letters=SUMS)
    assert (list(words), words.has_numbers) == (["1+2=3", "9-4=5"], True)


def test_what_is_typed_obeys_them():
    words = as_word_list(["1+2=3"], letters=SUMS)
    assert words.read("9/3=3") == Lists({"letters": SUMS}).spelling.read("9/3=3") == "9/3=3"
    assert set(words.keyboard) == set(SUMS)
    with pytest.raises(BadInput, match="has symbols"):
        words.read("2^2=4")
    with pytest.raises(BadInput, match="`letters`"):
        parse_words(b"10007\n10009\n", "list")


@pytest.mark.parametrize("letters", ["1_", "1 2", "\t"])
def test_blanks_are_no_letters(letters):
    with pytest.raises(BadInput, match="`letters` cannot hold"):
        as_word_list(["otter"], letters=letters)


@pytest.mark.parametrize(
    ("name", "count", "sha256"),
    [("primel", 8363, "b1a5ed1b"), ("nerdle", 17723, "0219156c"), ("mini-nerdle", 206, "21d06f8f")],
)
def test_lists_made_by_rule(name, count, sha256):
    words = read_words(name)
    assert (len(words), words.sha256[:8]) == (count, sha256)
    assert words.read(words[0]) in get_words(name)
    record = list_record(words)
    assert "typed" not in record
    assert find_list(record, None, "`words`") == words


def test_guesses_take_the_letters_of_the_secrets():
    lists = Lists({})
    lists.read("primel")
    assert list(lists.read(["12345"])) == ["12345"]


def test_a_saved_list_keeps_its_letters():
    words = parse_words(b"1+2=3\n2+2=4\n", "nerdle", letters=SUMS)
    found = find_list(list_record(words), None, "`words`")
    assert (found, found.read("9-4=5")) == (words, "9-4=5")
