"""Fill the demonstration class, and have its students be there and follow the teacher."""

import asyncio
import json
import random
import subprocess
import sys
from typing import Any
from weakref import WeakKeyDictionary

from tableodds import InputError
from tableodds_classroom.room.demonstration.cast import LEARNERS
from tableodds_classroom.room.demonstration.sat_work import sit
from tableodds_classroom.room.limits import in_slices
from tableodds_classroom.room.records import Place
from tableodds_classroom.room.room import TABLES_PAGE, Pacing, Room
from tableodds_classroom.room.roster import Pace, Pupil, SchoolClass
from tableodds_classroom.room.tables.menu import menu
from tableodds_classroom.room.tables.table import MOST_MOVES
from tableodds_lessons.importing.set_up import folder_for
from tableodds_lessons.plans.plan import Plan
from tableodds_lessons.work.file_format import WORK_FILE

NAME = "Demonstration class (simulated)"
WORKING = "The simulated students are working through the lesson…"
MOST_SECONDS, GAMES = 300, 4
AT_A_TABLE = [learner.name for learner in LEARNERS[:2]]  # who finish first


class _Presence:
    """Stands for the page of a simulated student."""

    def __init__(self, room: Room, pupil: Pupil, page: str) -> None:
        self.students: tuple[int, ...] = (pupil.id,)
        self.page, self._room, self._pupil = page, room, pupil
        self._call: int | None = None

    def tell(self, pacing: Pacing) -> None:
        room, link, (student,) = self._room, pacing["lesson"], self.students
        is_called = self._call is not None and pacing["call"] not in (0, self._call)
        self._call = pacing["call"]
        if is_called or self.page != TABLES_PAGE:
            self.page = link
        place, plan = room.records.places_of(student).get(link), room.offer.lessons.get(link)
        if plan and place and (at := plan.step_at(place.step)) is not None:
            last = len(plan.steps) - 1
            limit = last if pacing["limit"] is None else min(pacing["limit"], last)
            wanted = min(pacing["step"] if is_called else at, limit)
            if wanted != at:
                moved = place._replace(step=plan.steps[wanted].id)
                room.records.set_place(self.students, link, moved)
        room.show(self._pupil.class_id)

    def check_sign_in(self) -> None:
        if not self._room.roster.pupil(self._pupil.id):
            self.close(0)

    def close(self, _code: int) -> None:
        self._room.attendees[self._pupil.class_id].discard(self)

    def redraw(self) -> None:
        """It has no screen."""

    def send(self, message: dict[str, object]) -> None:
        """It has no socket."""


class Demonstration:
    def __init__(self) -> None:
        self._tasks: dict[tuple[int, str], asyncio.Task[None]] = {}  # by class and lesson
        self._problems: dict[str, str] = {}

    def attend(self, room: Room, found: SchoolClass) -> str:
        """Seat its students, and have them do its lesson. Return why that is not done yet."""
        link, key = found.pace.lesson, (found.id, found.pace.lesson)
        if not (pupils := _simulated(room, found.id)):
            return ""
        if not room.attendees[found.id]:
            for pupil in pupils:
                page = TABLES_PAGE if pupil.name in AT_A_TABLE else link
                room.attendees[found.id].add(presence := _Presence(room, pupil, page))
                presence.tell(room.pacing(found))
        if key not in self._tasks and link not in self._problems:
            if not (plan := room.offer.plan(link)) or room.records.places(found.id, link):
                return ""
            self._tasks[key] = asyncio.create_task(self._work(room, found.id, plan))
        return self._problems.get(link, WORKING)

    async def _work(self, room: Room, class_id: int, plan: Plan) -> None:
        try:
            done = await asyncio.to_thread(_work_on, plan)
            for name, (text, step) in done.items():
                # The class may have been changed or deleted meanwhile.
                for pupil in (each for each in _simulated(room, class_id) if each.name == name):
                    if text:
                        room.records.keep(
                            class_id, [pupil.id], WORK_FILE.parse(text.encode(), name)
                        )
                    ids = [each.id for each in plan.steps]
                    room.records.set_place([pupil.id], plan.link, Place(ids[step], ids[:step]))
                await asyncio.sleep(0)
            if (pupils := _simulated(room, class_id)) and not room.ledger.tasks(class_id):
                async for _ in in_slices(sit(room, class_id, plan, [p.id for p in pupils])):
                    pass
            if not room.hall(class_id).finished():
                await _play_at_a_table(room, class_id)
        except (InputError, OSError, subprocess.SubprocessError) as error:
            self._problems[plan.link] = f"This lesson could not be simulated. {error}"
        del self._tasks[class_id, plan.link]
        room.work_changed(class_id)


_OF_ROOMS = WeakKeyDictionary[Room, Demonstration]()


def attend(room: Room, found: SchoolClass) -> str:
    return _OF_ROOMS.setdefault(room, Demonstration()).attend(room, found)


def demonstration_class(room: Room) -> int:
    """Return the room's one, which is made if there is none."""
    for found in (each for each in room.roster.classes() if each.is_simulated):
        return found.id
    with room.database.changing():
        class_id = room.roster.add_class(NAME, is_simulated=True)
        for learner in LEARNERS:
            room.roster.add_pupil(class_id, learner.name)
        room.roster.set_pace(class_id, Pace(next(iter(room.offer.lessons), "")))
    return class_id


def _simulated(room: Room, class_id: int) -> list[Pupil]:
    """A name that the teacher has added, to try a class list, stays away."""
    found, names = room.roster.find_class(class_id), {learner.name for learner in LEARNERS}
    pupils = room.roster.pupils(class_id) if found and found.is_simulated else []
    return [pupil for pupil in pupils if pupil.name in names]


def _work_on(plan: Plan) -> dict[str, tuple[str, int]]:
    command = [sys.executable, "-m", __name__.rpartition(".")[0]]
    with folder_for(plan) as folder:
        done = subprocess.run(
            command, input=plan.notebook, cwd=folder, capture_output=True, timeout=MOST_SECONDS
        )
    if done.returncode:
        raise InputError(done.stderr.decode(errors="replace").strip().rpartition("\n")[2])
    work: dict[str, tuple[str, int]] = json.loads(done.stdout.splitlines()[-1])
    return work


async def _play_at_a_table(room: Room, class_id: int) -> None:
    """Two students press what a page would send. Their last game stays on its table."""
    hall, (game, offer) = room.hall(class_id), next(iter(menu().items()))
    pair = [hall.visit((p.id,)) for p in _simulated(room, class_id) if p.name in AT_A_TABLE]
    opening = {"game": game, "variant": next(iter(offer.variants)), "seats": 2, "level": "easy"}
    for number in range(GAMES if len(pair) == 2 else 0):
        pair[0].widgets()["lobby"].act({"do": "open_table", **opening})
        for row in hall.overview():
            pair[1].widgets()["lobby"].act({"do": "sit", "table": row["id"]})
            pair[0].widgets()["lobby"].act({"do": "start", "table": row["id"]})
            for moves in range(MOST_MOVES if number < GAMES - 1 else 6):
                boards = [w for n, w in pair[moves % 2].widgets().items() if n != "lobby"]
                scene: Any = boards[0].scene() if boards else None
                if not scene or scene["ending"]:
                    break
                if scene["moves"]:
                    move = random.choice(scene["moves"])
                    boards[0].act({"do": "move", "moment": scene["moment"], "move": move})
                await asyncio.sleep(0)
            if number < GAMES - 1:
                hall.close_table(row["id"])
