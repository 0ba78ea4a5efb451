"""The site's front page, and the teacher's pages."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import partial
from urllib.parse import unquote

from markupsafe import Markup

from tableodds.display.markup import document, tag
from tableodds_classroom.paper.teachers_copy import teacher_files
from tableodds_classroom.site.lesson_page import earlier_work, markdown
from tableodds_classroom.site.python import BUILT, WEB
from tableodds_lessons.plans.courses import OURS
from tableodds_lessons.plans.plan import Plan
from tableodds_widgets.art import art

FOR_THE_YOUNG = 5  # the lessons up to this one need no code
PICTURES = {"goods-circle": "berry", "lambs": "juggler", "village": "hut", "martin": "martin"}
GALLERY = "gallery"
CREDIT = (
    "tableodds is unofficial, and its pictures are its own. My First Stone Age and its card game "
    "are by Marco Teubner. Rules that are not the publisher's are marked as house rules."
)
HAND_IN = "hand-in"


def _style() -> str:
    return (WEB / "site.css").read_text("utf-8")


def _page(title: str, *body: Markup) -> str:
    return document(title, _style(), tag("main", *body, class_="to-site"), follows_device=True)


def _card(
    page: Plan,
    badge: object,
    about: str,
) -> Markup:
    href = f"{page.link}/index.html"
    large = {"href": f"{href}?view=projector", "aria_label": f"Projector: {page.title}"}
    progress = tag(
        "span", data_work=json.dumps([*page.work, *earlier_work(page)]), data_link=page.link
    )
    return tag(
        "li",
        tag("span", badge, class_="badge"),
        tag("a", page.title, href=href, class_="title"),
        tag("span", about),
        tag("span", progress, tag("a", "Projector", class_="large", **large), class_="foot"),
    )


def _section(heading: str, about: object, cards: list[Markup]) -> Markup:
    return tag("section", tag("h2", heading), tag("p", about), tag("ul", *cards, class_="cards"))


def _lessons(lessons: Sequence[Plan], is_chosen: bool) -> list[Markup]:
    cards = dict[str, list[Markup]]()
    for place, plan in enumerate(lessons, start=1):
        about = (
            _sentence(plan.note.idea) if plan.note else Markup(markdown(plan.summary)).striptags()
        )
        cards.setdefault(OURS if is_chosen else plan.course, []).append(_card(plan, place, about))
    ours = cards.pop(OURS)
    if is_chosen:
        return [_section("Your lessons", "Take them in this order.", ours)]
    return [
        *(
            _section(name or "From your teacher", "Made for your class.", cards[name])
            for name in cards
        ),
        _section("Start here", "Just click, and type a number.", ours[:FOR_THE_YOUNG]),
        _section("Go further", "In these you also write a little Python.", ours[FOR_THE_YOUNG:]),
    ]


def front_page(
    lessons: Sequence[Plan], others: Sequence[Plan], *, is_chosen: bool, teacher: bool
) -> str:
    pages = {page.link: page for page in others}
    games = [_card(pages[name], art(PICTURES[name]), pages[name].summary) for name in PICTURES]
    games.append(_card(pages[GALLERY], "✦", pages[GALLERY].summary))
    tools = [page for page in others if page.link not in (*PICTURES, GALLERY, HAND_IN)]
    notes = tag("a", "Notes, solutions and printables", href="teacher/index.html")
    for_teachers = _section(
        "For the teacher",
        tag("span", notes, ". This site shows every answer, so give students the other one."),
        [_card(page, "✎", page.summary) for page in tools],
    )
    # JupyterLite reads its settings from every index.html on the way to its own.
    settings = tag("script", "{}", id="jupyter-config-data", type="application/json")
    return _page(
        "tableodds: probability through tabletop games",
        settings,
        tag(
            "header",
            art("martin"),
            tag("h1", "What are the odds?"),
            tag("p", "Play a game, guess, try it ten thousand times, then find the exact answer."),
        ),
        tag("p", _NOT_SERVED, id="not-served", hidden=""),
        tag("script", Markup("document.getElementById('not-served').hidden = !!location.host")),
        tag("div", id="who"),
        tag("style", Markup((BUILT / "front.css").read_text("utf-8"))),
        tag("script", Markup((BUILT / "front.js").read_text("utf-8")), type="module"),
        for_teachers if teacher else Markup(),
        *_lessons(lessons, is_chosen),
        _section("Just play", "Against the computer, or with friends at one screen.", games),
        tag(
            "p",
            tag("a", "Hand in everything as one file", href=f"{HAND_IN}/index.html"),
            class_="hand-in",
        ),
        tag(
            "footer",
            tag(
                "p",
                "Your work is kept in this browser, on this computer, and is sent nowhere. "
                "Unless the browser promises to keep it, you also get it as a file when you leave "
                "a lesson. The lesson's last step opens that file again. ",
                tag("a", "My files", href="tree/index.html"),
            ),
            tag("p", CREDIT, " ", tag("a", "What this site is made of", href="python/parts.txt")),
        ),
    )


_NOT_SERVED = (
    "The lessons cannot start from a file. Put this folder on a web space, or serve it with the "
    "command: tableodds serve FOLDER"
)


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:]


def teachers_pages(lessons: Sequence[Plan], links: Mapping[str, str]) -> dict[str, str]:
    pages = {}
    for name, content in teacher_files(lessons).items():
        if name.endswith(".html"):
            pages[name] = content.decode()
        elif name.endswith(".md"):
            text, root = content.decode(), "../" * name.count("/")
            html = re.sub(r'(?<=href=")[^"]+', partial(_relinked, root, links), str(markdown(text)))
            home = tag("nav", tag("a", "← All lessons", href=f"{root}index.html"))
            title = text.splitlines()[0].removeprefix("# ")
            pages[_as_html(name)] = _page(title, home, Markup(html))
    return pages


def _relinked(root: str, links: Mapping[str, str], link: re.Match[str]) -> str:
    if page := links.get(unquote(link[0]).rpartition("/")[2]):
        return f"{root}{page}/index.html?steps=all"
    return _as_html(link[0])


def _as_html(name: str) -> str:
    return name.replace("README.md", "index.md").replace(".md", ".html")
