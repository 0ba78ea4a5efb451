"""Build the room's site in a process of its own, whose memory then goes with it."""

import asyncio
import json
import subprocess
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import NoReturn, TypedDict

from tableodds import InputError
from tableodds_classroom.room.settings import Settings

NO_DOWNLOAD, NOT_ALL = 3, 4  # how the process exits
PROBLEMS = {
    NO_DOWNLOAD: "The lessons could not be downloaded. Connect this computer to the internet.",
    NOT_ALL: "The lessons are ready, but for one of yours. Mend it and restart, or take it out.",
}


class Progress(TypedDict):
    share: float
    doing: str  # empty while nothing is being built
    problem: str
    details: str


class Builder:
    def __init__(self, site: Path, on_change: Callable[[], None]) -> None:
        self.site, self._on_change = site, on_change
        self.progress: Progress = {"share": 0, "doing": "", "problem": "", "details": ""}
        self._task: asyncio.Task[None] | None = None

    @property
    def has_site(self) -> bool:
        return (self.site / "index.html").exists()

    @property
    def pending(self) -> Progress | None:
        """How the first build is going, or why the last has failed."""
        is_first = self.progress["doing"] and not self.has_site
        return self.progress if is_first or self.progress["problem"] else None

    def start(self, settings: Settings) -> None:
        if not self.progress["doing"]:
            self._say(0, "Starting")
            self._task = asyncio.create_task(self._build(settings))

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def _say(self, share: float, doing: str, problem: str = "", details: str = "") -> None:
        self.progress = {"share": share, "doing": doing, "problem": problem, "details": details}
        self._on_change()

    async def _build(self, settings: Settings) -> None:
        given = json.dumps([str(self.site.absolute()), vars(settings)])
        try:
            code, said = await self._follow([sys.executable, "-m", __name__, given])
        except OSError as error:
            code, said = 1, f"Python could not be started: {error}."
        if code:
            failed = "brought up to date" if self.has_site else "built"
            self._say(1, "", PROBLEMS.get(code, f"The lessons could not be {failed}."), said)
        else:
            self._say(1, "")
        print(
            f"{self.progress['problem']} {said}" if code else "The lessons are ready.", flush=True
        )

    async def _follow(self, command: list[str]) -> tuple[int, str]:
        """Return how it exits, and its last words."""
        process = await asyncio.create_subprocess_exec(
            *command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )
        assert process.stdout and process.stderr  # noqa: PT018
        errors = asyncio.create_task(process.stderr.read())
        try:
            async for line in process.stdout:
                self._say(*json.loads(line))
            last = (await errors).decode(errors="replace").strip().rpartition("\n")[2]
            return await process.wait(), last or "The build was stopped."
        except asyncio.CancelledError:
            process.kill()
            await process.wait()
            raise


def _stop(code: int, why: InputError) -> NoReturn:
    print(why, file=sys.stderr)
    sys.exit(code)


def _build_here(folder: str, given: dict[str, object]) -> None:
    from tableodds.files.shapes import shaped
    from tableodds_classroom.room.own_lessons import at_hand
    from tableodds_classroom.site.building import build, listed_lessons
    from tableodds_classroom.site.parts import MissingPartsError, Parts
    from tableodds_lessons.importing import companions
    from tableodds_lessons.importing.caching import cache_folder
    from tableodds_lessons.importing.trying import tried

    def say(share: float, doing: str) -> None:
        print(json.dumps([share, doing]), file=sys.__stdout__, flush=True)

    settings, site = shaped(Settings, given), Path(folder)
    parts = Parts(cache_folder(Path(settings.cache) if settings.cache else None))
    faults: list[InputError] = []
    try:
        added = companions.added(at_hand(site.parent, settings.add))
        listed_lessons(added, settings.lessons)
    except InputError as error:
        added, faults = [], [error]
    for plan in list(added):  # one notebook must not keep a class from the rest
        try:
            tried(plan, parts.cache)
        except InputError as error:
            added.remove(plan)
            faults.append(error)
    try:
        build(site, parts, False, added, [] if faults else settings.lessons, say)
    except MissingPartsError as error:
        _stop(NO_DOWNLOAD, error)
    if faults:
        _stop(NOT_ALL, faults[0])


if __name__ == "__main__":
    sys.stderr.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    try:
        with redirect_stdout(sys.stderr):
            _build_here(*json.loads(sys.argv[1]))
    except InputError as refusal:
        _stop(1, refusal)
