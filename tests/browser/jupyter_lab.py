"""Start `tableodds lab` or `tableodds serve` as a user would, and Chromium to open them."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote, urlsplit

from playwright.sync_api import expect, sync_playwright

from kernels import OWN_SOCKETS, short_folder

COMMAND = shutil.which("tableodds", path=Path(sys.executable).parent)
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
WITH_NO_WINDOW = "chromium-headless-shell"  # the same engine, and much less to start for each page
CLASSROOM = "classroom.test"  # a browser treats plain HTTP from such a name as insecure
PATIENCE_MS = 90_000
ARGUMENTS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--no-proxy-server", "--disable-gpu"),
    # Every other name fails, so nothing that a page asks for can leave this computer.
    f"--host-resolver-rules=MAP {CLASSROOM} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.?",
]
# A test's page closes before optimising all of Python's WebAssembly would have paid.
FOR_SHORT_VISITS = "--js-flags=--wasm-tiering-budget=1000000000"
OPEN_ALONE = """async (path) => {
  for (const each of [...jupyterapp.shell.widgets("main")]) each.dispose();
  const opened = await jupyterapp.commands.execute("docmanager:open", { path });
  await opened.sessionContext.ready;
}"""
expect.set_options(timeout=20_000)


def find_browser(names=(WITH_NO_WINDOW, *BROWSERS)):
    names = [os.environ["TABLEODDS_BROWSER"]] if "TABLEODDS_BROWSER" in os.environ else names
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(*more):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_browser(), args=[*ARGUMENTS, *more])


@contextmanager
def guarded_page(browser):
    """A new student's page. It fails the test if it asks another host, or for a missing file."""
    context, faults = browser.new_context(viewport={"width": 1280, "height": 720}), []

    def asked(request):
        if request.url.startswith("http") and urlsplit(request.url).hostname != CLASSROOM:
            faults.append(request.url)

    context.on("request", asked)
    context.on("response", lambda reply: reply.status >= 400 and faults.append(reply.url))
    context.on("weberror", lambda event: faults.append(event.error.stack))
    yield context.new_page()
    context.close()
    assert faults == []


def notebook_of(*cells):
    """Without nbformat, whose import would take each room's process two seconds."""
    blank = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    kernel = {"name": "python3", "display_name": "Python 3"}
    about = {"kernelspec": kernel, "language_info": {"name": "python"}}
    cells = [blank | {"id": f"cell-{n}", "source": source} for n, source in enumerate(cells)]
    return json.dumps({"nbformat": 4, "nbformat_minor": 5, "metadata": about, "cells": cells})


class Lab:
    def __init__(self, address, token, folder, process_id):
        self.address, self.token, self.folder = address, token, folder
        self.process_id = process_id
        self.opened = 0

    def open(self, page, name):
        """Open a notebook alone, and wait for its kernel."""
        self.opened += 1
        if "/lab/" in page.url:  # loading JupyterLab again would take longer than most tests
            page.evaluate(OPEN_ALONE, name)
        else:
            path = f"lab/workspaces/w{self.opened}/tree/{quote(name)}"
            page.goto(f"{self.address}/{path}?token={self.token}")
        self.wait_until_idle(page)

    def wait_until_idle(self, page):
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        ready = f"{kernel}?.connectionStatus === 'connected' && {kernel}.status === 'idle'"
        page.wait_for_function(ready, timeout=PATIENCE_MS)

    def run(self, page, name):
        self.open(page, name)
        page.evaluate("window.jupyterapp.commands.execute('notebook:run-all-cells')")
        self.wait_until_idle(page)
        expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)

    def run_code(self, page, *cells):
        name = f"scratch-{self.opened}.ipynb"
        (self.folder / name).write_text(notebook_of(*cells), "utf-8")
        self.run(page, name)

    def stop_kernels(self, page):
        page.evaluate("window.jupyterapp?.serviceManager.sessions.shutdownAll()")


@contextmanager
def started(command, log, pattern, **options):
    """Run a server until the block ends. Gives its process, and the match in what it printed."""
    with log.open("w") as output:
        server = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, **options
        )
    try:
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not (found := re.search(pattern, log.read_text(errors="replace"))):
            assert server.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield server, found
    finally:
        server.terminate()
        server.wait(timeout=30)


@contextmanager
def started_lab(home, command=(COMMAND, "lab", "--no-browser")):
    """Run the command in an empty folder, with Jupyter's own files kept under `home` too."""
    work, config = home / "dossier d'élève", home / "config"
    work.mkdir(exist_ok=True)
    config.mkdir()
    (config / "jupyter_lab_config.json").write_text('{"LabApp": {"expose_app_in_browser": true}}')
    (config / "jupyter_server_config.json").write_text(json.dumps({"KernelManager": OWN_SOCKETS}))
    runtime = short_folder()
    environment = os.environ | {
        "JUPYTER_CONFIG_DIR": str(config),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": runtime.name,
        "IPYTHONDIR": str(home / "ipython"),
    }
    address = r"(http://[\d.]+:\d+)/\S*token=(\w+)\s"
    serving = started(command, home / "lab.log", address, cwd=work, env=environment)
    with runtime, serving as (server, found):
        yield Lab(found[1], found[2], work / "tableodds-lessons", server.pid)


@contextmanager
def served_site(folder, log):
    """Run `tableodds serve`, and give the address under which another computer would see it."""
    command = [COMMAND, "serve", folder, "--host=127.0.0.1", "--port=0"]
    with started(command, log, r"http://127.0.0.1:(\d+)/") as (_, found):
        yield f"http://{CLASSROOM}:{found[1]}"
