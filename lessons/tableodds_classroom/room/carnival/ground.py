"""One class's carnival. Each change is stored before anybody sees it, so a reload undoes none."""

import json
import time
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from secrets import randbits
from typing import Literal, NamedTuple

from tableodds import InputError, TooLargeError
from tableodds.designs.design import Design
from tableodds.designs.limits import DESIGN_FILE, LONGEST_NAME, MOST_TOKENS
from tableodds.designs.models import rules_text, whole
from tableodds.errors import unknown_name, whole_number
from tableodds.model.playing.game import ModelGame
from tableodds.probability.typed_numbers import Typed
from tableodds.words import say
from tableodds_classroom.room.carnival.appraisal import MOST_PLAYS, Appraisal
from tableodds_classroom.room.carnival.appraiser import Appraiser
from tableodds_classroom.room.carnival.stall import (
    APPRAISAL_FILE,
    PICTURES,
    STALL_FILE,
    Offered,
    Report,
    Stall,
    Standing,
)
from tableodds_classroom.room.store.database import Database, NotSavedError
from tableodds_widgets.studio.go import Go

Stage = Literal["planning", "open", "over"]

TOKENS, MOST_GIVEN = 50, 100_000
MOST_MOVES, MOST_STALLS_EACH, LONGEST_EXPLANATION, LONGEST_NOTE = 500, 10, 800, 200
GONE = "That stall has closed. Choose another."


class Play(NamedTuple):
    """A student's latest go. Until it is over, they can begin no other."""

    id: int
    stall: Stall
    go: Go
    is_counted: bool


def _prediction(text: str) -> str:
    with suppress(InputError):
        typed = Typed.read(text)
        if len(str(typed)) <= LONGEST_NAME and abs(typed.value) <= MOST_TOKENS:
            return str(typed)
    raise InputError("Give your prediction as one number of tokens, such as 0.5, 2/3 or -1.")


