"""The room's backups, as the teacher's page lists them."""

from typing import TypedDict

from tableodds.display.numbers import either
from tableodds_classroom.room.store.backups import LARGEST_UPLOAD, Listed
from tableodds_widgets.core.wording import counted

KINDS = {"set-aside": "Set aside", "uploaded": "From a file"}


class BackupRow(TypedDict):
    name: str
    when: str
    kind: str  # empty for those that the room takes and prunes
    holds: str
    is_sound: bool


class BackupsScene(TypedDict):
    rows: list[BackupRow]
    most_bytes: int


def backups_scene(listed: list[Listed]) -> BackupsScene:
    return {"rows": [_row(each) for each in listed], "most_bytes": LARGEST_UPLOAD}


def _row(listed: Listed) -> BackupRow:
    at = listed.backup.at
    return {
        "name": listed.backup.path.name,
        "when": f"{at:%a} {at.day} {at:%b %Y, %H:%M:%S}",
        "kind": KINDS.get(listed.backup.kind, ""),
        "holds": _holds(listed),
        "is_sound": listed.classes is not None,
    }


def _holds(listed: Listed) -> str:
    if listed.classes is None:
        return "Nothing that can be read"
    if not listed.classes:
        return "No classes"
    return f"{counted(listed.students, 'student')} in {either(listed.classes, 'and')}"
