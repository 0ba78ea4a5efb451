import os
import shutil

import pytest

from browser.jupyter_lab import FOR_SHORT_VISITS, chromium, find_browser, started_lab
from browser.plain_host import PlainHost

NO_BROWSER = "no Chromium or Chrome on PATH; install one, or name it in TABLEODDS_BROWSER"


def require(tool, reason):
    if not tool:
        (pytest.fail if os.environ.get("TABLEODDS_REQUIRE_BROWSER") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def npm():
    require(shutil.which("npm"), "no npm on PATH, to fetch Pyodide and axe-core; install Node.js")


@pytest.fixture(scope="session")
def browser():
    require(find_browser(), NO_BROWSER)
    with chromium(FOR_SHORT_VISITS) as launched:
        yield launched


@pytest.fixture(scope="session")
def lab(browser, tmp_path_factory):
    with started_lab(tmp_path_factory.mktemp("home")) as started:
        yield started


@pytest.fixture(scope="session")
def tab(browser):
    context = browser.new_context(viewport={"width": 1280, "height": 1000}, has_touch=True)
    yield context.new_page()
    context.close()


@pytest.fixture
def host(browser):
    """A page with no Jupyter, which is much quicker to start."""
    context = browser.new_context(viewport={"width": 1024, "height": 768}, has_touch=True)
    errors = []
    context.on("weberror", lambda event: errors.append(event.error.stack))
    yield PlainHost(context.new_page())
    context.close()
    assert errors == []


@pytest.fixture
def page(tab, lab):
    errors = []
    tab.on("pageerror", lambda error: "blob:" in (error.stack or "") and errors.append(error))
    yield tab
    lab.stop_kernels(tab)
    assert not errors, "a widget's script failed"
