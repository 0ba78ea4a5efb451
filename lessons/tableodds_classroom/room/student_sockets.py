"""The sockets of students: one at the door, and one on each page once they are signed in."""

import time
from collections import Counter
from collections.abc import Callable, Mapping
from typing import TypedDict

from tableodds import InputError, TooLargeError
from tableodds.errors import unknown_name
from tableodds.files.shapes import shaped
from tableodds.words import said_in, say
from tableodds_classroom.languages.catalogue import (
    codes,
)
from tableodds_classroom.room import limits
from tableodds_classroom.room.carnival.visit import Stroller
from tableodds_classroom.room.door import Request, Visitor
from tableodds_classroom.room.grading.task_cards import task_cards
from tableodds_classroom.room.guarded_files import give_ticket
from tableodds_classroom.room.limits import LONGEST_TITLE, MOST_STEPS, Allowance
from tableodds_classroom.room.messages import Written
from tableodds_classroom.room.records import Arrival, Place
from tableodds_classroom.room.room import CARNIVAL_PAGE, RESTARTING, TABLES_PAGE, Attendee, Pacing
from tableodds_classroom.room.roster import Pupil
from tableodds_classroom.room.set_work.answering import Answering, Move
from tableodds_classroom.room.set_work.student_scenes import paper_scene
from tableodds_classroom.room.sockets import Message, Showing, Socket
from tableodds_lessons.plans.plan import STUDIO
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.live_class import LARGEST_WORK, PROTOCOL, SIGNED_OUT
from tableodds_lessons.work.record import Work
from tableodds_lessons.work.storage import work_path
from tableodds_widgets.studio.shelf import Kept, designs_in

CARNIVAL_EVERY = 0.5  # seconds, for what others have done


def _designs_in(work: Work) -> list[Kept]:
    return list(designs_in(work.snapshot("designs")).values())


class Person(TypedDict):
    key: str
    name: str
    code: str


class Status(TypedDict):
    school_class: str
    code: str
    page: str
    mark: str  # of that page as it now is
    people: list[Person]
    pacing: Pacing
    test: int  # the number of the one that somebody here is sitting, or 0
    closed: list[str]
    has_leave: bool
    holds_answers: bool
    language: str
    messages: list[Written]
    is_hand_up: bool


class DoorSocket(Socket):
    _visitor: Visitor | None = None

    def begin(self) -> None:
        address, self.allowance = str(self.request.remote_ip), Allowance(0.1, 0.005)
        may_be_many = self.room.network.way == "proxy" or not self.is_from_elsewhere
        self._visitor = Visitor(
            address, may_be_many, lambda each: self.send({"is": "answered", **each})
        )
        (strangers := self.room.strangers)[address] += 1
        self.is_turned_away(strangers[address] > limits.MOST_STRANGERS, "Too many at once.")

    def answer(self, message: Message) -> Mapping[str, object]:
        assert self._visitor
        if message.get("do") == "find":
            return self.room.door.find(self._visitor, shaped(str, message.get("code"), "code"))
        if message.get("do") == "join":
            return self.room.door.join(self._visitor, shaped(Request, message))
        raise unknown_name(message.get("do"), "a request", ["find", "join"])

    def on_close(self) -> None:
        super().on_close()
        if visitor := self._visitor:
            self._visitor = None
            self.room.strangers -= Counter([visitor.address])
            self.room.door.withdraw(visitor)


