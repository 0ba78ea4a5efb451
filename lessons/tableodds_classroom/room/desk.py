"""The teacher's page: the classes, and all that can be done with one."""

from typing import ClassVar, Literal, TypedDict, get_args

from tableodds import InputError
from tableodds.files.shapes import fitting
from tableodds.files.text import MEGABYTE
from tableodds_classroom.languages.catalogue import (
    language_names,
)
from tableodds_classroom.lists.class_lists import ClassList
from tableodds_classroom.room import desk_scenes as scenes
from tableodds_classroom.room.demonstration.simulating import attend, demonstration_class
from tableodds_classroom.room.desk_backups import BackupsScene, backups_scene
from tableodds_classroom.room.desk_carnival import FairScene, RunningTheFair, fair_scene
from tableodds_classroom.room.desk_marks import Marker, Marks
from tableodds_classroom.room.desk_set_up import SetUpScene
from tableodds_classroom.room.desk_teaching import Teaching
from tableodds_classroom.room.grading.scenes import WorkScene, work_scene
from tableodds_classroom.room.grading.setting import SettingWork
from tableodds_classroom.room.importing import add_class_list, add_hand_ins, class_list_preview
from tableodds_classroom.room.projector import Invitation, invitation
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.roster import Access, Pace, SchoolClass
from tableodds_classroom.room.tables.hall import TableRow
from tableodds_widgets.core.actions import Upload, action
from tableodds_widgets.core.scripts import DrawnApart
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.core.table_preview import Correction, PreviewScene, TablePreview

Tab = Literal["lesson", "results", "tables", "carnival", "work", "students", "gradebook"]
LARGEST_UPLOAD = 5 * MEGABYTE


class ClassScene(TypedDict):
    card: scenes.ClassCard
    invitation: Invitation
    is_open: bool
    has_begun: bool  # whether any student has opened a lesson
    tab: Tab
    pace: Pace
    access: Access
    languages: dict[str, str]
    knocks: list[scenes.KnockRow]
    hands: list[scenes.HandRow]
    student: int
    waiting: str  # why the lesson cannot be followed yet
    live: scenes.LiveScene | None
    exhibits: scenes.ExhibitsScene | None
    pupils: list[scenes.PupilRow]
    preview: PreviewScene | None  # of a class list that is not added yet
    tables: list[TableRow]
    fair: FairScene | None
    work: WorkScene | None
    marks: Marks | None


class DeskScene(TypedDict):
    warning: str
    news: list[str]
    classes: list[scenes.ClassCard]
    lessons: list[list[str]]
    backups: BackupsScene
    set_up: SetUpScene
    open: ClassScene | None
    most_bytes: int


