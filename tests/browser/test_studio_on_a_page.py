"""The studio and a model's pieces in a real browser, by touch and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from browser.accessibility import barriers
from browser.in_the_studio import rule, tap, verdict
from tableodds import classics
from tableodds.designs.examples import examples
from tableodds_widgets import Board, Studio


def test_a_sector_is_dragged_by_a_finger(host):
    page, studio = host.page, Studio()
    host.show(studio)
    tap(page, "+ Invent a new game")
    tap(page, "Spinner")
    wheel = page.locator(".to-dragged")
    wheel.scroll_into_view_if_needed()
    box, dot = wheel.bounding_box(), wheel.locator("circle").nth(1).bounding_box()
    start = {"x": dot["x"] + dot["width"] / 2, "y": dot["y"] + dot["height"] / 2}
    end = {"x": box["x"] + 10, "y": box["y"] + box["height"] / 2}  # three quarters round
    finger = page.context.new_cdp_session(page)
    for kind, points in ("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []):
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.evaluate("() => new Promise(requestAnimationFrame)")
    expect(page.locator(".to-piece-chip")).to_contain_text("blue (2/4), yellow (1/4)")
    assert studio.design.pieces[0].weights == {"red": 1, "blue": 2, "yellow": 1}


def test_a_game_is_made_and_undone_with_the_keyboard_alone(host):
    def press(name):
        target = page.get_by_role("button", name=name, exact=True)
        target.wait_for()
        for _ in range(60):
            if target.evaluate("(button) => button === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never came to {name}")

    page = host.page
    host.show(Studio())
    for name in "+ Invent a new game", "Coin", "Done", "+ Add a rule", "If …":
        press(name)
    expect(rule(page, "If Coin is heads")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    expect(rule(page, "If Coin is not heads")).to_be_visible()
    press("+ Add a rule inside")
    press("Win")
    expect(verdict(page)).to_contain_text("gains 0.5 tokens a play")
    page.keyboard.press("Control+z")
    expect(verdict(page)).to_contain_text("Put a rule inside")


@pytest.mark.parametrize("example", ["spinner", "door", "martin"])
def test_the_studio_has_no_barriers(host, example):
    page = host.page
    host.show(Studio(examples()[example]))
    page.locator(".to-piece-chip").last.click()
    page.locator(".to-rule-card").first.click(position={"x": 3, "y": 10})
    tap(page, "+ Add a rule")
    assert not barriers(page, "section.to")
    tap(page, "Exact answer")
    tap(page, "Tree")
    expect(page.get_by_role("img", name=re.compile("A tree of"))).to_be_visible()
    assert not barriers(page, "section.to")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_throw_is_seen_to_happen_unless_motion_is_reduced(host, motion):
    host.page.emulate_media(reduced_motion=motion)
    shown = host.show(Board(classics.snakes_and_ladders(2).game(seed=1)))
    tap(shown, "Roll the die")
    moving = shown.locator(".to-thrown.new .to-solid").evaluate(
        "(die) => getComputedStyle(die).animationName"
    )
    assert (moving == "none") == (motion == "reduce")


@pytest.mark.parametrize(
    "model", [classics.noughts_and_crosses, classics.bluff, classics.snakes_and_ladders]
)
def test_a_models_board_has_no_barriers(host, model):
    board = Board(model().game(seed=1), seats=["person", "random"])
    board.play(board.game.moves()[0])
    host.show(board)
    assert not barriers(host.page, "section.to")
