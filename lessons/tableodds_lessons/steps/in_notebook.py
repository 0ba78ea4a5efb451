"""What a lesson needs of Jupyter. ``on_page`` does the same for the site's own pages."""

import sys
from fractions import Fraction
from typing import Any

import ipywidgets
from IPython.core.getipython import get_ipython
from IPython.display import display

from tableodds.display.markup import number_html, tag
from tableodds.display.numbers import number_text
from tableodds_lessons.questions.showing import html_of
from tableodds_lessons.steps.watching import CELLS, Watch
from tableodds_lessons.work.open_work import OpenWork
from tableodds_widgets.notebook.surface import Surface

ADVICE = (
    "No “Ready” above? Press Run all. If it still does not show, this command finds "
    "the cause: tableodds doctor"
)


class Gate(ipywidgets.VBox):  # type: ignore[misc]
    """Keeps a result out of the page until the guess is locked in, and any question is settled."""

    def __init__(self, watch: Watch) -> None:
        super().__init__()
        self._watch, self._closed = watch, ipywidgets.HTML()
        self._shown = watch.result if isinstance(watch.result, ipywidgets.Widget) else None
        watch.open_work.follow(self, self._update)
        if watch.widget:
            _mark_when_tried(watch, self)

    def _update(self) -> None:
        why = self._watch.why_closed()
        if not why and self._shown is None:
            self._shown = ipywidgets.HTML(html_of(self._watch.result))
        self._closed.value = tag("i", why)
        self.children = [self._closed if why else self._shown]

    def __repr__(self) -> str:
        return repr(self._watch)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return super()._repr_mimebundle_(**options) | {"text/plain": repr(self)}


def as_task(watch: Watch) -> Any:
    _mark_when_tried(watch, watch.result)
    return watch.result


def _mark_when_tried(watch: Watch, shown: Any) -> None:
    """The extension's steps go by these classes."""
    shown.add_class("to-task")
    watch.open_work.follow(
        watch, lambda: (shown.add_class if watch.is_tried() else shown.remove_class)("to-tried")
    )


def _begin_cell(info: Any) -> None:
    CELLS.begin(info.cell_id or info.raw_cell)


def follow_cells() -> None:
    shell: Any = get_ipython()
    if shell and _begin_cell not in shell.events.callbacks["pre_run_cell"]:
        shell.events.register("pre_run_cell", _begin_cell)


def offer_class(open_work: OpenWork) -> None:
    """A browser's Python has no sockets, and a script has no page to ask on."""
    if get_ipython() and sys.platform != "emscripten":
        from tableodds_lessons.steps.joining import JoinForm

        display(Surface(JoinForm(open_work)))  # type: ignore[no-untyped-call]


def show_set_up(line: object) -> None:
    """Show that widgets can be drawn, or else what to do. From here on, fractions read plainly."""
    shell: Any = get_ipython()
    if not shell:
        return
    formatters = shell.display_formatter.formatters
    formatters["text/html"].for_type(Fraction, number_html)
    formatters["text/plain"].for_type(Fraction, lambda value, to, _: to.text(number_text(value)))
    advice = {"text/html": tag("small", ADVICE, class_="tableodds-advice"), "text/plain": ADVICE}
    display(line)  # type: ignore[no-untyped-call]
    display(advice, raw=True)  # type: ignore[no-untyped-call]
