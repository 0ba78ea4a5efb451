"""Appraise stalls one at a time, each in a process of its own, so that none holds up the room."""

import asyncio
import json
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from tableodds.designs.budget import TOO_LARGE
from tableodds.designs.design import Design
from tableodds.designs.limits import DESIGN_FILE
from tableodds.files.shapes import shaped
from tableodds_classroom.room.carnival.appraisal import Appraisal

MOST_SECONDS = 60  # by the clock. Solving has a budget of its own, in the processor's time.
FAILED = "The room could not work out your game. Offer it again."


class Appraiser:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1)
        self._process: subprocess.Popen[bytes] | None = None
        self._is_closed = False

    def ask(
        self, design: Design, is_wanted: Callable[[], bool], then: Callable[[Appraisal], None]
    ) -> None:
        """A stall that is replaced while it waits is passed over."""

        def job() -> Appraisal | None:
            return self._run(design) if is_wanted() and not self._is_closed else None

        def done(future: asyncio.Future[Appraisal | None]) -> None:
            if not (self._is_closed or future.cancelled()) and (found := future.result()):
                then(found)

        asyncio.get_running_loop().run_in_executor(self._worker, job).add_done_callback(done)

    def _run(self, design: Design) -> Appraisal:
        # With -P, no file in the room's folder can stand in for a module.
        command, pipe = [sys.executable, "-P", "-m", Appraisal.__module__], subprocess.PIPE
        try:
            with subprocess.Popen(command, stdin=pipe, stdout=pipe) as self._process:
                try:
                    said, _ = self._process.communicate(DESIGN_FILE.to_bytes(design), MOST_SECONDS)
                finally:
                    self._process.kill()
            return shaped(Appraisal, json.loads(said))
        except subprocess.TimeoutExpired:
            return Appraisal(TOO_LARGE)
        except (OSError, ValueError):
            return Appraisal(FAILED)

    def close(self) -> None:
        self._is_closed = True
        if self._process:
            self._process.kill()
        self._worker.shutdown(wait=False, cancel_futures=True)
