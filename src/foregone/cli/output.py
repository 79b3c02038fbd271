"""What the command prints: results on standard output, all else on standard error."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from foregone.errors import NoAnswer
from foregone.report import printable
from foregone.results import Result, jsonable


def notice(text: str) -> None:
    click.echo(printable(text), err=True)


def show(result: Result, as_json: bool = False) -> None:
    if as_json:
        click.echo(json.dumps(result.to_json(), ensure_ascii=False))
    else:
        from rich.console import Console

        Console().print(result)


def prints_result(verb: Callable[..., Result]) -> Callable[..., None]:
    """Make a command's body from a function that returns a result, and give it `--json`."""

    @click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
    @wraps(verb)
    def command(as_json: bool, **options: Any) -> None:
        try:
            result = verb(**options)
        except NoAnswer as none:
            if as_json:
                facts = {"error": str(none), **jsonable(none.facts)}
                click.echo(json.dumps(facts, ensure_ascii=False))
            raise
        show(result, as_json)
        context = click.get_current_context()
        context.exit(context.meta.get("status", 0))

    return command
