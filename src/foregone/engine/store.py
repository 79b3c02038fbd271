"""Proved results that were slow to find, kept in the user's cache for the next time."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from foregone.engine.search import Search
from foregone.files import recall, remember, results_folder

WORTH_KEEPING = 0.25  # Seconds.
VERSION = 1


def stored(search: Search) -> dict[str, Any]:
    """What is known of this search's question: its `cost` and `plan`, and `costs` by move."""
    if not search.effort.cache:
        return {}
    try:
        known: dict[str, Any] = json.loads(recall(_path(search)) or b"{}")
    except ValueError:
        return {}
    return known


def keep(search: Search, **known: Any) -> None:
    """Add to what is stored. The question is settled, so it needs its checkpoint no longer."""
    if search.effort.cache and search.seconds >= WORTH_KEEPING:
        remember(_path(search), json.dumps(stored(search) | known, separators=(",", ":")).encode())
    search.checkpoint.discard()


def _path(search: Search) -> Path:
    return results_folder() / f"{search.checkpoint.identity[:24]}.v{VERSION}.json"
