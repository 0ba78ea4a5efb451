"""A widget, free of its host. A notebook, a plain page and a server can each run it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from threading import RLock
from typing import ClassVar, Generic, Protocol, TypedDict, TypeVar

from tableodds.errors import InputError, unknown_name
from tableodds.files.shapes import plain
from tableodds_widgets.core.actions import Download, action, perform
from tableodds_widgets.core.snapshots import Snapshot, fingerprint

SceneT = TypeVar("SceneT", covariant=True)
_TYPED = "typed "
UNASKED = ("write", "catch_up", "work_out")  # the page sends these by itself


class Boxes(TypedDict):
    """The text in a widget's boxes. It is kept although it has not been sent."""

    typed: dict[str, str]
    longest: dict[str, int]


class Keeper(Protocol):
    """Whoever stores a widget's snapshots."""

    def catch_up(self) -> None:
        """Restore the widget, if it has been changed elsewhere."""

    def keep(self) -> bool:
        """Store its snapshot, and say if it had changed. An ``InputError`` says why not."""


def error_text(error: Exception) -> str:
    return str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"


class Widget(ABC, Generic[SceneT]):
    """Gives a scene, takes an action, and gives and takes a snapshot.

    The ``.tsx`` file beside a subclass's module draws the scene. All of a scene reaches the page,
    so it holds no secret. A snapshot stays in Python, and may.
    """

    boxes: ClassVar[Mapping[str, int]] = {}  # each text box, and how many letters it takes
    follows_typing: ClassVar[bool] = False  # whether the scene depends on what is in them
    # Unless a widget can tell which parts of a snapshot fit it, it gets back only those that were
    # made under its own set-up. Otherwise results of an edited experiment would mix with new ones.
    checks_own_fit: ClassVar[bool] = False

    def __init__(self, *set_up: object) -> None:
        """``set_up`` is what tells this widget from another of its kind, in every run alike."""
        self._set_up = set_up
        self.error = ""  # why the last action failed
        self.keeper: Keeper | None = None
        self.is_driven_by_code = False  # and not only from the page
        self._why_unkept, self._is_touched = "", False
        self.on_change: Callable[[], None] = lambda: None  # the host's cue to show it again
        self._typed: dict[str, str] = {}
        self._drawn: SceneT | None = None
        self._depth, self._lock = 0, RLock()

    @cached_property
    def set_up(self) -> str:
        return fingerprint(self._set_up)

    @property
    def view(self) -> str:
        """The name under which the scripts know this widget's view."""
        return type(self).__module__

    def scene(self) -> SceneT:
        with self._lock:
            if self._drawn is None:
                self._drawn = self._scene()
            return self._drawn

    def is_tried(self, times: int | None) -> bool:
        """Say whether a lesson can go on from it: after so many tries, where it counts them."""
        return self._is_touched

    def typing(self) -> Boxes:
        return {"typed": dict(self._typed), "longest": dict(self.boxes)}

    def act(self, message: Mapping[str, object]) -> Download | None:
        """Do what the page asks. A host would swallow a failure, so that goes into ``error``."""
        is_quiet = message.get("do") in UNASKED
        with self.changing(by_code=False, redraws=self.follows_typing or not is_quiet):
            self.error = self.error if is_quiet else ""
            self._is_touched |= not is_quiet
            try:
                download: Download | None = perform(self, message)
                return download
            except Exception as error:
                self.error = error_text(error)
                return None

    def snapshot(self) -> Snapshot:
        """Return all that a reload must bring back."""
        typed = {_TYPED + box: text for box, text in self._typed.items()}
        return {self._prefix + name: plain(p) for name, p in {**self._parts(), **typed}.items()}

    @property
    def _prefix(self) -> str:
        return "" if self.checks_own_fit else f"{self.set_up} "

    def restore(self, snapshot: Snapshot | None) -> None:
        """Become what a snapshot says, or start afresh. Parts that do not fit are passed over."""
        with self._lock:
            given, prefix = (snapshot or {}).items(), self._prefix
            parts = {name.removeprefix(prefix): p for name, p in given if name.startswith(prefix)}
            texts = ((box, parts.get(_TYPED + box)) for box in self.boxes)
            self._typed = {box: text for box, text in texts if isinstance(text, str)}
            self.error, self._is_touched = "", bool(parts)
            self._restore(parts)
            self.redraw()

    def redraw(self) -> None:
        with self._lock:
            self._drawn = None
            if not self._depth:
                self.on_change()

    @contextmanager
    def changing(self, *, by_code: bool = True, redraws: bool = True) -> Iterator[None]:
        """Surround each change, so that it starts from the newest state, and is kept and shown."""
        with self._lock:
            self._depth += 1
            try:
                if self._depth == 1:
                    self.is_driven_by_code |= by_code
                    if self.keeper:
                        self.keeper.catch_up()
                yield
            finally:
                self._drawn = None if redraws else self._drawn
                try:
                    if self._depth == 1:
                        self._keep()
                finally:
                    self._depth -= 1
                if not self._depth:
                    self.on_change()

    def _keep(self) -> None:
        """If the change cannot be stored, say so. The widget goes on all the same."""
        try:
            if self.keeper and self.keeper.keep() and self.error == self._why_unkept:
                self.error = ""
        except InputError as error:
            self.error = self._why_unkept = str(error)

    @action
    def catch_up(self) -> None:
        """The page sends this when it gets the focus, since another tab may have been at work."""

    @action
    def write(self, box: str, text: str) -> None:
        if box not in self.boxes:
            raise unknown_name(box, "a box of this widget", self.boxes)
        self._typed[box] = text[: self.boxes[box]]

    @abstractmethod
    def _scene(self) -> SceneT: ...

    def _parts(self) -> Mapping[str, object]:
        """Return the widget's own parts of a snapshot."""
        return {}

    def _restore(self, snapshot: Snapshot) -> None:  # some have only their boxes
        """Take the widget's own parts back. With none, be as new."""
