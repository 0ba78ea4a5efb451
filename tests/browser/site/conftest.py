import os
import time
from contextlib import ExitStack

import pytest

from browser.jupyter_lab import CLASSROOM, COMMAND, guarded_page, served_site, started
from live_room import PRINTED, Client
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


@pytest.fixture
def room(folder, tmp_path):
    (tmp_path / "room").mkdir()
    (tmp_path / "room" / "site").symlink_to(folder)
    command = [COMMAND, "room", tmp_path / "room", "--host=127.0.0.1", "--port=0", "--no-browser"]
    with started(command, tmp_path / "log", PRINTED) as (_, found):
        client = Client(found[1], found[2])
        client.link = found[1].replace("127.0.0.1", CLASSROOM)
        yield client
        client.close()
    assert "Traceback" not in (tmp_path / "log").read_text()


@pytest.fixture
def device(browser):
    def new_device():
        page = stack.enter_context(guarded_page(browser))
        page.emulate_media(reduced_motion="reduce")
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    with ExitStack() as stack:
        yield new_device
