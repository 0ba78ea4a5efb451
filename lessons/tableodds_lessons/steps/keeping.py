"""Keep a widget's snapshots, and a board's finished games, in the student's work."""

from dataclasses import replace

from tableodds_lessons.work.open_work import OpenWork
from tableodds_lessons.work.record import Part, Work
from tableodds_widgets.boards.frame.board import BoardWidget
from tableodds_widgets.boards.frame.session import Finish
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.core.widget import Widget


def _with_changes(work: Work, widget: str, changes: Snapshot, seen: Snapshot) -> Work:
    """A removal is dated just after the part that it removes, and not now.

    So it undoes only what this page has seen, and never what another copy has since made of it.
    """
    before = work.widgets.get(widget, {})
    removed = {
        name: Part(part.at + 1)
        for name, part in before.items()
        if name in changes and changes[name] is None and name in seen and part.value == seen[name]
    }
    work = work.with_parts(widget, {n: part for n, part in changes.items() if part is not None})
    return replace(work, widgets={**work.widgets, widget: work.widgets[widget] | removed})


class WidgetKeeper:
    """Stores only the parts that the widget changes. One that it could not use stays as it is."""

    def __init__(self, open_work: OpenWork, name: str, widget: Widget[object]) -> None:
        self._open, self.name, self._widget = open_work, name, widget
        self._opening, self._stored = open_work.openings, Snapshot()
        self._given, self._finish = widget.snapshot(), self._finish_now()
        widget.keeper = self
        open_work.follow((WidgetKeeper, name), self._follow)

    def _finish_now(self) -> Finish | None:
        return self._widget.session.finish if isinstance(self._widget, BoardWidget) else None

    def _follow(self) -> None:
        stored = self._open.work.snapshot(self.name)
        if (self._opening, self._stored) != (self._open.openings, stored):
            self._opening, self._stored = self._open.openings, stored
            self._widget.restore(stored or None)
            self._given, self._finish = self._widget.snapshot(), self._finish_now()

    def catch_up(self) -> None:
        self._open.catch_up()
        self._follow()

    def keep(self) -> bool:
        now, finish = self._widget.snapshot(), self._finish_now()
        if now == self._given:
            return False
        changes = dict.fromkeys(self._given.keys() - now.keys()) | {
            name: part
            for name, part in now.items()
            if part != self._given.get(name) or (name in self._stored) != (part is not None)
        }
        ended, seen = finish if finish != self._finish else None, self._stored
        self._stored = {n: part for n, part in (self._stored | changes).items() if part is not None}
        self._given, self._finish = now, finish

        def change(work: Work) -> Work:
            work = _with_changes(work, self.name, changes, seen)
            return work.with_game(ended.id, self.name, ended.result, ended.seed) if ended else work

        self._open.update(change)
        return True


class ClickKeeper(WidgetKeeper):
    """Keeps a widget that nobody asked to have kept. It lets go of one that code drives."""

    _was_clicked = False

    def catch_up(self) -> None:
        widget = self._widget
        if self._was_clicked or not widget.is_driven_by_code:
            super().catch_up()
            return
        widget.keeper = None
        self._open.follow((WidgetKeeper, self.name), lambda: None)
        if self._stored:
            widget.restore(None)  # the code was written for the widget as it made it

    def keep(self) -> bool:
        has_changed = super().keep()
        self._was_clicked |= has_changed
        return has_changed
