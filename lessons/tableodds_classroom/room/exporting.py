"""All of a class's data, as files."""

import asyncio
import json
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from tableodds.files.spreadsheets import csv_bytes
from tableodds.probability.outcomes import in_order
from tableodds.reading.tallies.result_cells import guarded
from tableodds.reading.tallies.results import OUR_HEADING
from tableodds_classroom.room.desk_carnival import carnival_files
from tableodds_classroom.room.exhibits import Exhibit, values_in
from tableodds_classroom.room.grading.book import Book, class_book
from tableodds_classroom.room.grading.book_files import export
from tableodds_classroom.room.grading.history import set_work_files
from tableodds_classroom.room.limits import in_slices
from tableodds_classroom.room.records import Place
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.roster import Pupil, SchoolClass
from tableodds_lessons.steps.hand_in import for_a_file_name
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.zipping import zipped


async def everything(room: Room, class_id: int) -> bytes:
    """Return a zip, whose hand-ins ``tableodds sheet`` and any other room can read."""
    book = await class_book(room, class_id)
    # Everything is taken at this moment, whatever changes while it is written out.
    pupils = {pupil.id: pupil for pupil in room.roster.pupils(class_id)}
    owners = room.records.owners(class_id).items()
    pieces = [(number, room.records.content(number), who) for number, who in owners]
    steps = {
        pupil.name: {
            page: _in_words(room, page, place) for page, place in room.records.places_of(n).items()
        }
        for n, pupil in pupils.items()
    }
    files = {f"tables/{name}": game for name, game in room.hall(class_id).saved_games().items()}
    files["students.csv"] = _class_list(pupils.values())
    files["steps.json"] = json.dumps(steps, indent=1).encode()
    files |= carnival_files(room, class_id)
    files |= await set_work_files(room, class_id)
    async for number, content, students in in_slices(pieces):
        work, names = WORK_FILE.parse(content, "Stored work"), [pupils[n].name for n in students]
        path = f"hand-ins/{for_a_file_name([work.lesson, *names])}-{number}.json"
        files[path] = WORK_FILE.to_bytes(replace(work, names=names))
    return await asyncio.to_thread(_packed, book, files)


def _in_words(room: Room, link: str, place: Place) -> dict[str, object]:
    steps = room.offer.lessons[link].steps if link in room.offer.lessons else ()
    titles = {step.id: step.title for step in steps}
    return {
        "step": titles.get(place.step, place.step),
        "done": [titles.get(n, n) for n in place.done],
    }


def _packed(book: Book, files: dict[str, bytes]) -> bytes:
    return zipped([export(book, "csv"), export(book, "xlsx"), *files.items()])


def _class_list(pupils: Iterable[Pupil]) -> bytes:
    members = {pupil.name: pupil.member.identifiers for pupil in pupils}
    headings = list({heading: "" for each in members.values() for heading in each})
    rows = ([name, *(ids.get(h, "") for h in headings)] for name, ids in members.items())
    return csv_bytes([["Name", *headings], *rows])


def results_file(room: Room, found: SchoolClass, exhibit: Exhibit) -> bytes:
    """Return what is in a chart, as the frequency table that ``Tally.read`` opens."""
    counts = Counter(values_in(room.entries(found, exhibit)))
    return csv_bytes([OUR_HEADING, *((each, counts[each]) for each in in_order(counts))], guarded)


def file_stem(found: SchoolClass) -> str:
    return re.sub(r"\W+", "-", found.name).strip("-")
