"""What a teacher and a student do on a room's pages."""

from playwright.sync_api import expect

from browser.accessibility import barriers
from browser.student import wait_until_saved
from browser.weak_student import button

STORED_TEXT = """async () => {
  const asked = (it) => new Promise((done) => (it.onsuccess = () => done(it.result)));
  const names = (await indexedDB.databases()).map(({ name }) => name);
  const base = await asked(indexedDB.open(names.find((name) => name.startsWith("tableodds"))));
  const all = (name) => asked(base.transaction(name).objectStore(name).getAll());
  const files = (await all("files")).map(({ bytes }) => new TextDecoder().decode(bytes));
  const students = (await all("students")).map(({ name }) => name);
  base.close();
  return [...files, ...students].join("");
}"""


def check(page):
    assert not (found := barriers(page, "body")), found


def give(page, label, text):
    page.get_by_label(label).fill(text)
    page.get_by_label(label).press("Enter")


def open_lesson(page):
    page.get_by_role("link", name="Today's lesson").click()
    wait_until_saved(page)


def tab(desk, name):
    button(desk.get_by_role("navigation"), name).click()


def row(desk, name):
    return desk.get_by_role("row").filter(has_text=name)


def joined(room, page, code, personal=""):
    page.goto(f"{room.link}?class={code}")
    if personal:
        button(page, "Otter").click()
        give(page, "Personal code", personal)
    else:
        give(page, "Type your name", "Otter")
    expect(page.get_by_text("Otter, you are in")).to_be_visible()
    return page.locator(".to-code").text_content()
