"""The teacher's widgets, as ipywidgets."""

from pathlib import Path

from tableodds_lessons.questions.question_set import QuestionSet
from tableodds_lessons.steps.lesson import Lesson, page_of
from tableodds_lessons.teacher.hand_in_reader import HandInReaderWidget
from tableodds_lessons.teacher.marking import Edition
from tableodds_lessons.teacher.own_lessons import lessons_in
from tableodds_widgets.notebook.surface import Surface


class HandInReader(Surface[HandInReaderWidget]):
    """Reads dropped hand-ins into a sheet. It also marks your own lessons, or your notebooks'."""

    def __init__(self, *lessons: Lesson | str | Path) -> None:
        own: dict[Edition, QuestionSet] = {}
        for lesson in lessons:
            if isinstance(lesson, str | Path):
                own |= lessons_in(lesson)
            else:
                page = page_of(lesson)
                own[page.name, page.questions.edition] = page.questions
        super().__init__(HandInReaderWidget(own))