class StudentSocket(Socket):
    """Whose work a request concerns follows from the token alone. No request names a student."""

    largest_message = 2 * LARGEST_WORK
    students: tuple[int, ...] = ()
    _page = _token = ""
    _class_id, _is_ended = 0, False
    _showing: Showing | None = None
    _told: Status | None = None
    _pupils: list[Pupil]

    @property
    def page(self) -> str:
        return self.room.offer.link_of(self._page)

    def select_subprotocol(self, offered: list[str]) -> str | None:
        self._token = offered[-1] if offered else ""
        if self.room.roster.at_device(self._token):
            give_ticket(self, self._token)
        return PROTOCOL if PROTOCOL in offered else None

    def begin(self) -> None:
        self._pupils = self.room.roster.at_device(self._token)
        self._is_ended = not self._pupils
        self._pupils = self._pupils or self.room.roster.at_device(self._token, is_ended=True)
        if not self._pupils:
            return self.close(SIGNED_OUT, "Join your class first.")
        self.students, self._class_id = tuple(p.id for p in self._pupils), self._pupils[0].class_id
        self.allowance, attendees = self.room.allowances[self.students[0]], self.room.attendees
        pages = sum(self.students[0] in each.students for each in attendees[self._class_id])
        if not self.is_turned_away(pages >= limits.MOST_PAGES, "Close some of your other tabs."):
            attendees[self._class_id].add(self)
        return None

    def on_close(self) -> None:
        super().on_close()
        if self._showing:
            self._showing.throttle.cancel()
        if self in self.room.attendees.get(self._class_id, ()):
            self.room.attendees[self._class_id].remove(self)
            self.room.presence_changed(self._class_id)

    def check_sign_in(self) -> None:
        """If these are now other students, the page connects again and hears who they are."""
        self._pupils = self.room.roster.at_device(self._token, is_ended=self._is_ended)
        if tuple(pupil.id for pupil in self._pupils) == self.students:
            return
        is_known = self._pupils or self.room.roster.at_device(self._token, is_ended=True)
        is_removed = not is_known and not any(map(self.room.roster.pupil, self.students))
        self.close(RESTARTING if is_known else SIGNED_OUT, "removed" if is_removed else None)

    def tell(self, pacing: Pacing) -> None:
        if self.page and (status := self._status(pacing)) != self._told:
            self._told = status
            self.send({"is": "status", **status, "said": said_in(status["pacing"]["revealed"])})

    def _status(self, pacing: Pacing) -> Status:
        found = self.room.roster.find_class(self._class_id)
        assert found
        if self.page != pacing["lesson"]:
            pacing = {**pacing, "revealed": {}}
        # A partner's code would open their work for good, so it shows only as they first join.
        known = (
            self.room.roster.first_joined_at(self._token) if self.students[1:] else self.students
        )
        people: list[Person] = [
            {"key": p.key, "name": p.name, "code": p.code if p.id in known else ""}
            for p in self._pupils
        ]
        return {
            "school_class": found.name,
            "code": found.code,
            "page": self.page,
            "mark": self.room.offer.mark_of(self.page),
            "people": people,
            "pacing": pacing,
            "test": self._test,
            "closed": self.room.closed_to(found, self.students),
            "has_leave": found.access.has_leave,
            "holds_answers": found.access.holds_answers,
            "language": found.access.language,
            "messages": [m for m in self.room.messages.to(self.students) if not m["is_read"]],
            "is_hand_up": self.students[0] in self.room.messages.hands,
        }

    @property
    def _test(self) -> int:
        tests = (self.room.ledger.test_of(self._class_id, each) for each in self.students)
        return next(filter(None, tests), 0)

    def _own_pages(self) -> list[Attendee]:
        attendees, own = self.room.attendees[self._class_id], {*self.students}
        return [each for each in attendees if not own.isdisjoint(each.students)]

    def _tell_other_pages(self, news: Message) -> None:
        for other in self._own_pages():
            if other is not self:
                other.send(news)

    def _retell(self) -> None:
        found = self.room.roster.find_class(self._class_id)
        assert found
        for each in self._own_pages():
            each.tell(self.room.pacing(found))

    def redraw(self) -> None:
        if self._showing:
            self._showing.throttle.ask()

    def answer(self, message: Message) -> Mapping[str, object] | None:
        requests: dict[str, Callable[[Message], Message]]
        requests = {"hello": self._hello, "work": self._work, "at": self._at}
        requests |= {"act": self._act, "leave": self._leave, "hand": self._hand, "read": self._read}
        requests |= {"tasks": self._tasks, "move": self._move}
        if self._is_ended:
            requests = {
                "hello": lambda message: {"is_ended": True},
                "work": self._work,
                "leave": self._leave,
            }
        if (name := str(message.get("do"))) not in requests:
            raise unknown_name(name, "a request", requests)
        self.room.active_at |= dict.fromkeys(self.students, time.time())
        return requests[name](message)

    def _hello(self, message: Message) -> Message:
        """Reply with what the room holds, and the latest work in the files that the page uses."""
        room, wanted = self.room, shaped(list[str], message.get("paths", []), "paths")
        self._page = shaped(str, message.get("page"), "page")[:LONGEST_TITLE]
        held = room.records.held_by(self.students)
        latest = {work_path(each.lesson, each.edition).as_posix(): each.piece for each in held}
        if self.page == TABLES_PAGE and not self._showing and not self._test:
            self._showing = Showing(self, room.hall(self._class_id).visit(self.students).widgets, 0)
            self.redraw()
        if self.page == CARNIVAL_PAGE and not self._showing and not self._test:
            visitor = Stroller(
                room.ground(self._class_id), self.students, room.name_of, self._designs
            )
            self._showing = Showing(self, lambda: {"carnival": visitor}, CARNIVAL_EVERY)
            self.redraw()
        room.presence_changed(self._class_id)
        found = room.roster.find_class(self._class_id)
        assert found
        self._told = self._status(room.pacing(found))
        places = room.records.places_of(self.students[0]).items()
        return {
            "status": self._told,
            "said": said_in(self._told["pacing"]["revealed"]),
            "held": [f"{each.lesson} {each.work} {each.clock}" for each in held],
            "files": {
                p: room.records.content(n).decode() for p, n in latest.items() if p in wanted
            },
            "places": {page: place._asdict() for page, place in places},
        }

    def _designs(self) -> list[Kept]:
        """Return the games in their work, the latest first."""
        records = self.room.records
        pieces = [each.piece for each in records.held_by(self.students) if each.lesson == STUDIO]
        kept = [each for n in pieces for each in records.reading(n, "designs", _designs_in)]
        return sorted(kept, key=lambda each: -each.changed_at)

    def _work(self, message: Message) -> Message:
        """The reply comes once it is stored. To a whole file, it has whatever that lacked."""
        sent = WORK_FILE.parse(
            shaped(str, message.get("text"), "text").encode(errors="replace"), "Your work"
        )
        arrival: Arrival = shaped(Arrival, message.get("arrival", "live"), "arrival")  # type: ignore[arg-type]
        kept = self.room.records.keep(self._class_id, self.students, sent, arrival)
        piece = kept.piece
        if kept.is_changed:
            self.room.work_changed(self._class_id, is_routine=kept.is_routine)
            self._tell_other_pages({"is": "changed", "id": sent.id})
            if sent.lesson == STUDIO and any(p.page == CARNIVAL_PAGE for p in self._own_pages()):
                self.room.ground(self._class_id).touch(self.students)
        lacks = message.get("is_whole") and not self._is_ended and piece.work != sent
        return {"text": self.room.records.content(piece.id).decode()} if lacks else {}

    def _at(self, message: Message) -> Message:
        step, done = (
            shaped(str, message.get("step"), "step"),
            shaped(list[str], message.get("done"), "done"),
        )
        if len(done) > MOST_STEPS or max(map(len, [step, *done])) > LONGEST_TITLE:
            raise TooLargeError(
                say("A lesson has up to {most_steps} steps, with short titles.", MOST_STEPS)
            )
        if self.page in self.room.offer.lessons:
            pacing = self._told and self._told["pacing"]
            call = pacing["call"] if pacing and pacing["lesson"] == self.page else 0
            self.room.records.set_place(self.students, self.page, Place(step, done, call))
            self.room.show(self._class_id)
        return {}

    def _act(self, message: Message) -> Message:
        if self._test:
            raise InputError("Games are closed while you sit a test.")
        if not self._showing:
            raise InputError("This page has no table. Reload it.")
        self._showing.act(message)
        return {}

    def _hand(self, message: Message) -> Message:
        where = shaped(str, message.get("where"), "where")[:LONGEST_TITLE]
        for student in self.students:
            self.room.messages.set_hand(student, where if message.get("on") else None)
        self.room.show(self._class_id)
        self._retell()
        return {}

    def _read(self, message: Message) -> Message:
        self.room.messages.note_read(self.students, shaped(int, message.get("id"), "id") % 2**53)
        self.room.show(self._class_id)
        self._retell()
        return {}

    def _tasks(self, message: Message) -> Message:
        cards = task_cards(self.room, self._class_id, self.students)
        return {"tasks": cards, "said": said_in(cards)}

    def _move(self, message: Message) -> Message:
        room, move = self.room, shaped(Move, message)
        if self.students[1:]:
            raise InputError(
                "Set work is done alone. On your class page, press Leave, and join by yourself."
            )
        if self._test not in (0, move.work) and move.step != "save":
            raise InputError("Finish your test first.")
        task = room.ledger.task(self._class_id, move.work)
        at = Answering(room.ledger, room.offer.library, task, self.students[0])
        at.make(move)
        scene = paper_scene(at, move.place, is_whole=move.step != "save")
        if move.step != "look":
            self._tell_other_pages({"is": "set work"})
        if not self._told or self._told["test"] != self._test:
            self._retell()
        # What was typed stays out, or the reply would show whether the room knows that text.
        shown = {**scene, "posed": scene["posed"] and {**scene["posed"], "given": [], "reason": ""}}
        lesson = next((it.lesson for n, it in enumerate(task.work.items) if n == move.place), "")
        words = {code: room.offer.language(code, lesson).words_in(shown) for code in codes()}
        return {"paper": scene, "said": said_in(shown), "words": words}

    def _leave(self, message: Message) -> Message:
        self.room.roster.sign_out(self._token)
        self.room.roster_changed(self._class_id)
        return {}
