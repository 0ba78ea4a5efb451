"""On a shared computer, each student's uploads and changed cells are their own."""

from playwright.sync_api import expect

from browser.jupyter_lab import PATIENCE_MS
from browser.site.test_holding_up import INTO_THE_DRIVE, give_name
from browser.student import wait_until_run
from browser.weak_student import button


def change_to(page, name):
    page.get_by_title("Change who is working").click(timeout=PATIENCE_MS)
    with page.expect_navigation():
        page.get_by_label("Type your name").fill(name)
        page.keyboard.press("Enter")
    expect(page.get_by_title("Change who is working")).to_have_text(name, timeout=PATIENCE_MS)


def listed(page):
    names = page.locator(".jp-DirListing-itemText")
    expect(names.filter(has_text="01-will").first).to_be_visible(timeout=PATIENCE_MS)
    return names.all_inner_texts()


def test_uploads_and_changed_cells_stay_with_their_student(site, page):
    def first_cell():
        page.goto(f"{site}/1/?view=code")
        wait_until_run(page)
        return page.locator(".jp-CodeCell .cm-content").first

    page.goto(site)
    give_name(page, "Otter")
    first_cell().click()
    page.keyboard.press("Control+Home")
    page.keyboard.type("# Otter was here\n")
    page.keyboard.press("Control+s")
    expect(page.locator(".jp-NotebookCheckpoint")).to_contain_text("Last Checkpoint")
    page.goto(f"{site}/tree/")
    listed(page)
    with page.expect_file_chooser() as chooser:
        button(page, "Upload").click()
    chooser.value.set_files({"name": "diary.csv", "mimeType": "text/csv", "buffer": b"a,b"})
    expect(page.get_by_text("diary.csv")).to_be_visible()

    change_to(page, "Heron")
    assert "diary.csv" not in listed(page)
    expect(first_cell()).not_to_contain_text("Otter")
    change_to(page, "Otter")
    expect(first_cell()).to_contain_text("Otter was here")
    page.goto(f"{site}/tree/")
    assert "diary.csv" in listed(page)


def test_files_that_were_everybodys_are_nobodys_until_they_are_claimed(site, page):
    page.goto(site)
    give_name(page, "Otter")
    change_to(page, "Heron")
    page.evaluate(INTO_THE_DRIVE, {"diary.csv": "a,b"})
    page.goto(f"{site}/tree/")
    assert "diary.csv" not in listed(page)
    page.get_by_title("Change who is working").click()
    with page.expect_navigation():
        button(page, "Earlier uploads and notebooks").click()
    assert "diary.csv" in listed(page)
    change_to(page, "Otter")  # with "The work on this page is mine" ticked
    assert "diary.csv" in listed(page)
