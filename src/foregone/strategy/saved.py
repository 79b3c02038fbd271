"""The file that `--save` writes. docs/strategies.md describes it."""

from __future__ import annotations

import json
import os
import re
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any, Protocol

from foregone.effort import Clock
from foregone.errors import BadInput
from foregone.files import write_whole
from foregone.results import Strategy
from foregone.situation import Situation
from foregone.strategy import text_tree

FORMAT = 1
TEXT_ENDINGS = (".tree", ".txt")


class Solution(Protocol):
    @property
    def situation(self) -> Situation: ...
    @property
    def strategy(self) -> Strategy: ...
    @property
    def value(self) -> Fraction | None: ...
    @property
    def proved(self) -> bool: ...
    def strategy_within(self, clock: Clock) -> Strategy: ...


@dataclass(frozen=True)
class Saved:
    name: str
    title: str
    rules: dict[str, Any] | None  # A text tree states neither its rules nor its value.
    value: Fraction | None
    strategy: Strategy


def save(solution: Solution, path: str | os.PathLike[str]) -> None:
    """Write a solution's strategy: as JSON, or to a `.tree` or `.txt` file as a text tree."""
    write(solution, solution.strategy, Path(path))


def write(solution: Solution, strategy: Strategy, path: Path) -> None:
    situation = solution.situation
    rules = situation.record()
    if is_text_tree(path, rules):
        text = text_tree.write(strategy, situation.candidates or ())
    else:
        heading = {
            "format": FORMAT,
            "title": situation.rules_text,
            "value": str(solution.value),
            "proved": solution.proved,
            "first": getattr(solution, "first", None),
            "rules": rules,
        }
        nodes = in_order(strategy)
        numbers = {node: number for number, node in enumerate(nodes)}
        rows = ([n.move, {reply: numbers[to] for reply, to in n.branches.items()}] for n in nodes)
        lines = ",\n".join(map(json.JSONEncoder(ensure_ascii=False).encode, rows))
        opening = json.dumps(heading, ensure_ascii=False, indent=1).removesuffix("\n}")
        text = f'{opening},\n "strategy": [\n{lines}\n ]\n}}\n'
    write_whole(path, text.encode())


def is_text_tree(path: Path, rules: dict[str, Any]) -> bool:
    """Only a whole game of Wordle has that form. Anything else is JSON, whatever its name."""
    whole_wordle = rules.get("scoring") == "wordle" and not rules["clues"] and not rules["excluded"]
    return whole_wordle and rules["goal"] != "wins" and path.suffix.lower() in TEXT_ENDINGS


def in_order(strategy: Strategy) -> list[Strategy]:
    """Each node once, and before all that follow it."""
    finished: dict[Strategy, None] = {}
    pending = [(strategy, False)]
    while pending:
        node, opened = pending.pop()
        if opened:
            finished[node] = None
        elif node not in finished:
            pending += [(node, True), *((child, False) for child in node.branches.values())]
    return list(reversed(finished))


def load(path: str | os.PathLike[str]) -> Saved:
    from foregone.words.reader import read_text

    name, text = Path(path).name, read_text(path)
    try:
        if not text.lstrip().startswith("{"):
            return Saved(name, "Wordle", None, None, text_tree.read(text))
        content = json.loads(text)
        if (version := content["format"]) != FORMAT or type(version) is not int:
            raise BadInput(
                f"{name} has format {version!r}, and this foregone reads format {FORMAT}; "
                "if a newer foregone wrote it, upgrade"
            )
        if not re.fullmatch(r"-?\d{1,30}(/\d{1,30})?", content["value"]):
            raise ValueError("its value is not an exact number")
        rules, value = dict(content["rules"]), Fraction(content["value"])
        return Saved(name, str(content["title"]), rules, value, _linked(content["strategy"]))
    except BadInput:
        raise
    except DAMAGE as error:
        raise damaged(name, error) from error


# What reading plain data of the wrong shape can raise.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


def damaged(name: str, error: Exception) -> BadInput:
    cause = f"{error} is missing" if isinstance(error, KeyError) else error
    return BadInput(f"{name} is damaged, or is not a strategy: {cause}")


def _linked(rows: list[Any]) -> Strategy:
    nodes: dict[int, Strategy] = {}
    for number in reversed(range(len(rows))):
        move, branches = rows[number]
        # Every branch points further down the list, so no line of play can loop.
        if not isinstance(move, str | None) or not nodes.keys() >= set(branches.values()):
            raise ValueError(f"node {number} has a move that is not text, or a branch to nowhere")
        nodes[number] = Strategy(move, {reply: nodes[to] for reply, to in branches.items()})
    if not nodes:
        raise ValueError("it has no nodes")
    return nodes[0]
