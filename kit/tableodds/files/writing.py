"""Write files so that neither a crash nor a reused name loses what was there."""

import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from tableodds.errors import InputError

PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5, 2)  # seconds, for a file that is being held


def write_whole(path: Path, content: bytes, *, like: Path | None = None) -> None:
    """Write beside the file and then swap, so that it is never left half written.

    It keeps its permissions, or takes those of the file that it is ``like``.
    """
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        try:
            with draft.open("wb") as stream:
                # Before anything is in it, so that private work is never open to others.
                with suppress(OSError):  # there is no such file, or the drive has no permissions
                    shutil.copymode(like or target, draft)
                stream.write(content)
            swap_in(draft, target)
        finally:
            remove(draft)
    except OSError as error:
        raise cannot_write(path, error) from None


def swap_in(new: Path, target: Path) -> None:
    _patiently(lambda: new.replace(target))


def remove(path: Path) -> None:
    _patiently(lambda: path.unlink(missing_ok=True))


def _patiently(job: Callable[[], object]) -> None:
    """Windows refuses to move or delete a file while a virus scanner or an indexer has it open."""
    for pause in PAUSES:
        with suppress(PermissionError):
            job()
            return
        time.sleep(pause)
    job()


def flush_to_disk(path: Path) -> None:
    """Return once what has been written to a file would outlast a power cut."""
    with path.open("r+b", buffering=0) as stream:
        os.fsync(stream)
        if sys.platform == "darwin":  # where fsync stops at the drive's own cache
            import fcntl

            with suppress(OSError):  # network drives have no such call
                fcntl.fcntl(stream, fcntl.F_FULLFSYNC)


def write_new(path: Path, content: bytes) -> None:
    """Write a file that must not exist yet."""
    try:
        with path.open("xb") as stream:
            stream.write(content)
    except FileExistsError:
        raise InputError(f"{path} exists, and is left as it is. Choose another name.") from None
    except OSError as error:
        raise cannot_write(path, error) from None


def free_copy_name(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.old-{n}{path.suffix}") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def keep_copy(path: Path) -> Path:
    """Copy a file to the first free name such as ``game.old-1.json``, and return that."""
    copy = free_copy_name(path)
    try:
        content = path.read_bytes()
        write_new(copy, b"")  # which claims the name
        write_whole(copy, content, like=path)
    except OSError as error:
        raise cannot_write(path, error) from None
    return copy


def cannot_write(path: Path, error: OSError) -> InputError:
    if getattr(error, "winerror", 0) in (5, 32):  # access denied; in use by another process
        return InputError(
            f"Cannot write {path}: it is read-only, or another program has it open. Close that "
            "program, or choose another file."
        )
    return InputError(
        f"Cannot write {path}: {error.strerror}. Choose a folder that exists and that is yours."
    )
