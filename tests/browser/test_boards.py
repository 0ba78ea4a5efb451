"""The boards as a new player meets them, on a page with no Jupyter."""

import pytest
from playwright.sync_api import expect

from browser.accessibility import FIND_OVERFLOW, violations
from browser.student import play_to_the_end
from tableodds import lambs, play_out, stone_age, village
from tableodds_widgets import EventBoards, GoodsCircle, Village

GAMES = {
    GoodsCircle: lambda: stone_age.Game(stone_age.Rules(players=4), seed=1),
    EventBoards: lambda: lambs.Game(lambs.Rules(players=4), seed=1),
    Village: lambda: village.Game(village.Rules(players=4, martin=True), seed=1),
}
every_board = pytest.mark.parametrize("kind", GAMES)
# The log may scroll. Nothing else may be cut off, or hang out of the board.
MISFITS = """(board) => {
  const whole = board.getBoundingClientRect();
  const outside = [...board.querySelectorAll("button, [data-tip], .to-leaf, .to-sheet")]
    .filter((each) => !each.closest(".to-leaf *"))
    .filter((each) => each.getBoundingClientRect().bottom > whole.bottom);
  const cut = [...board.querySelectorAll(".to-sheet")]
    .filter((each) => each.scrollHeight > each.clientHeight + 1);
  return [...outside, ...cut].map((each) => each.outerHTML.slice(0, 120));
}"""


def press(board, name):
    board.get_by_role("button", name=name).first.click()


def phases(host, kind):
    """Yield the board in each of its phases, at its fullest: with four players."""
    finished = play_out(GAMES[kind](), "random", seed=1)
    board = host.show(kind(GAMES[kind](), start_screen=True))
    yield board
    press(board, "Teach me as I play")
    expect(board.get_by_role("group", name="Guide")).to_contain_text("Rule 1")
    yield board
    press(board, "How to play")
    yield board
    board = host.show(kind(finished.undo(6), odds=True))
    yield board
    if kind is EventBoards:
        press(board, "show my hand")
        board.locator(
            ".to-event:has(.to-band) [aria-label^=Take][aria-disabled=false]"
        ).first.click()
        yield board
    board = host.show(kind(finished))
    while kind is EventBoards and board.get_attribute("data-state") == "sheet":
        yield board
        sheet = board.get_by_role("dialog").get_attribute("aria-label")
        board.locator(".to-arrival button").click()
        expect(board.get_by_role("dialog", name=sheet)).to_have_count(0)
    yield board
    press(board, "See the table")
    expect(board.get_by_role("slider")).to_be_visible()
    yield board


@every_board
def test_every_phase_fits_a_laptop_and_a_projector_and_passes_axe(host, kind):
    host.page.set_viewport_size({"width": 1024, "height": 640})
    for number, board in enumerate(phases(host, kind)):
        host.page.emulate_media(color_scheme=["light", "dark"][number % 2], reduced_motion="reduce")
        expect(board).to_be_in_viewport(ratio=1)
        assert board.evaluate(MISFITS) == []
        assert violations(host.page, "main") == []


@every_board
def test_every_phase_fits_a_phone(host, kind):
    host.page.set_viewport_size({"width": 360, "height": 700})
    host.page.emulate_media(reduced_motion="reduce")
    for _ in phases(host, kind):
        assert host.page.evaluate(FIND_OVERFLOW, "main") == []


def test_from_the_start_screen_to_the_replay_and_back_from_a_file(host, tmp_path):
    board = host.show(shown := GoodsCircle(start_screen=True, pace=0))
    board.get_by_label("Name of player 1").fill("<i>Otter")
    board.get_by_label("Who plays seat 2").select_option("random")
    board.get_by_label("A quick game").check()
    board.get_by_text("Choose the deal").click()
    board.get_by_label("Seed").fill("1")
    press(board, "Start the game")
    expect(board.get_by_role("status")).to_contain_text("<i>Otter, your turn")
    with host.page.expect_download() as download:
        press(board, "Save")
    download.value.save_as(tmp_path / "game.json")

    play_to_the_end(board, lambda number: board.locator(".reachable").nth(number % 4).click())
    assert (shown.game.seed, shown.game.rules.huts_to_win) == (1, 1)
    expect(board.get_by_role("dialog")).to_contain_text("found a useful card in")
    board.get_by_role("button", name="takes the lead").first.click()
    board.get_by_role("slider").fill("2")
    expect(board.get_by_role("status")).to_contain_text("Replay: move 2 of")
    expect(board.locator(".to-log li")).to_have_count(2)

    board = host.show(GoodsCircle())
    board.locator("[type=file]").set_input_files(tmp_path / "game.json")
    expect(board.get_by_role("group", name="<i>Otter")).to_be_visible()


@every_board
def test_a_piece_explains_itself_on_hover_on_a_tap_and_on_focus(host, kind):
    board = host.show(kind(play_out(GAMES[kind](), "random", seed=1, max_turns=9)))
    pieces, bubble = board.locator(".to-side [data-tip]"), board.get_by_role("tooltip")
    pieces.nth(0).hover()
    expect(bubble).to_have_text(pieces.nth(0).get_attribute("data-tip"))
    pieces.last.tap()
    expect(bubble).to_have_text(pieces.last.get_attribute("data-tip"))
    pieces.nth(0).focus()
    host.page.keyboard.press("ArrowRight")
    expect(bubble).to_have_text(pieces.nth(1).get_attribute("data-tip"))
    host.page.keyboard.press("Escape")
    expect(bubble).to_be_hidden()
    assert board.locator("button:visible").evaluate_all("all => all.every((b) => b.textContent)")


def test_taking_a_board_is_shown_first_and_a_double_click_does_not_do_it(host):
    game = lambs.Game(seed=1, moves=["play Raid", "play Raid"])
    board = host.show(EventBoards(game, seats=["person", "random"], pace=60))
    board.get_by_role("button", name="Take Contest").dblclick()
    expect(board.get_by_role("dialog")).to_contain_text("Your points: 0")
    press(board, "Not yet")
    expect(board).to_have_attribute("data-played", "2")
    press(board, "Take Contest")
    press(board, "Take it")
    expect(board.locator("[data-seat='0'] .to-face-chip")).to_have_count(2)


def test_a_new_scene_keeps_the_elements_that_did_not_change(host):
    board = host.show(GoodsCircle(stone_age.Game(seed=1)))
    martin = board.locator(".to-martin svg").element_handle()
    press(board, "Move Martin 2")
    expect(board).to_have_attribute("data-played", "1")
    assert martin.evaluate("(each) => each.isConnected")


def test_the_chain_follows_a_move_and_an_arrow_of_the_graph_shows_its_lambs(host):
    host.page.emulate_media(reduced_motion="reduce")
    solo = stone_age.Game(stone_age.Rules(players=1, huts_to_win=1), seed=3)
    board = host.show(GoodsCircle(solo, chain=True))
    press(board, "Move Martin 1")
    expect(board.locator(".to-state.lit")).to_contain_text("1 held")
    expect(board.locator(".to-edge.marked")).to_have_attribute("data-arrow", "0-1")
    board.get_by_text("Why are my own odds different?").click()
    expect(board).to_contain_text("You know more")
    assert violations(host.page, "main") == []

    board = host.show(EventBoards(lambs.Game(seed=1, moves=["play Raid"])))
    press(board, "Graph")
    board.locator(".to-edge.marked").press("Enter")
    expect(board.locator(".to-growing .to-face-chip")).to_have_count(1)
    assert violations(host.page, "main") == []
