"""The commands that build the browser-only site, and serve it."""

import argparse
import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tableodds import InputError
from tableodds.display.typesetting import SPECIAL, faults_in
from tableodds.errors import listing, whole_number
from tableodds.files.text import as_path
from tableodds.files.writing import write_new
from tableodds_classroom.site import building, serving
from tableodds_classroom.site.parts import Parts
from tableodds_classroom.site.python import compiled_files
from tableodds_lessons.importing import companions
from tableodds_lessons.importing.caching import cache_folder
from tableodds_lessons.plans.plan import Plan


def site(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, help="a new or empty folder, or an earlier site to bring up to date")
    add("--teacher", action="store_true", help="add notes, printables, tallies and the reader")
    add_course_flags(parser)
    parser.set_defaults(run=_build)


def parts(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a new file, such as tableodds-parts.zip")
    _add_cache_flag(parser)
    parser.set_defaults(run=_pack)


def serve(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="a folder made by: tableodds site FOLDER")
    add = parser.add_argument
    add("--port", type=int, default=8000, help="default: 8000; 0 takes any free one")
    add("--host", default="0.0.0.0", help="default: every address of this computer")
    parser.set_defaults(run=_serve)


def add_course_flags(parser: argparse.ArgumentParser) -> None:
    add, about = (
        parser.add_argument,
        "your own notebook, or a file to publish with it; give this once for each",
    )
    add("--add", type=Path, action="append", default=[], metavar="NOTEBOOK", help=about)
    add("--lessons", metavar="LIST", help="what the front page lists, in order: 3,1,my-lesson")
    add("--parts", type=Path, metavar="FILE", help="with no internet: what tableodds parts wrote")
    _add_cache_flag(parser)


def _add_cache_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cache", type=Path, metavar="FOLDER", help="where downloads are kept")


def chosen_lessons(options: argparse.Namespace) -> list[str]:
    return [name.strip() for name in (options.lessons or "").split(",") if name.strip()]


def say_what_is_added(added: Sequence[Plan]) -> None:
    for plan in added:
        beside = f", with {', '.join(plan.data)}" if plan.data else ""
        print(f"Added {plan.file} at {plan.link}/{beside}.")
        if plan.left_out:
            print(f"  Not published, unless you give it to --add: {', '.join(plan.left_out)}")
        if re.search(r"<\w+[ >]", SPECIAL.sub("", plan.text)):
            print("  Its page shows HTML as it is typed. The notebook draws it.")
        for fault in faults_in(plan.text):
            print(f"  {fault}")


def _say(_share: float, doing: str) -> None:
    print(f"{doing}…", flush=True)


def _pack(options: argparse.Namespace) -> None:
    path, found = as_path(options.file), Parts(cache_folder(options.cache))
    if path.exists():
        raise InputError(f"{path} exists, and is left as it is. Choose another name.")
    found.fetch()
    write_new(path, found.packed(compiled_files(found)))
    print(f'Take it to the other computer, and run there: tableodds room --parts "{path.name}"')


def _build(options: argparse.Namespace) -> None:
    folder = as_path(options.folder)
    building.check_folder(folder)
    added = companions.added([as_path(path) for path in options.add])
    found = Parts(cache_folder(options.cache))
    if options.parts:
        found.unpack(as_path(options.parts))
    chosen = chosen_lessons(options)
    files, delivery = building.build(folder, found, options.teacher, added, chosen, _say)
    if changed := delivery.kept + delivery.outdated:
        print(f"Kept with your changes; delete one to get ours back: {listing(changed)}")
    say_what_is_added(added)
    size = sum(map(len, files.values())) / 1e6
    print(f"The site is in {folder.absolute()} ({len(files)} files, {size:.0f} MB).")
    print(f'Copy it to any web space, or serve it to the room with: tableodds serve "{folder}"')


def _serve(options: argparse.Namespace) -> None:
    folder = as_path(options.folder)
    if not (folder / building.RECORD).is_file():
        raise InputError(f'{folder} holds no site. Build one with: tableodds site "{folder}"')
    sockets = serving.listen(options.host, whole_number(options.port, "--port", 0, 65535))
    if (folder / "teacher").exists():
        print("This is the teacher's site: whoever opens it can read the solutions.")
    print("Students open:", *serving.addresses(sockets[0]), sep="\n  ")
    print(
        "Keep to one address, because each keeps its own saved work. If it does not open, let "
        "Python through this computer's firewall. Press Ctrl+C to stop.",
        flush=True,
    )
    with suppress(KeyboardInterrupt):
        asyncio.run(serving.serve(folder, sockets))
