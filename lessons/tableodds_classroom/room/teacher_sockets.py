"""The teacher's secret, and the sockets of the pages that need it."""

import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from tornado import ioloop, web

from tableodds import InputError
from tableodds.files.shapes import fitting
from tableodds.files.text import MEGABYTE, decode, read_bytes
from tableodds.files.writing import cannot_write, flush_to_disk
from tableodds_classroom.room.desk import Desk
from tableodds_classroom.room.limits import Allowance, Throttle
from tableodds_classroom.room.pooling import POOLS_EVERY
from tableodds_classroom.room.projector import Projector
from tableodds_classroom.room.sockets import Message, Showing, Socket

SECRET_FILE, SHORTEST_SECRET = "teacher-secret.txt", 20
TICKET_FILE = ".ticket-{}"  # which signs the teacher in once
DRAWS_EVERY, LOOKS_EVERY_MS = 0.1, 15_000  # the second, since time alone makes a student stuck


def secret_in(folder: Path) -> str:
    path = folder / SECRET_FILE
    try:
        if not path.exists() or not path.stat().st_size:
            path.touch(0o600)
            path.write_text(f"{secrets.token_hex(16)}\n")
            flush_to_disk(path)
    except OSError as error:
        raise cannot_write(path, error) from None
    secret = decode(read_bytes(path, 1), path).strip()
    if len(secret) < SHORTEST_SECRET or not (secret.isascii() and secret.isalnum()):
        raise InputError(
            f"{path} must hold {SHORTEST_SECRET} or more letters and digits, and nothing else. "
            "Delete it to get a new secret."
        )
    return secret


def new_ticket(folder: Path) -> str:
    """A browser is started with its address in the open, so that must not hold the secret.

    The ticket is a file's name, so that a second start can get one for the room that is running.
    """
    path = folder / TICKET_FILE.format(ticket := secrets.token_hex(16))
    try:
        for unused in folder.glob(TICKET_FILE.format("*")):
            unused.unlink()
        path.touch(0o600)
    except OSError as error:
        raise cannot_write(path, error) from None
    return ticket


def takes_ticket(folder: Path, given: str) -> bool:
    with suppress(OSError):
        if re.fullmatch("[0-9a-f]{32}", given):
            (folder / TICKET_FILE.format(given)).unlink()
            return True
    return False


def is_secret(handler: web.RequestHandler, given: str | None) -> bool:
    return secrets.compare_digest((given or "").encode(), handler.settings["secret"].encode())


def is_teacher(handler: web.RequestHandler) -> bool:
    return is_secret(handler, handler.get_cookie(handler.settings["cookie"]))


class TeacherSocket(Socket):
    largest_message = 16 * MEGABYTE
    _screen: Desk | Projector | None = None
    _is_acting, _held = False, 0  # the second counts messages, which must stay in order

    def prepare(self) -> None:
        if not is_teacher(self):
            raise web.HTTPError(403)

    def begin(self) -> None:
        self.allowance = Allowance(10, 0.5)
        screen = self._screen = (Desk if self.path_args[0] == "desk" else Projector)(self.room)
        self._showing = Showing(self, lambda: {"screen": screen}, DRAWS_EVERY)
        self._for_others = Throttle(partial(self._changed, None), POOLS_EVERY)
        self._clock = ioloop.PeriodicCallback(lambda: self._changed(None), LOOKS_EVERY_MS)

    def _changed(self, class_id: int | None) -> None:
        assert self._screen
        if class_id is None or self._screen.shows(class_id):
            self._screen.redraw()
            self._showing.throttle.ask()
        elif self._screen.draws_on(class_id):
            self._for_others.ask()

    def answer(self, message: Message) -> Message:
        """The page keeps the screen's snapshot, so that a reload opens where it was."""
        assert self._screen
        if message.get("do") == "hello":
            self._screen.restore(fitting(dict[str, object], message.get("snapshot")))  # type: ignore[arg-type]
            self.room.screens.add(self._changed)
            self._clock.stop()
            self._clock.start()
            self._showing.throttle.run()
        else:
            self._is_acting = True
            try:
                self._showing.act(message)
            finally:
                self._is_acting = False
        return {"snapshot": self._screen.snapshot()}

    def send(self, message: Mapping[str, object] | str) -> None:
        """A student's answer shows at once. Only what this page has changed waits for the disk."""

        def release(_: str) -> None:
            self._held -= 1
            self._write(message)

        if self._is_acting or self._held:
            self._held += 1
            self.room.database.when_safe(release)
        else:
            self._write(message)

    def send_reply(self, reply: Message, vouches: bool) -> None:
        """What is deleted has gone from the backups too by the time that the page is told."""
        send, erasing = partial(super().send_reply, reply, vouches), self.room.backups.erasing
        if vouches and erasing and not erasing.done():
            erasing.add_done_callback(lambda done: done.cancelled() or send())
        else:
            send()

    def on_close(self) -> None:
        super().on_close()
        self.room.screens.discard(self._changed)
        if self._screen:
            self._clock.stop()
            self._for_others.cancel()
            self._showing.throttle.cancel()
