"""A room's gradebook counts what was set, and its files and pages agree with it."""

import csv
import io
import shutil
import zipfile

import openpyxl

from live_room import answered, blank, room_in
from setting_work import COUNTING, Paper, in_minutes, set_quiz, set_work, view
from tableodds_lessons.course.catalogue import questions_of
from tableodds_lessons.questions.exercise import answer_kind
from tableodds_lessons.questions.recorded import is_code

CANVAS = "Student,ID,SIS User ID,SIS Login ID,Section\n" + "\n".join(
    f"{name},{n},,,7B" for n, name in enumerate(["Hare", "Otter", "Vole"], start=11)
)


def download(room, class_id, kind):
    status, content = room.get(f"teach/download?class={class_id}&what={kind}")
    assert status == 200
    return content


def table(room, class_id, kind="csv"):
    rows = csv.DictReader(io.StringIO(download(room, class_id, kind).decode("utf-8-sig")))
    return {row["Student"]: row for row in rows}


def column(rows, heading):
    return [row[heading] for row in rows.values()]


def test_weights_missing_late_and_excused(room, desk, wait):
    desk.add_names(CANVAS)
    hare, otter, vole = (room.join(desk.code, name) for name in ("Hare", "Otter", "Vole"))
    ids = {name: desk.student(name)["id"] for name in ("Hare", "Otter", "Vole")}
    homework = set_quiz(desk, COUNTING, is_timed=False, title="Home", due=in_minutes(5), late=50)
    test = set_quiz(desk, COUNTING, title="=Test", weight=3, due=in_minutes(5))
    poster = set_work(desk, "paper", title="Poster", students=[ids["Otter"], ids["Vole"]], weight=2)
    set_work(desk, "homework", "2", title="Later", due=in_minutes(500))
    Paper(otter, test).sit()
    Paper(vole, test).sit("1/97")
    assert column(table(room, desk.id), "Overall (%)") == ["", "100", "0"]
    wait(6)
    (late := Paper(otter, homework)).take("check", late.right)
    desk.do("excuse", work=homework, student=ids["Vole"], on=True)
    desk.do("override", work=poster, student=ids["Vole"], place=-1, mark="7.5")
    vole.send_work(answered(blank("guff"), "or", "1/2"))  # which nobody set

    rows = table(room, desk.id)
    assert column(rows, "Overall (%)") == ["0", f"{100 * (0.5 + 3) / 4}", f"{200 * 0.75 / 5:.0f}"]
    assert column(rows, "Home: status") == ["missing", "late", "excused"]
    assert column(rows, "Poster: status") == ["not set", "to mark", ""]
    assert not any("Guff" in heading or heading.startswith("=") for heading in rows["Vole"])
    canvas = table(room, desk.id, "canvas-blanks")
    assert column(canvas, "tableodds Home") == ["1", "0", "0.5", ""]
    book = openpyxl.load_workbook(io.BytesIO(download(room, desk.id, "xlsx")))
    assert [row[-1] for row in book["Standards"].values][1:] == [None, 75, 0]
    page = room.get(f"teach/report?class={desk.id}&student={ids['Otter']}")[1].decode()
    assert ("Overall: 88%" in page, "Vole" in page) == (True, False)
    assert room.get(f"teach/report?class={desk.id}", secret="")[0] == 403
    assert [card["title"] for card in hare.ask("tasks")["tasks"]] == ["Home", "=Test", "Later"]
    with zipfile.ZipFile(io.BytesIO(download(room, desk.id, "everything"))) as whole:
        (name,) = (each for each in whole.namelist() if each.endswith(f"-{homework}.csv"))
        assert late.posed["question"] in whole.read(name).decode()


def test_a_lesson_shows_as_effort_and_its_python_counts_only_if_set(room, desk):
    asked, work = questions_of("hut"), blank("hut")
    names = [name for name in asked.marked() if not is_code(asked.exercise(name, work.seed))]
    work = answered(work, "stuck", "7")
    for name in names:
        exercise = asked.exercise(name, work.seed)
        work = answered(work, name, answer_kind(exercise).as_meant(exercise.answer))
    room.join(desk.code, "Otter").send_work(work)
    desk.look("gradebook")
    (unset,) = desk.until(lambda: desk.scene["open"]["marks"])["unset"]
    for _ in range(2):
        desk.do("count_lesson", link=unset["link"])
    set_work(desk, "lesson", "7", title="With Python", with_python=True)
    assert [row["progress"] for row in view(desk)["rows"]] == [
        "0 of 1 done, 1 begun",
        "1 of 1 done",
    ]
    row, title = table(room, desk.id)["Otter"], "7. How long until a hut?"
    parts = "effort", "answered", "right at once", "right with help"
    assert [row[f"{title}: {part}"] for part in parts] == ["finished", "5", "4", "1"]
    assert row["Overall (%)"] == ""


def test_a_stored_rooms_set_work_keeps_its_marks(tmp_path, course, samples):
    shutil.copy(samples / "room-v3.sqlite", tmp_path / "room.sqlite")
    with room_in(tmp_path, course) as room:
        rows = table(room, 1)
        assert column(rows, "Quiz (out of 6, weight 3)") == ["0", "1.5"]
        desk = room.screen("desk", 1)
        otter = view(desk, 1)["task"]["sitters"][1]["id"]
        answers = view(desk, 1, "student", otter)["task"]["script"]["answers"]
        assert [bool(each["review"]["solution"]) for each in answers] == [True] * 3
        assert answers[0]["comment"] == "Say what you counted."
