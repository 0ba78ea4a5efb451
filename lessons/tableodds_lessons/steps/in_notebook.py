"""What a lesson needs of a notebook: hiding a result, and knowing which cell is running."""

from fractions import Fraction
from typing import Any

import ipywidgets
from IPython.core.getipython import get_ipython
from IPython.display import display

from tableodds.display.markup import number_html, tag
from tableodds.display.numbers import number_text
from tableodds_lessons.questions.showing import html_of
from tableodds_lessons.steps.question_forms import is_settled
from tableodds_lessons.steps.ready import ReadyLine
from tableodds_lessons.work.open_work import OpenWork
from tableodds_widgets.core.widget import Widget
from tableodds_widgets.notebook.surface import Surface

ADVICE = (
    "No “Ready” above? Press Run all. If it still does not show, this command finds "
    "the cause: tableodds doctor"
)


class Gate(ipywidgets.VBox):  # type: ignore[misc]
    """Keeps a result out of the page until the guess is locked in, and any question is settled."""

    def __init__(self, page: OpenWork, result: object, after: tuple[str, int] | None) -> None:
        super().__init__()
        self._page, self._result, self._after = page, result, after
        self._shown = result if isinstance(result, ipywidgets.Widget) else None
        self._closed = ipywidgets.HTML()
        page.follow(self, self._update)

    def _why_closed(self) -> str:
        page, after = self._page, self._after
        if page.is_all_open:
            return ""
        if not page.has_predicted:
            return "This opens when you lock in your guess, at the start."
        if after and not is_settled(page, after[0]):
            return f"This opens when you have finished question {after[1]}."
        return ""

    def _update(self) -> None:
        why = self._why_closed()
        if not why and self._shown is None:
            self._shown = ipywidgets.HTML(html_of(self._result))
        self._closed.value = tag("i", why)
        self.children = [self._closed if why else self._shown]

    def __repr__(self) -> str:
        return self._why_closed() or str(self._result)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return super()._repr_mimebundle_(**options) | {"text/plain": repr(self)}


def mark_when_tried(
    page: OpenWork, shown: ipywidgets.DOMWidget, widget: Widget[object], tries: int | None = None
) -> None:
    """The page's steps go by these classes. Starting an experiment again takes nothing back."""
    tried_in = None

    def update() -> None:
        nonlocal tried_in
        if widget.is_tried(tries):
            tried_in = page.openings
        (shown.add_class if tried_in == page.openings else shown.remove_class)("to-tried")

    shown.add_class("to-task")
    page.follow((mark_when_tried, shown), update)


class _Cells:
    """Follows which cell is running, so that a cell run again gets its earlier widgets' places."""

    def __init__(self) -> None:
        self._cell, self._shown = "", 0
        self._shell: object = None

    def next_place(self) -> tuple[str, int]:
        self._shown += 1
        return self._cell, self._shown

    def watch(self) -> None:
        shell: Any = get_ipython()
        if shell and shell is not self._shell:
            self._shell = shell
            shell.events.register("pre_run_cell", self._begin)

    def _begin(self, info: Any) -> None:
        self._cell, self._shown = info.cell_id or info.raw_cell, 0


CELLS = _Cells()


def show_set_up(page: OpenWork) -> None:
    """Show that widgets can be drawn, or else what to do. From here on, fractions read plainly."""
    shell: Any = get_ipython()
    if not shell:
        return
    formatters = shell.display_formatter.formatters
    formatters["text/html"].for_type(Fraction, number_html)
    formatters["text/plain"].for_type(Fraction, lambda value, to, _: to.text(number_text(value)))
    advice = {"text/html": tag("small", ADVICE, class_="tableodds-advice"), "text/plain": ADVICE}
    display(Surface(ReadyLine(page)))  # type: ignore[no-untyped-call]
    display(advice, raw=True)  # type: ignore[no-untyped-call]
