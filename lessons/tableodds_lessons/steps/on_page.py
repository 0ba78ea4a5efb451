"""What a lesson needs of the site's own pages, whose runner reads each ``Watch`` itself."""

from tableodds_lessons.steps.watching import Watch
from tableodds_lessons.work.open_work import OpenWork

SHOWN: list[object] = []  # by the cell that is running


def display(*results: object) -> None:
    SHOWN.extend(results)


def as_task(watch: Watch) -> Watch:
    return watch


def follow_cells() -> None:
    """The runner says when a cell begins."""


def offer_class(open_work: OpenWork) -> None:
    """A room's own pages are in their class already."""


Gate, show_set_up = as_task, display
