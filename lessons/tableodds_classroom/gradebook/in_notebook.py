"""The teacher's widgets, as ipywidgets."""

from pathlib import Path

from tableodds_classroom.gradebook.hand_in_reader import HandInReaderWidget
from tableodds_classroom.gradebook.own_lessons import lessons_in_all
from tableodds_lessons.steps.lesson import Lesson, page_of
from tableodds_widgets.notebook.surface import Surface


class HandInReader(Surface[HandInReaderWidget]):
    """Reads dropped hand-ins into a sheet. It also marks your own lessons, or your notebooks'."""

    def __init__(self, *lessons: Lesson | str | Path) -> None:
        pages = [page_of(each) for each in lessons if not isinstance(each, str | Path)]
        own = lessons_in_all(each for each in lessons if isinstance(each, str | Path))
        own |= {(page.name, page.questions.edition): page.questions for page in pages}
        super().__init__(HandInReaderWidget(own))
