"""The notebooks that become a site's pages: ours, and a teacher's own with their data files."""

import ast
import json
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import unquote

from tableodds import InputError
from tableodds.errors import listing
from tableodds.files.text import MEGABYTE, read_bytes
from tableodds_classroom.install.copying import short_name
from tableodds_classroom.site.links import link_targets, picture_sources
from tableodds_classroom.site.parts import Files
from tableodds_classroom.site.trial import Trial
from tableodds_lessons.course.catalogue import NOTEBOOKS
from tableodds_lessons.course.outline import Cell, cells_in, source_of, tags_of

MOST_DATA_MEGABYTES, MOST_SECONDS = 20, 120
PICTURES = {".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp"}
NOT_IN_A_BROWSER = {"tkinter", "turtle", "curses", "socket", "subprocess", "multiprocessing"}
NOT_IN_A_BROWSER |= {"threading", "webbrowser"}


@dataclass
class Notebook:
    file: str
    content: bytes
    data: Files = field(default_factory=dict)
    is_added: bool = False
    left_out: list[str] = field(default_factory=list)  # files that it names, and that nobody gave

    @cached_property
    def link(self) -> str:
        """The folder of its page."""
        if self.is_added:
            return re.sub(r"[\W_]+", "-", Path(self.file).stem.casefold()).strip("-")
        return short_name(self.file)

    @cached_property
    def cells(self) -> list[Cell]:
        return cells_in(self.content, self.file)

    @cached_property
    def code(self) -> dict[int, str]:
        """The code cells, each under its place among all the cells, from 1."""
        numbered = enumerate(self.cells, start=1)
        return {n: source_of(cell) for n, cell in numbered if cell["cell_type"] == "code"}

    @property
    def lesson(self) -> str | None:
        """Its name in the course, if it is one of today's lessons."""
        stems = {f"{stem}.ipynb": name for name, stem in NOTEBOOKS.items()}
        return None if self.is_added else stems.get(self.file)

    @property
    def text(self) -> str:
        return "\n\n".join(source_of(c) for c in self.cells if c["cell_type"] == "markdown")

    @property
    def title(self) -> str:
        heading = re.search(r"^#+ (.+)", self.text, re.MULTILINE)
        return heading[1].strip() if heading else Path(self.file).stem

    @property
    def summary(self) -> str:
        return next((p for p in self.text.split("\n\n") if p.strip() and p[0] != "#"), "")


def _nodes(notebook: Notebook) -> Iterator[tuple[int, ast.AST]]:
    for number, source in notebook.code.items():
        with suppress(SyntaxError, ValueError):  # the trial reports it
            yield from ((number, node) for node in ast.walk(ast.parse(source)))


