"""The site's own pages: the front page, a link for each notebook, and what shows as it loads."""

import json
import re
from dataclasses import dataclass
from functools import partial
from urllib.parse import urlencode

import mistune
from markupsafe import Markup

from tableodds.display.markup import document, tag
from tableodds.display.tokens import style_sheet
from tableodds_lessons.course.catalogue import NOTEBOOKS, note_of, questions_of
from tableodds_lessons.install.copying import short_name
from tableodds_lessons.questions.showing import html_of
from tableodds_lessons.site.parts import Files
from tableodds_lessons.site.python import BUILT, WEB
from tableodds_lessons.teacher.edition import teacher_files
from tableodds_widgets.art import art

FOR_THE_YOUNG = 5  # the lessons up to this one need no code
PICTURES = {"goods-circle": "berry", "lambs": "juggler", "village": "hut", "martin": "martin"}
GALLERY = "gallery"
CREDIT = (
    "tableodds is unofficial, and its pictures are its own. My First Stone Age and its card game "
    "are by Marco Teubner. Rules that are not the publisher's are marked as house rules."
)
_markdown = mistune.create_markdown(plugins=["table"])  # it escapes any HTML in the text


@dataclass
class Page:
    """A notebook, and the short name under which it is linked."""

    link: str
    file: str
    opening: str  # its first cell

    @property
    def title(self) -> str:
        return self.opening.splitlines()[0].removeprefix("# ")

    @property
    def summary(self) -> str:
        return self.opening.split("\n\n")[1]

    @property
    def lesson(self) -> str | None:
        return list(NOTEBOOKS)[int(self.link) - 1] if self.link.isdigit() else None

    @property
    def view(self) -> str:
        return "code" if self.link == GALLERY else "page"


def page_files(notebooks: Files, app_page: bytes, teacher: bool) -> Files:
    pages = [
        Page(short_name(name), name, "".join(json.loads(content)["cells"][0]["source"]))
        for name, content in notebooks.items()
    ]
    texts = {f"{page.link}/index.html": _short_link(page) for page in pages}
    texts["index.html"] = _front_page(pages, teacher)
    texts["notebooks/index.html"] = _with_openings(app_page.decode(), pages)
    texts |= _teachers_pages() if teacher else {}
    return {name: text.encode() for name, text in texts.items()}


def _style() -> str:
    return (WEB / "site.css").read_text("utf-8")


def _page(title: str, *body: Markup) -> str:
    return document(title, _style(), tag("main", *body, class_="to-site"), follows_device=True)


def _short_link(page: Page) -> str:
    """Return a page that passes on to the notebook, with any ?view= that it was given."""
    target = f"../notebooks/index.html?{urlencode({'path': page.file})}&view="
    view = f"new URLSearchParams(location.search).get('view') ?? '{page.view}'"
    script = tag("script", Markup(f"location.replace('{target}' + encodeURIComponent({view}))"))
    return _page(page.title, script, tag("a", page.title, href=target + page.view))


def _card(page: Page, badge: object, about: str) -> Markup:
    href = f"{page.link}/index.html"
    large = {"href": f"{href}?view=projector", "aria_label": f"Projector: {page.title}"}
    return tag(
        "li",
        tag("span", badge, class_="badge"),
        tag("a", page.title, href=href, class_="title"),
        tag("span", about),
        tag("a", "Projector", class_="large", **large),
    )


def _section(heading: str, about: object, cards: list[Markup]) -> Markup:
    return tag("section", tag("h2", heading), tag("p", about), tag("ul", *cards, class_="cards"))


def _front_page(pages: list[Page], teacher: bool) -> str:
    lessons = [
        _card(page, page.link, _sentence(note_of(page.lesson).idea))
        for page in pages
        if page.lesson
    ]
    games = {page.link: page for page in pages if page.link in PICTURES}
    lessons += [_card(page, "✦", page.summary) for page in pages if page.link == GALLERY]
    tools = [page for page in pages if not page.lesson and page.link not in (*games, GALLERY)]
    notes = tag("a", "Notes, solutions and printables", href="teacher/index.html")
    for_teachers = _section(
        "For the teacher",
        tag("span", notes, ". This edition shows every answer, so give students the other one."),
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
        *[for_teachers] * teacher,
        _section("Start here", "Just click, and type a number.", lessons[:FOR_THE_YOUNG]),
        _section("Go further", "In these you also write a little Python.", lessons[FOR_THE_YOUNG:]),
        _section(
            "Just play",
            "Against the computer, or with friends at one screen.",
            [_card(games[name], art(PICTURES[name]), games[name].summary) for name in PICTURES],
        ),
        tag(
            "footer",
            tag(
                "p",
                "Your work is kept in this browser, on this computer, and is sent nowhere. "
                "Download your hand-in before you leave. ",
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


def _with_openings(app_page: str, pages: list[Page]) -> str:
    """Return the notebook app's page, which now shows a lesson's question while Python loads."""
    templates = []
    for page in pages:
        parts = [Markup(_markdown(page.opening))]
        if guess := page.lesson and questions_of(page.lesson).prediction:
            choices = tag("ul", *(tag("li", choice) for choice in guess.choices))
            question = tag("h2", "Make a guess"), tag("p", guess.question), choices
            parts.append(tag("div", html_of(guess.picture), *question, class_="guess"))
        templates.append(tag("template", *parts, data_path=page.file))
    script = tag("script", Markup((BUILT / "opening.js").read_text("utf-8")))
    added = "".join([tag("style", Markup(style_sheet() + _style())), *templates, script])
    return app_page.replace("<html>", '<html lang="en">').replace("</body>", f"{added}</body>")


def _teachers_pages() -> dict[str, str]:
    pages = {}
    for name, content in teacher_files().items():
        if name.endswith(".html"):
            pages[name] = content.decode()
        elif name.endswith(".md"):
            text, root = content.decode(), "../" * name.count("/")
            html = re.sub(r'(?<=href=")[^"]+', partial(_relinked, root), str(_markdown(text)))
            home = tag("nav", tag("a", "← All lessons", href=f"{root}index.html"))
            title = text.splitlines()[0].removeprefix("# ")
            pages[_as_html(name)] = _page(title, home, Markup(html))
    return pages


def _relinked(root: str, link: re.Match[str]) -> str:
    if link[0].endswith(".ipynb"):
        return f"{root}{short_name(link[0].rpartition('/')[2])}/index.html"
    return _as_html(link[0])


def _as_html(name: str) -> str:
    return name.replace("README.md", "index.md").replace(".md", ".html")
