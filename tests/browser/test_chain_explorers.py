"""The chain and graph explorers, by mouse, touch and keyboard."""

from fractions import Fraction

import networkx
from playwright.sync_api import expect

from browser.accessibility import FIND_OVERFLOW, violations
from tableodds import Chain, lambs
from tableodds_widgets import ChainExplorer, DeckExplorer, GraphExplorer

WEATHER = Chain.from_matrix([["3/4", "1/4"], ["1/2", "1/2"]], ["dry", "<b>wet</b>"])
FIND_SPILLED_TEXT = """() => [...document.querySelectorAll(".to-state text, .to-edge-label text")]
  .filter((text) => text.getBoundingClientRect().width >
    text.parentNode.querySelector(".to-shape").getBoundingClientRect().width)
  .map((text) => text.textContent)"""


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def test_a_chain_is_walked_and_changed(host):
    explorer = ChainExplorer(WEATHER, seed=1)
    shown, keys = host.show(explorer), host.page.keyboard
    button(shown, "1,000 walkers").tap()
    button(shown, "Step").click()
    expect(shown.get_by_role("status")).to_contain_text("Step 1:")
    assert shown.locator(".to-chain-dots circle").first.evaluate("(dot) => dot.style.offsetPath")
    button(shown, "Run").click()
    expect(shown.get_by_role("status")).to_contain_text("Step 3:")
    button(shown, "Pause").click()

    shown.locator("[data-label='0-1']").tap()
    shown.get_by_label("Chance, such as").fill("1/10")
    keys.press("Enter")
    expect(shown.locator(".to-chain-wait")).to_have_text("10 steps")
    shown.get_by_role("slider").focus()
    for _ in range(2):
        keys.press("ArrowRight")
    expect(shown.locator(".to-chain-wait")).to_have_text("5 steps")
    button(shown, "Done").click()

    shown.get_by_label("Name of a new state").fill("fog")
    keys.press("Enter")
    expect(shown.locator(".to-state")).to_have_count(3)
    shown.locator(".to-matrix button").first.focus()
    for key in "ArrowDown", "ArrowRight", "ArrowRight", "Enter":
        keys.press(key)
    expect(shown.get_by_role("form")).to_contain_text("<b>wet</b> → fog")
    keys.press("Tab")
    keys.type("20%\n")
    expect(shown.locator("[data-label='1-2']")).to_have_text("1/5")
    assert explorer.chain.after(2, "dry")["fog"] == Fraction(1, 25)


def test_an_arrow_is_chosen_by_keyboard_and_by_its_label(host, npm):
    shown = host.show(DeckExplorer(lambs.Rules(players=4)))
    shown.locator("svg").get_by_text("31/14", exact=True).click()
    expect(shown.get_by_role("status")).to_contain_text("31 Strength on 14 cards")
    assert violations(host.page, "main") == []
    shown = host.show(GraphExplorer(networkx.DiGraph([(1, 2), (2, 3, {"road": "<i>A1</i>"})])))
    for key in "Tab", "ArrowRight", "Space":
        host.page.keyboard.press(key)
    expect(shown.locator(".to-bench-card")).to_contain_text("<i>A1</i>")


def test_they_are_accessible_and_fit_a_phone_and_a_projector(host, npm):
    names = ["waiting for the bus", "WWWWWWWWWWWWWWWWWWWW", "雨", "4", "home"]
    dense = Chain.from_matrix([[1, 2, 3, 0, 1]] * 5, names, normalise=True)
    counts = networkx.DiGraph([("dry", "dry", {"weight": 8}), ("dry", "<b>wet</b>")])
    page = host.page
    page.emulate_media(reduced_motion="reduce")
    shown = host.show(ChainExplorer(dense), GraphExplorer(counts, WEATHER), ChainExplorer(WEATHER))
    assert shown.bounding_box()["height"] < 700
    shown.locator(".to-matrix button").first.click()
    button(shown, "Step").click()
    expect(shown.get_by_role("status")).to_contain_text("Step 1:")
    assert page.evaluate("document.getAnimations().length") == 0
    for theme, width in ("light", 1024), ("dark", 360):
        page.emulate_media(color_scheme=theme)
        page.set_viewport_size({"width": width, "height": 768})
        assert violations(page, "main") == []
        assert page.evaluate(FIND_OVERFLOW, "main") == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.evaluate(FIND_SPILLED_TEXT) == []
        page.get_by_label("A graph to look into").locator(".to-matrix button").first.click()
