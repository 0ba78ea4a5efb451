"""A teacher writes a lesson in a running room, and changes it after students have answered."""

import json
import re
import shutil
from dataclasses import replace

import pytest

from live_room import RefusedError, room_in, upload, whole_course
from manuscripts import CHOICE, DOT, FIXED, RED, SPINNER, lesson_of, spinners
from setting_work import Paper, set_work, sitter
from tableodds.files.shapes import plain
from tableodds_classroom.editor.revising import changes
from tableodds_classroom.site.python import MANIFEST
from tableodds_lessons.manuscripts.lesson_file import LESSON_FILE
from tableodds_lessons.manuscripts.manuscript import Event, Part, Question, Varying
from tableodds_lessons.questions.exercise import mark_of_asking
from tableodds_lessons.work.marks import mark
from tableodds_lessons.work.open_work import OpenWork
from tableodds_lessons.work.record import Work

BLUE, LIKELIER = "parts in are red", "which is likelier"  # the names that FIXED and CHOICE get


@pytest.fixture
def course():
    return whole_course()


class Author:
    def __init__(self, room, written):
        self.room, self.name = room, written.name
        file = upload("lesson.json", LESSON_FILE.to_bytes(written))
        self.standing = room.edit("load", file=file)["standing"]
        self.key = self.standing["key"]

    def save(self, written):
        at = self.standing["saved_at"]
        self.standing = self.room.edit("save", key=self.key, saved_at=at, draft=plain(written))[
            "standing"
        ]

    def review(self, *forms):
        self.save(lesson_of(*forms))
        found = self.room.edit("review", key=self.key)["bearings"]
        return [(each["kind"], each["answers"], each["up"], each["down"]) for each in found]

    def publish(self, mended=(), classes=()):
        told = {"key": self.key, "saved_at": self.standing["saved_at"]}
        self.standing = self.room.edit("publish", **told, mended=mended, classes=classes)
        return self

    @property
    def questions(self):
        return self.room.call(lambda room: room.offer.library.plan((self.name, 1)).questions)

    def answer(self, desk, who, question, given):
        work = Work.blank(self.name)
        asked = mark_of_asking(self.questions.exercise(question, work.seed))
        work = work.with_attempt(question, given, seed=work.seed, asked=asked)
        return self.room.join(desk.code, who, page=self.name).send_work(work)

    def states(self, question, *works):
        return [mark(self.questions, question, work.answer(question)).state for work in works]

    def shown_to(self, work, question):
        opened = OpenWork(self.name, self.questions)
        opened.open(work)
        return opened.exercise(question).question, opened.answer(question).last


def test_publishing_puts_it_before_a_class_and_it_outlasts_a_restart(tmp_path):
    (tmp_path / "site/python").mkdir(parents=True)
    (tmp_path / "site" / MANIFEST).write_text('{"parts": {}, "later": {}}')
    with room_in(tmp_path, whole_course()) as room:
        desk, author = room.new_class(), Author(room, spinners())
        otter, link = room.join(desk.code, "Otter"), author.name
        home = otter.status["mark"]
        assert room.get(f"{link}/")[0] == 404
        author.publish(classes=[desk.id])
        otter.until(lambda: otter.status["pacing"]["lesson"] == link)
        assert otter.status["mark"] != home
        assert b"Of 80 spins" in room.get(f"{link}/")[1]
        assert b"Of 80 spins" not in room.get(f"{link}/", secret="")[1]
        assert b"9/64" in room.get(f"teach/library/printables/worksheet-{link}-key.html")[1]
        kinds = json.dumps(desk.look("results")["exhibits"])
        assert "What did the class get?" in kinds
    with room_in(tmp_path, whole_course()) as room:
        assert b"Of 80 spins" in room.get(f"{link}/")[1]
        room.edit("take_out", key=author.key)
        assert room.get(f"{link}/")[0] == 404
        assert b"Taken out of the room" in room.get("teach/library/shelves")[1]


def test_only_the_teachers_own_page_may_call(room):
    body = b'{"do": "new"}'
    assert room.get("teach/editor-call", body=body)[0] == 403
    assert room.get("teach/editor-call", "", body, **{"X-Tableodds": "1"})[0] == 403
    assert room.get("teach/edit?new", "")[0] == 403


def test_a_mended_key_marks_again_after_saying_how_many_change(room, desk):
    author = Author(room, lesson_of(replace(FIXED, key="3/8"))).publish(classes=[desk.id])
    given = {"Otter": "5/8", "Vole": "0.625", "Stoat": "3/8", "Hare": "1/2"}
    works = [author.answer(desk, name, BLUE, each) for name, each in given.items()]
    reworded = replace(FIXED, text=f"{FIXED.text} Count.")
    assert author.review(replace(reworded, key="3/8")) == []
    assert author.publish().states(BLUE, *works) == ["wrong", "wrong", "first", "wrong"]
    assert author.review(reworded) == [("mended", 4, 2, 1)]
    assert author.publish().states(BLUE, *works) == ["first", "first", "wrong", "wrong"]
    assert author.shown_to(works[0], BLUE) == (reworded.text, "5/8")
    shown = json.dumps(desk.look("lesson")["live"])
    assert shown.count('"first"') == 2


