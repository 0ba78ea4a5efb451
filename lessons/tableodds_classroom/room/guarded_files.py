"""The site's files in a room, where they need a sign-in, and some the teacher's leave."""

import secrets
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tornado import web

from tableodds import InputError
from tableodds.display.markup import tag
from tableodds_classroom.languages.catalogue import (
    codes,
)
from tableodds_classroom.room.notice_page import notice_page, root_of
from tableodds_classroom.room.room import WORK_PAGE, Room
from tableodds_classroom.room.roster import hashed
from tableodds_classroom.site.building import OWN_FOLDERS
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


class _ShutError(web.HTTPError):
    def __init__(self, title: str, why: str) -> None:
        super().__init__(403)
        self.title, self.why = title, why


class Lessons(SiteFiles):
    async def get(self, path: str, include_body: bool = True) -> None:
        """A lesson from the editor has no file. Its page is made here, under the same guard."""
        room: Room = self.settings["room"]
        link, slash, rest = path.partition("/")
        own = "", "index.html", *(f"{code}.json" for code in codes())
        if link not in room.offer.written or rest not in own:
            return await super().get(path, include_body)
        elsewhere = "" if self._is_teacher() else self._detour((link, "index.html"))
        if elsewhere or not slash:
            return web.RequestHandler.redirect(self, root_of(self) + (elsewhere or f"{link}/"))
        self.set_extra_headers(path)
        try:
            files = await self.settings["written_pages"].files(link)
            if rest.endswith(".json"):
                self.set_header("Content-Type", "application/json")
            return self.write(files[rest or "index.html"])
        except InputError as error:
            raise _ShutError("This lesson does not open", str(error)) from None
        except OSError:  # the site has not been built
            raise web.HTTPError(404) from None

    def _is_teacher(self) -> bool:
        teachers = {_cookie(self, "teacher"): _teachers_ticket(self)}
        teachers[self.settings["cookie"]] = self.settings["secret"]
        return any(
            secrets.compare_digest((self.get_cookie(name) or "").encode(), right.encode())
            for name, right in teachers.items()
        )

    def validate_absolute_path(self, root: str, absolute_path: str) -> str | None:
        """Go by the file that was found, since an address can spell its name in many ways."""
        path, site = Path(absolute_path.casefold()), Path(root.casefold())
        parts = path.relative_to(site).parts if path.is_relative_to(site) else ()
        is_plain = not parts or (len(parts) == 1 and path.suffix in _PLAIN)
        if not (is_plain or self._is_teacher()) and (elsewhere := self._detour(parts)):
            web.RequestHandler.redirect(self, root_of(self) + elsewhere)
            return None
        return super().validate_absolute_path(root, absolute_path)

    def _detour(self, parts: tuple[str, ...]) -> str:
        """Return where a student goes instead, if anywhere, or else refuse them."""
        room: Room = self.settings["room"]
        pupils = room.roster.with_ticket(self.get_cookie(_cookie(self, "student")) or "")
        found = room.roster.find_class(pupils[0].class_id) if pupils else None
        link, students = parts[0], [pupil.id for pupil in pupils]
        is_page = link not in OWN_FOLDERS and "." not in link
        if not found:
            if is_page:
                return f"?next={quote(link)}"
            raise _ShutError("Who are you?", "This is for the class. Join your class first.")
        if test := next(filter(None, (room.ledger.test_of(found.id, n) for n in students)), 0):
            if is_page:
                return f"{WORK_PAGE}/?id={test}"
            raise _ShutError("You are in a test", "This opens again when you have finished.")
        if link in map(str.casefold, room.closed_to(found, students)):
            raise _ShutError("Not open yet", "Your teacher has not opened this lesson.")
        is_data = link == "files" and ".ipynb" not in parts[-1]
        if not (is_page or is_data or link == "python" or found.access.has_leave):
            raise _ShutError("Ask your teacher", "The code view opens only when they allow it.")
        views = [*self.get_query_arguments("view"), *self.get_query_arguments("steps")]
        is_refused = "preview" in views or (views and not found.access.has_leave)
        return f"{quote(link)}/" if is_page and is_refused else ""

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "private, no-cache")

    def write_error(self, status_code: int, **details: Any) -> None:
        home = tag("a", "Back to your class", href=root_of(self))
        if isinstance(shut := details.get("exc_info", [None] * 2)[1], _ShutError):
            self.write(notice_page(self, shut.title, tag("p", shut.why), tag("p", home)))
        elif (builder := self.settings["room"].builder).pending and not builder.has_site:
            self.set_status(503)
            self.set_header("Refresh", "5")
            about = "The lessons are not ready yet. This page opens by itself when they are."
            self.write(notice_page(self, "One moment", tag("p", about), tag("p", home)))
        else:
            self.write(notice_page(self, "No such page", tag("p", home)))
