"""Classes of 30 start a unit's test within ten seconds, and the room is killed while they sit it.

Each student fetches the page and its own two files, and presses Start at once. They then change an
answer every five seconds, and go on to a new question after every third.
"""

import asyncio
import json
import time
from collections import defaultdict
from contextlib import suppress
from random import Random
from statistics import quantiles

import psutil
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import WebSocketClosedError, websocket_connect

from live_room import Client
from setting_work import set_work
from tableodds.display.markup import text_table
from tableodds_classroom.room.server import cookie_name

STUDENTS, STARTS_WITHIN, EVERY, QUESTIONS = 30, 10, 5, 10
TARGETS_MS = {"first question": 2000, "marking an answer": 250}
FILES = "set-work/", "scripts/paper.js", "scripts/paper.css"
DROPPED = OSError, WebSocketClosedError


async def ask(socket, do, **more):
    await socket.write_message(json.dumps({"n": 0, "do": do, **more}))
    while text := await socket.read_message():
        if "n" in (reply := json.loads(text)):
            assert "error" not in reply, reply
            return reply
    raise ConnectionError


class Sitter:
    def __init__(self, address, token, work, waits):
        self.address, self.token, self.work, self.waits = address, token, work, waits
        self.rng, self.kept, self.sent = Random(token), {}, {}

    async def connect(self):
        address = f"{self.address.replace('http', 'ws')}student-socket"
        self.socket = await websocket_connect(address, subprotocols=["tableodds-1", self.token])
        await ask(self.socket, "hello", page="set-work")

    async def move(self, step, timed_as="", **more):
        began = time.monotonic()
        paper = (await ask(self.socket, "move", work=self.work, step=step, **more))["paper"]
        self.waits[timed_as].append(1000 * (time.monotonic() - began))
        return paper

    async def sit(self):
        await asyncio.sleep(self.rng.uniform(0, STARTS_WITHIN))
        began = time.monotonic()
        for name in FILES:
            await AsyncHTTPClient().fetch(self.address + name, decompress_response=False)
        await self.connect()
        await self.move("look")
        paper = await self.move("start")
        self.waits["first question"].append(1000 * (time.monotonic() - began))
        self.ends = paper["now"] + paper["time_left"]
        with suppress(*DROPPED):
            for place in range(QUESTIONS):
                for _ in range(3):
                    await asyncio.sleep(self.rng.uniform(0.5, 1.5) * EVERY)
                    self.sent[place] = given = f"{self.rng.randrange(1, 999)}/1000"
                    typed = {"given": [given], "reason": given, "typed_at": int(time.time() * 1000)}
                    await self.move("save", "marking an answer", place=place, version=1, **typed)
                    self.kept[place] = given
                await self.move("look", "next question", place=place + 1)

    async def losses(self):
        """Return how many answers are gone, and whether the clock has moved."""
        await self.connect()
        papers = {place: await self.move("look", place=place) for place in self.kept}
        held = {place: paper["posed"]["given"][0] for place, paper in papers.items()}
        lost = sum(held[n] not in (self.kept[n], self.sent[n]) for n in held)
        return lost, any(each["now"] + each["time_left"] != self.ends for each in papers.values())


async def watch(address, secret, class_id, work):
    cookie = {"Cookie": f"{cookie_name(secret)}={secret}"}
    request = HTTPRequest(f"{address.replace('http', 'ws')}teach/desk-socket", headers=cookie)
    socket = await websocket_connect(request)
    await ask(socket, "hello", snapshot={"class": class_id, "tab": "work", "exhibit": str(work)})
    while await socket.read_message():
        pass


async def sit_a_test(start, seconds=60, classes=20):
    AsyncHTTPClient.configure(None, max_clients=STUDENTS * classes)
    server, found = start(0)
    (address, port, secret), waits, sitters, desks = found.groups(), defaultdict(list), [], []
    room = Client(address, secret)
    for number in range(classes):
        desk = room.new_class(f"Class {number}")
        devices = [room.join(desk.code, f"Vole {n}") for n in range(STUDENTS)]
        work = set_work(desk, "test", ("first-chances", "conditional")[number % 2], minutes=40)
        sitters += [Sitter(address, device.token, work, waits) for device in devices]
        desks.append(watch(address, secret, desk.id, work))
        room.close()
    process = psutil.Process(server.pid)
    while process.children():  # which bring the site up to date
        await asyncio.sleep(0.5)
    began = sum(process.cpu_times()[:2])
    tasks = asyncio.gather(*desks, *(each.sit() for each in sitters))
    await asyncio.sleep(seconds)
    usage, megabytes = (
        (sum(process.cpu_times()[:2]) - began) / seconds,
        process.memory_info().rss / 1e6,
    )
    server.kill()
    await tasks
    await asyncio.to_thread(start, port)
    lost, moved = map(sum, zip(*[await each.losses() for each in sitters], strict=True))
    rows = [
        [
            name,
            f"{len(each):,}",
            *(f"{ms:,.0f} ms" for ms in (marks[9], marks[18], max(each))),
            str(TARGETS_MS.get(name, "")),
        ]
        for name, each in waits.items()
        if name and (marks := quantiles(each, n=20))
    ]
    print(text_table(["Wait", "Count", "Median", "95th", "Slowest", "Target"], rows))
    print(f"{len(sitters)} students took {usage:.0%} of a core, and {megabytes:.0f} MB.")
    kept = sum(len(each.kept) for each in sitters)
    print(
        f"Of {kept:,} answers acknowledged before the kill, {lost} are lost. Clocks moved: {moved}."
    )
