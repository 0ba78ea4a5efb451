"""The command that reads a folder of hand-ins."""

import argparse
import glob
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from tableodds import InputError
from tableodds.cli.table_flags import add_table_flags, layout_from
from tableodds.display.markup import document
from tableodds.errors import brief, unknown_name
from tableodds.files.text import as_path, read_bytes
from tableodds.files.writing import write_new
from tableodds.reading.tables.layout import UNUSED, Layout
from tableodds.reading.tables.opening import read_table
from tableodds_classroom.gradebook.book import EXPORTS, gradebook_of_sheets
from tableodds_classroom.gradebook.marking import Pile
from tableodds_classroom.gradebook.piles import (
    MOST_MEGABYTES,
    beside_hand_ins,
    check_count,
    is_hidden,
)
from tableodds_classroom.gradebook.sheet import (
    PRINT_STYLE,
    gradebook,
    printable,
    sheets_html,
    sheets_text,
)
from tableodds_classroom.lists.class_lists import ClassList, read_class_list
from tableodds_classroom.lists.columns import ROLES
from tableodds_lessons.course.library import Library
from tableodds_lessons.importing.set_up import lessons_in
from tableodds_lessons.work.file_format import WORK_FILE


def sheet(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files",
        nargs="+",
        type=as_path,
        metavar="FILE",
        help="hand-ins, or folders or zips of them",
    )
    add("--class-list", type=as_path, metavar="FILE", help="names, to find who is missing")
    add(
        "--gradebook",
        nargs=2,
        action="append",
        default=[],
        metavar=("KIND", "FILE"),
        help=f"write a row for each student to a new file; KIND is one of {', '.join(EXPORTS)}",
    )
    add("--csv", type=as_path, metavar="FILE", help="write every question's marks to a new file")
    add(
        "--html",
        type=as_path,
        metavar="FILE",
        help="write the sheet with all answers to a new file",
    )
    about = "your own notebook, which is run to mark its hand-ins; give this once for each"
    add("--lesson", type=as_path, action="append", default=[], metavar="NOTEBOOK", help=about)
    about = f"what a column of the class list is; ROLE is one of {', '.join([*ROLES, UNUSED])}"
    add("--column", action="append", default=[], metavar="LETTER=ROLE", help=about)
    add_table_flags(parser, "the class list")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    wanted = [(_kind(kind), as_path(file)) for kind, file in options.gradebook]
    others = [path for path in (options.csv, options.html) if path]
    _check_new([*others, *(path for _, path in wanted)])
    pile = Pile(Library(lessons_in(options.lesson)))
    listed = _class_list(options)
    for path in _files(options.files, options.class_list):
        _add(pile, path)
    if not pile.works:
        raise InputError(" ".join(["No hand-in was found.", *pile.problems[:3]]))
    members = listed.members if listed else []
    sheets, problems = pile.sheets(members)
    book = gradebook_of_sheets(members, sheets, pile.library)
    exports = [each for kind, path in wanted for each in _numbered(path, book.files(kind))]
    _check_new([*others, *(path for path, _ in exports)])  # a refusal writes nothing
    reports = [pile.report(), *([listed.report] if listed else [])]
    print(sheets_text(sheets, problems, reports, sys.stdout.encoding or "utf-8"))
    for path, content in exports:
        write_new(path, content)
        print(printable(f"Wrote {path}."))
    for kind, _ in wanted:
        for line in book.advice(kind):
            print(printable(line))
    if options.csv:
        write_new(options.csv, gradebook(sheets))
    if options.html:
        text = document("Hand-ins", PRINT_STYLE, sheets_html(sheets, problems, reports, book))
        write_new(options.html, text.encode(errors="replace"))


def _class_list(options: argparse.Namespace) -> ClassList | None:
    said = layout_from(options) | Layout(roles=dict(map(_role, options.column)))
    if options.class_list:
        sheet, encoding = options.sheet, options.encoding
        return read_table(options.class_list, read_class_list, sheet, encoding=encoding, said=said)
    if said != Layout() or options.sheet or options.encoding:
        raise InputError("Those flags say how to read a class list. Add --class-list FILE.")
    return None


def _role(given: str) -> tuple[str, str]:
    letters, _, role = given.partition("=")
    if not re.fullmatch("[A-Za-z]{1,2}", letters) or not role:
        raise InputError(
            f"--column takes a letter and a role, as in B=surname, not {brief(given)}."
        )
    if role not in (*ROLES, UNUSED):
        raise unknown_name(role, "a column's role", [*ROLES, UNUSED])
    return letters.upper(), role


def _numbered(path: Path, files: list[bytes]) -> list[tuple[Path, bytes]]:
    """The files after the first are named like grades-2.csv."""
    more = (path.with_stem(f"{path.stem}-{number}") for number in range(2, len(files) + 1))
    return list(zip([path, *more], files, strict=True))


def _kind(given: str) -> str:
    if given.casefold() not in EXPORTS:
        raise unknown_name(given, "a kind of gradebook", EXPORTS)
    return given.casefold()


def _check_new(outputs: list[Path]) -> None:
    for place, output in enumerate(outputs):
        if output.exists():
            raise InputError(f"{output} exists, and is left as it is. Choose another name.")
        if output in outputs[:place]:
            raise InputError(f"{output} is named twice. Give each file a name of its own.")


def _files(given: list[Path], class_list: Path | None) -> list[Path]:
    """Return the files to read. Too many are refused before any is opened."""
    found: list[Path] = []
    for each in given:
        start = len(found)
        for path in _within(each):
            found.append(path)
            check_count(len(found))
        found[start:] = sorted(found[start:])
    others, listed = beside_hand_ins(found), class_list and class_list.resolve()
    return [path for path in found if path not in others and path.resolve() != listed]


def _within(given: Path) -> Iterator[Path]:
    # Windows leaves a pattern such as *.json to the program. Brackets may be part of a name.
    pattern = str(given).replace("[", "[[]")
    matches = () if given.exists() else glob.glob(pattern)  # noqa: PTH207
    for path in list(map(Path, matches)) or [given]:
        if path.is_dir():
            yield from (p for p in path.rglob("*") if p.is_file() and not is_hidden(p.name))
        else:
            yield path


def _add(pile: Pile, path: Path) -> None:
    is_zip = path.suffix.casefold() == ".zip"
    try:
        content = read_bytes(path, MOST_MEGABYTES if is_zip else WORK_FILE.most_megabytes)
    except InputError as error:
        pile.problems.append(str(error))
    else:
        pile.add(str(path), content)
