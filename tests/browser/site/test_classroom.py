"""The built site, opened over plain HTTP as another computer in the room would open it."""

import gzip
import marshal
import re
from contextlib import redirect_stdout
from functools import partial
from io import StringIO
from random import Random

import pytest
from playwright.sync_api import expect

from browser.accessibility import barriers
from browser.jupyter_lab import PATIENCE_MS, notebook_of
from browser.student import (
    answer,
    assert_nothing_is_amiss,
    go_to_step,
    hand_in,
    open_link,
    play_to_the_end,
    predict,
    wait_until_run,
    wait_until_saved,
)
from course_plans import LESSONS
from tableodds.cli import main

TEACHERS = "für Lehrer"  # which also shows that a site works below the top of a web space
# Whatever leans on NumPy's integers, FLINT, Decimal or a seed could differ in 32 bits.
NUMBERS = """
from tableodds import *
rules = stone_age.Rules()
print(stone_age.chance_of_hut(rules, within=5, strategy="best"), stone_age.hut_wait(rules))
print(stone_age.simulate(rules, ["memory", "random"], games=2000, seed=1).wins)
print([play_out(g.Game(seed=1), "random", seed=1).turns for g in (stone_age, lambs, village)])
from tempfile import mkdtemp
saved = mkdtemp() + "/game.json"
lambs.Game(seed=1).save(saved)
print(repr(load_game(saved)).strip("<>"))
print(lambs.simulate(lambs.Rules(players=3), "sensible", games=300, seed=1).wins)
print(lambs.round_graph(lambs.Rules(players=4)).edges["Raid", "Worship"]["exact"][:30])
print(lambs.drivers(lambs.deck_graph(lambs.Rules(players=4))))
def bet(coins, table):
    if coins in (0, 64):
        return table.end(0) if coins else table.end()
    stake = table.choose(range(min(coins, 64 - coins) + 1))
    return coins + stake if table.flip(0.4) else coins - stake
bets = Model(bet, 21, progress=False)
print(bets.solve().value, round(bets.solve(exact=False).value, 9), bets.game(1).play(5).state)
print(bets.match().simulate(1000, seed=1).wins, round(bets.match(exact=False).length.mean * 1.0, 6))
def bluff(state, table):
    mine = table.roll(9, seen_by=0)
    bet = table.choose((1, 2, 3), seat=0)
    guess, coin = table.together(range(1, 4), range(1, 10))
    table.score(bet * (1 if coin != mine else -5 - guess))
    table.reveal()
    if table.flip(0.9):
        return table.end()
    return None
bluffs = Model(bluff, None, players=2, goal="most", progress=False)
print(bluffs.solve().value, round(bluffs.solve(exact=False).value, 9), bluffs.game(1).view(0).seen)
chance = unknown("p")
def rally(lead, table):
    return table.end(int(lead < 0)) if abs(lead) == 2 else lead + 2 * table.flip(chance) - 1
deuce = Model(rally, 0, players=2, progress=False)
print(deuce.match().chance(), deuce.match().chance().solve("2/3"))
print(sweep(lambda start: Model(bet, start, progress=False), {"start": [32]}, progress=False))
def forgetful(state, table):
    if table.roll(6) == 6:
        return table.end(0)
try:
    Model(forgetful, None).solve()
except InputError as error:
    print(error)
"""
BOARDS = {
    "The goods circle": "GoodsCircle(stone_age.Game(seed=1), seats=['person', 'memory'], **how)",
    "The event boards": "EventBoards(lambs.Game(seed=1), seats=['person', 'sensible'], **how)",
    "The village": "Village(village.Game(martin, 1), seats=['person', 'memory'], **how)",
}
SET_UP = """
from tableodds import *
from tableodds_widgets import *
how, martin = {"pace": 0}, village.Rules(martin=True)
"""
WHERE_IS_THE_FOCUS = """(name) => [".to-table button[aria-disabled=false]", "[data-arrows] *"].map(
  (place) => document.activeElement.matches(`[aria-label="${name}"] ${place}`))"""
