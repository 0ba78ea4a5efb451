"""Backups on their way to and from the teacher's browser. They may be large, so they stream."""

from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, cast

from tornado import http1connection, web

from tableodds import InputError
from tableodds.files.text import MEGABYTE
from tableodds.files.writing import remove
from tableodds_classroom.room.pages import ForTheTeacher
from tableodds_classroom.room.store.backups import LARGEST_UPLOAD
from tableodds_classroom.room.store.faults import cause_of
from tableodds_classroom.room.teacher_sockets import is_teacher

UPLOAD_SECONDS = 3600
OURS = "X-Tableodds"  # another site's page cannot add a header to a request


class BackupDownload(ForTheTeacher):
    async def get(self) -> None:
        """With no name, it is of the room as it is now."""
        backups, name = self.room.backups, self.get_query_argument("name", "")
        try:
            path = backups.path_of(name) if name else await backups.take()
        except InputError as error:
            return self.refuse_file(error)
        self.name_file(f"tableodds room {path.name.replace(' automatic', '')}")
        with path.open("rb") as stream:
            self.set_header("Content-Length", path.stat().st_size)
            while piece := stream.read(MEGABYTE):
                self.write(piece)
                await self.flush()
        return None


@web.stream_request_body
class BackupUpload(ForTheTeacher):
    SUPPORTED_METHODS = ("POST",)
    _stream: BinaryIO | None = None
    _problem = ""

    def prepare(self) -> None:
        size = self.request.headers.get("Content-Length", "")
        if not (is_teacher(self) and OURS in self.request.headers and size.isdecimal()):
            raise web.HTTPError(403)
        connection = cast(http1connection.HTTP1Connection, self.request.connection)
        connection.set_max_body_size(LARGEST_UPLOAD)
        connection.set_body_timeout(UPLOAD_SECONDS)
        try:
            self.room.backups.check_room_for(int(size))
            self._stream = self.room.backups.draft_for_upload().open("wb")
        except OSError as error:
            self._fail(error)

    def _fail(self, error: OSError) -> None:
        self._problem = f"The room cannot take that file, because {cause_of(error)}."

    def data_received(self, chunk: bytes) -> None:
        try:
            if self._stream and not self._problem:
                self._stream.write(chunk)
                self._stream.flush()
        except OSError as error:
            self._fail(error)

    async def post(self) -> None:
        try:
            if self._stream and not self._problem:
                self._stream.close()
                await self.room.backups.take_upload(Path(self._stream.name))
        except InputError as error:
            self._problem = str(error)
        self._drop_draft()
        self.set_status(400 if self._problem else 200)
        self.write({"problem": self._problem})

    def _drop_draft(self) -> None:
        if stream := self._stream:
            self._stream = None
            with suppress(OSError):  # the next start removes it
                stream.close()
            with suppress(OSError):
                remove(Path(stream.name))

    def on_connection_close(self) -> None:
        super().on_connection_close()
        self._drop_draft()
