"""A Python task's editor, on a page with no Jupyter and in JupyterLab."""

from datetime import datetime, timedelta
from textwrap import indent

import pytest
from playwright.sync_api import expect

from browser.accessibility import barriers
from browser.student_code import code_in, expect_code
from tableodds import die
from tableodds_lessons import Exercise, Lesson
from tableodds_lessons.course.round_and_round.coding import NEXT_CARD
from tableodds_lessons.steps.code_form import CodeForm
from tableodds_widgets.core.scripts import script_names, script_source
from tableodds_widgets.notebook.surface import widget_of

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
    expect(task.locator(".to-blamed-line")).to_have_text("return landng")
    assert barriers(page, "main") == []

    solve_by_keyboard(page, "Control+Enter")
    solved = code_in(editor)
    editor.press("Tab")
    expect(task).to_contain_text("You have changed the code")
    expect(task.locator(".blamed")).to_have_count(0)
    editor.press("ControlOrMeta+z")
    expect_code(editor, solved)
    page.get_by_role("button", name="Start the code again").click()
    expect_code(editor, STARTER)
    host.show(form())
    page.get_by_role("button", name="Bring my code back").click()
    expect_code(editor, solved)


def test_every_colour_can_be_read_on_a_plain_and_on_a_blamed_line(host, npm):
    task, line = host.show(form()), 'def f(): return (1, "dog")  # why'
    task.get_by_label("Your code").fill(f"{line}\n {line}")
    task.get_by_role("button", name="Run").click()
    words = task.locator(".to-blamed-line [class^=to-py-]")
    expect(words).to_have_text(["def", "f", "return", "1", '"dog"', "# why"])
    colours = words.evaluate_all("(all) => all.map((each) => getComputedStyle(each).color)")
    assert len(set(colours)) == 5
    assert barriers(host.page, "main") == []


def test_indents_brackets_and_undo(host):
    editor = host.show(form()).get_by_label("Your code")
    expect(editor).to_have_attribute("autocapitalize", "off")
    expect(editor).to_have_attribute("autocorrect", "off")
    editor.fill("")
    editor.press_sequentially("if a:\nb\nelse:\nprint(c)")
    typed = "if a:\n    b\nelse:\n    print(c)"
    expect_code(editor, typed)
    expect(editor.locator(".cm-matchingBracket")).to_have_text(["(", ")"])
    editor.press("ControlOrMeta+a")
    editor.press("Tab")
    expect_code(editor, indent(typed, "    "))
    editor.press("Shift+Tab")
    expect_code(editor, typed)
    host.page.get_by_role("button", name="Start the code again").click()
    expect_code(editor, STARTER)
    editor.press("ControlOrMeta+z")
    expect_code(editor, typed)


def test_tab_leaves_long_after_escape_and_indents_again_on_return(host):
    editor = host.show(form()).get_by_label("Your code")
    editor.fill("x")
    editor.press("Escape")
    host.page.clock.set_fixed_time(datetime.now() + timedelta(minutes=1))
    editor.press("Tab")
    expect(editor).not_to_be_focused()
    editor.press("Tab")
    expect_code(editor, "    x")


def test_a_long_paste_is_refused_in_words_and_pushes_out_no_code(host):
    task = host.show(form())
    editor, longest = task.get_by_label("Your code"), CodeForm.boxes["code"]
    editor.fill("\nreturn 1")
    editor.press("ControlOrMeta+Home")
    host.page.keyboard.insert_text("#" * (longest + 5))
    editor.press("Shift+Enter")
    expect(task).to_contain_text(f"Your code has {longest:,} characters")
    expect(editor.locator(".cm-line").last).to_have_text("return 1")


def test_only_a_python_task_brings_the_editor(host):
    plain = Lesson("plain", {"one": Exercise(question="One?", answer=1)}).ask("one")
    for name in script_names(widget_of(plain)):
        assert "cm-editor" not in script_source(name, ".js") + script_source(name, ".css")
    expect(host.show(form(), plain).locator(".cm-editor")).to_be_visible()


def test_jupyter_leaves_the_editor_its_keys(lab, page):
    lab.run_code(
        page,
        "from tableodds_lessons import Lesson\n"
        "from tableodds_lessons.course.round_and_round.coding import NEXT_CARD\n"
        "Lesson('keys', {'next': NEXT_CARD}).ask('next')",
    )
    cell = "jupyterapp.shell.currentWidget.content.widgets.map((c) => c.model.sharedModel.source)"
    before = page.evaluate(cell)
    solve_by_keyboard(page, "Shift+Enter")
    editor = page.get_by_label("Your code")
    solved = code_in(editor)
    editor.press("Tab")
    expect(page.get_by_text("You have changed the code")).to_be_visible()
    # In a cell's editor, these would undo, comment out, delete a line and split the cell.
    for key in "z", "/", "d", "Shift+-":
        editor.press(f"ControlOrMeta+{key}")
    expect_code(editor, solved)
    expect(editor).to_be_focused()
    assert page.evaluate(cell) == before
    expect(page.locator(".jp-InputPrompt:visible").first).to_have_text("[1]:")
