"""Pages of the site, from the first step to the last."""

import os
import re

import pytest
from playwright.sync_api import expect

from browser.accessibility import barriers
from browser.made_up_language import faults
from browser.student import assert_nothing_is_amiss, go_to_step, open_link, predict
from browser.weak_student import work_through
from course_plans import LESSONS

# All of them take too long for every run, and the room's test walks lesson 3.
# The site's build and nbval run each one's code.
IS_THOROUGH = bool(os.environ.get("TABLEODDS_EVERY_LESSON"))
WALKED = range(1, len(LESSONS) + 1) if IS_THOROUGH else (4, 7, 11, 13, 14, 16, 20)


def test_the_gallery_works_in_the_browsers_python(site, page):
    open_link(page, f"{site}/gallery/")
    for button in page.get_by_role("button", name="Show me one").all():
        button.click()
    for name in "1,000 walkers", "+100", "Toss the coin":
        page.get_by_role("button", name=name).click()
    expect(page.get_by_text("Step 100:")).to_be_visible()
    expect(page.get_by_role("img", name=re.compile("Player 1 is on square [14]"))).to_be_visible()
    assert_nothing_is_amiss(page)
    assert barriers(page, "body") == []


def test_a_term_opens_its_meaning_and_a_lamb_is_dragged_into_its_ring(site, page):
    page.emulate_media(reduced_motion="reduce")
    open_link(page, f"{site}/16/")
    predict(page)
    go_to_step(page, 2)
    page.locator(".to-venn-card").drag_to(page.get_by_role("button", name="Only Fun"))
    expect(page.get_by_role("button", name="Only Fun: Singer")).to_be_visible()
    go_to_step(page, 5)
    for _ in range(2):
        page.get_by_role("link", name="∪").press("Enter")
        meaning = page.get_by_role("dialog", name="union")
        expect(meaning.get_by_role("img")).to_be_visible()
        assert barriers(page, "dialog") == []
        page.keyboard.press("Escape")
        expect(meaning).to_have_count(0)
    go_to_step(page, 8)
    page.locator(".to-text").get_by_role("link", name="frequency tree").click()
    expect(page.get_by_role("dialog")).to_contain_text("Each count splits into two")
    page.goto(f"{site}/glossary-of-terms/")
    assert barriers(page, "body") == []


@pytest.mark.parametrize("number", WALKED)
def test_a_weak_student_gets_through_a_lesson_and_no_download_holds_them_up(site, page, number):
    blocking = []
    page.context.on("request", lambda r: r.resource_type == "xhr" and blocking.append(r.url))
    page.emulate_media(reduced_motion="reduce")
    amiss = set()
    open_link(page, f"{site}/{number}/")
    work_through(page, lambda _: amiss.update(faults(page)))
    assert not amiss, str(amiss)
    assert [url for url in blocking if "library" in url or "flint" in url] == []
    page.get_by_role("button", name="Projector").click()
    page.get_by_role("button", name="Show all steps").click()
    page.get_by_role("button", name="Projector").click()
    expect(page.locator(".to-waiting")).to_have_count(0)
    assert_nothing_is_amiss(page)
    assert barriers(page, "body") == []
