"""Homework, practice sheets and tests as pages to print, and their keys as other pages."""

import math
from collections.abc import Sequence

from markupsafe import Markup

from tableodds.display.markup import tag
from tableodds.display.typesetting import typeset
from tableodds.words import joined, say
from tableodds_classroom.paper.answer_words import key_words, mistakes
from tableodds_classroom.paper.on_paper import lines, printed, question, top
from tableodds_classroom.paper.papers import LEVEL_NAMES, Paper, lesson_of, set_code, skill_of
from tableodds_lessons.course.syllabuses import SYLLABUSES
from tableodds_lessons.plans.units import Item, Unit
from tableodds_lessons.questions.exercise import Exercise

MOST_ON_A_PAGE = 3
MARKS = 2  # for each question of a test
_HOW = "Show your working. A fraction need not be simplified."
_RULES = (
    say(
        "Each question has {marks} marks: one for the method below, or any other sound one, and "
        "one for the answer. A right answer with no working gets one.",
        MARKS,
    ),
    "Accept any equal fraction, and a decimal or a percentage that is right to two decimal "
    "places (0.33 or 33%). Where there are several boxes, the answer mark needs them all.",
    "A slip in counting or arithmetic loses only the answer mark. An answer listed under “Watch "
    "for” usually shows a wrong idea, so read the working before you give the method mark.",
    "Count who missed each question. If a third of the class did, go back to its lesson.",
)


def _pages(paper: Paper, title: str, label: str, asides: Sequence[str]) -> list[Markup]:
    """Return an even number of pages, so that two-sided printing starts each paper on a sheet."""
    count = min(2 * math.ceil(len(paper) / (2 * MOST_ON_A_PAGE)), len(paper))
    sections = [
        tag("section", top(tag("h2", say("Question {n}", n)), aside), question(exercise))
        for n, ((_, exercise), aside) in enumerate(zip(paper, asides, strict=True), start=1)
    ]
    # The first page has the heading, and the last questions are the hardest: they get more room.
    sizes = [len(paper) // count + (0 < page <= len(paper) % count) for page in range(count)]
    pages = []
    for page, size in enumerate(sizes):
        where, first = (
            say("{label}Page {number} of {count}", label, page + 1, count),
            sum(sizes[:page]),
        )
        heading = top(tag("h2" if page else "h1", title), tag("b", where))
        opening = [] if page else [lines("Name"), tag("p", _HOW, class_="aside")]
        header = tag("header", heading, *opening)
        pages.append(tag("div", header, *sections[first : first + size], class_="sheet"))
    return pages


def _table(title: Markup, header: Sequence[str], rows: Sequence[Sequence[object]]) -> Markup:
    """The title is in the table's head, which a browser repeats if the table runs over a page."""
    head = tag("tr", tag("td", title, colspan=len(header), style="border:0;padding:0 0 2mm"))
    names = tag("tr", *(tag("th", name) for name in header))
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    return tag("table", tag("thead", head, names), tag("tbody", *body), class_="ruled key")


def _watch_for(exercise: Exercise, most: int) -> Markup:
    listed = mistakes(exercise)[-most:]
    return Markup().join(
        tag("p", tag("b", typeset(wrong)), " ", typeset(reply)) for wrong, reply in listed
    )


def _key(paper: Paper, title: Markup) -> Markup:
    most = 2 if len(paper) > 6 else 3  # which keeps a key to one page
    rows = [
        [
            n,
            tag("b", typeset(key_words(exercise))),
            typeset(exercise.solution),
            _watch_for(exercise, most),
        ]
        for n, (_, exercise) in enumerate(paper, start=1)
    ]
    return _table(title, ["", "Answer", "Working", "Watch for, and say"], rows)


def sheet_pages(paper: Paper, title: str) -> tuple[str, str]:
    """Return homework or a practice sheet, and its key."""
    pages = _pages(paper, title, "", [LEVEL_NAMES[item.level] for item, _ in paper])
    key = say("Key. {title}", title)
    return printed(title, *pages), printed(key, _key(paper, tag("h1", key)))


def _shows(item: Item) -> str:
    return (skill_of(item).__doc__ or item.name).splitlines()[0]


def _codes(item: Item) -> str:
    found = ((each.prefix, each.codes_of(item.name)) for each in SYLLABUSES)
    return joined("; ", (prefix + joined(", ", codes) for prefix, codes in found if codes))


def _guide(unit: Unit, seed: int) -> Markup:
    rows = [
        [
            n,
            _shows(item),
            LEVEL_NAMES[item.level],
            item.method,
            lesson_of(item).number,
            _codes(item),
        ]
        for n, item in enumerate(unit.test, start=1)
    ]
    title = top(
        tag("h1", say("Marking guide: {title}", unit.title)),
        say("Set {set_code} · seed {seed}", set_code(seed), seed),
    )
    about = say(
        "Every version asks these skills in this order, for {number} marks in all.",
        MARKS * len(rows),
    )
    table = _table(title, ["", "Skill", "Level", "The method mark", "Lesson", "Syllabus"], rows)
    rules = tag("ul", *(tag("li", rule) for rule in (about, *_RULES)), style="margin-top:4mm")
    return table + rules


def versioned_pages(unit: Unit, papers: dict[str, Paper], seed: int) -> tuple[str, str]:
    """Return every version of a test, and apart from those the marking guide and the keys."""
    title, tests, keys = say("Test: {title}", unit.title), [], [_guide(unit, seed)]
    for letter, paper in papers.items():
        label = say("Version {letter} · Set {set_code}", letter, set_code(seed))
        tests += _pages(paper, title, label + " · ", [say("{count} marks", MARKS)] * len(paper))
        heading = top(tag("h1", say("Key: {title}", unit.title)), tag("b", label))
        keys.append(tag("div", _key(paper, heading), class_="new-page"))
    return printed(title, *tests), printed(say("Key. {title}", title), *keys)
