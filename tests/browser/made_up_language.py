"""In a language with an accent on every letter, any plain word on a page is stray English."""

import re
from itertools import permutations
from pathlib import Path

from playwright.sync_api import expect

LOOK = Path(__file__).with_suffix(".js").read_text("utf-8")
NO_ENGLISH = {"tableodds", "table", "odds", "Guff", "Martin", "Python", "think", "hunch"}
NO_ENGLISH |= {*map("".join, permutations("abc"))}
WORD = re.compile(r"\b(?:[A-Za-z][a-z]{2,}|of|to|is|in|or|at|it)\b")


def choose(page, code):
    page.locator(".to-language").select_option(code)
    expect(page.locator("html")).to_have_attribute("lang", code)


def faults(page, *typed):
    """Return the stray English on a page, but for what users typed, and what does not fit."""
    page.wait_for_function("() => globalThis.tableoddsWords && document.readyState === 'complete'")
    found = page.evaluate(LOOK)
    as_written = "|".join([r"`.*?`|\S+\.json", *map(re.escape, typed)])
    stray = (t for t in found["shown"] if {*WORD.findall(re.sub(as_written, "", t))} - NO_ENGLISH)
    return {*stray, *(f"Cut off: {each}" for each in found["cut"])}


def in_any_language(page, *typed):
    assert not (amiss := faults(page, "Otter", *typed)), str(amiss)
