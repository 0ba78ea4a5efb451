"""Who may see and change what, and what the room refuses."""

import json
from dataclasses import replace
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
import websocket
from hypothesis import given
from hypothesis import strategies as st

from live_room import (
    ClosedError,
    Line,
    RefusedError,
    Screen,
    answered,
    blank,
    new_token,
    room_in,
    upload,
)
from tableodds_classroom.room import limits
from tableodds_classroom.room.server import cookie_name
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.live_class import LARGEST_WORK

PATH = "my-work/one_flip.edition-2.json"
FOREIGN = "http://elsewhere.invalid"  # only ever the value of a header


def reply_to(room, path, **headers):
    link = HTTPConnection(urlsplit(room.address).netloc)
    link.request("GET", path, headers=headers)
    reply = link.getresponse()
    link.close()
    return reply


@pytest.mark.parametrize(
    "path", ["", "projector", "codes?class=1", "download?class=1&what=everything"]
)
def test_the_teachers_pages_need_the_secret(room, desk, path):
    student = room.join(desk.code, "Otter")
    for wrong in "", desk.code, student.token, room.secret[:-1]:
        assert room.get(f"teach/{path}", wrong)[0] == 403
    assert room.get(f"teach/{path}")[0] == 200


@pytest.mark.parametrize("kind", ["desk", "projector"])
def test_the_teachers_sockets_need_the_secret(room, kind):
    for cookie in "", f"{cookie_name(room.secret)}=wrong":
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            Line(f"{room.address}teach/{kind}-socket", cookie=cookie)


def test_the_secret_becomes_a_cookie_that_no_script_and_no_students_page_gets(room):
    reply = reply_to(room, f"/teach/?secret={room.secret}")
    assert (reply.status, reply.getheader("Location")) == (302, "./")
    assert "HttpOnly" in reply.getheader("Set-Cookie")
    assert "Path" not in reply.getheader("Set-Cookie")
    assert reply_to(room, "/teach/?secret=wrong").getheader("Set-Cookie") is None


@pytest.mark.parametrize("name", ["room.sqlite", "teacher-secret.txt"])
def test_the_rooms_own_files_are_not_served_and_are_private(room, tmp_path, name):
    (tmp_path / "site").mkdir()
    for path in (
        name,
        f"../{name}",
        f"%2e%2e/{name}",
        f"scripts/../../{name}",
        f"/{tmp_path}/{name}",
    ):
        assert reply_to(room, f"/{path}").status in (403, 404)
    assert (tmp_path / name).stat().st_mode & 0o077 == 0


def test_every_socket_refuses_a_page_from_elsewhere(room, desk):
    how = {"cookie": f"{cookie_name(room.secret)}={room.secret}"}
    for name in "door", "student", "teach/desk", "teach/projector":
        for origin in FOREIGN, "null", "http://127.0.0.1:1":
            with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
                Line(f"{room.address}{name}-socket", origin=origin, **how)


def test_behind_a_proxy_its_address_is_the_rooms_own(tmp_path, course):
    with room_in(tmp_path, course, "https://school.invalid/maths/") as room:
        desk = room.new_class()
        assert desk.scene["open"]["invitation"]["address"] == "https://school.invalid/maths/"
        assert (
            room.door(origin="https://school.invalid").ask("find", code=desk.code)["name"] == "7B"
        )
        with pytest.raises(websocket.WebSocketBadStatusException):
            room.door(origin="http://school.invalid")
        (tmp_path / "site" / "7").mkdir(parents=True)
        assert reply_to(room, "/7?view=projector").getheader("Location") == "./?next=7"
        secure = reply_to(room, f"/teach/?secret={room.secret}", **{"X-Forwarded-Proto": "https"})
        assert "Secure" in secure.getheader("Set-Cookie")


def test_a_name_alone_never_opens_work_but_its_personal_code_does(room, desk):
    otter = room.join(desk.code, "Oda Otter")
    work = otter.send_work(answered(blank(), "prediction", "5", "a hunch"))
    door, asking = room.door(), {"code": desk.code, "token": (token := new_token())}
    for name in "Oda Otter", "otter,  ODA", "Oda\u200b Otter":
        assert door.ask("join", name=name, **asking)["state"] == "prove"
    with pytest.raises(RefusedError, match="not the personal code"):
        door.ask("join", name="Oda Otter", personal=desk.code, **asking)
    with pytest.raises(ClosedError, match="4401"):
        room.device(token)
    personal = otter.status["people"][0]["code"].lower()
    assert door.ask("join", name="Oda Otter", personal=personal, **asking)["state"] == "in"
    assert (
        WORK_FILE.parse(room.device(token, "1", [PATH]).welcome["files"][PATH].encode(), "") == work
    )


