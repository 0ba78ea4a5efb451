"""The command that reads a folder of hand-ins."""

import argparse
from pathlib import Path

from tableodds import InputError
from tableodds.files.tables import read_rows
from tableodds.files.text import read_bytes
from tableodds.files.writing import write_new
from tableodds_lessons.teacher.class_lists import class_names
from tableodds_lessons.teacher.marking import Pile
from tableodds_lessons.teacher.printables import page
from tableodds_lessons.teacher.sheet import gradebook, sheets_html, sheets_text
from tableodds_lessons.work.file_format import WORK_FILE


def sheet(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="FILE", help="hand-ins, or folders of them")
    add("--class-list", type=Path, metavar="FILE", help="names, to find who is missing")
    add("--csv", type=Path, metavar="FILE", help="write a gradebook to a new file")
    add("--html", type=Path, metavar="FILE", help="write the sheet with all answers to a new file")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    pile, outputs = Pile(), [path for path in (options.csv, options.html) if path]
    for output in outputs:
        if output.exists():
            raise InputError(f"{output} exists, and is left as it is. Choose another name.")
    for given in options.files:
        found = [p for p in sorted(given.rglob("*")) if p.is_file() and not p.name.startswith(".")]
        for path in found if given.is_dir() else [given]:
            if not (options.class_list and path.resolve() == options.class_list.resolve()):
                _add(pile, path)
    if not pile.works:
        raise InputError(" ".join(["No hand-in was found.", *pile.problems[:3]]))
    names = class_names(read_rows(options.class_list)) if options.class_list else []
    sheets, problems = pile.sheets(names)
    print(sheets_text(sheets, problems))
    if options.csv:
        write_new(options.csv, gradebook(sheets))
    if options.html:
        text = page("Hand-ins", sheets_html(sheets, problems))
        write_new(options.html, text.encode(errors="replace"))


def _add(pile: Pile, path: Path) -> None:
    try:
        content = read_bytes(path, WORK_FILE.most_megabytes)
    except InputError as error:
        pile.problems.append(str(error))
    else:
        pile.add(str(path), content)
