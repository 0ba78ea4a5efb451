"""A copy of lesson 1, with a question of formulas in it, is taught and set in a room."""

import re
import time

import pytest
from playwright.sync_api import expect

from browser.in_a_room import check, joined, row, tab
from browser.jupyter_lab import CLASSROOM, COMMAND, PATIENCE_MS, started
from browser.student import answer, go_to_step, open_link, predict
from browser.weak_student import button
from edited_copies import SPINNER, edited_copy
from live_room import PRINTED, Client


@pytest.fixture
def own_room(folder, tmp_path):
    copy = edited_copy(tmp_path / "spins.ipynb", SPINNER)
    command = [COMMAND, "room", tmp_path / "room", "--host=127.0.0.1", "--port=0", "--no-browser"]
    with started([*command, f"--add={copy}"], tmp_path / "log", PRINTED) as (_, found):
        ends = time.monotonic() + 3 * PATIENCE_MS / 1000
        while "The lessons are ready." not in (log := (tmp_path / "log").read_text()):
            assert time.monotonic() < ends, log
            time.sleep(0.2)
        client = Client(found[1], found[2])
        client.link = found[1].replace("127.0.0.1", CLASSROOM)
        yield client
        client.close()
    assert "Traceback" not in (tmp_path / "log").read_text()


def test_its_formulas_are_typeset_for_the_student_the_desk_and_paper(own_room, device):
    room, desk, otter = own_room, device(), device()
    teacher = room.new_class()
    teacher.do("set_lesson", link="spins")
    desk.goto(f"{room.link}teach/?secret={room.secret}#class={teacher.id}")
    joined(room, otter, teacher.code)
    otter.set_default_timeout(PATIENCE_MS)
    open_link(otter, f"{room.link}spins/")
    predict(otter)
    go_to_step(otter, "And if it does not help?")
    asked = otter.get_by_role("region", name="Question 3 of")
    expect(asked.locator(".to-asked mfrac")).to_have_text("38", timeout=PATIENCE_MS)
    expect(asked).to_contain_text("A spinner costs $2 and pays $3.")
    expect(answer(otter, 3, "3/8").locator("math")).to_have_text("P(R)")
    button(asked, "Hint").click()
    expect(asked.get_by_role("status").locator("mfrac")).to_be_visible()
    expect(desk.locator(".to-ask math")).to_have_text("P(R)")
    check(otter)

    tab(desk, "Set work")
    button(desk, "Set new work").click()
    button(desk, re.compile("^A quiz")).click()
    desk.get_by_label("Questions from").select_option("spins")
    desk.get_by_label("Question 3 of").check()
    button(desk, "Set it").click()
    expect(row(desk, "Otter")).to_be_visible()
    otter.goto(f"{room.link}set-work/?id=1")
    button(otter, "Start the test").click()
    expect(otter.locator(".to-asked mfrac")).to_have_text("38")
    check(otter)

    for name in "printables/worksheet-spins", "notes/spins", "solutions/spins":
        desk.goto(f"{room.link}teach/library/{name}.html")
        expect(desk.locator("mfrac", has_text="38").first).to_be_visible()
        expect(desk.get_by_text("A spinner costs $2 and pays $3.")).to_be_visible()
