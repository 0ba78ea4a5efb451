"""Read a file's bytes or text, however it was saved."""

import json
import os
import re
import unicodedata
from itertools import accumulate
from pathlib import Path
from typing import Any

from tableodds.errors import InputError, TooLargeError, brief

FilePath = str | os.PathLike[str]
MEGABYTE = 1_000_000
DEEPEST = 50  # levels of JSON
ZIP_MARK = b"PK\x03\x04"
JOINERS = "\u200c\u200d\ufe0f"  # invisible, but some scripts and emoji need them
_FILLER = re.compile(r"[\u034f\u115f\u1160\u3164\uffa0\ufe00-\ufe0f]")


def as_path(path: FilePath) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"Give the name of a file, not {brief(path)}.")
    return Path(os.path.expanduser(path))  # noqa: PTH111  # pathlib's raises on "~name.csv"


def read_bytes(path: FilePath, most_megabytes: int) -> bytes:
    """Return a file's content, or say why it cannot be had."""
    file = as_path(path)
    try:
        with file.open("rb") as stream:
            content = stream.read(most_megabytes * MEGABYTE + 1)
    except FileNotFoundError:
        raise InputError(f"There is no file {path}. Check its name and its folder.") from None
    except OSError as error:
        cause = "it is a folder" if file.is_dir() else error.strerror
        raise InputError(f"Cannot read {path}: {cause}. Give a file that you can open.") from None
    if len(content) > most_megabytes * MEGABYTE:
        raise TooLargeError(
            f"{path} is over the limit of {most_megabytes} MB. Check that it is the right file."
        )
    return content


def encoding_of(content: bytes, path: FilePath) -> str:
    import chardet  # here, so that a student's page downloads it only to read a file

    encoding = chardet.detect(
        content,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=len(content) + 1,  # the first accent may be on the last line
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise InputError(f"{path} is not text in a known encoding. Save it as UTF-8 text.")
    return encoding


def decode(content: bytes, path: FilePath, encoding: str | None = None) -> str:
    """Return a file's text, with plain line ends."""
    encoding = encoding or encoding_of(content, path)
    try:
        text = content.decode(encoding)
    except (LookupError, TypeError):
        raise InputError(
            f"{brief(encoding)} is not an encoding. Give one such as 'utf-8' or 'cp1250'."
        ) from None
    except UnicodeError:
        raise InputError(
            f"{path} is not text in the encoding {encoding}. Choose another, or save it as UTF-8."
        ) from None
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: FilePath, most_megabytes: int, encoding: str | None = None) -> str:
    return decode(read_bytes(path, most_megabytes), path, encoding)


def without_invisibles(text: str, kept: str = "") -> str:
    """Return text without the marks that take no room, such as a soft hyphen."""
    if text.isascii():
        return text
    return "".join(c for c in text if c in kept or not _is_invisible(c))


def _is_invisible(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or bool(_FILLER.match(letter))


def load_json(text: str) -> Any:
    """Parse JSON, but refuse deep nesting first: in a browser it would crash Python itself."""
    brackets = re.findall(r"[][{}]", re.sub(r'"(?:[^"\\]|\\.)*+"?', "", text))
    if any(depth > DEEPEST for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
        raise ValueError("nested too deeply")
    return json.loads(text)
