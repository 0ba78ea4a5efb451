"""The student's main path over plain HTTP, in Firefox or in TABLEODDS_OTHER_BROWSERS.

That may also name webkit, which needs Debian's webkit2gtk-driver and xvfb. It is left out unless
asked for, because there Python is too slow to start again after Stop.
"""

import os
import re

import pytest

from browser import other_browsers
from browser.conftest import require
from browser.gateway import gateway_to
from browser.student_code import LINES
from browser.webdriver_page import BACKSPACE, CONTROL, END, ESCAPE, SHIFT, TAB, until
from tableodds.cli import main

EDITOR = "[aria-label='Your code']"
SOLVED = (
    "def next_card(card, step):\n    if card + step > 9:\n        card -= 9\n    return card + step"
)
# Neither browser's window can be as narrow as a phone.
AS_A_PHONE = """const frame = document.createElement("iframe");
frame.src = arguments[0];
frame.style = "width: 360px; height: 640px; border: 0";
document.body.replaceChildren(frame);
return new Promise((done) => (frame.onload = () => done(true)))"""
WIDTHS = """const { scrollWidth, clientWidth } = document.documentElement;
return [innerWidth, scrollWidth - clientWidth]"""


@pytest.fixture
def gateway(site):
    with gateway_to(site) as started:
        yield started


@pytest.fixture(params=os.environ.get("TABLEODDS_OTHER_BROWSERS", "firefox").split())
def launch(request):
    needed = " and ".join(names[0] for names in other_browsers.PROGRAMS[request.param])
    require(all(other_browsers.find_programs(request.param)), f"this needs {needed} on PATH")
    return getattr(other_browsers, request.param)


@pytest.fixture
def page(launch, gateway, tmp_path):
    with launch(tmp_path, gateway.server_port) as opened:
        opened.send("SetWindowRect", width=1366, height=768)
        yield opened


def wait_until_saved(page):
    page.see("body[data-python=ready][data-saved=true]")
    assert page.find(":is(.to-error, .to-problem, .to-failed):not(:empty)") is None


def go_to_step(page, number):
    page.click(".to-step-list button", f"Step {number}:")
    page.see(".to-foot", f"Step {number} of")
    wait_until_saved(page)


def code_in(page):
    return page.run(f"const [editor] = arguments; return {LINES}", page.see(EDITOR))


def guess_before_python_is_ready(page, gateway):
    page.see(".to-name-form")
    page.click("a.title[href^='1/']")
    page.see(".to-question")
    assert page.run("return isSecureContext") is False
    page.fill(".to-name-form input", "Otter\n")
    page.see(".to-bar button", "Otter")
    page.fill(".to-question input", "60")
    page.fill(".to-question textarea", "Most cards help")
    page.click("button", "Lock in my guess")
    page.see(".to-python", "Python is still starting")
    gateway.lets_python_through.set()
    page.see(".to-question", "Locked in")


def play_answer_and_reload(page):
    go_to_step(page, 2)
    page.click(".to-spread button")
    page.see(".to-flips", "Tries: 1.")
    go_to_step(page, 5)
    answer = ".to-lesson-step:not([hidden]) .to-question input"
    page.fill(answer, "1/4\n")
    page.see(".to-reply.wrong", "That is the chance of one card")
    page.fill(answer, "3/4\n")
    page.see(".to-reply.right", "3 cards out of 4")
    wait_until_saved(page)
    page.send("Refresh")
    page.see(".to-reply.right", "3 cards out of 4")
    go_to_step(page, 2)
    page.see(".to-flips", "Tries: 1.")


def hand_in(page, folder):
    go_to_step(page, 13)
    page.click("button", "Download my hand-in")
    found = until(lambda: [p for p in folder.glob("*Otter.json") if p.stat().st_size], "a download")
    wait_until_saved(page)
    assert "Most cards help" in found[0].read_text("utf-8")
    return found[0]


def solve(page):
    page.click(".to-choice input")
    page.fill(".to-question textarea", "A hunch")
    page.click("button", "Lock in my guess")
    page.see(".to-question", "Locked in")
    go_to_step(page, 3)
    page.fill(EDITOR, "def next_card(card, step):\nif card + step > 9:\ncard -= 9\n")
    page.type(f"{BACKSPACE}return card + step")
    page.type("\n", holding=SHIFT)
    page.see(".to-reply.right", "Your code passed all")
    assert code_in(page) == SOLVED
    page.type(TAB)
    page.see(".to-reply", "You have changed the code")
    page.type("z", holding=CONTROL)
    page.see(".to-reply.right", "Your code passed all")


def stop_endless_code(page):
    go_to_step(page, 3)
    page.click(EDITOR)
    page.type(END, holding=CONTROL)
    endless = " + sum(range(10**14))"
    page.type(endless + ESCAPE + TAB)
    page.see("button:focus", "Run")
    page.type("\n")
    stopped = page.see(EDITOR)
    page.click(".to-python button", "Stop")
    until(lambda: page.find(EDITOR) not in (None, stopped), "Python to start again")
    assert code_in(page) == SOLVED + endless
    page.see(".to-python", "Stopped, so that gave no result")
    page.see(".to-foot", "Step 3 of 13: done")


def walk_a_chain(page):
    go_to_step(page, 4)
    page.click(".to-chain button", "Step")
    wait_until_saved(page)


def check_on_a_phone(page, address, last):
    page.run(AS_A_PHONE, address)
    page.send("SwitchToFrame", id=0)
    page.see(last)
    until(lambda: not page.find(".to-waiting"), "every widget")
    assert page.run(WIDTHS) == [360, 0], address
    page.send("SwitchToFrame", id=None)


def test_a_students_main_path(page, gateway, site, tmp_path, capsys):
    page.send("Navigate", url=site)
    guess_before_python_is_ready(page, gateway)
    play_answer_and_reload(page)
    assert main(["sheet", str(hand_in(page, tmp_path))]) == 0
    assert re.search(r"Otter +✓\* +–", capsys.readouterr().out)
    assert not gateway.has_sent("code_form")
    assert not gateway.has_sent("flint")

    page.send("Navigate", url=f"{site}/6/index.html")
    solve(page)
    walk_a_chain(page)
    stop_endless_code(page)
    assert gateway.has_sent("code_form")
    assert gateway.has_sent("flint")

    page.send("Navigate", url=site)
    check_on_a_phone(page, "index.html", "progress")
    for lesson in 1, 6:
        check_on_a_phone(page, f"{lesson}/index.html?steps=all", ".to-hand-in")
    assert [path for path, status in gateway.answered if status >= 400] == []
