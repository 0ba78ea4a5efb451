"""The teacher's widgets, as ipywidgets."""

from tableodds_lessons.steps.lesson import Lesson, page_of
from tableodds_lessons.teacher.hand_in_reader import HandInReaderWidget
from tableodds_widgets.notebook.surface import Surface


class HandInReader(Surface[HandInReaderWidget]):
    """Reads dropped hand-ins into a sheet. Give it your own lessons, and it marks those too."""

    def __init__(self, *lessons: Lesson) -> None:
        pages = map(page_of, lessons)
        own = {(page.name, page.questions.edition): page.questions for page in pages}
        super().__init__(HandInReaderWidget(own))
