"""The record of a teacher's changes to set work, and of all that students did there."""

from typing import TypedDict

from tableodds.files.spreadsheets import csv_bytes
from tableodds_classroom.room.grading.effort import title_of
from tableodds_classroom.room.grading.words import points_text
from tableodds_classroom.room.limits import in_slices
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.set_work import times
from tableodds_classroom.room.set_work.facts import WHOLE, Fact
from tableodds_classroom.room.set_work.ledger import Task
from tableodds_lessons.steps.hand_in import for_a_file_name


class ChangeRow(TypedDict):
    when: str
    who: str
    question: str
    what: str


def _in_words(fact: Fact, zone: str) -> str:
    points, number, text = points_text(fact.points), fact.number, fact.text
    given = f"Mark changed from {text} to {points}" if points else "Back to the room's mark"
    return {
        "set": "Set",
        "paused": "Paused",
        "resumed": "Went on",
        "released": "Released" if number else "Release taken back",
        "extra time": f"Extra time is now {number} minutes",
        "reopened": f"Reopened for {number} minutes",
        "own due": f"Due on {times.in_words(number, zone)}" if number else "Due with the class",
        "excused": "Excused" if number else "No longer excused",
        "marked": f"Written part marked {points}",
        "overridden": given,
        "commented": f"Comment: {text}" if text else "Comment removed",
        "accepted": f"Accepted: {text}" if number else f"No longer accepted: {text}",
    }.get(fact.kind, text)


def _row(fact: Fact, names: dict[int, str], zone: str) -> ChangeRow:
    return {
        "when": times.in_words(fact.at, zone),
        "who": names.get(fact.student, "Everybody"),
        "question": "" if fact.place == WHOLE else str(fact.place + 1),
        "what": _in_words(fact, zone),
    }


def _names(room: Room, class_id: int) -> dict[int, str]:
    return {pupil.id: pupil.name for pupil in room.roster.pupils(class_id)}


def change_rows(room: Room, task: Task) -> list[ChangeRow]:
    names = _names(room, task.class_id)
    return [_row(fact, names, task.work.zone) for fact in reversed(room.ledger.changes(task))]


async def set_work_files(room: Room, class_id: int) -> dict[str, bytes]:
    """Return a table for each piece of set work, with every question, answer and change."""
    names, files = _names(room, class_id), {}
    for task in list(room.ledger.tasks(class_id).values()):
        zone = task.work.zone
        rows: list[list[object]] = [
            ["Time", "Student", "Question", "Event", "Given", "Mark", "Words"]
        ]
        async for fact in in_slices(room.ledger.facts(task)):
            row = _row(fact, names, zone)
            if (
                fact.kind.endswith("asked")
                and room.roster.pupil(fact.student)
                and task.id in room.ledger.tasks(class_id)
            ):
                row["what"] = f"{room.ledger.asked(fact).question} Key: {fact.text}"
            when, given = f"{times.local(fact.at, zone):%Y-%m-%d %H:%M:%S}", "; ".join(fact.given)
            about = when, row["who"], row["question"], fact.kind
            rows.append([*about, given, points_text(fact.points), row["what"]])
        name = for_a_file_name([title_of(room, task)])
        files[f"set-work/{name}-{task.id}.csv"] = csv_bytes(rows)
    return files
