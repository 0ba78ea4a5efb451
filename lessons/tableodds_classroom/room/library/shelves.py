"""The Library as the desk shows it. Its links start from the desk's own address."""

from collections.abc import Iterable, Mapping, Sequence
from urllib.parse import quote

from markupsafe import Markup

from tableodds.display.markup import tag
from tableodds_classroom.languages.catalogue import (
    catalogues,
)
from tableodds_classroom.paper.markdown import markdown
from tableodds_classroom.room.lesson_shelf import OwnLesson
from tableodds_classroom.site.cards import card
from tableodds_lessons.course.library import course_units
from tableodds_lessons.plans.note import Note
from tableodds_lessons.plans.plan import Plan
from tableodds_lessons.plans.units import Unit

PREVIEW = "?view=preview"


def ages(note: Note) -> str:
    """Go by the grades of the standards that it practises, of which the first matters most."""
    is_for_grade_7 = [code.startswith("7.") for code in note.standards]
    if note.enrichment:
        return "Ages 15–18"
    if not any(code.startswith(("7.", "HS")) for code in note.standards):
        return ""
    if all(is_for_grade_7):
        return "Ages 11–14"
    return "Ages 12–16" if is_for_grade_7[0] else "Ages 14–18"


def _link(words: str, address: str, of: str, kind: str = "") -> Markup:
    return tag("a", words, href=address, target="_blank", aria_label=f"{words}: {of}", class_=kind)


def _page(name: str) -> str:
    return f"library/{quote(name)}.html"


def _with_key(words: str, name: str) -> list[tuple[str, str]]:
    return [*_in_each_language(words, name), (f"{words} key", f"{name}-key")]


def _in_each_language(words: str, name: str) -> list[tuple[str, str]]:
    return [(words, name), *((f"{words} ({it.name})", f"{name}.{it.code}") for it in catalogues())]


def _to_print(of: str, papers: Iterable[tuple[str, str]]) -> Markup:
    links = tag("div", *(_link(words, _page(name), of) for words, name in papers))
    return tag("details", tag("summary", "To print"), links)


def _facts(*facts: str) -> Markup:
    return tag("span", *(tag("span", fact) for fact in facts if fact), class_="facts")


def _about(text: str) -> Markup:
    return tag("span", Markup(markdown(text)).striptags(), class_="about")


def _to_editor(words: str, query: str, of: str, kind: str = "to-button") -> Markup:
    return tag("a", words, href=f"edit?{query}", aria_label=f"{words}: {of}", class_=kind)


def _own(lesson: OwnLesson, offered: Mapping[str, Plan]) -> Markup:
    title = lesson.draft.title.strip() or "A lesson with no title"
    edit = _to_editor("Edit", f"lesson={lesson.key}", title, "to-button main")
    if plan := offered.get(lesson.draft.name):
        return _lesson(plan, edit, "Changes not published" if lesson.is_changed else "Published")
    state = "Taken out of the room" if lesson.published else "Not published"
    copy = _to_editor("Copy and edit", f"copy={lesson.key}", title)
    return _plain(title, _facts(state), tag("div", edit, copy, class_="to-row"))


def _starting() -> Markup:
    return tag(
        "p",
        tag("a", "New lesson", href="edit?new", class_="to-button main"),
        tag("a", "Open a lesson file", href="edit?open", class_="to-button"),
        class_="to-row",
    )


def _lesson(plan: Plan, edit: str = "", state: str = "") -> Markup:
    note, title = plan.note, plan.title
    papers = _with_key("Worksheet", f"printables/worksheet-{plan.stem}")
    papers += _with_key("Homework", f"homework/{plan.stem}") if plan.has_homework else []
    facts = (ages(note), f"{sum(note.minutes)} minutes") if note else (f"{len(plan.steps)} steps",)
    buttons = [
        edit,
        _link("Teacher's note", _page(f"notes/{plan.stem}"), title, "to-button"),
        _link("Preview", f"../{plan.link}/{PREVIEW}", f"{title}, as a student", "to-button"),
        _to_editor("Copy and edit", f"copy={quote(plan.link)}", title),
    ]
    return card(
        plan,
        plan.number,
        "../",
        tag("h3", title, class_="title"),
        _facts(*facts, state),
        _about(note.goal if note else plan.summary),
        tag("div", *buttons, class_="to-row"),
        _to_print(title, [*papers, ("Solutions", f"solutions/{plan.stem}")]),
    )


def _unit(name: str, unit: Unit) -> Markup:
    papers = [
        paper
        for sheet in (*unit.sheets, "test")
        for paper in _with_key(sheet.capitalize(), f"units/{name}-{sheet}")
    ]
    plan = _link("The plan for each day", _page(f"units/{name}"), unit.title, "to-button")
    return _plain(
        unit.title,
        _facts(unit.who),
        _about(unit.goal),
        tag("div", plan, class_="to-row"),
        _to_print(unit.title, papers),
    )


def _plain(title: str, *parts: Markup) -> Markup:
    return tag("li", tag("h3", title, class_="title"), *parts, class_="to-tile plain")


def _materials() -> Markup:
    title = "For any lesson"
    pages = {
        "Cards": "printables/cards",
        "Tally sheets": "printables/tally-sheets",
        "Glossary": "printables/glossary",
        "Your syllabus": "syllabus",
    }
    links = (_link(words, _page(name), title.lower(), "to-button") for words, name in pages.items())
    about = _about("Print a page of cards for each pair, and sheets on which to count results.")
    printed = (_in_each_language(words, name) for words, name in pages.items() if "/" in name)
    others = _to_print(title.lower(), (each for _, *own in printed for each in own))
    return _plain(title, about, tag("div", *links, class_="to-row"), others)


def shelves(lessons: Sequence[Plan], own: Sequence[OwnLesson], offered: Mapping[str, Plan]) -> str:
    units = [_unit(name, unit) for name, unit in course_units().items()]
    mine = tag("ul", *(_own(each, offered) for each in own), class_="to-tiles")
    return Markup().join(
        [
            _starting(),
            *([tag("h2", "Your own lessons"), mine, tag("h2", "The course")] if own else []),
            tag("ul", *map(_lesson, lessons), class_="to-tiles"),
            tag("h2", "Units and materials"),
            tag("ul", *units, _materials(), class_="to-tiles"),
        ]
    )
