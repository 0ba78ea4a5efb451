"""A teacher and several students go through a whole lesson in a room."""

import re
import time
import zipfile

from playwright.sync_api import expect

from browser.in_a_room import STORED_TEXT, check, give, joined, open_lesson, row, tab
from browser.jupyter_lab import PATIENCE_MS
from browser.made_up_language import in_any_language
from browser.student import answer, go_to_step, open_link, predict, wait_until_saved
from browser.weak_student import WAYS, button, pressing, work_through
from browser.webdriver_page import until
from live_room import answered, blank
from tableodds import Tally

MARKUP = "<img src=x onerror=alert(1)>"
A_DAY_AHEAD = "{ const now = Date.now; Date.now = () => now() + 86_400_000 }"


def pace(desk, step, how):
    button(desk, re.compile(f"^Step {step} ?:")).click()
    button(desk, how).click()


def begin(room, desk):
    desk.goto(f"{room.link}teach/?secret={room.secret}")
    give(desk, "A new class", "7B")
    desk.get_by_label("Today's lesson").select_option(index=3)
    tab(desk, "Students")
    desk.get_by_text("Or type the names").click()
    desk.get_by_label("One on each line").fill("Oda Otter\nHal Heron\nBo Badger")
    button(desk, "Add these").click()
    check(desk)
    button(desk, "Add 3 students").click()
    expect(desk.get_by_text("Added 3 students")).to_be_visible()
    check(desk)
    tab(desk, "Lesson")
    assert room.secret not in desk.url
    with desk.expect_popup() as opened:
        desk.get_by_role("link", name="Open the projector").click()
    return opened.value, opened.value.locator(".to-class-code").inner_text()


def test_a_class_goes_through_a_lesson(room, device, monkeypatch):
    desk, otter, pair = device(), device(), device()
    projector, code = begin(room, desk)
    check(projector)

    otter.goto(f"{room.link}3/")  # a lesson's own link leads to the door
    give(otter, "Class code", "BBBBBB")
    expect(otter.get_by_role("alert")).to_contain_text("No class has that code")
    give(otter, "Class code", code.lower())
    expect(otter.get_by_text("7B: who are you?")).to_be_visible()
    check(otter)
    in_any_language(otter, "Oda", "Hal")
    button(otter, "Oda O.").click()
    pair.goto(f"{room.link}?class={code}")
    button(pair, "Hal H.").click()
    button(pair, "Add a partner").click()
    button(pair, "Bo B.").click()
    expect(pair.get_by_text("Hal Heron and Bo Badger, you are in 7B")).to_be_visible()
    check(pair)
    vole = room.join(code, MARKUP, page="3")
    vole.send_work(answered(blank("two_moves"), "prediction", "5 cards", MARKUP))

    pace(desk, 2, "No further than here")
    open_lesson(otter)
    open_lesson(pair)
    predict(pair, "The middle is likeliest")
    button(pair, "Next step").click()
    expect(button(pair, "Wait here for your class")).to_be_disabled()
    expect(row(desk, "Bo Badger").get_by_role("cell").nth(1)).to_contain_text("here now")
    button(desk, "Pause everyone").click()
    expect(pair.get_by_role("dialog", name="Paused")).to_be_visible()
    check(pair)
    button(desk, "Paused. Press to go on").click()

    # Without Wi-Fi the pair plays on, and each of their results then counts once.
    pair.context.set_offline(True)
    expect(pair.get_by_text("No Wi-Fi")).to_be_visible()
    for moves in range(1, 7):
        button(pair, "1 move").click()
        expect(pair.get_by_text(f"After {moves} move")).to_be_visible()
    steps = [*map(int, re.findall(r"\d", pair.get_by_text("Latest steps").inner_text())[-6:])]
    pair.context.set_offline(False)
    pair.wait_for_selector("body[data-room=sent]")
    button(desk, "See the results").click()
    expect(desk.locator(".to-chip")).to_have_text([str(sum(steps[n : n + 2])) for n in (0, 2, 4)])
    desk.locator(".to-chip").first.click()
    button(desk, "Put on the projector").click()
    expect(projector.get_by_role("img", name="Bar chart: 2 results. The")).to_be_visible()
    button(desk, "Reveal for all").click()
    for screen in projector, pair:
        expect(screen.get_by_role("img", name="2 results, beside exact")).to_be_visible()
        check(screen)
        in_any_language(screen, "Hal Heron", "Bo Badger")
    expect(pair.locator(".to-conclusion:visible")).to_have_count(1)
    check(desk)
    with desk.expect_download() as download:
        desk.get_by_role("link", name="class-results.csv").click()
    assert Tally.read(download.value.path()) == Tally([sum(steps[2:4]), sum(steps[4:])])
    button(desk, "Revealed. Press to hide").click()

    button(desk, "Step 1: guesses").click()
    button(desk, "Put on the projector").click()
    expect(projector.get_by_text("2 guesses")).to_be_visible()
    expect(projector.get_by_role("listitem")).to_have_count(0)
    button(desk, f"5 cards: {MARKUP}").click()
    expect(projector.get_by_role("listitem")).to_have_text([f"5 cards: {MARKUP}"])
    assert not re.search("Otter|Heron|Badger", projector.content())
    check(projector)

    tab(desk, "Lesson")
    button(desk, "Let them past step 2").click()
    pace(desk, 5, "Bring all here")
    for given in "7", "8", "7":
        answer(pair, 2, given)
        wait_until_saved(pair)
    expect(desk.get_by_text("Hal Heron, step 5: 3 tries at question 2")).to_be_visible()
    expect(desk.get_by_text("2 now: Bo Badger, Hal Heron")).to_be_visible()
    check(desk)

    answer(pair, 2, "16")
    expect(desk.get_by_text("Nobody seems to be")).to_be_visible()
    go_to_step(otter, 1)
    monkeypatch.setitem(WAYS, ".to-walk", pressing("1 move"))
    work_through(otter)
    expect(otter.get_by_text("Your teacher has your work")).to_be_visible()
    expect(row(desk, "Oda Otter").get_by_role("cell").last).to_contain_text("here now, done")
    tab(desk, "Class results")
    button(desk, "Step 8: drawings").click()
    expect(desk.get_by_role("img", name="mean of 1 drawing")).to_be_visible()
    check(desk)

    # On the pair's device, picking her name does not open Otter's work until the teacher agrees.
    pair.get_by_role("link", name="My class").click()
    button(pair, "Leave").click()
    give(pair, "Class code", code)
    button(pair, "Oda O.").click()
    expect(pair.get_by_text("Are you Oda O.?")).to_be_visible()
    check(pair)
    button(pair, "No code? Ask my teacher").click()
    number = pair.locator("b.to-code").inner_text()
    expect(desk.get_by_text(f"Their screen shows {number}")).to_be_visible()
    button(desk, "Let in Oda Otter").click()
    open_lesson(pair)
    go_to_step(pair, 1)
    expect(pair.get_by_text("Locked in")).to_be_visible(timeout=PATIENCE_MS)
    expect(pair.get_by_label("Why do you think so?")).to_have_value("A hunch")

    tab(desk, "Gradebook")
    button(desk, re.compile("^Count it")).click()
    expect(row(desk, "Oda Otter")).to_contain_text("Finished")
    expect(row(desk, "Bo Badger")).to_contain_text("1 of 50 right at once, 1 with help")
    expect(row(desk, MARKUP)).to_be_visible()
    check(desk)
    tab(desk, "Students")
    with desk.expect_download() as download:
        desk.get_by_role("link", name="Export everything").click()
    names = zipfile.ZipFile(download.value.path()).namelist()
    assert sum(name.startswith("hand-ins/") for name in names) == 3
    tab(desk, "Lesson")
    # What was done without Wi-Fi still arrives after the end of the lesson.
    otter.context.set_offline(True)
    go_to_step(otter, "Exit ticket")
    otter.get_by_label("How do you know?").fill("Thought of it late")
    button(otter, "Keep my answer").click()
    wait_until_saved(otter)
    button(desk, "End the lesson").click()
    expect(pair.get_by_label("Class code")).to_be_visible()
    otter.context.set_offline(False)
    expect(otter.get_by_label("Class code")).to_be_visible()
    button(desk, "Oda Otter").click()
    expect(desk.get_by_text("Thought of it late")).to_be_visible()


