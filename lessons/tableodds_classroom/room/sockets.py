"""What all the room's WebSockets share: a check of their origin, limits, and replies."""

import asyncio
import logging
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from tableodds import InputError
from tableodds.files.shapes import as_json
from tableodds.files.text import load_json
from tableodds.words import said_in
from tableodds_classroom.room.limits import Allowance, Throttle
from tableodds_classroom.room.network.network import is_from_here
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.store.database import NotSavedError
from tableodds_lessons.steps.runner import widget_state
from tableodds_widgets.core.widget import Widget

Message = dict[str, Any]
Widgets = Mapping[str, Widget[object]]
CROWDED = 4429  # why a socket was closed
LEAST_COST = 0.002  # seconds that any message counts for
ONLY_LOOKING = ("ping", "hello", "find", "tasks")
OPEN: set["Socket"] = set()


class Socket(WebSocketHandler):
    """A request starts with a number "n", which its reply repeats, and has "do". News has "is".

    Each sender has an allowance of the server's time. Beyond it they are refused, and their socket
    is not read for a moment, so a flood piles up on their own side.
    """

    largest_message = 2000
    allowance: Allowance

    def initialize(self, room: Room) -> None:
        self.room = room

    @property
    def max_message_size(self) -> int:
        return self.largest_message

    def check_origin(self, origin: str) -> bool:
        ours = urlsplit(self.room.network.address)
        with suppress(ValueError):
            return (
                super().check_origin(origin) or origin == f"{ours.scheme}://{ours.netloc}".lower()
            )
        return False

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        OPEN.add(self)
        stream = self.ws_connection.stream  # type: ignore[union-attr]
        is_passed_on = self.room.network.way == "proxy" and "X-Real-IP" in self.request.headers
        self.is_from_elsewhere = is_passed_on or not is_from_here(stream)
        if self.is_from_elsewhere:
            self.room.network.note_visitor(str(self.request.remote_ip))
        self.begin()

    def begin(self) -> None:
        raise NotImplementedError

    def answer(self, message: Message) -> Mapping[str, object] | None:
        raise NotImplementedError

    def is_turned_away(self, is_too_many: bool, why: str) -> bool:
        is_full = len(OPEN) > self.settings["most_sockets"]
        if is_full or is_too_many:
            self.close(CROWDED, "The room is full." if is_full else why)
        return is_full or is_too_many

    def close(self, code: int | None = None, reason: str | None = None) -> None:
        close = super().close
        self.room.database.when_safe(lambda _: close(code, reason))
        self.on_close()  # the other side may take its time, and is heard no more

    def on_close(self) -> None:
        OPEN.discard(self)

    async def on_message(self, text: str | bytes) -> None:
        with suppress(asyncio.CancelledError):  # the room is stopping
            await asyncio.sleep(self._take(text))

    def _take(self, text: str | bytes) -> float:
        """Return how long to leave the socket unread. Even with 0, the others get their turn."""
        if self not in OPEN:
            return 1
        if wait := self.allowance.wait():
            numbered = isinstance(text, str) and re.match(r'\{"n": ?(\d{1,15})', text)
            slow = {"error": "That was too much at once. Wait a moment.", "again": True}
            self.send({"n": int(numbered[1]), **slow} if numbered else slow)
            return min(max(wait, 1), 5)
        began = time.thread_time()
        self.send_reply(*self._reply(text))
        self.allowance.spend(max(time.thread_time() - began, LEAST_COST))
        return 0

    def _reply(self, text: str | bytes) -> tuple[Message, bool]:
        """Return the reply, and whether it vouches for something that is to be stored."""
        try:
            message = load_json(text) if isinstance(text, str) else None
        except ValueError:
            message = None
        if not isinstance(message, dict) or type(number := message.get("n")) is not int:
            return {"error": 'Send a JSON object with "do" and "n".'}, False
        try:
            reply = None if message.get("do") == "ping" else self.answer(message)
            return {"n": number, **(reply or {})}, message.get("do") not in ONLY_LOOKING
        except InputError as error:
            why, again = str(error), isinstance(error, NotSavedError)  # it may work later
            return {"n": number, "error": why, "again": again, "said": said_in(why)}, False
        except Exception:
            logging.getLogger(__name__).exception("A request failed.")
            why = "The room could not do that. Its terminal says why."
            return {"n": number, "error": why}, False

    def send_reply(self, reply: Message, vouches: bool) -> None:
        def write(problem: str) -> None:
            refusal = {"n": reply.get("n"), "error": problem, "again": True}
            self._write(refusal if problem and vouches else reply)

        self.room.database.when_safe(write)

    def send(self, message: Mapping[str, object] | str) -> None:
        """Nobody hears of a change before it would outlast a power cut."""
        self.room.database.when_safe(lambda _: self._write(message))

    def _write(self, message: Mapping[str, object] | str) -> None:
        with suppress(WebSocketClosedError):
            sent = self.write_message(message if isinstance(message, str) else _text(message))
            sent.add_done_callback(lambda done: done.cancelled() or done.exception())


def _text(value: object) -> str:
    return as_json(value, separators=(",", ":"))


class Showing:
    """Runs widgets for a page at the far end of a socket, and sends those that have changed."""

    def __init__(self, socket: Socket, widgets: Callable[[], Widgets], gap: float) -> None:
        self._socket, self._widgets = socket, widgets
        self._answered: dict[str, str] = {}
        self._sent: dict[str, str] = {}  # as JSON
        self.throttle = Throttle(self._send, gap)

    def act(self, message: Message) -> None:
        name, action = str(message.get("name")), message.get("message")
        widget = self._widgets().get(name)
        if widget and isinstance(action, dict):
            widget.act(action)
            self._answered[name] = str(action.get("ticket", self._answered.get(name, "")))[:100]
        self.throttle.run()

    def _send(self) -> None:
        widgets = self._widgets()
        states = {n: _text(widget_state(w, self._answered.get(n, ""))) for n, w in widgets.items()}
        if states != self._sent:
            before, self._sent = self._sent, states
            changed = ",".join(f"{_text(n)}:{s}" for n, s in states.items() if s != before.get(n))
            self._socket.send(
                f'{{"is":"screen","order":{_text([*states])},"changed":{{{changed}}}}}'
            )
