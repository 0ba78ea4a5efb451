"""A room with its own certificate, and a lesson with the network down."""

import os
import shutil

import pytest
from playwright.sync_api import Error, expect

from browser import other_browsers
from browser.accessibility import barriers
from browser.conftest import NO_BROWSER, require
from browser.jupyter_lab import ARGUMENTS, BROWSERS, find_browser
from browser.student import first_move, go_to_step, predict, wait_until_saved
from browser.weak_student import button
from live_room import ASKING, LAN, process_in


@pytest.fixture
def running(folder, tmp_path):
    """Its site is a copy, from which a test may take files away."""
    shutil.copytree(
        folder, tmp_path / "room/site", copy_function=os.link, ignore=shutil.ignore_patterns("own")
    )
    with process_in(tmp_path / "room", 0, [f"--host={LAN}", "--no-browser"], ASKING) as started:
        yield started


def join(page, name):
    page.get_by_label("Type your name").fill(name)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Will this flip help?").first.click()
    wait_until_saved(page)


@pytest.fixture
def whole(browser):
    """Only a whole browser has the page that warns."""
    require(find_browser(BROWSERS), NO_BROWSER)
    launched = browser.browser_type.launch(executable_path=find_browser(BROWSERS), args=ARGUMENTS)
    yield launched
    launched.close()


def test_students_get_past_the_warning_and_download_python_once(running, browser, whole, tmp_path):
    require(all(other_browsers.find_programs("firefox")), "this needs firefox on PATH")
    (_, room), desk, page = running, browser.new_page(), whole.new_page()
    code = room.new_class().code
    desk.goto(f"{room.address}teach/?secret={room.secret}")
    expect(desk.get_by_role("radio", name="certificate that the room makes")).to_be_checked()
    assert barriers(desk, "body") == []
    button(desk, "Let students connect").click()
    expect(desk.get_by_text("No other device has connected yet")).to_be_visible()
    link = f"{room.address.replace('127.0.0.1', LAN)}?class={code}"

    with pytest.raises(Error, match="ERR_CERT_AUTHORITY_INVALID"):
        page.goto(link)
    button(page, "Advanced").click()
    page.get_by_role("link", name="Proceed to").click()
    join(page, "Otter")
    expect(desk.get_by_text("has got through")).to_be_visible()
    with other_browsers.firefox(tmp_path, proxy=9) as firefox:  # where nothing listens
        firefox.send("Navigate", url=link)
        firefox.see("h2", "who are you?")
        firefox.fill(".to-ask input", "Heron\n")
        firefox.click("a[href='1/']")
        firefox.see("body[data-python=ready][data-saved=true]")
        shutil.rmtree(tmp_path / "room/site/python")
        firefox.send("Refresh")
        page.reload()
        firefox.see("body[data-python=ready][data-saved=true]")
        expect(desk.get_by_text("2 of 2 here")).to_be_visible()
    predict(page)
    desk.once("dialog", lambda dialog: dialog.accept())
    desk.get_by_text("Change how students connect").click()
    desk.get_by_role("radio", name="Plain HTTP").check()
    button(desk, "Let students connect").click()
    moved = page.get_by_role("dialog", name="The room has moved")
    expect(moved.get_by_role("link")).to_have_text(link.partition("?")[0])
    for each in desk, page:
        each.context.close()


def test_where_a_service_worker_is_allowed_a_lesson_reloads_with_the_room_gone(running, browser):
    (server, room), page = running, browser.new_page()
    page.goto(f"{room.address}?class={room.new_class().code}")  # which a browser takes as secure
    join(page, "Otter")
    predict(page)
    go_to_step(page, 2)
    first_move(page)
    page.wait_for_selector("body[data-offline=ready]")
    server.kill()
    page.reload()
    wait_until_saved(page)
    go_to_step(page, 1)
    expect(page.get_by_role("region", name="Predict")).to_contain_text("Locked in")
    page.context.close()
