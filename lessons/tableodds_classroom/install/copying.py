"""Copy the lessons into a user's folder, without ever overwriting their work."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from tableodds.errors import InputError
from tableodds.files.formats import Format
from tableodds.files.writing import cannot_write, remove, write_whole
from tableodds_lessons.course.library import student_pages
from tableodds_lessons.importing.caching import fingerprint
from tableodds_lessons.plans.plan import Plan

WELCOME = "00-welcome.ipynb"
RECORD = ".tableodds.json"  # what we delivered, which tells an old copy from a changed one


@dataclass
class _Record:
    delivered: dict[str, str]


_RECORD_FILE = Format(
    kind=_Record, label=None, called="a record of lessons", advice="Delete it.", most_megabytes=10
)


@dataclass
class Delivery:
    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)  # kept, although we have a newer one


def student_files() -> dict[str, bytes]:
    pages = student_pages()
    return data_of(pages) | {plan.file: plan.notebook for plan in pages}


def data_of(plans: Iterable[Plan]) -> dict[str, bytes]:
    data: dict[str, bytes] = {}
    for name, content in (each for plan in plans for each in plan.data.items()):
        if data.setdefault(name, content) != content:
            raise InputError(f"Two notebooks use different files named {name}. Rename one.")
    return data


def deliver(
    folder: Path,
    files: Mapping[str, bytes],
    record: str = RECORD,
    withdraws: Callable[[str], bool] = lambda _: False,
) -> Delivery:
    """Write the files. Of those delivered before and not now, it ``withdraws`` unchanged ones."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / record).exists():  # first, so that a broken-off delivery can be resumed
            _write_record(folder / record, {})
        before = _read_record(folder / record)
        delivered, delivery = dict(before), Delivery()
        for name, content in files.items():
            _deliver_one(folder, name, content, delivered, delivery)
        for name in filter(withdraws, sorted(before.keys() - files.keys())):
            _withdraw(folder, name, delivered, delivery)
        if delivered != before:
            _write_record(folder / record, delivered)
    except OSError as error:
        raise cannot_write(Path(error.filename or folder), error) from None
    return delivery


def _deliver_one(
    folder: Path, name: str, content: bytes, delivered: dict[str, str], delivery: Delivery
) -> None:
    target, newest = folder / name, fingerprint(content)
    if not target.exists() and not target.is_symlink():
        target.parent.mkdir(parents=True, exist_ok=True)
        write_whole(target, content)
        delivery.added.append(name)
    elif (theirs := target.is_file() and fingerprint(target.read_bytes())) == newest:
        pass
    elif theirs == delivered.get(name):
        write_whole(target, content)
        delivery.updated.append(name)
    else:
        is_current = delivered.get(name, newest) == newest
        (delivery.kept if is_current else delivery.outdated).append(name)
        return
    delivered[name] = newest


def _withdraw(folder: Path, name: str, delivered: dict[str, str], delivery: Delivery) -> None:
    target = folder / name
    if target.is_file() and target.resolve().is_relative_to(folder.resolve()):
        if fingerprint(target.read_bytes()) != delivered[name]:
            delivery.kept.append(name)
            return
        remove(target)
        with suppress(OSError):  # a folder that still holds something
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    del delivered[name]


def _write_record(path: Path, delivered: dict[str, str]) -> None:
    write_whole(path, _RECORD_FILE.to_bytes(_Record(delivered)))


def _read_record(path: Path) -> dict[str, str]:
    """Return the fingerprints by name. Without a sound record, every file counts as changed."""
    try:
        return _RECORD_FILE.read(path).delivered
    except InputError:
        return {}
