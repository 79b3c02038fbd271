"""A sheet as a page to print."""

from __future__ import annotations

from dataclasses import replace
from html import escape

from foregone.ghost.crib.wording import Section, Wording
from foregone.report import printable, to_html

STYLE = """
@page { margin: 11mm }
html { font: 15px/1.35 system-ui, sans-serif; color: #111; background: #fff }
body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.7rem; margin: 0 0 .3rem }
h2 { font-size: 1.15rem; margin: 1.1rem 0 .1rem; break-after: avoid }
p { margin: 0 0 .45rem }
h2 + p, footer { color: #444; font-size: .92rem }
h2 + p { break-after: avoid }
footer { margin-top: 1rem; padding-top: .3rem; border-top: 1px solid #111 }
.words { padding: .5rem .7rem; border: 1px solid #111; font-family: Georgia, serif }
.flow { column-gap: 1.4rem; column-rule: 1px solid #bbb }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th { font-size: .8rem; font-weight: 500; color: #444; border-bottom: 1px solid #111 }
th, td { padding: .06rem .25rem; overflow-wrap: normal }
td { border-bottom: 1px solid #e4e4e4 }
.bold-1 td:nth-child(1), .bold-2 td:nth-child(2), .bold-3 td:nth-child(3) { font-weight: 700 }
thead, tr { break-inside: avoid }
@media print { body { max-width: none; margin: 0; padding: 0 } }
"""
# Roughly how many characters fill a page in type of 1 pt; they fall as the square of the size.
PAGE_CHARACTERS = 560_000
LARGEST_TYPE, SMALLEST_TYPE = 10.0, 5.5


def page(sheet: Wording) -> str:
    body = [f"<h1>{_text(sheet.headline)}</h1>"]
    if sheet.words:
        body.append(f"<p>{_text(sheet.about_words)}</p>")
        body.append(f'<p class="words">{_text(", ".join(sheet.words))}</p>')
    body += map(_section, sheet.sections)
    body.append(f"<footer>{_text(sheet.small_print)}</footer>")
    in_print = f"html {{ font-size: {_type_size(sheet):.1f}pt }}"
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{_text(sheet.headline)}</title>",
            f"<style>{STYLE}@media print {{ {in_print} }}\n</style>\n</head>\n<body>",
            *body,
            "</body>\n</html>\n",
        ]
    )


def _text(text: str) -> str:
    return escape(printable(text))


def _section(section: Section) -> str:
    table = section.table
    bold = table.columns.index("You play") + 1
    drawn = to_html([replace(table, title="")])
    return (
        f"<h2>{_text(table.title)}</h2>\n<p>{_text(section.note)}</p>\n"
        f'<div class="flow bold-{bold}" style="column-width:{_width(section)}ch">{drawn}</div>'
    )


def _width(section: Section) -> int:
    """The characters that a row needs. A heading may take two lines."""
    table = section.table
    cells = zip(table.columns, *table.texts(), strict=True)
    return sum(max(*map(len, heading.split()), *map(len, texts)) + 1 for heading, *texts in cells)


def _type_size(sheet: Wording) -> float:
    """The largest that fits one page or, where none does, one that is easy to read."""
    prose = [sheet.about_words, *sheet.words, *(section.note for section in sheet.sections)]
    characters = 1000.0 + sum(len(text) + 2 for text in prose)
    characters += sum(1.5 * _width(s) * (len(s.table.rows) + 8) for s in sheet.sections)
    fitting = float((PAGE_CHARACTERS / characters) ** 0.5)
    return min(fitting, LARGEST_TYPE) if fitting >= SMALLEST_TYPE else 8.0
