"""A teacher's own notebook and a package's course, from the source to the marked sheet."""

import nbformat
import pytest
from playwright.sync_api import expect

from browser.jupyter_lab import PATIENCE_MS
from browser.student import hand_in, open_link, wait_until_run
from browser.weak_student import work_through
from tableodds.cli import main


@pytest.fixture
def notebook(folder, tmp_path_factory, sample_package):
    home = tmp_path_factory.mktemp("teacher")
    assert main(["new-lesson", str(home / "Odd socks")]) == 0
    lesson = nbformat.read(path := home / "Odd socks.ipynb", 4)
    lesson.cells.insert(3, nbformat.v4.new_code_cell('print(open("data/50% rule.csv").read())'))
    lesson.cells.insert(3, nbformat.v4.new_code_cell('for_me_alone = "marks.csv"'))
    nbformat.write(lesson, path)
    (home / "data").mkdir()
    (home / "data/50% rule.csv").write_text("<b>red,3")
    (home / "marks.csv").write_text("private")
    chosen = ["--add", str(path), "--lessons", "3, odd-socks,01-red", "--teacher"]
    chosen += ["--add", str(home / "data/50% rule.csv")]
    assert main(["site", str(folder / "own"), *chosen]) == 0
    return path


def test_it_gets_the_same_page_saving_hand_in_and_marks(
    notebook, folder, site, page, tmp_path, capsys
):
    assert list((folder / "own").rglob("marks.csv")) == []
    page.goto(f"{site}/own/")
    lessons = page.locator("section", has_text="Your lessons").locator(".title")
    expect(lessons).to_contain_text(["Where does Martin", "Do my socks match?", "stop on red"])
    expect(lessons).to_have_count(3)
    open_link(page, f"{site}/own/odd-socks/")
    expect(page.get_by_text("<b>red,3")).to_be_visible()
    work_through(page)
    mine = hand_in(page, "Otter", tmp_path)
    assert main(["sheet", str(mine), "--lesson", str(notebook)]) == 0
    assert "Otter    S" in capsys.readouterr().out

    page.get_by_role("link", name="Notebook").click()
    wait_until_run(page)
    expect(page.get_by_label("Who worked on this?")).to_have_value("Otter")
    open_link(page, f"{site}/own/01-red/")
    work_through(page)
    packaged = hand_in(page, "Otter", tmp_path)
    open_link(page, f"{site}/own/read-hand-ins/")
    reader = page.get_by_role("region", name="Read hand-ins")
    reader.get_by_label("Drop the hand-ins").set_input_files([mine, packaged])
    expect(reader.get_by_role("row", name="Otter S")).to_be_visible(timeout=PATIENCE_MS)
    expect(reader.get_by_role("row", name="Q1 red 0 0 0 1 0")).to_be_visible()

    page.goto(f"{site}/own/teacher/index.html")
    page.get_by_role("row", name="Do my socks match?").get_by_role("link", name="worksheet").click()
    expect(page.get_by_role("heading", name="Work it out")).to_be_visible()
