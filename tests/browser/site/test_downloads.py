"""Files reach the Downloads folder over plain HTTP, by the browser's own rules."""

import json
import time
import zipfile

import pytest
from playwright.sync_api import expect

from browser.conftest import NO_BROWSER, require
from browser.jupyter_lab import ARGUMENTS, BROWSERS, PATIENCE_MS, find_browser
from browser.site.test_holding_up import give_name
from browser.student import answer, go_to_step, open_link, predict, wait_until_run, wait_until_saved
from browser.weak_student import button
from live_room import answered, blank
from tableodds_lessons.work.file_format import WORK_FILE

PLAIN_DOWNLOAD = """(download) => Object.assign(document.createElement("a"), {
  href: URL.createObjectURL(new Blob(["x"])), download }).click()"""


class Downloads:
    def __init__(self, page, folder):
        self.page, self.folder, self._seen = page, folder, set()

    def new(self):
        files = {path for path in self.folder.glob("[!.]*") if path.suffix != ".crdownload"}
        return [path for path in files - self._seen if path.stat().st_size]

    def next(self):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not self.new():
            assert time.monotonic() < deadline, list(self.folder.iterdir())
            self.page.wait_for_timeout(100)
        (path,) = self.new()
        self._seen.add(path)
        return path


@pytest.fixture
def downloads(browser, tmp_path):
    require(find_browser(BROWSERS), NO_BROWSER)  # a whole one, since only that has such rules
    profile, folder = tmp_path / "profile", tmp_path / "Downloads"
    for each in profile / "Default", folder:
        each.mkdir(parents=True)
    settings = {"download": {"default_directory": str(folder), "prompt_for_download": False}}
    (profile / "Default/Preferences").write_text(json.dumps(settings))
    context = browser.browser_type.launch_persistent_context(
        profile, executable_path=find_browser(BROWSERS), args=ARGUMENTS
    )
    page = context.pages[0]
    # Playwright would take each download for itself, and so pass over the browser's rules.
    context.new_cdp_session(page).send("Browser.setDownloadBehavior", {"behavior": "default"})
    yield Downloads(page, folder)
    context.close()


def questions_in(content):
    return {attempt["question"] for attempt in json.loads(content)["attempts"].values()}


def test_a_student_leaves_each_lesson_with_a_file_and_gets_the_zip(site, downloads):
    page = downloads.page
    open_link(page, f"{site}/1/")
    page.evaluate(PLAIN_DOWNLOAD, "held back.zip")  # or else this test would show nothing
    expect(button(page, "Save my work")).to_be_hidden()
    predict(page)
    expect(button(page, "Save my work")).to_be_visible()
    page.get_by_role("link", name="All lessons").click()
    assert questions_in(downloads.next().read_bytes()) == {"prediction"}

    page.wait_for_url("**/index.html")
    open_link(page, f"{site}/1/")
    go_to_step(page, 5)
    expect(button(page, "Save my work")).to_be_hidden()
    expect(answer(page, 1, "3/4")).to_contain_text("Yes!")
    wait_until_saved(page)
    page.goto(f"{site}/hand-in/")  # as with the address bar, and by no link of ours
    assert questions_in(downloads.next().read_bytes()) == {"prediction", "four cards"}

    for _ in range(2):
        page.get_by_label("Your name, for work").fill("Otter", timeout=PATIENCE_MS)
        button(page, "Download all my work").click()
        with zipfile.ZipFile(downloads.next()) as archive:
            assert len(questions_in(archive.read(*archive.namelist()))) == 2
    assert not (downloads.folder / "held back.zip").exists()


def test_a_closed_tab_leaves_a_file(site, downloads):
    tab = downloads.page.context.new_page()
    open_link(tab, f"{site}/1/")
    predict(tab)
    wait_until_saved(tab)
    give_name(tab, "Otter")
    tab.close(run_before_unload=True)
    work = WORK_FILE.read(downloads.next())
    assert (work.names, work.questions()) == (["Otter"], ["prediction"])


def test_work_that_left_no_file_gets_one_at_the_next_visit(site, downloads):
    open_link(page := downloads.page, f"{site}/1/?view=projector")
    predict(page)
    wait_until_saved(page)
    page.goto(f"{site}/1/")
    button(page, "Save my work").click()
    assert questions_in(downloads.next().read_bytes()) == {"prediction"}


def test_a_browser_that_promises_to_keep_the_work_gives_no_file(site, downloads):
    page = downloads.page
    page.add_init_script("navigator.storage = { persist: async () => (window.wasAsked = true) }")
    open_link(page, f"{site}/1/")
    predict(page)
    page.wait_for_function("window.wasAsked")
    expect(button(page, "Save my work")).to_be_hidden()
    page.get_by_role("link", name="All lessons").click()
    page.wait_for_url("**/index.html")
    page.evaluate(PLAIN_DOWNLOAD, "later.txt")
    assert downloads.next().name == "later.txt"


def test_a_notebook_can_be_downloaded(site, downloads):
    page = downloads.page
    page.goto(f"{site}/1/?view=code")
    wait_until_run(page)
    page.get_by_role("menuitem", name="File").click()
    page.get_by_role("menuitem", name="Download").click()
    assert json.loads(downloads.next().read_bytes())["cells"]


def test_the_teacher_gets_every_file_of_a_room(room, downloads):
    page, desk = downloads.page, room.new_class()
    room.join(desk.code, "Otter").send_work(answered(blank(), "chance", "1/2"))
    page.goto(f"{room.link}teach/?secret={room.secret}")
    page.get_by_role("link", name="Download a backup").click()
    assert downloads.next().read_bytes().startswith(b"SQLite")
    page.get_by_role("button", name="7B").click()
    endings = []
    for tab in "Students", "Gradebook":
        button(page.get_by_role("navigation"), tab).click()
        links = page.locator("a[href^='download?']")
        expect(links.first).to_be_visible()
        for link in links.all():
            link.click()
            endings.append(downloads.next().suffix)
    assert {".zip", ".xlsx", ".csv"} <= set(endings)