class Ground:
    """``on_change`` is given the students whose screens have changed, or ``None`` for everybody."""

    def __init__(
        self,
        database: Database,
        class_id: int,
        appraiser: Appraiser,
        on_change: Callable[[Collection[int] | None], None],
    ) -> None:
        self._db, self._class_id, self._appraiser, self._on_change = (
            database,
            class_id,
            appraiser,
            on_change,
        )
        self._changes = Counter[int | None]()
        self.load()

    def load(self) -> None:
        """Call this again when students have been merged or removed."""
        run, class_id = self._db.run, self._class_id
        row = run("SELECT stage, tokens FROM carnivals WHERE class = ?", class_id)
        self.stage: Stage = row[0][0] if row else "planning"
        self.tokens: int = row[0][1] if row else TOKENS
        self.stalls: dict[int, Stall] = {}
        self.plays: dict[int, Play] = {}  # by student
        self._gains = Counter[int]()
        for number, offered, odds in run(
            "SELECT id, offered, odds FROM stalls WHERE class = ?", class_id
        ):
            with suppress(InputError):  # it stays as it is, for a release that can read it
                self.stalls[number] = Stall.read(number, offered, odds)
        owners = (
            "SELECT stall, student, explanation, is_handed_in FROM stall_owners JOIN stalls ON "
            "id = stall WHERE class = ?"
        )
        for number, student, explanation, is_handed_in in run(owners, class_id):
            if number in self.stalls:
                self.stalls[number].owners[student] = Report(explanation, bool(is_handed_in))
        plays = (
            "SELECT id, stall, student, seed, moves, gain FROM plays WHERE class = ? ORDER BY ended"
        )
        for number, stall_id, student, seed, moves, gain in run(plays, class_id):
            found = self.stalls.get(stall_id)
            self._gains[student] += gain or 0
            if found and gain is not None:
                found.takings.append(-gain)
            elif found and student:
                with suppress(InputError):
                    self.plays[student] = Play(
                        number, found, self._go(found, seed, json.loads(moves)), False
                    )
        for stall in (each for each in self.stalls.values() if each.offered.standing == "checking"):
            self._appraise(stall)
        self._changes[None] += 1

    def touch(self, students: Collection[int] | None) -> None:
        self._changes.update([None] if students is None else [*students])
        self._on_change(students)

    def version_for(self, students: Collection[int]) -> int:
        return sum(self._changes[each] for each in (None, *students))

    def purse(self, student: int) -> int:
        return self.tokens + self._gains[student]

    def stall_of(self, students: Collection[int]) -> Stall | None:
        own = (s for s in self.current if not s.owners.keys().isdisjoint(students))
        return max(own, key=lambda s: (s.is_open, bool(s.takings), s.id), default=None)

    def approved_before(self, students: Collection[int], design: Design) -> Stall | None:
        """Return their stall, if it has these very rules and has shown them its exact answer."""
        stall = self.stall_of(students)
        is_told = stall and stall.offered.was_approved and stall.owners.keys() <= {*students}
        return (
            stall if stall and is_told and rules_text(stall.design) == rules_text(design) else None
        )

    @property
    def replaced(self) -> list[Stall]:
        return [each for each in self.stalls.values() if each.offered.standing == "replaced"]

    @property
    def current(self) -> list[Stall]:
        """In the order of their names, which says nothing of anybody's luck."""
        kept = (each for each in self.stalls.values() if each.offered.standing != "replaced")
        return sorted(kept, key=lambda stall: (stall.offered.name.casefold(), stall.id))

    def set_up(self, stage: Stage, tokens: int) -> None:
        tokens = whole_number(tokens, "The number of tokens", 0, MOST_GIVEN)
        self._db.change("REPLACE INTO carnivals VALUES (?, ?, ?)", self._class_id, stage, tokens)
        self.stage, self.tokens = stage, tokens
        self.touch(None)

    def offer(
        self, students: Sequence[int], design: Design, name: str, picture: str, prediction: str
    ) -> None:
        """It takes the place of their earlier stall, and keeps what they wrote about that.

        With the same rules, it keeps the prediction and the plays too. It has a new number all the
        same, so that the teacher cannot approve words that they have not read.
        """
        name = " ".join(name.split())
        if not (name.isprintable() and 0 < len(name) <= LONGEST_NAME):
            raise InputError(
                say("Give your stall a name of 1 to {longest_name} letters.", LONGEST_NAME)
            )
        if picture not in PICTURES.split():
            raise unknown_name(picture, "a picture", PICTURES.split())
        earlier = {stall for student in students if (stall := self.stall_of([student]))}
        if any(stall.is_open for stall in earlier):
            raise InputError(
                "You have an open stall. To change it, ask your teacher to send it back."
            )
        if sum(students[0] in each.owners for each in self.stalls.values()) >= MOST_STALLS_EACH:
            raise TooLargeError(
                say("You have had {most_stalls_each} stalls, which is the most.", MOST_STALLS_EACH)
            )
        design = whole(replace(design, name=name))  # the name that the teacher reads
        stored, same = DESIGN_FILE.to_bytes(design).decode(), self.approved_before(students, design)
        if same:
            offered = Offered(name, picture, same.offered.prediction, stored, "waiting", "", True)
        else:
            offered = Offered(name, picture, _prediction(prediction), stored)
        written = {n: report for stall in earlier for n, report in stall.owners.items()}
        owners = {n: Report(written.get(n, Report()).explanation) for n in students}
        earlier -= {same}
        with self._db.changing():
            adding = "INSERT INTO stalls (class, offered, odds) VALUES (?, ?, ?) RETURNING id"
            odds = APPRAISAL_FILE.to_bytes(same.odds) if same else None
            ((number,),) = self._db.run(adding, self._class_id, STALL_FILE.to_bytes(offered), odds)
            for stall in earlier:
                self._make_way(stall, students)
            if same:
                self._db.run("UPDATE plays SET stall = ? WHERE stall = ?", number, same.id)
                self._db.run("DELETE FROM stalls WHERE id = ?", same.id)
            for student, report in owners.items():
                self._db.run(
                    "INSERT INTO stall_owners VALUES (?, ?, ?, 0)",
                    number,
                    student,
                    report.explanation,
                )
        for stall in earlier:
            self._forget(stall, students)
        new = self.stalls[number] = Stall(number, offered, design, None, owners)
        if same:
            new.appraisal, new.takings = same.appraisal, self.stalls.pop(same.id).takings
            self.plays |= {
                n: p._replace(stall=new) for n, p in self.plays.items() if p.stall is same
            }
        else:
            self._appraise(new)
        self.touch({*students, *written})

    def _was_played(self, stall: Stall) -> bool:
        return bool(stall.takings) or any(play.stall is stall for play in self.plays.values())

    def _make_way(self, stall: Stall, students: Sequence[int]) -> None:
        """A partner who is not here keeps it. One that was played at stays, for the record."""
        if stall.owners.keys() - students:
            for student in students:
                self._db.run(
                    "DELETE FROM stall_owners WHERE stall = ? AND student = ?", stall.id, student
                )
        elif self._was_played(stall):
            self._store(stall, replace(stall.offered, standing="replaced"))
        else:
            self._db.run("DELETE FROM stalls WHERE id = ?", stall.id)

    def _forget(self, stall: Stall, students: Sequence[int]) -> None:
        """Do in memory what ``_make_way`` has stored."""
        if stall.owners.keys() - students:
            stall.owners = {n: report for n, report in stall.owners.items() if n not in students}
        elif self._was_played(stall):
            stall.offered = replace(stall.offered, standing="replaced")
        else:
            del self.stalls[stall.id]

    def _store(self, stall: Stall, offered: Offered) -> None:
        self._db.change(
            "UPDATE stalls SET offered = ? WHERE id = ?", STALL_FILE.to_bytes(offered), stall.id
        )

    def _appraise(self, stall: Stall) -> None:
        def is_wanted() -> bool:
            return self.stalls.get(stall.id) is stall

        self._appraiser.ask(stall.design, is_wanted, partial(self._appraised, stall))

    def _appraised(self, stall: Stall, appraisal: Appraisal) -> None:
        if self.stalls.get(stall.id) is not stall:
            return
        offered = replace(stall.offered, standing="refused" if appraisal.problem else "waiting")
        with (
            suppress(NotSavedError),
            self._db.changing(),
        ):  # or else it is done again at the next start
            self._store(stall, offered)
            self._db.run(
                "UPDATE stalls SET odds = ? WHERE id = ?",
                APPRAISAL_FILE.to_bytes(appraisal),
                stall.id,
            )
        stall.offered, stall.appraisal = offered, appraisal
        self.touch(stall.owners)

    def judge(self, number: int, is_approved: bool, note: str) -> None:
        stall = self.stalls.get(number)
        if not stall or stall.offered.standing not in ("waiting", "open", "sent back"):
            raise InputError("That stall has just been changed. Look at it again.")
        standing: Standing = "open" if is_approved else "sent back"
        offered = replace(
            stall.offered,
            standing=standing,
            note=note.strip()[:LONGEST_NOTE],
            was_approved=is_approved or stall.offered.was_approved,
        )
        with self._db.changing():
            self._store(stall, offered)
            self._db.run(
                "UPDATE stalls SET odds = ? WHERE id = ?",
                APPRAISAL_FILE.to_bytes(stall.odds),
                number,
            )
        stall.offered = offered
        self.touch(None)

    def explain(self, student: int, explanation: str, is_handed_in: bool) -> None:
        if not (stall := self.stall_of([student])):
            raise InputError("You have no stall yet.")
        report = Report(
            explanation[:LONGEST_EXPLANATION].encode(errors="replace").decode(), is_handed_in
        )
        changing = (
            "UPDATE stall_owners SET explanation = ?, is_handed_in = ? WHERE stall = ? AND "
            "student = ?"
        )
        self._db.change(changing, report.explanation, is_handed_in, stall.id, student)
        stall.owners[student] = report
        self.touch([student])

    def _go(self, stall: Stall, seed: str, moves: Sequence[str] = ()) -> Go:
        return Go(stall.design, stall.model.game(int(seed)), stall.odds.habits, moves)

    def why_not(self, students: Sequence[int], stall: Stall) -> str:
        """Return why they cannot play there now, if they cannot."""
        if self.stage != "open":
            return (
                "The carnival is over."
                if self.stage == "over"
                else "The carnival has not opened yet."
            )
        if not stall.owners.keys().isdisjoint(students):
            return "This is your own stall."
        if len(stall.takings) >= MOST_PLAYS:
            return "This stall has sold out."
        if self.purse(students[0]) < max(stall.design.price, 1):
            return "You do not have enough tokens. Ask your teacher for more."
        return ""

    def begin(self, students: Sequence[int], number: int) -> None:
        stall, student = self.stalls.get(number), students[0]
        if student in self.plays and not self.plays[student].is_counted:
            raise InputError("Finish the game that you are playing first.")
        if why := self.why_not(students, stall) if stall and stall.is_open else GONE:
            raise InputError(why)
        assert stall
        go = self._go(stall, seed := str(randbits(128)))
        with self._db.changing():
            adding = (
                "INSERT INTO plays (class, stall, student, seed) VALUES (?, ?, ?, ?) RETURNING id"
            )
            ((key,),) = self._db.run(adding, self._class_id, number, student, seed)
            self._note(key, go.game)
        self._go_on(student, Play(key, stall, go, False))

    def move(self, student: int, moment: int, move: str | None) -> None:
        """A game that has begun can be finished, even once its stall or the carnival has closed."""
        play = self.plays.get(student)
        if play and not play.is_counted and (game := play.go.after(moment, move)):
            self._note(play.id, game)
            play.go.go_on(game)
            self._go_on(student, play)

    def _note(self, key: int, game: ModelGame) -> None:
        gain, ended = (game.score, time.time_ns()) if _is_done(game) else (None, None)
        noting = "UPDATE plays SET moves = ?, gain = ?, ended = ? WHERE id = ?"
        self._db.change(noting, json.dumps(game.history), gain, ended, key)

    def _go_on(self, student: int, play: Play) -> None:
        self.plays[student] = play._replace(is_counted=_is_done(game := play.go.game))
        if _is_done(game):
            self._gains[student] += game.score
            play.stall.takings.append(-game.score)
        self.touch([student, *(play.stall.owners if _is_done(game) else ())])


def _is_done(game: ModelGame) -> bool:
    return game.over or len(game.history) >= MOST_MOVES
