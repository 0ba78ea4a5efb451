"""A room for tests, and students and teachers who speak to it as their pages do.

As a program it runs a room with no site: python tests/live_room.py FOLDER PORT
"""

import asyncio
import json
import secrets
import signal
import sys
import threading
from base64 import b64encode
from contextlib import contextmanager
from dataclasses import replace
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import websocket

from browser.jupyter_lab import started
from tableodds.cli import main
from tableodds_classroom.room.builder import Builder
from tableodds_classroom.room.network.network import Network
from tableodds_classroom.room.offer import Offer
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.server import cookie_name, serve
from tableodds_classroom.room.settings import Settings
from tableodds_classroom.room.sockets import OPEN
from tableodds_classroom.room.store.folder import Folder
from tableodds_classroom.room.teacher_sockets import secret_in
from tableodds_classroom.site import building
from tableodds_lessons.course.library import Library
from tableodds_lessons.importing.caching import cache_folder
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.record import Work

PATIENCE = 60
PRINTED = r"(?s)(http://127\.0\.0\.1:\d+/)\n.*?\1teach/\?secret=(\w+)\n"  # by the command
LAN = "127.0.0.2"  # stands for the room's address on a school's network
ASKING = r"(http://127\.0\.0\.1:\d+/)teach/\?secret=(\w+)\n"  # by a room that nobody can reach yet


class RefusedError(Exception):
    pass


class ClosedError(Exception):
    pass


class Line:
    def __init__(self, address, **options):
        address = address.replace("http", "ws", 1)
        self.socket = websocket.create_connection(
            address, PATIENCE, http_no_proxy=["127.0.0.1"], skip_utf8_validation=True, **options
        )
        self.sent, self.news, self.heard = 0, [], []

    def receive(self):
        kind, data = self.socket.recv_data()
        if kind == websocket.ABNF.OPCODE_CLOSE:
            raise ClosedError(int.from_bytes(data[:2]), data[2:].decode())
        self.heard.append(data.decode())
        if "is" in (message := json.loads(data)):
            self.hear(message)
        return message

    def hear(self, message):
        self.news.append(message)

    def ask(self, do, **more):
        self.sent += 1
        self.socket.send(json.dumps({"n": self.sent, "do": do, **more}))
        while (reply := self.receive()).get("n") != self.sent:
            pass
        if "error" in reply:
            raise RefusedError(reply["error"], reply["again"])
        return reply

    def until(self, is_so):
        """Listen until that holds. Each message, and so each test, has a limit on its wait."""
        while not (result := is_so()):
            self.receive()
        return result

    def close(self):
        self.socket.close(timeout=0)


class Screen(Line):
    """The teacher's desk, or the projector."""

    def __init__(self, address, secret, kind="desk", class_id=0):
        cookie = f"{cookie_name(secret)}={secret}"
        super().__init__(f"{address}teach/{kind}-socket", cookie=cookie)
        self.ask("hello", snapshot={"class": class_id})

    def hear(self, message):
        state = message["changed"]["screen"]
        self.scene, self.error = state["scene"], state["error"]

    def do(self, action, **arguments):
        self.ask("act", name="screen", message={"do": action, **arguments})
        if self.error:
            raise RefusedError(self.error)
        return self.scene["open"]

    def look(self, tab, exhibit=""):
        return self.do("look", class_id=self.scene["open"]["card"]["id"], tab=tab, exhibit=exhibit)

    def add_names(self, text):
        """Type a class list, and keep it as it is shown."""
        self.do("add_names", text=text)
        self.do("keep_list")

    def teach(self, link):
        self.do("set_lesson", link=link)
        self.look("lesson")
        return self.until(lambda: self.scene["open"]["live"])

    def student(self, name):
        return next(each for each in self.look("students")["pupils"] if each["name"] == name)


class Device(Line):
    def __init__(self, address, token, page="home", paths=()):
        super().__init__(f"{address}student-socket", subprotocols=["tableodds-1", token])
        self.token, self.welcome = token, self.ask("hello", page=page, paths=list(paths))
        self.status = self.welcome["status"]

    def hear(self, message):
        super().hear(message)
        if message["is"] == "status":
            self.status = message

    def send_work(self, work, **more):
        """Return the work as the room now has it."""
        sent = WORK_FILE.to_bytes(work).decode()
        text = self.ask("work", text=sent, is_whole=True, **more).get("text")
        return WORK_FILE.parse(text.encode(), "The reply") if text else work


