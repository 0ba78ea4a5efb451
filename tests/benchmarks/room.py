"""Classes of 30 students, each answering every five seconds, and their teachers who watch.

python start.py run python tests/benchmarks/room.py [test | carnival] [SECONDS] [CLASSES]

It runs the real command for several such spells: a plain one, one beside each load in
room_loads.py, and one after the room is killed and started again. The students are sockets in this
process, on the same cores, and send what a page sends. With "test", they sit a unit's test,
and with "carnival" one class plays at stalls.
"""

import asyncio
import json
import multiprocessing
import sys
import time
from collections import defaultdict
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.room_carnival import hold_a_carnival
from benchmarks.room_loads import LOADS
from benchmarks.room_sitting import DROPPED, ask, sit_a_test
from browser.jupyter_lab import COMMAND, started
from course_plans import LESSONS
from live_room import Client, answered, blank
from setting_work import set_work
from tableodds.cli import main as tableodds
from tableodds.display.markup import text_table
from tableodds.games.result import Result
from tableodds_classroom.room.server import cookie_name
from tableodds_lessons.course.catalogue import questions_of
from tableodds_lessons.questions.exercise import answer_kind
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.storage import work_path

CLASSES, STUDENTS, EVERY, TARGET_MS, TARGET_MB = 30, 30, 5.0, 250, 300
PRINTED = r"(http://127\.0\.0\.1:(\d+)/)teach/\?secret=(\w+)\n"
GAMES = 10  # that each student has played in the pooled lesson
# Of boards and charts in each piece of work, which make it about 20 kB.
PARTS = {f"0a1b2c3d try {n:017x}": [True, False, n % 2 == 0] for n in range(200)}


class Run:
    def __init__(self):
        self.spell, self.delays, self.beside = "warming up", defaultdict(list), {}
        self.unseen = defaultdict(list)  # by name: how many tries, and when the last was sent
        self.acknowledged = self.lost = self.doubled = self.checked = self.megabytes = 0


class Student:
    def __init__(self, name, token, link, lesson, played):
        self.name, self.token, self.link, self.rng = name, token, link, Random(name)
        fresh = blank(lesson, edition=questions_of(lesson).edition)
        self.work = (
            played if played.lesson == lesson else fresh.with_parts("shown 0a1b2c3d 1", PARTS)
        )
        self.kept = set()
        asked = questions_of(lesson)
        self.keys = {q: answer_kind(asked.exercise(q, self.work.seed)).key for q in asked.marked()}

    def act(self, run):
        """Answer, and return only what is new."""
        question, before = self.rng.choice(list(self.keys)), self.work
        given = self.rng.choice([self.keys[question], f"{self.rng.randrange(1, 9)}/16"])
        self.work = answered(before, question, given, str(len(before.attempts)))
        run.unseen[self.name].append((len(self.work.attempts), time.monotonic(), run.spell))
        new = {key: each for key, each in self.work.attempts.items() if key not in before.attempts}
        return replace(self.work, attempts=new, widgets={})

    async def send(self, socket, work, run):
        await ask(socket, "work", text=WORK_FILE.to_bytes(work).decode())
        run.acknowledged += len(work.attempts.keys() - self.kept)
        self.kept |= work.attempts.keys()

    async def connect(self, address, run):
        """Before anything is sent again, see whether the room still has what it acknowledged."""
        socket = await websocket_connect(
            f"{address}student-socket", subprotocols=["tableodds-1", self.token]
        )
        path = work_path(self.work.lesson, self.work.edition).as_posix()
        stored = (await ask(socket, "hello", page=self.link, paths=[path]))["files"].get(path)
        held = json.loads(stored)["attempts"].keys() if stored else set()
        run.lost, run.checked = run.lost + len(self.kept - held), run.checked + len(self.kept)
        run.doubled += len(held - self.work.attempts.keys())
        await self.send(socket, self.work, run)
        return socket

    async def attend(self, address, run):
        while True:
            with suppress(*DROPPED):
                await asyncio.sleep(self.rng.uniform(0.5, 4))
                socket = await self.connect(address, run)
                await asyncio.sleep(self.rng.uniform(0, EVERY))
                while True:
                    due = time.monotonic() + EVERY
                    await self.send(socket, self.act(run), run)
                    if self.rng.random() < 0.2:
                        await ask(socket, "at", step="Hand in", done=[])
                    await asyncio.sleep(due - time.monotonic())


async def watch(address, secret, class_id, run):
    cookie = {"Cookie": f"{cookie_name(secret)}={secret}"}
    while True:
        with suppress(*DROPPED):
            socket = await websocket_connect(
                HTTPRequest(f"{address}teach/desk-socket", headers=cookie)
            )
            await socket.write_message(
                json.dumps({"n": 0, "do": "hello", "snapshot": {"class": class_id}})
            )
            while text := await socket.read_message():
                state = json.loads(text).get("changed", {}).get("screen")
                live = state and state["scene"]["open"]["live"]
                for row in live["rows"] if live else ():
                    waiting = run.unseen[row["name"]]
                    while waiting and waiting[0][0] <= row["tries"]:
                        _, sent, spell = waiting.pop(0)
                        run.delays[spell].append(1000 * (time.monotonic() - sent))
        await asyncio.sleep(0.5)


