"""How students reach a room."""

import json
import socket
import ssl
import webbrowser
from contextlib import closing, suppress
from dataclasses import replace
from http.client import HTTPConnection, HTTPSConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
from cryptography import x509

from browser.webdriver_page import until
from live_room import (
    ASKING,
    LAN,
    Client,
    ClosedError,
    RefusedError,
    answered,
    blank,
    new_token,
    process_in,
    room_in,
    upload,
)
from tableodds.cli import main
from tableodds_classroom.room import shortcut
from tableodds_classroom.room.network import certificates, network
from tableodds_classroom.room.server import cookie_name
from tableodds_classroom.room.settings import SETTINGS_FILE, Settings, keep_settings, settings_in
from tableodds_classroom.room.teacher_sockets import new_ticket
from tableodds_classroom.site.adapters import Adapter, adapters
from tableodds_lessons.course.catalogue import questions_of
from tableodds_lessons.importing.set_up import lessons_in
from tableodds_lessons.questions.exercise import answer_kind
from tableodds_lessons.steps.joining import JoinForm
from tableodds_lessons.work.class_pass import PASS_FILE
from tableodds_lessons.work.open_work import OpenWork


@pytest.fixture
def room(tmp_path, course):
    with room_in(tmp_path, course, way="", host=LAN) as client:
        client.port = urlsplit(client.address).port
        yield client


def reply(room, path="/", trust=None, host=LAN):
    kind, more = (HTTPSConnection, {"context": trust}) if trust else (HTTPConnection, {})
    connection = kind(host, room.port, timeout=30, **more)
    connection.request("GET", path, headers={"Cookie": f"{cookie_name(room.secret)}={room.secret}"})
    return connection.getresponse()


def set_up(desk, *action, **given):
    if action:
        desk.do(*action, **given)
    return desk.scene["set_up"]


def test_it_is_this_computers_alone_until_the_teacher_chooses_and_again_after(room, desk):
    with pytest.raises(ConnectionRefusedError):
        reply(room)
    assert set_up(desk, "connect", way="plain")["address"] == f"http://{LAN}:{room.port}/"
    assert (reply(room).status, set_up(desk)["first_visitor"]) == (200, "")
    student = Client(set_up(desk)["address"], "").join(desk.code, "Otter")
    desk.until(lambda: set_up(desk)["first_visitor"])
    desk.do("connect", way="local")
    with pytest.raises(Exception, match="(?i)closed|lost|reset|pipe"):
        student.ask("ping")
    with pytest.raises(ConnectionRefusedError):
        reply(room)


def test_students_are_told_of_a_new_address_and_the_old_one_fails_at_once(room, desk):
    student = Client(set_up(desk, "connect", way="plain")["address"], "").join(desk.code, "Otter")
    with pytest.raises(OSError, match="(?i)eof|reset"):
        reply(room, trust=ssl.create_default_context())
    moved = {"is": "moved", "address": set_up(desk, "connect", way="own")["address"]}
    student.until(lambda: moved in student.news)


def test_a_laptop_that_goes_home_and_back_has_the_same_certificate(tmp_path, monkeypatch):
    def wake_with(*found):
        monkeypatch.setattr(network, "adapters", lambda: found)
        laptop.follow_adapters()
        return urlsplit(laptop.address).hostname, certificates.file_to_trust(laptop.certificate)

    school, home = Adapter(False, "Wi-Fi", "127.0.0.3"), Adapter(False, "Wi-Fi", "127.0.0.4")
    listen = network.listen
    monkeypatch.setattr(network, "listen", lambda _, port: listen("127.0.0.1", port))
    monkeypatch.setattr(network, "adapters", list)
    with closing(network.Network(tmp_path, Settings("own"), any_port=True)) as laptop:
        first = wake_with(school)
        assert first[0] == school.ip
        assert wake_with(Adapter(True, "WSL", "127.0.0.5")) == first
        assert wake_with(home)[0] == home.ip
        assert wake_with(school) == first


def test_over_plain_http_the_teachers_pages_are_for_this_computer_alone(room, desk):
    desk.do("connect", way="plain")
    paths = "/teach/", f"/teach/?secret={room.secret}", "/teach/backup", "/teach/desk-socket"
    assert {reply(room, path).status for path in paths} == {403}
    assert reply(room, "/teach/", host="127.0.0.1").status == 200


def test_with_its_own_certificate_nothing_goes_in_the_clear(room, desk, tmp_path):
    assert set_up(desk, "connect", way="own")["address"] == f"https://{LAN}:{room.port}/"
    for path in "/?class=A", "/student-socket", "/teach/":
        assert reply(room, path).getheader("Location") == f"https://{LAN}:{room.port}{path}"
    with pytest.raises(ssl.SSLCertVerificationError):
        reply(room, trust=ssl.create_default_context())
    authority = room.get("teach/certificate")[1]
    trust = ssl.create_default_context(cadata=authority.decode())
    trust.verify_flags |= ssl.VERIFY_X509_STRICT
    with socket.create_connection((LAN, room.port)):  # one that says nothing holds nobody up
        assert reply(room, trust=trust).status == 200
    limits = x509.load_pem_x509_certificate(authority).extensions
    allowed = limits.get_extension_for_class(x509.NameConstraints).value.permitted_subtrees
    assert {str(each.value) for each in allowed} == {f"{LAN}/32", "invalid", "0.0.0.0/32"}
    kept = tmp_path / certificates.OWN.format(LAN)
    assert (kept.read_text().count("BEGIN PRIVATE KEY"), kept.stat().st_mode & 0o077) == (1, 0)
    desk.do("connect", way="plain")
    desk.do("connect", way="own")
    assert room.get("teach/certificate")[1] == authority


