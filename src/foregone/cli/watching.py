"""Watching a search from the terminal: its progress, and Ctrl-C."""

from __future__ import annotations

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from fractions import Fraction
from threading import Event, current_thread, main_thread
from time import monotonic
from typing import Any

from foregone.text.report import short

QUIET_SECONDS = 0.5


@contextmanager
def watched(stop: Event) -> Iterator[dict[str, Any]]:
    """Give the options that let a search show its bounds, and end early with its best so far.

    Before a search is under way, or pressed a second time, Ctrl-C simply interrupts.
    """
    began, status, searching = monotonic(), None, False

    def progress(low: Fraction | None, high: Fraction | None) -> None:
        nonlocal status, searching
        searching, seconds = True, monotonic() - began
        if seconds < QUIET_SECONDS or not sys.stderr.isatty():
            return
        if status is None:
            from rich.console import Console

            status = cleanup.enter_context(Console(stderr=True).status(""))
        sides = [
            f"{name} {short(end)}"
            for name, end in (("at least", low), ("at most", high))
            if end is not None
        ]
        status.update(
            f"Searching, {seconds:.0f} s: {', '.join(sides) or 'no bounds yet'}. Ctrl-C stops."
        )

    def interrupt(*_: object) -> None:
        if stop.is_set() or not searching:
            raise KeyboardInterrupt
        stop.set()

    with ExitStack() as cleanup:
        if current_thread() is main_thread():
            cleanup.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, interrupt))
        yield {"progress": progress, "stop": stop}
