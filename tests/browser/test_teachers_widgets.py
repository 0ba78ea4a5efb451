import io
import re
from pathlib import Path

from openpyxl import load_workbook
from playwright.sync_api import expect

from browser.accessibility import violations
from tableodds import Tally, die
from tableodds_lessons import HandInReader
from tableodds_widgets import TallyGrid

RELEASE = Path(__file__).parents[1] / "samples/class-v1"


def test_the_grid_asks_about_a_paste_and_takes_results_back(host, npm):
    shown = host.show(grid := TallyGrid(die(6)))
    shown.get_by_text("Paste results").click()
    for rows in "Otter\t3\nHeron\t4", "Otter\t3\nHeron\t4\nVole\t6":
        shown.get_by_role("textbox").fill(f"Name\tRoll\n{rows}")
        shown.get_by_role("button", name="Add these").click()
        shown.get_by_role("button", name="Roll").click()
        shown.get_by_role("button", name=re.compile(r"Add \d results")).click()
        expect(shown.get_by_role("button", name="3: 1 so far")).to_be_visible()
    expect(shown).to_contain_text("the 2 that you pasted before")
    assert violations(host.page, "main") == []
    results = shown.get_by_role("group", name="Results")
    shown.get_by_role("button", name="Add only the 1 new").click()
    results.get_by_role("button", name="Remove one 4").click()
    shown.get_by_role("button", name="Clear").click()
    expect(shown).to_contain_text("Undo brings it all back")
    shown.get_by_role("button", name="Undo").click()
    expect(results.get_by_role("button", name="6: 1 so far")).to_be_visible()
    assert grid.tally == Tally([3, 6])


def test_the_gradebook_scrolls_under_its_names_and_downloads(host, npm):
    host.page.set_viewport_size({"width": 480, "height": 800})
    reader = host.show(HandInReader())
    reader.get_by_label("Drop the hand-ins").set_input_files(
        list(RELEASE.glob("hand-ins/0[1-3]*Otter*"))
    )
    book = reader.get_by_role("region", name="Gradebook")
    book.get_by_role("rowheader", name="Otter").scroll_into_view_if_needed()
    book.get_by_role("columnheader").last.scroll_into_view_if_needed()
    assert book.evaluate("(each) => each.scrollLeft") > 0
    expect(book.get_by_role("rowheader", name="Otter")).to_be_in_viewport(ratio=0.9)
    assert violations(host.page, ".to-book") == []
    with host.page.expect_download() as download:
        reader.get_by_role("button", name="Excel").click()
    sheet = load_workbook(io.BytesIO(download.value.path().read_bytes())).active
    assert str(sheet["B2"].value) == book.get_by_role("cell").nth(1).locator("span").inner_text()
