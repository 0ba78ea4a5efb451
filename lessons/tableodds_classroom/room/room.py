"""The running room: what is stored, who is connected, and whom to tell of a change."""

import asyncio
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Protocol, TypedDict

from markupsafe import Markup

from tableodds import InputError
from tableodds.display.markup import tag
from tableodds_classroom.editor.rehearser import Rehearser
from tableodds_classroom.editor.revising import plan_of
from tableodds_classroom.room import charts
from tableodds_classroom.room.builder import Builder
from tableodds_classroom.room.carnival.appraiser import Appraiser
from tableodds_classroom.room.carnival.ground import Ground
from tableodds_classroom.room.door import Door
from tableodds_classroom.room.exhibits import Entry, Exhibit, entries_of, exhibit_html, exhibits_of
from tableodds_classroom.room.following import Seen
from tableodds_classroom.room.lesson_shelf import LessonShelf
from tableodds_classroom.room.limits import Allowance, Throttle
from tableodds_classroom.room.messages import Messages
from tableodds_classroom.room.network.network import Network
from tableodds_classroom.room.offer import Offer
from tableodds_classroom.room.pooling import Pool, kind_of
from tableodds_classroom.room.records import Records, TableShelf
from tableodds_classroom.room.roster import Roster, SchoolClass
from tableodds_classroom.room.set_work import times
from tableodds_classroom.room.set_work.ledger import Ledger
from tableodds_classroom.room.store.backups import Backups
from tableodds_classroom.room.store.folder import Folder
from tableodds_classroom.room.tables.hall import Hall
from tableodds_lessons.plans.activities import Experiment
from tableodds_lessons.plans.plan import Plan

TABLES_PAGE, WORK_PAGE, CARNIVAL_PAGE = "play", "set-work", "carnival"
SET_WORK_EVERY = FAIR_EVERY = 1.0  # seconds
RESTARTING = 1012  # why a socket is closed, when its page should connect again
RESULTS_EVERY = 2.0  # seconds, on the students' own screens


class Pacing(TypedDict):
    lesson: str
    title: str
    call: int
    step: int
    limit: int | None
    is_paused: bool
    revealed: dict[str, str]  # by step, with what the class did there


class Attendee(Protocol):
    """A page that a student, or a pair, has open."""

    students: tuple[int, ...]

    @property
    def page(self) -> str: ...
    def tell(self, pacing: Pacing) -> None: ...
    def redraw(self) -> None: ...
    def send(self, message: dict[str, object]) -> None: ...
    def check_sign_in(self) -> None: ...
    def close(self, code: int) -> None: ...


