"""A student reads in Spanish, beside others who read in English, and is read to."""

import re

import pytest
from playwright.sync_api import expect

from browser.in_a_room import check, joined, open_lesson, tab
from browser.in_the_editor import add, fill, form, preview, publish
from browser.in_the_studio import invent_doubles, tap
from browser.jupyter_lab import PATIENCE_MS
from browser.made_up_language import choose, in_any_language
from browser.student import answer, first_move, go_to_step, open_link, predict, wait_until_saved
from browser.weak_student import button
from live_room import answered, blank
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
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(reduced_motion="reduce")
    for plain in ("", "glossary-of-terms/") if link == "studio" else ():
        page.goto(f"{site}/{plain}")
        in_any_language(page, "Doubles")
    open_link(page, f"{site}/{link}/")
    in_any_language(page, "Doubles")
    if link == "studio":
        invent_doubles(page)
        for name in "Exact answer", "Play":
            tap(page, name)
            page.wait_for_timeout(500)
            in_any_language(page, "Doubles")
    else:
        button(page, "Start the game").click()
        page.wait_for_selector(".to-table [aria-disabled=false]")
        in_any_language(page, "Doubles")
        if link != "lambs":
            first_move(page)
            in_any_language(page, "Doubles")


def test_a_class_starts_in_the_teachers_language_and_a_test_gives_nothing_away(room, device):
    teacher, desk, otter, frames = room.new_class(), device(), device(), []
    otter.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    joined(room, otter, teacher.code)
    desk.goto(f"{room.link}teach/?secret={room.secret}#class={teacher.id}")
    tab(desk, "Lesson")
    desk.get_by_label("Their pages start in").select_option("Español")
    expect(otter.get_by_role("heading", level=1)).to_contain_text("tu clase es")
    set_quiz(teacher, ("23", "Question 4"))
    otter.locator("a[href*='set-work']").first.click()
    button(otter, re.compile("Empezar")).click()
    expect(otter.locator(".to-asking .to-asked")).to_contain_text("dados")
    with otter.expect_event("dialog") as asked:
        button(otter, "Entregar mi examen").click()
    assert "examen?" in asked.value.message
    assert "6 de las 36" not in "".join(frames)
    assert (
        otter.request.get(f"{room.link.replace('classroom.test', '127.0.0.1')}teach/es.json").status
        == 403
    )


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


def test_the_desk_counts_wrong_ideas_together_and_shows_them_in_its_own_language(room, device):
    teacher, desk, otter = room.new_class(), device(), device()
    teacher.teach("1")
    room.join(teacher.code, "Vole", page="1").send_work(answered(blank(), "four cards", "1/4"))
    joined(room, otter, teacher.code)
    open_lesson(otter)
    predict(otter)
    go_to_step(otter, "Start with four cards")
    answer(otter, 1, "un cuarto")
    desk.goto(f"{room.link}teach/?secret={room.secret}#class={teacher.id}")
    tab(desk, "Lesson")
    idea = desk.get_by_role("listitem").filter(has_text="2 now: Otter, Vole")
    expect(idea).to_contain_text("card")
    desk.locator(".to-language").select_option("es")
    expect(idea).to_contain_text(re.compile("Ask or say: .*carta"))


def test_a_colour_that_is_typed_in_spanish_is_that_colour(site, page):
    open_link(page, f"{site}/studio/?lang=es")
    for name in "+ Inventar un juego nuevo", "Ruleta":
        tap(page, name)
    label = page.get_by_label("Etiqueta 1")
    expect(label).to_have_value("rojo")
    label.fill("Verde")
    label.press("Enter")
    expect(page.locator(".to-swatch").first).to_have_attribute("style", re.compile("leaf"))
    in_any_language(page)
    choose(page, "en")
    expect(page.get_by_label("Label 1")).to_have_value("green")


def test_a_tasks_comments_show_in_spanish_and_its_code_stays_as_it_is(site, page):
    open_link(page, f"{site}/7/?steps=all")
    editor = page.locator(".cm-content").first
    english = editor.inner_text()
    choose(page, "es")
    expect(editor).to_contain_text("# Si ya no falta nada")
    expect(button(page, "Reiniciar el código").first).to_be_disabled()
    choose(page, "en")
    expect(editor).to_have_text(english, use_inner_text=True)
