"""The folder of backups: what its files are called, and which of them stay."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from tableodds.files.writing import remove, swap_in

# The next start makes the copy from a "stop" an automatic one, or else one that is set aside.
Kind = Literal["automatic", "stop", "set-aside", "uploaded"]
LATEST, DAYS, WEEKS = 4, 7, 4
_WHEN = "%Y-%m-%d %H.%M.%S"
_NAME = re.compile(rf"(\d{{4}}-\d\d-\d\d \d\d\.\d\d\.\d\d) ({'|'.join(get_args(Kind))})\.sqlite.*")


class Backup(NamedTuple):
    at: datetime
    kind: str
    path: Path


def worth_keeping(times: Sequence[datetime]) -> set[datetime]:
    """Return the latest few, and the last of each of the latest days and weeks that have any.

    So a holiday, in which the room is not used, pushes nothing out.
    """

    def last_of_each(period: Callable[[datetime], object], count: int) -> list[datetime]:
        return list({period(time): time for time in sorted(times)}.values())[-count:]

    return {
        *sorted(times)[-LATEST:],
        *last_of_each(datetime.date, DAYS),
        *last_of_each(lambda time: time.isocalendar()[:2], WEEKS),
    }


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def backups(self, kind: Kind | None = None) -> list[Backup]:
        """Return them with the newest first. Files with other names are never touched."""
        found = []
        for path in self.folder.glob("*"):
            if (name := _NAME.fullmatch(path.name)) and not name[0].endswith((".part", "-journal")):
                with suppress(ValueError):
                    found.append(Backup(datetime.strptime(name[1], _WHEN), name[2], path))
        return sorted((each for each in found if kind in (None, each.kind)), reverse=True)

    def free_path(self, kind: Kind, at: datetime | None = None, ending: str = "") -> Path:
        self.folder.mkdir(0o700, exist_ok=True)
        at = at or datetime.now()
        while (path := self.folder / f"{at:{_WHEN}} {kind}.sqlite{ending}").exists():
            at += timedelta(seconds=1)
        return path

    def take_in(self, file: Path, kind: Kind, ending: str = "") -> Path:
        """Move a file here, under the time of its last change."""
        path = self.free_path(kind, datetime.fromtimestamp(file.stat().st_mtime), ending)
        swap_in(file, path)
        return path

    def prune(self) -> None:
        automatic = self.backups("automatic")
        kept = worth_keeping([each.at for each in automatic])
        for each in automatic:
            if each.at not in kept:
                remove(each.path)
