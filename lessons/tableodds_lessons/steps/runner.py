"""Run a notebook's cells with no Jupyter, and tell a page what they show.

This runs in the student's browser, and on the teacher's computer when a notebook is imported.
"""

import io
import json
import os
from contextlib import redirect_stdout
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NoReturn, TypedDict

from tableodds import InputError
from tableodds.files.shapes import plain
from tableodds.words import Said, said_in
from tableodds_lessons.questions.showing import html_of
from tableodds_lessons.steps.cells import execute, why_failed
from tableodds_lessons.steps.on_page import SHOWN, display
from tableodds_lessons.steps.watching import CELLS, Watch
from tableodds_widgets.core.scripts import script_names
from tableodds_widgets.core.student import STUDENT
from tableodds_widgets.core.widget import Boxes, Widget, error_text
from tableodds_widgets.notebook.surface import widget_of

MOST_PRINTED = 20_000


class WidgetState(TypedDict):
    """What a view reads from its host."""

    view: str
    scripts: list[str]
    scene: object
    error: str
    boxes: Boxes
    answered: str
    said: Said


class Output(TypedDict):
    """One thing that a cell shows: a widget, or else markup, or else text."""

    name: str  # the cell's number, a dot, and its place in the cell
    widget: WidgetState | None
    html: str
    text: str
    kind: str  # "closed", "failed" or ""
    said: Said  # of its markup or its text
    is_tried: bool | None  # None for what is no task


def widget_state(widget: Widget[object], answered: str) -> WidgetState:
    return {
        "view": widget.view,
        "scripts": script_names(widget),
        "scene": widget.scene(),
        "error": widget.error,
        "boxes": widget.typing(),
        "answered": answered,
        "said": said_in(widget.scene(), widget.error),
    }


class _Failure(str):
    pass


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        if not SHOWN or type(SHOWN[-1]) is not io.StringIO:
            SHOWN.append(io.StringIO())
        last: Any = SHOWN[-1]
        last.write(text[: max(MOST_PRINTED - last.tell(), 0)])
        return len(text)


@dataclass
class _Slot:
    name: str
    shown: object
    answered: str = ""
    markup: str | None = None

    @property
    def widget(self) -> Widget[object] | None:
        return self.shown.widget if isinstance(self.shown, Watch) else widget_of(self.shown)

    def output(self) -> Output:
        watch = self.shown if isinstance(self.shown, Watch) else None
        output: Output = {
            "name": self.name,
            "widget": None,
            "html": "",
            "text": "",
            "kind": "",
            "said": {},
            "is_tried": watch.is_tried() if watch and watch.widget else None,
        }
        try:
            if why := watch and watch.why_closed():
                output["text"], output["kind"] = why, "closed"
            elif self.widget:
                state = widget_state(self.widget, self.answered)
                # A copy, so that what was last told does not change along with the widget.
                output["widget"] = {**state, "scene": plain(state["scene"])}
            else:
                self._write(output, watch.result if watch else self.shown, watch is not None)
        except Exception as error:
            output["text"], output["kind"] = error_text(error), "failed"
        output["said"] = said_in(output["html"], output["text"])
        return output

    def _write(self, output: Output, result: object, is_of_a_lesson: bool) -> None:
        if is_of_a_lesson or isinstance(result, Fraction) or hasattr(result, "_repr_html_"):
            self.markup = output["html"] = self.markup or str(html_of(result))
        elif isinstance(result, _Failure):
            output["text"], output["kind"] = result, "failed"
        else:
            output["text"] = result.getvalue() if isinstance(result, io.StringIO) else repr(result)


def _no_keyboard(*_: object) -> NoReturn:
    raise InputError("A page cannot wait for input(). Ask with an Exercise.")


class Runner:
    """Each method returns JSON: the outputs that have changed, and any file for the student."""

    def __init__(self) -> None:
        self.names: dict[str, Any] = {"__name__": "__main__", "display": display}
        self.names["input"] = _no_keyboard
        self._slots: dict[str, _Slot] = {}
        self._told: dict[str, Output] = {}

    def greet(self, student: str) -> None:
        if os.environ.get(STUDENT, "") != student:
            os.environ[STUDENT] = student
            for slot in self._slots.values():
                if slot.widget:
                    slot.widget.redraw()

    def run(self, number: int, source: str) -> str:
        CELLS.begin(str(number))
        SHOWN.clear()
        try:
            with redirect_stdout(_Printed()):
                if (value := execute(source, self.names)) is not None:
                    display(value)
        except BaseException as error:
            SHOWN.append(_Failure(why_failed(error)))
        for place, shown in enumerate(SHOWN):
            self._slots[f"{number}.{place}"] = _Slot(f"{number}.{place}", shown)
        return self._news()

    def watches(self, cell: int) -> list[Watch]:
        """Return what a cell has shown through a lesson."""
        shown = (slot.shown for name, slot in self._slots.items() if name.startswith(f"{cell}."))
        return [each for each in shown if isinstance(each, Watch)]

    def act(self, name: str, message: str) -> str:
        slot, asked = self._slots.get(name), json.loads(message)
        if slot is None or slot.widget is None:  # from before the lesson was changed
            return self._news()
        download = slot.widget.act(asked)
        slot.answered = str(asked.get("ticket", slot.answered))
        return self._news(download)

    def _news(self, download: object = None) -> str:
        outputs = [slot.output() for slot in self._slots.values()]
        changed = [each for each in outputs if each != self._told.get(each["name"])]
        self._told |= {each["name"]: each for each in changed}
        return json.dumps({"outputs": changed, "download": download})
