"""Go through docs/first-lesson.md as it says, and take its pictures again.

PYTHONPATH=tests python start.py run python -m browser.manual_pictures
"""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from browser.jupyter_lab import COMMAND, chromium, started
from browser.student import go_to_step, predict, wait_until_saved
from browser.weak_student import button
from live_room import ASKING, LAN

PICTURES = Path(__file__).parents[2] / "docs/pictures"


def take(page, name, height=720):
    page.mouse.move(0, 0)
    page.wait_for_timeout(1000)
    taken = page.screenshot(clip={"x": 0, "y": 0, "width": 1280, "height": height})
    few_colours = Image.open(BytesIO(taken)).convert("RGB").quantize(kmeans=1)
    few_colours.save(PICTURES / f"{name}.png", optimize=True)


def give(page, label, text):
    page.get_by_label(label).fill(text)
    page.keyboard.press("Enter")


def walk(context, address, secret):
    desk, student = context.new_page(), context.new_page()
    desk.goto(f"{address}teach/?secret={secret}")
    desk.get_by_text("Getting the lessons ready").wait_for()
    take(desk, "start", 560)
    button(desk, "Let students connect").click()
    desk.get_by_text("Getting the lessons ready").wait_for(state="detached")
    take(desk, "library")
    give(desk, "A new class", "7B")
    desk.get_by_label("Today's lesson").select_option(index=1)
    button(desk, "Bring all here").wait_for()
    take(desk, "new-class", 420)
    with desk.expect_popup() as opened:
        desk.get_by_role("link", name="Open the projector").click()
    code = opened.value.locator(".to-class-code").inner_text()
    take(opened.value, "projector")

    student.goto(f"{address.replace('127.0.0.1', LAN)}?class={code}")
    give(student, "Type your name", "Otter")
    student.get_by_role("link", name="Today's lesson").wait_for()
    take(student, "home")
    student.get_by_role("link", name="Today's lesson").click()
    predict(student)
    go_to_step(student, 3)
    wait_until_saved(student)
    take(student, "board")

    button(desk, "← Classes").click()
    button(desk, "Try a demonstration class").click()
    desk.get_by_text("3 tries at").first.wait_for()
    take(desk, "room")
    button(desk, "Class results").click()
    take(desk, "results")


if __name__ == "__main__":
    with TemporaryDirectory() as home, chromium() as browser:
        context = browser.new_context(ignore_https_errors=True)
        context.set_default_timeout(600_000)
        command = [COMMAND, "room", Path(home, "room"), f"--host={LAN}", "--no-browser"]
        with started(command, Path(home, "log"), ASKING) as (_, found):
            walk(context, *found.groups())
