"""Go through docs/first-lesson.md as it says, hold a carnival, and take the manual's pictures.

PYTHONPATH=tests python start.py run python -m browser.manual_pictures
"""

import re
import time
from io import BytesIO
from pathlib import Path
from random import choice
from tempfile import TemporaryDirectory

from PIL import Image

from at_the_carnival import Stroller, approve_all, stroller
from browser.in_the_editor import preview, write_spinners
from browser.jupyter_lab import COMMAND, chromium, started
from browser.student import go_to_step, predict, wait_until_saved
from browser.weak_student import button
from live_room import ASKING, LAN, Client
from studio_games import INVENTED
from tableodds.designs.examples import examples
from tableodds_classroom.room.carnival import stall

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
    student.goto(f"{address.replace('127.0.0.1', LAN)}7/")
    predict(student)
    go_to_step(student, 2)
    wait_until_saved(student)
    take(student, "board")

    button(desk, "← Classes").click()
    button(desk, "Try a demonstration class").click()
    desk.get_by_text("3 tries at").first.wait_for()
    take(desk, "room")
    button(desk, "Class results").click()
    take(desk, "results")

    desk.goto(f"{address}teach/edit?new")
    write_spinners(desk, Path(__file__).parents[2] / "docs/pictures/board.png")
    button(desk, re.compile("Two spins")).click()
    preview(desk).get_by_role("img").wait_for()
    desk.get_by_role("heading", name="Question: A number").evaluate("it => it.scrollIntoView()")
    take(desk, "editor")

    student.goto(f"{address.replace('127.0.0.1', LAN)}studio/")
    button(student, re.compile("The sum of two dice")).click()
    for name in "Exact answer", "Table":
        button(student, name).click()
    student.set_viewport_size({"width": 1280, "height": 860})
    take(student, "studio", 860)


def hold_a_carnival(context, address, secret):
    room = Client(address, secret)
    desk, designs = (
        room.new_class("7C"),
        [*examples().values(), *(g for g, *_ in INVENTED.values())],
    )
    students = [stroller(room, desk, f"Otter {n}") for n in range(15)]
    games = (each for each in designs if each.has_tokens)
    for student, design, picture in zip(students, games, stall.PICTURES.split(), strict=False):
        student.offer(design, picture=picture)
    approve_all(desk)
    desk.do("set_fair", tokens=500)
    for token in [each.token for each in students]:
        student = Stroller(room, token)  # a line that nobody reads is soon closed
        for booth in (each for each in student.look()["booths"] if not each["is_own"]):
            time.sleep(0.2)  # a student has only so much of the room's time
            student.begin(booth["id"])
            student.finish(lambda moves: time.sleep(0.1) or choice(moves))
    afresh = room.screen("desk", desk.id)
    afresh.do("set_fair", stage="over")
    afresh.do("project", key="carnival")
    (wall := context.new_page()).goto(f"{address}teach/projector#class={desk.id}")
    wall.get_by_text("Which stalls").wait_for()
    take(wall, "carnival")


if __name__ == "__main__":
    with TemporaryDirectory() as home, chromium() as browser:
        context = browser.new_context(ignore_https_errors=True)
        context.set_default_timeout(600_000)
        command = [COMMAND, "room", Path(home, "room"), f"--host={LAN}", "--no-browser"]
        with started(command, Path(home, "log"), ASKING) as (_, found):
            walk(context, *found.groups())
            hold_a_carnival(context, *found.groups())