@pytest.mark.parametrize("is_mended", [False, True])
def test_with_new_words_and_a_new_key_the_teacher_says_which_it_is(room, desk, is_mended):
    author = Author(room, lesson_of(FIXED)).publish()
    work = author.answer(desk, "Otter", BLUE, "5/8")
    other = replace(FIXED, text="1 part in 4 is red. And blue?", key="3/4")
    assert author.review(other) == [("either", 1, 0, 1)]
    author.publish(mended=[BLUE] * is_mended)
    assert author.states(BLUE, work) == ["wrong" if is_mended else "first"]
    assert author.shown_to(work, BLUE) == ((other if is_mended else FIXED).text, "5/8")
    assert author.states(BLUE, author.answer(desk, "Vole", BLUE, "3/4")) == ["first"]


def test_other_numbers_or_choices_and_hiding_keep_every_answer(room, desk):
    author, red = Author(room, lesson_of(RED, CHOICE)).publish(), "a spinner has red"
    chose = author.answer(desk, "Otter", "which is likelier", "blue")
    work = Work.blank(author.name)
    before = author.questions.exercise(red, work.seed)
    work = work.with_attempt(red, str(before.answer), seed=work.seed, asked=mark_of_asking(before))
    room.join(desk.code, "Vole").send_work(work)
    wider = replace(RED, numbers=[Varying("red", "20", "30"), RED.numbers[1]])
    choices = [replace(each, text=each.text.upper()) for each in CHOICE.choices]
    assert author.review(wider, replace(CHOICE, choices=choices)) == [("replaced", 1, 0, 0)] * 2
    author.publish()
    assert author.states(red, work) == author.states("which is likelier", chose) == ["first"]
    assert author.shown_to(work, red)[0] == before.question
    assert author.review(wider) == [("dropped", 1, 0, 0)]
    assert list(author.publish().questions.exercises) == [red]
    author.review(wider, CHOICE)
    assert author.publish().states("which is likelier", chose) == ["first"]
    with pytest.raises(RefusedError, match="“7B” has work on this lesson"):
        room.edit("delete", key=author.key)


@pytest.mark.parametrize("is_same_question", [True, False])
def test_a_mended_key_reaches_other_numbers_and_not_another_question(room, desk, is_same_question):
    blue, name = "blue / (red + blue)", "a spinner has red"
    first = replace(RED, key=blue) if is_same_question else RED
    author = Author(room, lesson_of(first)).publish()
    work = Work.blank(author.name)
    asked = author.questions.exercise(name, work.seed)
    right = str(1 - asked.answer if is_same_question else asked.answer)
    work = work.with_attempt(name, right, seed=work.seed, asked=mark_of_asking(asked))
    room.join(desk.code, "Vole").send_work(work)
    text = RED.text if is_same_question else RED.text.replace("of red", "of blue")
    second = replace(first, text=text, numbers=[Varying("red", "20", "30"), RED.numbers[1]])
    author.review(second)
    assert author.publish().states(name, work) == ["wrong" if is_same_question else "first"]
    author.review(replace(second, key=RED.key if is_same_question else blue))
    assert author.publish().states(name, work) == ["first"]
    assert author.shown_to(work, name) == (asked.question, right)


def test_a_change_that_few_students_would_meet_still_keeps_the_old_form():
    wide = replace(RED, numbers=[Varying("red", "1", "1000"), Varying("blue", "1", "1000")])
    found = changes(lesson_of(wide), lesson_of(replace(wide, only_if="red ≠ blue")))
    assert [each.kind for each in found] == ["replaced"]


def test_another_picture_a_ticket_and_new_prompts_are_each_told_apart():
    spun = Question(text="Red?", luck=SPINNER, event=Event("all", ["red"]), shows_luck=True)
    other = replace(spun, luck=replace(SPINNER, parts=[Part("red"), Part("blue", "3")]))
    before = lesson_of(spun, FIXED, Question("writing", "Why?"), Question("guess", "How many?"))
    prompts = Question("writing", "How?"), Question("guess", "How far?")
    after = lesson_of(other, replace(FIXED, is_ticket=True), *prompts)
    assert [each.kind for each in changes(before, after)] == ["either", "ticket", "kept", "kept"]


def test_homework_is_mended_after_its_question_has_become_the_ticket(room, desk):
    wrong = replace(FIXED, key="3/8")
    author = Author(room, lesson_of(wrong, CHOICE)).publish()
    work = set_work(desk, "homework", author.name)
    Paper(room.join(desk.code, "Otter", page="set-work"), work).take("check", "5/8")
    author.review(replace(wrong, is_ticket=True), CHOICE)
    author.publish()
    assert author.review(replace(FIXED, is_ticket=True), CHOICE) == [("mended", 1, 1, 0)]


def test_only_what_was_reviewed_is_published(room):
    author = Author(room, lesson_of(FIXED))
    reviewed = author.standing
    author.save(lesson_of(replace(FIXED, key="1/8")))
    author.standing = reviewed
    with pytest.raises(RefusedError, match="changed in another window"):
        author.publish()


