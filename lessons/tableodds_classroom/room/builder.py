"""Build the room's site in a process of its own, whose memory then goes with it."""

import asyncio
import json
import subprocess
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import TypedDict

from tableodds import InputError
from tableodds_classroom.room.settings import Settings


class Progress(TypedDict):
    share: float
    doing: str  # empty while nothing is being built
    problem: str


class Builder:
    def __init__(self, site: Path, on_change: Callable[[], None]) -> None:
        self.site, self._on_change = site, on_change
        self.progress: Progress = {"share": 0, "doing": "", "problem": ""}
        self._settings = Settings()
        self._task: asyncio.Task[None] | None = None

    @property
    def has_site(self) -> bool:
        return (self.site / "index.html").exists()

    @property
    def pending(self) -> Progress | None:
        """How the first build is going, or why the last has failed."""
        is_first = self.progress["doing"] and not self.has_site
        return self.progress if is_first or self.progress["problem"] else None

    def start(self, settings: Settings | None = None) -> None:
        if not self.progress["doing"]:
            self._settings = settings or self._settings
            self._say(0, "Starting")
            self._task = asyncio.create_task(self._build())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def _say(self, share: float, doing: str, problem: str = "") -> None:
        self.progress = {"share": share, "doing": doing, "problem": problem}
        self._on_change()

    async def _build(self) -> None:
        given = json.dumps([str(self.site.absolute()), vars(self._settings)])
        command = [sys.executable, "-m", __name__, given]
        try:
            said = await self._follow(command)
        except OSError as error:
            said = f"Python could not be started: {error}."
        failed = "brought up to date" if self.has_site else "built, so only tables work"
        self._say(1, "", said and f"The lessons' pages could not be {failed}. {said}")
        print(self.progress["problem"] or "The lessons are ready.", flush=True)

    async def _follow(self, command: list[str]) -> str:
        """Return why it failed, if it did."""
        process = await asyncio.create_subprocess_exec(
            *command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )
        assert process.stdout and process.stderr  # noqa: PT018
        errors = asyncio.create_task(process.stderr.read())
        try:
            async for line in process.stdout:
                self._say(*json.loads(line))
            last = (await errors).decode(errors="replace").strip().rpartition("\n")[2]
            return (last or "The build was stopped.") if await process.wait() else ""
        except asyncio.CancelledError:
            process.kill()
            await process.wait()
            raise


def _build_here(folder: str, given: dict[str, object]) -> None:
    from tableodds.files.shapes import shaped
    from tableodds_classroom.site.building import build
    from tableodds_classroom.site.parts import Parts
    from tableodds_lessons.importing import companions
    from tableodds_lessons.importing.caching import cache_folder

    def say(share: float, doing: str) -> None:
        print(json.dumps([share, doing]), file=sys.__stdout__, flush=True)

    settings = shaped(Settings, given)
    parts = Parts(cache_folder(Path(settings.cache) if settings.cache else None))
    with redirect_stdout(sys.stderr):
        added = companions.added([*map(Path, settings.add)])
        build(Path(folder), parts, False, added, settings.lessons, say)


if __name__ == "__main__":
    sys.stderr.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    try:
        _build_here(*json.loads(sys.argv[1]))
    except InputError as refusal:
        sys.exit(str(refusal))
