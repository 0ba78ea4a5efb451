"""The room's pages and files. Every link is relative, so a proxy may put them under a path."""

import asyncio
import gzip
import json
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markupsafe import Markup
from tornado import web

from tableodds import InputError
from tableodds.display.markup import document, tag
from tableodds_classroom.languages.catalogue import (
    codes,
)
from tableodds_classroom.room.carnival.report import reports_page
from tableodds_classroom.room.desk_carnival import reports_of
from tableodds_classroom.room.exporting import everything, file_stem, results_file
from tableodds_classroom.room.grading.book import class_book
from tableodds_classroom.room.grading.book_files import export
from tableodds_classroom.room.grading.book_pages import reports
from tableodds_classroom.room.guarded_files import give_teachers_ticket
from tableodds_classroom.room.limits import in_slices
from tableodds_classroom.room.network.certificates import file_to_trust
from tableodds_classroom.room.notice_page import notice_page, root_of
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.teacher_sockets import (
    SECRET_FILE,
    is_secret,
    is_teacher,
    takes_ticket,
)
from tableodds_classroom.site.cards import course_map, picture_name, students_card
from tableodds_classroom.site.lesson_page import NO_SCRIPT, script_files
from tableodds_classroom.site.look import (
    framed,
    header,
    language_switch,
    sheet,
    way_back,
)
from tableodds_classroom.site.python import BUILT
from tableodds_lessons.plans.plan import Plan

MOST_KEYS = 100
TITLES = {
    "home": "Your class",
    "play": "Play together",
    "carnival": "The carnival",
    "desk": "Your classes",
    "set-work": "Set work",
    "edit": "Edit a lesson",
}
_LINKS = {
    "play": [way_back("My class", "../")],
    "carnival": [way_back("My class", "../"), tag("a", "The studio", href="../studio/")],
    "set-work": [way_back("My class", "../")],
    "edit": [way_back("The desk", "./")],
    "desk": [tag("a", "Sign out", href="sign-out", class_="last")],
}
_KINDS = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}
# The desk is in English, but for the questions, choices and replies that students had.
_OF_STUDENTS = ".to-question, .to-votes, .to-students-words"
NEEDS_SECRET = (
    "This page is the teacher's. Open the address that tableodds room printed for the teacher, or "
    f"type the secret from {SECRET_FILE} in the room's folder."
)
_SLIPS = (
    "main{display:grid;font:var(--to-body) var(--to-font);grid-template-columns:1fr 1fr}"
    "p{border:1px dashed var(--to-edge);break-inside:avoid;display:grid;gap:.3em;margin:0;"
    "overflow-wrap:anywhere;padding:1em}code{font-size:1.5em;font-weight:700}"
)


def room_scripts() -> dict[str, bytes]:
    """The lessons' pages are the site's, with the room's script in place of their own.

    They are packed once, since packing for each request would take time from students' answers.
    """
    own = (BUILT.parent / "room").iterdir()
    files = script_files(for_a_room=True) | {f"scripts/{p.name}": p.read_bytes() for p in own}
    return {name: gzip.compress(content, mtime=0) for name, content in files.items()}


class _Page(web.RequestHandler):
    def initialize(self, room: Room) -> None:
        self.room = room

    def set_default_headers(self) -> None:
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("X-Frame-Options", "DENY")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("Cache-Control", "no-store")

    def show(self, name: str, root: str, **plan: object) -> None:
        """No script runs here but the room's own, even if some text were to become markup."""
        nonce = secrets.token_hex(16)  # for the frame that saves a file
        policy = f"script-src 'self' 'nonce-{nonce}'; object-src 'none'"
        self.set_header("Content-Security-Policy", policy)
        script = {"home": "home", "set-work": "paper", "edit": "editor"}.get(name, "screen")
        sheets = ("tableodds_widgets", "tableodds_lessons", script)
        data = json.dumps({"name": name, "root": root, **plan}).replace("<", "\\u003c")
        lessons = f"{root}teach/LANGUAGE.json" if name in ("desk", "projector") else ""
        ours = _OF_STUDENTS if name == "desk" else "html"
        switch = Markup() if name == "edit" else language_switch(root, lessons, plan, ours)
        body = [
            *(sheet(root, each) for each in sheets),
            header(*_LINKS.get(name, ()), switch),
            tag("main", tag("noscript", NO_SCRIPT), class_=f"to-room to-{name}"),
            tag("script", Markup(data), id="plan", type="application/json"),
            # JupyterLite reads its settings from every index.html on the way to its own.
            tag("script", "{}", id="jupyter-config-data", type="application/json"),
            tag("script", type="module", src=f"{root}scripts/{script}.js", nonce=nonce),
        ]
        title = f"{TITLES.get(name, name.capitalize())} · tableodds"
        self.write(framed(title, root, *body))


class HomePage(_Page):
    def get(self) -> None:
        def card(plan: Plan, number: int) -> Markup:
            return students_card(plan, number, f"{plan.link}/")

        offer, is_chosen = self.room.offer, bool(self.room.network.settings.lessons)
        lessons = [
            {
                "link": link,
                "title": plan.heading,
                "steps": len(plan.steps),
                "picture": picture_name(plan),
            }
            for link, plan in offer.lessons.items()
        ]
        whole = course_map(list(offer.lessons.values()), is_chosen, card)
        self.show("home", "./", lessons=lessons, map=whole, mark=offer.mark_of("home"))


class StudentsPage(_Page):
    def get(self, name: str) -> None:
        self.show(name, "../")


