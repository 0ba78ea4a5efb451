"""The part of the teacher's page that sets the room up: its network, its pages and its start."""

from dataclasses import replace
from pathlib import Path
from typing import Literal, TypedDict, TypeVar

from tableodds import InputError
from tableodds.errors import unknown_name
from tableodds.files.text import MEGABYTE
from tableodds_classroom.room.builder import Progress
from tableodds_classroom.room.network import certificates
from tableodds_classroom.room.network.network import public_address
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.settings import Way
from tableodds_classroom.room.shortcut import make_shortcut, shortcut_path
from tableodds_classroom.site.adapters import adapters
from tableodds_lessons.importing.companions import is_a_lesson
from tableodds_widgets.core.actions import Upload, action
from tableodds_widgets.core.widget import Widget

SceneT = TypeVar("SceneT")


class AdapterRow(TypedDict):
    name: str
    ip: str
    is_virtual: bool


class SetUpScene(TypedDict):
    way: Way
    address: str
    given: str  # the school's name for this computer, or its proxy's address
    problem: str
    first_visitor: str
    adapters: list[AdapterRow]  # the one in use first
    fingerprint: str
    pages: Progress | None  # while there are none yet, or after a failure
    folder: str
    added: list[str]
    has_shortcut: bool


class SettingUp(Widget[SceneT]):
    _room: Room
    _news: list[str]

    @action
    def connect(self, way: Literal["local", "own", "plain"]) -> None:
        self._room.network.choose(replace(self._room.network.settings, way=way))

    @action
    def connect_by_proxy(self, address: str) -> None:
        if not (address := public_address(address)).startswith("https://"):
            raise InputError("A proxy's address must start with https://.")
        self._room.network.choose(
            replace(self._room.network.settings, way="proxy", address=address)
        )

    @action
    def connect_as_school(self, files: list[Upload], host: str) -> None:
        for file in files:
            file.check_size(MEGABYTE, "Choose the certificate and its key.")
        self._room.network.use_schools(b"\n".join(file.content for file in files), host)

    @action
    def use_adapter(self, name: str) -> None:
        if name not in (names := [adapter.name for adapter in adapters()]):
            raise unknown_name(name, "a network of this computer", names)
        self._room.network.choose(replace(self._room.network.settings, adapter=name))

    @action
    def build_again(self) -> None:
        self._room.builder.start(self._room.network.settings)

    @action
    def add_shortcut(self) -> None:
        path = make_shortcut(self._room.folder.path)
        self._news = [f"“{path.name}” on your desktop now starts the room."]

    @action
    def take_out(self, name: str) -> None:
        network = self._room.network
        kept = [path for path in network.settings.add if Path(path).name != name]
        kept = kept if any(is_a_lesson(Path(path)) for path in kept) else []
        own = {
            plan.link for plan in self._room.offer.lessons.values() if plan.stem == Path(name).stem
        }
        listed = [n for n in network.settings.lessons if n not in {name, Path(name).stem, *own}]
        network.keep(replace(network.settings, add=kept, lessons=listed))
        self._news = [f"From the next start, the room is without {name}. Its marks stay."]

    def _room_scene(self, is_whole: bool) -> SetUpScene:
        """A class's page is drawn at each answer, so it leaves out what asks the system."""
        room, network = self._room, self._room.network
        settings = network.settings
        found = adapters() if is_whole and network.has_free_address else []
        found.sort(key=lambda adapter: f"//{adapter.ip}:" not in network.address)
        is_own = is_whole and network.way == "own"
        return {
            "way": network.way,
            "address": network.address,
            "given": settings.address,
            "problem": network.problem,
            "first_visitor": network.first_visitor,
            "adapters": [{"name": a.name, "ip": a.ip, "is_virtual": a.is_virtual} for a in found],
            "fingerprint": certificates.fingerprint_of(network.certificate) if is_own else "",
            "pages": room.builder.pending,
            "folder": str(room.folder.path),
            "added": [Path(path).name for path in settings.add],
            "has_shortcut": not is_whole or shortcut_path(room.folder.path).exists(),
        }
