"""Build the scripts, into each package's folder "built". Users get them built, and need no Node.js.

npm run build           after a change to a script, a style, a drawing, a token or a scene's type
npm run check:built     fails if what is committed is not what the sources give
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import ModuleType
from typing import get_type_hints

from scene_types import Types, view_file, widget_modules

import tableodds_classroom
import tableodds_lessons
import tableodds_widgets
from tableodds.display.tokens import style_sheet
from tableodds_widgets.boards.frame.board import BoardWidget, FrameScene
from tableodds_widgets.boards.frame.pieces import Player
from tableodds_widgets.core.actions import Download, Upload, actions_of
from tableodds_widgets.core.scripts import DrawnApart
from tableodds_widgets.core.widget import Boxes

ROOT = Path(__file__).parents[2]
PACKAGES = tableodds_widgets, tableodds_lessons, tableodds_classroom
WIDGETS, LESSONS, CLASSROOM = (Path(package.__path__[0]) for package in PACKAGES)
SITE_SCRIPTS = ("front", "page", "worker", "kernel", "offline", "language")
ROOM_SCRIPTS = ("editor.tsx", "home.tsx", "page.ts", "paper.tsx", "screen.ts")
TYPEFACE = ROOT / "node_modules/@fontsource-variable/nunito"
NOTICE = "Written by widgets/tools/build.py. Change its sources, not this file."
# The lessons' script gets these from the widgets' one, so that a page has one copy.
SHARED = {
    "preact/hooks": "preact/hooks",
    "preact/jsx-runtime": "preact/jsx-runtime",
    "tableodds-widgets": "../core/toolkit",
}
OUTSIDE = [f"--external:{name}" for name in SHARED]
# A script cannot import another by name, so it is a function that is given `require`.
AS_A_FUNCTION = [
    "--format=cjs",
    "--banner:js=export default function(require){const module={};",
    "--footer:js=return module.exports}",
]


def write(path: Path, lines: list[str]) -> None:
    path.write_text("\n".join([f"/* {NOTICE} */", *lines, ""]), "utf-8", newline="\n")


def relative(path: Path, built: Path) -> str:
    return Path(os.path.relpath(path, built)).as_posix()


def write_views(package: ModuleType, types: Types, core: str, more: list[str]) -> list[Path]:
    """List each view under its widget's module, where the type checker holds one to the other.

    Returns the lists of the views that are drawn apart, which have one each.
    """
    built = Path(package.__path__[0], "built")
    lists: dict[str, tuple[list[str], list[str]]] = {"views": ([*more], [])}
    for number, (module, widgets) in enumerate(widget_modules(package)):
        if not (drawn := [each for each in widgets if not each.__abstractmethods__]):
            continue
        if not view_file(module).exists():
            sys.exit(f"{module.__name__} has a widget, so it needs a view in {view_file(module)}.")
        name = module.__name__ if issubclass(drawn[0], DrawnApart) else "views"
        imports, views = lists.setdefault(name, ([], []))
        imports.append(f'import View{number} from "{relative(view_file(module), built)[:-4]}";')
        props = f"scenes.{types.props(drawn[0])}"
        views.append(f'  "{module.__name__}": View{number} satisfies (props: {props}) => unknown,')
    write(built / "scenes.ts", [f'import type {{ Props }} from "{core}";', *types.lines])
    scenes = 'import type * as scenes from "./scenes";'
    for name, (imports, views) in lists.items():
        write(built / f"{name}.ts", [scenes, *imports, "export const views = {", *views, "};"])
    return [built / f"{name}.ts" for name in lists if name != "views"]


def write_widgets() -> list[Path]:
    built, types = WIDGETS / "built", Types()
    write(built / "tokens.css", [style_sheet()])
    files = list(enumerate(sorted(WIDGETS.glob("art/*/*.svg"))))
    imports = [f'import art{n} from "{relative(file, built)}";' for n, file in files]
    pairs = [f'  ["{file.stem}", art{n}],' for n, file in files]
    write(built / "art.ts", [*imports, "export const drawings = new Map([", *pairs, "]);"])
    for kind in Boxes, Download, Upload, FrameScene, Player:
        types.of(kind)
    types.lines.append(f"export type BoardWidgetAction = {types.actions(BoardWidget)};")
    shared = [f'import * as shared{n} from "{path}";' for n, path in enumerate(SHARED.values())]
    names = ", ".join(f'"{name}": shared{n}' for n, name in enumerate(SHARED))
    more = [
        'export { mount } from "../core/mount";',
        *shared,
        f"export const shared = {{ {names} }};",
    ]
    shutil.copy(ROOT / "node_modules/preact/LICENSE", built / "licence-of-preact.txt")
    return write_views(tableodds_widgets, types, "../core/mount", more)


def bundle(source: Path, target: Path, *options: str) -> None:
    esbuild = shutil.which("esbuild", path=ROOT / "node_modules/.bin")
    common = ["--bundle", "--minify", "--line-limit=200", "--target=es2022", "--loader:.svg=text"]
    command = [esbuild or sys.exit("Run npm ci first."), str(source), f"--outfile={target}"]
    subprocess.run([*command, *common, "--log-level=warning", *options], cwd=ROOT, check=True)


def bundle_apart(source: Path) -> None:
    """The script adds its own styles to the page, and its packages' licences go beside it."""
    script, sheet, record = (source.with_suffix(suffix) for suffix in (".js", ".css", ".json"))
    bundle(source, script, *AS_A_FUNCTION, *OUTSIDE, f"--metafile={record}")
    if sheet.exists():
        style = json.dumps({"textContent": sheet.read_text("utf-8")})
        adding = f'document.head.append(Object.assign(document.createElement("style"),{style}));\n'
        script.write_bytes(script.read_bytes() + adding.encode())
        sheet.unlink()
    inputs = "\n".join(json.loads(record.read_bytes())["inputs"])
    record.unlink()
    packages = sorted(set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", inputs)))
    licences = (
        f"{name}\n\n{(ROOT / 'node_modules' / name / 'LICENSE').read_text('utf-8')}"
        for name in packages
    )
    source.with_suffix(".licences.txt").write_text("\n\n".join(licences), "utf-8", newline="\n")


def write_look() -> None:
    built = CLASSROOM / "built/site"
    bundle(CLASSROOM / "site/web/look.css", built / "look.css", "--external:*.woff2")
    shutil.copy(TYPEFACE / "LICENSE", built / "licence-of-nunito.txt")
    for name in "nunito-latin", "nunito-latin-ext":
        shutil.copy(TYPEFACE / f"files/{name}-wght-normal.woff2", built / f"{name}.woff2")


def write_calls() -> None:
    """Type what the editor's page may ask, and what each call gives."""
    from tableodds_classroom.room.editing.calls import Editor

    types = Types()
    calls = actions_of(Editor).items()
    replies = (f"{name}: {types.of(get_type_hints(call)['return'])}" for name, (call, _) in calls)
    types.lines.append(f"export interface Replies {{ {'; '.join(replies)} }}")
    types.lines.append(f"export type Call = {types.actions(Editor)};")
    write(CLASSROOM / "built/editor_calls.ts", types.lines)


def build() -> None:
    # The notebook's classes read it as they are imported, which listing the widgets does.
    bundle(WIDGETS / "notebook/loader.ts", WIDGETS / "built/loader.js", "--format=esm")
    for apart in write_widgets():  # each imports the toolkit by name, as other packages do
        bundle_apart(apart)
    from tableodds_classroom.room.door import Admission, Found
    from tableodds_classroom.room.grading.task_cards import TaskCard
    from tableodds_classroom.room.set_work.answering import Move
    from tableodds_classroom.room.set_work.student_scenes import PaperScene
    from tableodds_classroom.room.student_sockets import Status
    from tableodds_lessons.steps.runner import Output

    types = Types()
    for kind in Download, Output, Status, Found, Admission, TaskCard, Move, PaperScene:
        types.of(kind)
    write_calls()
    for package, own in (tableodds_lessons, Types()), (tableodds_classroom, types):
        for apart in write_views(package, own, "tableodds-widgets", []):
            bundle_apart(apart)
        built = Path(package.__path__[0], "built")
        bundle(built / "views.ts", built / "views.js", *AS_A_FUNCTION, *OUTSIDE)
    shutil.copy(ROOT / "node_modules/idb/LICENSE", CLASSROOM / "built/licence-of-idb.txt")
    bundle(WIDGETS / "built/views.ts", WIDGETS / "built/views.js", *AS_A_FUNCTION)
    for source, target, options in [
        ("install/extension/plugin.ts", "extension/plugin.js", ["--format=esm"]),
        ("install/extension/remoteEntry.ts", "extension/remoteEntry.js", ["--format=iife"]),
        *((f"site/web/{name}.ts", f"site/{name}.js", ["--format=esm"]) for name in SITE_SCRIPTS),
        *((f"room/web/{n}", f"room/{Path(n).stem}.js", ["--format=esm"]) for n in ROOM_SCRIPTS),
        ("site/web/compile.ts", "site/compile.mjs", ["--format=esm", "--platform=node"]),
    ]:
        bundle(CLASSROOM / source, CLASSROOM / "built" / target, *options)
    write_look()


def built_files() -> dict[Path, bytes]:
    paths = (
        path for package in (WIDGETS, LESSONS, CLASSROOM) for path in package.glob("built/**/*")
    )
    return {path: path.read_bytes() for path in paths if path.is_file()}


def put_back(files: dict[Path, bytes]) -> None:
    for path in built_files():
        path.unlink()
    for path, content in files.items():
        path.write_bytes(content)


if __name__ == "__main__":
    before = built_files()
    try:
        put_back({})  # so that nothing is left over from a source that has gone
        build()
    except BaseException:
        put_back(before)  # the package cannot even be installed without them
        raise
    stale = {str(path.relative_to(ROOT)) for path, _ in before.items() ^ built_files().items()}
    if stale and "--check" in sys.argv:
        sys.exit(f"These were stale, and are now rebuilt. Commit them: {', '.join(sorted(stale))}")
