import gzip
import hashlib
import io
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foregone.errors import BadInput
from foregone.words import clean, limits, parse_words, read_words
from foregone.words.letters import is_word
from foregone.words.reader import read_entries, read_text

SPANISH = ["araña", "cigüeña", "león", "murciélago", "ratón"]
RUSSIAN = ["барсук", "выдра", "горностай", "цапля"]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        *((SPANISH, e) for e in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        *((RUSSIAN, e) for e in ("utf-16-le", "cp1251", "koi8-r")),
    ],
)
def test_any_encoding_line_end_or_packing_gives_the_same_hash(words, encoding, end):
    data = end.join(words).encode(encoding)
    for form in (data, gzip.compress(data, mtime=0)):
        read = parse_words(form, "list")
        assert read.sha256 == hashlib.sha256("\n".join(words).encode()).hexdigest()
        assert ("`encoding`" in (read.notice or "")) == (not encoding.startswith("utf"))


def test_a_named_encoding_settles_it():
    data = "\n".join(SPANISH).encode("mac-roman")
    words = parse_words(data, "list", encoding="mac-roman")
    assert (list(words), words.notice) == (SPANISH, None)
    assert list(parse_words("león".encode("utf-8-sig"), "list", encoding="utf-8")) == ["león"]
    for wrong in ("utf-8", "klingon", "hex"):
        with pytest.raises(BadInput, match=wrong):
            parse_words(data, "list", encoding=wrong)


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (gzip.compress(b"otter\nvole\n" * 99, mtime=0)[:-9], "damaged"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a word list"),
        (b"PK\x03\x04" + bytes(60), "save the words as text"),
        (b"otter\n" + b"a" * 65, "65 letters"),
    ],
)
def test_a_bad_file_is_refused_by_name(data, says):
    with pytest.raises(BadInput, match=f"^upload .*{says}"):
        parse_words(data, "upload")


def test_a_path_that_cannot_be_read(tmp_path):
    for source in (tmp_path / "absent.txt", "a\0b", "~nobody-at-all/list"):
        with pytest.raises(BadInput, match="not found"):
            read_words(source)
    with pytest.raises(BadInput, match="cannot read"):
        read_words(tmp_path)


@pytest.mark.parametrize("read", [read_words, read_text])
def test_closed_standard_input(read, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    with pytest.raises(BadInput, match=r"^standard input is closed$"):
        read("-")


@pytest.mark.parametrize(
    "reading",
    [
        {"fold_accents": "no"},
        {"column": 1.5},
        {"column": True},
        {"keep": 7},
        {"capitals": "some"},
        {"encoding": 8},
    ],
)
def test_a_bad_option_is_named(reading):
    with pytest.raises(BadInput, match=f"`{next(iter(reading))}`"):
        parse_words(b"otter", "list", **reading)


def test_entries_are_read_with_the_options(tmp_path):
    path = tmp_path / "used.csv"
    path.write_bytes("heron,león\ncrane,ratón\n".encode("mac-roman"))
    reading = {"column": 2, "fold_accents": True, "encoding": "mac-roman"}
    assert read_entries(path, False, **reading) == ["leon", "raton"]
    path.write_text("day,code\n1,0123\n2,1123\n", encoding="utf-16-le")
    assert read_entries(path, True, column="code", encoding="utf-16-le") == ["0123", "1123"]
    path.write_text("0123, 1123 # used\n2222\n")
    assert read_entries(path, True) == ["0123", "1123", "2222"]


def test_a_row_past_the_limit():
    line = "otter," * 16_667
    assert list(parse_words(f"vole\n{line}\nmink".encode(), "list")) == ["mink", "otter", "vole"]
    with pytest.raises(BadInput, match="100,000 characters"):
        parse_words(f"vole\n{line}\nmink".encode(), "list", column=2)


class Endless(io.RawIOBase):
    def __init__(self, piece):
        self.piece, self.served = piece, 0

    def readable(self):
        return True

    def readinto(self, buffer):
        buffer[:] = (self.piece * len(buffer))[: len(buffer)]
        self.served += len(buffer)
        return len(buffer)


@pytest.fixture
def low_limits(monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 4 << 20)
    monkeypatch.setattr(limits, "MAX_ENTRIES", 1000)


@pytest.mark.parametrize("piece", [b"a", b"\0", b"a\n", b"a\r", b"a,", b"a "])
def test_endless_input_is_refused_as_it_arrives(piece, low_limits, monkeypatch):
    endless = Endless(piece)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(endless)))
    with pytest.raises(BadInput, match=r"^standard input .*limit"):
        read_words("-")
    assert endless.served <= 6 << 20


@pytest.mark.parametrize("piece", [b" " * 5000, b"a\n", b"b ", b'["a"],'])
def test_limits_hold_for_what_is_unpacked(piece, low_limits):
    with pytest.raises(BadInput, match="too large"):
        parse_words(gzip.compress(piece * 1002, mtime=0), "bomb.gz")


PIECES = [
    *"\n\n\n\t,;|\"' :#[]{}/-=1İß\u0301\\",
    "word",
    "count",
    "Otter",
    "VOLE",
    "a",
    "null",
    "\\ud800",
]


@settings(max_examples=400)
@given(
    st.binary() | st.lists(st.sampled_from(PIECES), max_size=40).map(lambda p: "".join(p).encode()),
    st.sampled_from([None, None, 1, 2, "all", "word"]),
    st.booleans(),
)
def test_any_bytes_give_a_clean_list_or_our_own_error(data, column, fold):
    try:
        words = parse_words(data, "list", column=column, fold_accents=fold)
    except BadInput as error:
        assert str(error).isprintable()
    else:
        assert list(words) == sorted(set(words)) != []
        assert all(is_word(word) and clean(word, fold) == word for word in words)
        assert (words.notice or "").isprintable()


def test_a_plain_list_loads_no_heavy_library():
    script = (
        "import sys; from foregone.cli.words import read_lists; read_lists(['-'], {});"
        "print(*{'chardet', 'numpy', 'pooch', 'rich', 'spylls'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], input=b"OTTER\r\n", capture_output=True)
    assert (done.returncode, done.stdout.strip()) == (0, b"")
