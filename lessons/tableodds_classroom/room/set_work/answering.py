"""What a student can do at set work. Nothing that a device sends is taken for a mark or a time."""

from dataclasses import dataclass, field
from typing import Literal

from tableodds import InputError
from tableodds.errors import whole_number
from tableodds_classroom.room.set_work import scoring
from tableodds_classroom.room.set_work.asked import Asked
from tableodds_classroom.room.set_work.facts import WHOLE, Deed, Fact
from tableodds_classroom.room.set_work.ledger import Ledger, Task
from tableodds_classroom.room.set_work.sitting import Sitting
from tableodds_classroom.room.set_work.sources import drawn, question_seed
from tableodds_lessons.course.library import Library

LONGEST_BOX, LONGEST_REASON = 300, 2000
MOST_VERSIONS, MOST_PRACTICE = 20, 100  # of one question, for one student
ON_ITS_WAY = 3000  # milliseconds after a test's end in which an answer may still arrive
Step = Literal["look", "start", "save", "check", "hint", "solution", "fresh", "finish"]


@dataclass(frozen=True)
class Move:
    work: int
    step: Step = "look"
    place: int = 0
    version: int = 0  # which asking of the question the page was showing
    given: list[str] = field(default_factory=list)
    reason: str = ""
    typed_at: int = 0  # by the room's clock, as the page reckons it. It only orders devices.


def _whole(text: str) -> str:
    return text.encode(errors="replace").decode().replace("\0", "").strip()


class Answering:
    def __init__(self, ledger: Ledger, library: Library, task: Task, student: int) -> None:
        if not task.work.is_for(student) or task.work.kind == "lesson":
            raise InputError("That work is not set for you.")
        self.ledger, self.task, self._library, self._student = ledger, task, library, student
        self.sitting = ledger.sitting(task, student)
        self.note = ""  # about the last move

    def _record(self, *facts: Fact) -> None:
        self.ledger.note(self.task, *facts)
        self.sitting = self.ledger.sitting(self.task, self._student)

    def did(self, kind: Deed, place: int = WHOLE) -> None:
        self._record(Fact(kind, self._student, place))

    def asked(self, place: int) -> Fact:
        """Return the question's latest asking. It is drawn when it is first wanted."""
        if not self.sitting.last("asked", place):
            self._draw(place)
        return self.sitting.all("asked", place)[-1]

    def _next(self, place: int) -> Asked:
        earlier = self.sitting.all("asked", place)
        spoiled = {each.idea for each in self.sitting.facts if each.kind == "asked"}
        spoiled |= {each.text for each in earlier}
        seed = question_seed(self.task.seed, self._student, place, len(earlier))
        return drawn(self._library, self.task.work.items[place], seed, spoiled)

    def _draw(self, place: int) -> None:
        self.ledger.note_asked(self.task, self._student, place, self._next(place))
        self.sitting = self.ledger.sitting(self.task, self._student)

    def make(self, move: Move) -> None:
        """A move that is out of date, as another device's may be, does nothing."""
        sitting, is_test = self.sitting, self.task.work.kind == "test"
        if move.step == "start" and sitting.stage == "ready":
            self.did("started")
        elif move.step == "finish" and is_test and sitting.stage == "open":
            self.did("finished")
        elif move.step not in ("look", "start", "finish"):
            asked = sitting.last("asked", whole_number(move.place, "The question", 0))
            if not asked or move.version != len(sitting.all("asked", move.place)):
                return
            if move.step in ("save", "check"):
                self._save(move, self.ledger.asked(asked))
            if move.step != "save" and not is_test and sitting.stage == "open":
                self._in_homework(move, self.ledger.asked(asked))

    def _given(self, move: Move, asked: Asked) -> tuple[str, ...]:
        boxes = [*move.given, *[""] * asked.size][: asked.size]
        return tuple(
            text if text in asked.choices else _whole(text[:LONGEST_BOX]) for text in boxes
        )

    def _save(self, move: Move, asked: Asked) -> None:
        sitting, place, given = self.sitting, move.place, self._given(move, asked)
        reason = _whole(move.reason[:LONGEST_REASON]) if sitting.work.items[place].asks_why else ""
        saved = sitting.on_these_numbers("saved", place)
        typed_at = min(max(move.typed_at, 1), sitting.now)
        if saved and typed_at < min(saved[-1].number, sitting.now):
            return  # it has waited on a device that was cut off
        is_new = given != (saved[-1].given if saved else ("",) * asked.size)
        is_reworded = reason != scoring.reason_at(sitting, place)
        if not (is_new or is_reworded) or sitting.last("saw marks"):
            return
        if not _takes_answers(sitting):
            self._record(Fact("too late", self._student, place, reason, given))
            return
        self._keep(place, asked, given, reason, typed_at)

    def _keep(self, place: int, asked: Asked, given: tuple[str, ...], reason: str, at: int) -> None:
        share, reply, idea, _ = asked.judge(given)
        facts = [Fact("saved", self._student, place, reply, given, share, at, idea)]
        if reason != scoring.reason_at(self.sitting, place):
            facts.append(Fact("wrote", self._student, place, reason))
        self._record(*facts)

    def catch_up(self) -> None:
        """Take in what came after the end of a test that is now open again."""
        for late in self.sitting.too_late:
            asked = self.ledger.asked(self.asked(late.place))
            self._keep(late.place, asked, late.given, late.text, late.at)

    def _in_homework(self, move: Move, asked: Asked) -> None:
        sitting, place = self.sitting, move.place
        if move.step == "check" and asked.size and not is_closed(sitting, place):
            self._check(place, asked, self._given(move, asked))
        elif move.step == "hint":
            if len(sitting.on_these_numbers("hinted", place)) < len(asked.hints):
                self.did("hinted", place)
        elif move.step == "solution" and offers_solution(sitting, place):
            self._show_solution(place)
        elif move.step == "fresh" and offers_fresh(sitting, place):
            self._draw(place)

    def _show_solution(self, place: int) -> None:
        """While tries are left, its key must not fit the numbers that come next."""
        coming, earlier = self._next(place), self.sitting.all("asked", place)
        is_known = any(
            each.idea == coming.version or (each.text == coming.key and not coming.choices)
            for each in earlier
        )
        if is_known and not scoring.is_settled(self.sitting, place):
            self.note = "There are no more new numbers, so the solution waits for your last try."
        else:
            self.did("saw solution", place)

    def _check(self, place: int, asked: Asked, given: tuple[str, ...]) -> None:
        share, reply, idea, is_clear = asked.judge(given)
        if not is_clear:
            self.note = reply
        elif any(each.given == given for each in checks(self.sitting, place)):
            self.note = "You have tried that already. It has not used up a try."
        elif len(self.sitting.all("practised", place)) >= MOST_PRACTICE:
            self.note = "That is enough practice at this one. Ask your teacher about it."
        else:
            kind: Deed = "practised" if scoring.is_settled(self.sitting, place) else "tried"
            self._record(Fact(kind, self._student, place, reply, given, share, 0, idea))


