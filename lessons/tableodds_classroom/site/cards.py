"""The lessons as cards with pictures, on the front page, a student's home and the desk."""

import json
import re
from collections.abc import Callable, Sequence

from markupsafe import Markup

from tableodds.display.markup import tag
from tableodds_classroom.site.lesson_page import earlier_work
from tableodds_classroom.site.look import PICTURES
from tableodds_lessons.plans.courses import OURS
from tableodds_lessons.plans.plan import STUDIO, Plan

FIRST_FEW, LAST_WITH_CODE = 5, 15  # the lessons between these are the further ones
GLOSSARY = "glossary-of-terms"
GAMES = "goods-circle", "lambs", "village", "martin"
_CLUES = {  # in a lesson's code or its title, with the most telling first
    "lambs": r"\blambs\b",
    "village": r"\bvillage\b",
    "goods-circle": r"\bstone_age\b",
    "any-chain": r"\bchains?\b",
    "any-dice": r"\b(die|dice)\b",
    "any-cards": r"\b(deck|cards?)\b",
}


def picture_name(plan: Plan) -> str:
    """Ours have a picture each. Any other gets one of what it seems to be about.

    >>> picture_name(Plan(title="Two dice")), picture_name(Plan(title="Socks"))
    ('any-dice', 'any-chart')
    """
    if plan.course == OURS:
        has_its_own = plan.link in (*GAMES, STUDIO)
        return plan.lesson if plan.package else plan.link if has_its_own else "any-chart"
    words = "\n".join([plan.title, *(code.source for code in plan.code)]).lower()
    return next((name for name, clue in _CLUES.items() if re.search(clue, words)), "any-chart")


def picture(name: str, root: str) -> Markup:
    drawn = tag("use", href=f"{root}{PICTURES}#{name}")
    return tag("svg", drawn, viewBox="0 0 240 130", class_="to-picture", aria_hidden="true")


def card(plan: Plan, number: int | None, root: str, title: Markup, *more: Markup) -> Markup:
    return tag(
        "li",
        picture(picture_name(plan), root),
        tag("span", number, class_="number") if number else "",
        title,
        *more,
        class_="to-tile",
        data_link=plan.link,
        data_steps=len(plan.steps),
    )


def students_card(plan: Plan, number: int | None, href: str, *more: Markup) -> Markup:
    """The whole card is a link, and web/progress.ts shows on it how far the student is."""
    title = tag("a", plan.title, href=href, class_="title")
    progress = tag("span", data_work=json.dumps([*plan.work, *earlier_work(plan)]))
    return card(plan, number, "", title, progress, *more)


def section(
    heading: str, about: object, cards: Sequence[Markup], is_course: bool = False
) -> Markup:
    listed = tag("ul", *cards, class_="to-tiles trail" if is_course else "to-tiles")
    return tag("section", tag("h2", heading), tag("p", about), listed, class_="to-shelf")


def course_map(
    lessons: Sequence[Plan], is_chosen: bool, draw: Callable[[Plan, int], Markup]
) -> Markup:
    """Lessons that a teacher has chosen stay in their order. Otherwise they go by course."""
    cards = dict[str, list[Markup]]()
    for place, plan in enumerate(lessons, start=1):
        cards.setdefault(OURS if is_chosen else plan.course, []).append(draw(plan, place))
    ours = cards.pop(OURS, [])
    link = tag("a", "Glossary", href=f"{GLOSSARY}/index.html")
    words = tag("p", link, class_="to-glossary-link")
    if is_chosen:
        return section("Your lessons", "Take them in this order.", ours, is_course=True) + words
    parts = [
        *(
            (name or "From your teacher", "These are for your class.", cards[name])
            for name in cards
        ),
        ("Start here", "Just click, and type a number.", ours[:FIRST_FEW]),
        ("More games", "These follow on from the first five, with no code.", ours[LAST_WITH_CODE:]),
        (
            "Go further",
            "Chains, graphs and strategies. In most you also write a little Python.",
            ours[FIRST_FEW:LAST_WITH_CODE],
        ),
    ]
    return Markup().join(section(*part, is_course=True) for part in parts if part[2]) + words
