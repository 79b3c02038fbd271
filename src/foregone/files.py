"""Where foregone keeps things, and how it writes them without ever leaving half a file."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from foregone.errors import BadInput


def cache_folder(part: str) -> Path:
    """The folder for one kind of thing that can be made again. It may not exist yet."""
    from platformdirs import user_cache_path

    return Path(os.environ.get("FOREGONE_CACHE") or user_cache_path("foregone")) / part


def results_folder() -> Path:
    """The folder for proved results and checkpoints."""
    return Path(os.environ.get("FOREGONE_RESULTS") or cache_folder("results"))


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file in one step: a reader, or a crash, sees the old content or the new."""
    draft = path.parent / f".{path.name}.{os.urandom(4).hex()}"
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from error
    finally:
        with suppress(OSError):
            draft.unlink()


def remember(path: Path, content: bytes) -> None:
    """Cache something. A read-only or full disk only means that it is made again next time."""
    with suppress(OSError, BadInput):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)


def recall(path: Path) -> bytes | None:
    """What `remember` stored, if it is there."""
    try:
        return path.read_bytes()
    except OSError:
        return None
