"""The site's front page, and the teacher's pages."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from urllib.parse import unquote

from markupsafe import Markup

from tableodds.display.markup import tag
from tableodds.words import capital, say
from tableodds_classroom.paper.markdown import markdown
from tableodds_classroom.paper.teachers_copy import teacher_files
from tableodds_classroom.site.cards import (
    GAMES,
    course_map,
    picture,
    section,
    students_card,
)
from tableodds_classroom.site.look import framed, header, language_switch, way_back
from tableodds_classroom.site.python import BUILT
from tableodds_lessons.glossary.entries import entry, in_alphabet
from tableodds_lessons.plans.plan import STUDIO, Plan

TO_PLAY = *GAMES, STUDIO, "gallery"
CREDIT = (
    "tableodds is unofficial, and its pictures are its own. My First Stone Age and its card game "
    "are by Marco Teubner. Rules that are not the publisher's are marked as house rules."
)
HAND_IN = "hand-in"


def _card(page: Plan, number: int | None = None) -> Markup:
    href, note = f"{page.link}/index.html", page.note
    about = capital(note.idea) if note else Markup(markdown(page.summary)).striptags()
    large = {"href": f"{href}?view=projector", "aria_label": say("Projector: {title}", page.title)}
    more = tag("span", about, class_="about"), tag("a", "Projector", class_="large", **large)
    return students_card(page, number, href, *more)


def front_page(
    lessons: Sequence[Plan], others: Sequence[Plan], *, is_chosen: bool, teacher: bool
) -> str:
    pages = {page.link: page for page in others}
    games = [_card(pages[name]) for name in TO_PLAY]
    notes = tag("a", "Notes, solutions and printables", href="teacher/index.html", class_="to-tall")
    for_teachers = section(
        "For the teacher",
        tag("span", notes, ". This site shows every answer, so give students the other one."),
        [_card(page) for page in others if page.link not in (*TO_PLAY, HAND_IN)],
    )
    welcome = tag(
        "div",
        tag("h1", "What are the odds?"),
        tag("p", "Play a game, guess, try it ten thousand times, then find the exact answer."),
        tag("div", id="who"),
    )
    main = tag(
        "main",
        # JupyterLite reads its settings from every index.html on the way to its own.
        tag("script", "{}", id="jupyter-config-data", type="application/json"),
        tag("div", welcome, picture("welcome", ""), class_="to-hero"),
        tag("p", _NOT_SERVED, id="not-served", hidden=""),
        tag("script", Markup("document.getElementById('not-served').hidden = !!location.host")),
        tag("style", Markup((BUILT / "front.css").read_text("utf-8"))),
        tag("script", Markup((BUILT / "front.js").read_text("utf-8")), type="module"),
        for_teachers if teacher else Markup(),
        course_map(lessons, is_chosen, _card),
        section("Just play", "Play against the computer or with friends, or invent a game.", games),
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
        class_="to-site",
    )
    switch = language_switch("", shown=main)
    return framed("tableodds: probability through tabletop games", "", header(switch), main)


_NOT_SERVED = (
    "The lessons cannot start from a file. Put this folder on a web space, or serve it with the "
    "command: tableodds serve FOLDER"
)


def glossary_page() -> str:
    entries = (tag("li", entry(term)) for term in in_alphabet())
    listed = tag("ul", *entries, class_="to-glossary")
    main = tag("main", tag("h1", "Glossary"), listed, class_="to-site")
    return framed(
        "Glossary",
        "../",
        header(way_back("All lessons", "../index.html"), language_switch("../")),
        main,
    )


def teachers_pages(lessons: Sequence[Plan], links: Mapping[str, str]) -> dict[str, str]:
    texts = {n: text.decode() for n, text in teacher_files(lessons).items() if n[-6:] != ".ipynb"}
    opened = {file: f"{link}/index.html?steps=all" for file, link in links.items()}
    return as_pages(texts, opened, ("All lessons", "index.html"))


def as_pages(
    texts: Mapping[str, str], links: Mapping[str, str], home: tuple[str, str]
) -> dict[str, str]:
    """Make a page of each text in Markdown. ``links`` says where each notebook opens.

    The texts' names, those links and the address in ``home`` all start from the top of the site.
    """
    pages = {name: text for name, text in texts.items() if name.endswith(".html")}
    for name, text in ((name, text) for name, text in texts.items() if name.endswith(".md")):
        root, title = "../" * name.count("/"), text.splitlines()[0].removeprefix("# ")
        html = re.sub(r'(?<=href=")[^"]+', partial(_relinked, root, links), str(markdown(text)))
        main = tag("main", Markup(html), class_="to-site reading")
        pages[_as_html(name)] = framed(title, root, header(way_back(home[0], root + home[1])), main)
    return pages


def _relinked(root: str, links: Mapping[str, str], link: re.Match[str]) -> str:
    if page := links.get(unquote(link[0]).rpartition("/")[2]):
        return root + page
    return _as_html(link[0])


def _as_html(name: str) -> str:
    return name.replace("README.md", "index.md").replace(".md", ".html")
