"""A notebook's tie to a live class. It runs in a thread, which only ever reads the open work."""

import asyncio
import json
import re
import threading
from collections.abc import Callable
from contextlib import suppress
from random import uniform
from typing import Any

from tableodds import InputError
from tableodds.files.text import MEGABYTE
from tableodds_lessons.work.class_pass import PATIENCE, Pass, secured
from tableodds_lessons.work.file_format import WORK_FILE, text_within
from tableodds_lessons.work.names import are_strangers
from tableodds_lessons.work.open_work import OpenWork
from tableodds_lessons.work.record import Work
from tableodds_lessons.work.storage import work_path

PROTOCOL = "tableodds-1"  # the token goes beside it, since an address would end up in logs
SIGNED_OUT, BY_NAME = 4401, "lesson "  # a notebook knows its lesson's name, and not its link
LARGEST_WORK = MEGABYTE
LOOKS_EVERY, PAUSE = 0.1, 3  # seconds


class _SignedOutError(Exception):
    pass


class _Line:
    def __init__(self, hear: Callable[[dict[str, Any]], None]) -> None:
        self._hear, self._messages = hear, asyncio.Queue[str | bytes | None]()

    async def open(self, held: Pass, path: str, *protocols: str) -> None:
        from tornado.httpclient import HTTPRequest
        from tornado.websocket import websocket_connect

        trust = held.trust() if held.address.startswith("https") else None
        opening = websocket_connect(
            HTTPRequest(re.sub("^http", "ws", held.address) + path, ssl_options=trust),
            on_message_callback=self._messages.put_nowait,
            ping_interval=PATIENCE,
            subprotocols=list(protocols) or None,
        )
        self.socket = await asyncio.wait_for(opening, PATIENCE)

    async def listen(self, seconds: float) -> dict[str, Any] | None:
        """Pass on any news, and return any reply."""
        try:
            text = await asyncio.wait_for(self._messages.get(), seconds)
        except TimeoutError:
            return None
        if text is None:
            raise _SignedOutError if self.socket.close_code == SIGNED_OUT else ConnectionError
        message: dict[str, Any] = json.loads(text)
        if "is" not in message:
            return message
        self._hear(message)
        return None

    async def ask(self, do: str, **more: object) -> dict[str, Any]:
        with suppress(Exception):  # if the socket has closed, listening tells why
            await self.socket.write_message(json.dumps({"n": 0, "do": do, **more}))
        async with asyncio.timeout(PATIENCE):
            while (reply := await self.listen(PATIENCE)) is None:
                pass
        if "error" in reply:
            raise InputError(str(reply["error"]))
        return reply


