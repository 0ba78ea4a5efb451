"""The student's page for a notebook: its text as plain HTML, and a plan for running its code."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote, unquote, urlencode

import mistune
from markupsafe import Markup

import tableodds_classroom
import tableodds_lessons
import tableodds_widgets
from tableodds.display.markup import tag
from tableodds_classroom.site.notebooks import PICTURES, Notebook
from tableodds_classroom.site.parts import Files
from tableodds_classroom.site.python import BUILT, Manifest, address
from tableodds_classroom.site.trial import Trial
from tableodds_lessons.course.outline import Cell, cell_groups, concluding, source_of, tags_of

markdown = mistune.create_markdown(plugins=["table"])  # it escapes any HTML in the text
SHOWN = {*PICTURES, ".pdf", ".html", ".txt"}  # a link to any other file downloads it
NO_SCRIPT = "This page needs JavaScript. Switch it on, or try another browser."
NO_PAGE = (
    "If nothing more shows, part of this page did not arrive, or this browser is too old. Reload "
    "the page."
)


def script_files(for_a_room: bool = False) -> Files:
    """Return the pages' scripts and styles. The widgets' are those that a notebook gets."""
    files = {f"scripts/{name}": (BUILT / name).read_bytes() for name in _OWN}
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


def _text(notebook: Notebook, cell: Cell, links: Mapping[str, str], kind: str) -> Markup:
    """Links to the site's other notebooks, and to a notebook's own files, go on working."""

    def moved(found: re.Match[str]) -> str:
        name = unquote(found[0]).removeprefix("./")
        if name in notebook.data:
            return f"../files/{quote(name)}"
        return f"../{links[name]}/index.html" if name in links else found[0]

    source = source_of(cell)
    for name, forms in cell.get("attachments", {}).items():
        for form, encoded in forms.items():
            inline = f"data:{form};base64,{''.join(''.join(encoded).split())}"
            source = source.replace(f"attachment:{name}", inline)
    html = re.sub(r'(?:(?<=href=")|(?<=src="))[^"]+', moved, str(markdown(source)))
    for name in (name for name in notebook.data if Path(name).suffix.lower() not in SHOWN):
        html = html.replace(link := f'href="../files/{quote(name)}"', f"{link} download")
    return tag("div", Markup(html), class_=kind)


def _groups(notebook: Notebook) -> tuple[list[list[Cell]], bool]:
    """Return the cells of each step, and whether there are steps or one long page."""
    has_steps = json.loads(notebook.content).get("metadata", {}).get("tableodds", {}).get("steps")
    groups = cell_groups(notebook.cells)
    return groups if has_steps else [[cell for group in groups for cell in group]], bool(has_steps)


def step_titles(notebook: Notebook) -> tuple[list[str], dict[int, int]]:
    """Return the title of each step, and the step of each code cell."""
    groups, _ = _groups(notebook)
    found = (re.match(r"##? (.*)", source_of(cells[0])) if cells else None for cells in groups)
    steps = {id(cell): place for place, cells in enumerate(groups) for cell in cells}
    code = {number: id(notebook.cells[number - 1]) for number in notebook.code}
    places = {number: steps[cell] for number, cell in code.items() if cell in steps}
    return [title[1] if title else "Start" for title in found], places


def _sections(notebook: Notebook, titles: list[str], links: Mapping[str, str]) -> list[Markup]:
    numbers = {id(cell): number for number, cell in enumerate(notebook.cells, start=1)}
    (groups, has_steps), sections = _groups(notebook), list[Markup]()
    for title, cells in zip(titles, groups, strict=True):
        last, parts = concluding(cells) if has_steps else [], []
        for cell in cells:
            if cell["cell_type"] == "code":
                kind = "to-for-projector" * ("projector" in tags_of(cell))
                parts.append(tag("div", class_=kind, data_cell=numbers[id(cell)]))
            elif cell["cell_type"] == "markdown" and not any(cell is each for each in last):
                parts.append(_text(notebook, cell, links, "to-text"))
        ending = [_text(notebook, cell, links, "to-text") for cell in last]
        parts += [tag("div", *ending, class_="to-conclusion", hidden="")] * bool(ending)
        about = {"data_title": title} | ({"hidden": ""} if sections else {})
        sections.append(tag("section", *parts, class_="to-lesson-step", **about))
    return sections


def lesson_page(
    notebook: Notebook,
    trial: Trial,
    manifest: Manifest,
    scripts: Files,
    links: Mapping[str, str],
    earlier: Mapping[str, str],
) -> str:
    titles, steps = step_titles(notebook)
    at = {Path(name).name: address(name, content) for name, content in scripts.items()}
    plan = {  # web/plan.ts reads this
        "link": notebook.link,
        "scripts": {name.removesuffix(".js"): at[name] for name in at if name.endswith(".js")},
        "data": {name: address(f"files/{quote(name)}", c) for name, c in notebook.data.items()},
        "manifest": manifest,
        "cells": [
            {
                "number": number,
                "step": steps[number],
                "source": source,
                "isForProjector": "projector" in tags_of(notebook.cells[number - 1]),
                **trial["cells"].get(str(number), {"needs": [], "soon": []}),
            }
            for number, source in notebook.code.items()
            if number in steps
        ],
        "preview": [each for each in trial["preview"] if steps[int(float(each["name"]))] == 0],
        "work": trial["work"],
        "earlier": earlier,
    }
    whole = f"../notebooks/index.html?{urlencode({'path': notebook.file, 'view': 'code'})}"
    to_code = f"if (/[?&]view=code/.test(location.search)) location.replace({json.dumps(whole)})"
    head = [
        Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width">'),
        Markup('<link rel="icon" href="data:,">'),
        tag("title", notebook.title),
        tag("script", Markup(to_code)),
        *(_link("stylesheet", at[n]) for n in at if n.endswith(".css")),
        *(_link("modulepreload", at[f"{package.__name__}.js"]) for package in _PACKAGES),
        tag("script", type="module", src=f"../{at['page.js']}"),
    ]
    home = tag("a", "All lessons", href="../index.html", class_="back")
    body = [
        tag("header", home, tag("a", "Notebook", href=whole), class_="to-bar"),
        tag(
            "main",
            tag("div", class_="to-notices"),
            *_sections(notebook, titles, links),
            tag("p", NO_PAGE, id="no-page"),
            tag("noscript", NO_SCRIPT),
        ),
        tag(
            "script",
            Markup(json.dumps(plan).replace("<", "\\u003c")),
            id="plan",
            type="application/json",
        ),
    ]
    page = tag("html", tag("head", *head), tag("body", *body, class_="to-page"), lang="en")
    return f"<!doctype html>\n{page}\n"


def _link(kind: str, target: str) -> Markup:
    return Markup('<link rel="{}" href="../{}">').format(kind, target)
