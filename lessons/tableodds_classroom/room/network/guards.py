"""The first routes, which keep what other devices send in the clear from going any further."""

from collections.abc import Callable
from typing import Any

from tornado import httputil, routing, web

from tableodds.display.markup import tag
from tableodds_classroom.room.network.network import Network, is_from_here
from tableodds_classroom.room.notice_page import notice_page

ONLY_THERE = (
    "This room uses plain HTTP, so the teacher's pages open only on the computer that runs it."
)


class _When(routing.Matcher):
    def __init__(self, test: Callable[[Any], bool]) -> None:
        self._test = test

    def match(self, request: httputil.HTTPServerRequest) -> dict[str, Any] | None:
        return {} if self._test(request) else None


class _ToHttps(web.RequestHandler):
    def prepare(self) -> None:
        """A browser tries plain HTTP for an address that is typed with no scheme."""
        self.redirect(f"https://{self.request.host}{self.request.uri}")


class _NotFromThere(web.RequestHandler):
    def prepare(self) -> None:
        self.set_status(403)
        self.finish(notice_page(self, "For the teacher", tag("p", ONLY_THERE)))


def guards(network: Network) -> list[routing.Rule]:
    def is_in_the_clear(request: Any) -> bool:
        if network.way == "proxy" or is_from_here(request.connection.stream):
            return False
        return bool(request.protocol != "https")

    def is_teachers(request: Any) -> bool:
        return is_in_the_clear(request) and request.path.startswith("/teach")

    return [
        routing.Rule(_When(lambda each: network.is_https and is_in_the_clear(each)), _ToHttps),
        routing.Rule(_When(is_teachers), _NotFromThere),
    ]
