"""The student's page for a plan: its text as plain HTML, and its code for Python to run."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote, unquote, urlencode

from markupsafe import Markup

import tableodds_classroom
import tableodds_lessons
import tableodds_widgets
from tableodds.display.markup import tag
from tableodds_classroom.languages.catalogue import OWN, Catalogue, as_file
from tableodds_classroom.paper.markdown import markdown
from tableodds_classroom.site.look import header, language_switch, look_files, way_back
from tableodds_classroom.site.parts import Files
from tableodds_classroom.site.python import BUILT, Manifest, address
from tableodds_lessons.glossary.entries import with_entries
from tableodds_lessons.importing.caching import fingerprint
from tableodds_lessons.importing.companions import PICTURES
from tableodds_lessons.importing.outline import constants_of
from tableodds_lessons.plans.courses import OURS
from tableodds_lessons.plans.plan import Code, Plan, Step
from tableodds_lessons.work.storage import work_path

SHOWN = {*PICTURES, ".pdf", ".html", ".txt"}  # a link to any other file downloads it
NO_SCRIPT = "This page needs JavaScript. Switch it on, or try another browser."
NO_PAGE = (
    "If nothing more shows, part of this page did not arrive, or this browser is too old. Reload "
    "the page."
)


def script_files(for_a_room: bool = False) -> Files:
    """Return the pages' scripts and styles. The widgets' are those that a notebook gets."""
    files = look_files() | {f"scripts/{name}": (BUILT / name).read_bytes() for name in _OWN}
    for package in *_PACKAGES, tableodds_classroom:
        built = Path(package.__path__[0], "built")
        files |= {
            f"scripts/{path.name.replace('views', package.__name__)}": path.read_bytes()
            for path in sorted(built.glob("*"))
            if path.suffix in (".js", ".css", ".txt")
            and path.stem not in ("loader", "tokens")
            and (for_a_room or ".room." not in path.name)
        }
    return files


_OWN = "page.js", "page.css", "worker.js", "kernel.js"
_PACKAGES = tableodds_widgets, tableodds_lessons


def _text(plan: Plan, source: str, links: Mapping[str, str]) -> Markup:
    inside = _markup(plan, source, links)
    return tag("div", inside, class_="to-text", data_words=_name_of(source))


def _name_of(source: str) -> str:
    return fingerprint(source.encode(errors="replace"))[:8]


def own_words(plan: Plan, language: Catalogue, links: Mapping[str, str]) -> bytes:
    """Return what only this page needs of a language."""
    language = language.with_own([plan.translations])
    sources = {source: language.text(source) for step in plan.steps for source in step.texts}
    texts = {_name_of(s): _markup(plan, own, links) for s, own in sources.items() if own != s}
    named = [each for _, each in constants_of(plan) if isinstance(each, str)]  # its sources too
    words = language.words_of([OWN, plan.lesson, plan.stem, *named])
    words |= language.words_in(named, [step.title for step in plan.steps])
    return as_file({"words": words, "texts": texts})


def _markup(plan: Plan, source: str, links: Mapping[str, str]) -> Markup:
    """Links to the site's other notebooks, and to a notebook's own files, go on working."""

    def moved(found: re.Match[str]) -> str:
        name = unquote(found[0]).removeprefix("./")
        if name in plan.data:
            return f"../files/{quote(name)}"
        return f"../{links[name]}/index.html" if name in links else found[0]

    html = re.sub(r'(?:(?<=href=")|(?<=src="))[^"]+', moved, str(markdown(source)))
    for name in (name for name in plan.data if Path(name).suffix.lower() not in SHOWN):
        html = html.replace(link := f'href="../files/{quote(name)}"', f"{link} download")
    return Markup(with_entries(html))


def _section(plan: Plan, step: Step, links: Mapping[str, str]) -> Markup:
    parts = [
        tag(
            "div", class_="to-for-projector" if each.is_for_projector else "", data_cell=each.number
        )
        if isinstance(each, Code)
        else _text(plan, each, links)
        for each in step.blocks
    ]
    if ending := [_text(plan, each, links) for each in step.conclusion]:
        parts.append(tag("div", *ending, class_="to-conclusion", hidden=""))
    hidden = {} if step is plan.steps[0] else {"hidden": ""}
    about = {"data_id": step.id, "data_title": step.title, **hidden}
    return tag("section", *parts, class_="to-lesson-step", **about)


def earlier_work(plan: Plan) -> list[str]:
    return [work_path(plan.lesson, edition).as_posix() for edition in range(1, plan.edition)]


def lesson_page(
    plan: Plan, manifest: Manifest, scripts: Files, links: Mapping[str, str], mark: str = ""
) -> str:
    """A page with a ``mark`` is one that a room adds as it runs, so the code view lacks it."""
    at = {Path(name).name: address(name, content) for name, content in scripts.items()}
    first = [code.number for code in plan.steps[0].code]
    told = {  # web/plan.ts reads this
        "link": plan.link,
        "mark": mark,
        "is_public": plan.course == OURS,
        "scripts": {name.removesuffix(".js"): at[name] for name in at if name.endswith(".js")},
        "data": {name: address(f"files/{quote(name)}", c) for name, c in plan.data.items()},
        "manifest": manifest,
        "cells": [
            {**vars(code), "step": place}
            for place, step in enumerate(plan.steps)
            for code in step.code
        ],
        "preview": [each for each in plan.preview if int(float(each["name"])) in first],
        "work": plan.work,
        "earlier": earlier_work(plan),
    }
    whole = f"../notebooks/index.html?{urlencode({'path': plan.file, 'view': 'code'})}"
    to_code = f"if (/[?&]view=code/.test(location.search)) location.replace({json.dumps(whole)})"
    head = [
        Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width">'),
        Markup('<link rel="icon" href="data:,">'),
        tag("title", plan.title),
        "" if mark else tag("script", Markup(to_code)),
        *(_link("stylesheet", at[n]) for n in at if n.endswith(".css")),
        *(_link("modulepreload", at[f"{package.__name__}.js"]) for package in _PACKAGES),
        tag("script", type="module", src=f"../{at['page.js']}"),
    ]
    body = [
        header(
            way_back("All lessons", "../index.html"),
            Markup() if mark else tag("a", "Notebook", href=whole, class_="to-for-wide-screens"),
            language_switch("../", f"../{quote(plan.link)}/LANGUAGE.json"),
        ),
        tag(
            "main",
            tag("div", class_="to-notices"),
            *(_section(plan, step, links) for step in plan.steps),
            tag("p", NO_PAGE, id="no-page"),
            tag("noscript", NO_SCRIPT),
        ),
        tag(
            "script",
            Markup(json.dumps(told).replace("<", "\\u003c")),
            id="plan",
            type="application/json",
        ),
    ]
    page = tag(
        "html", tag("head", *head), tag("body", *body, class_="to-page to-lesson"), lang="en"
    )
    return f"<!doctype html>\n{page}\n"


def _link(kind: str, target: str) -> Markup:
    return Markup('<link rel="{}" href="../{}">').format(kind, target)
