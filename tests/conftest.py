import gc
import os
import subprocess
import sys
from pathlib import Path

import nbval.kernel
import pytest
from hypothesis import HealthCheck, settings

from kernels import kernel_manager
from tableodds_lessons.course.library import course_lessons

os.environ["TABLEODDS_PYODIDE_URL"] = ""  # no test asks a host on the internet

# The same examples on every run, and no deadline: speed belongs in the benchmarks.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=40,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
nbval.kernel.KernelManager = kernel_manager  # nbval has no setting for this


def pytest_collection_modifyitems(items):
    """Long files go first, so that no worker is left with one at the end. The first builds the
    site, which the other browser tests would only wait for."""
    order = ["site/test_every_lesson", "tests/lessons/", "browser/site/", "browser/", ""]
    items.sort(key=lambda item: next(n for n, part in enumerate(order) if part in item.nodeid))


def pytest_collection_finish():
    """Or the collector of garbage would go through every module and test, again and again."""
    gc.freeze()


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).with_name("samples")


@pytest.fixture(scope="session")
def _sample_package_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample_package")
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--target", folder]
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    subprocess.run([*install, *offline, Path(__file__).with_name("sample_package")], check=True)
    return folder


@pytest.fixture
def sample_package(_sample_package_folder, monkeypatch):
    """Have tests/sample_package installed for one test, and for the processes that it starts."""
    monkeypatch.syspath_prepend(_sample_package_folder)
    monkeypatch.setenv("PYTHONPATH", str(_sample_package_folder), prepend=os.pathsep)
    course_lessons.cache_clear()
    yield _sample_package_folder
    course_lessons.cache_clear()
    for name in [name for name in sys.modules if name.partition(".")[0] == "sample_games"]:
        del sys.modules[name]
