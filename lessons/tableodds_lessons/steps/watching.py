"""Follow what a lesson has put on the page: where it is, if it may show, and if it is tried."""

from contextlib import suppress

from tableodds import InputError
from tableodds.words import say
from tableodds_lessons.work.open_work import OpenWork
from tableodds_widgets.core.widget import Widget

TRIED = "tried tasks"  # among the widgets of the work, with a part for each


class Watch:
    """``after`` is the name and number of a question that the result would give away.

    Under the name in ``kept_as``, the work remembers that the widget was tried.
    """

    def __init__(
        self,
        open_work: OpenWork,
        result: object,
        widget: Widget[object] | None,
        *,
        question: str = "",
        is_result: bool = False,
        after: tuple[str, int] | None = None,
        tries: int | None = None,
        kept_as: str = "",
    ) -> None:
        self.open_work, self.result, self.widget = open_work, result, widget
        self.question = question  # the name of the one that the widget asks
        self._is_result, self._after, self._tries = is_result, after, tries
        self._kept_as, self._opening = kept_as, open_work.openings
        self._seen: set[bool] = set()  # all that the widget has said since this work was opened

    def why_closed(self) -> str:
        open_work, after = self.open_work, self._after
        if open_work.is_all_open or not self._is_result:
            return ""
        if not open_work.has_predicted:
            return "This opens when you lock in your guess, at the start."
        if after and not open_work.mark(after[0]).is_settled:
            return say("This opens when you have finished question {after}.", after[1])
        return ""

    def is_tried(self) -> bool:
        """Starting an experiment again takes nothing back, but opening other work does."""
        if self._opening != self.open_work.openings:
            self._opening, self._seen = self.open_work.openings, set()
        if self._kept_as in self.open_work.work.widgets.get(TRIED, {}):
            return True
        self._seen.add(self.widget is not None and self.widget.is_tried(self._tries))
        # Only a change is this student's doing. Merely opening work must not write to it.
        if len(self._seen) > 1 and self._kept_as and not self.open_work.work.is_blank:
            with suppress(InputError):  # the widget's own keeper says that saving fails
                self.open_work.update(lambda work: work.with_parts(TRIED, {self._kept_as: True}))
        return True in self._seen

    def __repr__(self) -> str:
        return self.why_closed() or str(self.result)


class _Cells:
    """Follows which cell is running, so that a cell run again gets its earlier widgets' places."""

    def __init__(self) -> None:
        self.begin("")

    def begin(self, cell: str) -> None:
        self._cell, self._shown = cell, 0

    def next_place(self) -> tuple[str, int]:
        self._shown += 1
        return self._cell, self._shown


CELLS = _Cells()
