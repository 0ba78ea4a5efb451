"""Join the room's pages and sockets into one server."""

import hashlib
import logging
from typing import Any

from tornado import ioloop, web

from tableodds_classroom.room import limits, pages
from tableodds_classroom.room.backup_pages import BackupDownload, BackupUpload
from tableodds_classroom.room.editing.handler import EditorCall
from tableodds_classroom.room.editing.written_pages import WrittenPages
from tableodds_classroom.room.guarded_files import Lessons
from tableodds_classroom.room.library.papers import LibraryPage, Papers
from tableodds_classroom.room.network.guards import guards
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.student_sockets import DoorSocket, StudentSocket
from tableodds_classroom.room.teacher_sockets import TeacherSocket
from tableodds_classroom.site.connections import Server, most_connections

PING_SECONDS = 15
MOVES_SEEN_MS, IDLERS_SEEN_MS = 10_000, 2000
LAPSES_SEEN_MS = 300_000  # pacing lapses with time alone


def cookie_name(secret: str) -> str:
    """Cookies know no ports, so each room on one computer needs a name of its own."""
    return f"tableodds-{hashlib.sha256(secret.encode()).hexdigest()[:8]}"


def serve(room: Room, secret: str) -> Server:
    for name in "tornado.access", "tornado.general":  # or anybody could fill the terminal
        logging.getLogger(name).setLevel(logging.CRITICAL)
    given, site = {"room": room}, room.builder.site
    routes: list[Any] = [
        *guards(room.network),
        (r"/(?:index\.html)?", pages.HomePage, given),
        (
            r"/(play|teach|set-work|carnival)",
            web.RedirectHandler,
            {"url": "{0}/", "permanent": False},
        ),
        (r"/(play|set-work|carnival)/(?:index\.html)?", pages.StudentsPage, given),
        (r"/teach/carnival", pages.CarnivalReports, given),
        (r"/teach/report", pages.Reports, given),
        (r"/teach/editor-call", EditorCall, given),
        (r"/teach/(|projector|edit|sign-out)", pages.TeacherPage, given),
        (r"/teach/library/(.*)", LibraryPage, given | {"papers": Papers(room)}),
        (r"/teach/codes", pages.CodeSlips, given),
        (r"/teach/download", pages.Download, given),
        (r"/teach/(\w+)\.json", pages.LessonsWords, given),
        (r"/teach/certificate", pages.Certificate, given),
        (r"/teach/backup", BackupDownload, given),
        (r"/teach/upload-backup", BackupUpload, given),
        (r"/deleted", pages.Deleted, given),
        (r"/teach/(desk|projector)-socket", TeacherSocket, given),
        (r"/door-socket", DoorSocket, given),
        (r"/student-socket", StudentSocket, given),
        (r"/(scripts/.+)", pages.Script, {"scripts": pages.room_scripts()}),
        (r"/(.*)", Lessons, {"path": str(site.resolve()), "default_filename": "index.html"}),
    ]
    most = most_connections()
    app = web.Application(
        routes,
        websocket_ping_interval=PING_SECONDS,
        most_sockets=min(limits.MOST_SOCKETS, most * 4 // 5),  # the rest fetch pages and files
        room=room,
        written_pages=WrittenPages(room),
        secret=secret,
        cookie=cookie_name(secret),
    )
    server = Server(app, most, max_body_size=1000, body_timeout=10)
    room.network.serve(server)
    ioloop.PeriodicCallback(room.all_changed, LAPSES_SEEN_MS).start()
    ioloop.PeriodicCallback(room.follow_network, MOVES_SEEN_MS).start()
    ioloop.PeriodicCallback(room.look_for_idlers, IDLERS_SEEN_MS).start()
    room.begin()
    return server