@pytest.mark.parametrize("lets_in", [True, False])
def test_the_teacher_lets_a_student_in_or_not(room, desk, lets_in):
    room.join(desk.code, "Otter")
    door, token = room.door(), new_token()
    check = door.ask("join", code=desk.code, name="Otter", token=token, asks_teacher=True)["check"]
    (knock,) = desk.until(lambda: desk.scene["open"]["knocks"])
    assert (knock["check"], knock["about"]) == (check, "is already working on another device")
    desk.do("let_in", numbers=[knock["number"]], on=lets_in)
    assert door.until(lambda: door.news)[0]["state"] == ("in" if lets_in else "refused")
    assert bool(room.call(lambda r: r.roster.at_device(token))) == lets_in


def test_a_student_cannot_reach_anothers_work_even_with_its_id(room, desk):
    otter, heron = room.join(desk.code, "Otter"), room.join(desk.code, "Heron")
    secret = otter.send_work(answered(blank(), "prediction", "5", "for my eyes"))
    forged = answered(blank(id=secret.id, seed=secret.seed), "exit ticket", "0")
    assert heron.send_work(forged) == forged
    heron.ask("hello", page="1", paths=[PATH], student=1, students=[1])
    assert "for my eyes" not in "".join(heron.heard)
    assert otter.status["people"][0]["code"] not in "".join(heron.heard)
    assert otter.send_work(secret) == secret


def test_a_hand_in_closes_its_name_too(room, desk):
    desk.add_names("Hal Heron")
    work = answered(blank(), "prediction", "5").with_names(["Hal Heron"])
    desk.do("add_hand_ins", files=[upload("a.json", WORK_FILE.to_bytes(work))], is_first=True)
    asking = {"code": desk.code, "name": "Hal Heron", "token": new_token()}
    assert room.door().ask("join", **asking)["state"] == "prove"
    code = desk.student("Hal Heron")["code"]
    assert code in room.get(f"teach/codes?class={desk.id}")[1].decode()
    assert room.door().ask("join", personal=code, **asking)["state"] == "in"


def test_a_partner_gets_neither_ones_earlier_work_nor_ones_code(room, desk):
    otter, heron = room.join(desk.code, "Otter"), room.join(desk.code, "Heron")
    own = heron.send_work(answered(blank(), "prediction", "5", "all my own"))
    personal = heron.status["people"][0]["code"]
    room.door().ask("join", code=desk.code, name="Heron", personal=personal, token=otter.token)
    pair = room.device(otter.token, "1", [PATH])
    pair.send_work(answered(blank(id=own.id), "exit ticket", "1"))
    assert len(pair.status["people"]) == 2
    assert not any(word in "".join(pair.heard) for word in ("all my own", personal))
    assert heron.send_work(own) == own


def test_a_student_cannot_do_what_a_teacher_does(room, desk):
    otter = room.join(desk.code, "Otter", page="play")
    otter.ask("act", name="screen", message={"do": "delete_class", "name": "7B"})
    with pytest.raises(RefusedError, match="not a request"):
        otter.ask("delete_class", name="7B")
    assert desk.look("lesson")["card"]["students"] == 1


def test_guessing_codes_teaches_nothing_and_locks_nobody_out(room, desk):
    earlier, refusals = room.join(desk.code, "Otter"), []
    for _ in range(14):
        door = room.door()
        for _ in range(7):
            try:
                door.ask("find", code="BBBBBB")
            except RefusedError as refusal:
                refusals.append(refusal.args[0][:8])
    assert refusals[:7] == ["No class"] * 6 + ["That was"]
    assert 60 <= refusals.count("No class") <= 64
    door, token = room.door(), new_token()
    for code in "BBBBBB", desk.code:
        assert door.ask("find", code=code)["name"] == ""
        assert door.ask("join", code=code, name="Heron", token=token)["state"] == "waiting"
    (knock,) = desk.until(lambda: desk.scene["open"]["knocks"])
    desk.do("let_in", numbers=[knock["number"]], on=True)
    assert room.device(token).status["school_class"] == "7B"
    assert room.device(earlier.token).status["school_class"] == "7B"


def test_a_class_that_mistypes_from_one_address_needs_no_help(room, desk):
    for number in range(30):
        with pytest.raises(RefusedError, match="No class"):
            room.door().ask("find", code="BBBBBB")
        room.join(desk.code, f"Vole {number}")
    assert desk.look("lesson")["card"]["here"] == 30


def test_a_personal_code_cannot_be_guessed_at_length(room, desk):
    right = room.join(desk.code, "Otter").status["people"][0]["code"]
    asking = {"code": desk.code, "name": "Otter", "token": new_token()}
    for personal in [*["BBBBBB"] * 6, right]:
        with pytest.raises(RefusedError) as refusal:
            room.door().ask("join", personal=personal, **asking)
    assert "Ask your teacher" in refusal.value.args[0]
    assert room.door().ask("join", asks_teacher=True, **asking)["state"] == "waiting"


