"""The files of the teacher's copy of the course."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from tableodds.words import say
from tableodds_classroom.languages.catalogue import (
    Catalogue,
    catalogues,
)
from tableodds_classroom.languages.notebooks import own_name
from tableodds_classroom.languages.paper import in_language, reworded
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


def _in_each_language(name: str, page: str, languages: Sequence[Catalogue] = ()) -> dict[str, str]:
    own = {own_name(name, each): in_language(page, each) for each in languages or catalogues()}
    return {name: page, **own}


def _with_key(
    stem: str, pages: tuple[str, str], languages: Sequence[Catalogue] = ()
) -> dict[str, str]:
    return _in_each_language(f"{stem}.html", pages[0], languages) | {f"{stem}-key.html": pages[1]}


def _with_own_text(plan: Plan, language: Catalogue) -> Plan:
    text = language.text
    steps = (
        replace(s, paper_text=text(s.paper_text), paper_conclusion=text(s.paper_conclusion))
        for s in plan.steps
    )
    return replace(plan, steps=list(steps))


def lesson_files(plan: Plan) -> dict[str, str]:
    languages = [each.with_own([plan.translations]) for each in catalogues()]
    stem = f"printables/worksheet-{plan.stem}"
    texts = {f"solutions/{plan.stem}.md": notes.solutions_text(plan)}
    texts[f"{stem}.html"] = worksheets.worksheet(plan)
    texts[f"{stem}-key.html"] = worksheets.worksheet_key(plan)
    for language in languages:
        page = worksheets.worksheet(_with_own_text(plan, language))
        texts[own_name(f"{stem}.html", language)] = in_language(page, language)
    note = notes.note_text(plan, plan.note) if plan.note else notes.plain_note_text(plan)
    texts[f"notes/{plan.stem}.md"] = note
    if plan.has_homework:
        at_home = sheet_pages(papers.homework(plan), say("Homework {heading}", plan.heading))
        texts |= _with_key(f"homework/{plan.stem}", at_home, languages)
    return texts


def unit_files(name: str, unit: Unit) -> dict[str, str]:
    tests = papers.versions_of(unit, papers.READY_VERSIONS, papers.READY_SEED)
    texts = {f"units/{name}.md": unit_text(name, unit)}
    texts |= _with_key(f"units/{name}-test", versioned_pages(unit, tests, papers.READY_SEED))
    for sheet, paper in papers.sheets_of(unit).items():
        title = say(sheet.capitalize() + ": {title}", unit.title)
        texts |= _with_key(f"units/{name}-{sheet}", sheet_pages(paper, title))
    return texts


def material_files() -> dict[str, str]:
    glossary, in_order = "printables/glossary.html", dict[str, str]()
    for each in catalogues():
        page = printables.glossary_page(partial(reworded, each, {}))
        in_order[own_name(glossary, each)] = in_language(page, each)
    return {
        "syllabus.md": syllabus_text(),
        **_in_each_language("printables/cards.html", printables.cards_page()),
        glossary: printables.glossary_page(),
        **in_order,
        **_in_each_language("printables/tally-sheets.html", printables.tally_page()),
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
