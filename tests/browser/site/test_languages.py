"""A student reads in Spanish, beside others who read in English, and is read to."""

import re

import pytest
from playwright.sync_api import expect

from browser.in_a_room import check, joined, open_lesson, tab
from browser.in_the_editor import add, fill, form, preview, publish
from browser.in_the_studio import invent_doubles, tap
from browser.jupyter_lab import PATIENCE_MS
from browser.made_up_language import Reader, choose
from browser.student import first_move, go_to_step, open_link, predict, wait_until_saved
from browser.weak_student import button
from setting_work import set_quiz

VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [
    { lang: "en-GB", localService: false },
    { lang: "es-ES", localService: false },
    { lang: "es-MX", localService: true },
  ];
  speechSynthesis.speak = ({ text, voice }) => spoken.push(`${voice.lang} ${text}`);
"""


def test_a_student_switches_in_the_middle_of_a_step_and_answers_in_words(site, page):
    fetched = []
    page.on("request", lambda asked: fetched.append(asked.url))
    page.add_init_script(VOICES)
    open_link(page, f"{site}/1/")
    predict(page)
    go_to_step(page, "And if it does not help")
    box = page.locator(".to-question input[type=text]:visible")
    box.fill("uno de noventa")
    assert [url for url in fetched if url.endswith("es.json")] == []
    expect(button(page, "Read aloud")).to_have_count(0)  # no English voice is the device's own

    choose(page, "es")
    expect(box).to_have_accessible_name("Tu respuesta")
    expect(box).to_have_value("uno de noventa")
    button(page, "Leer en voz alta").click()
    box.fill("uno de noventa y siete")
    box.press("Enter")
    expect(page.locator(".to-reply.wrong")).to_contain_text("Todavía no")
    page.wait_for_function("spoken.some((each) => each.includes('Todavía no'))")
    assert {each.split()[0] for each in page.evaluate("spoken")} == {"es-MX"}
    check(page)
    wait_until_saved(page)
    page.reload()
    expect(page.locator(".to-reply.wrong")).to_contain_text("Todavía no", timeout=PATIENCE_MS)


@pytest.mark.parametrize("link", ["goods-circle", "lambs", "village", "studio"])
def test_a_board_has_no_stray_english_and_nothing_overflows(site, page, link):
    reader = Reader(page)
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(reduced_motion="reduce")
    for plain in ("", "glossary-of-terms/") if link == "studio" else ():
        page.goto(f"{site}/{plain}")
        reader()
    open_link(page, f"{site}/{link}/")
    reader()
    if link == "studio":
        invent_doubles(page)
        for name in "Exact answer", "Play":
            tap(page, name)
            page.wait_for_timeout(500)
            reader()
    else:
        button(page, "Start the game").click()
        page.wait_for_selector(".to-table [aria-disabled=false]")
        reader()
        if link != "lambs":
            first_move(page)
            reader()
    assert not reader.stray - {"Doubles"}, str(reader.stray)
    assert not reader.cut


def test_a_class_starts_in_the_teachers_language_and_a_test_gives_nothing_away(room, device):
    teacher, desk, otter, frames = room.new_class(), device(), device(), []
    otter.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    reader = Reader(vole := device())
    vole.goto(f"{room.link}?class={teacher.code}")
    reader()
    joined(room, otter, teacher.code)
    desk.goto(f"{room.link}teach/?secret={room.secret}#class={teacher.id}")
    tab(desk, "Lesson")
    desk.get_by_label("Their pages start in").select_option("Español")
    expect(otter.get_by_role("heading", level=1)).to_contain_text("tu clase es")
    set_quiz(teacher, ("23", "Question 4"))
    otter.locator("a[href*='set-work']").first.click()
    button(otter, re.compile("Empezar")).click()
    expect(otter.locator(".to-asking .to-asked")).to_contain_text("dados")
    assert "6 de las 36" not in "".join(frames)
    assert (
        otter.request.get(f"{room.link.replace('classroom.test', '127.0.0.1')}teach/es.json").status
        == 403
    )
    assert reader.stray == set()


def test_a_teacher_translates_their_own_lesson(room, device):
    teacher, desk, otter = room.new_class(), device(), device()
    desk.set_default_timeout(PATIENCE_MS)
    joined(room, otter, teacher.code)
    desk.goto(f"{room.link}teach/?secret={room.secret}")
    desk.get_by_role("link", name="New lesson").click()
    desk.get_by_label("The lesson's title").fill("Socks")
    fill(desk, "Text", "A drawer is full of socks.")
    add(desk, "a question", "A number")
    fill(desk, "The question", "What is half of [[2 * 3]]?")
    fill(desk, "Key", "3")
    form(desk).get_by_text("This step in Español").click()
    boxes = form(desk).locator("textarea[lang=es]")
    for place, text in enumerate(["Medias", "Un cajón **lleno**.", "¿La mitad de [[2*3]]?"]):
        boxes.nth(place).fill(text)
    preview(desk)
    check(desk)
    publish(desk, "7B")
    open_lesson(otter)
    choose(otter, "es")
    expect(otter.get_by_role("heading", name="Medias")).to_be_visible()
    expect(otter.locator(".to-text strong")).to_have_text("lleno")
    expect(otter.locator(".to-asked")).to_have_text("¿La mitad de 6?")
