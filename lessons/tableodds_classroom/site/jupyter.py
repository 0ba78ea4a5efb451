"""Lay out JupyterLite's prebuilt pages, with the widgets' extensions, ours, and the notebooks.

``jupyter lite build`` would do the same copying, but it also takes in whatever extensions and
settings the building computer has. A site should be the same wherever it is built.
"""

import json
import re
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Any

from tableodds_classroom.install.launching import LAB_SETTINGS
from tableodds_classroom.site.parts import Files, Parts, read_folder, under, untar
from tableodds_classroom.site.python import Manifest, address
from tableodds_lessons.course.library import student_pages
from tableodds_lessons.plans.plan import Plan

PACKAGE = Path(__file__).parents[1]
USED = re.compile(r"(build|notebooks|tree|edit)/|config-utils.js|manifest|icon-|jupyter-lite\.")
UNUSED = re.compile(r"\.(map|eot|ttf|whl)$|^(notebooks|tree|edit)/build/|^build/[^/]*\.svg$")
# The kernel would install each of these, if it were not told that they are there.
INSTALLED = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
ENGLISH = {"displayName": "English", "nativeName": "English"}
# A plain page has no menu to choose a theme from, so it follows the device.
THEME = {"@jupyterlab/apputils-extension:themes": {"adaptive-theme": True}}
DATE = "2026-01-01T00:00:00Z"  # Jupyter wants one for each file


def jupyter_files(
    parts: Parts, pages: Sequence[Plan], data: Files, manifest: Manifest, scripts: Files
) -> Files:
    """Return the app, in which each page opens as a whole notebook."""
    shown = data | {page.file: page.notebook for page in pages}
    core = parts.read("jupyterlite_core")
    app = untar(BytesIO(next(core[name] for name in core if name.endswith(".tgz"))))
    extensions = _extensions(parts)
    config = json.loads(app["jupyter-lite.json"])
    config["jupyter-config-data"] |= _options(extensions, pages, manifest, scripts)
    files = {name: content for name, content in app.items() if USED.match(name)}
    files |= under("extensions", extensions) | under("files", shown) | _listings(shown)
    files |= {
        "jupyter-lite.json": _json(config),
        "build/schemas/all_federated.json": _json(_schemas(extensions)),
        "notebooks/index.html": files["notebooks/index.html"].replace(
            b"<html>", b'<html lang="en">'
        ),
        "api/translations/all.json": _json({"data": {"en": ENGLISH}, "message": ""}),
        "api/translations/en.json": _json({"data": {}, "message": ""}),
        "licence-of-jupyterlite.txt": next(core[name] for name in core if "LICENSE" in name),
    }
    return {name: content for name, content in files.items() if not UNUSED.search(name)}


def _extensions(parts: Parts) -> Files:
    static = read_folder(PACKAGE / "built/extension") | under(
        "lessons", {plan.file: plan.notebook for plan in student_pages()}
    )
    about = (PACKAGE / "install/extension/package.json").read_bytes()
    files = under("tableodds", {"package.json": about} | under("static", static))
    for part in "anywidget", "jupyterlab_widgets", "jupyterlite_pyodide_kernel":
        for name, content in parts.read(part).items():
            if inside := name.partition("/share/jupyter/labextensions/")[2]:
                files[inside] = content
    return files


def _options(
    extensions: Files, pages: Sequence[Plan], manifest: Manifest, scripts: Files
) -> dict[str, Any]:
    packages = [json.loads(extensions[n]) for n in extensions if n.endswith("/package.json")]
    kernel = {
        "pyodideUrl": "./" + address("scripts/kernel.js", scripts["scripts/kernel.js"]),
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": INSTALLED, "manifest": manifest},
    }
    return {
        "appName": "tableodds",
        "appUrl": "./tree",
        "faviconUrl": "./tree/favicon.ico",
        "contentsAllJsonFile": "all.json",
        "federated_extensions": [
            {"name": package["name"], **package["jupyterlab"]["_build"]} for package in packages
        ],
        "disabledExtensions": [
            # With no service worker, the site behaves alike over HTTP and HTTPS.
            "@jupyterlite/application-extension:service-worker-manager",
            "@jupyter-notebook/notebook-extension:tab-icon",  # it asks for files outside the site
        ],
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
        "settingsOverrides": json.loads((LAB_SETTINGS / "overrides.json").read_bytes()) | THEME,
        "tableodds": {
            "site": True,
            "run": [page.file for page in pages],
            "pages": {page.file: f"{page.link}/index.html" for page in pages},
        },
    }


def _schemas(extensions: Files) -> list[dict[str, Any]]:
    found = (re.fullmatch(r".+/schemas/(.+)/([^/]+)\.json", name) for name in extensions)
    blank = {"raw": "{}", "settings": {}, "version": "1"}
    return [
        {"id": f"{match[1]}:{match[2]}", "schema": json.loads(extensions[match[0]]), **blank}
        for match in found
        if match
    ]


def _listings(files: Files) -> Files:
    """Return what the drive reads of each folder. It also asks for my-work, where work once was."""
    sizes = {name: len(content) for name, content in files.items()}
    folders = {folder.as_posix() for name in files for folder in Path(name).parents}
    entries = sizes | dict.fromkeys(sorted(folders - {"."}))
    return {
        Path("api/contents", folder, "all.json").as_posix(): _json(
            {"content": [_entry(*e) for e in entries.items() if Path(e[0]).parent == Path(folder)]}
        )
        for folder in sorted(folders | {"my-work"})
    }


def _entry(path: str, size: int | None) -> dict[str, Any]:
    kind = "directory" if size is None else "notebook" if path.endswith(".ipynb") else "file"
    about = {"name": Path(path).name, "path": path, "size": size, "type": kind, "writable": True}
    return (
        about
        | {"created": DATE, "last_modified": DATE}
        | dict.fromkeys(["format", "mimetype", "content"])
    )


def _json(value: object) -> bytes:
    return json.dumps(value, indent=1).encode()
