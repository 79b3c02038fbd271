"""Keep a search's finished subproblems in SQLite, so that the same question resumes it.

Each row is one node of the tree: its bounds, the plan that reaches the upper one, and whether it
had to be split. Rows are facts about positions, so any subset of them is a sound place to start.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from foregone.effort import Effort
from foregone.engine.problem import Bounds, Position, Problem
from foregone.engine.table import PLAN_WIDTH
from foregone.engine.tree import Node
from foregone.errors import BadInput
from foregone.files import results_folder
from foregone.report import printable

if TYPE_CHECKING:
    import sqlite3

AUTOMATIC_AFTER = 30.0  # Seconds.
VERSION = 1  # It changes with the tables below, and with how a game numbers moves or replies.
APPLICATION = int.from_bytes(b"fgon")
SCHEMA = f"""
    BEGIN;
    PRAGMA application_id = {APPLICATION};
    PRAGMA user_version = {VERSION};
    CREATE TABLE IF NOT EXISTS question (identity TEXT);
    CREATE TABLE IF NOT EXISTS nodes (
        position BLOB, move INTEGER, low INTEGER, high INTEGER, plan BLOB, too_big INTEGER,
        PRIMARY KEY (position, move)
    );
"""


@lru_cache(maxsize=64)
def fingerprint(position: Position) -> bytes:
    return sha256(repr(position[1:]).encode() + position.items).digest()[:16]


class Checkpoint:
    def __init__(self, problem: Problem, start: Position, effort: Effort, goal: str) -> None:
        self._question = (problem, start, goal)
        self._chosen = None if effort.checkpoint is None else Path(effort.checkpoint)
        self._wanted = self._chosen is not None or effort.cache
        self._database: sqlite3.Connection | None = None
        self._unsaved: dict[Node, None] = {}
        self.plans = self._resumed = self._warned = False
        if self._chosen or (self._wanted and self.path.exists()):
            self._open()
            self._resumed = self._database is not None

    @cached_property
    def identity(self) -> str:
        problem, start, goal = self._question
        return sha256(f"{problem.identity()} {goal}".encode() + fingerprint(start)).hexdigest()

    @property
    def path(self) -> Path:
        return self._chosen or results_folder() / f"{self.identity[:24]}.v{VERSION}.sqlite"

    def restore(self, node: Node) -> None:
        if not (self._resumed and self._database):
            return
        query = "SELECT low, high, plan, too_big FROM nodes WHERE position = ? AND move = ?"
        with self._guarded():
            rows = self._database.execute(query, (fingerprint(node.position), node.move))
            for low, high, packed, node.too_big in rows:
                plan = packed and np.frombuffer(packed, "<u4").reshape(-1, PLAN_WIDTH)
                # A ranking keeps no plans, so a search that does cannot use its upper bounds.
                node.tighten(
                    Bounds(low) if self.plans and plan is None else Bounds(low, high, plan)
                )

    def note(self, node: Node) -> None:
        if self._wanted:
            self._unsaved[node] = None

    def save(self, seconds: float) -> None:
        """Write what has been noted. After a failure it stays noted, for the next try."""
        if self._wanted and self._database is None and seconds >= AUTOMATIC_AFTER:
            self._open()
        if self._database is None or not self._unsaved:
            return
        rows = (
            (fingerprint(n.position), n.move, n.low, n.high, _packed(n.plan), n.too_big)
            for n in self._unsaved
        )
        with self._guarded(), self._database:
            self._database.executemany("REPLACE INTO nodes VALUES (?, ?, ?, ?, ?, ?)", rows)
            self._unsaved.clear()

    def close(self) -> None:
        if self._database:
            self.save(0)
            self._database.close()
            self._database = None

    def discard(self) -> None:
        """The question is settled. A file that the user named is theirs to keep."""
        if self._database and not self._chosen:
            self.close()
            with suppress(OSError):
                self.path.unlink()

    def _open(self) -> None:
        import sqlite3

        try:
            if not self._chosen:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            database = sqlite3.connect(self.path)
            try:
                self._claim(database)
            except BaseException:
                database.close()
                raise
            self._database = database
        except (OSError, sqlite3.Error) as error:
            if self._chosen:
                raise BadInput(f"cannot use {self.path} as a checkpoint: {error}") from error
            self._wanted = False
            self._warn(error)

    def _claim(self, database: sqlite3.Connection) -> None:
        """Make sure that the file is this question's, starting it if it is empty."""
        if not database.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            database.executescript(SCHEMA)
            database.execute("INSERT INTO question VALUES (?)", (self.identity,))
            database.commit()
        marks = [database.execute(f"PRAGMA {p}").fetchone()[0] for p in _MARKS]
        if marks != [APPLICATION, VERSION]:
            raise BadInput(f"{self.path} is not a checkpoint that this foregone can read")
        if database.execute("SELECT identity FROM question").fetchall() != [(self.identity,)]:
            raise BadInput(f"{self.path} is the checkpoint of another game, goal or position")
        # In this mode a killed process loses nothing, and a power cut only the last rows.
        database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """A full or failing disk must not cost the answer."""
        import sqlite3

        try:
            yield
        except sqlite3.Error as error:
            self._warn(error)

    def _warn(self, error: Exception) -> None:
        if not self._warned:
            message = f"The checkpoint {self.path} is failing ({error}); the search goes on."
            print(printable(message), file=sys.stderr)
        self._warned = True


_MARKS = ("application_id", "user_version")


def _packed(plan: np.ndarray | None) -> bytes | None:
    return None if plan is None else plan.astype("<u4").tobytes()
