"""What a student does on a page."""

import re

from playwright.sync_api import expect

from browser.jupyter_lab import PATIENCE_MS

READY_TO_MOVE = """([board, played]) => (board.dataset.played !== played
  || board.dataset.state === "sheet")
  && board.dataset.state !== "opponent" && { ...board.dataset }"""


def wait_until_run(page):
    """Wait for the end of a run that the page, or its Run all button, has started."""
    page.wait_for_selector("[data-tableodds=ran], [data-tableodds=failed]", timeout=PATIENCE_MS)
    errors = page.locator("[data-mime-type='application/vnd.jupyter.stderr']")
    assert errors.all_inner_texts() == [], errors.all_inner_texts()
    expect(page.locator("[data-tableodds=ran]")).to_be_visible()


def open_link(page, address):
    """Open one of the site's own pages, and wait until Python has run what is on show."""
    page.goto(address)
    wait_until_saved(page)


def wait_until_saved(page):
    page.wait_for_selector("body[data-python=ready][data-saved=true]", timeout=PATIENCE_MS)


def go_to_step(page, number):
    """A number, or else a title."""
    name = f"Step {number}:" if isinstance(number, int) else f": {number}"
    page.get_by_role("navigation", name="Steps").get_by_role("button", name=name).click()


def assert_nothing_is_amiss(page):
    expect(page.locator(":is(.to-error, .to-problem, .to-failed):not(:empty)")).to_have_count(0)
    amiss = r".*(?:NaN|undefined|Loading widget|Error displaying|This opens when).*"
    shown = page.locator(".jp-Notebook:visible, .to-page > main").inner_text()
    assert re.findall(amiss, shown) == []


def first_move(page):
    """Make one on whatever there is to play with, and wait for Python's answer."""
    moves = ".to-table [aria-disabled=false], .to-spread button, .to-walk .to-button"
    page.locator(moves).locator("visible=true").first.click()
    answered = page.locator(".to-board:not([data-played='0']), .to-spread .to-tag")
    answered.or_(page.get_by_text("After 1 move")).first.wait_for()


def new_game(board, seed):
    board.get_by_role("button", name="New game").click()
    board.get_by_text("Choose the deal").click()
    board.get_by_label("Seed").fill(seed)
    board.get_by_role("button", name="Start the game").click()


def predict(page, reason="A hunch"):
    guess = page.get_by_role("region", name="Predict")
    expect(guess).to_be_visible()
    fill_in_guess(guess, reason)
    expect(guess).to_contain_text("Locked in")


def fill_in_guess(guess, reason):
    if guess.get_by_role("radio").count():
        guess.get_by_role("radio").first.check()
    else:
        guess.get_by_label("Your answer").fill("5")
    guess.get_by_label("Why do you think so?").press_sequentially(reason)
    guess.get_by_role("button", name="Lock in").click()


def answer(page, number, given):
    question = page.get_by_role("region", name=f"Question {number} of")
    question.get_by_label("Your answer").fill(given)
    question.get_by_label("Your answer").press("Enter")
    return question.get_by_role("status")


def hand_in(page, names, folder):
    page.get_by_label("Who worked on this?").fill(names)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my hand-in").click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def play_to_the_end(board, press, is_enough=lambda: False, most_moves=600):
    """Call `press(number)` on each of a person's turns, until the game is over."""
    element, played = board.element_handle(), None
    for number in range(most_moves):
        now = board.page.wait_for_function(READY_TO_MOVE, arg=[element, played]).json_value()
        if now["state"] == "over" or is_enough():
            return
        if now["state"] == "sheet":  # a board to take, or an event that has arrived
            sheet = board.get_by_role("dialog")
            label = sheet.get_attribute("aria-label")
            sheet.locator("[data-home]").press("Enter")
            expect(board.get_by_role("dialog", name=label)).to_have_count(0)
            continue
        played = now["played"]
        press(number)
    raise AssertionError("The game did not end.")