def test_a_notebook_follows_to_https_and_then_trusts_no_other_certificate(room, desk, tmp_path):
    desk.do("connect", way="own")
    form = JoinForm(OpenWork("one_flip", questions_of("one_flip")))
    asking = {"address": f"{LAN}:{room.port}", "code": desk.code, "names": "Otter", "personal": ""}
    form.act({"do": "join", "is_own": False, **asking})
    until(lambda: form.scene()["state"] == "in", "the notebook to join")
    form.stop()
    held = PASS_FILE.read("my-work/.live-class.json")
    assert held.address == f"https://{LAN}:{room.port}/"
    assert reply(room, trust=held.trust()).status == 200
    (tmp_path / certificates.OWN.format(LAN)).unlink()
    desk.do("connect", way="own")
    with pytest.raises(ssl.SSLCertVerificationError):
        reply(room, trust=held.trust())


def test_a_build_that_fails_says_why_and_is_tried_again(room, desk, tmp_path, monkeypatch):
    def failure(**settings):
        room.call(lambda inside: inside.network.keep(replace(inside.network.settings, **settings)))
        assert set_up(desk, "build_again")["pages"]["doing"] == "Starting"
        desk.until(lambda: set_up(desk)["pages"]["problem"])
        return "{problem} {details}".format(**set_up(desk)["pages"])

    (tmp_path / "site").write_text("in the way")
    assert "site is a file" in failure()
    (tmp_path / "site").unlink()
    for name, value in {"PATH": "", "PIP_NO_INDEX": "1", "TABLEODDS_PYODIDE_URL": ""}.items():
        monkeypatch.setenv(name, value)
    assert "Connect this computer to the internet" in failure(cache=str(tmp_path / "empty"))


def test_a_schools_certificate_is_checked_and_a_refusal_changes_nothing(room, desk, tmp_path):
    def give(host, *contents):
        files = [upload(f"{n}.pem", each) for n, each in enumerate(contents)]
        with suppress(RefusedError):
            desk.do("connect_as_school", files=files, host=host)
        return desk.error

    (key, pair), (other_key, _) = (
        (text[: text.index(b"-----BEGIN CERT")], text[text.index(b"-----BEGIN CERT") :])
        for text in (certificates._made_for(["localhost"]) for _ in range(2))
    )
    assert "together" in give("localhost", pair)
    assert "belongs to another" in give("localhost", pair, other_key)
    assert "is for localhost, and not for a.example" in give("a.example", pair, key)
    assert (set_up(desk)["way"], list(tmp_path.glob("*.pem"))) == ("", [])
    assert give("Localhost", key, pair) == ""
    assert set_up(desk)["address"] == f"https://localhost:{room.port}/"
    trust = ssl.create_default_context(cadata=pair.decode())
    assert reply(room, trust=trust, host="localhost").status == 200


def test_the_code_shows_no_surname_and_one_device_cannot_fill_a_class(room, desk):
    desk.do("connect", way="plain")
    desk.add_names("Oda Otter\nSam Elk\nSam Emu")
    lan = Client(set_up(desk)["address"], "")
    assert lan.door().ask("find", code=desk.code)["names"] == ["Oda O.", "Sam El.", "Sam Em."]
    assert lan.join(desk.code, "Sam Em.").status["people"][0]["name"] == "Sam Emu"
    with pytest.raises(RefusedError, match="for this name"):
        lan.door().ask("join", code=desk.code, name="Sam Em.", token=new_token(), personal="X")
    names = ["Oda O.", *(f"Vole {letter}" for letter in "abcdefgh")]
    states = [
        lan.door().ask("join", code=desk.code, name=n, token=new_token())["state"] for n in names
    ]
    assert states == ["in"] * 3 + ["waiting"] * 6


def test_a_short_name_that_could_be_another_students_lets_nobody_in(room, desk):
    desk.add_names("Ann Marmot\nAnn Marten\nSam Ox\nSam Owl\nÉmu Elk")
    found = room.door().ask("find", code=desk.code)
    assert found["names"] == ["Ann M.", "Ému E.", "Sam Ow.", "Sam O."]
    assert found["shared"] == ["Ann M.", "Sam O."]
    for name in "Ann M.", "Sam O.", "ann":
        with pytest.raises(RefusedError, match="Add your whole surname"):
            room.join(desk.code, name)
    room.join(desk.code, "ann marten")
    assert len(desk.look("students")["pupils"]) == 5


