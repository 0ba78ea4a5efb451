"""Start JupyterLab on a folder of lessons."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from tableodds.errors import whole_number
from tableodds_classroom.install.copying import WELCOME

LAB_SETTINGS = Path(__file__).with_name("lab_settings")
# Jupyter takes options for its page from Python, but not from the command line.
_PROJECT = """
import sys
from jupyterlab.labapp import LabApp
server = LabApp.initialize_server(sys.argv[2:])
options = {"run": [sys.argv[1]], "view": "projector"}
server.web_app.settings["page_config_data"]["tableodds"] = options
server.start()
"""


def lab_command(folder: Path, port: int | None, browser: bool, projected: str | None) -> list[str]:
    """Return the command. ``projected`` names a notebook to start at once, large and codeless."""
    if projected:
        command = [sys.executable, "-c", _PROJECT, projected]
        # A workspace of its own leaves the teacher's usual tabs as they were.
        command += [f"--LabApp.default_url=/doc/workspaces/projector/tree/{projected}"]
    else:
        command = [sys.executable, "-m", "jupyterlab", f"--LabApp.default_url=/lab/tree/{WELCOME}"]
    command += ["--ip=127.0.0.1", f"--ServerApp.root_dir={folder}"]
    # Nothing in a lesson needs the internet, and pop-ups about news only distract a class.
    command += [
        f"--LabApp.app_settings_dir={LAB_SETTINGS}",
        "--LabApp.news_url=None",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    command += [] if port is None else [f"--port={whole_number(port, '--port', 1, 65535)}"]
    command += [] if browser else ["--no-browser"]
    return command + (["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else [])


def launch(command: list[str]) -> NoReturn:
    print("Starting JupyterLab. Press Ctrl+C twice here to stop it.", flush=True)
    # Our own environment goes first, so that the kernel is the Python that has tableodds.
    environment = os.environ | {"JUPYTER_PREFER_ENV_PATH": "1"}
    if os.name == "posix":
        os.execve(command[0], command, environment)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for Jupyter to answer
    sys.exit(subprocess.call(command, env=environment))
