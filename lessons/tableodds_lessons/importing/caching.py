"""Keep what is slow to make, under a mark of all that it is made from."""

import hashlib
import marshal
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from tableodds import InputError
from tableodds.files.text import as_path
from tableodds.files.writing import write_whole

MOST_KEPT = 5  # of each kind


def cache_folder(given: Path | None = None) -> Path:
    return as_path(given or user_cache_path("tableodds")).absolute()


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


@cache
def code_mark(package: str) -> str:
    paths = sorted(Path(import_module(package).__path__[0]).rglob("*.*"))
    return fingerprint(
        b"".join(p.read_bytes() for p in paths if p.suffix != ".pyc" and p.is_file())
    )


def cached_path(folder: Path, kind: str, key: bytes) -> Path:
    return folder / f"{kind}-{fingerprint(key)[:16]}.made"


def cached(folder: Path, kind: str, key: bytes, make: Callable[[], Any]) -> Any:
    """What cannot be read or written is only made again, and so is ``None``."""
    path = cached_path(folder, kind, key)
    with suppress(OSError, EOFError, ValueError):
        return marshal.loads(path.read_bytes())
    if (made := make()) is None:
        return None
    with suppress(OSError, InputError):
        folder.mkdir(parents=True, exist_ok=True)
        write_whole(path, marshal.dumps(made, 4))
        kept = sorted(folder.glob(f"{kind}-{'?' * 16}.made"), key=lambda each: each.stat().st_mtime)
        for stale in kept[:-MOST_KEPT]:
            stale.unlink()
    return made
