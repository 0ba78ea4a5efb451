"""A teacher changes a lesson and writes one, from the desk alone, and teaches them."""

import re
from pathlib import Path

from playwright.sync_api import expect

from browser.in_a_room import check, give, open_lesson, row
from browser.in_the_editor import fill, form, preview, publish, write_spinners
from browser.jupyter_lab import PATIENCE_MS
from browser.student import answer, go_to_step, predict, wait_until_saved
from browser.weak_student import button

PICTURE = Path(__file__).parents[3] / "docs/pictures/studio.png"


def in_the_library(room, page, link):
    page.set_default_timeout(PATIENCE_MS)
    page.goto(f"{room.link}teach/?secret={room.secret}")
    page.get_by_role("link", name=link).click()


def test_one_question_of_ours_is_changed_with_undo_and_a_step_from_elsewhere(room, device):
    desk = device()
    in_the_library(room, desk, "Copy and edit: Will this flip help?")
    button(desk, re.compile("And if it does not help")).click()
    fill(desk, "The question", "What is the chance of a tooth?")
    fill(desk, "Key", "3/16")
    expect(form(desk)).to_contain_text("the solution is still ours")
    fill(desk, "Solution", "Three of the 16 cards are teeth.")
    give(preview(desk), "Your answer", "3/16")
    expect(preview(desk).get_by_role("status")).to_contain_text("Yes!")
    check(desk)

    button(form(desk), "Delete").click()
    expect(preview(desk)).to_contain_text("A card that you can see")
    desk.keyboard.press("Control+z")
    expect(preview(desk)).to_contain_text("chance of a tooth?")
    button(desk, "+ Take from another lesson").click()
    desk.get_by_label("The lesson", exact=True).select_option("3")
    desk.get_by_role("dialog").get_by_role("checkbox").nth(1).check()
    button(desk, "Add them after step 7").click()
    expect(preview(desk).get_by_role("region", name=re.compile("Martin"))).to_be_visible()
    desk.reload()
    expect(desk.get_by_role("navigation", name="Steps").get_by_role("listitem")).to_have_count(13)

    button(desk, "More…").click()
    with desk.expect_download() as download:
        button(desk, "Download the lesson").click()
    in_the_library(room, desk, "Open a lesson file")
    desk.get_by_label("Choose the file").set_input_files(download.value.path())
    expect(desk.get_by_text("so the file has opened as a copy")).to_be_visible()


def test_a_new_lesson_is_written_taught_and_mended(room, device):
    teacher, desk, otter = room.new_class(), device(), device()
    otter.set_default_timeout(PATIENCE_MS)
    otter.goto(f"{room.link}?class={teacher.code}")
    give(otter, "Type your name", "Otter")
    in_the_library(room, desk, "New lesson")
    write_spinners(desk, PICTURE)
    publish(desk, "7B")

    open_lesson(otter)
    expect(otter.get_by_role("img", name="A spinner at the fair")).to_be_visible()
    predict(otter)
    go_to_step(otter, "Spin it")
    for _ in range(3):
        button(otter, "Spin").click()
    expect(otter.get_by_text("Tries: 3.")).to_be_visible()
    check(otter)
    go_to_step(otter, "Count the sectors")
    expect(otter.locator(".to-text mfrac")).to_have_text("32")
    words = otter.get_by_role("region", name="Question 1 of").locator(".to-asked").text_content()
    red, blue = map(int, re.findall(r"\d+", words))
    expect(answer(otter, 1, f"{red}/{red + blue}")).to_contain_text("Not yet")
    wait_until_saved(otter)
    teacher.until(lambda: '"wrong"' in str(teacher.look("lesson")["live"]).replace("'", '"'))

    button(desk, re.compile("Count the sectors")).click()
    fill(desk, "Key", "red / (red + blue)")
    expect(form(desk)).to_contain_text("Tried with 200 students' numbers, which gave 15 versions")
    button(desk, "Publish").click()
    expect(desk.get_by_role("dialog")).to_contain_text("1 mark will change: 1 up and 0 down.")
    check(desk)
    button(desk, "Publish now").click()
    expect(otter.get_by_text("Yes!")).to_be_visible(timeout=PATIENCE_MS)
    assert "edition" not in desk.locator("body").inner_text()
    desk.goto(f"{room.link}teach/#class={teacher.id}")
    expect(row(desk, "Otter").locator(".first")).to_have_count(1)
    spins = teacher.look("results")["exhibits"]["links"][1]["key"]
    assert "3 results" in str(teacher.look("results", spins)["exhibits"])
