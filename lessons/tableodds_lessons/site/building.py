"""Put a site together, and into a folder, with no harm to anything else there."""

from pathlib import Path

from tableodds import InputError
from tableodds.errors import listing
from tableodds_lessons.install.copying import WELCOME, Delivery, deliver, fingerprint, student_files
from tableodds_lessons.site.jupyter import jupyter_files
from tableodds_lessons.site.pages import page_files
from tableodds_lessons.site.parts import Files, Parts, under
from tableodds_lessons.site.python import python_files
from tableodds_lessons.teacher.edition import teacher_notebooks

RECORD = ".tableodds-site.json"


def site_files(parts: Parts, teacher: bool) -> Files:
    notebooks = student_files() | (teacher_notebooks() if teacher else {})
    del notebooks[WELCOME]  # the front page takes its place
    python = python_files(parts, teacher)
    files = jupyter_files(parts, notebooks, fingerprint(b"".join(python.values()))[:12])
    pages = page_files(notebooks, files["notebooks/index.html"], teacher)
    # Without .nojekyll, GitHub Pages leaves out files whose names start with an underscore.
    return files | under("python", python) | pages | {".nojekyll": b""}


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
