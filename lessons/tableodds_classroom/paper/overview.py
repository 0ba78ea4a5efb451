"""Write the first page of the teacher's copy, as Markdown."""

from collections.abc import Sequence
from urllib.parse import quote

from tableodds_classroom.gradebook.sheet import FOR_PRACTICE
from tableodds_classroom.paper.markdown import paragraphs, plain, table, with_key
from tableodds_lessons.course.library import course_lessons, course_units
from tableodds_lessons.plans.courses import OURS
from tableodds_lessons.plans.plan import Plan


def _lesson(plan: Plan) -> list[object]:
    note, stem = plan.note, quote(plan.stem)
    sheets = [with_key("worksheet", f"printables/worksheet-{stem}")]
    if plan.has_homework:
        sheets.append(with_key("homework", f"homework/{stem}"))
    link = f"[{plain(plan.title)}](notes/{stem}.md)"
    standards = [*note.standards, *(["enrichment"] if note.enrichment else [])] if note else []
    return [
        plan.number or "",
        link,
        note.idea if note else "",
        ", ".join(standards),
        ", ".join(sheets),
    ]


def _courses(plans: Sequence[Plan]) -> list[str]:
    parts = []
    for course in dict.fromkeys(plan.course for plan in plans):
        title = "The lessons, against the Common Core" if course == OURS else course
        rows = [_lesson(plan) for plan in plans if plan.course == course]
        header = ["", "Note", "Idea", "Standards", "To print"]
        parts += [f"## {plain(title) or 'Your own lessons'}", table(header, rows)]
    return parts


def overview_text(plans: Sequence[Plan]) -> str:
    lessons = course_lessons()
    units = [
        [
            f"[{unit.title}](units/{name}.md)",
            unit.who,
            ", ".join(str(lessons[lesson].number) for lesson in unit.lessons),
        ]
        for name, unit in course_units().items()
    ]
    return paragraphs(
        "# For the teacher",
        "Each lesson is planned for 45 minutes, and runs with no code showing. Lessons 6 to 14 "
        "each have two checked Python tasks, which a class without Python can skip. This copy "
        "shows every answer, so give students the one without it.",
        "- [Tally the class](tally.ipynb): tap in each pair's result on the projector.\n- [Read "
        "hand-ins](read-hand-ins.ipynb): drop the students' files, and get a sheet and a "
        "gradebook.\n- [Your syllabus](syllabus.md): the lessons and tests against the Common "
        "Core, GCSE and AP Statistics.\n- To print, from your browser: "
        "[cards](printables/cards.html), [tally sheets](printables/tally-sheets.html), [the "
        "glossary](printables/glossary.html), and each lesson's worksheet and homework.",
        FOR_PRACTICE,
        "## Units",
        "Each has a plan for every day, homework, a review sheet, and a test with its key. The "
        "two of four weeks are whole courses.",
        table(["Unit", "For", "Lessons"], units),
        f"For one day, teach [lesson 1](notes/{lessons['one_flip'].stem}.md) at ages 11 to 14, or "
        f"[lesson 7](notes/{lessons['hut'].stem}.md) to older students.",
        *_courses(plans),
    )
