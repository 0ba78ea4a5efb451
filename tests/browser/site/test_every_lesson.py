import re
from itertools import count

import pytest
from playwright.sync_api import expect

from browser.accessibility import barriers
from browser.jupyter_lab import PATIENCE_MS, guarded_page
from browser.student import assert_nothing_is_amiss, open_link, predict, wait_until_run
from tableodds_lessons.course.catalogue import NOTEBOOKS

COPIES = count(1)


@pytest.fixture(scope="module")
def page(browser, site):
    with guarded_page(browser) as guarded:
        open_link(guarded, f"{site}/6/")
        yield guarded


def open_next(folder, page, file):
    """Fresh copy is handed the next notebook. Starting Python for each would take minutes more."""
    page.route("**/static/lessons/*", lambda route: route.fulfill(path=folder / "files" / file))
    page.get_by_role("button", name="Fresh copy").click()
    expect(page.get_by_text(f".old-{next(COPIES)}.ipynb")).to_be_visible(timeout=PATIENCE_MS)
    wait_until_run(page)


def test_the_gallery_works_in_the_browsers_python(folder, page):
    open_next(folder, page, "gallery.ipynb")
    for button in page.get_by_role("button", name="Show me one").all():
        button.click()
    for name in "1,000 walkers", "+100", "Toss the coin":
        page.get_by_role("button", name=name).click()
    expect(page.get_by_text("Step 100:")).to_be_visible()
    expect(page.get_by_text(re.compile("You are on square [14]"))).to_be_visible()
    assert_nothing_is_amiss(page)
    assert barriers(page) == []


@pytest.mark.parametrize(("number", "name"), list(enumerate(NOTEBOOKS, start=1)))
def test_a_lesson_has_a_link_runs_to_its_end_and_is_accessible(folder, page, number, name):
    file, view = f"{NOTEBOOKS[name]}.ipynb", "code" if number > 5 else "page"
    assert f"path={file}&amp;view={view}" in (folder / f"{number}/index.html").read_text("utf-8")
    open_next(folder, page, file)
    for switch in page.get_by_role("button", name=f"{'Show' if number > 5 else 'Hide'} code").all():
        switch.click()
    predict(page)
    page.get_by_role("button", name="Hint").last.click()
    extras = re.compile(r"Simulate a class|Compare with|1,000")
    for button in page.get_by_role("button", name=extras).all():
        button.dispatch_event("click")
    for switch in page.get_by_role("checkbox", name="odds").all():
        switch.check()
    page.get_by_label("Who worked on this?").fill("Otter")
    page.get_by_role("button", name="Download my hand-in").click()
    expect(page.get_by_text(f"Look for {NOTEBOOKS[name]}-Otter.json")).to_be_visible()
    assert_nothing_is_amiss(page)
    assert barriers(page) == []
