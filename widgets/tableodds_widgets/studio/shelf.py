"""A student's designs, as they are kept with their work, and the undoing of changes to them."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace

from tableodds.designs.design import Design
from tableodds.designs.limits import DESIGN_FILE, checked, parsed
from tableodds.errors import InputError, TooLargeError
from tableodds.words import say
from tableodds_widgets.core.snapshots import Log, Snapshot, milliseconds, new_id

MOST_DESIGNS, MOST_UNDONE = 30, 200


@dataclass(frozen=True)
class _Stored:
    file: object  # as Save writes it, with its version
    first_id: str
    changed_at: int
    own_answer: str = ""
    answered_for: str = ""


@dataclass(frozen=True)
class Kept:
    design: Design
    first_id: str  # which all its later copies share
    changed_at: int
    own_answer: str = ""
    answered_for: str = ""  # the fingerprint of the rules that it was an answer to


def designs_in(snapshot: Snapshot) -> dict[str, Kept]:
    """One that cannot be read is passed over, and so stays in the work as it is."""
    found = {}
    for key, stored in Log("design", _Stored, snapshot).entries.items():
        with suppress(InputError):
            design = parsed(json.dumps(stored.file).encode(), "A design")
            found[key] = Kept(design, *list(vars(stored).values())[1:])
    return found


class Shelf:
    """It writes only to parts that it made, so a design changed in two places becomes two."""

    def __init__(self) -> None:
        self.kept: dict[str, Kept] = {}
        self.open = ""
        self._ours: set[str] = set()
        self._undone: dict[bool, list[tuple[str, Kept | None]]] = {True: [], False: []}
        self._renamed: dict[str, str] = {}

    def restore(self, snapshot: Snapshot) -> None:
        before, was_open = self.kept, self.kept.get(self.open)
        self.kept = designs_in(snapshot)
        self._ours = {key for key in self._ours if self.kept.get(key) == before.get(key)}
        if self.kept != before:
            self._undone = {True: [], False: []}
        if self.open not in self.kept:
            heirs = [
                k
                for k, each in self.kept.items()
                if was_open and each.first_id == was_open.first_id
            ]
            latest = sorted(self.kept, key=lambda key: self.kept[key].changed_at)
            is_at_the_shelf = before and not was_open
            self.open = "" if is_at_the_shelf else ["", *latest, *heirs][-1]

    def parts(self) -> dict[str, object]:
        return {
            say("design {key}", key): _Stored(
                json.loads(DESIGN_FILE.to_bytes(each.design)), *list(vars(each).values())[1:]
            )
            for key, each in self.kept.items()
        }

    def _put(self, key: str, kept: Kept | None) -> tuple[str, Kept | None]:
        """Return what would put it back."""
        while key in self._renamed:
            key = self._renamed[key]
        before = self.kept.pop(key, None)
        if key not in self._ours:
            old, key = key, new_id(max([key, *self.kept]))
            self._renamed[old] = key
            self._ours.add(key)
        if kept:
            self.kept[key] = replace(kept, changed_at=milliseconds())
        self.open = key if kept else ""
        return key, before

    def _do(self, key: str, kept: Kept | None) -> None:
        self._undone = {True: [*self._undone[True], self._put(key, kept)][-MOST_UNDONE:], False: []}

    def add(self, design: Design) -> None:
        for key in (key for key, each in self.kept.items() if each.design == design):
            self.open = key
            return
        if len(self.kept) >= MOST_DESIGNS:
            raise TooLargeError(
                say(
                    "You can keep {most_designs} games. Save one as a file, and delete it.",
                    MOST_DESIGNS,
                )
            )
        key = new_id(max(self.kept, default=""))
        self._ours.add(key)
        self._put(key, Kept(checked(design), key, 0))

    def change(self, design: Design) -> None:
        if design != self.kept[self.open].design:
            self._do(self.open, replace(self.kept[self.open], design=checked(design)))

    def answer(self, own_answer: str, answered_for: str) -> None:
        self._put(
            self.open,
            replace(self.kept[self.open], own_answer=own_answer, answered_for=answered_for),
        )

    def delete(self, key: str) -> None:
        if key in self.kept:
            self._do(key, None)

    def can_go(self, back: bool) -> bool:
        return bool(self._undone[back])

    def go(self, back: bool) -> None:
        """Undo a change, or do it again."""
        if self._undone[back]:
            self._undone[not back].append(self._put(*self._undone[back].pop()))
