"""The form with which a student in JupyterLab, or on a hub, joins a live class."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ClassVar, TypedDict

from tableodds import InputError
from tableodds.files.writing import cannot_write, remove, write_whole
from tableodds.words import say
from tableodds_lessons.steps.hand_in import required_names
from tableodds_lessons.work.class_pass import PASS_FILE, Pass, new_pass, read_link
from tableodds_lessons.work.live_class import LiveClass
from tableodds_lessons.work.merging import merge
from tableodds_lessons.work.open_work import OpenWork
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.widget import Widget

PASS_NAME = ".live-class.json"
_FORMS: dict[Path, "JoinForm"] = {}  # by the file of their work


class NotebookPace(TypedDict):
    label: str  # empty outside a class
    call: int
    step: int
    limit: int | None
    is_paused: bool
    revealed: list[int]


_FREE = NotebookPace(label="", call=0, step=0, limit=None, is_paused=False, revealed=[])


class JoinScene(TypedDict):
    state: str  # "out", "joining", "waiting", "in" or "away"
    problem: str
    check: str
    people: list[list[str]]  # each one's name and personal code
    arrived: int  # once this changes, the page asks for the work to be taken in
    pace: NotebookPace


class JoinForm(Widget[JoinScene]):
    """The pass lies beside the work, so that the folder's other lessons join by themselves."""

    boxes: ClassVar = {"address": 200, "code": 20, "names": 200, "personal": 40}

    def __init__(self, open_work: OpenWork) -> None:
        super().__init__()
        self._open, self._path, self._taken = open_work, open_work.file.path.with_name(PASS_NAME), 0
        self._live: LiveClass | None = None
        if earlier := _FORMS.get(open_work.file.path):  # its cell has been run again
            earlier.stop()
        _FORMS[open_work.file.path] = self
        with suppress(InputError):
            self._begin(PASS_FILE.read(self._path), [])

    def _begin(self, held: Pass, requests: list[dict[str, object]]) -> None:
        self.stop()
        self._live = LiveClass(self._open, held, requests, self.redraw, self._keep_pass)

    def stop(self) -> None:
        if self._live:
            self._live.is_over = True

    @action
    def join(self, address: str, code: str, names: str, personal: str, is_own: bool) -> None:
        place, linked = read_link(address)
        people, codes = required_names(names), [each.strip() for each in personal.split(",")]
        if not (code := code.strip() or linked):
            raise InputError("Type the class code that your teacher shows.")
        held = self._live.held if self._live else None
        if not held or place not in (held.address, held.address.replace("https", "http", 1)):
            held = new_pass(place)
        asking = {"code": code, "is_own": is_own}
        proofs = zip(people, [*codes, *[""] * len(people)], strict=False)
        self._begin(held, [{"name": name, "personal": proof, **asking} for name, proof in proofs])
        self._typed.pop("personal", None)

    def _keep_pass(self, held: Pass) -> None:
        try:
            self._path.parent.mkdir(exist_ok=True)
            self._path.touch(0o600)
        except OSError as error:
            raise cannot_write(self._path, error) from None
        write_whole(self._path, PASS_FILE.to_bytes(held))

    @action
    def leave(self) -> None:
        if self._live:
            self._live.is_leaving, self._live = True, None
        remove(self._path)

    @action
    def note(self, step: str, done: list[str]) -> None:
        if self._live:
            self._live.place = {"step": step, "done": done}

    @action
    def take_in(self) -> None:
        """Signed work is not mistaken for the next student's, on a computer that they share."""
        open_work, live = self._open, self._live
        while live and live.arrived:
            work, is_to_open = live.arrived[0]
            try:
                if is_to_open:
                    open_work.open(work)
                elif work and work.id == open_work.work.id:
                    open_work.update(partial(merge, work))
            finally:
                del live.arrived[0]
                self._taken += 1
        if live and live.state == "in" and not open_work.work.names:
            open_work.sign([person["name"] for person in live.status["people"]])

    def _pace(self, live: LiveClass) -> NotebookPace:
        """Without the room, a student works on freely. Its markup is never put into a notebook."""
        if live.state != "in":
            away = say(
                "{problem} Carry on: your work is kept.",
                live.problem or "The room cannot be reached.",
            )
            return {**_FREE, "label": away if live.state == "away" and live.status else ""}
        pacing, label = (
            live.status["pacing"],
            say("✓ In {school_class}", live.status["school_class"]),
        )
        if live.status.get("test"):
            return {**_FREE, "label": "Closed while you sit a test.", "is_paused": True}
        if live.status["page"] in live.status.get("closed", ()):
            return {**_FREE, "label": "Your teacher has closed this lesson.", "is_paused": True}
        if pacing["is_paused"]:
            return {**_FREE, "label": "Paused. Look at your teacher.", "is_paused": True}
        if pacing["lesson"] != live.status["page"]:
            return {
                **_FREE,
                "label": label
                + (say(", which is on {title}", pacing["title"]) if pacing["call"] else ""),
            }
        return {
            "label": label,
            "call": pacing["call"],
            "step": pacing["step"],
            "limit": pacing["limit"],
            "is_paused": False,
            "revealed": [*map(int, pacing["revealed"])],
        }

    def _scene(self) -> JoinScene:
        live = self._live
        people = live.status.get("people", []) if live else []
        return {
            "state": live.state if live else "out",
            "problem": live.problem if live else "",
            "check": live.check if live else "",
            "people": [[person["name"], person["code"]] for person in people],
            "arrived": self._taken + len(live.arrived) if live else 0,
            "pace": self._pace(live) if live else _FREE,
        }

    def __str__(self) -> str:
        return "To join a live class, run this lesson in JupyterLab."
