import re
import socket
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from playwright.sync_api import expect

from browser.accessibility import violations
from browser.student import answer, go_to_step, hand_in, new_game, play_to_the_end, predict
from tableodds.cli import main


def test_the_lab_keeps_its_token_listens_on_loopback_and_opens_on_the_welcome_page(lab, page):
    port = urlsplit(lab.address).port
    sockets = psutil.Process(lab.process_id).net_connections()
    listening = {s.laddr for s in sockets if s.status == "LISTEN" and s.type == socket.SOCK_STREAM}
    assert listening == {("127.0.0.1", port)}
    with pytest.raises(HTTPError, match="403"):
        build_opener(ProxyHandler({})).open(f"{lab.address}/api/contents")
    page.goto(f"{lab.address}/?token={lab.token}")
    expect(page.get_by_role("heading", name="Welcome to tableodds")).to_be_visible()
    page.get_by_role("link", name="Round and round").click()
    expect(page.get_by_role("heading", name="Round and round")).to_be_visible()


def test_steps_by_keyboard_with_conclusions_that_wait_and_stray_keys_that_do_nothing(lab, page):
    lab.run(page, "01-will-this-flip-help.ipynb")
    foot, conclusion = (
        page.locator(".to-foot"),
        page.locator("p", has_text="what chance looks like"),
    )
    expect(page.get_by_role("button", name="Show all steps")).to_be_hidden()
    predict(page)
    foot.get_by_role("button", name="Next step").press("Enter")
    expect(page.get_by_role("heading", name="Flip ten cards")).to_be_focused()
    for key in "xdd":
        page.keyboard.press(key)
    expect(page.get_by_role("region", name="Predict")).to_be_hidden()
    for tries in range(1, 11):
        expect(conclusion).to_be_hidden()
        page.get_by_role("button", name="face down").first.press("Enter")
        expect(page.get_by_text(f"Tries: {tries}.")).to_be_visible()
    expect(conclusion).to_be_visible()
    expect(foot).to_contain_text("Step 2 of 13: done")
    foot.get_by_role("button", name="Back").focus()
    for key in "Tab", "Space":
        page.keyboard.press(key)
    expect(foot).to_contain_text("Step 3 of 13")
    assert violations(page) == []
    page.get_by_role("button", name="Show code").click()
    page.get_by_role("button", name="Show all steps").click()
    expect(page.locator("p", has_text="It says about what to expect")).to_be_visible()
    page.get_by_role("link", name="sample space").click()
    expect(page.get_by_role("dialog", name="sample space")).to_contain_text("All the outcomes")
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Show all steps").click()
    go_to_step(page, "Hand in")
    page.get_by_text("Open saved work, or").click()
    page.get_by_role("button", name="Start afresh").click()
    expect(page.locator(".to-bar")).to_contain_text("The lesson is blank again")
    expect(foot).to_contain_text("Step 1 of 13")


ONE_LONG_PAGE = """
from tableodds import stone_age
from tableodds_lessons import Lesson
from tableodds_lessons.course.catalogue import questions_of
from tableodds_widgets import GoodsCircle, HutExplorer, TallyGrid

asked = questions_of("hut", 1)
lesson = Lesson("long page", asked.exercises, prediction=asked.prediction)
rules = stone_age.Rules(players=1, huts_to_win=1)
wait = stone_age.hut_wait(rules)
display(lesson.predict(), lesson.show(GoodsCircle(stone_age.Game(rules)), keep="game"))
display(lesson.show(TallyGrid(wait.distribution(up_to=20))), lesson.ask("second card"))
display(lesson.show(wait), lesson.show(HutExplorer(rules)), lesson.look_back())
"""


