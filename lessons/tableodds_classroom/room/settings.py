"""What a room remembers from one start to the next."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from tableodds.files.formats import Format
from tableodds.files.writing import write_whole

FILE_NAME = "settings.json"
# How students connect. Until the teacher has said, the room listens as it does for "local".
Way = Literal["", "local", "own", "school", "proxy", "plain"]


@dataclass(frozen=True)
class Settings:
    way: Way = ""
    host: str = ""  # to listen on, if not on every address
    port: int = 8000
    address: str = ""  # what students open, with a school's certificate or behind its proxy
    adapter: str = ""  # the name of the one whose address students are shown
    add: list[str] = field(default_factory=list)  # whole paths
    lessons: list[str] = field(default_factory=list)
    cache: str = ""


SETTINGS_FILE = Format(
    kind=Settings,
    label="tableodds room settings",
    called="a room's settings",
    advice="Delete it, and the room asks again. No class or work is in it.",
    most_megabytes=1,
)


def settings_in(folder: Path) -> Settings:
    path = folder / FILE_NAME
    return SETTINGS_FILE.read(path) if path.exists() else Settings()


def keep_settings(folder: Path, settings: Settings) -> None:
    write_whole(folder / FILE_NAME, SETTINGS_FILE.to_bytes(settings))
