"""What the parts of the teacher's page share: the class that is open."""

from typing import TypeVar

from tableodds import InputError
from tableodds_classroom.room.desk_set_up import SettingUp
from tableodds_classroom.room.roster import Pupil, Roster, SchoolClass

SceneT = TypeVar("SceneT")


class AtAClass(SettingUp[SceneT]):
    _roster: Roster
    _class_id: int
    _exhibit: str  # where in its tab the teacher is

    @property
    def _class(self) -> SchoolClass:
        if found := self._roster.find_class(self._class_id):
            return found
        raise InputError("That class has been deleted. Open another.")

    @property
    def _real_class(self) -> SchoolClass:
        if self._class.is_simulated:
            raise InputError(
                "The demonstration class keeps its name and its code, and is never pooled with "
                "another. Make a class of your own for that."
            )
        return self._class

    def _pupil(self, student: int) -> Pupil:
        if (pupil := self._roster.pupil(student)) and pupil.class_id == self._class_id:
            return pupil
        raise InputError("That student is no longer in this class.")