class SchoolClass(NamedTuple):
    id: int
    code: str
    link: str


def earlier_games(rng):
    work = blank("hut", edition=questions_of("hut").edition).with_parts("shown 0a1b2c3d 1", PARTS)
    for _ in range(GAMES):
        seed = rng.randrange(10**9)
        work = work.with_game(f"{seed}-end", "game", Result("turns", rng.randrange(3, 20)), seed)
    return work


def enrol(room, present):
    """Everybody has played in the pooled lesson. The classes that are absent do no more."""
    students, classes = [], []
    for number in range(CLASSES):
        desk, place = room.new_class(f"Class {number}"), number % len(LESSONS)
        link = str(place + 1) if number < present else ""
        if link:
            desk.teach(link)
            set_work(desk, "lesson", link)
        set_work(desk, "lesson", "7")
        desk.close()
        for name in (f"Vole {number}x{n}" for n in range(STUDENTS)):
            (device := room.join(desk.code, name)).send_work(played := earlier_games(Random(name)))
            device.close()
            if link:
                lesson = list(LESSONS)[place]
                students.append(Student(name, device.token, link, lesson, played))
        classes.append(SchoolClass(desk.id, desk.code, link))
    return students, classes


async def measure(start, seconds=60, present=20):
    server, found = start(0)
    address, port, secret = found.groups()
    (students, classes), run = enrol(Client(address, secret), present), Run()
    sockets, usage = address.replace("http", "ws"), {}
    tasks = [asyncio.create_task(each.attend(sockets, run)) for each in students]
    tasks += [asyncio.create_task(watch(sockets, secret, c.id, run)) for c in classes if c.link]

    async def spell(name, length):
        run.spell, process = name, psutil.Process(server.pid)
        began = sum(process.cpu_times()[:2])
        for _ in range(int(length * 2)):
            await asyncio.sleep(0.5)
            run.megabytes = max(run.megabytes, process.memory_info().rss / 1e6)
        usage[name] = (sum(process.cpu_times()[:2]) - began) / length

    await spell("warming up", 15)
    await spell("plain", seconds)
    processes = multiprocessing.get_context("spawn")
    for name, (load, what) in LOADS.items():
        done = processes.Value("i")
        beside = processes.Process(target=load, args=(Client(address, secret), classes, done))
        beside.start()
        await spell(name, seconds)
        assert beside.is_alive()
        assert done.value
        beside.kill()
        run.beside[name] = f"{done.value:,} {what}"
    run.spell = "restarting"
    await asyncio.sleep(1)
    server.kill()
    server, _ = await asyncio.to_thread(start, port)
    await spell("restarting", 40)
    await spell("after the restart", seconds)
    await spell("ending", 3)
    for task in tasks:
        assert not task.done(), task.exception()
        task.cancel()
    return run, usage


def report(run, usage):
    rows = []
    for spell in "plain", *LOADS, "restarting", "after the restart":
        marks, most = quantiles(run.delays[spell], n=20), max(run.delays[spell])
        times = (f"{ms:,.0f} ms" for ms in (marks[9], marks[18], most))
        count, beside = f"{len(run.delays[spell]):,}", run.beside.get(spell, "")
        rows.append([spell, count, *times, f"{usage[spell]:.0%}", beside])
    heading = ["Spell", "Answers", "Median", "95th", "Slowest", "Of a core", "Beside them"]
    print(text_table(heading, rows))
    unseen = sum(spell != "ending" for each in run.unseen.values() for *_, spell in each)
    print(f"Target: {TARGET_MS} ms at the 95th percentile. Never shown: {unseen}.")
    print(f"Most memory: {run.megabytes:.0f} MB, against {TARGET_MB}.")
    print(
        f"Of {run.checked:,} acknowledged before the kill: {run.lost} lost, {run.doubled} doubled."
    )


def main():
    with TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        assert tableodds(["site", str(folder / "site")]) == 0

        def start(port):
            command = [COMMAND, "room", folder, "--host=127.0.0.1", f"--port={port}"]
            return stack.enter_context(started(command, folder / f"log {port}", PRINTED))

        if sys.argv[1:2] == ["test"]:
            asyncio.run(sit_a_test(start, *map(int, sys.argv[2:])))
        elif sys.argv[1:2] == ["carnival"]:
            asyncio.run(hold_a_carnival(start, *map(int, sys.argv[2:])))
        else:
            report(*asyncio.run(measure(start, *map(int, sys.argv[1:]))))


if __name__ == "__main__":
    main()
