import os
import time

import pytest

from browser.jupyter_lab import guarded_page, served_site
from tableodds.cli import main


@pytest.fixture(scope="session")
def folder(npm, browser, tmp_path_factory):
    """Workers share one site, which the first of them builds."""
    base = tmp_path_factory.getbasetemp()
    site = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site de l'école"
    over = site.with_name("site is built")
    try:
        site.mkdir()
    except FileExistsError:
        while not over.exists():
            time.sleep(0.2)
        return site
    try:
        assert main(["site", str(site)]) == 0
    finally:
        over.touch()
    return site


@pytest.fixture(scope="session")
def site(folder, tmp_path_factory):
    with served_site(folder, tmp_path_factory.mktemp("served") / "log") as address:
        yield address


@pytest.fixture
def page(browser):
    with guarded_page(browser) as guarded:
        yield guarded
