"""The files of the teacher's copy of the course."""

import json
from collections.abc import Sequence
from pathlib import Path

from tableodds_classroom.paper import notes, papers, printables, worksheets
from tableodds_classroom.paper.overview import overview_text
from tableodds_classroom.paper.paper_pages import sheet_pages, versioned_pages
from tableodds_classroom.paper.syllabus_page import syllabus_text
from tableodds_classroom.paper.unit_pages import unit_text
from tableodds_lessons.course.library import course_units
from tableodds_lessons.plans.plan import Plan
from tableodds_lessons.plans.units import Unit


def teacher_notebooks(own_lessons: Sequence[str] = ()) -> dict[str, bytes]:
    """The page that reads hand-ins also marks the lessons in the notebooks that are named."""
    reader = json.dumps(f"HandInReader({', '.join(map(repr, own_lessons))})").encode()
    paths = sorted(Path(__file__).parent.glob("*.ipynb"))
    return {path.name: path.read_bytes().replace(b'"HandInReader()"', reader) for path in paths}


def _with_key(stem: str, pages: tuple[str, str]) -> dict[str, str]:
    return {f"{stem}.html": pages[0], f"{stem}-key.html": pages[1]}


def lesson_files(plan: Plan) -> dict[str, str]:
    worksheet = worksheets.worksheet(plan), worksheets.worksheet_key(plan)
    texts = {f"solutions/{plan.stem}.md": notes.solutions_text(plan)}
    texts |= _with_key(f"printables/worksheet-{plan.stem}", worksheet)
    note = notes.note_text(plan, plan.note) if plan.note else notes.plain_note_text(plan)
    texts[f"notes/{plan.stem}.md"] = note
    if plan.has_homework:
        at_home = sheet_pages(papers.homework(plan), f"Homework {plan.heading}")
        texts |= _with_key(f"homework/{plan.stem}", at_home)
    return texts


def unit_files(name: str, unit: Unit) -> dict[str, str]:
    tests = papers.versions_of(unit, papers.READY_VERSIONS, papers.READY_SEED)
    texts = {f"units/{name}.md": unit_text(name, unit)}
    texts |= _with_key(f"units/{name}-test", versioned_pages(unit, tests, papers.READY_SEED))
    for sheet, paper in papers.sheets_of(unit).items():
        title = f"{sheet.capitalize()}: {unit.title}"
        texts |= _with_key(f"units/{name}-{sheet}", sheet_pages(paper, title))
    return texts


def material_files() -> dict[str, str]:
    return {
        "syllabus.md": syllabus_text(),
        "printables/cards.html": printables.cards_page(),
        "printables/glossary.html": printables.glossary_page(),
        "printables/tally-sheets.html": printables.tally_page(),
    }


def teacher_files(plans: Sequence[Plan]) -> dict[str, bytes]:
    """The lessons must have been tried, since that finds what each step asks."""
    texts = {"README.md": overview_text(plans), **material_files()}
    for plan in plans:
        texts |= lesson_files(plan)
    for name, unit in course_units().items():
        texts |= unit_files(name, unit)
    files = teacher_notebooks() | {name: text.encode() for name, text in texts.items()}
    return {f"teacher/{name}": content for name, content in files.items()}
