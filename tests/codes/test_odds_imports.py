"""Two threads that import a package at once must never find one of its modules half made."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from foregone import cli
from foregone.codes import odds


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("package", [cli, odds], ids=lambda package: package.__name__)
def test_a_package_is_only_a_docstring_and_its_imports_make_no_circle(package):
    init = Path(package.__file__)
    assert len(ast.parse(init.read_text(encoding="utf-8")).body) == 1
    needs = {f"{package.__name__}.{p.stem}": set(imported(p)) for p in init.parent.glob("*.py")}
    TopologicalSorter(needs).prepare()
