"""The site's files in a room, where what a teacher has added needs a sign-in."""

import secrets
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tornado import web

from tableodds.display.markup import tag
from tableodds_classroom.room.notice_page import notice_page, root_of
from tableodds_classroom.room.roster import hashed
from tableodds_classroom.site.building import public_folders
from tableodds_classroom.site.serving import SiteFiles

# At the top of the site, the front page and the settings name the lessons. These kinds do not.
_PLAIN = (".js", ".png", ".txt", ".webmanifest")


def _cookie(handler: web.RequestHandler, whose: str) -> str:
    return f"{handler.settings['cookie']}-{whose}"


def give_ticket(handler: web.RequestHandler, token: str) -> None:
    """A picture cannot send a student's token, so a cookie has its hash, which opens only files."""
    name = _cookie(handler, "student")
    handler.set_cookie(name, hashed(token), path="", httponly=True, samesite="Lax")


def _teachers_ticket(handler: web.RequestHandler) -> str:
    return hashed(f"files {handler.settings['secret']}")


def give_teachers_ticket(handler: web.RequestHandler, on: bool) -> None:
    """The secret's own cookie goes to the teacher's pages alone."""
    ticket, age = (_teachers_ticket(handler), None) if on else ("", -1)
    name = _cookie(handler, "teacher")
    handler.set_cookie(name, ticket, httponly=True, max_age=age, samesite="Lax")


class Lessons(SiteFiles):
    """Only what is known to be ours is open, so an earlier build's files are guarded too."""

    def prepare(self) -> None:
        """These views follow no pacing and send no work, so a student gets the lesson itself."""
        is_page = self.request.path.endswith(("/", "/index.html"))
        is_free = self.get_query_argument("view", "") in ("preview", "projector")
        if is_page and is_free and not self._is_teacher():
            web.RequestHandler.redirect(self, "./")

    def _is_teacher(self) -> bool:
        teachers = {_cookie(self, "teacher"): _teachers_ticket(self)}
        teachers[self.settings["cookie"]] = self.settings["secret"]
        return any(
            secrets.compare_digest((self.get_cookie(name) or "").encode(), right.encode())
            for name, right in teachers.items()
        )

    def _is_signed_in(self) -> bool:
        ticket = self.get_cookie(_cookie(self, "student")) or ""
        return self._is_teacher() or bool(self.settings["room"].records.is_signed_in(ticket))

    def validate_absolute_path(self, root: str, absolute_path: str) -> str | None:
        path, site = Path(absolute_path), Path(root)
        parts = path.relative_to(site).parts if path.is_relative_to(site) else ()
        is_open = not parts or parts[0] in public_folders() or parts[:2] == ("api", "translations")
        if is_open or (len(parts) == 1 and path.suffix in _PLAIN) or self._is_signed_in():
            return super().validate_absolute_path(root, absolute_path)
        if parts[0] in self.settings["room"].offer.lessons:
            web.RequestHandler.redirect(self, f"{root_of(self)}?next={quote(parts[0])}")
            return None
        raise web.HTTPError(403)

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "private, no-cache")

    def write_error(self, status_code: int, **_: Any) -> None:
        home = tag("a", "Back to your class", href=root_of(self))
        if status_code == 403:
            about = "This page is for the class, or there is no such page. Join your class first."
            self.write(notice_page(self, "Who are you?", tag("p", about), tag("p", home)))
        elif (builder := self.settings["room"].builder).pending and not builder.has_site:
            self.set_status(503)
            self.set_header("Refresh", "5")
            about = "The lessons are not ready yet. This page opens by itself when they are."
            self.write(notice_page(self, "One moment", tag("p", about), tag("p", home)))
        else:
            self.write(notice_page(self, "No such page", tag("p", home)))
