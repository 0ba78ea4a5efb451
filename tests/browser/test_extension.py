"""The buttons above a lesson, in JupyterLab and in Notebook 7."""

import nbformat
from playwright.sync_api import expect

from browser.accessibility import settle
from browser.jupyter_lab import COMMAND, started_lab
from browser.student import wait_until_run


def test_in_notebook_7_a_page_runs_and_shows_text_once_its_kernel_is_gone(lab, page):
    path = lab.folder / "play-goods-circle.ipynb"
    notebook = nbformat.read(path, 4)
    notebook.cells.append(nbformat.v4.new_markdown_cell("My own note"))
    nbformat.write(notebook, path)
    page.goto(f"{lab.address}/notebooks/{path.name}?token={lab.token}")
    page.get_by_role("button", name="Run all", exact=True).click()
    wait_until_run(page)
    page.get_by_role("button", name="Start the game").click()
    page.get_by_role("button", name="Move Martin 2").click()
    expect(page.get_by_role("status").filter(has_text="Player 1 moves 2")).to_be_visible()
    page.get_by_role("button", name="Hide code").click()
    expect(page.locator(".jp-CodeCell .jp-Editor")).to_be_hidden()

    page.get_by_role("button", name="Fresh copy").click()
    expect(page.get_by_text("kept as play-goods-circle.old-1.ipynb")).to_be_visible()
    assert "My own note" not in path.read_text("utf-8")
    lab.open(page, "play-goods-circle.old-1.ipynb")
    expect(page.locator("p", has_text="My own note")).to_be_visible()
    expect(page.locator(".to-saved")).to_contain_text("Top of the stack")
    expect(page.get_by_text("Error displaying widget")).to_have_count(0)


def test_one_command_puts_a_board_on_the_projector(browser, tmp_path):
    with started_lab(tmp_path, [COMMAND, "show", "lambs", "--no-browser"]) as lab:
        page = browser.new_page(viewport={"width": 1920, "height": 1080})
        page.goto(f"{lab.address}/?token={lab.token}")
        wait_until_run(page)
        board = page.get_by_role("region", name="The event boards")
        expect(board).to_be_in_viewport(ratio=0.99)
        assert board.bounding_box()["height"] > 900
        expect(page.locator(".jp-CodeCell .jp-Editor")).to_be_hidden()
        expect(page.get_by_role("menubar")).to_be_hidden()
        page.get_by_role("button", name="Leave projector").click()
        expect(page.get_by_role("menubar")).to_be_visible()
        page.context.close()


def test_a_resize_keeps_the_projector_while_another_lesson_is_open(lab, page):
    lab.open(page, "play-village.ipynb")
    for path in "play-martin.ipynb", "play-village.ipynb":
        page.evaluate(
            "(path) => void jupyterapp.commands.execute('docmanager:open', { path })", path
        )
        expect(page.locator(".to-bar")).to_have_count(2)
    expect(page.get_by_role("heading", name="The village", exact=True)).to_be_visible()
    page.get_by_role("button", name="Projector").click()
    size = page.viewport_size
    page.set_viewport_size({"width": 1920, "height": 1080})
    page.wait_for_function(
        "getComputedStyle(document.querySelector('.to-projector .jp-Cell')).zoom > 1.4"
    )
    settle(page)
    expect(page.get_by_role("menubar")).to_be_hidden(timeout=1000)
    page.get_by_role("button", name="Leave projector").click()
    expect(page.get_by_role("menubar")).to_be_visible()
    page.set_viewport_size(size)