class Desk(Teaching[DeskScene], SettingWork[DeskScene], RunningTheFair[DeskScene], DrawnApart):
    boxes: ClassVar = {"names": 100_000}
    checks_own_fit = True

    def __init__(self, room: Room) -> None:
        super().__init__()
        self._room, self._roster = room, room.roster
        self._marker = Marker(room)
        self._restore({})

    def shows(self, class_id: int) -> bool:
        return class_id == self._class_id

    def draws_on(self, other_class: int) -> bool:
        return not self._class_id or other_class in self._pooled

    def _parts(self) -> dict[str, object]:
        return {"class": self._class_id, "tab": self._tab, "exhibit": self._exhibit}

    def _restore(self, snapshot: Snapshot) -> None:
        self._class_id = (fitting(int, snapshot.get("class")) or 0) % 2**53
        self._tab: Tab = next((t for t in get_args(Tab) if t == snapshot.get("tab")), "lesson")
        self._exhibit, self._student = str(snapshot.get("exhibit", "")), 0
        self._news: list[str] = []
        self._pooled: list[int] = []
        self._list: TablePreview[ClassList] | None = None

    @action
    def look(self, class_id: int, tab: Tab, exhibit: str) -> None:
        self._restore({"class": class_id, "tab": tab, "exhibit": exhibit})

    @action
    def look_at(self, student: int) -> None:
        self._student = student

    @action
    def add_class(self, name: str) -> None:
        self.look(self._roster.add_class(name), "lesson", "")
        self._room.show(None)

    @action
    def demonstrate(self) -> None:
        self.look(demonstration_class(self._room), "lesson", "")
        self._room.show(None)

    @action
    def rename_class(self, name: str) -> None:
        self._roster.rename_class(self._real_class.id, name)
        self._room.all_changed()

    @action
    def change_code(self) -> None:
        self._roster.change_code(self._real_class.id)
        self._room.all_changed()

    @action
    def set_open(self, is_open: bool) -> None:
        self._roster.set_open(self._class.id, is_open)
        self._room.show(self._class_id)

    @action
    def delete_class(self, name: str) -> None:
        found = self._class
        if " ".join(name.split()).casefold() != found.name.casefold():
            raise InputError(f"Nothing was deleted. To delete the class, type “{found.name}”.")
        self._roster.delete_class(found.id)
        self._restore({})
        self._marker, self._news = Marker(self._room), [f"“{found.name}” is deleted for good."]
        self._room.forget(found.id)

    @action
    def let_in(self, numbers: list[int], on: bool) -> None:
        for number in numbers:
            self._room.door.answer(number, on)

    @action
    def rename(self, student: int, name: str) -> None:
        self._roster.rename(self._pupil(student), name)
        self._room.roster_changed(self._class_id)

    @action
    def merge(self, student: int, into: int) -> None:
        old, new = self._pupil(student), self._pupil(into)
        if old == new:
            raise InputError("Choose another student to merge this one with.")
        self._room.hall(self._class_id).replace_student(old.id, new.id)
        with self._room.database.changing():
            self._room.ledger.merge(self._class_id, old.id, new.id, old.name)
            self._roster.merge(old, new)
        self._room.reload_ground(self._class_id)
        self._news = [f"{new.name} now also has the work of {old.name}."]
        self._room.roster_changed(self._class_id)

    @action
    def remove(self, student: int) -> None:
        pupil = self._pupil(student)
        self._room.hall(self._class_id).replace_student(pupil.id, None)
        self._roster.remove(pupil)
        self._news = [f"{pupil.name} is removed, with their work."]
        self._room.forget(self._class_id)

    @action
    def lock_out(self, student: int) -> None:
        pupil = self._pupil(student)
        self._roster.lock_out(pupil.id)
        self._news = [f"{pupil.name} is signed out everywhere, and has a new personal code."]
        self._room.roster_changed(self._class_id)

    @action
    def add_names(self, text: str) -> None:
        self._show_list(text)

    @action
    def add_list(self, file: Upload) -> None:
        self._show_list(_checked(file))

    def _show_list(self, given: Upload | str) -> None:
        self._news, self._list = [], class_list_preview(self._room, self._class.id, given)

    @action
    def correct_list(self, correction: Correction) -> None:
        self._list = self._list and self._list.corrected(correction)

    @action
    def keep_list(self) -> None:
        if not self._list:
            return
        is_file = isinstance(self._list.given, Upload)
        self._news = add_class_list(self._room, self._class.id, self._list.settled(), is_file)
        self._list = None
        if not is_file:
            self._typed.pop("names", None)
        self._room.roster_changed(self._class_id)

    @action
    def drop_list(self) -> None:
        self._list = None

    @action
    def add_hand_ins(self, files: list[Upload], is_first: bool) -> None:
        self._news = [] if is_first else self._news
        try:
            self._news += add_hand_ins(self._room, self._class.id, map(_checked, files))
        finally:
            self._room.work_changed(self._class_id)

    @action
    def close_table(self, table: str) -> None:
        self._room.hall(self._class.id).close_table(table)

    @action
    def restore_backup(self, name: str) -> None:
        self._room.restore(name)
        self._restore({})
        self._news = [
            "The backup is restored. What the room held before is listed below, marked “Set "
            "aside”. Newer homework, tests and marks are only in there. Students' devices send "
            "any newer work on lessons that they still have. Whoever joined since that backup must "
            "first join again, under the same name."
        ]

    @action
    def delete_backup(self, name: str) -> None:
        self._room.backups.delete(name)
        self._room.show(None)

    def _scene(self) -> DeskScene:
        room, found = self._room, self._roster.find_class(self._class_id)
        self._class_id, self._pooled = (found.id, found.pace.pooled) if found else (0, [])
        problem = room.database.problem and (
            f"{room.database.problem} Students' pages keep their work, and send it again once "
            "that is mended."
        )
        listed = self._roster.classes() if not found or self._tab == "results" else []
        return {
            "warning": problem or room.backups.problem,
            "news": [*self._news, *([] if found else room.folder.news)],
            "backups": backups_scene([] if found else room.backups.listed),
            "set_up": self._room_scene(is_whole=not found),
            "classes": [scenes.class_card(room, each) for each in listed],
            "lessons": [[link, room.offer.title(link)] for link in room.offer.lessons],
            "open": self._class_scene(found) if found else None,
            "most_bytes": LARGEST_UPLOAD,
        }

    def _class_scene(self, found: SchoolClass) -> ClassScene:
        room, tab, link = self._room, self._tab, found.pace.lesson
        simulating = attend(room, found) if found.is_simulated else ""
        is_coming = link in room.offer.lessons and not room.offer.plan(link)
        return {
            "card": scenes.class_card(room, found),
            "invitation": invitation(room, found.code),
            "is_open": found.is_open,
            "has_begun": room.records.has_begun(found.id),
            "tab": tab,
            "pace": found.pace,
            "knocks": scenes.knock_rows(room, found),
            "hands": scenes.hand_rows(room, found),
            "access": found.access,
            "languages": language_names(),
            "student": self._student,
            "waiting": room.offer.problems.get(link, "Getting the lesson ready…")
            if is_coming
            else simulating,
            "live": scenes.live_scene(room, found, self._student) if tab == "lesson" else None,
            "exhibits": scenes.exhibits_scene(room, found, self._exhibit)
            if tab == "results"
            else None,
            "pupils": scenes.pupil_rows(room, found) if tab == "students" else [],
            "preview": self._list.scene() if self._list else None,
            "tables": room.hall(found.id).overview() if tab == "tables" else [],
            "fair": fair_scene(room, found.id) if tab == "carnival" else None,
            "work": work_scene(room, found, self._exhibit) if tab == "work" else None,
            "marks": self._marker.latest(found) if tab == "gradebook" else None,
        }


def _checked(file: Upload) -> Upload:
    file.check_size(LARGEST_UPLOAD, "If it is a zip, unpack it, and drop what is in it.")
    return file
