"""A lesson in a notebook: its questions, and what the student has done with them."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, TypeVar

from tableodds import InputError
from tableodds.display.sheet import Sheet
from tableodds.errors import brief, unknown_name, whole_number
from tableodds.probability.seeds import checked_seed
from tableodds.words import say
from tableodds_lessons.questions.exercise import Prediction, Verdict, answer_kind
from tableodds_lessons.questions.question_set import (
    PREDICTION,
    TICKET,
    EarlierForm,
    Question,
    QuestionSet,
)
from tableodds_lessons.questions.recorded import is_code
from tableodds_lessons.questions.trying_out import try_out
from tableodds_lessons.steps import question_forms as forms
from tableodds_lessons.steps.earlier_work import Editions
from tableodds_lessons.steps.hand_in import HandInForm
from tableodds_lessons.steps.keeping import ClickKeeper, WidgetKeeper
from tableodds_lessons.steps.picture_form import form_for
from tableodds_lessons.steps.ready import ReadyLine
from tableodds_lessons.steps.watching import CELLS, Watch
from tableodds_lessons.work.open_work import OpenWork
from tableodds_widgets.core.widget import Widget
from tableodds_widgets.explorers.fill_in import FillIn
from tableodds_widgets.notebook.surface import HAS_JUPYTER, Surface, widget_of

if TYPE_CHECKING or HAS_JUPYTER:
    from tableodds_lessons.steps.in_notebook import (
        Gate,
        as_task,
        follow_cells,
        offer_class,
        show_set_up,
    )
else:
    from tableodds_lessons.steps.on_page import (
        Gate,
        as_task,
        follow_cells,
        offer_class,
        show_set_up,
    )

WidgetT = TypeVar("WidgetT", bound=Widget[object])

RETIRED = (
    "This notebook is for an edition of the lesson that is retired. Press Fresh copy, or open the "
    "lesson's new notebook. Your work is kept, under “Hand in”."
)
MADE: deque["Lesson"] = deque(maxlen=100)  # lately, for whoever runs a notebook to find its lessons

_is_unshown = ContextVar("is_unshown", default=False)


class Lesson:
    """Hands out questions as forms, and keeps the answers in ``my-work/NAME.json``.

    An exercise or the ticket may be a function from a ``random.Random`` to an ``Exercise``. Each
    student then gets numbers of their own, from ``seed`` or from a fresh one. If you change the
    questions after students have had them, raise ``edition``. The editor instead lists
    their ``earlier`` forms.
    """

    def __init__(
        self,
        name: str,
        exercises: Mapping[str, Question],
        *,
        prediction: Prediction | None = None,
        ticket: Question | None = None,
        writing: Mapping[str, str] | None = None,
        seed: int | None = None,
        edition: int = 1,
        earlier: Iterable[tuple[str, Question | str, bool]] = (),
    ) -> None:
        if not isinstance(name, str) or not re.fullmatch(r"\w[\w -]{0,59}", name):
            raise InputError(f"Name a lesson with letters, digits and spaces, not {brief(name)}.")
        self._asked = QuestionSet(
            prediction=prediction,
            exercises={str(key): question for key, question in exercises.items()},
            ticket=ticket,
            writing={str(key): text for key, text in (writing or {}).items()},
            edition=edition,
            earlier=[EarlierForm(*each) for each in earlier],
        )
        self._open = OpenWork(name, self._asked, None if seed is None else checked_seed(seed))
        self._file_stem = name
        self._earlier: Editions | None = None
        self._places = defaultdict[str, dict[object, int]](dict)
        follow_cells()
        MADE.append(self)

    def begin(self) -> None:
        """Show that the lesson is ready. In a lesson of steps, this keeps the student's place."""
        if not _is_unshown.get():
            show_set_up(Surface(ReadyLine(self._open, in_jupyter=HAS_JUPYTER)))
            offer_class(self._open)

    def predict(self) -> Surface[forms.PredictionForm]:
        """Ask for a guess and a reason."""
        return self._task(forms.PredictionForm(self._open, self._prediction()), PREDICTION)

    def look_back(self) -> Surface[forms.LookBackForm]:
        """Set the guess beside what is true."""
        return self._task(forms.LookBackForm(self._open, self._prediction()), PREDICTION)

    def ask(self, name: str) -> Surface[Widget[object]]:
        """Show an exercise."""
        heading = say(
            "Question {number} of {exercises}", self._number(name), len(self._asked.exercises)
        )
        return self._task(form_for(self._open, str(name), heading), str(name))

    def check(self, name: str, answer: object) -> Verdict:
        """Check and record an answer from Python, with no widget."""
        self._number(name)
        exercise = self._open.exercise(str(name))
        if is_code(exercise):
            raise InputError(f"{name!r} is a Python task. Show it with ask({name!r}), and run it.")
        verdict = exercise.check(answer)
        if verdict.tone != "unclear":
            self._open.record(
                str(name), answer_kind(exercise).as_text(answer)[: forms.LONGEST_TEXT]
            )
        return verdict

    def write(self, name: str) -> Surface[forms.WritingForm]:
        """Ask for a few sentences, which nothing marks."""
        if str(name) not in self._asked.writing:
            raise unknown_name(name, "a piece of writing in this lesson", self._asked.writing)
        return self._task(
            forms.WritingForm(self._open, str(name), say("Write: {name}", name)), str(name)
        )

    def exit_ticket(self) -> Surface[forms.TicketForm]:
        """Ask one new question, with no feedback."""
        if self._asked.ticket is None:
            raise InputError("This lesson has no ticket. Give Lesson one with ticket=.")
        return self._task(forms.TicketForm(self._open), TICKET)

    def hand_in(self) -> Surface[HandInForm]:
        """Offer the work as a file, and open work from another computer."""
        return self._task(HandInForm(self._open, self._file_stem, self._earlier))

    def show(
        self,
        result: object,
        *,
        keep: str | None = None,
        after: str | None = None,
        tries: int | None = None,
    ) -> Gate:
        """Return a widget that shows a result, but only once the guess is locked in.

        With ``after``, it also waits for that exercise, whose answer it would give away.

        What is done on a board or an explorer is saved with the answers. If your code changes
        it too, as ``board.play`` does, it is saved only under a name in ``keep``, since that code
        would otherwise act twice when it runs again.

        In a lesson of steps, the conclusion waits for so many ``tries``, moves or turns: by
        default for the first, and on a board for the end of a game.
        """
        tries = None if tries is None else whole_number(tries, "tries", 1)
        question = None if after is None else (str(after), self._number(after))
        widget = widget_of(result)
        if keep is not None:
            if widget is None:
                raise InputError("Only a board or an explorer can be kept. Leave keep out.")
            WidgetKeeper(self._open, str(keep), widget)
        elif widget and widget.keeper is None and not widget.is_driven_by_code:
            ClickKeeper(self._open, self._name_for(widget), widget)
        name = self._name_when_tried(widget, tries) if widget else ""
        return Gate(
            Watch(
                self._open,
                result,
                widget,
                is_result=True,
                after=question,
                tries=tries,
                kept_as=name,
            )
        )

    def try_out(self, seeds: int = 200) -> Sheet[str, list[str]]:
        """Make every question with so many students' numbers, and return its faults by name."""
        return try_out(self._asked, seeds)

    def _task(self, widget: WidgetT, question: str = "") -> Surface[WidgetT]:
        # Any other form is tried by its attempts, which last until the question is replaced.
        can_go_back = isinstance(widget, FillIn | forms.LookBackForm)
        name = self._name_when_tried(widget, None) if can_go_back else ""
        watch = Watch(self._open, Surface(widget), widget, question=question, kept_as=name)
        surface: Surface[WidgetT] = as_task(watch)
        return surface

    def _name_for(self, widget: Widget[object], kind: str = "shown") -> str:
        """Widgets that are set up alike are numbered in the order in which they are first shown."""
        name = f"{kind} {widget.set_up}"
        alike = self._places[name]
        return f"{name} {alike.setdefault(CELLS.next_place(), len(alike) + 1)}"

    def _name_when_tried(self, widget: Widget[object], tries: int | None) -> str:
        """One widget may be shown in two steps, which ask for different numbers of tries."""
        keeper = widget.keeper
        name = keeper.name if isinstance(keeper, WidgetKeeper) else self._name_for(widget, "unkept")
        return name if tries is None else f"{name} × {tries}"

    def _number(self, name: str) -> int:
        if str(name) not in self._asked.exercises:
            error = unknown_name(name, "an exercise of this lesson", self._asked.exercises)
            editions = map(self._earlier, range(1, self._asked.edition)) if self._earlier else ()
            raise InputError(RETIRED) if any(name in e.exercises for e in editions) else error
        return list(self._asked.exercises).index(str(name)) + 1

    def _prediction(self) -> Prediction:
        if self._asked.prediction is None:
            raise InputError("This lesson has no prediction. Give Lesson one with prediction=.")
        return self._asked.prediction


@contextmanager
def unshown() -> Iterator[None]:
    """Surround a notebook's code that is run only for its questions."""
    before = _is_unshown.set(True)
    try:
        yield
    finally:
        _is_unshown.reset(before)


def open_work_of(lesson: Lesson) -> OpenWork:
    if not isinstance(lesson, Lesson):
        raise InputError(f"Give a Lesson, not {brief(lesson)}.")
    return lesson._open


def open_in_notebook(lesson: Lesson, notebook: str, earlier: Editions) -> None:
    """Do what a notebook's first cell does. The hand-in is named after the notebook."""
    lesson._file_stem, lesson._earlier = notebook, earlier
    lesson._places.clear()
    follow_cells()
    lesson.begin()
