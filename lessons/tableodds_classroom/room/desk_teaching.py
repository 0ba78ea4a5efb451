"""The part of the teacher's page that runs a lesson: its pace, what is open, and who needs help."""

from dataclasses import replace
from typing import Any, TypeVar

from tableodds.errors import unknown_name, whole_number
from tableodds_classroom.languages.catalogue import (
    language_names,
)
from tableodds_classroom.room.desk_class import AtAClass
from tableodds_classroom.room.limits import MOST_STEPS
from tableodds_classroom.room.roster import Access
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import milliseconds

SceneT = TypeVar("SceneT")


class Teaching(AtAClass[SceneT]):
    def _pace(self, **changes: Any) -> None:
        self._roster.set_pace(self._class_id, replace(self._class.pace, **changes))
        self._tell_all()

    @action
    def set_lesson(self, link: str) -> None:
        if link not in self._room.offer.lessons:
            raise unknown_name(link, "a lesson of this room", self._room.offer.lessons)
        self._pace(**vars(self._class.pace.on_to(link)))

    @action
    def bring(self, step: int) -> None:
        pace, step = self._class.pace, whole_number(step, "step", 0, MOST_STEPS)
        limit = None if pace.limit is None else max(pace.limit, step)
        self._pace(call=max(milliseconds(), pace.call + 1), step=step, limit=limit, is_paused=False)

    @action
    def hold(self, step: int | None) -> None:
        self._pace(limit=None if step is None else whole_number(step, "step", 0, MOST_STEPS))

    @action
    def pause(self, on: bool) -> None:
        self._pace(is_paused=on)

    @action
    def reveal(self, step: int, on: bool) -> None:
        others = [each for each in self._class.pace.revealed if each != step]
        self._pace(revealed=others + ([whole_number(step, "step", 0, MOST_STEPS)] if on else []))

    @action
    def project(self, key: str) -> None:
        self._pace(projected=key[:200])

    @action
    def pool(self, class_id: int, on: bool) -> None:
        others = [each for each in self._real_class.pace.pooled if each != class_id]
        other = self._roster.find_class(class_id)
        is_other = other and other.id != self._class_id and not other.is_simulated
        self._pace(pooled=others + ([class_id] if on and is_other else []))

    @action
    def choose(self, items: list[str], on: bool) -> None:
        self._room.records.choose(self._class.id, items, on)
        self._room.all_changed()  # other classes may pool these

    @action
    def end_lesson(self) -> None:
        self._pace(call=0, limit=None, is_paused=False, projected="", revealed=[])
        students, test_of = self._roster.pupils(self._class_id), self._room.ledger.test_of
        self._roster.sign_out_shared([p.id for p in students if not test_of(p.class_id, p.id)])
        self._room.roster_changed(self._class_id)
        self._news = [
            "The lesson is over, and shared devices are signed out. One that is off the Wi-Fi "
            "sends its last work when it is back, if its page is still open."
        ]

    def _tell_all(self) -> None:
        self._room.show(self._class_id)
        self._room.tell(self._class_id)

    def _allow(self, access: Access) -> None:
        self._roster.set_access(self._class_id, access)
        self._tell_all()

    @action
    def open_lessons(self, links: list[str], on: bool) -> None:
        access = self._class.access
        closed = {*access.closed} - {*links} if on else {*access.closed, *links}
        self._allow(replace(access, closed=[n for n in self._room.offer.lessons if n in closed]))

    @action
    def give_leave(self, on: bool) -> None:
        self._allow(replace(self._class.access, has_leave=on))

    @action
    def set_language(self, code: str) -> None:
        if code and code not in language_names():
            raise unknown_name(code, "a language", language_names())
        self._allow(replace(self._class.access, language=code))

    @action
    def write_to(self, student: int, step: int, text: str) -> None:
        link = self._class.pace.lesson
        steps = self._room.offer.lessons[link].steps if link in self._room.offer.lessons else ()
        chosen = steps[whole_number(step, "step", 0, len(steps) - 1)]
        self._room.messages.write(self._pupil(student).id, link, chosen.id, text)
        self.lower_hand(student)

    @action
    def lower_hand(self, student: int) -> None:
        self._room.messages.set_hand(self._pupil(student).id, None)
        self._tell_all()
