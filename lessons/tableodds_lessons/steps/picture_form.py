"""Ask an exercise on its picture. The lesson gives the words and hints, and keeps the attempts."""

from tableodds.words import say
from tableodds_lessons.questions.recorded import is_code
from tableodds_lessons.steps.code_form import CodeForm
from tableodds_lessons.steps.keeping import WidgetKeeper
from tableodds_lessons.steps.question_forms import TRY_FIRST, ExerciseForm, help_so_far
from tableodds_lessons.work.open_work import OpenWork
from tableodds_widgets.core.widget import Widget
from tableodds_widgets.explorers.fill_in import FillIn, Framing, fill_in_of
from tableodds_widgets.explorers.puzzle import Puzzle

SHOWING = "“Show me one” now fills in each blank for you."


def form_for(open_work: OpenWork, name: str, heading: str) -> Widget[object]:
    """Return the widget that asks an exercise."""
    if is_code(open_work.exercise(name)):
        return CodeForm(open_work, name, heading)
    if (picture := fill_in_of(open_work.exercise(name).answer)) is None:
        return ExerciseForm(open_work, name, heading)
    own = type(picture)(picture.puzzle)  # the author's picture may serve many students
    own.asker = _Asker(open_work, name, heading, own)
    WidgetKeeper(open_work, say("picture: {name}", name), own)
    return own


class _Asker:
    def __init__(
        self, open_work: OpenWork, name: str, heading: str, picture: FillIn[Puzzle, object]
    ) -> None:
        self._open, self._name, self._heading, self._picture = open_work, name, heading, picture
        open_work.follow((_Asker, name), self._follow)

    def _follow(self) -> None:
        """Work that is opened from a file may have other numbers."""
        asked = fill_in_of(self._open.exercise(self._name).answer)
        if (
            asked
            and type(asked) is type(self._picture)
            and asked.puzzle is not self._picture.puzzle
        ):
            self._picture.puzzle = asked.puzzle
            self._picture.restore(None)
        self._picture.redraw()

    def framing(self) -> Framing:
        exercise, marked = self._open.exercise(self._name), self._open.mark(self._name)
        hints, more = help_so_far(exercise, marked)
        solution = [say("Solution: {solution}", exercise.solution)] if exercise.solution else []
        if self._picture.is_finished:
            hints, more = solution, ""
        elif marked.saw_solution:
            hints += [*solution, SHOWING]
        return {
            "heading": self._heading,
            "question": exercise.question,
            "hints": hints,
            "help_label": more,
            "can_show": marked.saw_solution,
        }

    def help(self) -> str:
        return "" if self._open.take_help(self._name) else TRY_FIRST

    def record(self, text: str) -> None:
        self._open.record(self._name, text)
