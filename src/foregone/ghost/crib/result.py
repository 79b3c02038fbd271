"""What `crib` returns."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path

from foregone.errors import one_of
from foregone.files import write_whole
from foregone.ghost.crib.facts import Facts
from foregone.ghost.crib.page import page
from foregone.ghost.crib.wording import wording
from foregone.results import Result
from foregone.text.report import Report

SUFFIXES = {".md": "markdown", ".markdown": "markdown", ".html": "html", ".htm": "html"}
TEXT_WIDTH = 100


@dataclass(frozen=True, repr=False, kw_only=True)
class Crib(Facts, Result):
    def report(self) -> Report:
        return wording(self).report()

    def to_html(self) -> str:
        """A page that needs no other file. At depth 1 it prints on one sheet."""
        return page(wording(self))

    def to_text(self) -> str:
        from rich.console import Console

        console = Console(width=TEXT_WIDTH, color_system=None, force_jupyter=False)
        with console.capture() as captured:
            console.print(self)
        return "".join(f"{line.rstrip()}\n" for line in captured.get().splitlines())

    def formatted(self, format: str) -> str:
        forms = {"terminal": self.to_text, "markdown": self.to_markdown, "html": self.to_html}
        return forms[one_of("format", format, forms)]()

    def write(self, path: str | os.PathLike[str], format: str | None = None) -> None:
        """Write the sheet, by default in the format that the file's name suggests."""
        format = format or SUFFIXES.get(Path(path).suffix.lower(), "terminal")
        write_whole(Path(path), self.formatted(format).encode())
