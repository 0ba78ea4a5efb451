"""The student's page on a shared computer, a bad link and a busy processor."""

import json
import zipfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from browser.accessibility import barriers, violations
from browser.jupyter_lab import PATIENCE_MS
from browser.student import (
    answer,
    fill_in_guess,
    first_move,
    go_to_step,
    open_link,
    predict,
    wait_until_run,
    wait_until_saved,
)
from browser.student_code import code_in

RELEASED = Path(__file__).parents[2] / "samples/class-v1/hand-ins/01-will-this-flip-help-Otter.json"
# As the released site's kernel stored a file, in JupyterLite's drive.
INTO_THE_DRIVE = """(files) => new Promise((done, fail) => {
  const opening = indexedDB.open("JupyterLite Storage - /");
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  opening.onerror = fail;
  opening.onsuccess = () => {
    const change = opening.result.transaction("files", "readwrite");
    for (const [path, text] of Object.entries(files)) {
      const content = text ? btoa(unescape(encodeURIComponent(text))) : "damaged!";
      const about = { name: path.split("/").pop(), path, type: "file", format: "base64", size: 9 };
      change.objectStore("files").put({ ...about, content }, path);
    }
    change.oncomplete = () => done(opening.result.close());
  };
})"""
STORE_V1 = Path(__file__).parents[2] / "samples/browser-store-v1.json"
INTO_THE_STORE = """({ database, version, students, files, progress }) => new Promise((done) => {
  const opening = indexedDB.open(database, version);
  opening.onupgradeneeded = ({ target: { result } }) => {
    const people = result.createObjectStore("students", { keyPath: "id" });
    const [work, steps] = ["files", "progress"].map((name) => result.createObjectStore(name));
    for (const student of students) people.put(student);
    for (const [key, { path, bytes }] of files)
      work.put({ path, bytes: new TextEncoder().encode(bytes) }, key);
    for (const [key, value] of progress) steps.put(value, key);
  };
  opening.onsuccess = () => done(opening.result.close());
})"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def give_name(page, name):
    page.get_by_label("Your name:").last.fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_title("Change who is working")).to_have_text(name)


@contextmanager
def without(page, part):
    """Downloads of this part break off."""
    page.context.route(f"**/python/{part}.bin*", lambda route: route.abort())
    yield
    page.context.unroute(f"**/python/{part}.bin*")


def test_a_guess_made_before_python_outlasts_a_reload_and_a_failed_start(site, page):
    guess = page.get_by_role("region", name="Predict")
    with without(page, "start"):
        page.goto(f"{site}/7/")
        fill_in_guess(guess, "Typed early")
        page.reload()
        expect(guess.get_by_label("Why do you think so?")).to_have_value("Typed early")
        go_to_step(page, 2)
        expect(page.get_by_text("Python could not start")).to_be_visible()
        expect(page.locator(".to-waiting")).to_contain_text("cannot show yet")
        assert violations(page, "body") == []
    # The page's own thread is slowed, as on a busy computer.
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 6})
    with without(page, "flint"):
        button(page, "Try again").click()
        wait_until_saved(page)
        first_move(page)
        go_to_step(page, "The shape of the wait")
        expect(page.get_by_text("did not arrive")).to_be_visible()
    button(page, "Try again").click()
    expect(page.get_by_text("Draw here")).to_be_visible(timeout=PATIENCE_MS)
    page.go_back()
    expect(page.get_by_role("region", name="The goods circle")).to_be_visible()
    page.go_back()
    expect(guess).to_contain_text("Locked in")
    page.go_forward()
    expect(page.get_by_role("heading", name="Build a hut")).to_be_visible()


def test_stop_ends_a_run_and_loses_nothing_even_where_nothing_is_stored(site, page):
    page.add_init_script("IDBObjectStore.prototype.put = () => { throw new Error('full') }")
    open_link(page, f"{site}/6/")
    fill_in_guess(page.get_by_role("region", name="Predict"), "A hunch")
    expect(page.get_by_role("alert").first).to_contain_text("not saving your work (full)")
    go_to_step(page, "Write his rule")
    editor = page.get_by_label("Your code")
    editor.fill("def next_card(card, step): return sum(range(10**14))")
    button(page, "Run").click()
    button(page, "Stop").click()
    expect(button(page, "Run")).to_have_attribute("aria-disabled", "false", timeout=PATIENCE_MS)
    assert "10**14" in code_in(editor)
    editor.fill("def next_card(card, step): return (card + step - 1) % 9 + 1")
    button(page, "Run").click()
    expect(page.get_by_text("passed all")).to_be_visible()
    go_to_step(page, 1)
    expect(page.get_by_text("Locked in.")).to_be_visible()


def test_a_typo_that_was_saved_does_not_stop_the_page(site, page):
    open_link(page, f"{site}/6/#3")
    page.get_by_label("Your code").fill("def next_card(:")
    button(page, "Run").click()
    expect(page.get_by_text("Not yet")).to_be_visible()
    wait_until_saved(page)
    page.reload()
    expect(page.get_by_text("Not yet")).to_be_visible(timeout=PATIENCE_MS)
    go_to_step(page, 1)
    predict(page)


def test_students_share_a_computer_two_tabs_merge_and_all_is_handed_in(site, page, tmp_path):
    open_link(page, f"{site}/1/")
    predict(page, "Otter's reason")
    give_name(page, "Otter")
    other = page.context.new_page()
    other.goto(f"{site}/1/#7")
    assert barriers(other, "dialog") == []
    button(other, "Otter").click()
    wait_until_saved(other)
    go_to_step(page, 5)
    expect(answer(page, 1, "3/4")).to_contain_text("Yes!")
    expect(answer(other, 3, "3/8")).to_contain_text("Yes!")
    go_to_step(other, 5)
    expect(other.get_by_role("region", name="Question 1 of")).to_contain_text("Yes!")
    wait_until_saved(other)
    other.close()

    page.get_by_title("Change who is working").click()
    with page.expect_navigation():
        page.get_by_label("Type your name").fill("<b>Heron")
        page.keyboard.press("Enter")
    expect(page.get_by_title("Change who is working")).to_have_text("<b>Heron")
    expect(page.get_by_label("Why do you think so?")).to_have_value("")
    page.get_by_role("link", name="All lessons").click()
    expect(page.locator("[data-work]:not(:empty)")).to_have_count(0)
    page.get_by_title("Change who is working").click()
    button(page, "Otter").click()
    expect(page.locator("[data-work]:not(:empty)")).to_have_text("3 of 13 steps")

    page.get_by_role("link", name="Hand in everything").click()
    with page.expect_download(timeout=PATIENCE_MS) as download:
        button(page, "Download all my work").click(timeout=PATIENCE_MS)
    with zipfile.ZipFile(download.value.path()) as archive:
        (work,) = (json.loads(archive.read(name)) for name in archive.namelist())
    asked = {attempt["question"] for attempt in work["attempts"].values()}
    assert (work["names"], asked) == (["Otter"], {"prediction", "four cards", "no help"})
    open_link(page, f"{site}/1/")
    expect(page.get_by_role("heading", name="Start with four cards")).to_be_visible()


def test_work_that_the_released_site_left_opens_on_its_page_and_in_its_notebook(site, page):
    page.goto(f"{site}/python/parts.txt")
    left = {"my-work/one_flip.json": RELEASED.read_text("utf-8"), "50% rule.csv": "a,b"}
    page.evaluate(INTO_THE_DRIVE, left | {"cut.csv": None})
    page.goto(f"{site}/1/")
    button(page, "Earlier work, with no name").click()
    page.get_by_role("link", name="See it").click()
    expect(page.locator(".to-earlier")).to_be_visible(timeout=PATIENCE_MS)
    expect(page.locator(".to-earlier")).to_contain_text("✓ Right at once")
    page.get_by_role("link", name="Notebook").click()
    wait_until_run(page)
    expect(page.locator(".to-earlier")).to_contain_text("✓ Right at once")
    expect(page.get_by_role("alert").filter(has_text="cannot see cut.csv")).to_be_visible()
    expect(page.get_by_text("50% rule.csv")).to_have_count(0)


def test_the_notebook_reports_a_failed_start(site, browser):
    page = browser.new_page()  # on which the kernel's own error is no fault
    with without(page, "jupyter"):
        page.goto(f"{site}/1/?view=code")
        expect(page.get_by_text("Python could not start")).to_be_visible(timeout=PATIENCE_MS)
    page.context.close()


def test_the_stored_sample_of_a_browsers_database_opens(site, page):
    page.goto(f"{site}/python/parts.txt")
    page.evaluate(INTO_THE_STORE, json.loads(STORE_V1.read_bytes()))
    page.goto(site)
    expect(page.locator("[data-work]:not(:empty)")).to_have_text("2 of 13 steps")
    open_link(page, f"{site}/1/")
    expect(page.get_by_role("region", name="Question 1 of")).to_contain_text("Yes!")


def test_work_with_no_name_can_be_claimed_and_a_tab_that_was_left_asks_again(site, page):
    page.goto(site)
    give_name(page, "Heron")
    page.evaluate("sessionStorage.clear()")
    page.evaluate(INTO_THE_DRIVE, {"my-work/one_flip.json": RELEASED.read_text("utf-8")})
    page.reload()
    button(page, "Earlier work, with no name").click()
    with page.expect_navigation():
        page.get_by_label("Your name:").fill("heron")
        page.keyboard.press("Enter")
    expect(page.get_by_title("Change who is working")).to_have_text("Heron")
    expect(page.locator("[data-work]:not(:empty)")).to_have_text("Started")

    page.evaluate("sessionStorage.clear()")  # as when it has been forgotten
    page.keyboard.press("a")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.type(" word")
    expect(page.get_by_role("dialog").locator(".to-names button")).to_have_text(["Heron"])
