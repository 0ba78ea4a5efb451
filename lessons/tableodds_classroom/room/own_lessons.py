"""Copies of a teacher's lessons, so that marks outlast a notebook that is moved or taken out."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tableodds import InputError
from tableodds.files.writing import cannot_write, write_whole
from tableodds_lessons.importing.set_up import lessons_in
from tableodds_lessons.plans.plan import Plan

FOLDER = "own-lessons"  # with a folder for each edition of each


def at_hand(room: Path, added: Sequence[str]) -> list[Path]:
    """Return the teacher's files, with the latest copy in place of any that has gone."""

    def found(path: Path) -> Path:
        names = path.name, f"{path.stem}.ipynb" if path.suffix == ".json" else ""  # from the editor
        copies = (each for each in (room / FOLDER).rglob("*") if each.name in names)
        return path if path.exists() else max(copies, key=_changed, default=path)

    return [found(Path(each)) for each in added]


def _changed(path: Path) -> float:
    return path.stat().st_mtime


def _folder_of(room: Path, lesson: Plan) -> Path:
    return room / FOLDER / f"{lesson.lesson}.edition-{lesson.edition}"


def keep_copies(room: Path, notebooks: Sequence[Plan], lessons: Sequence[Plan]) -> None:
    for lesson in lessons:
        plan = next(each for each in notebooks if each.file == lesson.file)
        for name, content in {**plan.data, plan.file: plan.notebook}.items():
            path = _folder_of(room, lesson) / name
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise cannot_write(path, error) from None
            write_whole(path, content)


def earlier_lessons(room: Path, lessons: Sequence[Plan]) -> list[Plan]:
    """Return those that the room once had, for marking. One that no longer runs is left out."""
    found: list[Plan] = []
    for folder in {*room.glob(f"{FOLDER}/*")} - {_folder_of(room, each) for each in lessons}:
        for notebook in sorted(folder.glob("*.ipynb"), key=_changed)[-1:]:
            with suppress(InputError):  # the gradebook then says that it is not marked
                found += (p for p in lessons_in([notebook]) if _folder_of(room, p) == folder)
    return found
