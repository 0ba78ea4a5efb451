"""The editor's calls on their way in. They may be slow or large, so no socket takes them."""

import asyncio
import logging
from contextlib import suppress
from typing import cast

from tornado import http1connection, web

from tableodds import InputError
from tableodds.files.shapes import as_json
from tableodds.files.text import MEGABYTE, load_json
from tableodds_classroom.room.backup_pages import OURS
from tableodds_classroom.room.editing.calls import Editor
from tableodds_classroom.room.pages import ForTheTeacher
from tableodds_classroom.room.store.database import NotSavedError
from tableodds_classroom.room.teacher_sockets import is_teacher
from tableodds_widgets.core.actions import perform

LARGEST_CALL, CALL_SECONDS = 16 * MEGABYTE, 120


@web.stream_request_body
class EditorCall(ForTheTeacher):
    SUPPORTED_METHODS = ("POST",)

    def prepare(self) -> None:
        if not (is_teacher(self) and OURS in self.request.headers):
            raise web.HTTPError(403)
        connection = cast(http1connection.HTTP1Connection, self.request.connection)
        connection.set_max_body_size(LARGEST_CALL)
        connection.set_body_timeout(CALL_SECONDS)
        self._body = bytearray()

    def data_received(self, chunk: bytes) -> None:
        self._body += chunk

    async def post(self) -> None:
        """Nothing is said to be saved before it would outlast a power cut."""
        safe = asyncio.get_running_loop().create_future()
        try:
            reply = {"result": await perform(Editor(self.room), self._message())}
        except InputError as error:
            reply = {"error": str(error), "again": isinstance(error, NotSavedError)}
        except Exception:
            logging.getLogger(__name__).exception("A request failed.")
            reply = {"error": "The room could not do that. Its terminal says why."}
        self.room.database.when_safe(safe.set_result)
        if (problem := await safe) and "result" in reply:
            reply = {"error": problem, "again": True}
        self.set_header("Content-Type", "application/json")
        self.write(as_json(reply))

    def _message(self) -> dict[str, object]:
        with suppress(ValueError):
            if isinstance(message := load_json(self._body.decode()), dict):
                return message
        raise InputError('Send a JSON object with "do".')
