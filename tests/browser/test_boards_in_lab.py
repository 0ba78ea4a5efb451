from playwright.sync_api import expect

from browser.student import new_game, play_to_the_end
from tableodds import play_out, village

IMPORTS = "from tableodds import *\nfrom tableodds_widgets import *"
# Makes a move, holds its animation, and clicks three times before any reply can come.
CLICK_WHILE_MOVING = """async (board) => {
  const click = (steps) => board.querySelector(`[aria-label^="Move Martin ${steps}"]`).click();
  await new Promise((drawn) => {
    new MutationObserver(drawn).observe(board, { attributeFilter: ["data-played"] });
    click(2);
  });
  const moving = board.getAnimations({ subtree: true });
  if (!moving.length) throw new Error("Nothing is moving.");
  moving.forEach((animation) => animation.pause());
  [3, 3, 3].forEach(click);
}"""


def test_the_goods_circle_by_keyboard_touch_and_double_click(lab, page):
    lab.run_code(page, IMPORTS, "GoodsCircle(stone_age.Game(seed=1))", "GoodsCircle()")
    board, other = (page.get_by_role("region", name="The goods circle").nth(n) for n in (0, 1))
    board.get_by_role("button", name="Card B").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(board.get_by_role("status").first).to_contain_text("Player 1 moves 2 to card C")
    page.keyboard.press("3")  # JupyterLab would turn the cell into a heading
    expect(board.get_by_role("status").first).to_contain_text("Player 2 moves 3 to card F")
    board.get_by_role("button", name="Card G").tap()
    expect(board).to_have_attribute("data-played", "3")
    board.get_by_role("button", name="Move Martin 1").dblclick(delay=60)
    page.get_by_role("button", name="Undo").first.click()
    expect(board).to_have_attribute("data-played", "3")
    board.get_by_text("Move log").click()
    expect(board.locator(".to-log li")).to_have_count(3)
    expect(other).to_have_attribute("data-played", "0")

    new_game(board, "many")
    expect(board.get_by_role("alert")).to_contain_text("not a whole number")
    expect(board).to_have_attribute("data-played", "3")


def test_a_click_during_an_animation_is_one_plain_move(lab, page):
    lab.run_code(page, IMPORTS, "GoodsCircle(stone_age.Game(seed=1))")
    board = page.get_by_role("region", name="The goods circle")
    board.evaluate(CLICK_WHILE_MOVING)
    expect(board.get_by_role("status").first).to_contain_text("Player 2 moves 3 to card F")
    board.get_by_role("button", name="Move Martin 1").click()
    expect(board.get_by_role("status").first).to_contain_text("Player 1 moves 1 to card G")
    expect(board).to_have_attribute("data-played", "3")


def test_a_whole_lamb_game_by_clicking(lab, page):
    game = "EventBoards(lambs.Game(seed=1), seats=['person', 'sensible'], pace=0, odds=True)"
    lab.run_code(page, IMPORTS, game)
    board = page.get_by_role("region", name="The event boards")
    legal = board.locator(".to-table [aria-disabled=false]")
    play_to_the_end(board, lambda number: legal.nth(number % legal.count()).click())
    expect(board.get_by_role("status").first).to_contain_text("win")


def test_people_who_share_the_screen_keep_their_hands_private_by_keyboard(lab, page):
    lab.run_code(page, IMPORTS, "EventBoards(lambs.Game(seed=1))")
    board = page.get_by_role("region", name="The event boards")
    board.get_by_role("button", name="I am Player 1").press("Enter")
    expect(board.locator(".to-hand .to-band")).to_have_count(5)
    page.keyboard.press("Enter")
    expect(board.get_by_role("status").first).to_contain_text("to Concert")
    expect(board.get_by_role("button", name="I am Player 2")).to_be_visible()
    expect(board.locator(".to-hand .to-band")).to_have_count(0)


def test_the_explorer_follows_a_changed_rule_file(lab, page):
    edit = (
        "from pathlib import Path; from tableodds.lambs.rule_files.rule_file import OUR_FILE\n"
        "text = OUR_FILE.read_text('utf-8').replace('copies = 3', 'copies = 9')\n"
        "Path('mine.toml').write_text(text.replace('Ranger', '<i>Scout</i>'), 'utf-8')"
    )
    lab.run_code(page, IMPORTS, edit, "DeckExplorer(lambs.Rules(players=4, file='mine.toml'))")
    explorer = page.get_by_role("region", name="The deck graph")
    explorer.locator("svg").get_by_text("37/20", exact=True).click()
    expect(explorer.get_by_role("status")).to_contain_text("37 Strength on 20 cards")
    expect(explorer.get_by_role("status")).to_contain_text("<i>Scout</i>")
    page.get_by_label("Explorer", exact=True).select_option("0")
    expect(explorer.locator("svg")).to_contain_text("28/11")


def test_a_combined_game_by_clicking_with_a_ride_and_a_card(lab, page):
    game = play_out(village.Game(village.Rules(martin=True), seed=1), "memory", seed=1)
    lab.run_code(page, IMPORTS, "Village(village.Game(village.Rules(martin=True), 1), odds=True)")
    board = page.get_by_role("region", name="The village")
    expect(board).to_contain_text("It meets Martin: 1/14")

    def press(number):
        button = board.locator(f'[data-key="{game.history[number]}"]')
        button.press("Enter") if number % 4 == 0 else button.click()

    play_to_the_end(board, press)
    expect(board.get_by_role("status").first).to_contain_text(f"Player {game.winners[0] + 1} wins")
    expect(board.locator(".to-log")).to_contain_text("rides with Martin")
    expect(board.locator(".to-log")).to_contain_text("from the deck")


def test_any_game_can_be_played_on_the_plain_board(lab, page):
    lab.run_code(page, IMPORTS, "Board(stone_age.Game(seed=1))")
    board = page.get_by_role("region", name="The board")
    board.get_by_role("button", name="3").click()
    expect(board.get_by_role("status").first).to_contain_text("Player 1: 3.")
