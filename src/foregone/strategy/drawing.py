"""A saved strategy as a collapsible page, or for Graphviz."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from pathlib import Path

from foregone.errors import BadInput, one_of, within
from foregone.files import write_whole
from foregone.results import NOT_JSON, Result, Strategy
from foregone.strategy.saved import Saved, in_order, load
from foregone.text.report import Headline, Report, decimal, plural, printable

FORMATS = ("html", "dot")
STYLE = """
:root { color-scheme: light dark; font: 16px/1.7 system-ui, sans-serif }
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.3rem; line-height: 1.3 }
details > :not(summary) { margin-left: .4rem; padding-left: 1rem; border-left: 1px solid #8885 }
summary { cursor: pointer }
.leaf { padding-left: 2.05rem !important }
b, code { font-family: ui-monospace, monospace; text-transform: uppercase; letter-spacing: .05em }
code { margin-right: .6em }
small { opacity: .7; margin-left: .6em }
i { font-style: normal; padding: 0 .3em; margin-right: 1px; color: #fff; background: #6b6f73 }
i.g { background: #2f7d3b } i.y { background: #e3bd3a; color: #000 }
"""


@dataclass(frozen=True, repr=False)
class Drawing(Result):
    format: str
    nodes: int
    path: str | None
    text: str = field(metadata=NOT_JSON)

    def report(self) -> Report:
        return [
            Headline(
                f"Drew {plural(self.nodes, 'position')}{f' in {self.path}' * bool(self.path)}."
            )
        ]


def draw(
    path: str | os.PathLike[str],
    out: str | os.PathLike[str] | None = None,
    *,
    format: str | None = None,
    depth: int | None = None,
) -> Drawing:
    """Draw so many moves deep, or all. The format follows the ending of `out`, else it is HTML."""
    saved = load(path)
    dotted = out is not None and Path(out).suffix.lower() in (".dot", ".gv")
    format = one_of("format", format or FORMATS[dotted], FORMATS)
    depths = {saved.strategy: 1}
    for node in in_order(saved.strategy):
        depths |= {
            child: depths[node] + 1 for child in node.branches.values() if child not in depths
        }
    deepest = len(depths) if depth is None else within("the depth", depth, 1, 1000)
    numbers = {node: n for n, node in enumerate(node for node in depths if depths[node] <= deepest)}
    text = (_page if format == "html" else _dot)(saved, numbers)
    if out is not None:
        if Path(out).resolve() == Path(path).resolve():
            raise BadInput(
                f"the drawing would replace the strategy {saved.name}; choose another file"
            )
        write_whole(Path(out), text.encode(errors="replace"))
    return Drawing(format, len(numbers), None if out is None else os.fspath(out), text)


def _page(saved: Saved, numbers: dict[Strategy, int]) -> str:
    value = "" if saved.value is None else f"Value: {decimal(saved.value)}. "
    return (
        '<!doctype html>\n<html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{_text(saved.title)}</title><style>{STYLE}</style>\n"
        f"<h1>{_text(saved.title)}</h1><p>{value}Open a line to follow it.</p>\n"
        + "\n".join(_outline(saved, numbers))
        + "\n</html>\n"
    )


def _outline(saved: Saved, numbers: dict[Strategy, int]) -> Iterator[str]:
    coloured = saved.rules is None or saved.rules.get("scoring") == "wordle"
    height: dict[Strategy, int] = {}
    for node in reversed(in_order(saved.strategy)):
        below = max(map(height.__getitem__, node.branches.values()), default=0)
        height[node] = below + bool(node.move)
    drawn: set[Strategy] = set()
    pending: list[tuple[str, Strategy] | None] = [("", saved.strategy)]
    while pending:
        if (item := pending.pop()) is None:
            yield "</details>"
            continue
        reply, node = item
        label, anchor = _label(reply, node.move, coloured), f"n{numbers[node]}"
        branches = [pair for pair in node.branches.items() if pair[1] in numbers]
        if branches and node not in drawn:
            size = f"{plural(len(branches), 'branch')}, up to {plural(height[node], 'move')}"
            yield f'<details{" open" * (not drawn)}><summary id="{anchor}">'
            yield f"{label}<small>{size}</small></summary>"
            pending += [None, *reversed(branches)]
        else:
            again = f'<small><a href="#{anchor}">as above</a></small>' * bool(branches)
            yield f'<div class="leaf">{label}{again}</div>'
        drawn.add(node)


def _label(reply: str, move: str | None, coloured: bool) -> str:
    if not reply:
        return f"<b>{_text(move)}</b>" if move else "The other player starts"
    tiles = "".join(f'<i class="{colour}">{colour}</i>' for colour in reply if colour in "bgy")
    return f"<code>{tiles if coloured else _text(reply)}</code><b>{_text(move or '')}</b>"


def _text(text: str) -> str:
    return escape(printable(text))


def _dot(saved: Saved, numbers: dict[Strategy, int]) -> str:
    def quoted(text: str) -> str:
        return (
            '"'
            + printable(text).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
            + '"'
        )

    lines = [
        f"label={quoted(saved.title)}",
        "labelloc=t",
        "rankdir=LR",
        "node [shape=box, height=0.3]",
    ]
    for node, number in numbers.items():
        lines.append(f"{number} [label={quoted((node.move or '').upper())}]")
        onward = ((reply, to) for reply, to in node.branches.items() if to in numbers)
        lines += (f"{number} -> {numbers[to]} [label={quoted(reply)}]" for reply, to in onward)
    return "digraph strategy {\n" + "".join(f"  {line};\n" for line in lines) + "}\n"
