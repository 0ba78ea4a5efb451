"""Put a site together, and into a folder, with no harm to anything else there."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

from tableodds import InputError
from tableodds.errors import listing
from tableodds_classroom.install.copying import WELCOME, Delivery, data_of, deliver
from tableodds_classroom.languages.catalogue import (
    catalogues,
)
from tableodds_classroom.paper.teachers_copy import teacher_notebooks
from tableodds_classroom.site.cards import GLOSSARY
from tableodds_classroom.site.front_page import front_page, glossary_page, teachers_pages
from tableodds_classroom.site.jupyter import jupyter_files
from tableodds_classroom.site.lesson_page import lesson_page, own_words, script_files
from tableodds_classroom.site.parts import Files, Parts
from tableodds_classroom.site.python import BUILT, python_files
from tableodds_lessons.course.library import our_page, student_lessons, student_pages
from tableodds_lessons.importing.set_up import with_own_questions
from tableodds_lessons.importing.trying import all_tried
from tableodds_lessons.plans.plan import Plan

Say = Callable[[float, str], None]  # how far a build is, and what it is doing
RECORD = ".tableodds-site.json"
OWN_FOLDERS = {"api", "build", "edit", "extensions", "files", "notebooks", "python", "scripts"}
OWN_FOLDERS |= {"teacher", "tree"}


def build(
    folder: Path,
    parts: Parts,
    teacher: bool,
    added: Sequence[Plan],
    chosen: Sequence[str],
    say: Say,
) -> tuple[Files, Delivery]:
    check_folder(folder)
    listed_lessons(added, chosen)  # a refusal should come before any download
    if parts.missing():
        say(0.05, "Downloading Python for the students' browsers")
        parts.fetch()
    files = site_files(parts, teacher, added, chosen, say)
    say(0.9, "Writing the pages")
    return files, place(folder, files)


def site_files(
    parts: Parts, teacher: bool, added: Sequence[Plan], chosen: Sequence[str], say: Say
) -> Files:
    """Every lesson keeps its address, and ``chosen`` says which of them the front page lists."""
    listed, data = listed_lessons(added, chosen), data_of([*student_lessons(), *added])
    ours = [plan for plan in student_pages() if plan.file != WELCOME]  # the front page is that
    say(0.3, "Trying each lesson")
    added = all_tried(added, parts.cache)  # first, since a refusal should come quickly
    pages = [*all_tried(ours, parts.cache), *added]
    _check_apart(pages)
    own = [plan for plan in added if plan.lesson and teacher]
    lessons = [*(plan for plan in pages if plan.package), *map(with_own_questions, own)]
    pages += all_tried(_teachers_tools(own, data), parts.cache) if teacher else []
    say(0.6, "Packing Python, so that it starts quickly")
    python, scripts = python_files(parts, teacher), script_files()
    by_link, links = {p.link: p for p in pages}, {plan.file: plan.link for plan in pages}
    texts = {f"{p.link}/index.html": lesson_page(p, python.manifest, scripts, links) for p in pages}
    others = [plan for plan in pages if plan.course and not plan.package]
    texts["index.html"] = front_page(
        [by_link[plan.link] for plan in listed], others, is_chosen=bool(chosen), teacher=teacher
    )
    texts[f"{GLOSSARY}/index.html"] = glossary_page()
    texts |= teachers_pages(lessons, links) if teacher else {}
    files = jupyter_files(parts, pages, data, python.manifest, scripts) | python.files | scripts
    for plan, language in product(pages, catalogues()):
        files[f"{plan.link}/{language.code}.json"] = own_words(plan, language, links)
    files["offline.js"] = (BUILT / "offline.js").read_bytes()  # it serves only its own folder
    # Without .nojekyll, GitHub Pages leaves out files whose names start with an underscore.
    return files | {name: text.encode() for name, text in texts.items()} | {".nojekyll": b""}


def _teachers_tools(own: Sequence[Plan], data: Mapping[str, bytes]) -> list[Plan]:
    """The page that reads hand-ins marks the teacher's own lessons too, so it needs them."""
    needed = {**data, **{plan.file: plan.notebook for plan in own}}
    tools = (our_page(*each) for each in teacher_notebooks([plan.file for plan in own]).items())
    return [replace(plan, data=needed) if plan.link == "read-hand-ins" else plan for plan in tools]


def listed_lessons(added: Sequence[Plan], chosen: Sequence[str]) -> list[Plan]:
    taken = {"", "tally", "read-hand-ins", "set-work", "carnival", GLOSSARY, *OWN_FOLDERS}
    for plan in *student_pages(), *added:
        if taken & {plan.link, plan.file}:
            raise InputError(f"The site already has a page like {plan.file}. Rename yours.")
        taken |= {plan.link, plan.file}
    lessons = [*student_lessons(), *added]
    known = {name: plan for plan in lessons for name in (plan.link, plan.file, plan.stem)}
    if unknown := [name for name in chosen if name not in known]:
        links = ", ".join(each.link for each in lessons)
        raise InputError(f"--lessons names {listing(unknown)}. Choose from: {links}.")
    return list({known[name].link: known[name] for name in chosen}.values()) or lessons


def _check_apart(pages: Sequence[Plan]) -> None:
    """A notebook that was copied from another would open on that one's work."""
    owners: dict[str, Plan] = {}
    for plan in pages:
        for other in (owners.setdefault(path, plan) for path in plan.work):
            if other is not plan:
                raise InputError(
                    f"{plan.file} and the page {other.link}/ have a Lesson of the same name, so "
                    "their work would mix. Change the name in Lesson(...). A copy of one of ours "
                    "has "
                    "one start(...), with an own_name that no other has."
                )


def check_folder(folder: Path) -> None:
    """Refuse a folder that is neither empty nor an earlier site."""
    if folder.is_file():
        raise InputError(f"{folder} is a file, and is left as it is. Name a new or empty folder.")
    others = sorted(path.name for path in folder.glob("[!.]*"))
    if others and not (folder / RECORD).is_file():
        raise InputError(
            f"{folder} holds other files ({listing(others)}), and is left as it is. Name a new or "
            f"empty folder, such as {folder / 'tableodds'}."
        )


def place(folder: Path, files: Files) -> Delivery:
    return deliver(folder, files, RECORD, withdraws=lambda _: True)
