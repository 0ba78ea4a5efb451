"""The teacher's widgets, as ipywidgets."""

from pathlib import Path

from tableodds_classroom.gradebook.hand_in_reader import HandInReaderWidget
from tableodds_lessons.course.library import Library
from tableodds_lessons.importing.set_up import lessons_in
from tableodds_lessons.plans.plan import Plan
from tableodds_lessons.steps.lesson import Lesson, open_work_of
from tableodds_widgets.notebook.surface import Surface


class HandInReader(Surface[HandInReaderWidget]):
    """Reads dropped hand-ins into a sheet. It also marks your own lessons, or your notebooks'."""

    def __init__(self, *lessons: Lesson | str | Path) -> None:
        own = lessons_in(each for each in lessons if isinstance(each, str | Path))
        for made in (open_work_of(each) for each in lessons if not isinstance(each, str | Path)):
            own.append(Plan.of_questions(made.name, made.questions))
        super().__init__(HandInReaderWidget(Library(own)))
