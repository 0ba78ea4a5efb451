"""The files of the teacher's edition."""

import json
from collections.abc import Sequence
from pathlib import Path

from tableodds_classroom.paper import notes, printables, units, worksheets
from tableodds_classroom.paper.overview import overview_text
from tableodds_classroom.paper.paper_pages import sheet_pages, versioned_pages
from tableodds_classroom.paper.papers import homework
from tableodds_classroom.paper.unit_pages import unit_text
from tableodds_lessons.course.catalogue import NOTEBOOKS, numbered_title


def teacher_notebooks(own_lessons: Sequence[str] = ()) -> dict[str, bytes]:
    """The page that reads hand-ins also marks the lessons in the notebooks that are named."""
    reader = json.dumps(f"HandInReader({', '.join(map(repr, own_lessons))})").encode()
    paths = sorted(Path(__file__).parent.glob("*.ipynb"))
    return {path.name: path.read_bytes().replace(b'"HandInReader()"', reader) for path in paths}


def _with_key(stem: str, pages: tuple[str, str]) -> dict[str, str]:
    return {f"{stem}.html": pages[0], f"{stem}-key.html": pages[1]}


def _lesson_files(name: str, stem: str) -> dict[str, str]:
    worksheet = worksheets.worksheet(name), worksheets.worksheet_key(name)
    at_home = sheet_pages(homework(name), f"Homework {numbered_title(name)}")
    return {
        f"notes/{stem}.md": notes.note_text(name),
        f"solutions/{stem}.md": notes.solutions_text(name),
        **_with_key(f"printables/worksheet-{stem}", worksheet),
        **_with_key(f"homework/{stem}", at_home),
    }


def _unit_files(name: str, unit: units.Unit) -> dict[str, str]:
    tests = units.versions_of(unit, units.READY_VERSIONS, units.READY_SEED)
    texts = {f"units/{name}.md": unit_text(name)}
    texts |= _with_key(f"units/{name}-test", versioned_pages(unit, tests, units.READY_SEED))
    for sheet, paper in units.sheets_of(unit).items():
        title = f"{sheet.capitalize()}: {unit.title}"
        texts |= _with_key(f"units/{name}-{sheet}", sheet_pages(paper, title))
    return texts


def teacher_files() -> dict[str, bytes]:
    texts = {
        "README.md": overview_text(),
        "printables/cards.html": printables.cards_page(),
        "printables/tally-sheets.html": printables.tally_page(),
    }
    for name, stem in NOTEBOOKS.items():
        texts |= _lesson_files(name, stem)
    for name, unit in units.UNITS.items():
        texts |= _unit_files(name, unit)
    files = teacher_notebooks() | {name: text.encode() for name, text in texts.items()}
    return {f"teacher/{name}": content for name, content in files.items()}
