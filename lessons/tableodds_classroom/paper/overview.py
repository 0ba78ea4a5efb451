"""Write the first page of the teacher's edition, as Markdown."""

from tableodds_classroom.gradebook.sheet import FOR_PRACTICE
from tableodds_classroom.paper.markdown import page, table
from tableodds_classroom.paper.notes import STANDARDS
from tableodds_classroom.paper.unit_pages import with_key
from tableodds_classroom.paper.units import UNITS
from tableodds_lessons.course.catalogue import NOTEBOOKS, note_of

_NUMBERS = {name: number for number, name in enumerate(NOTEBOOKS, start=1)}


def _lesson(name: str, stem: str) -> list[object]:
    note = note_of(name)
    sheets = (
        with_key("worksheet", f"printables/worksheet-{stem}"),
        with_key("homework", f"homework/{stem}"),
    )
    standards = ", ".join([*note.standards, *["enrichment"] * note.enrichment])
    return [
        _NUMBERS[name],
        f"[{note.title}](notes/{stem}.md)",
        note.idea,
        standards,
        ", ".join(sheets),
    ]


def overview_text() -> str:
    units = [
        [
            f"[{unit.title}](units/{name}.md)",
            unit.who,
            ", ".join(str(_NUMBERS[lesson]) for lesson in unit.lessons),
        ]
        for name, unit in UNITS.items()
    ]
    return page(
        "# For the teacher",
        "Each lesson is planned for 45 minutes, and runs with no code showing. Lessons 6 to 14 "
        "each "
        "have two checked Python tasks, which a class without Python can skip. This edition shows "
        "every answer, so give students the one without it.",
        "- [Tally the class](tally.ipynb): tap in each pair's result on the projector.\n"
        "- [Read hand-ins](read-hand-ins.ipynb): drop the students' files, and get a sheet and "
        "a gradebook.\n"
        "- To print, from your browser: [cards](printables/cards.html), "
        "[tally sheets](printables/tally-sheets.html), and each lesson's worksheet and homework.",
        FOR_PRACTICE,
        "## Units",
        "Each has a plan for every day, homework, a review sheet, and a test with its key.",
        table(["Unit", "For", "Lessons"], units),
        f"For one day, teach [lesson 1](notes/{NOTEBOOKS['one_flip']}.md) at ages 11 to 14, or "
        f"[lesson 7](notes/{NOTEBOOKS['hut']}.md) to older students.",
        "## The lessons, against the Common Core",
        table(
            ["", "Note", "Idea", "Standards", "To print"],
            [_lesson(name, stem) for name, stem in NOTEBOOKS.items()],
        ),
        "## The standards, in our words",
        table(["Code", "Says"], list(STANDARDS.items())),
    )
