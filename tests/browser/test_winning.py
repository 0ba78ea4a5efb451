"""The win bar and the account of luck and skill, on a page with no Jupyter and no threads."""

from playwright.sync_api import expect

from browser.accessibility import FIND_OVERFLOW, violations
from browser.test_boards import MISFITS, press
from tableodds import play_out, stone_age
from tableodds_widgets import GoodsCircle


def test_the_bar_counts_as_help_and_the_ending_leads_to_the_costliest_move(host):
    game = play_out(stone_age.Game(seed=2), ["rival", "memory"], seed=1)
    host.page.set_viewport_size({"width": 1024, "height": 640})
    host.page.emulate_media(reduced_motion="reduce")
    board = host.show(GoodsCircle(game.undo()))
    bar = board.get_by_role("group", name="Who will win?")
    expect(bar).to_have_count(0)
    board.get_by_role("checkbox").check()
    expect(bar).to_contain_text("Exact")
    expect(bar).to_contain_text("Player 1: 100%")
    assert board.evaluate(MISFITS) == violations(host.page, "main") == []

    press(board, f"Move Martin {game.history[-1]}")
    ending = board.get_by_role("dialog")
    expect(ending).to_contain_text("(helped)")
    press(board, "Luck or skill?")
    expect(ending).to_contain_text("chose better", timeout=30_000)
    assert board.evaluate(MISFITS) == violations(host.page, "main") == []
    host.page.set_viewport_size({"width": 360, "height": 740})
    assert host.page.evaluate(FIND_OVERFLOW, "main") == []
    ending.get_by_role("button", name="Their chance to win fell from 100% to 0%").click()
    expect(board).to_have_attribute("data-played", "19")
