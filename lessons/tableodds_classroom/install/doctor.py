"""Find the usual reasons that the boards do not show, and name each fix.

It must run where little else does, so it imports other packages only to try them.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from importlib import import_module, metadata
from pathlib import Path
from tempfile import TemporaryFile

from tableodds import InputError
from tableodds.files.text import as_path

MODULES = ("ipykernel", "ipywidgets", "anywidget", "numpy", "flint", "networkx", "jupyterlab")
# The browser's half of each package, and the package that installs it.
EXTENSIONS = {
    "@jupyter-widgets/jupyterlab-manager": "jupyterlab_widgets",
    "anywidget": "anywidget",
    "tableodds": "tableodds",
}
PIP = f'"{sys.executable}" -m pip install'
PATIENCE_SECONDS = 60
ELSEWHERE = """\
If a board still does not show:
  - Press Run all, or choose Run > Run All Cells. A saved notebook shows only text until it runs.
  - After installing anything, stop Jupyter, start it again, and reload the page.
  - In the notebook, choose the kernel "Python 3 (ipykernel)".
  - A proxy or virus scanner may block WebSockets. The browser-only site needs none."""

Problems = Iterator[tuple[str, str]]  # what is wrong, and its fix


def doctor(parser: argparse.ArgumentParser) -> None:
    about = "the folder of lessons; default: this one"
    parser.add_argument("folder", type=Path, nargs="?", default=".", help=about)
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    checks: dict[str, Callable[[], Problems]] = {
        "The packages are there, and new enough": _versions,
        "They can be imported": _imports,
        "Jupyter has the extensions that draw widgets": _extensions,
        "The notebooks' kernel has tableodds": _kernel,
        "The jupyter command can draw them too": _other_jupyter,
        "The installed courses load": _courses,
        "The folder is fit for work": lambda: _folder(as_path(options.folder)),
    }
    print(f"Python {sys.version.split()[0]} at {sys.executable}")
    problems = 0
    for claim, check in checks.items():
        try:
            found = list(check())
        except ImportError as error:
            found = [(f"This cannot be checked without {error.name}.", f"{PIP} jupyterlab")]
        print(f"{'PROBLEM' if found else 'ok':8} {claim}")
        for wrong, fix in found:
            print(f"{'':8} {wrong}\n{'':8} Fix: {fix}")
        problems += len(found)
    print(f"\n{ELSEWHERE}")
    if problems:
        sys.exit(1)


def _courses() -> Problems:
    from tableodds_lessons.course.library import course_lessons

    try:
        for plan in course_lessons().values():
            _ = plan.questions, plan.note, plan.skills
    except InputError as error:
        yield str(error), "Mend that package, or uninstall it."


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def _installed(package: str) -> str | None:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return None


def _versions() -> Problems:
    for line in metadata.requires("tableodds") or []:
        if "extra" not in line and (needed := re.match(r"([\w-]+)>=([\d.]+)", line)):
            version = _installed(needed[1])
            if version is None or _numbers(version) < _numbers(needed[2]):
                state = f"{version} is too old" if version else "is missing"
                yield f"{needed[1]} {state}.", f'{PIP} "{needed[0]}"'
    if (version := _installed("notebook")) and _numbers(version) < [7]:
        yield f"Notebook {version} is too old for the lessons.", f'{PIP} "notebook>=7"'


def _imports() -> Problems:
    for module in MODULES:
        try:
            import_module(module)
        except Exception as error:
            package = "python-flint" if module == "flint" else module
            yield f"Importing {module} fails: {error}", f"{PIP} --force-reinstall {package}"


def _extension(name: str, data_folders: list[str]) -> Path | None:
    """Return the copy of an extension that Jupyter loads, which is the first that it finds."""
    places = (Path(folder, "labextensions", name) for folder in data_folders)
    return next((place for place in places if (place / "package.json").is_file()), None)


def _extensions() -> Problems:
    from jupyter_core.paths import jupyter_path
    from jupyterlab_server.config import get_static_page_config

    try:
        disabled = get_static_page_config().get("disabledExtensions", {})
    except ValueError as error:
        yield f"A page_config.json is damaged: {error}", "mend it; jupyter --paths shows where"
        return
    for name, package in EXTENSIONS.items():
        used = _extension(name, jupyter_path())
        ours = _extension(name, [str(Path(sys.prefix, "share", "jupyter"))])
        again = "install tableodds again" if name == "tableodds" else ""
        if used is None:
            yield f"{name} is missing.", again or f"{PIP} --force-reinstall --no-deps {package}"
        elif ours and (used / "package.json").read_bytes() != (ours / "package.json").read_bytes():
            yield f"Another version of {name} hides the right one.", f"delete {used}"
        if name in disabled and (isinstance(disabled, list) or disabled[name]):
            yield f"{name} is switched off.", f"jupyter labextension enable {name}"


def _output(command: list[str]) -> str | None:
    try:
        done = subprocess.run(command, capture_output=True, timeout=PATIENCE_SECONDS, check=True)
    except (OSError, subprocess.SubprocessError):
        return None
    return done.stdout.decode(errors="replace")


def _kernel() -> Problems:
    from jupyter_client.kernelspec import KernelSpecManager, NoSuchKernel

    fix = f'"{sys.executable}" -m ipykernel install --user'
    try:
        python = KernelSpecManager().get_kernel_spec("python3").argv[0]
    except (NoSuchKernel, ValueError, IndexError):
        yield "Jupyter has no sound kernel named python3.", fix
        return
    is_own = re.fullmatch(r"python[\d.]*", python)  # Jupyter reads a bare name as its own Python
    if not is_own and _output([python, "-c", "import tableodds_widgets"]) is None:
        yield f"The kernel runs {python}, which is gone or lacks tableodds.", fix


def _other_jupyter() -> Problems:
    jupyter = shutil.which("jupyter")
    paths = jupyter and _output([jupyter, "--paths", "--json"])
    if paths and not all(_extension(name, json.loads(paths)["data"]) for name in EXTENSIONS):
        yield (
            f"{jupyter} lacks the extensions. It may belong to another Python.",
            "start the lessons with: tableodds lab",
        )


def _folder(folder: Path) -> Problems:
    try:
        TemporaryFile(dir=folder).close()
    except OSError as error:
        wrong = f"Work cannot be saved in {folder.absolute()}: {error.strerror}."
        yield wrong, "copy the lessons to a folder of your own, with: tableodds lessons FOLDER"
    for path in sorted(folder.glob("*.py")):
        if path.stem in {*MODULES, *sys.stdlib_module_names} or path.stem.startswith("tableodds"):
            yield f"{path.name} hides the Python module of that name.", f"rename {path.absolute()}"
