"""Thirty students play at fifteen stalls, while a second class sits a test.

Each taps about once a second, and after every third game looks at their own stall's chart. The
teacher's desk and the projector are open. All the while, somebody offers a game that is too large,
so one core is busy with solving.
"""

import asyncio
import json
import threading
import time
from collections import defaultdict
from dataclasses import replace
from random import Random
from statistics import quantiles

import psutil
from tornado.websocket import websocket_connect

from at_the_carnival import Stroller, approve_all, next_move, stroller
from benchmarks.room_sitting import Sitter, watch
from live_room import Client
from setting_work import set_work
from studio_games import INVENTED
from tableodds.designs.examples import examples
from tableodds.display.markup import text_table

STUDENTS, STALLS, TAPS_EVERY, TARGET_MS = 30, 15, 1.0, 250
DESIGNS = [
    each for each in (*examples().values(), *(g for g, *_ in INVENTED.values())) if each.has_tokens
]


async def stroll(address, token, waits):
    socket = await websocket_connect(
        f"{address.replace('http', 'ws')}student-socket", subprotocols=["tableodds-1", token]
    )
    rng, shown = Random(token), {}

    async def ask(timed_as, **request):
        began = time.monotonic()
        await socket.write_message(json.dumps({"n": 0, **request}))
        while "n" not in (message := json.loads(await socket.read_message())):
            shown.update(message.get("changed", {}).get("carnival", {}))
        assert not any([message.get("error"), shown.get("error")]), (message, shown["error"])
        waits[timed_as].append(1000 * (time.monotonic() - began))
        await asyncio.sleep(rng.uniform(0.5, 1.5) * TAPS_EVERY)
        return shown.get("scene")

    async def tap(timed_as, **message):
        return await ask(timed_as, do="act", name="carnival", message=message)

    await ask("", do="hello", page="carnival")
    while True:
        booths = (await tap("walking round", do="look", page="stalls", stall=0))["booths"]
        stall = rng.choice([each["id"] for each in booths if not each["is_own"]])
        await tap("walking round", do="look", page="stalls", stall=stall)
        for _ in range(3):
            at = (await tap("a move at a stall", do="begin", stall=stall))["at"]
            while at["is_playing"]:
                at = (await tap("a move at a stall", do="move", **next_move(at["go"], rng.choice)))[
                    "at"
                ]
        await tap("an owner's chart", do="look", page="own", stall=0)


def keep_solving(student, refusals):
    race = examples()["flag"]
    large = replace(race, players=4, pieces=[race.pieces[0], replace(race.pieces[1], most=60)])
    student.offer(large)
    while True:
        refusals.append(student.scene["own"]["note"])
        student.do(
            "offer",
            design=student.scene["designs"][0]["key"],
            name="Large",
            picture="tent",
            prediction="1",
        )
        student.until(lambda: student.scene["own"]["standing"] != "checking")


async def hold_a_carnival(start, seconds=60):
    server, found = start(0)
    (address, _, secret), waits, refusals = found.groups(), defaultdict(list), []
    while psutil.Process(server.pid).children():  # which bring the site up to date
        await asyncio.sleep(0.5)
    room = Client(address, secret)
    fair, other = room.new_class("Carnival"), room.new_class("Test")
    tokens = [room.join(fair.code, f"Otter {n}").token for n in range(STUDENTS)]
    began = time.monotonic()
    for token, design in zip(tokens[:STALLS], DESIGNS, strict=False):
        Stroller(room, token).offer(design)
    print(f"A stall took {(time.monotonic() - began) / STALLS:.1f} s to work out, on average.")
    assert len(approve_all(fair)) == STALLS
    fair.do("set_fair", tokens=5000)
    fair.do("project", key="carnival")
    sitters = [room.join(other.code, f"Vole {n}").token for n in range(STUDENTS)]
    work = set_work(other, "test", "first-chances", minutes=40)
    room.close()
    desk, wall = room.screen("desk", fair.id), room.screen("projector", fair.id)
    desk.look("carnival")
    jobs = [lambda s=s: s.until(lambda: False) for s in (desk, wall)]
    jobs.append(lambda: keep_solving(stroller(room, fair, "Stoat"), refusals))
    threading.excepthook = lambda _: None  # they end when the room does
    for job in jobs:
        threading.Thread(target=job, daemon=True).start()
    tasks = [stroll(address, token, waits) for token in tokens]
    tasks += [Sitter(address, token, work, waits).sit() for token in sitters]
    running = asyncio.gather(watch(address, secret, other.id, work), *tasks)
    done, _ = await asyncio.wait([running], timeout=seconds)
    assert not done, running.result()
    rows = [
        [name, f"{len(each):,}", *(f"{ms:,.0f} ms" for ms in (marks[9], marks[18], max(each)))]
        for name, each in waits.items()
        if name and (marks := quantiles(each, n=20))
    ]
    print(text_table(["Wait", "Count", "Median", "95th", "Slowest"], rows))
    plays = sum(each["plays"] for each in desk.scene["open"]["fair"]["stalls"])
    print(
        f"The target is {TARGET_MS} ms at the 95th. There were {plays} plays, and {len(refusals)} "
        "games were refused as too large."
    )
    running.cancel()
    await asyncio.gather(running, return_exceptions=True)