def new_token():
    return secrets.token_hex(20)


def upload(name, content):
    return {"name": name, "base64": b64encode(content).decode()}


def answered(work, question, given, reason=""):
    return work.with_attempt(question, given, reason=reason, seed=work.seed)


def blank(lesson="one_flip", **changes):
    return replace(Work.blank(lesson, 2), **changes)


class Client:
    def __init__(self, address, secret):
        self.address, self.secret, self.lines = address, secret, []

    def _opened(self, line):
        self.lines.append(line)
        return line

    def door(self, **options):
        return self._opened(Line(f"{self.address}door-socket", **options))

    def screen(self, *kind):
        return self._opened(Screen(self.address, self.secret, *kind))

    def new_class(self, name="7B"):
        desk = self.screen()
        card = desk.do("add_class", name=name)["card"]
        desk.id, desk.code = card["id"], card["code"]
        return desk

    def device(self, token, *page):
        return self._opened(Device(self.address, token, *page))

    def join(self, code, *names, page="home", **more):
        token, door = new_token(), self.door()
        for name in names:
            assert door.ask("join", code=code, name=name, token=token, **more)["state"] == "in"
        door.close()
        return self.device(token, page)

    def stored(self, token):
        """Return that student's current work on the first lesson."""
        path = "my-work/one_flip.edition-2.json"
        return WORK_FILE.parse(self.device(token, "1", [path]).welcome["files"][path].encode(), "")

    def get(self, path, secret=None, body=None, **headers):
        """Return the status and the content."""
        secret = self.secret if secret is None else secret
        cookie = {"Cookie": f"{cookie_name(self.secret)}={secret}"}
        try:
            with build_opener(ProxyHandler({})).open(
                Request(self.address + path, body, cookie | headers)
            ) as got:
                return got.status, got.read()
        except HTTPError as refusal:
            return refusal.code, refusal.read()

    def edit(self, do, **more):
        """Call as the editor's page does."""
        body = json.dumps({"do": do, **more}).encode()
        reply = json.loads(self.get("teach/editor-call", body=body, **{"X-Tableodds": "1"})[1])
        if "error" in reply:
            raise RefusedError(reply["error"])
        return reply["result"]

    def close(self):
        for line in self.lines:
            line.close()


def whole_course():
    return Offer(building.listed_lessons([], []), Library(), cache_folder())


async def run(folder, course, network, on_start):
    room = Room(Folder(folder), course, network)
    server = serve(room, secret_in(folder))
    on_start(room, asyncio.get_running_loop(), stopped := asyncio.Event())
    await stopped.wait()
    room.builder.stop()
    room.appraiser.close()
    await room.rehearser.close()
    network.close()
    server.stop()
    for socket in list(OPEN):
        socket.close()
    room.folder.close()


@contextmanager
def room_in(folder, course, address="", **settings):
    """Run it in a thread. ``client.call(job)`` does a job with the room there."""
    usual = Settings("proxy" if address else "local", "127.0.0.1", 0, address)
    network, ready = Network(folder, replace(usual, **settings)), threading.Event()
    client = Client(network.desk, secret_in(folder))

    def on_start(room, loop, stopped):
        async def done(job):
            return job(room)

        client.call = lambda job: asyncio.run_coroutine_threadsafe(done(job), loop).result()
        client.stop = lambda: loop.call_soon_threadsafe(stopped.set)
        ready.set()

    running = run(folder, course, network, on_start)
    (thread := threading.Thread(target=asyncio.run, args=[running], daemon=True)).start()
    assert ready.wait(PATIENCE)
    try:
        yield client
    finally:
        client.close()
        client.stop()
        thread.join()


@contextmanager
def process_in(folder, port=0, flags=("--host=127.0.0.1", "--no-browser"), printed=PRINTED):
    """Run it as the command does, in a process that can be killed."""
    words = [sys.executable, __file__, folder, f"--port={port}", *flags]
    with started(words, folder.with_name(f"{folder.name}.log"), printed) as (server, found):
        client = Client(found[1], found[2])
        yield server, client
        client.close()


if __name__ == "__main__":
    Builder.start = lambda *_: None
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may be run under nohup
    sys.exit(main(["room", *sys.argv[1:]]))