def _imports(notebook: Notebook) -> Iterator[tuple[int, str]]:
    for number, node in _nodes(notebook):
        if isinstance(node, ast.Import):
            yield from ((number, alias.name.partition(".")[0]) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield number, node.module.partition(".")[0]


def _pictures(notebook: Notebook, folder: Path) -> Iterator[Path]:
    """Return those that its text shows, if they lie in its folder and are not hidden."""
    for path in (Path(unquote(source)) for source in picture_sources(notebook.text)):
        is_plain = not path.is_absolute() and not any(part[0] == "." for part in path.parts)
        with suppress(OSError, ValueError):  # a source need not be a file's name
            found = (folder / path).resolve()
            is_inside = found.is_relative_to(folder.resolve()) and found.is_file()
            if is_plain and is_inside and found.suffix.lower() in PICTURES:
                yield path


def _texts(notebook: Notebook) -> list[str]:
    """Return what may name a file: the strings of its code, its imports, and its links."""
    strings = [node.value for _, node in _nodes(notebook) if isinstance(node, ast.Constant)]
    return [
        *(each for each in strings if isinstance(each, str)),
        *(f"{module}.py" for _, module in _imports(notebook)),
        *map(unquote, link_targets(notebook.text)),
    ]


def _named_beside(notebook: Notebook, folder: Path) -> dict[Path, str]:
    """Return the files in its folder that it names, and how."""
    found = {}
    for path in map(Path, _texts(notebook)):
        with suppress(OSError, ValueError):  # most texts are no file's name
            if not path.is_absolute() and ".." not in path.parts and (folder / path).is_file():
                found[(folder / path).resolve()] = path.as_posix()
    return found


def added(paths: Sequence[Path]) -> list[Notebook]:
    """Read a teacher's notebooks. Any other file among them is data for them all.

    Nothing else goes with them but the pictures that they show.
    """
    others = [path for path in paths if path.suffix != ".ipynb"]
    if others and len(others) == len(paths):
        raise InputError(f"{others[0]} is no notebook. Give --add a file that ends in .ipynb too.")
    notebooks = []
    for path in (path for path in paths if path not in others):
        notebook = Notebook(path.name, read_bytes(path, MOST_DATA_MEGABYTES), is_added=True)
        named = _named_beside(notebook, path.parent)
        files = {named.get(other.resolve(), other.name): other for other in others}
        files |= {each.as_posix(): path.parent / each for each in _pictures(notebook, path.parent)}
        notebook.data = {name: read_bytes(at, MOST_DATA_MEGABYTES) for name, at in files.items()}
        notebook.left_out = [n for n in named.values() if n not in files and n[-6:] != ".ipynb"]
        if sum(map(len, notebook.data.values())) > MOST_DATA_MEGABYTES * MEGABYTE:
            raise InputError(
                f"The files of {path.name} ({listing(notebook.data)}) are over "
                f"{MOST_DATA_MEGABYTES} MB, and every student would download them. Use less."
            )
        titles = re.findall(r"^##? (.*)", notebook.text, re.MULTILINE)
        if b'"steps"' in notebook.content and (twice := {t for t in titles if titles.count(t) > 1}):
            raise InputError(
                f"{path.name} has two steps called {listing(twice)}. A student's place goes by "
                "the title, so rename one."
            )
        notebook.content = _without_outputs(notebook.content)
        notebooks.append(notebook)
    return notebooks


def _without_outputs(content: bytes) -> bytes:
    """A teacher's own run of a lesson would give its answers away."""
    notebook: dict[str, Any] = json.loads(content)
    notebook.get("metadata", {}).pop("widgets", None)
    for cell in notebook["cells"]:
        cell |= {"outputs": [], "execution_count": None} if cell["cell_type"] == "code" else {}
    return json.dumps(notebook, indent=1).encode()


def _is_a_file_here(text: object) -> bool:
    with suppress(OSError, ValueError, RuntimeError):  # most texts are no file's name
        path = Path(text).expanduser() if isinstance(text, str) else Path()
        return path.is_absolute() and path.is_file()
    return False


def tried(notebook: Notebook) -> Trial:
    """Run it in a folder of its own. One that cannot run on a page is refused, by its cell."""
    for number, module in _imports(notebook):
        if module in NOT_IN_A_BROWSER:
            raise _refusal(notebook, number, f"A browser cannot use {module}.")
    for number, node in _nodes(notebook):
        if isinstance(node, ast.Constant) and _is_a_file_here(node.value):
            why = (
                f"{node.value!r} is on this computer only. Put it beside the notebook, name it "
                "so, and give it to --add too."
            )
            raise _refusal(notebook, number, why)

    def is_for_projector(cell: tuple[int, str]) -> bool:
        """A student's page never runs those, so nothing else may lean on them."""
        return "projector" in tags_of(notebook.cells[cell[0] - 1])

    with TemporaryDirectory() as folder:
        for name, content in notebook.data.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        try:
            done = subprocess.run(
                [sys.executable, "-m", "tableodds_classroom.site.trial"],
                input=json.dumps(
                    dict(sorted(notebook.code.items(), key=is_for_projector))
                ).encode(),
                cwd=folder,
                capture_output=True,
                timeout=MOST_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise InputError(
                f"{notebook.file} ran for over {MOST_SECONDS} seconds, and a browser is slower. "
                "Look for an endless loop, or simulate less. No site was written."
            ) from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise InputError(f"Python stopped while it tried {notebook.file}. {said}")
    trial: Trial = json.loads(done.stdout.splitlines()[-1])
    for name, cell in trial["cells"].items():
        if cell["problem"]:
            raise _refusal(notebook, int(name), cell["problem"])
    return trial


def _refusal(notebook: Notebook, number: int, why: str) -> InputError:
    start = notebook.code[number].strip().partition("\n")[0][:50]
    return InputError(
        f"{notebook.file} cannot run in a browser. Cell {number}, which starts “{start}”, fails. "
        f"{why.replace('ModuleNotFoundError: ', '')}{_advice(notebook, why)} No site was written."
    )


def _advice(notebook: Notebook, why: str) -> str:
    needed = [name for name in notebook.left_out if Path(name).stem in why]
    if needed and ("FileNotFound" in why or "ModuleNotFound" in why):
        return f" If everybody may read {listing(needed)}, give that to --add too."
    if "FileNotFound" in why:
        return " Put the file beside the notebook, and give it to --add too."
    return ""