def test_the_teacher_previews_a_lesson_from_the_library(room, device):
    (desk := device()).goto(f"{room.link}teach/?secret={room.secret}")
    with desk.expect_popup() as opened:
        desk.get_by_role("link", name="Preview: Will this flip help?").click()
    predict(opened.value)
    expect(opened.value.get_by_text("This is a preview")).to_be_visible()
    check(desk)
    assert room.screen().scene["classes"] == []


def test_a_clock_that_is_ahead_hides_no_fresh_start_and_a_deletion_reaches_the_device(room, device):
    def tries():
        return desk.scene["open"]["live"]["rows"][0]["tries"]

    desk, ahead, right = room.new_class(), device(), device()
    desk.teach("1")
    ahead.add_init_script(A_DAY_AHEAD)
    ahead.on("worker", lambda worker: worker.evaluate(A_DAY_AHEAD))
    personal = joined(room, ahead, desk.code)
    open_lesson(ahead)
    predict(ahead, "From tomorrow")
    desk.until(lambda: desk.scene["open"]["live"]["rows"] and tries() == 1)
    clock = re.search(r'"clock": ?(\d+)', ahead.evaluate(STORED_TEXT))[1]
    assert int(clock) / 1000 > time.time() + 80_000
    ahead.goto("about:blank")

    joined(room, right, desk.code, personal)
    open_lesson(right)
    expect(right.get_by_text("Locked in.")).to_be_visible()
    go_to_step(right, "Hand in")
    right.get_by_text("Open saved work, or start afresh").click()
    button(right, "Start afresh").click()
    desk.until(lambda: tries() == 0)
    for page in right, ahead:
        open_link(page, f"{room.link}1/#1")
        expect(page.get_by_label("Why do you think so?")).to_have_value("")
        page.wait_for_selector("body[data-room=sent]")
    assert "From tomorrow" in ahead.evaluate(STORED_TEXT)

    ahead.goto("about:blank")
    desk.do("delete_class", name="7B")
    ahead.goto(f"{room.link}1/")
    for page in right, ahead:
        expect(page.get_by_label("Class code")).to_be_visible()
        until(lambda page=page: not page.evaluate(STORED_TEXT), "the work to be gone")
