"""The screen that the whole class sees. Its scene holds no name."""

from functools import lru_cache
from typing import TypedDict

import segno

from tableodds.files.shapes import fitting
from tableodds_classroom.room.carnival.showing import fair_html
from tableodds_classroom.room.room import CARNIVAL_PAGE, Room
from tableodds_widgets.core.scripts import DrawnApart
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.core.widget import Widget


class Invitation(TypedDict):
    address: str
    code: str
    qr: str
    has_warning: bool  # that a browser gives of the room's own certificate


class ProjectorScene(TypedDict):
    invitation: Invitation | None  # None once the class has been deleted
    title: str
    here: int
    is_simulated: bool
    exhibit: str


@lru_cache(maxsize=200)
def _qr(link: str) -> str:
    code = segno.make(link, micro=False)
    return str(code.svg_inline(omitsize=True, light="#fff", title="A QR code of the class's link"))


def invitation(room: Room, code: str) -> Invitation:
    address, has_warning = room.network.address, room.network.way == "own"
    qr = _qr(f"{address}?class={code}")
    return {"address": address, "code": code, "qr": qr, "has_warning": has_warning}


class Projector(Widget[ProjectorScene], DrawnApart):
    checks_own_fit = True

    def __init__(self, room: Room) -> None:
        super().__init__()
        self._room, self._class_id = room, 0

    def shows(self, class_id: int) -> bool:
        return class_id == self._class_id

    def draws_on(self, _other_class: int) -> bool:
        return bool(self.scene()["exhibit"])

    def _parts(self) -> dict[str, object]:
        return {"class": self._class_id}

    def _restore(self, snapshot: Snapshot) -> None:
        self._class_id = (fitting(int, snapshot.get("class")) or 0) % 2**53

    def _scene(self) -> ProjectorScene:
        room = self._room
        if not (found := room.roster.find_class(self._class_id)):
            return {
                "invitation": None,
                "title": "",
                "here": 0,
                "is_simulated": False,
                "exhibit": "",
            }
        chosen = [each for each in room.exhibits(found) if each.key == found.pace.projected]
        html = "".join(room.html(found, each, each.step in found.pace.revealed) for each in chosen)
        is_the_fair = found.pace.projected == CARNIVAL_PAGE
        return {
            "invitation": invitation(room, found.code),
            "title": ("" if is_the_fair else room.offer.title(found.pace.lesson)) or found.name,
            "here": len(room.pages_open(found.id)),
            "is_simulated": found.is_simulated,
            "exhibit": fair_html(room.ground(found.id)) if is_the_fair else html,
        }