def test_a_student_who_is_removed_is_told_so(room, desk):
    otter = room.join(desk.code, "Otter")
    desk.do("remove", student=room.call(lambda inside: inside.roster.pupils(desk.id)[0].id))
    with pytest.raises(ClosedError, match="removed"):
        otter.until(lambda: False)


def test_the_adapter_that_others_can_reach_comes_first(monkeypatch):
    def link(address, netmask="255.255.255.0", ptp=None):
        return [SimpleNamespace(family=socket.AF_INET, address=address, netmask=netmask, ptp=ptp)]

    cards = {
        "vEthernet (WSL)": link("172.20.0.1"),
        "Ethernet 3": link("10.8.0.2", "255.255.255.255"),
        "utun3": link("10.9.0.2", ptp="10.9.0.1"),
        "Ethernet": link("10.0.0.9"),
        "lo": link("127.0.0.1"),
        "Wi-Fi": link("192.168.1.7"),
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: cards)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"Ethernet": SimpleNamespace(isup=False)})
    assert [each.name for each in adapters()] == ["Wi-Fi", "vEthernet (WSL)", "Ethernet 3", "utun3"]


def test_it_remembers_every_flag_and_keeps_marks_on_a_lesson_that_has_gone(tmp_path):
    def marked():
        desk = room.screen()
        desk.do("look", class_id=class_id, tab="gradebook", exhibit="")
        return room.get(f"teach/download?class={class_id}&what=csv")[1]

    assert main(["new-lesson", "socks"]) == 0
    flags = [f"--host={LAN}", "--add=socks.ipynb", "--lessons=socks,3", "--no-browser"]
    with process_in(folder := tmp_path / "room", 0, flags, ASKING) as (_, room):
        desk = room.new_class()
        assert set_up(desk)["way"] == ""
        desk.do("connect", way="own")
        (lesson,), class_id = lessons_in(["socks.ipynb"]), desk.id
        name = next(iter(lesson.questions.exercises))
        work = replace(blank(lesson.lesson), edition=lesson.edition)
        key = answer_kind(lesson.questions.exercise(name, work.seed)).key
        room.join(desk.code, "Otter").send_work(answered(work, name, key))
        assert b"not marked" not in (marks := marked())
    (tmp_path / "socks.ipynb").unlink()
    with process_in(folder, 0, ["--no-browser"], ASKING) as (_, room):
        desk = room.screen()
        assert (set_up(desk)["way"], set_up(desk)["added"]) == ("own", ["socks.ipynb"])
        assert [link for link, _ in desk.scene["lessons"]] == ["socks", "3"]
        assert "uses its own copy" in desk.scene["news"][0]
        desk.do("take_out", name="socks.ipynb")
    assert settings_in(folder) == Settings("own", LAN, lessons=["3"])
    with process_in(folder, 0, ["--no-browser"], ASKING) as (_, room):
        assert [link for link, _ in room.screen().scene["lessons"]] == ["3"]
        assert marked() == marks


def test_a_second_start_opens_the_desk_of_the_first(room, tmp_path, monkeypatch):
    monkeypatch.setenv("BROWSER", "any")
    monkeypatch.setattr(webbrowser, "open", (opened := []).append)
    keep_settings(tmp_path, Settings(port=room.port))
    assert main(["room", str(tmp_path)]) == 0
    (connection := HTTPConnection("127.0.0.1", room.port)).request(
        "GET", "/" + opened[0].split("/", 3)[3]
    )
    assert room.secret not in opened[0]
    assert room.secret in connection.getresponse().getheader("Set-Cookie")


def test_a_ticket_signs_the_teacher_in_once(room, tmp_path):
    path = f"/teach/?secret={new_ticket(tmp_path)}"

    def cookie():
        (connection := HTTPConnection("127.0.0.1", room.port)).request("GET", path)
        return connection.getresponse().getheader("Set-Cookie", "")

    assert (room.secret in cookie(), cookie()) == (True, "")


def test_the_stored_sample_of_settings_opens(samples):
    stored = samples / "room-settings-v1.json"
    assert vars(SETTINGS_FILE.read(stored)).items() <= json.loads(stored.read_bytes()).items()


def test_a_shortcut_starts_this_room_and_replaces_nothing(room, desk, tmp_path, monkeypatch):
    monkeypatch.setattr(shortcut, "user_desktop_path", lambda: tmp_path)
    desk.do("add_shortcut")
    assert f'"room" "{tmp_path}"\nTerminal=true' in next(tmp_path.glob("*.desktop")).read_text()
    with pytest.raises(RefusedError, match="exists"):
        desk.do("add_shortcut")
    odd = ["py", "50% $a"]
    assert '"py" "50%% $a" || pause' in shortcut.shortcut_text(tmp_path / "a.cmd", odd)
    assert "exec py '50% $a'" in shortcut.shortcut_text(tmp_path / "a.command", odd)
    assert 'Exec="py" "50%% \\\\$a"' in shortcut.shortcut_text(tmp_path / "a.desktop", odd)
