"""A lesson's file, and how large its parts may be. docs/formats.md states these."""

import re
from base64 import b64decode
from contextlib import suppress
from dataclasses import is_dataclass
from pathlib import Path
from typing import TypeVar

from tableodds import InputError, TooLargeError
from tableodds.files.formats import Format
from tableodds.files.shapes import as_json
from tableodds.files.text import MEGABYTE, FilePath, read_bytes
from tableodds_lessons.manuscripts.manuscript import Draft, Manuscript

DraftT = TypeVar("DraftT", bound=Draft)
MOST_STEPS, MOST_BLOCKS, MOST_ITEMS, LONGEST_TEXT, LONGEST_TITLE = 40, 6, 40, 10_000, 80
LARGEST_PICTURE, ALL_PICTURES = MEGABYTE // 2, 4 * MEGABYTE
PICTURE_NAME = re.compile(r"picture-[0-9a-f]{8}\.(?:png|jpeg|gif)")
_BEGINNINGS = {"png": b"\x89PNG\r\n\x1a\n", "jpeg": b"\xff\xd8\xff", "gif": b"GIF8"}

LESSON_FILE = Format(
    kind=Manuscript,
    label="tableodds lesson",
    called="a lesson",
    advice="Choose a file that the editor's Download made.",
    most_megabytes=8,
)


def kind_of_picture(content: bytes) -> str:
    """No drawing is taken that could hold a script."""
    if len(content) > LARGEST_PICTURE:
        raise TooLargeError(f"A picture may have {LARGEST_PICTURE // 1000} kB. Use a smaller one.")
    for kind in (kind for kind, start in _BEGINNINGS.items() if content.startswith(start)):
        return kind
    raise InputError("That picture cannot be read. Save it as PNG or JPEG, and add it again.")


def pictures_in(written: object) -> set[str]:
    return set(PICTURE_NAME.findall(as_json(written)))


def picture_address(name: str, encoded: str) -> str:
    return f"data:image/{name.rpartition('.')[2]};base64,{encoded}"


def _check_sizes(value: object, place: str) -> None:
    if isinstance(value, str) and len(value) > LONGEST_TEXT:
        raise TooLargeError(f"{place} has a text of over {LONGEST_TEXT:,} letters. Shorten it.")
    if isinstance(value, list | dict) and len(value) > MOST_ITEMS:
        raise TooLargeError(f"{place} has a list of over {MOST_ITEMS} things. Take some out.")
    if is_dataclass(value):  # a design has limits of its own
        value = [each for name, each in vars(value).items() if name != "design"]
    for each in value.values() if isinstance(value, dict) else value if type(value) is list else ():
        _check_sizes(each, place)


def checked(draft: DraftT) -> DraftT:
    """Refuse what is over a limit. A lesson that is only half written passes."""
    if not 1 <= len(draft.steps) <= MOST_STEPS:
        raise TooLargeError(f"A lesson has 1 to {MOST_STEPS} steps.")
    _check_sizes(draft.note, "Your note")
    if max(len(draft.title), *(len(step.title) for step in draft.steps)) > LONGEST_TITLE:
        raise TooLargeError(f"A title may have {LONGEST_TITLE} letters. Shorten it.")
    for number, step in enumerate(draft.steps, start=1):
        _check_sizes(step, f"Step {number}")
        if len(step.blocks) > MOST_BLOCKS:
            raise TooLargeError(f"Step {number} may hold {MOST_BLOCKS} questions and activities.")
        if any((block.question is None) == (block.activity is None) for block in step.blocks):
            raise InputError(f"Each block of step {number} is one question or one activity.")
    ids = [step.id for step in draft.steps] + [b.id for step in draft.steps for b in step.blocks]
    if len(set(ids)) < len(ids) or not all(re.fullmatch(r"[a-z0-9-]{1,40}", n) for n in ids):
        raise InputError("Each step and block needs an id of its own, of small letters and digits.")
    return draft


def _checked_whole(written: Manuscript) -> Manuscript:
    names = [*checked(written).names.values(), *(each.name for each in written.earlier)]
    if not re.fullmatch(r"(?!.*--)[a-z0-9][a-z0-9-]{0,46}-[0-9a-f]{6}", written.name):
        raise InputError("Its name has been changed.")
    if len({*written.names.values()}) < len(written.names) or not all(
        re.fullmatch(r"\w[^\n·]{0,59}", name) for name in names
    ):
        raise InputError("Each question needs a short name of its own.")
    for each in written.earlier:
        _check_sizes(each, "An earlier question")
    size = 0
    for name, encoded in written.pictures.items():
        try:
            content = b64decode(encoded, validate=True)
        except ValueError:
            raise InputError("One of its pictures is cut short.") from None
        if not (PICTURE_NAME.fullmatch(name) and name.endswith(kind_of_picture(content))):
            raise InputError("One of its pictures is not what its name says.")
        size += len(content)
    if size > ALL_PICTURES:
        raise TooLargeError(f"Its pictures are over {ALL_PICTURES // MEGABYTE} MB.")
    return written


def parsed(content: bytes, name: FilePath) -> Manuscript:
    written = LESSON_FILE.parse(content, name)
    try:
        return _checked_whole(written)
    except InputError as error:
        raise LESSON_FILE.damaged(name, str(error)) from None


def is_a_lesson_file(path: Path) -> bool:
    """A browser renames what it downloads twice, so the name cannot tell it from other data."""
    if path.suffix.lower() == ".json":
        with suppress(InputError):
            content = read_bytes(path, 4 * LESSON_FILE.most_megabytes).replace(b"\0", b"")
            return bool(re.search(rb'"format"\s*:\s*"tableodds lesson"', content))
    return False
