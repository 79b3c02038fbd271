"""Names that a package offers, but imports only when they are first used.

A quick command then pays for no other. And a package that imported its own modules at once could
be seen half made, by a thread that asked for one of those modules in the same moment.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any


def offer(
    package: str, file: str
) -> tuple[Callable[[str], Any], Callable[[], list[str]], list[str]]:
    """A package's `__getattr__`, `__dir__` and `__all__`.

    The names are those that its file imports for type checkers, so they are listed only once.
    """
    imports = re.findall(r"from (\S+) import (\w+) as \2", Path(file).read_text("utf-8"))
    homes = {name: home for home, name in imports}

    def find(name: str) -> Any:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(homes[name]), name)

    return find, lambda: sorted(homes), sorted(homes)