class Room:
    def __init__(self, folder: Folder, offer: Offer, network: Network) -> None:
        self.folder, self.network = folder, network
        self.database = self.folder.database
        self.backups = Backups(self.folder, lambda: self.show(None))
        self.roster, self.records = Roster(self.database), Records(self.database)
        self.door, self.offer = Door(self.database, self.roster_changed, self.has_test), offer
        self.ledger, self.messages = (
            Ledger(self.database, self._set_work_changed),
            Messages(self.database),
        )
        self.builder = Builder(folder.path / "site", lambda: self.show(None))
        self.attendees = defaultdict[int, set[Attendee]](set)  # by class
        self.screens: set[Callable[[int | None], None]] = set()  # the teacher's
        self.versions = defaultdict[int, int](int)  # of each class's students and work
        self.active_at: dict[int, float] = {}  # by student
        self.allowances = defaultdict[int, Allowance](partial(Allowance, 0.5, 0.03))  # likewise
        self.strangers = Counter[str]()  # at the door, by address
        self._halls: dict[int, Hall] = {}
        self._grounds: dict[int, Ground] = {}
        self.appraiser = Appraiser()
        self._revealed: dict[int, dict[str, str]] = {}
        self._seated: dict[int, tuple[str, list[Seen]]] = {}  # by class, with the lesson
        self._charted: dict[int, set[int]] = {}  # the classes in the charts that each is shown
        self._throttles: dict[tuple[object, int], Throttle] = {}  # by job and class
        self.pool = Pool(self.records, self.hall, self.versions, self._pool_changed)
        offer.on_ready = network.on_change = self.all_changed
        network.on_move = self._tell_of_move
        self.database.on_problem = self._report
        self.shelf, self.rehearser = LessonShelf(self.database), Rehearser()
        self.offer_own_lessons()

    def offer_own_lessons(self) -> None:
        """Take up what is published, and have all that was read from work read again."""
        plans, offered = list[Plan](), list[str]()
        for written, is_offered in self.shelf.published():
            try:
                plans.append(plan_of(written))
            except InputError as error:
                self.folder.news.append(f"“{written.title}” is left out. {error}")
            offered += [written.name] if is_offered else []
        self.offer.set_written(plans, offered)
        self.records.forget()
        self.pool.forget()
        self.ledger.forget()
        for class_id in self.versions:
            self.versions[class_id] += 1

    def _all_attendees(self) -> list[Attendee]:
        return [each for attendees in self.attendees.values() for each in attendees]

    def _tell_of_move(self) -> None:
        """What a page keeps at the old address could never be sent, so its student must stop."""
        for attendee in self._all_attendees():
            attendee.send({"is": "moved", "address": self.network.address})

    def follow_network(self) -> None:
        with suppress(InputError):  # it stays as it was, and is tried again
            if self.network.follow_adapters():
                news = f"This computer is on another network. Students open {self.network.address}"
                self.folder.news.append(news)
                self.show(None)

    def begin(self) -> None:
        self._backing_up = asyncio.create_task(self.backups.keep_up())
        tasks = (t for found in self.roster.classes() for t in self.ledger.tasks(found.id).values())
        self.offer.load_soon({item.lesson for task in tasks for item in task.work.items})

    def _report(self) -> None:
        with suppress(OSError):  # the terminal has gone, or it writes to the disk that is full
            print(self.database.problem or "The room is saving again.", file=sys.stderr, flush=True)
        self.show(None)

    def show(self, class_id: int | None, *, is_routine: bool = False) -> None:
        """Have the teacher's screens draw a class again, or whatever they show.

        Most changes are routine: only what some piece of work holds is new.
        """
        if class_id is None:
            self._seated.clear()
        elif not is_routine:
            self._seated.pop(class_id, None)
        for screen in self.screens:
            screen(class_id)

    def all_changed(self) -> None:
        self.show(None)
        self._revealed.clear()
        for class_id in self.attendees:
            self.tell(class_id)

    def work_changed(self, class_id: int, *, is_routine: bool = False) -> None:
        self.versions[class_id] += 1
        self.show(class_id, is_routine=is_routine)
        for other, sources in self._charted.items():
            if class_id in sources:
                self._tell_soon(other)

    def _tell_soon(self, class_id: int) -> None:
        self._soon(self.tell, class_id, RESULTS_EVERY)

    def _soon(self, job: Callable[[int], None], class_id: int, gap: float) -> None:
        self._throttles.setdefault((job, class_id), Throttle(partial(job, class_id), gap)).ask()

    def _set_work_changed(self, class_id: int, student: int | None) -> None:
        self.versions[class_id] += 1
        if student is None:
            self.show(class_id)
            self._soon(self._tell_of_set_work, class_id, SET_WORK_EVERY)
        else:
            self._soon(self.show, class_id, SET_WORK_EVERY)

    def _tell_of_set_work(self, class_id: int) -> None:
        self.tell(class_id)
        for attendee in self.attendees[class_id]:
            attendee.send({"is": "set work"})

    def has_test(self, class_id: int) -> bool:
        return any(self.ledger.test_of(class_id, p.id) for p in self.roster.pupils(class_id))

    def closed_to(self, found: SchoolClass, students: Sequence[int]) -> list[str]:
        """Today's lesson is open whatever the teacher has ticked, and so is one that is set."""
        if not found.access.closed:
            return []
        given = {
            self.offer.link_to(task.work.lesson)
            for task in self.ledger.tasks(found.id).values()
            if task.work.opens <= times.now() and any(map(task.work.is_for, students))
        }
        return [link for link in found.access.closed if link not in {found.pace.lesson, *given}]

    def look_for_idlers(self) -> None:
        for hall in self._halls.values():
            hall.look_for_idlers()

    def _pool_changed(self, class_id: int) -> None:
        self.show(class_id)
        self.tell(class_id)

    def roster_changed(self, class_id: int) -> None:
        for attendee in list(self.attendees[class_id]):
            attendee.check_sign_in()
        self.presence_changed(class_id)
        self._tell_soon(class_id)
        self.work_changed(class_id)

    def presence_changed(self, class_id: int) -> None:
        self.show(class_id)
        if class_id in self._halls:
            self._halls[class_id].refresh()

    def tell(self, class_id: int) -> None:
        self._revealed.pop(class_id, None)
        if self.attendees[class_id] and (found := self.roster.find_class(class_id)):
            pacing = self.pacing(found)
            for attendee in list(self.attendees[class_id]):
                attendee.tell(pacing)

    def pacing(self, found: SchoolClass) -> Pacing:
        """The charts are drawn once for the class, and not at the cost of whoever connects."""
        pace, revealed = found.pace, self._revealed.get(found.id)
        if revealed is None:
            revealed = dict.fromkeys(map(str, pace.revealed), "")
            for exhibit in self.exhibits(found) if revealed else ():
                if exhibit.step in pace.revealed:
                    revealed[str(exhibit.step)] += str(self.html(found, exhibit, True))
            self._revealed[found.id] = revealed
            self._charted[found.id] = {found.id, *found.pace.pooled} if revealed else set()
        return {
            "lesson": pace.lesson if pace.lesson in self.offer.lessons else "",
            "title": self.offer.title(pace.lesson),
            "call": pace.call,
            "step": pace.step,
            "limit": pace.limit,
            "is_paused": pace.is_paused,
            "revealed": revealed,
        }

    def pages_open(self, class_id: int, first: str = "") -> dict[int, str]:
        """Return a page that each student has open: the one given, if they have several."""
        ordered = sorted(self.attendees[class_id], key=lambda each: (each.page == first, each.page))
        return {student: each.page for each in ordered for student in each.students}

    def everybody(self, found: SchoolClass, plan: Plan) -> Iterator[Seen]:
        link, now = found.pace.lesson, time.time()
        if self._seated.get(found.id, [None])[0] != link:
            self._seated[found.id] = link, list(self._look_round(found, plan))
        for seen in self._seated[found.id][1]:
            since = max(self.active_at.get(seen.pupil.id, now), found.pace.set_at)
            quiet = int(now - since) // 60
            yield seen._replace(quiet_minutes=quiet) if quiet else seen

    def _look_round(self, found: SchoolClass, plan: Plan) -> Iterator[Seen]:
        owners = self.records.owners(found.id, (plan.lesson, plan.edition))
        latest = {student: piece for piece, students in owners.items() for student in students}
        places = self.records.places(found.id, found.pace.lesson)
        pages = self.pages_open(found.id, found.pace.lesson)
        for pupil in self.roster.pupils(found.id):
            yield Seen(pupil, latest.get(pupil.id), places.get(pupil.id), pages.get(pupil.id), 0)

    def name_of(self, student: int) -> str:
        return pupil.name if (pupil := self.roster.pupil(student)) else ""

    def ground(self, class_id: int) -> Ground:
        def on_change(students: Collection[int] | None) -> None:
            self._soon(self._show_routine, class_id, FAIR_EVERY)
            if students is None and class_id in self._halls:  # stalls for several are games there
                self._halls[class_id].refresh()
            for each in self.attendees[class_id]:
                if students is None or not set(each.students).isdisjoint(students):
                    each.redraw()

        if class_id not in self._grounds:
            self._grounds[class_id] = Ground(self.database, class_id, self.appraiser, on_change)
        return self._grounds[class_id]

    def _show_routine(self, class_id: int) -> None:
        self.show(class_id, is_routine=True)

    def reload_ground(self, class_id: int) -> None:
        """Call this when students have been merged or removed."""
        if ground := self._grounds.get(class_id):
            ground.load()
            ground.touch(None)

    def hall(self, class_id: int) -> Hall:
        def designs() -> dict[str, str]:
            stalls = (each for each in self.ground(class_id).current if each.is_open)
            return {f"stall-{s.id}": s.offered.design for s in stalls if s.design.players > 1}

        def is_here(student: int) -> bool:
            return self.pages_open(class_id, TABLES_PAGE).get(student) == TABLES_PAGE

        def on_change(students: set[int] | None) -> None:
            if students is None:  # a game may have ended
                self.versions[class_id] += 1
            self.show(class_id)
            for each in self.attendees[class_id]:
                if students is None or students & {*each.students}:
                    each.redraw()

        if class_id not in self._halls:
            shelf = TableShelf(self.database, class_id)
            self._halls[class_id] = Hall(shelf, self.name_of, is_here, on_change, designs)
        return self._halls[class_id]

    def forget(self, class_id: int) -> None:
        """Leave nothing of what has been deleted in a class, in memory or on the disk."""
        self.backups.erase_deleted()
        self.records.forget()
        self.pool.forget()
        self.ledger.forget()
        self.reload_ground(class_id)
        self.roster_changed(class_id)
        if not self.roster.find_class(class_id):
            self._halls.pop(class_id, None)
            for number in self.door.knocks_at(class_id):
                self.door.answer(number, lets_in=False)
        self.all_changed()

    def restore(self, backup: str) -> None:
        """Every page connects again, learns who it is now, and sends the work that it has."""
        self.backups.restore(backup)
        self.folder.news.clear()
        for attendee in self._all_attendees():
            attendee.close(RESTARTING)
        for number in list(self.door.knocks):
            self.door.answer(number, lets_in=False)
        self.offer_own_lessons()
        self.messages.hands.clear()
        self._halls.clear()
        for ground in self._grounds.values():
            ground.load()
        self.all_changed()

    def exhibits(self, found: SchoolClass) -> list[Exhibit]:
        """Return those of the class's lesson, and then one for each kind of game at its tables."""
        plan = self.offer.plan(found.pace.lesson)
        exhibits = list(exhibits_of(plan)) if plan else []
        for kind in sorted({kind_of(each) for each in self.hall(found.id).finished()}):
            games = Experiment("winner", "", f"{kind}: which seat won?", {}, "")
            draw = partial(charts.results_chart, games)
            exhibits.append(Exhibit(kind, None, "Results", games.question, lambda _: [], draw))
        return exhibits

    def _pooled_with(self, found: SchoolClass) -> list[int]:
        others = filter(None, map(self.roster.find_class, found.pace.pooled))
        return [other.id for other in others if not (other.is_simulated or found.is_simulated)]

    def entries(self, found: SchoolClass, exhibit: Exhibit) -> list[Entry]:
        others, choices = self._pooled_with(found), dict[str, bool]()
        for class_id in [*others, found.id]:
            choices |= self.records.choices(class_id)
        plan = self.offer.plan(found.pace.lesson)
        return entries_of(self.pool.sources(found.id, others, plan, exhibit), choices)

    def html(
        self,
        found: SchoolClass,
        exhibit: Exhibit,
        is_revealed: bool,
        entries: list[Entry] | None = None,
    ) -> Markup:
        entries = self.entries(found, exhibit) if entries is None else entries
        html = exhibit_html(exhibit, entries, is_revealed)
        if self.pool.lacking(self._pooled_with(found), exhibit):
            return html + tag("p", "The other classes are being added…", role="status")
        return html
