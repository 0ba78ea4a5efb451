"""Games across devices, as students meet them."""

import json

import pytest
from playwright.sync_api import expect

from browser.accessibility import FIND_OVERFLOW, violations
from browser.made_up_language import in_any_language
from classroom_tables import ANN, BO, CY, Classroom, play, seeded_deals  # noqa: F401
from live_room import room_in, whole_course
from tableodds import load_game
from tableodds_classroom.room.tables import hall
from tableodds_widgets.boards.event_boards import teaching


def press(page, name):
    page.get_by_role("button", name=name).first.click()


@pytest.mark.usefixtures("npm")
def test_the_lobby_and_a_seat_are_accessible_on_a_phone_and_names_stay_text(host):
    room, page = Classroom(), host.page
    room.names[BO] = "<b>Bo</b>" * 9
    page.set_viewport_size({"width": 360, "height": 640})

    def check():
        expect(page.locator("main")).to_contain_text("<b>Bo</b>")
        assert violations(page, "main") + page.evaluate(FIND_OVERFLOW, "main") == []

    ann, bo = room.screen(ANN), room.screen(BO)
    bo.open("stone_age")
    host.show(ann.lobby)
    check()
    press(page, "Sit here")
    expect(page.get_by_text("Every seat is taken")).to_be_visible()
    check()
    bo.ask("start")
    room.drop(BO)
    host.show(ann.lobby, ann.board)
    check()
    tools = page.locator(".to-tools :is(button, input)")
    expect(tools).to_have_text(["How to play", "Teach me"])


def test_a_page_asks_again_for_a_computers_move_that_failed(host, monkeypatch):
    monkeypatch.setattr(hall, "PACE", 0.05)
    room = Classroom()
    (cy,) = room.seat("stone_age", [CY], seats=2)
    play([cy], until=lambda: cy.board.scene()["opponent"])
    room.shelf.is_full = True
    board = host.show(cy.board)
    expect(board.get_by_role("alert")).to_have_text("The disk is full.")
    room.shelf.is_full = False
    expect(board).to_have_attribute("data-played", "2")
    expect(board.get_by_role("alert")).to_have_count(0)


# What a student would press next, so that one game need not wait on the test for each click.
PLAY_ON = """() => setInterval(() => {
  const wanted = [".to-arrival button", ".to-taking [data-home]", ".to-event [data-home]"];
  wanted.map((each) => document.querySelector(each)).find(Boolean)?.click();
}, 100)"""


@pytest.fixture
def room(tmp_path):
    with room_in(tmp_path, whole_course()) as client:
        yield client


@pytest.fixture
def device(browser, room):
    """Signs a student in on a device of their own, and opens the tables."""
    contexts, errors = [], []

    def sign_in(code, name, frames, personal=""):
        contexts.append(context := browser.new_context(reduced_motion="reduce"))
        context.on("weberror", lambda event: errors.append(event.error.stack))
        page = context.new_page()
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
        page.goto(room.address)
        boxes = {"Class code": code, "Type your name": name, "Personal code": personal}
        for label, text in boxes.items():
            if text:
                page.get_by_label(label).fill(text)
                page.keyboard.press("Enter")
        page.locator("a[href='play/']").click()
        return page

    yield sign_in
    for context in contexts:
        context.close()
    assert errors == []


def boards_in(frames):
    for frame in frames:
        for name, state in json.loads(frame).get("changed", {}).items():
            if name.startswith("board"):
                yield state["scene"], frame


def test_two_students_and_a_computer_play_the_lamb_game_through_a_drop_out(
    room, device, monkeypatch, tmp_path
):
    monkeypatch.setattr(hall, "PACE", 0.1)
    monkeypatch.setattr(teaching, "SHORT_GAME_CHIPS", 2)
    desk, frames = room.new_class(), ([], [])
    ann, bo = device(desk.code, "Ann", frames[0]), device(desk.code, "Bo", frames[1])
    for name in "The lamb game", "A short game", "3", "Open the table":
        press(ann, name)
    press(bo, "Sit here")
    in_any_language(bo, "Ann")
    press(bo, "Start the game")
    press(ann, "Play here")
    expect(bo.get_by_text("Bo, your turn")).to_be_visible()

    bo.set_viewport_size({"width": 1024, "height": 640})
    expect(bo.locator(".to-board")).to_be_in_viewport(ratio=0.99)
    bo.set_viewport_size({"width": 360, "height": 640})
    bo.get_by_role("group", name="Move log").scroll_into_view_if_needed()
    bo.get_by_text("Bo, your turn").click(trial=True)  # nothing covers it
    assert bo.evaluate("scrollY") > 400

    bo.context.close()
    expect(ann.get_by_text("It is Bo’s turn, but Bo is away.")).to_be_visible()
    in_any_language(ann, "Ann")
    press(ann, "let a computer stand in")
    expect(ann.get_by_text("Ann, your turn")).to_be_visible()
    expect(ann.locator(".to-board")).to_have_attribute("data-played", "3")
    bo = device(desk.code, "Bo", frames[1], desk.student("Bo")["code"])
    press(bo, "Take my seat back")
    expect(bo.get_by_role("group", name="Bo", exact=True)).to_contain_text("you")

    for page in ann, bo:
        page.evaluate(PLAY_ON)
    for page in ann, bo:
        page.get_by_role("dialog", name="The end of the game").wait_for()
    in_any_language(ann, "Ann")
    press(ann, "Play again")
    expect(bo.get_by_text("Ann wants to play again.")).to_be_visible()

    (content,) = room.call(lambda room: room.hall(desk.id).saved_games()).values()
    (tmp_path / "game.json").write_bytes(content)
    moments, secrets_kept = load_game(tmp_path / "game.json").replay(), 0
    for seat, received in enumerate(frames):
        for scene, frame in boards_in(received):
            game = moments[scene["played"]]
            view = game.view(seat)
            assert tuple(card["name"] for card in scene["hand"]) == view.hand
            shown = {*view.hand, *(card for turn in view.log for card in turn.cards)}
            hidden = set(game.view(1 - seat).hand) - shown
            assert [card for card in hidden if card in frame] == []
            secrets_kept += len(hidden)
    assert secrets_kept > 0
