"""Write files so that neither a crash nor a reused name loses what was there."""

import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from tableodds.errors import InputError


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
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from None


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
    return InputError(
        f"Cannot write {path}: {error.strerror}. Choose a folder that exists and that is yours."
    )
