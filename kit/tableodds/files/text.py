"""Read a file's bytes or text, however it was saved."""

import codecs
import json
import os
import re
from itertools import accumulate
from pathlib import Path
from typing import Any

from tableodds.errors import InputError, TooLargeError, brief

FilePath = str | os.PathLike[str]
MEGABYTE = 1_000_000
DEEPEST = 50  # levels of JSON
ZIP_MARK = b"PK\x03\x04"

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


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


def decode(content: bytes, path: FilePath) -> str:
    """Return text saved as UTF-8, UTF-16, UTF-32 or Windows-1252, with plain line ends."""
    for encoding in _likely_encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    raise InputError(f"{path} is not text in a known encoding. Save it as UTF-8 text.")


def read_text(path: FilePath, most_megabytes: int) -> str:
    return decode(read_bytes(path, most_megabytes), path)


def load_json(text: str) -> Any:
    """Parse JSON, but refuse deep nesting first: in a browser it would crash Python itself."""
    brackets = re.findall(r"[][{}]", re.sub(r'"(?:[^"\\]|\\.)*+"?', "", text))
    if any(depth > DEEPEST for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
        raise ValueError("nested too deeply")
    return json.loads(text)


def _likely_encodings(content: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return [encoding]
    start = content[:200]
    if start.count(0) > len(start) / 3:
        return ["utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"]
    return ["utf-8", "cp1252"]
