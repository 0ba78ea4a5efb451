"""Work is set on the desk, done on a student's page, marked, and released."""

import json
import re

from playwright.sync_api import expect

from browser.in_a_room import STORED_TEXT, check, give, joined, open_lesson, row, tab
from browser.made_up_language import in_any_language
from browser.student import go_to_step, open_link, predict, wait_until_saved
from browser.weak_student import button
from live_room import answered, blank
from setting_work import TOTALS, TWO_WAY, counted_chance, set_quiz
from tableodds_lessons.work.file_format import WORK_FILE


def all_that_arrives(page):
    """Return what gives the text of every message so far, and of every file."""
    texts, addresses = [], set()
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: texts.append(text)))
    page.on("response", lambda reply: reply.status == 200 and addresses.add(reply.url))
    again = "(all) => Promise.all(all.map(async (each) => (await fetch(each)).text()))"
    return lambda: "".join(texts + page.evaluate(again, sorted(addresses)))


def saved(page):
    expect(page.get_by_text("✓ Saved")).to_be_visible()


def set_a_quiz(desk):
    tab(desk, "Set work")
    button(desk, "Set new work").click()
    button(desk, re.compile("^A quiz")).click()
    desk.get_by_label("Questions from").select_option("1")
    desk.get_by_label("equally likely cards (easier)").check()
    desk.get_by_label("Ask for a reason too").check()
    desk.get_by_label("Questions from").select_option("5")
    desk.get_by_label("Label a tree").check()
    desk.get_by_label("Due", exact=True).fill("2099-07-01T16:00")
    check(desk)
    button(desk, "Set it").click()


def test_a_quiz_is_set_sat_marked_and_released(room, device):
    teacher, desk, otter = room.new_class(), device(), device()
    arrived = all_that_arrives(otter)
    joined(room, otter, teacher.code)
    desk.goto(f"{room.link}teach/?secret={room.secret}#class={teacher.id}")
    set_a_quiz(desk)
    otter.get_by_role("link", name="Due Wed 1 Jul, 16:00").click()
    button(otter, "Start the test").click()
    right = counted_chance(otter.locator(".to-asking .to-asked").inner_text())
    expect(row(desk, "Otter")).to_contain_text("sitting, 15 min left")

    # What is typed with no network outlasts the page, and a lesson's address leads back here.
    otter.context.set_offline(True)
    otter.get_by_label("Your answer").fill("1/97")
    otter.get_by_label("Show your working").fill("I guessed")
    expect(otter.get_by_text("What you type is kept here")).to_be_visible()
    otter.goto("about:blank")
    otter.context.set_offline(False)
    otter.goto(f"{room.link}1/")
    expect(otter.get_by_label("Show your working")).to_have_value("I guessed")
    saved(otter)
    button(otter, "Next →").click()
    otter.locator(".to-fork input").first.fill("1/97")
    saved(otter)
    otter.context.set_offline(True)
    otter.get_by_role("checkbox").nth(1).check()
    button(otter, "← Back").click()
    expect(otter.get_by_label("Show your working")).to_have_value("I guessed")
    button(otter, "Next →").click()
    expect(otter.locator(".to-fork input").first).to_have_value("1/97")
    otter.context.set_offline(False)
    saved(otter)
    button(otter, "Raise hand").click()
    expect(desk.get_by_text("Otter has a hand up: Quiz, question 2")).to_be_visible()
    check(otter)
    check(desk)
    button(desk, "Done with Otter").click()
    button(desk, "Pause the test").click()
    expect(otter.get_by_text("Your clock has stopped")).to_be_visible()
    button(desk, "Paused. Press to go on").click()
    expect(otter.get_by_role("checkbox").nth(1)).to_be_checked()
    button(otter, "Hand in my test").click()
    expect(otter.get_by_text("✓ Handed in")).to_be_visible()

    button(desk, "Questions (1 to mark)").click()
    button(desk, "Mark 1 of question 1").click()
    desk.get_by_label("Comment, if you have one").fill("Count the cards.")
    solution = desk.locator(".to-key-given p").last.inner_text()
    check(desk)
    button(desk, "Half a mark").click()
    expect(desk.get_by_text("All are marked")).to_be_visible()
    before = arrived()
    assert "I guessed" in before
    assert not [each for each in (solution, f'"{right}', "Count the cards.") if each in before]
    assert len(before) < 500_000  # and so no Python

    button(desk, "Release marks and solutions").click()
    expect(otter.get_by_text("Your mark: 0.5 of 3")).to_be_visible()
    button(otter, "Question 1, partly right").click()
    expect(otter.get_by_text(solution)).to_be_visible()
    expect(otter.get_by_text("Count the cards.")).to_be_visible()
    assert solution in arrived()
    in_any_language(otter, "Quiz", "Count the cards.")
    check(otter)
    tab(desk, "Gradebook")
    expect(row(desk, "Otter")).to_contain_text("17%")
    check(desk)
    desk.get_by_role("link", name="0.5").click()
    give(desk, "Mark for question 2", "1")
    expect(otter.get_by_text("Your mark: 1.5 of 3")).to_be_visible()


