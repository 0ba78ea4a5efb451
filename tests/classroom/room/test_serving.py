"""Who gets the site's files, and how many connections are open at once."""

import selectors
import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from live_room import room_in
from tableodds_classroom.room import server
from tableodds_classroom.site import connections

ADDED = ["files/names.csv", "socks/index.html", "api/contents/all.json", "1/../files/names.csv"]
AT_THE_TOP = ["index.html", "jupyter-lite.json"]


@pytest.fixture
def site(tmp_path):
    for name in [*ADDED[:3], "1/index.html", "python/start.bin", "config-utils.js", *AT_THE_TOP]:
        (path := tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text("content")


def ticket_of(device):
    return {"Cookie": device.socket.getheaders()["set-cookie"].partition(";")[0]}


@pytest.mark.usefixtures("site")
def test_what_a_teacher_has_added_needs_a_sign_in(room, desk):
    def statuses(paths, **how):
        return {room.get(path, **how)[0] for path in paths}

    assert statuses(["1/", "python/start.bin", "config-utils.js"], secret="") == {200}
    assert statuses(["%69ndex.html", "jupyter-lite.json"], secret="") == {403}
    assert statuses([*ADDED, "files/no-such.csv", "FILES/names.csv"], secret="") == {403}
    assert statuses(ADDED) == {200}
    ticket = ticket_of(room.join(desk.code, "Otter"))
    assert statuses(ADDED, **ticket) == {200}
    assert statuses(["teach/backup"], **ticket) == {403}
    desk.do("end_lesson")
    assert statuses(ADDED, **ticket) == {403}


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
