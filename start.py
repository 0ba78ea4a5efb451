"""Run tableodds from a checkout, on a machine that has only Python and pip.

    python start.py [FOLDER]      open the lessons in JupyterLab
    python start.py test [...]    run the tests; further words go to pytest
    python start.py run COMMAND   run any command in the project's environment

The locked packages go into .venv beside this file. Nothing else on the machine changes.
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
OLDEST_PYTHON = (3, 11)


def find_uv() -> str:
    """Return the installer that reads the lock file, fetching it with pip the first time."""
    folders = os.pathsep.join(str(TOOLS / name) for name in ("bin", "Scripts"))
    if not shutil.which("uv", path=folders):
        print("Setting up. The first time takes a minute or two.", flush=True)
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade"]
        subprocess.run([*pip, "--target", str(TOOLS), "uv>=0.13,<0.14"], check=False)
    return shutil.which("uv", path=folders) or sys.exit(
        "pip could not install uv. Check the network connection, then run this again."
    )


def uv_arguments(words: list[str]) -> list[str]:
    if words[:1] == ["test"]:
        workers = ["-n", "3", "--dist", "loadfile", "--no-loadscope-reorder"]
        return ["--directory", str(ROOT), "pytest", *workers, *words[1:]]
    if words[:1] == ["run"]:
        return ["--project", str(ROOT), *words[1:]]
    return ["--project", str(ROOT), "--no-default-groups", "tableodds", "lab", *words]


def main(words: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"tableodds needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if words in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    # A school's proxy signs with a certificate that only the system's store knows.
    options = ["--frozen", "--system-certs", "--python", sys.executable]
    command = [find_uv(), "run", *options, *uv_arguments(words)]
    if os.name == "posix":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for Jupyter to answer
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