class ForTheTeacher(_Page):
    def prepare(self) -> None:
        if given := self.get_query_argument("secret", ""):
            return self._sign_in(given.strip())
        return None if is_teacher(self) else self.refuse()

    def _sign_in(self, given: str) -> None:
        """The secret leaves the address at once, since this window may go on the projector."""
        if not (is_secret(self, given) or takes_ticket(self.room.folder.path, given)):
            return self.redirect("./") if is_teacher(self) else self.refuse()
        secure = {"secure": True} if self.request.protocol == "https" else {}
        how: dict[str, Any] = {"httponly": True, "samesite": "Lax", **secure}
        self.set_cookie(
            self.settings["cookie"], self.settings["secret"], path="", **how
        )  # for this folder only
        return self.redirect("./")

    def refuse(self) -> None:
        self.set_status(403)
        desk = f"{root_of(self)}teach/"
        box = Markup('<input name="secret" type="password" required>')
        form = tag("form", tag("label", "Secret ", box), " ", tag("button", "Open"), action=desk)
        self.finish(notice_page(self, "For the teacher", tag("p", NEEDS_SECRET), form))

    def name_file(self, name: str) -> None:
        self.set_header("Content-Type", "application/octet-stream")
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(name)}")

    def refuse_file(self, error: InputError) -> None:
        self.set_status(404)
        self.write(notice_page(self, "No such file", tag("p", str(error))))


class TeacherPage(ForTheTeacher):
    def get(self, name: str) -> None:
        give_teachers_ticket(self, on=name != "sign-out")
        if name == "sign-out":
            self.set_cookie(self.settings["cookie"], "", path="", max_age=-1)
            return self.redirect("./")
        return self.show(name or "desk", "../")


class LessonsWords(ForTheTeacher):
    def get(self, code: str) -> None:
        if code not in codes():
            raise web.HTTPError(404)
        self.write({"words": self.room.offer.language(code).words_of(None)})


class CodeSlips(ForTheTeacher):
    def get(self) -> None:
        room, wanted = self.room, self.get_query_argument("class")
        slips = [
            tag(
                "p",
                tag("b", pupil.name),
                tag("span", f"{room.network.address} · class code {found.code}"),
                tag("span", "Your personal code, to keep secret: ", tag("code", pupil.code)),
            )
            for found in room.roster.classes()
            if str(found.id) == wanted
            for pupil in room.roster.pupils(found.id)
        ]
        self.write(document("Personal codes, to cut apart", _SLIPS, tag("main", *slips)))


class Reports(ForTheTeacher):
    async def get(self) -> None:
        """Show one student's marks to print, or a page for each student."""
        wanted, student = self.get_query_argument("class"), self.get_query_argument("student", "")
        for found in (each for each in self.room.roster.classes() if str(each.id) == wanted):
            book = await class_book(self.room, found.id)
            rows = [row for row in book.rows if student in ("", str(row.student))]
            return self.write(reports(found.name, book, rows))
        return self.refuse_file(InputError("That class has been deleted."))


class CarnivalReports(ForTheTeacher):
    async def get(self) -> None:
        wanted = self.get_query_argument("class")
        for found in (each for each in self.room.roster.classes() if str(each.id) == wanted):
            pages = [each async for each in in_slices(reports_of(self.room, found.id))]
            return self.write(reports_page(f"{found.name}: the carnival", pages))
        return self.refuse_file(InputError("That class has been deleted."))


class Certificate(ForTheTeacher):
    def get(self) -> None:
        if self.room.network.way != "own":
            return self.refuse_file(InputError("The room is not using a certificate of its own."))
        self.name_file("tableodds-room.crt")
        return self.write(file_to_trust(self.room.network.certificate))


class Download(ForTheTeacher):
    async def get(self) -> None:
        try:
            name, content = await self._file(self.get_query_argument("what"))
        except InputError as error:
            return self.refuse_file(error)
        self.name_file(name)
        return self.write(content)

    async def _file(self, what: str) -> tuple[str, bytes]:
        room, wanted = self.room, self.get_query_argument("class")
        for found in (each for each in room.roster.classes() if str(each.id) == wanted):
            for each in (e for e in room.exhibits(found) if (e.key, e.kind) == (what, "Results")):
                room.entries(found, each)
                await room.pool.caught_up()
                name = "simulated" if found.is_simulated else "class"
                return f"{name}-results.csv", results_file(room, found, each)
            if what == "everything":
                return f"{file_stem(found)}.zip", await everything(room, found.id)
            name, content = await asyncio.to_thread(export, await class_book(room, found.id), what)
            return f"{file_stem(found)}-{name}", content
        raise InputError("That class has been deleted.")


class Script(web.RequestHandler):
    def initialize(self, scripts: dict[str, bytes]) -> None:
        self._scripts = scripts

    def get(self, name: str) -> None:
        if name not in self._scripts:
            raise web.HTTPError(404)
        kind = f"{_KINDS.get(Path(name).suffix, 'text/plain')}; charset=utf-8"
        self.set_header("Content-Type", "font/woff2" if name.endswith(".woff2") else kind)
        self.set_header("Cache-Control", "no-cache")
        self.set_header("Content-Encoding", "gzip")  # which every browser takes
        self.set_header("Etag", f'"{self._scripts[name][-8:].hex()}"')  # its checksum and size
        if self.check_etag_header():
            self.set_status(304)
        else:
            self.write(self._scripts[name])


class Deleted(_Page):
    def get(self) -> None:
        """Say which of the students whose work a device holds were in a class that is deleted."""
        keys = self.get_query_argument("keys", "").split(",")[:MOST_KEYS]
        self.write({"keys": self.room.records.deleted_among(keys)})
