"""Read anybody's notebooks for publishing, with the files that may go with them."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from tableodds import InputError
from tableodds.errors import listing
from tableodds.files.text import MEGABYTE, read_bytes
from tableodds_lessons.importing.copies import own_plan
from tableodds_lessons.importing.links import link_targets, picture_sources
from tableodds_lessons.importing.outline import constants_of, imports_of
from tableodds_lessons.manuscripts.lesson_file import is_a_lesson_file
from tableodds_lessons.plans.plan import Plan

MOST_DATA_MEGABYTES = 20
PICTURES = {".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp"}


def _pictures(plan: Plan, folder: Path) -> Iterator[Path]:
    """Return those that its text shows, if they lie in its folder and are not hidden."""
    for path in (Path(unquote(source)) for source in picture_sources(plan.text)):
        is_plain = not path.is_absolute() and not any(part[0] == "." for part in path.parts)
        with suppress(OSError, ValueError):  # a source need not be a file's name
            found = (folder / path).resolve()
            is_inside = found.is_relative_to(folder.resolve()) and found.is_file()
            if is_plain and is_inside and found.suffix.lower() in PICTURES:
                yield path


def _texts(plan: Plan) -> list[str]:
    """Return what may name a file: the strings of its code, its imports, and its links."""
    strings = [value for _, value in constants_of(plan)]
    return [
        *(each for each in strings if isinstance(each, str)),
        *(f"{module}.py" for _, module in imports_of(plan)),
        *map(unquote, link_targets(plan.text)),
    ]


def _named_beside(plan: Plan, folder: Path) -> dict[Path, str]:
    """Return the files in its folder that it names, and how."""
    found = {}
    for path in map(Path, _texts(plan)):
        with suppress(OSError, ValueError):  # most texts are no file's name
            if not path.is_absolute() and ".." not in path.parts and (folder / path).is_file():
                found[(folder / path).resolve()] = path.as_posix()
    return found


def added(paths: Sequence[Path]) -> list[Plan]:
    """Read a teacher's notebooks and lesson files. Any other file among them is data for them all.

    Nothing else goes with them but the pictures that they show.
    """
    others = [path for path in paths if not is_a_lesson(path)]
    if others and len(others) == len(paths):
        raise InputError(
            f"{others[0]} is no notebook, and no lesson from the editor. Give --add one too."
        )
    return [_with_files(own_plan(path), path, others) for path in paths if path not in others]


def is_a_lesson(path: Path) -> bool:
    return path.suffix == ".ipynb" or is_a_lesson_file(path)


def packaged(plan: Plan, path: Path) -> Plan:
    """All of a package is published, so its lesson takes each file beside it that it names."""
    named = _named_beside(plan, path.parent)
    return _with_files(plan, path, [file for file in named if file.suffix not in (".ipynb", ".py")])


def _with_files(plan: Plan, path: Path, others: Sequence[Path]) -> Plan:
    named = _named_beside(plan, path.parent)
    files = {named.get(other.resolve(), other.name): other for other in others}
    files |= {each.as_posix(): path.parent / each for each in _pictures(plan, path.parent)}
    data = {name: read_bytes(at, MOST_DATA_MEGABYTES) for name, at in files.items()}
    if sum(map(len, data.values())) > MOST_DATA_MEGABYTES * MEGABYTE:
        raise InputError(
            f"The files of {path.name} ({listing(data)}) are over {MOST_DATA_MEGABYTES} MB, and "
            "every student would download them. Use less."
        )
    ids = [step.id for step in plan.steps]
    if twice := {step.title for step in plan.steps if ids.count(step.id) > 1}:
        raise InputError(
            f"{path.name} has steps that cannot be told apart: {listing(twice)}. Make the heading "
            "of one again, with other words, in a new cell."
        )
    left_out = [name for name in named.values() if name not in files and name[-6:] != ".ipynb"]
    return replace(plan, notebook=_without_outputs(plan.notebook), data=data, left_out=left_out)


def _without_outputs(content: bytes) -> bytes:
    """A teacher's own run of a lesson would give its answers away, and so might their note."""
    notebook: dict[str, Any] = json.loads(content)
    notebook.get("metadata", {}).pop("widgets", None)
    if isinstance(ours := notebook.get("metadata", {}).get("tableodds"), dict):
        ours.pop("note", None)
    for cell in notebook["cells"]:
        cell |= {"outputs": [], "execution_count": None} if cell["cell_type"] == "code" else {}
    return json.dumps(notebook, indent=1).encode()
