"""The command that starts a live classroom."""

import argparse
import asyncio
import gc
import os
import sys
import threading
import webbrowser
from contextlib import ExitStack, closing
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from platformdirs import user_documents_path

from tableodds import InputError
from tableodds.errors import whole_number
from tableodds.files.text import as_path, read_bytes
from tableodds.files.writing import cannot_write
from tableodds_classroom.room.network.network import HERE, THIS_COMPUTER, Network, public_address
from tableodds_classroom.room.offer import Offer
from tableodds_classroom.room.own_lessons import at_hand, earlier_lessons, keep_copies
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.server import serve
from tableodds_classroom.room.settings import Settings, settings_in
from tableodds_classroom.room.stopping import stopped_by
from tableodds_classroom.room.store.folder import AlreadyRunningError, Folder
from tableodds_classroom.room.teacher_sockets import new_ticket, secret_in
from tableodds_classroom.site import building
from tableodds_classroom.site.commands import add_course_flags, chosen_lessons, say_what_is_added
from tableodds_classroom.site.parts import Parts
from tableodds_lessons.course.library import Library
from tableodds_lessons.importing import companions
from tableodds_lessons.importing.caching import cache_folder
from tableodds_lessons.importing.set_up import lessons_in
from tableodds_lessons.plans.plan import Plan

USUAL_FOLDER = "tableodds room"
# Seconds for which a thread that writes a spreadsheet may keep the loop waiting, after each of
# the loop's many calls to the system.
THREADS_TURN = 0.0002


def room(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    parser.epilog = "The room remembers its flags, so each is needed only once."
    about = f"where the classes and their work are kept; default: “{USUAL_FOLDER}” in Documents"
    add("folder", type=Path, nargs="?", help=about)
    add("--port", type=int, help="at first 8000; 0 takes any free one")
    add("--host", help="the one address to listen on; 127.0.0.1 keeps to this computer")
    about = "behind a proxy, what students open: https://school.example/maths/"
    add("--address", metavar="URL", help=about)
    add("--no-browser", action="store_true", help="print the desk's address, and do not open it")
    add_course_flags(parser)
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    path = as_path(options.folder or user_documents_path() / USUAL_FOLDER).absolute()
    _check_folder(path)
    before = settings_in(path)
    settings = _with_flags(before, options)
    cache = cache_folder(Path(settings.cache) if settings.cache else None)
    if options.parts:
        Parts(cache).unpack(as_path(options.parts))
    opens = not options.no_browser and _has_a_screen()
    offer, own, news = _offer(path, settings, cache, is_asked=bool(options.add or options.lessons))
    is_stopped = threading.Event()
    with stopped_by(is_stopped.set), closing(offer), ExitStack() as stack:
        try:
            folder = stack.enter_context(closing(Folder(_made(path))))
        except AlreadyRunningError:
            if not opens or settings != before:
                raise
            print("The room is already running, and its desk is opening.")
            _open_desk(f"http://{HERE}:{settings.port}/", path)
            return
        network = stack.enter_context(closing(Network(path, settings, any_port=options.port == 0)))
        if settings != before:
            network.keep(settings)
        keep_copies(path, *own)
        opened, secret = Room(folder, offer, network), secret_in(path)
        folder.news += news
        _say_where(opened, secret)
        if opens:
            threading.Thread(target=_open_desk, args=[network.desk, path], daemon=True).start()
        gc.set_threshold(50_000)  # work holds no cycles, and looking through it stops everybody
        import_module("openpyxl")  # which would hold up a class at the first download
        sys.setswitchinterval(THREADS_TURN)
        asyncio.run(_keep_open(opened, secret, is_stopped))


def _with_flags(settings: Settings, options: argparse.Namespace) -> Settings:
    if options.host is not None:
        way = settings.way
        if options.host in THIS_COMPUTER and way != "proxy":
            way = "local"
        elif options.host not in THIS_COMPUTER and way == "local":
            way = ""
        settings = replace(settings, host=options.host, way=way)
    if options.address:
        address, host = public_address(options.address), settings.host or "0.0.0.0"
        settings = replace(settings, way="proxy", address=address, host=host)
    if options.port:
        settings = replace(settings, port=whole_number(options.port, "--port", 0, 65535))
    if options.lessons is not None:
        settings = replace(settings, lessons=chosen_lessons(options))
    if options.cache:
        settings = replace(settings, cache=str(cache_folder(options.cache)))
    given = [as_path(path).absolute() for path in options.add]
    earlier = [path for path in settings.add if Path(path).name not in {p.name for p in given}]
    for path in (path for path in given if not path.exists()):
        read_bytes(path, 1)  # which says so, where an earlier copy would be taken for it
    return replace(settings, add=[*earlier, *map(str, given)])


def _offer(
    room: Path, settings: Settings, cache: Path, is_asked: bool
) -> tuple[Offer, tuple[list[Plan], list[Plan]], list[str]]:
    """Return it, the teacher's own notebooks and their lessons, and what the desk should say."""
    paths = at_hand(room, settings.add)
    gone = (given for given, path in zip(settings.add, paths, strict=True) if given != str(path))
    news = [f"{given} has gone, so the room uses its own copy." for given in gone]
    try:
        listed = building.listed_lessons(added := companions.added(paths), settings.lessons)
        own = lessons_in(path for path in paths if companions.is_a_lesson(path))
        library = Library([*own, *earlier_lessons(room, own)])
    except InputError as error:
        if is_asked:
            raise
        # Without them, or the desk could not be reached.
        listed, added, own = building.listed_lessons([], []), [], []
        library = Library(earlier_lessons(room, []))
        news = [f"Your own lessons are left out. {error}"]
    say_what_is_added(added)
    return Offer(listed, library, cache), (added, own), news


def _say_where(opened: Room, secret: str) -> None:
    network = opened.network
    if network.way:
        print(f"Students open:\n  {network.address}")
    else:
        print(network.problem or "The room is on this computer alone, until you say otherwise.")
    desk = network.address if network.way == "proxy" else network.desk
    print(f"The teacher opens, and shows to nobody:\n  {desk}teach/?secret={secret}")
    if desk != network.desk:
        print(f"Or, on this computer:\n  {network.desk}teach/?secret={secret}")
    print(f"Everything is kept in {opened.folder.path}. Press Ctrl+C to stop.")
    print("".join(f"{line}\n" for line in opened.folder.news), end="", flush=True)


def _open_desk(address: str, folder: Path) -> None:
    webbrowser.open(f"{address}teach/?secret={new_ticket(folder)}")


def _has_a_screen() -> bool:
    """Without one, Python would start a browser of text in this terminal."""
    names = "DISPLAY", "WAYLAND_DISPLAY", "BROWSER"
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, names))


async def _keep_open(opened: Room, secret: str, stop: threading.Event) -> None:
    server = serve(opened, secret)
    opened.builder.start(opened.network.settings)
    while not stop.is_set():  # on Windows, nothing else would wake the loop for a signal
        await asyncio.sleep(0.1)
    opened.network.close()
    server.stop()
    opened.builder.stop()
    opened.appraiser.close()
    await opened.rehearser.close()


def _check_folder(folder: Path) -> None:
    if folder.is_file():
        raise InputError(f"{folder} is a file, and is left as it is. Name a folder.")
    if any((each / building.RECORD).exists() for each in (folder, *folder.resolve().parents)):
        raise InputError(
            f"{folder} is in a site, which would publish the class's work. Name another folder."
        )


def _made(folder: Path) -> Path:
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error) from None
    return folder
