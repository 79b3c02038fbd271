"""Imports that are safe on any thread."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import foregone

SOURCE = Path(foregone.__file__).parent


@pytest.mark.parametrize(
    "path", sorted(SOURCE.rglob("__init__.py")), ids=lambda path: path.parent.name
)
def test_no_package_imports_its_own_modules_at_once(path):
    """A thread that asked for one of those modules could otherwise see it half made."""
    package = ".".join(path.parent.relative_to(SOURCE.parent).parts)
    imports = [
        line for line in ast.parse(path.read_text()).body if isinstance(line, ast.ImportFrom)
    ]
    own = {line.module for line in imports if line.module.startswith(package)}
    assert own <= {"foregone.lazy"}


def test_a_first_hint_and_crib_may_come_at_once():
    code = """
import sys
from concurrent.futures import ThreadPoolExecutor
from foregone import Ghost
sys.setswitchinterval(1e-5)
game = Ghost(["beast", "bison", "cart"])
with ThreadPoolExecutor(4) as pool:
    print([bool(job.result()) for job in map(pool.submit, [game.hint, game.crib] * 2)])
"""
    for _ in range(4):
        done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
        assert done.stdout == "[True, True, True, True]\n", done.stderr
