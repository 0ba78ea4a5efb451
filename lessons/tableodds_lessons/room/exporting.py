"""A class's gradebook, and all its data as files. The slow parts can run in another thread."""

import io
import json
import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from tableodds.files.spreadsheets import csv_bytes
from tableodds.probability.outcomes import in_order
from tableodds.probability.result_cells import guarded
from tableodds.probability.tally_reading import OUR_HEADING
from tableodds_lessons.room.exhibits import Exhibit, values_in
from tableodds_lessons.room.recognising import as_members
from tableodds_lessons.room.room import Room
from tableodds_lessons.room.roster import SchoolClass
from tableodds_lessons.steps.hand_in import for_a_file_name
from tableodds_lessons.teacher.gradebook import Gradebook, gradebook_of
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.record import Work


class ClassFiles:
    """A copy of a class as it stands, which no longer needs the database."""

    def __init__(self, room: Room, found: SchoolClass) -> None:
        self._own = room.course.own
        self._pupils = {pupil.id: pupil for pupil in room.roster.pupils(found.id)}
        owners = room.records.owners(found.id).items()
        self._pieces = [(number, room.records.content(number), who) for number, who in owners]
        self._places = {n: room.records.places_of(n) for n in self._pupils}
        self._games = room.hall(found.id).saved_games()

    def _works(self) -> Iterator[tuple[int, Work, list[int]]]:
        for number, content, students in self._pieces:
            yield number, WORK_FILE.parse(content, "Stored work"), students

    def gradebook(self) -> Gradebook:
        members = as_members(list(self._pupils.values()))
        works = [
            (members[student], replace(work, widgets={}))
            for _, work, students in self._works()
            for student in students
        ]
        return gradebook_of(list(members.values()), works, self._own)

    def everything(self) -> bytes:
        """Return a zip, whose hand-ins ``tableodds sheet`` and any other room can read."""
        book = self.gradebook()
        files = dict(book.export(kind) for kind in ("csv", "xlsx"))
        files["students.csv"] = self._class_list()
        steps = {
            pupil.name: {page: place._asdict() for page, place in self._places[n].items()}
            for n, pupil in self._pupils.items()
        }
        files["steps.json"] = json.dumps(steps, indent=1).encode()
        for number, work, students in self._works():
            names = [self._pupils[student].name for student in students]
            path = f"hand-ins/{for_a_file_name([work.lesson, *names])}-{number}.json"
            files[path] = WORK_FILE.to_bytes(replace(work, names=names))
        files |= {f"tables/{name}": content for name, content in self._games.items()}
        with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for path, content in files.items():
                archive.writestr(path, content)
        return packed.getvalue()

    def _class_list(self) -> bytes:
        members = {pupil.name: pupil.member.identifiers for pupil in self._pupils.values()}
        headings = list({heading: "" for each in members.values() for heading in each})
        rows = ([name, *(ids.get(h, "") for h in headings)] for name, ids in members.items())
        return csv_bytes([["Name", *headings], *rows])


def results_file(room: Room, found: SchoolClass, exhibit: Exhibit) -> bytes:
    """Return what is in a chart, as the frequency table that ``Tally.read`` opens."""
    counts = Counter(values_in(room.entries(found, exhibit)))
    return csv_bytes([OUR_HEADING, *((each, counts[each]) for each in in_order(counts))], guarded)


def file_stem(found: SchoolClass) -> str:
    return re.sub(r"\W+", "-", found.name).strip("-")
