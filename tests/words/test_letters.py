import pickle
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foregone.errors import BadInput
from foregone.words import as_word_list, clean, parse_words


def read(text, **reading):
    return parse_words(text.encode(), "list.txt", **reading)


@pytest.mark.parametrize(
    ("text", "cleaned", "folded"),
    [
        (normalize("NFD", "CAÑÓN"), "cañón", "canon"),
        ("STRAẞE", "straße", "straße"),
        ("İZMİR", "izmir", "izmir"),
        ("Łódź", "łódź", "lodz"),
        ("ﬁeld\u00admouse\u200b", "fieldmouse", "fieldmouse"),
        ("_É.?-1", "_é.?-1", "_e.?-1"),
        ("किताब", "किताब", "किताब"),
        ("がっこう", "がっこう", "がっこう"),
        ("한글", "한글", "한글"),
    ],
)
def test_clean(text, cleaned, folded):
    assert (clean(text), clean(text, fold_accents=True)) == (cleaned, folded)


@given(st.text(), st.booleans())
def test_clean_text_is_composed_and_stays_as_it_is(text, fold):
    once = clean(text, fold)
    assert clean(once, fold) == once == normalize("NFC", once)


def test_kept_letters_are_not_folded_in_the_list_or_in_what_is_typed():
    words = read("cañón\ncanon\npingüino", fold_accents=True, keep=normalize("NFD", "Ñ"))
    assert list(words) == ["canon", "cañon", "pinguino"]
    assert words.clean("CAÑÓ") == "caño"
    with pytest.raises(BadInput, match="`keep`"):
        clean("a", keep="-")


def test_marks_that_do_not_compose_are_letters():
    words = ["किताब", "पानी", "น้ำ", "ọ̀rẹ́"]
    assert list(read("\n".join(words))) == sorted(normalize("NFC", word) for word in words)


def test_capital_i_is_dotless_only_in_a_turkish_list():
    turkish = read("KIZ\nİĞNE\nIŞIK\nBİR\n")
    assert list(turkish) == ["bir", "iğne", "kız", "ışık"]
    assert turkish.clean("KI") == "kı"
    assert "Turkish" in turkish.notice
    assert "iris" in read("İzmir\nIRIS\nKIWI\nFIG\n")


def test_drops_are_counted_by_reason_in_one_notice():
    words = read("otter\nvole\nOtter\nvole's\nvole’s\nsea-lion\nb52\nwater rat\nmink!\nstoat\n")
    assert list(words) == ["otter", "stoat", "vole"]
    assert words.notice == (
        "list.txt: dropped 2 with apostrophes, 1 with hyphens, 1 with digits, 1 with spaces, "
        "1 with symbols, 1 duplicate"
    )
    assert read("otter\n\nvole\n").notice is None


def dictionary(size):
    stems = [str(n).translate(str.maketrans("0123456789", "abcdefghij")) for n in range(size)]
    return [f"Z{stem}" for stem in stems], [f"y{stem}" for stem in stems]


def test_capitals_in_a_spelling_dictionary():
    names, common = dictionary(1000)
    text = "\n".join(names + common)
    with pytest.raises(BadInput, match=r'1,000 capitalised.*capitals="drop".*capitals="keep"'):
        read(text + "\ngeht's")
    assert len(read(text, capitals="keep")) == 2000
    assert list(read(text, capitals="drop")) == sorted(common)
    english = read("\n".join([text, "NATO", *(f"{name}'s" for name in names)]))
    assert (list(english), english.dropped) == (sorted(common), {"capitals": 2001})


def test_capitals_mean_nothing_in_a_short_or_upper_case_list():
    names, common = dictionary(1000)
    assert len(read("\n".join(names[1:] + common))) == 1999
    assert len(read("\n".join(names + common).upper(), capitals="drop")) == 2000


def test_typed_words():
    words = as_word_list(iter(["Vole", " a ", "VOLE", "x" * 64]))
    assert words.words == ("a", "vole", "x" * 64)
    assert (words.typed, words.name, words.guesses) == (True, "typed words", None)
    assert as_word_list(words) is words


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        (["vole", "sea-lion"], "'sea-lion' is not a word"),
        (["a\nb"], r"'a\\nb' is not a word"),
        ([""], "empty"),
        ([7], "'7' is not a word"),
        (["x" * 65], "limit is 64"),
        ([], "no words"),
        (7, "strings"),
    ],
)
def test_a_typed_entry_is_never_dropped(typed, says):
    with pytest.raises(BadInput, match=says):
        as_word_list(typed)


def test_a_word_list_is_a_frozen_sequence():
    words = read("vole\nÉlan\notter", fold_accents=True)
    assert (words[0], words[1:], len(words)) == ("elan", ("otter", "vole"), 3)
    assert [x in words for x in ("otter", "ott", "zebra", 7)] == [True, False, False, False]
    assert repr(words) == "<list.txt: 3 words>"
    copy = pickle.loads(pickle.dumps(words))
    assert (copy, copy.clean("É"), copy.typed) == (words, "e", False)
    with pytest.raises(AttributeError):
        words.name = "other"