def test_homework_is_marked_again_and_outlasts_its_questions(room, desk):
    wrong = replace(RED, key="blue / (red + blue)")
    author = Author(room, lesson_of(wrong, CHOICE)).publish()
    work = set_work(desk, "homework", author.name)
    paper = Paper(room.join(desk.code, "Otter", page="set-work"), work)
    red, blue = map(int, re.findall(r"\d+", paper.posed["question"]))
    paper.take("check", f"{red}/{red + blue}")
    before = sitter(desk, work, "Otter")
    assert author.review(RED, CHOICE) == [("mended", 1, 1, 0)]
    assert sitter(desk, work, "Otter") == before
    author.publish()
    (task,) = room.call(lambda running: [*running.ledger.tasks(desk.id).values()])
    otter = desk.student("Otter")["id"]
    assert room.call(lambda running: running.ledger.standing(task, otter).points) == 1
    author.save(replace(lesson_of(RED, CHOICE), steps=lesson_of(RED, CHOICE).steps[1:]))
    author.publish()
    late = Paper(room.join(desk.code, "Vole", page="set-work"), work)
    assert late.posed["question"].startswith("A spinner has")


def test_the_pace_follows_its_steps_and_open_pages_are_told(room, desk):
    author = Author(room, written := lesson_of(FIXED, CHOICE, RED)).publish(classes=[desk.id])
    otter = room.join(desk.code, "Otter", page=author.name)
    desk.do("hold", step=0)
    before = otter.status["mark"]
    author.save(replace(written, steps=[*written.steps[1:], written.steps[0]]))
    author.publish()
    otter.until(lambda: otter.status["mark"] != before)
    assert otter.status["pacing"]["limit"] == 2


def test_no_window_and_no_file_writes_over_a_lesson(room):
    author = Author(room, lesson_of(FIXED))
    stale = {"key": author.key, "saved_at": author.standing["saved_at"]}
    author.save(lesson_of(CHOICE))
    late = room.edit("save", **stale, draft=plain(lesson_of(RED)))
    keys = author.key, late["standing"]["key"], Author(room, lesson_of(FIXED)).key
    opened = [room.edit("open", key=key)["draft"]["steps"][0]["blocks"][0] for key in keys]
    assert [each["question"]["text"] for each in opened] == [CHOICE.text, RED.text, FIXED.text]
    assert "another window" in late["news"]


def test_a_lesson_with_a_fault_is_saved_and_shown_but_not_published(room):
    author = Author(room, lesson_of(replace(FIXED, key="1/0"), CHOICE))
    with pytest.raises(RefusedError, match="has faults"):
        author.publish()
    shown = room.edit("show", key=author.key, step="s2", seed=1)
    assert "divides by 0" in shown["found"]["b1"]["faults"][0]["text"]
    sent = {"do": "send", "answer": "red", "reason": ""}
    (output,) = room.edit("press", take=shown["take"], name="1.0", message=sent)["outputs"]
    assert output["widget"]["scene"]["replies"][0]["text"] == "Not yet. Count."


def test_pictures_go_with_the_file_and_only_plain_ones_are_taken(room):
    author = Author(room, replace(written := lesson_of(FIXED), pictures={}))
    with pytest.raises(RefusedError, match="Save it as PNG or JPEG"):
        room.edit("add_picture", key=author.key, file=upload("a.png", b"<svg onload='x()'/>"))
    name = room.edit("add_picture", key=author.key, file=upload("dot.png", DOT))
    author.save(replace(written, steps=[replace(written.steps[0], text=f"![A dot]({name})")]))
    file = json.loads(room.edit("download", key=author.key, kind="file")["text"])
    assert file["pictures"] == written.pictures


def test_a_studio_games_keys_are_worked_out(room):
    games = room.edit("sources")["games"]
    found = dict(room.edit("events", design=next(g for n, g in games.items() if "doors" in n)))
    assert found["The chance that the player wins"] == "2/3"


def test_restoring_a_backup_keeps_newer_lessons_and_brings_back_deleted_ones(room, desk):
    kept, deleted = (Author(room, lesson_of(FIXED, name=f"{n}-00ff00")) for n in "ab")
    room.get("teach/backup")
    kept.save(lesson_of(CHOICE))
    room.edit("delete", key=deleted.key)
    desk.do(
        "restore_backup", name=room.call(lambda running: running.backups.listed[0][0].path.name)
    )
    drafts = (room.edit("open", key=each.key)["draft"] for each in (kept, deleted))
    assert [d["steps"][0]["blocks"][0]["question"]["kind"] for d in drafts] == ["choices", "number"]


def test_a_stored_room_opens_with_its_lessons(tmp_path, course, samples):
    shutil.copy(samples / "room-v5.sqlite", tmp_path / "room.sqlite")
    with room_in(tmp_path, course) as room:
        desk = room.screen("desk", 1)
        assert '"first"' in json.dumps(desk.until(lambda: desk.look("lesson")["live"]))
        assert (
            b"data:image/png"
            in room.get("teach/library/printables/worksheet-spinners-00ff00.html")[1]
        )
