"""The commands that deliver the lessons, and open them."""

import argparse
import re
from collections.abc import Mapping
from pathlib import Path

from tableodds.errors import InputError
from tableodds.files.text import as_path
from tableodds.files.writing import keep_copy, write_new, write_whole
from tableodds_classroom.install.copying import WELCOME, deliver, student_files
from tableodds_classroom.install.launching import lab_command, launch
from tableodds_classroom.languages.catalogue import (
    catalogue,
    codes,
)
from tableodds_classroom.languages.notebooks import own_name, own_notebook
from tableodds_lessons.course.library import short_name, student_lessons, student_pages
from tableodds_lessons.importing.caching import cache_folder
from tableodds_lessons.importing.trying import all_tried

USUAL_FOLDER = "tableodds-lessons"
TEMPLATE = Path(__file__).with_name("template.ipynb")
TALLY = "teacher/tally.ipynb"


def lessons(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="files that you have changed are never replaced")
    about = "put back one lesson as new, such as 7, and keep yours beside it"
    parser.add_argument("--fresh", metavar="LESSON", help=about)
    _add_extras(parser)
    parser.set_defaults(run=_run_lessons)


def new_lesson(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a new notebook, such as my-lesson.ipynb")
    parser.set_defaults(run=_run_new_lesson)


def _run_new_lesson(options: argparse.Namespace) -> None:
    path = as_path(options.file)
    path = path if path.suffix == ".ipynb" else path.with_name(f"{path.name}.ipynb")
    name = re.sub(r"[\W_]+", "-", path.stem).strip("-")[:60] or "my-lesson"
    write_new(path, TEMPLATE.read_bytes().replace(b"LESSON_NAME", name.encode()))
    print(f'Change {path} in Jupyter. Then publish it with: tableodds site FOLDER --add "{path}"')


def lab(parser: argparse.ArgumentParser) -> None:
    _add_lab_arguments(parser)
    _add_extras(parser)
    parser.set_defaults(run=lambda options: _open(options, options.teacher))


def show(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name", help="a lesson's number, goods-circle, lambs, village, martin or tally"
    )
    _add_lab_arguments(parser)
    parser.set_defaults(run=_run_show)


def _add_lab_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, nargs="?", default=USUAL_FOLDER, help=f"default: {USUAL_FOLDER}")
    add("--port", type=int, help="default: the first free one from 8888")
    add("--no-browser", action="store_true", help="print the address and open no browser")


def _add_extras(parser: argparse.ArgumentParser) -> None:
    about = "add notes, solutions, printables and the page that reads hand-ins"
    parser.add_argument("--teacher", action="store_true", help=about)
    parser.add_argument("--language", choices=codes(), help="add each notebook in this language")


def _notebook(name: str, others: Mapping[str, str]) -> str:
    files = {plan.link: plan.file for plan in student_pages() if plan.file != WELCOME} | dict(
        others
    )
    by_stem = {Path(file).stem: file for file in files.values()}
    if not (file := by_stem.get(Path(name).stem) or files.get(name) or files.get(short_name(name))):
        names = ", ".join(files)
        raise InputError(f"There is no lesson or board named {name!r}. Choose from: {names}.")
    return file


def _run_lessons(options: argparse.Namespace) -> None:
    folder, files = as_path(options.folder).absolute(), student_files()
    if options.fresh is not None:
        name = _notebook(options.fresh, {"0": WELCOME})
        if (folder / name).is_file() and (folder / name).read_bytes() != files[name]:
            copy = keep_copy(folder / name)
            write_whole(folder / name, files[name])
            print(f"{name} is as new. Yours is kept as {copy.name}.")
    _copy(folder, options.teacher, options.language)


def _run_show(options: argparse.Namespace) -> None:
    notebook = _notebook(options.name, {"tally": TALLY})
    _open(options, notebook == TALLY, notebook)


def _open(options: argparse.Namespace, teacher: bool, projected: str | None = None) -> None:
    folder = as_path(options.folder).absolute()
    command = lab_command(folder, options.port, not options.no_browser, projected)
    _copy(folder, teacher, getattr(options, "language", None))
    launch(command)


def _copy(folder: Path, teacher: bool, code: str | None) -> None:
    files = student_files()
    for language in (
        catalogue(each) for each in codes() if each == code or any(folder.glob(f"*.{each}.ipynb"))
    ):
        files |= {
            own_name(p.file, language): own_notebook(p.notebook, language) for p in student_pages()
        }
    if teacher:
        from tableodds_classroom.paper.teachers_copy import teacher_files

        print("Writing the notes and printables. The first time takes a while.", flush=True)
        files |= teacher_files(all_tried(student_lessons(), cache_folder()))
    delivery = deliver(folder, files, withdraws=lambda name: ".edition-" in name)
    print(f"The lessons are in {folder}")
    for what, names in {
        "Added": delivery.added,
        "Updated, as you had not changed them": delivery.updated,
        "Kept with your changes": delivery.kept,
        "Kept with your changes; Fresh copy gets our newer one": delivery.outdated,
    }.items():
        if names:
            print(f"{what}: {', '.join(names) if 'Kept' in what else f'{len(names)} files'}")
    if retired := sorted(path.name for path in folder.glob("[0-9]*.edition-*.ipynb")):
        print(f"These no longer run, and their work shows in the new lessons: {', '.join(retired)}")
    if teacher:
        print(f"Start with {Path('teacher', 'README.md')}.")