def test_students_code_is_shown_and_never_run(room, desk, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    work = answered(
        answered(blank("hut"), "play one", code, "Self-reported: failed."), "stuck", code
    )
    room.join(desk.code, "Otter").send_work(work)
    (row,) = desk.teach("7")["rows"]
    assert desk.do("look_at", student=row["id"])["live"]["answers"][0]["given"] == [code]
    assert room.get(f"teach/download?class={desk.id}&what=everything")[0] == 200
    assert not (tmp_path / "ran").exists()


def test_names_and_reasons_stay_text(room, desk):
    markup, formula = "<img src=x onerror=alert(1)>", "=cmd|calc"
    otter = room.join(desk.code, markup, formula, page="1")
    otter.send_work(answered(blank(), "prediction", markup, markup))
    desk.teach("1")
    items = [each["item"] for each in desk.look("results")["exhibits"]["given"]]
    pages = [desk.do("choose", items=items, on=True)["exhibits"]["html"]]
    desk.do("reveal", step=0, on=True)
    pages.append(otter.until(lambda: otter.status["pacing"]["revealed"])["0"])
    desk.do("count_lesson", link="1")
    desk.look("gradebook")
    pages.append(desk.until(lambda: desk.scene["open"]["marks"])["views"]["Effort in lessons"])
    pages.append(room.get(f"teach/report?class={desk.id}")[1].decode())
    assert all("&lt;img" in page and "<img" not in page for page in pages)
    assert f"'{formula}" in room.get(f"teach/download?class={desk.id}&what=csv")[1].decode()


def test_sizes_are_limited(room, desk):
    otter = room.join(desk.code, "Otter")
    with pytest.raises(RefusedError, match="60 letters"):
        room.join(desk.code, "x" * 61)
    with pytest.raises(RefusedError, match="3 students"):
        room.join(desk.code, *"ABCD")
    with pytest.raises(RefusedError, match="6,000 letters"):
        otter.send_work(answered(blank(), "chance", "1" * 6001))
    with pytest.raises(RefusedError, match="damaged"):
        otter.send_work(blank(clock=2**70))
    for line, size in (room.door(), 2001), (otter, 2 * LARGEST_WORK + 1):
        with pytest.raises((ClosedError, ConnectionError, websocket.WebSocketException)):
            line.ask("find", code="x" * size)


def test_answers_arrive_even_when_the_boards_are_too_large(room, desk):
    work = answered(blank(), "chance", "1/2").with_parts("board", {"x": "x" * LARGEST_WORK})
    assert room.join(desk.code, "Otter").send_work(work) == replace(work, widgets={})


def test_counts_are_limited(room, desk, monkeypatch):
    for name in "MOST_STUDENTS", "MOST_PIECES", "MOST_PAGES", "MOST_CLASSES":
        monkeypatch.setattr(limits, name, 1)
    otter = room.join(desk.code, "Otter")
    otter.send_work(answered(blank(), "chance", "1/2"))
    with pytest.raises(RefusedError, match="1 pieces"):
        otter.send_work(blank())
    with pytest.raises(RefusedError, match="class is full"):
        room.join(desk.code, "Heron")
    with pytest.raises(ClosedError, match="4429"):
        room.device(otter.token)
    with pytest.raises(RefusedError, match="Delete an old one"):
        room.new_class("7C")


def test_a_flood_is_refused_and_left_unread_while_others_are_served(room, desk):
    flooder, otter = room.join(desk.code, "Heron"), room.join(desk.code, "Otter")
    for number in range(2000):
        flooder.socket.send(json.dumps({"n": number, "do": "ping"}))
    while "error" not in (reply := flooder.receive()):
        pass
    assert reply["again"]
    assert reply["n"] < 1000
    work = answered(blank(), "chance", "1/2")
    assert otter.send_work(work) == work


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)
FIELDS = ["code", "name", "token", "page", "paths", "text", "step", "done", "message", "snapshot"]


def test_nonsense_gets_a_refusal_and_no_crash(room, desk, caplog, monkeypatch):
    monkeypatch.setattr(limits.Allowance, "wait", lambda _: 0)
    lines = room.door(), room.join(desk.code, "Otter"), Screen(room.address, room.secret)

    @given(
        st.sampled_from(["find", "join", "hello", "work", "at", "act"]),
        st.fixed_dictionaries({}, optional=dict.fromkeys(FIELDS, JSON)),
    )
    def send(do, fields):
        for line in lines:
            line.socket.send(json.dumps({"n": 1, "do": do, **fields}))
            while "n" not in line.receive():
                pass

    send()
    lines[1].socket.send("[" * 100)
    assert "JSON object" in lines[1].until(lambda: lines[1].receive().get("error"))
    assert caplog.text == ""
