"""Work through a lesson on its page, with wrong answers first and every hint that there is."""

import re
from random import Random

from playwright.sync_api import expect

from browser.jupyter_lab import PATIENCE_MS
from browser.student import play_to_the_end, predict
from browser.student_code import code_in

MOST_PRESSES = 150


def button(within, name):
    return within.get_by_role("button", name=name, exact=isinstance(name, str))


def is_tried(task):
    return "to-tried" in task.get_attribute("class")


def press(task, target):
    """Click, and wait until the widget shows something else."""
    before = task.inner_html()
    target.click()
    task.page.wait_for_function(
        "([task, before]) => task.innerHTML !== before", arg=[task.element_handle(), before]
    )


def until_tried(task, act):
    for number in range(MOST_PRESSES):
        if is_tried(task):
            return
        act(number)
    raise AssertionError(f"This never counts as tried: {task.inner_text()}")


def fill_in_wrongly(task):
    if (choices := task.locator(".to-choice input")).count():
        choices.first.check()
    for box in task.locator("input[type=text]:visible").all():
        box.fill("1")
    for box in task.locator("textarea").all():
        box.fill("I think so")


def take_all_help(task):
    helps = button(task, re.compile("^(Hint|Show the solution|Show me one)$"))
    until_tried(task, lambda _: helps.count() and press(task, helps.first))


def question(task, look):
    if task.get_by_role("region", name="Predict").count():
        return predict(task)
    fill_in_wrongly(task)
    press(task, task.locator("[type=submit]"))
    if not is_tried(task) and task.get_by_text("press the button again").count():
        press(task, task.locator("[type=submit]"))
    if button(task, "Check").count():
        look("wrong")
        take_all_help(task)
    return None


def code(task, look):
    editor = task.get_by_label("Your code")
    editor.fill(code_in(editor).replace("return ", "return oops + "))
    press(task, button(task, re.compile("^Run")))
    expect(task).to_contain_text("Not yet")
    look("wrong")
    take_all_help(task)


def picture(task, look):
    for name in "Grow it all", "Grow the first branches":
        if button(task, name).count():
            press(task, button(task, name))
    blanks, wrong = task.locator("input.to-blank"), task.locator(".to-fill-reply.wrong")
    for target in task.locator(
        ".to-tree-node button:enabled, button.to-two-group, td button[aria-pressed]"
    ).all()[::-1]:
        if not blanks.count() and not wrong.count():
            press(task, target)
    if not wrong.count():
        blanks.first.fill("1" if task.locator(".to-tree").count() else "99")
        blanks.first.press("Enter")
    expect(wrong).to_be_visible()
    look("wrong")
    take_all_help(task)


def guess_chart(task, look):
    plot = task.get_by_role("slider")
    plot.scroll_into_view_if_needed()
    x, y, width, height = plot.bounding_box().values()
    mouse = task.page.mouse
    mouse.move(x + 2, y + height / 2)
    mouse.down()
    mouse.move(x + width - 2, y + height / 2, steps=5)
    mouse.up()
    expect(button(task, "Lock in my guess")).to_have_attribute("aria-disabled", "false")
    button(task, "Lock in my guess").click()
    button(task, "Show the truth").click()


def board(task, look):
    shown = task.locator(".to-board")
    moves = shown.locator(".to-table [aria-disabled=false]")
    pick = Random(1).randrange  # on some deals, taking the moves in turn goes round for ever
    play_to_the_end(shown, lambda _: moves.nth(pick(moves.count())).click(), lambda: is_tried(task))


def cards(task, look):
    hidden = button(task, re.compile("face down"))
    until_tried(task, lambda _: press(task, hidden.first))


def pressing(name):
    return lambda task, look: until_tried(task, lambda _: press(task, button(task, name).last))


def chain(task, look):
    until_tried(task, lambda n: press(task, button(task, "+100 steps" if n == 7 else "Step")))


def sorting(task, look):
    press(task, task.locator(".to-venn-region, .to-scale-words button").last)
    expect(task.locator(".to-fill-reply.wrong")).to_be_visible()
    look("wrong")
    take_all_help(task)


def next_button(selector):
    return lambda task, look: until_tried(task, lambda _: press(task, task.locator(selector).last))


def each_button(task, look):
    for each in task.get_by_role("button").all()[::-1]:
        if not is_tried(task):
            press(task, each)


WAYS = {
    ".to-scale, .to-venn": sorting,
    ".to-line-ups": pressing("Show me one"),
    ".to-secret": next_button(".to-row button"),
    ".to-three": next_button("button[aria-disabled=false]"),
    ".to-bluff": pressing("Raise"),
    ".to-bell, .to-habits": each_button,
    ".to-by-hand": pressing("Spin"),
    ".to-code": code,
    ".to-question": question,
    ".to-guess-all": guess_chart,
    ".to-fill-in": picture,
    ".to-board": board,
    ".to-flips": cards,
    ".to-sampler, .to-long-runs": pressing(re.compile(r"^\+ ")),
    ".to-walk": pressing("1,000 moves"),
    ".to-chain": chain,
    ".to-graph": lambda task, look: task.locator(".to-graph-leaving").first.click(),
    ".to-strategy": pressing("Play it against the best"),
    ".to-rule-sliders": pressing(re.compile("new games", re.IGNORECASE)),
}


def work_through(page, look=lambda moment: None):
    """Do every step. `look` is called with "new", "wrong" and "done" as each one gets there."""
    foot = page.locator(".to-foot")
    while True:
        expect(page.locator(".to-waiting:visible")).to_have_count(0, timeout=PATIENCE_MS)
        look("new")
        expect(page.locator(".to-conclusion:visible")).to_have_count(0)
        for task in page.locator(".to-task:visible").all():
            expect(task.locator("section.to")).to_be_visible()
            way = next(way for kind, way in WAYS.items() if task.locator(kind).count())
            way(task, look)
        expect(foot).to_contain_text(": done")
        look("done")
        if not button(foot, "Next step").count():
            return
        button(foot, "Next step").click()