def test_tables_are_filled_in_as_homework(room, device):
    set_quiz(desk := room.new_class(), TOTALS, TWO_WAY, is_timed=False)
    joined(room, otter := device(), desk.code)
    otter.get_by_role("link", name="Homework Work").click()
    otter.get_by_label("Your answer").fill("1/97")
    button(otter, "Check").click()
    expect(otter.get_by_text("Fill in every box first")).to_be_visible()
    for box in otter.locator(".to-blanks input").all():
        box.fill(str(sum(map(int, box.get_attribute("aria-label").split(" and ")))))
    otter.keyboard.press("Enter")
    expect(otter.get_by_text("2 tries left")).to_be_visible()
    check(otter)
    in_any_language(otter, "Work")
    button(otter, "Show the solution").click()
    button(otter, "Try new numbers").click()
    expect(otter.get_by_label("Your answer")).to_have_value("")


def test_a_box_reaches_no_other_lesson_and_a_student_resumes_at_their_own_step(room, device):
    desk, laptop, phone = room.new_class(), device(), device()
    desk.teach("6")
    desk.do("bring", step=1)
    personal = joined(room, laptop, desk.code)
    room.join(desk.code, "Otter", personal=personal).send_work(answered(blank(), "no help", "1/2"))
    laptop.goto(f"{room.link}1/?steps=all")
    wait_until_saved(laptop)
    expect(laptop.locator(".to-lesson-step:visible")).to_have_count(1)
    open_link(laptop, f"{room.link}6/")
    go_to_step(laptop, 1)
    predict(laptop)
    go_to_step(laptop, 3)
    forged = json.dumps(WORK_FILE.to_bytes(answered(blank(), "no help", "3/8", "forged")).decode())
    laptop.get_by_role("textbox").last.fill(
        "import js, os\n"
        'print("one_flip" in str(os.listdir("my-work")), hasattr(js, "indexedDB"), "seen")\n'
        'for name in "one_flip.edition-2", "round_and_round.edition-2.old-1":\n'
        f'    open(f"my-work/{{name}}.json", "w").write({forged})'
    )
    button(laptop, "Run").click()
    expect(laptop.get_by_text("False False seen")).to_be_visible()
    wait_until_saved(laptop)
    assert '"reason": "forged"' not in laptop.evaluate(STORED_TEXT)
    laptop.get_by_role("textbox").last.fill("")

    button(laptop, "Raise hand").click()
    (hand,) = desk.until(lambda: desk.scene["open"]["hands"])
    assert hand["where"].endswith("step 3")
    desk.do("write_to", student=hand["student"], step=2, text="Try card 9.")
    expect(laptop.get_by_text("Your teacher says: Try card 9.")).to_be_visible()
    check(laptop)
    joined(room, phone, desk.code, personal)
    open_lesson(phone)
    assert phone.url.endswith("#3")
    button(phone, "Got it").click()
    expect(laptop.get_by_text("Try card 9.")).to_have_count(0)
