"""A Python task's editor, on a page with no Jupyter and in JupyterLab."""

import pytest
from playwright.sync_api import expect

from browser.accessibility import barriers
from tableodds import die
from tableodds_lessons import Exercise, Lesson
from tableodds_lessons.course.round_and_round.coding import NEXT_CARD

STARTER = NEXT_CARD.answer.starter


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def form():
    exercise = Exercise(question="Finish `next_card`.", answer=NEXT_CARD.answer, picture=die(4))
    return Lesson("quiz", {"next": exercise}).ask("next")


def solve_by_keyboard(page, run_key):
    editor = page.get_by_label("Your code")
    editor.fill("")
    editor.press_sequentially("def next_card(card, step):\nif card + step > 9:\ncard -= 9\n")
    editor.press("Backspace")
    editor.press_sequentially("return card + step")
    editor.press(run_key)
    expect(page.get_by_text("Your code passed all")).to_be_visible()
    expect(editor).to_be_focused()
    editor.press("Escape")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Run", exact=True).last).to_be_focused()


def test_a_task_is_failed_solved_started_again_and_reloaded(host, npm):
    page, task = host.page, host.show(form())
    editor = page.get_by_label("Your code")
    expect(task).to_have_attribute("aria-label", "Question 1 of 1")
    expect(task.locator(".to-drawing")).to_contain_text("1/4")
    editor.fill(STARTER.replace("return landing", "print(card)\n    return landng"))
    page.get_by_role("button", name="Run").click()
    expect(task.get_by_role("status")).to_contain_text("did you mean landing?")
    expect(task.locator(".blamed")).to_have_text("7")
    assert barriers(page, "main") == []

    solve_by_keyboard(page, "Control+Enter")
    solved = editor.input_value()
    editor.press("Tab")
    expect(task).to_contain_text("You have changed the code")
    editor.press("ControlOrMeta+z")
    expect(editor).to_have_value(solved)
    page.get_by_role("button", name="Start the code again").click()
    expect(editor).to_have_value(STARTER)
    host.show(form())
    page.get_by_role("button", name="Bring my code back").click()
    expect(editor).to_have_value(solved)


def test_jupyter_leaves_the_editor_its_keys(lab, page):
    lab.run_code(
        page,
        "from tableodds_lessons import Lesson\n"
        "from tableodds_lessons.course.round_and_round.coding import NEXT_CARD\n"
        "Lesson('keys', {'next': NEXT_CARD}).ask('next')",
    )
    solve_by_keyboard(page, "Shift+Enter")
    expect(page.locator(".jp-InputPrompt:visible").first).to_have_text("[1]:")
