"""What a student does in the studio, by tapping."""

from playwright.sync_api import expect


def tap(page, name, nth=0):
    page.get_by_role("button", name=name, exact=isinstance(name, str)).nth(nth).click()


def type_in(page, label, text, nth=0):
    box = page.get_by_label(label, exact=True).nth(nth)
    box.fill(str(text))
    box.press("Enter")


def rule(page, words):
    return page.get_by_role("listitem", name=words, exact=True)


def verdict(page):
    return page.locator(".to-verdict")


def invent_doubles(page):
    """From nothing: roll two dice, and win if they are alike. It costs 2, and pays 5."""
    tap(page, "+ Invent a new game")
    tap(page, "Die")
    tap(page, "Done")
    page.get_by_label("How many times").select_option("twice")
    expect(verdict(page)).to_contain_text("Nobody can win yet")
    tap(page, "+ Add a rule")
    tap(page, "If …")
    page.get_by_label("What", exact=True).nth(0).select_option("the first of Die")
    expect(rule(page, "If the first of Die is 1")).to_be_visible()
    page.get_by_label("What", exact=True).nth(1).select_option("the second of Die")
    tap(page, "+ Add a rule inside")
    tap(page, "Win")
    type_in(page, "The game's name", "Doubles")
