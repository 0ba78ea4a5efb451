"""The rows of a table are shown and corrected on the page, at a laptop's size and a phone's."""

import pytest
from playwright.sync_api import expect

from browser.accessibility import violations
from tableodds import Tally, die
from tableodds_lessons import HandInReader
from tableodds_widgets import TallyGrid

SIZES = [{"width": 1280, "height": 800}, {"width": 390, "height": 844}]
LIST = "Imię;Nazwisko;Klasa\nŁucja;Łasica;7b\nBłażej;Żubr;7b\n<b>Bo</b>;Jeż;7b\n\nStrona 1 z 1\n"
sizes = pytest.mark.parametrize("size", SIZES, ids=["laptop", "phone"])


def as_file(text, encoding):
    return {"name": "7b.csv", "mimeType": "text/csv", "buffer": text.encode(encoding)}


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert violations(page, ".to-table-preview") == []


@sizes
def test_a_class_list_is_asked_about_corrected_and_used(host, npm, size):
    host.page.set_viewport_size(size)
    reader = host.show(HandInReader())
    reader.get_by_label("Or drop the list").set_input_files(as_file(LIST, "cp1250"))
    preview = reader.get_by_role("region", name="Check the rows")
    names = preview.locator(".taken .to-read-as")
    expect(preview).to_be_focused()
    expect(preview.get_by_role("button", name="Use this list")).to_have_count(0)
    assert_fits(host.page)
    preview.get_by_role("button", name="It is the heading").click()
    preview.get_by_role("button", name="'Łucja' is the first name").click()
    expect(names).to_have_text(["Łucja Łasica", "Błażej Żubr", "<b>Bo</b> Jeż"])
    expect(preview.get_by_label("Use line 6")).not_to_be_checked()
    preview.get_by_label("Encoding").select_option(label="Western European")
    expect(names.first).to_have_text("£ucja £asica")
    preview.get_by_label("Encoding").select_option(label="Central European")
    preview.get_by_label("Use line 3").uncheck()
    preview.get_by_label("What column B is").select_option(label="Not used")
    expect(names).to_have_text(["Łucja", "<b>Bo</b>"])
    assert_fits(host.page)
    preview.get_by_role("button", name="Use this list of 2 students").click()
    expect(reader).to_contain_text("Students on the class list: 2.")


@sizes
def test_results_wait_until_their_rows_are_kept(host, npm, size):
    host.page.set_viewport_size(size)
    shown = host.show(grid := TallyGrid(die(6)))
    shown.get_by_text("Paste results").click()
    shown.get_by_role("textbox").fill("Wynik\tIle\n3\t5\n4\t7\nRazem\t12")
    shown.get_by_role("button", name="Add these").click()
    shown.get_by_role("button", name="Cancel").click()
    expect(shown.get_by_role("textbox")).to_have_value("Wynik\tIle\n3\t5\n4\t7\nRazem\t12")
    shown.get_by_role("button", name="Add these").click()
    shown.get_by_label("What column A is").select_option(label="The results")
    shown.get_by_role("button", name="Yes, column B").click()
    expect(shown).to_contain_text("is the total of the rows above")
    assert_fits(host.page)
    shown.get_by_role("button", name="No, leave it out").click()
    expect(shown.locator(".taken .to-read-as")).to_have_text(["3 × 5", "4 × 7"])
    assert grid.tally.total == 0
    shown.get_by_role("button", name="Add 12 results").click()
    expect(shown).to_contain_text("Added 12.")
    assert grid.tally == Tally({3: 5, 4: 7})