COUNT_ANIMATIONS = """window.animations = 0;
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  window.animations += Boolean(this.closest(".to"));
  return animate.apply(this, how);
};"""


@pytest.fixture(scope="module", autouse=True)
def _teachers_edition(folder):
    assert main(["site", str(folder / TEACHERS), "--teacher"]) == 0


def test_work_is_the_same_on_the_page_and_in_the_notebook_and_reaches_the_teacher(
    site, page, tmp_path
):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(site)
    assert page.evaluate("isSecureContext") is False
    expect(page.get_by_text("For the teacher")).to_have_count(0)
    page.get_by_role("link", name="Will this flip help?", exact=True).click()
    predict(page)
    expect(page.get_by_role("button", name="Show all steps")).to_be_hidden()
    go_to_step(page, 5)
    expect(answer(page, 1, "1/2")).to_contain_text("one by one")
    wait_until_saved(page)

    page.get_by_role("link", name="Notebook").click()
    wait_until_run(page)
    first = page.get_by_role("region", name="Question 1 of").get_by_label("Your answer")
    expect(first).to_have_value("1/2")
    expect(answer(page, 1, "75%")).to_contain_text("Yes!")
    page.get_by_role("button", name="Fresh copy").click()
    expect(page.get_by_text("kept as 01-will-this-flip-help.old-1.ipynb")).to_be_visible()
    expect(first).to_have_value("75%")
    with page.expect_navigation():  # or the next lines would look at the notebook
        page.get_by_role("link", name="The lesson's page").click()
    expect(first).to_have_value("75%", timeout=PATIENCE_MS)
    go_to_step(page, "Hand in")
    mine = hand_in(page, "Zoë", tmp_path)

    page.goto(f"{site}/{TEACHERS}/")
    page.get_by_role("link", name="Read hand-ins", exact=True).click()
    reader = page.get_by_role("region", name="Read hand-ins")
    reader.get_by_label("Drop the hand-ins").set_input_files(mine)
    reader.locator("summary", has_text="Zoë").click()
    expect(reader.get_by_role("row", name="four cards 1/2 75%")).to_be_visible()
    assert [address for address in asked if "chardet" in address] == []
    names = "Name\nŁucja Łasica\nBłażej Żubr\n".encode("cp1250")
    reader.get_by_label("Or drop the list").set_input_files(
        {"name": "7b.csv", "mimeType": "text/csv", "buffer": names}
    )
    expect(reader).to_contain_text("Missing: Łucja Łasica, Błażej Żubr.", timeout=PATIENCE_MS)
    assert any("chardet" in address for address in asked)
    assert barriers(page, "body") == []


