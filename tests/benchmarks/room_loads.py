"""What else a room may be asked to do during a lesson. Each load runs in a process of its own.

It goes on until it is killed, and counts in `done` what the room has done for it.
"""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import cycle
from random import Random

from tornado.websocket import websocket_connect

from live_room import blank
from tableodds_lessons.work.file_format import WORK_FILE

POOLED_LESSON, TABLES, MOVES_EVERY, OPEN_GRADEBOOKS, DOWNLOADS_EVERY = "7", 30, 1.0, 3, 5.0


def flood(room, classes, done):
    """As fast as it can: half a megabyte of work at a time, tiny requests, and a large file."""

    async def send_all(token, text):
        socket = await websocket_connect(
            f"{room.address.replace('http', 'ws')}student-socket",
            subprotocols=["tableodds-1", token],
            on_message_callback=lambda _: None,
        )
        while True:
            await socket.write_message(text)
            await asyncio.sleep(0)

    def fetch_all():
        while True:
            room.get("scripts/tableodds_lessons.steps.code_form.js")
            done.value += 1

    async def all_three():
        large = blank().with_parts("large", {str(n): n for n in range(10_000)})
        work = json.dumps({"n": 1, "do": "work", "text": WORK_FILE.to_bytes(large).decode()})
        tiny = json.dumps({"n": 1, "do": "hello", "page": "1"})
        await asyncio.gather(
            send_all(token, work), send_all(token, tiny), asyncio.to_thread(fetch_all)
        )

    token = room.join(classes[0].code, "Flooder").token
    asyncio.run(all_three())


def pool(room, classes, done):
    """One teacher pools with every other class, while most of those go on working."""
    own = next(each for each in classes if each.link == POOLED_LESSON)
    desk = room.screen("desk", own.id)
    desk.look("results", desk.teach(POOLED_LESSON)["steps"][1]["exhibit"])
    for other in (each for each in classes if each != own):
        desk.do("pool", class_id=other.id, on=True)
    desk.until(lambda: "being added" not in desk.scene["open"]["exhibits"]["html"])
    done.value = len(classes) - 1
    desk.until(lambda: False)


def mark(room, classes, done):
    """Some teachers watch their gradebooks fill, and others download theirs."""

    def watch(school_class):
        (desk := room.screen("desk", school_class.id)).look("gradebook")
        desk.until(lambda: False)

    threads = ThreadPoolExecutor(OPEN_GRADEBOOKS)
    watching = [threads.submit(watch, each) for each in classes[:OPEN_GRADEBOOKS]]
    for school_class, what in zip(cycle(classes), cycle(["xlsx", "everything"])):
        assert room.get(f"teach/download?class={school_class.id}&what={what}")[0] == 200
        assert not any(each.done() for each in watching)
        done.value += 1
        time.sleep(DOWNLOADS_EVERY)


class Seat:
    def __init__(self, room, code, pupil):
        self.device = room.join(code, pupil["name"], page="play", personal=pupil["code"])
        self.scenes = {}

    def act(self, name, do, **more):
        self.device.ask("act", name=name, message={"do": do, **more})
        self.look()

    def look(self):
        self.device.ask("ping")
        for message in (each for each in self.device.news if each["is"] == "screen"):
            changed = {name: state["scene"] for name, state in message["changed"].items()}
            self.scenes = {name: (self.scenes | changed)[name] for name in message["order"]}
        self.device.news.clear()

    def step(self, rng):
        """Do what this page could do next, and say whether there was anything."""
        self.look()
        name, board = next(each for each in self.scenes.items() if each[0] != "lobby")
        if board.get("arrival"):
            self.act(name, "carry_on", moment=board["moment"], left=board["arrivals_left"])
        elif board["moves"]:
            self.act(name, "move", moment=board["moment"], move=rng.choice(board["moves"]))
        elif board["opponent"]:
            self.act(name, "opponent", moment=board["moment"])
        else:
            return False
        return True


def play(room, classes, done):
    """Two more classes sit in pairs, each with a hard computer player, in all three games."""

    pupils = []
    for each in classes[-2:]:
        pupils.append((desk := room.screen("desk", each.id)).look("students")["pupils"])
        desk.close()

    def play_at(number):
        rng, (pair, which) = Random(number), divmod(number, 2)
        code, two = classes[which - 2].code, pupils[which][2 * pair : 2 * pair + 2]
        host, guest = seats = [Seat(room, code, pupil) for pupil in two]
        host.look()
        game = host.scenes["lobby"]["games"][number % 3]
        setting = {"game": game["game"], "variant": next(iter(game["variants"])), "level": "hard"}
        while True:
            host.act("lobby", "open_table", seats=3, **setting)
            table = host.scenes["lobby"]["own"]["table"]["id"]
            guest.act("lobby", "sit", table=table)
            host.act("lobby", "start", table=table)
            while any(seat.step(rng) for seat in seats):
                done.value += 1
                time.sleep(rng.uniform(0, 2 * MOVES_EVERY))
            for seat in seats:
                seat.act("lobby", "leave", table=table)

    threads = ThreadPoolExecutor(TABLES)
    next(as_completed([threads.submit(play_at, number) for number in range(TABLES)])).result()


LOADS = {
    "with a flooder": (flood, "large files"),
    "with pooling": (pool, "other classes"),
    "with gradebooks": (mark, "downloads"),
    "with tables": (play, "moves"),
}
