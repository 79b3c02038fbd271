from html.parser import HTMLParser

import pytest

from foregone import Ghost


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "<b>club&.txt"
    path.write_text("cart\ncast\ncase\ncone\ncafé\n", encoding="utf-8")
    return path


def test_the_sheet_prints_in_the_terminal_and_as_json(command, words):
    shown = command("ghost crib --words", words)
    assert shown.status == 0
    assert "The first player wins: play C" in shown.out and "challenge" in shown.out
    sheet = command("ghost crib C --depth 2 --json --words", words).json
    assert (sheet["word_count"], sheet["cover_size"], sheet["depth"]) == (2, 2, 2)
    assert sheet == Ghost(words).crib("c", depth=2).to_json()


@pytest.mark.parametrize(
    ("name", "format", "start"),
    [("a.md", "markdown", "# The"), ("a.HTML", "html", "<!doctype"), ("a.txt", "terminal", "The")],
)
def test_a_format_is_printed_or_written(command, words, tmp_path, name, format, start):
    assert command(f"ghost crib --format {format} --words", words).out.startswith(start)
    written = command("ghost crib --words", words, "--out", tmp_path / name)
    assert (written.status, written.out) == (0, "")
    assert (tmp_path / name).read_text(encoding="utf-8") == Ghost(words).crib().formatted(format)
    assert command("ghost crib --json --words", words, "--out", tmp_path / name).json["proved"]


def test_the_page_stands_alone_and_names_stay_text(words):
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.extend([tag, *dict(attributes)])
    parser.handle_data = texts.append
    parser.feed(Ghost(words).crib().to_html())
    assert not {"b", "script", "link", "src", "href"} & set(tags)
    assert any("<b>club&.txt" in text for text in texts)


def test_known_words_are_spelled_as_the_list_is(command, words, tmp_path):
    known = tmp_path / "known.txt"
    known.write_text("CAFÉ\nCONE\n", encoding="utf-8")
    sheet = command("ghost crib --json --fold-accents --words", words, "--known", known).json
    assert (sheet["words"], sheet["known_count"]) == (["cafe", "cone"], 2)


def test_too_few_known_words_is_no_answer(command, words, tmp_path):
    known = tmp_path / "known.txt"
    known.write_text("cart\n")
    refused = command("ghost crib --json --words", words, "--known", known)
    assert (refused.status, refused.json["winner"]) == (1, "first")
    assert "known.txt" in refused.err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--depth 0", "depth"),
        ("--json --format html", "--out"),
        ("--out no/such/folder.html", "cannot write"),
        ("--known no-such-file.txt", "no-such-file.txt"),
        ("c4", "c4"),
    ],
)
def test_bad_input_is_named(command, words, options, cause):
    refused = command(f"ghost crib {options} --words", words)
    assert (refused.status, refused.out, refused.err.count("\n")) == (2, "", 1)
    assert cause in refused.err
