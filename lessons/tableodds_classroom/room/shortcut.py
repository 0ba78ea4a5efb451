"""A file on the desktop that starts the room."""

import re
import shlex
import sys
from pathlib import Path

from platformdirs import user_desktop_path

from tableodds import InputError
from tableodds.files.writing import write_new

_ENDINGS = {"win32": ".cmd", "darwin": ".command"}


def shortcut_path(folder: Path) -> Path:
    name = folder.name if "tableodds" in folder.name else f"tableodds {folder.name}"
    return user_desktop_path() / f"{name}{_ENDINGS.get(sys.platform, '.desktop')}"


def make_shortcut(folder: Path) -> Path:
    path, words = shortcut_path(folder), [sys.executable, "-m", "tableodds", "room", str(folder)]
    if not path.parent.is_dir():
        raise InputError(f"This computer has no desktop at {path.parent}.")
    write_new(path, shortcut_text(path, words).encode())
    path.chmod(0o755)
    return path


def shortcut_text(path: Path, words: list[str]) -> str:
    if path.suffix == ".cmd":  # in UTF-8, and with a pause so that an error can be read
        quoted = " ".join(f'"{word}"' for word in words).replace("%", "%%")
        return f"@echo off\r\nchcp 65001 >nul\r\n{quoted} || pause\r\n"
    if path.suffix == ".command":
        return f"#!/bin/sh\nexec {shlex.join(words)}\n"
    # The Desktop Entry Specification escapes these within quotes, and then each backslash again.
    escaped = (re.sub(r'["`$\\]', r"\\\g<0>", word).replace("\\", "\\\\") for word in words)
    command = " ".join(f'"{word}"' for word in escaped).replace("%", "%%")
    return f"[Desktop Entry]\nType=Application\nName={path.stem}\nExec={command}\nTerminal=true\n"