def test_a_lesson_with_no_steps_from_a_guess_to_the_exact_odds(lab, page):
    lab.run_code(page, ONE_LONG_PAGE)
    expect(page.get_by_text("This opens when").first).to_be_visible()
    expect(page.get_by_text("361/364")).to_have_count(0)
    predict(page, "<b>a</b> dd hunch")

    # Some deals get stuck, so take a known one.
    board = page.get_by_role("region", name="The goods circle").first
    new_game(board, "1")
    page.get_by_label("Show a perfect memory").first.check()
    expect(board.get_by_role("img", name="Hut of berry, arrowhead, tooth")).to_be_visible()
    expect(board.get_by_role("row").nth(1)).to_contain_text(re.compile(r"2/3 .*%\)\d+.*%"))
    cards = board.locator(".reachable")
    play_to_the_end(board, lambda number: cards.nth(number % 3).click())
    expect(board.locator(".to-status")).to_contain_text("Player 1 wins")
    expect(board).to_contain_text("chose a best move in")
    result = board.locator("output").inner_text()
    assert re.fullmatch(r"\d+ turns \(helped\)", result)

    grid = page.get_by_role("region", name="The class's tally")
    grid.get_by_role("group", name="Results").get_by_role("button", name="never:").click()
    grid.get_by_text("Paste results").click()
    grid.get_by_role("textbox").fill(f"7 turns\n{result}\n25")
    grid.get_by_role("button", name="Add these").click()
    expect(grid).to_contain_text("Added 2. Left out: Line 2 used undo")
    grid.get_by_role("button", name="Compare").click()
    expect(grid.get_by_role("status")).to_contain_text("sets of 3 results")

    expect(answer(page, 1, "1/3")).to_contain_text("the useless card")
    expect(answer(page, 1, "66.7%")).to_contain_text("Yes!")

    wait = page.locator(".tableodds-result", has_text="An exact waiting time")
    expect(wait).to_contain_text("361/364")
    wait.get_by_text("≈ 7.09664").click()
    top, bottom = map(int, wait.locator("code:visible").inner_text().split("/"))
    assert top / bottom == pytest.approx(7.096635985959, abs=1e-12)

    page.get_by_role("slider").nth(1).press("ArrowRight")
    expect(page.get_by_text("2211/58786")).to_be_visible()
    page.get_by_role("button", name="Compare with my guess").click()
    expect(page.get_by_role("region", name="Look back")).to_contain_text("<b>a</b> dd hunch")


def test_answers_survive_a_reload_and_a_restart_and_reach_the_teachers_sheet(lab, page, tmp_path):
    name = "01-will-this-flip-help.ipynb"
    lab.run(page, name)
    predict(page)
    go_to_step(page, "Flip ten cards")
    page.get_by_role("button", name="face down").first.click()
    go_to_step(page, 7)
    expect(answer(page, 3, "2/6")).to_contain_text("Count cards, not kinds")
    go_to_step(page, 5)
    expect(answer(page, 1, "1/2")).to_contain_text("one by one")
    expect(answer(page, 1, "75%")).to_contain_text("Yes!")

    lab.stop_kernels(page)
    page.goto("about:blank")
    lab.run(page, name)
    first = page.get_by_role("region", name="Question 1 of").get_by_label("Your answer")
    expect(first).to_have_value("75%")
    expect(page.locator(".to-flips")).to_contain_text("Tries: 1.")
    go_to_step(page, "Hand in")
    mine = hand_in(page, "Otter, =Heron", tmp_path)

    page.get_by_text("Open saved work, or").click()
    page.get_by_role("button", name="Start afresh").click()
    expect(page.get_by_label("Why do you think so?")).to_be_visible()
    go_to_step(page, "Hand in")
    page.get_by_label("Open a hand-in").set_input_files(mine)
    expect(page.locator(".to-bar")).to_contain_text("That work is open")
    go_to_step(page, 5)
    expect(first).to_have_value("75%")

    (tmp_path / "cut.json").write_text(mine.read_text()[:50])
    lab.run_code(page, "from tableodds_lessons import HandInReader\nHandInReader()")
    reader = page.get_by_role("region", name="Read hand-ins")
    reader.get_by_label("Drop the hand-ins").set_input_files([mine, tmp_path / "cut.json"])
    reader.get_by_label("Your class list").fill("Otter\nBadger")
    for text in "cut.json is damaged. It is cut short", "Missing: Badger", "“2/6” for “no help”":
        expect(reader).to_contain_text(text)
    reader.locator("summary", has_text="Otter").click()
    expect(reader.get_by_role("row", name="four cards 1/2 75%")).to_be_visible()
    with page.expect_download() as download:
        reader.get_by_role("button", name="every question").click()
    assert "'=Heron,1. Will this flip help? (edition 2),yes,1" in download.value.path().read_text(
        "utf-8-sig"
    )


def test_a_notebook_in_spanish_has_its_steps_and_questions_in_spanish(lab, page):
    assert main(["lessons", str(lab.folder / "es"), "--language", "es"]) == 0
    lab.run(page, "es/01-will-this-flip-help.es.ipynb")
    foot = page.locator(".to-foot")
    page.get_by_label("Tu respuesta").first.fill("sesenta")
    page.get_by_label("¿Por qué lo crees?").fill("Porque sí")
    page.get_by_label("Tu respuesta").first.press("Enter")
    expect(foot).to_contain_text("Paso 1 de 13: hecho")
    foot.get_by_role("button", name="Siguiente paso").click()
    expect(page.get_by_role("heading", name="Voltea diez cartas")).to_be_visible()
    lab.run(page, "01-will-this-flip-help.ipynb")  # which closes the Spanish one
    expect(foot).to_contain_text("of 13")
