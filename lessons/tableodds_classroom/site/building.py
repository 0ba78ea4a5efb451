"""Put a site together, and into a folder, with no harm to anything else there."""

import marshal
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from tableodds import InputError
from tableodds.errors import listing
from tableodds_classroom.install.copying import (
    WELCOME,
    Delivery,
    deliver,
    short_name,
    student_files,
)
from tableodds_classroom.paper.teachers_copy import teacher_notebooks
from tableodds_classroom.site.front_page import front_page, teachers_pages
from tableodds_classroom.site.jupyter import jupyter_files
from tableodds_classroom.site.lesson_page import lesson_page, script_files
from tableodds_classroom.site.notebooks import Notebook, tried
from tableodds_classroom.site.parts import Files, Parts
from tableodds_classroom.site.python import cached, our_code, python_files
from tableodds_classroom.site.trial import Trial
from tableodds_lessons.course.catalogue import earlier_notebooks, notebook_paths

RECORD = ".tableodds-site.json"
OWN_FOLDERS = {"api", "build", "edit", "extensions", "files", "notebooks", "python", "scripts"}
OWN_FOLDERS |= {"teacher", "tree"}


@cache
def public_folders() -> frozenset[str]:
    """Return the folders of a site that can hold nothing of a teacher's."""
    ours = map(short_name, [*notebook_paths(), *earlier_notebooks()])
    return frozenset({*ours, *OWN_FOLDERS} - {"api", "files"})


def site_files(
    parts: Parts, teacher: bool, added: Sequence[Notebook] = (), chosen: Sequence[str] = ()
) -> Files:
    """Every lesson keeps its address, and ``chosen`` says which of them the front page lists."""
    shared = student_files()
    contents = shared | (teacher_notebooks([n.file for n in added]) if teacher else {})
    del contents[WELCOME]  # the front page takes its place
    ours = [Notebook(name, content) for name, content in contents.items()]
    data = _data_of(added)
    lessons = listed_lessons(added, chosen)
    trials = {notebook.link: tried(notebook) for notebook in added}
    for reader in (notebook for notebook in ours if notebook.link == "read-hand-ins"):
        reader.data = data | {notebook.file: notebook.content for notebook in added}
    trials |= _our_trials(parts.cache, [notebook for notebook in ours if notebook.file in shared])
    _check_apart(trials, added)
    trials |= {notebook.link: tried(notebook) for notebook in ours if notebook.file not in shared}
    earlier, pages = _earlier(), [*ours, *added]
    python, scripts = python_files(parts, teacher), script_files()
    links = {notebook.file: notebook.link for notebook in pages}
    texts, work = {}, {}
    for notebook in [*pages, *(each for _, _, each in earlier)]:
        before = {
            path: f"{old.link}/index.html" for of, path, old in earlier if of == notebook.lesson
        }
        trial = trials.get(notebook.link, Trial(cells={}, preview=[], work=[]))
        page = lesson_page(notebook, trial, python.manifest, scripts, links, before)
        texts[f"{notebook.link}/index.html"], work[notebook.link] = page, [*trial["work"], *before]
    others = [notebook for notebook in ours if not notebook.lesson]
    texts["index.html"] = front_page(lessons, others, work, is_chosen=bool(chosen), teacher=teacher)
    texts |= teachers_pages() if teacher else {}
    files = jupyter_files(
        parts, [*pages, *(n for _, _, n in earlier)], data, python.manifest, scripts
    )
    # Without .nojekyll, GitHub Pages leaves out files whose names start with an underscore.
    return (
        files
        | python.files
        | scripts
        | {n: t.encode() for n, t in texts.items()}
        | {".nojekyll": b""}
    )


def listed_lessons(added: Sequence[Notebook], chosen: Sequence[str]) -> list[Notebook]:
    ours = [Notebook(name, content) for name, content in student_files().items() if name != WELCOME]
    return _chosen([*(n for n in ours if n.lesson), *_with_free_links(added, ours)], chosen)


def _check_apart(trials: dict[str, Trial], added: Sequence[Notebook]) -> None:
    """A notebook that was copied from another would open on that one's work."""
    for notebook in added:
        own = set(trials[notebook.link]["work"])
        for link in (
            link
            for link, trial in trials.items()
            if link != notebook.link and own & {*trial["work"]}
        ):
            raise InputError(
                f"{notebook.file} and the page {link}/ have a Lesson of the same name, so their "
                "work would mix. Change the name in Lesson(...)."
            )


def _earlier() -> list[tuple[str, str, Notebook]]:
    return [
        (each.lesson, each.work, Notebook(name, each.path.read_bytes()))
        for name, each in earlier_notebooks().items()
    ]


def _our_trials(cache: Path, notebooks: Sequence[Notebook]) -> dict[str, Trial]:
    def make() -> dict[str, Trial]:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return dict(zip((n.link for n in notebooks), pool.map(tried, notebooks), strict=True))

    inputs = [our_code(teacher=True), [notebook.content for notebook in notebooks]]
    trials: dict[str, Trial] = cached(cache, "trials", marshal.dumps(inputs, 2), make)
    return trials


def _with_free_links(added: Sequence[Notebook], ours: Sequence[Notebook]) -> Sequence[Notebook]:
    taken = {"", "tally", "read-hand-ins", *OWN_FOLDERS}
    taken |= {name for notebook in ours for name in (notebook.link, notebook.file)}
    for notebook in added:
        if taken & {notebook.link, notebook.file}:
            raise InputError(f"The site already has a page like {notebook.file}. Rename yours.")
        taken.add(notebook.link)
    return added


def _data_of(added: Sequence[Notebook]) -> Files:
    data: Files = {}
    for name, content in (each for notebook in added for each in notebook.data.items()):
        if data.setdefault(name, content) != content:
            raise InputError(f"Two of your notebooks use different files named {name}. Rename one.")
    return data


def _chosen(lessons: list[Notebook], names: Sequence[str]) -> list[Notebook]:
    known = {
        name: each for each in lessons for name in (each.link, each.file, Path(each.file).stem)
    }
    if unknown := [name for name in names if name not in known]:
        links = ", ".join(each.link for each in lessons)
        raise InputError(f"--lessons names {listing(unknown)}. Choose from: {links}.")
    return list({known[name].link: known[name] for name in names}.values()) or lessons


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
    return deliver(folder, files, RECORD, withdraw=True)