@pytest.mark.parametrize(("width", "height"), [(360, 640), (1366, 650)])
def test_a_lesson_fits_a_phone_and_a_laptop(site, page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    open_link(page, f"{site}/4/")
    expect(page.get_by_role("heading", level=1)).to_be_in_viewport()
    predict(page)
    for step in range(2, 13):
        go_to_step(page, step)
        wait_until_saved(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, step


def test_on_a_laptop_a_steps_buttons_are_under_its_board_and_the_board_has_their_name(site, page):
    open_link(page, f"{site}/7/")
    page.get_by_label("Your name").fill("Oda Otter")
    page.keyboard.press("Enter")
    predict(page)
    go_to_step(page, "Build a hut")
    board, foot = page.get_by_role("region", name="The goods circle"), page.locator(".to-foot")
    expect(board).to_contain_text("Oda, your turn")
    for height in 768, 650:  # the screen, and what a browser's bars leave of it
        page.set_viewport_size({"width": 1366, "height": height})
        for part in board, foot:
            expect(part).to_be_in_viewport(ratio=0.99)
        box = board.bounding_box()
        assert box["y"] + box["height"] <= foot.bounding_box()["y"] + 1


def test_the_classs_grid_leads_on_the_projector_and_is_on_no_students_page(site, page):
    open_link(page, f"{site}/2/")
    predict(page)
    go_to_step(page, 2)
    cards, grid = (
        page.get_by_role("region", name=n) for n in ("Cards to flip", "The class's tally")
    )
    expect(cards).to_be_visible()
    expect(grid).to_have_count(0)
    page.get_by_role("button", name="Projector").click()
    expect(grid).to_be_visible()
    assert grid.bounding_box()["y"] < cards.bounding_box()["y"]


def move_by_keyboard(page, name, number):
    rng = Random(number)
    for tries in range(100):
        on_a_move, in_a_group = page.evaluate(WHERE_IS_THE_FOCUS, name)
        if on_a_move and rng.random() < 0.6:
            return page.keyboard.press("Enter")
        page.keyboard.press("ArrowRight" if in_a_group and tries < 30 else "Tab")
    raise AssertionError(f"The keyboard found no move in {name}.")


def test_the_browser_gets_the_same_numbers_and_each_game_is_played_by_keyboard(site, page):
    notebook = notebook_of(NUMBERS, SET_UP, *BOARDS.values())
    page.route("**/files/play-lambs.ipynb*", lambda route: route.fulfill(body=notebook))
    page.emulate_media(reduced_motion="reduce")
    page.add_init_script(COUNT_ANIMATIONS)
    page.goto(f"{site}/notebooks/index.html?path=play-lambs.ipynb&view=page")  # a released address
    wait_until_run(page)
    with redirect_stdout(StringIO()) as here:
        exec(NUMBERS, {})
    expect(page.locator(".jp-OutputArea").first).to_have_text(here.getvalue())

    for name in BOARDS:
        board = page.get_by_role("region", name=name)
        play_to_the_end(board, partial(move_by_keyboard, page, name))
        expect(board.get_by_role("status").first).to_contain_text("win")
    assert page.evaluate("animations") == 0
    assert_nothing_is_amiss(page)
    assert barriers(page) == []


def test_the_projector_shows_a_whole_board_large_and_a_move_is_animated(site, page):
    page.set_viewport_size({"width": 1920, "height": 1080})
    page.add_init_script(COUNT_ANIMATIONS)
    page.goto(site)
    page.get_by_role("link", name="Projector: The village", exact=True).click()
    wait_until_saved(page)
    board = page.get_by_role("region", name="The village")
    expect(board).to_be_in_viewport(ratio=0.99)
    assert board.bounding_box()["height"] > 900
    board.get_by_role("button", name="Start the game").click()
    board.locator(".to-table [aria-disabled=false]").first.click()
    page.wait_for_function("animations > 0")
    assert_nothing_is_amiss(page)

    # The same game is there on a laptop, whose browser leaves a page 1366 by 650.
    wait_until_saved(page)
    page.set_viewport_size({"width": 1366, "height": 650})
    open_link(page, f"{site}/village/")
    expect(board.locator(".to-log")).to_contain_text("Player 1 turns token A")
    expect(board).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("path", ["", "teacher/index.html"])
def test_the_plain_pages_are_accessible(site, page, path):
    page.goto(f"{site}/{TEACHERS}/{path}")
    assert barriers(page, "body") == []


def test_the_teachers_links_lead_somewhere_and_students_get_no_notes(folder):
    pages = [folder / TEACHERS / "index.html", *(folder / TEACHERS / "teacher").rglob("*.html")]
    assert len(pages) > 2 * len(LESSONS)
    for page in pages:
        for link in re.findall(r'href="(?!data:|#)([^"?#]+)', page.read_text("utf-8")):
            assert (page.parent / link).is_file(), f"{page.name} links to {link}"
    assert not {"teacher", "tally", "read-hand-ins"} & {path.name for path in folder.iterdir()}
    code = marshal.loads(gzip.decompress((folder / "python/start.bin").read_bytes()))
    assert [name for name in code if re.search(r"/teacher/|/\w+/\w+/note\.py", name)] == []
    assert "tableodds_lessons/course/hut/questions.pyc" in code
