"""The one reader and writer of every versioned file, which brings an older version up to date."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from tableodds.errors import InputError, TooLargeError, brief
from tableodds.files.shapes import ShapeError, as_json, shaped
from tableodds.files.text import MEGABYTE, FilePath, decode, load_json, read_bytes

T = TypeVar("T")
Data = Mapping[str, object]
Migration = Callable[[Data], Data]  # from one version's data to the next one's


def upgraded(data: Data, migrations: Sequence[Migration]) -> Data:
    """Return data in the newest version, which is 1 and then one more for each migration."""
    version, newest = data.get("version"), len(migrations) + 1
    if type(version) is not int or version < 1:
        raise ShapeError(f"Its version is {brief(version)}, not a whole number such as {newest}.")
    if version > newest:
        raise InputError(
            f"It has format version {brief(version)}, and this tableodds reads up to {newest}. "
            "Upgrade tableodds to open it."
        )
    for number in range(version, newest):
        data = {**migrations[number - 1](data), "version": number + 1}
    return data


@dataclass(frozen=True, kw_only=True)
class Format(Generic[T]):
    """A dataclass, stored as JSON. What it writes, it can read: both hold the same limit."""

    kind: type[T]
    label: str | None  # what the file's "format" says, if it has one
    called: str  # as in "that is not a saved game"
    advice: str  # how to come by a sound file
    most_megabytes: int
    migrations: Sequence[Migration] = ()

    def read(self, path: FilePath) -> T:
        return self.parse(read_bytes(path, self.most_megabytes), path)

    def parse(self, content: bytes, name: FilePath) -> T:
        if len(content) > self.most_megabytes * MEGABYTE:
            raise TooLargeError(f"{name} is over {self.most_megabytes} MB. {self.advice}")
        data = self._json(content, name)
        if not isinstance(data, dict) or data.get("format") != self.label:
            raise InputError(f"{name} is not {self.called}. {self.advice}")
        try:
            return shaped(self.kind, upgraded(data, self.migrations))
        except ShapeError as error:
            raise self.damaged(name, str(error)) from None
        except InputError as error:
            raise InputError(f"{name}: {error}") from None

    def _json(self, content: bytes, name: FilePath) -> object:
        try:
            text = decode(content, name, json.detect_encoding(content))  # JSON is always Unicode
        except InputError:
            raise InputError(f"{name} is not {self.called}. {self.advice}") from None
        if not text.strip():
            raise self.damaged(name, "It is empty.")
        if not text.lstrip().startswith(("{", "[")) and not str(name).endswith(".json"):
            return None  # another kind of file, which may be quite sound
        try:
            data = load_json(text)
            json.dumps(data, ensure_ascii=False).encode()  # no page takes half a character
        except json.JSONDecodeError as error:
            where = f"line {error.lineno}, column {error.colno}"
            raise self.damaged(name, f"It is cut short or is not JSON at {where}.") from None
        except ValueError:
            reason = "It is nested too deeply, or holds a huge number or half a character."
            raise self.damaged(name, reason) from None
        return data

    def damaged(self, name: FilePath, reason: str) -> InputError:
        return InputError(f"{name} is damaged. {reason} {self.advice}")

    def to_bytes(self, value: T) -> bytes:
        """Return a file's content, with a line for each field."""
        label = {"format": self.label} if self.label else {}
        fields = {**label, "version": len(self.migrations) + 1, **vars(value)}
        lines = (f'  "{name}": {_dumped(item)}' for name, item in fields.items())
        content = ("{\n" + ",\n".join(lines) + "\n}\n").encode()
        if len(content) > self.most_megabytes * MEGABYTE:
            raise TooLargeError(
                f"{self.called.capitalize()} holds at most {self.most_megabytes} MB."
            )
        return content


def _dumped(value: object) -> str:
    text = as_json(value)
    if "\\ud" not in text:
        return text
    # Half a character, as a cut-off emoji leaves, becomes "?", or the file would not open again.
    whole = json.dumps(json.loads(text), ensure_ascii=False).encode(errors="replace")
    return json.dumps(json.loads(whole))
