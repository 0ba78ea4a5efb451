"""The command that starts a live classroom."""

import argparse
import asyncio
import gc
import ipaddress
import socket
import subprocess
import sys
import threading
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path
from urllib.parse import urlsplit

from tableodds import InputError
from tableodds.errors import whole_number
from tableodds.files.text import as_path
from tableodds.files.writing import cannot_write
from tableodds_classroom.room.offer import Offer
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.server import serve
from tableodds_classroom.room.stopping import stopped_by
from tableodds_classroom.room.teacher_sockets import secret_in
from tableodds_classroom.site import building, serving
from tableodds_classroom.site.commands import (
    add_course_flags,
    add_listening_flags,
    chosen_lessons,
    say_what_is_added,
)
from tableodds_lessons.course.library import Library
from tableodds_lessons.importing import companions
from tableodds_lessons.importing.caching import cache_folder
from tableodds_lessons.importing.set_up import lessons_in

BUILDING = "The lessons' pages are being built, which takes a minute or two. Students can join now."
# Seconds for which a thread that writes a spreadsheet may keep the loop waiting, after each of
# the loop's many calls to the system.
THREADS_TURN = 0.0002


def room(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="where the classes and their work are kept")
    add_listening_flags(parser)
    about = "behind a proxy, what students open: https://school.example/maths/"
    parser.add_argument("--address", metavar="URL", help=about)
    add_course_flags(parser)
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    folder, public = as_path(options.folder), _public_address(options.address)
    own = [as_path(path) for path in options.add]
    lessons = building.listed_lessons(added := companions.added(own), chosen_lessons(options))
    library = Library(lessons_in(path for path in own if path.suffix == ".ipynb"))
    offer = Offer(lessons, library, cache_folder(options.cache))
    sockets = serving.listen(options.host, whole_number(options.port, "--port", 0, 65535))
    _make_folder(folder)
    first, *others = [public] if public else serving.addresses(sockets[0])
    is_stopped = threading.Event()
    with stopped_by(is_stopped.set), closing((opened := Room(folder, offer, first)).folder):
        secret = secret_in(folder)
        _say_where(first, others, f"{public or _own(sockets[0])}teach/?secret={secret}")
        say_what_is_added(added)
        print("".join(f"{line}\n" for line in opened.folder.news), end="", flush=True)
        gc.set_threshold(50_000)  # work holds no cycles, and looking through it stops everybody
        import_module("openpyxl")  # which would hold up a class at the first download
        sys.setswitchinterval(THREADS_TURN)
        with closing(offer):
            asyncio.run(_keep_open(opened, secret, sockets, options, is_stopped))


def _say_where(first: str, others: list[str], teachers: str) -> None:
    print(f"Students open:\n  {first}")
    print(f"The teacher opens, and shows to nobody:\n  {teachers}")
    if others:
        print("If students cannot reach theirs, start again with --host and one of:", end=" ")
        print(", ".join(str(urlsplit(each).hostname) for each in others))
    print("Let Python through this computer's firewall. Press Ctrl+C to stop.")


async def _keep_open(
    opened: Room,
    secret: str,
    sockets: list[socket.socket],
    options: argparse.Namespace,
    is_stopped: threading.Event,
) -> None:
    site = opened.folder.path / "site"
    server = serve(opened, site, secret, sockets, is_behind_proxy=bool(options.address))
    builder = asyncio.create_task(_build(opened, site, options))
    while not is_stopped.is_set():  # on Windows, nothing else would wake the loop for a signal
        await asyncio.sleep(0.1)
    server.stop()
    builder.cancel()


async def _build(opened: Room, site: Path, options: argparse.Namespace) -> None:
    """In a process of its own, so that students can join meanwhile, and its memory goes with it."""
    had_site = (site / "index.html").exists()
    opened.notice = "" if had_site else BUILDING
    flags = [f"--add={path}" for path in options.add]
    flags += [
        f"--{name}={value}" for name in ("lessons", "cache") if (value := vars(options)[name])
    ]
    command = [sys.executable, "-m", "tableodds", "site", str(site.absolute()), *flags]
    builder = await asyncio.create_subprocess_exec(
        *command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    try:
        said = (await builder.communicate())[1].decode(errors="replace").strip()
    except asyncio.CancelledError:
        builder.kill()
        await builder.wait()
        raise
    opened.notice = ""
    if builder.returncode:
        cause = said.rpartition("\n")[2].removeprefix("tableodds: ")
        failed = "brought up to date" if had_site else "built, so only tables and JupyterLab work"
        opened.notice = f"The lessons' pages could not be {failed}. {cause}"
    print(opened.notice or "The lessons are ready.", flush=True)
    opened.show(None)


def _public_address(given: str | None) -> str:
    if not given:
        return ""
    with suppress(ValueError):
        parts = urlsplit(given)
        if (
            parts.scheme in ("http", "https")
            and parts.hostname
            and not (parts.query or parts.fragment)
        ):
            return f"{given.rstrip('/')}/"
    raise InputError(f"Give --address as https://school.example/maths/, not {given!r}.")


def _own(listening: socket.socket) -> str:
    """On the teacher's own computer, the secret need not cross the network."""
    host, port = listening.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        return f"http://{'[::1]' if ':' in host else '127.0.0.1'}:{port}/"
    return serving.addresses(listening)[0]


def _make_folder(folder: Path) -> None:
    if folder.is_file():
        raise InputError(f"{folder} is a file, and is left as it is. Name a folder.")
    if any((each / building.RECORD).exists() for each in (folder, *folder.resolve().parents)):
        raise InputError(
            f"{folder} is in a site, which would publish the class's work. Name another folder."
        )
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error) from None
