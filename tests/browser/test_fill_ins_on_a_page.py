"""The pictures to fill in, by mouse, touch and keyboard, on a page with no Jupyter."""

import pytest
from playwright.sync_api import expect

from browser.accessibility import FIND_OVERFLOW, settle, violations
from tableodds import Deck, Distribution, dice, die
from tableodds_widgets import GuessChart, OutcomeTable, Tree, TwoWayTable
from tableodds_widgets.notebook.surface import widget_of

MOVING = "(section) => section.getAnimations({ subtree: true }).length"
MARKUP = "<img src=x onerror=alert(1)>"


def socks():
    return Tree(Deck({"red": 3, "blue": 5}), event=lambda path: path[0] == path[1])


def illness():
    people = {("ill", "+"): 90, ("ill", "-"): 10, ("well", "+"): 891, ("well", "-"): 9009}
    chances = Distribution(people, normalise=True)
    return TwoWayTable(chances, lambda p: p[0], lambda p: p[1], find="ill", given="+")


def after(shown, shown_blanks, *actions):
    widget = widget_of(shown)
    for message in [{"do": "show_one"}] * shown_blanks + [*actions]:
        widget.act(message)
        assert not widget.error
    return widget


def test_a_tree_by_keyboard_alone(host):
    tree, keys = host.show(socks()), host.page.keyboard
    keys.press("Tab")

    def press(name, text=""):
        expect(tree.get_by_label(name, exact=True)).to_be_focused()
        keys.type(text)
        keys.press("Enter")

    press("Grow the first branches")
    press("red", "1/2")
    expect(tree.get_by_role("status")).to_contain_text("equally likely")
    keys.press("ControlOrMeta+a")
    for step in [
        *[("red", "3/8"), ("blue", "0.625")],
        *[("Grow from red",), ("red → red", "2/7"), ("red → blue", "5/7")],
        *[("Grow from blue",), ("blue → red", "3/7"), ("blue → blue", "4/7")],
    ]:
        press(*step)
    expect(tree.get_by_role("button", name="red → red")).to_be_focused()
    for key in "Enter", "Tab", "Tab", "Tab", "Enter":
        keys.press(key)
    press("path red → red", "6/56")
    press("path blue → blue", "5/14")
    press("all chosen paths", "13/28")
    expect(tree).to_contain_text("6/56 + 20/56 = 26/56")


def test_boxes_are_as_large_as_their_chances_and_gather_by_touch(host):
    table = host.show(OutcomeTable(die([1, 1, 1, 2]), die([1, 2, 2]), lambda a, b: a == b))
    for name, choice in ("2 and 1", "False"), ("2 and 2", "True"):
        table.get_by_label(name).focus()
        table.get_by_label(name).select_option(choice)
        table.get_by_role("button", name="Check").tap()
    boxes = table.locator("button[data-box]")
    expect(boxes).to_have_count(4)
    areas = [size["width"] * size["height"] for size in (b.bounding_box() for b in boxes.all())]
    assert [12 * area / sum(areas) for area in areas] == pytest.approx([3, 6, 1, 2], rel=0.03)
    boxes.first.tap()
    expect(table).to_contain_text("3/12 = 1/4")
    boxes.first.press("ArrowDown")
    expect(boxes.nth(2)).to_be_focused()
    table.get_by_role("button", name="Gather into bars").tap()
    expect(table.get_by_role("button", name="True is a bar of 5/12")).to_be_visible()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_gathering_moves_unless_motion_is_reduced(host, motion):
    host.page.emulate_media(reduced_motion=motion)
    table = host.show(OutcomeTable(die(6), die(6), filled=True))
    settle(host.page)
    moving = table.evaluate(
        f"""async (section) => {{
          await new Promise((drawn) => {{
            new MutationObserver(drawn).observe(section, {{ childList: true, subtree: true }});
            section.querySelector(".main").click();
          }});
          return ({MOVING})(section);
        }}"""
    )
    assert moving == 0 if motion == "reduce" else moving >= 36


def test_conditioning_drops_the_rest_and_what_is_left_fills_the_picture(host):
    host.page.emulate_media(reduced_motion="reduce")
    table = host.show(after(illness(), 4))
    table.get_by_role("button", name="+", exact=True).click()
    expect(table.get_by_title("well, -")).to_have_css("opacity", "0")
    whole, ill = (table.locator(s).first.bounding_box() for s in (".to-two-areas", "[title^=ill]"))
    assert ill["width"] == pytest.approx(whole["width"])
    assert ill["height"] / whole["height"] == pytest.approx(90 / 981, abs=0.003)
    table.get_by_label("ill given +").fill("90/981")
    table.get_by_role("button", name="Check").click()
    table.get_by_role("button", name="Turn it round").click()
    expect(table).to_contain_text("P(+ | ill) = 90/100")


def test_a_guess_by_mouse_touch_and_keyboard(host):
    chart = GuessChart(dict.fromkeys(range(5), 0.5))
    shown, page = host.show(chart), host.page
    plot = shown.get_by_role("slider")
    x, y, width, height = plot.bounding_box().values()
    page.mouse.move(x + 0.1 * width, y + 0.8 * height)
    page.mouse.down()
    page.mouse.move(x + 0.5 * width, y + 0.4 * height)
    page.mouse.up()
    page.touchscreen.tap(x + 0.7 * width, y + 0.1 * height)
    for key in "ArrowRight", "PageUp", "ArrowUp":
        plot.press(key)
    shown.get_by_role("button", name="Lock in my guess").click()
    shown.get_by_role("button", name="Show the truth").click()
    expect(shown.get_by_role("status")).to_contain_text("it is 50%")
    assert [*map(float, chart.guess.values())] == pytest.approx([0.2, 0.4, 0.6, 0.9, 0.3], abs=0.02)


def every_phase():
    odd = Deck({MARKUP: 2, "b": 1})
    guess = [{"do": "draw", "heights": [40] * 11}, {"do": "lock"}, {"do": "more", "tries": 10}]
    return [
        after(
            socks(), 2, {"do": "grow", "node": 0}, {"do": "enter", "name": "red → red", "text": "1"}
        ),
        after(socks(), 12),
        after(Tree(odd, event=bool, question=MARKUP), 20),
        after(OutcomeTable(die(4), die([1, 1, 2])), 1),
        after(
            OutcomeTable(die(6), die(6), event=lambda n: n > 9), 20, {"do": "gather", "on": True}
        ),
        after(OutcomeTable(odd, odd, max, event=bool), 2),
        after(illness(), 1),
        after(illness(), 9),
        after(TwoWayTable(odd, str, len, filled=True), 0, {"do": "tap", "heading": 0}),
        after(GuessChart(odd, axis=MARKUP), 0),
        after(GuessChart(dice(2, 6)), 0, *guess, {"do": "reveal"}),
    ]


@pytest.mark.parametrize(("theme", "width"), [("light", 1024), ("dark", 360)])
def test_every_phase_passes_axe_fits_the_screen_and_keeps_text_as_text(host, npm, theme, width):
    page = host.page
    page.emulate_media(color_scheme=theme, reduced_motion="reduce")
    page.set_viewport_size({"width": width, "height": 768})
    host.show(*every_phase())
    settle(page)
    heights = [each.bounding_box()["height"] for each in page.locator("section").all()]
    assert page.locator("main").bounding_box()["height"] >= sum(heights) - 1, "they overlap"
    assert width < 1024 or max(heights) < 768
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    settle(page)
    assert violations(page, "main") == []
    assert page.evaluate(FIND_OVERFLOW, "main") == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.locator("img").count() == 0
