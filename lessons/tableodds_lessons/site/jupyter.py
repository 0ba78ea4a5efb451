"""Lay out JupyterLite's prebuilt pages, with the widgets' extensions, ours, and the notebooks.

``jupyter lite build`` would do the same copying, but it also takes in whatever extensions and
settings the building computer has. A site should be the same wherever it is built.
"""

import json
import re
from io import BytesIO
from pathlib import Path
from typing import Any

from tableodds_lessons.install.copying import student_files
from tableodds_lessons.install.launching import LAB_SETTINGS
from tableodds_lessons.site.parts import Files, Parts, read_folder, under, untar
from tableodds_lessons.site.python import LATER

PACKAGE = Path(__file__).parents[1]
USED = re.compile(r"(build|notebooks|tree|edit)/|config-utils.js|manifest|icon-|jupyter-lite\.")
UNUSED = re.compile(r"\.(map|eot|ttf|whl)$|^(notebooks|tree|edit)/build/|^build/[^/]*\.svg$")
# The kernel would install each of these, if it were not told that they are there.
INSTALLED = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
ENGLISH = {"displayName": "English", "nativeName": "English"}
# A plain page has no menu to choose a theme from, so it follows the device.
THEME = {"@jupyterlab/apputils-extension:themes": {"adaptive-theme": True}}
DATE = "2026-01-01T00:00:00Z"  # Jupyter wants one for each file


def jupyter_files(parts: Parts, notebooks: Files, edition: str) -> Files:
    """Return the app. ``edition`` changes with the Python, so that browsers fetch that anew."""
    core = parts.read("jupyterlite_core")
    app = untar(BytesIO(next(core[name] for name in core if name.endswith(".tgz"))))
    extensions = _extensions(parts)
    config = json.loads(app["jupyter-lite.json"])
    config["jupyter-config-data"] |= _options(extensions, notebooks, edition)
    files = {name: content for name, content in app.items() if USED.match(name)}
    files |= under("extensions", extensions) | under("files", notebooks)
    files |= {
        "jupyter-lite.json": _json(config),
        "build/schemas/all_federated.json": _json(_schemas(extensions)),
        "api/contents/all.json": _json({"content": [_entry(*each) for each in notebooks.items()]}),
        "api/contents/my-work/all.json": _json({"content": []}),
        "api/translations/all.json": _json({"data": {"en": ENGLISH}, "message": ""}),
        "api/translations/en.json": _json({"data": {}, "message": ""}),
        "licence-of-jupyterlite.txt": next(core[name] for name in core if "LICENSE" in name),
    }
    return {name: content for name, content in files.items() if not UNUSED.search(name)}


def _extensions(parts: Parts) -> Files:
    static = read_folder(PACKAGE / "built/extension") | under("lessons", student_files())
    about = (PACKAGE / "install/extension/package.json").read_bytes()
    files = under("tableodds", {"package.json": about} | under("static", static))
    for part in "anywidget", "jupyterlab_widgets", "jupyterlite_pyodide_kernel":
        for name, content in parts.read(part).items():
            if inside := name.partition("/share/jupyter/labextensions/")[2]:
                files[inside] = content
    return files


def _options(extensions: Files, notebooks: Files, edition: str) -> dict[str, Any]:
    packages = [json.loads(extensions[n]) for n in extensions if n.endswith("/package.json")]
    kernel = {
        "pyodideUrl": f"./python/python.js?{edition}",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": INSTALLED, "later": list(LATER)},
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
        "tableodds": {"site": True, "run": list(notebooks)},
    }


def _schemas(extensions: Files) -> list[dict[str, Any]]:
    found = (re.fullmatch(r".+/schemas/(.+)/([^/]+)\.json", name) for name in extensions)
    blank = {"raw": "{}", "settings": {}, "version": "1"}
    return [
        {"id": f"{match[1]}:{match[2]}", "schema": json.loads(extensions[match[0]]), **blank}
        for match in found
        if match
    ]


def _entry(name: str, content: bytes) -> dict[str, Any]:
    dates = {"created": DATE, "last_modified": DATE}
    kind = {"type": "notebook", "format": None, "mimetype": None, "content": None}
    return {"name": name, "path": name, "size": len(content), "writable": True, **dates, **kind}


def _json(value: object) -> bytes:
    return json.dumps(value, indent=1).encode()