def _takes_answers(sitting: Sitting) -> bool:
    is_just_over = sitting.clock is not None and sitting.now < sitting.clock.ends + ON_ITS_WAY
    return sitting.stage in ("open", "paused") or is_just_over


def checks(sitting: Sitting, place: int) -> list[Fact]:
    """Return a homework question's tries at its present numbers, whether or not they count."""
    return [
        *sitting.on_these_numbers("tried", place),
        *sitting.on_these_numbers("practised", place),
    ]


def is_closed(sitting: Sitting, place: int) -> bool:
    """Say whether these numbers take no more tries. More at a fixed question would find its key."""
    if not sitting.work.items[place].varies and scoring.is_settled(sitting, place):
        return True
    is_right = any(scoring.share_of(sitting, each) == 1 for each in checks(sitting, place))
    return is_right or bool(sitting.on_these_numbers("saw solution", place))


def offers_solution(sitting: Sitting, place: int) -> bool:
    """That of a question which is the same for all waits for the release."""
    work, has_seen = sitting.work, sitting.on_these_numbers("saw solution", place)
    is_last = len(sitting.all("asked", place)) >= MOST_VERSIONS
    is_allowed = work.shows_solutions and work.items[place].varies and not is_last
    return is_allowed and bool(checks(sitting, place)) and not has_seen


def offers_fresh(sitting: Sitting, place: int) -> bool:
    has_more = sitting.work.items[place].varies and len(sitting.all("asked", place)) < MOST_VERSIONS
    return has_more and is_closed(sitting, place)