class LiveClass:
    """Joins with the ``requests``, if there are any, and then keeps the room up to date.

    Work that comes from the room waits in ``arrived`` for the notebook's own thread.
    """

    def __init__(
        self,
        open_work: OpenWork,
        held: Pass,
        requests: list[dict[str, object]],
        on_change: Callable[[], None],
        on_pass: Callable[[Pass], None],
    ) -> None:
        self._on_pass = on_pass
        self._open, self.held, self._on_change = open_work, held, on_change
        self.state, self.problem, self.check = "joining" if requests else "away", "", ""
        self.status: dict[str, Any] = {}
        self.arrived: list[tuple[Work | None, bool]] = []  # and whether it is to be opened
        self.place: dict[str, object] = {}
        self.is_leaving = self.is_over = self._is_settled = False
        self._sent: tuple[Work | None, dict[str, object]] = None, {}
        self._open_id = ""  # of the work that was last looked at on this connection
        threading.Thread(target=lambda: asyncio.run(self._run(requests)), daemon=True).start()

    def _say(self, state: str, problem: str = "") -> None:
        self.state, self.problem = state, problem
        self._on_change()

    async def _run(self, requests: list[dict[str, object]]) -> None:
        try:
            if requests:
                self._on_pass(held := await secured(self.held))
                self.held = held
            for request in requests:
                await self._join(request)
        except InputError as error:
            return self._say("out", str(error))
        except Exception:
            return self._say("out", f"No room answers at {self.held.address}. Check the address.")
        while not self.is_over:
            try:
                await self._attend()
            except _SignedOutError:
                return self._say("out", "" if self.is_leaving else "You have been signed out.")
            except Exception as error:
                self._say("away", str(error) if isinstance(error, InputError) else "")
                self.is_over |= self.is_leaving
                await asyncio.sleep(uniform(PAUSE / 2, PAUSE))
        return None

    async def _join(self, request: dict[str, object]) -> None:
        answers: list[dict[str, Any]] = []
        await (line := _Line(answers.append)).open(self.held, "door-socket")
        try:
            asks = not request["personal"]
            answer = await line.ask("join", token=self.held.token, asks_teacher=asks, **request)
            self.check = answer["check"]
            self._say("waiting" if self.check else "joining")
            while answer["state"] == "waiting" and not self.is_leaving:
                await line.listen(LOOKS_EVERY)
                answer = answers[0] if answers else answer
        finally:
            line.socket.close()
        if answer["state"] != "in":
            raise InputError("Your teacher did not let you in under that name.")

    def _hear(self, news: dict[str, Any]) -> None:
        if news["is"] == "status":
            self.status = news
            self._on_change()
        elif news["is"] == "changed":
            self._sent = None, self._sent[1]

    async def _attend(self) -> None:
        line, open_work = _Line(self._hear), self._open
        await line.open(self.held, "student-socket", PROTOCOL, self.held.token)
        try:
            self._open_id = ""
            path = work_path(open_work.name, open_work.questions.edition).as_posix()
            welcome = await line.ask("hello", page=BY_NAME + open_work.name, paths=[path])
            if welcome.get("is_ended"):
                if self._is_settled:  # or else the work here may be the next student's
                    self._sent = None, self.place
                    await self._send(line)
                await line.ask("leave")
            self.status, self._sent = welcome["status"], (None, {})
            if not self._is_settled:
                await self._settle(line, welcome["files"].get(path), welcome["held"])
                self._is_settled = True
            self._say("in")
            while not self.is_over:
                await self._send(line)
                if self.is_leaving:
                    await line.ask("leave")
                await line.listen(LOOKS_EVERY)
        finally:
            line.socket.close()

    async def _settle(self, line: _Line, stored: str | None, held: list[str]) -> None:
        """Choose between the work that is open and the room's. Somebody else's is never sent."""
        ours, theirs = (
            self._open.work,
            WORK_FILE.parse(stored.encode(), "Your work") if stored else None,
        )
        # The room's order decides, and no clock. Answers that it has never seen are the latest.
        is_known = any(each.startswith(f"{ours.lesson} {ours.id} ") for each in held)
        if are_strangers(ours.names, [person["name"] for person in self.status["people"]]):
            self.arrived.append((theirs, True))
        elif theirs and theirs.id != ours.id and (is_known or not ours.attempts):
            if ours.attempts:
                await self._send(line)
            self.arrived.append((theirs, True))

    async def _send(self, line: _Line) -> None:
        work, place = self._open.work, self.place
        if place != self._sent[1]:
            await line.ask("at", **place)
            self._sent = self._sent[0], place
        if work is self._sent[0] or any(opens for _, opens in self.arrived):
            return
        self._sent = work, place  # first, so that news of a change meanwhile has it sent again
        before, self._open_id = self._open_id, work.id
        arrival = "late" if not before else "live" if before == work.id else "opened"
        if arrival == "opened" or not work.is_blank:
            text, _ = text_within(work, LARGEST_WORK)
            reply = await line.ask("work", text=text, is_whole=True, arrival=arrival)
            if merged := reply.get("text"):
                self.arrived.append((WORK_FILE.parse(merged.encode(), "Your work"), False))
                self._on_change()
