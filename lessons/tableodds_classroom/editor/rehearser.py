"""The room's line to its rehearsal. That process starts when it is wanted, and ends when idle."""

import asyncio
import json
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from tempfile import TemporaryDirectory
from typing import Any

from tableodds import InputError
from tableodds.files.shapes import as_json
from tableodds.files.text import MEGABYTE

MOST_SECONDS, IDLE_SECONDS = 30, 1800
TOO_SLOW = (
    f"Trying this took over {MOST_SECONDS} seconds, and was stopped. Undo your last change, or use "
    "fewer throws or a smaller game."
)


class Rehearser:
    def __init__(self) -> None:
        self._process: Process | None = None
        self._folder: TemporaryDirectory[str] | None = None
        self._turn, self._idle = asyncio.Lock(), list[asyncio.Task[None]]()

    async def ask(self, do: str, **arguments: object) -> Any:
        async with self._turn:
            while self._idle:
                self._idle.pop().cancel()
            try:
                async with asyncio.timeout(MOST_SECONDS):
                    reply = json.loads(await self._exchange(as_json({"do": do, **arguments})))
            except (OSError, ValueError) as error:
                await self.close()
                is_slow = isinstance(error, TimeoutError)
                raise InputError(TOO_SLOW if is_slow else "Trying it failed. Try again.") from None
            self._idle.append(asyncio.create_task(self._rest()))
        if "error" in reply:
            raise InputError(reply["error"])
        return reply["result"]

    async def _exchange(self, request: str) -> bytes:
        if not self._process:
            self._folder = TemporaryDirectory(ignore_cleanup_errors=True)
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "tableodds_classroom.editor.rehearsal"),
                stdin=PIPE,
                stdout=PIPE,
                stderr=DEVNULL,
                cwd=self._folder.name,
                limit=64 * MEGABYTE,
            )
        assert self._process.stdin and self._process.stdout  # noqa: PT018
        self._process.stdin.write(f"{request}\n".encode())
        return await self._process.stdout.readline()

    async def _rest(self) -> None:
        await asyncio.sleep(IDLE_SECONDS)
        await self.close()

    async def close(self) -> None:
        process, folder = self._process, self._folder
        self._process = self._folder = None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
        if folder:
            folder.cleanup()
