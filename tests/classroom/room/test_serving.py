"""Who gets the site's files, and how many connections are open at once."""

import selectors
import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from live_room import room_in
from setting_work import COUNTING, Paper, set_quiz, set_work
from tableodds_classroom.room import server
from tableodds_classroom.site import connections

OWN = ["1/", "socks/", "files/names.csv", "python/start.bin"]
CODE = ["notebooks/", "files/01.ipynb", "api/contents/all.json", "jupyter-lite.json"]
VIEWS = ["1/?view=projector", "1/?steps=all", "1/index.htm%6c?view=projector&view=", "1/?view=code"]


@pytest.fixture
def site(tmp_path):
    for name in [*OWN, *CODE, "2/", "3/", "config-utils.js"]:
        path = tmp_path / "site" / (name + "index.html" * name.endswith("/"))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("content")


def ticket_of(device):
    return device.socket.getheaders()["set-cookie"].partition(";")[0]


def replies(room, paths, cookie=""):
    """Return where each is sent on to, or else its status."""
    found = set()
    for path in paths:
        with closing(HTTPConnection(urlsplit(room.address).netloc)) as connection:
            connection.request("GET", f"/{path}", headers={"Cookie": cookie})
            reply = connection.getresponse()
            found.add(reply.getheader("Location") or reply.status)
    return found


@pytest.mark.usefixtures("site")
def test_lessons_need_a_sign_in_and_the_teachers_views_their_leave(room, desk):
    assert replies(room, [*OWN, *CODE, "1/../files/names.csv"]) == {
        "../?next=1",
        "../?next=socks",
        403,
    }
    assert replies(room, ["config-utils.js"]) == {200}
    assert {room.get(path)[0] for path in (*OWN, *CODE, *VIEWS)} == {200}
    ticket = ticket_of(room.join(desk.code, "Otter"))
    assert replies(room, OWN, ticket) == {200}
    assert replies(room, [*CODE, "NOTEBOOKS/", "teach/backup"], ticket) == {403}
    assert replies(room, VIEWS, ticket) == {"../1/"}
    desk.do("give_leave", on=True)
    assert replies(room, [*CODE, *VIEWS], ticket) == {200}
    assert replies(room, ["1/?view=preview"], ticket) == {"../1/"}
    desk.do("end_lesson")
    assert replies(room, OWN[2:], ticket) == {403}


@pytest.mark.usefixtures("site")
def test_the_teacher_closes_lessons_and_a_test_closes_all(room, desk):
    ticket = ticket_of(otter := room.join(desk.code, "Otter"))
    desk.do("open_lessons", links=["1", "2", "3"], on=False)
    assert replies(room, ["1/", "2/", "3/"], ticket) == {403}
    desk.do("set_lesson", link="1")
    set_work(desk, "lesson", "2")
    assert replies(room, ["1/", "2/"], ticket) == {200}
    otter.until(lambda: otter.status["closed"] == ["3"])
    desk.do("give_leave", on=True)
    (paper := Paper(otter, set_quiz(desk, COUNTING))).take("start")
    assert replies(room, [*OWN, *CODE, *VIEWS], ticket) == {f"../set-work/?id={paper.work}", 403}
    paper.take("finish")
    assert replies(room, OWN, ticket) == {200}


def test_more_connections_than_windows_allows_wait_their_turn(tmp_path, course, monkeypatch):
    """On Windows, a wait on more than 512 sockets fails, and nobody is answered ever after."""
    most, register = [0], selectors.DefaultSelector.register

    def counting(self, *arguments):
        most[0] = max(most[0], len(self.get_map()) + 1)
        return register(self, *arguments)

    connections.most_connections()  # which lets this process open enough files
    monkeypatch.setattr(selectors.DefaultSelector, "register", counting)
    monkeypatch.setattr(server, "most_connections", lambda: connections.MOST_ON_WINDOWS)
    with room_in(tmp_path, course) as room, ExitStack() as stack:
        desk, place = room.new_class(), urlsplit(room.address)
        browsers = [
            stack.enter_context(socket.create_connection((place.hostname, place.port), 60))
            for _ in range(620)
        ]
        for each in browsers[450:]:  # the others are kept open, as a browser keeps them
            each.sendall(b"GET /deleted HTTP/1.1\r\nHost: room\r\n\r\n")
        assert {each.recv(12) for each in browsers[450:]} == {b"HTTP/1.1 200"}
        assert room.join(desk.code, "Otter").status["school_class"] == "7B"
        desk.ask("ping")  # a page's socket is never taken for idle
    assert 400 < most[0] < 512
