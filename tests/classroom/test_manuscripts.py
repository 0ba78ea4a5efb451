"""Lessons from the editor: copies of ours, their file, their notebook, and their faults."""

import json
from dataclasses import replace
from pathlib import Path

import nbformat
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nbclient import NotebookClient

import course_plans
from kernels import kernel_manager
from manuscripts import CHOICE, FIXED, PICTURE, RED, SPINNER, lesson_of, spinners
from tableodds import InputError
from tableodds.cli import main
from tableodds.files.shapes import plain
from tableodds_classroom.editor.checking import checked_through
from tableodds_classroom.editor.copying import copy_of
from tableodds_classroom.editor.revising import plan_of, questions_in
from tableodds_classroom.paper.markdown import markdown
from tableodds_classroom.paper.teachers_copy import lesson_files
from tableodds_lessons.course.library import course_lessons
from tableodds_lessons.importing import companions
from tableodds_lessons.importing.caching import cache_folder, fingerprint
from tableodds_lessons.importing.set_up import lessons_in
from tableodds_lessons.importing.trying import tried
from tableodds_lessons.manuscripts.known_code import is_known, mark_of, shown_in
from tableodds_lessons.manuscripts.lesson_file import LESSON_FILE, parsed
from tableodds_lessons.manuscripts.manuscript import Activity, Mistake, Question, Varying
from tableodds_lessons.manuscripts.naming import asked_in, new_name
from tableodds_lessons.manuscripts.notebook import notebook_of
from tableodds_lessons.questions.exercise import answer_kind, texts_of
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.record import Work
from tableodds_lessons.written.numbers import Own
from tableodds_lessons.written.questions import exercise_of


def faults(written):
    found = checked_through(written, set(written.pictures))
    return [(at, each.stops, each.text) for at, tried in found.items() for each in tried.faults]


def as_seen(exercise):
    kind = answer_kind(exercise)
    replies = [exercise.check(kind.as_meant(each)).text for each in exercise.wrong]
    return texts_of(exercise), kind.key, kind.how, replies, str(exercise.picture), exercise.more


def saved(written, name="spinners.json"):
    (path := Path(name)).write_bytes(LESSON_FILE.to_bytes(written))
    return path


def test_all_that_our_lessons_show_is_known_code():
    shown = ((each.code, name) for name, p in course_lessons().items() for _, each in shown_in(p))
    lines = "\n".join(f"{mark_of(code)}  {name}" for code, name in shown if not is_known(code))
    assert not lines, f"Add these lines to known_code.sha256:\n{lines}"


@pytest.mark.parametrize("name", course_lessons())
def test_a_copy_of_ours_asks_and_shows_what_ours_does(name):
    ours = course_plans.plan_of(name)
    copy, left_out = copy_of(ours)
    copy = parsed(LESSON_FILE.to_bytes(replace(copy, name="copy-00ff00")), "The copy")
    assert not left_out
    assert not [each for each in faults(copy) if each[1]]
    for _, form in asked_in(copy).values():
        for version in form.versions or [Own().version] if form.borrowed else ():
            if form.kind != "guess":
                theirs = ours.questions.exercise(form.borrowed.name, version.seed)
                assert as_seen(exercise_of(form, Own(version.values, version))) == as_seen(theirs)
    again = tried(plan_of(copy), cache_folder())
    for step, theirs in zip(again.steps[:-1], ours.steps[:-1], strict=True):
        assert (step.title, step.paper_text) == (theirs.title, theirs.paper_text)
        assert (step.conclusion, len(step.code)) == (theirs.conclusion, len(theirs.code))
        pooled = [[e.exact for e in each.activities.experiments] for each in (step, theirs)]
        assert pooled[0] == pooled[1]


def test_stored_lessons_open_whole_and_ask_what_they_did(samples):
    """There is a copy of each lesson of that release. A note has marks of what they asked then."""

    def marked(exercise):
        return fingerprint(str([answer_kind(exercise).key, *texts_of(exercise)]).encode())[:12]

    for path in samples / "lesson-v1.json", *samples.glob("copies-v1/*"):
        written = parsed(path.read_bytes(), path)
        assert not [each for each in faults(written) if each[1]]
        asked = questions_in(written)
        now = {n: [marked(asked.exercise(n, seed)) for seed in range(3)] for n in asked.marked()}
        assert now == json.loads(written.note)
        assert tried(plan_of(written), cache_folder()).lesson == written.name


def test_the_notebook_makes_the_questions_that_the_room_makes():
    written = spinners()
    (run,), direct = lessons_in([saved(written)]), questions_in(written)
    assert (run.lesson, run.questions.writing) == (written.name, direct.writing)
    assert run.questions.prediction.between == direct.prediction.between == (0, 80)
    for name in direct.marked():
        both = [as_seen(each.exercise(name, 7)) for each in (run.questions, direct)]
        assert both[0] == both[1]
    assert "data:image/png" in run.questions.exercise("what is the chance", 0).picture._repr_html_()


@given(st.text(st.sampled_from("'\"\\\n{}()#%a é") | st.characters(codec="utf-8"), max_size=20))
def test_no_words_become_code(words):
    text = f"x{words}x".replace("[[", "")
    written = lesson_of(replace(FIXED, text=text, hints=[text]), Question("writing", text))
    (plan,) = lessons_in([saved(replace(written, title=text, note=text))])
    (exercise,) = (plan.questions.exercise(name, 0) for name in plan.questions.exercises)
    assert [exercise.question, *exercise.hints, *plan.questions.writing.values()] == [text] * 3


def test_its_notebook_is_valid_and_runs_in_jupyter():
    written = spinners()
    first = replace(written.steps[0], text=f"![A dot]({PICTURE})", conclusion="## Not a step")
    content = notebook_of(replace(written, steps=[first, *written.steps[1:]]))
    nbformat.validate(notebook := nbformat.reads(content.decode(), 4))
    assert list(notebook.cells[0].attachments) == [PICTURE]
    NotebookClient(notebook, km=kernel_manager()).execute(cleanup_kc=True)
    outputs = str([cell.get("outputs") for cell in notebook.cells])
    assert "Question 1 of 3: A spinner has" in outputs


def test_a_file_gets_papers_and_marks_hand_ins(capsys):
    path = saved(replace(spinners(), note="Bring **spinners**."), "spinners (1).json")
    (added,), (own,) = companions.added([path]), lessons_in([path])
    files = lesson_files(replace(tried(added, cache_folder()), own_questions=own.questions))
    assert "Bring **spinners**." in files["notes/spinners (1).md"]
    assert "9/64" in files["printables/worksheet-spinners (1)-key.html"]
    assert "A spinner has" in files["homework/spinners (1).html"]
    work = Work.blank(own.lesson).with_names(["Otter"])
    Path("otter.json").write_bytes(
        WORK_FILE.to_bytes(work.with_attempt("which is likelier", "red", seed=work.seed))
    )
    assert main(["sheet", "otter.json", "--lesson", str(path)]) == 0
    assert "They were told: Count." in capsys.readouterr().out


def test_a_colleagues_code_is_refused_and_never_run():
    written = lesson_of(Activity("ours", code="open('ran', 'w')\nlesson"))
    assert "does not know" in faults(written)[0][2]
    for read in companions.added, lessons_in:
        with pytest.raises(InputError, match="spinners.json: This activity has code"):
            read([saved(written)])
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"name": "../teach"}, "name has been changed"),
        ({"steps": []}, "1 to 40 steps"),
        ({"note": "x" * 10_001}, "over 10,000 letters"),
        ({"pictures": {PICTURE: "PHN2Zz4="}}, "cannot be read"),
        ({"pictures": {PICTURE: "cut"}}, "cut short"),
        ({"note": "x" * 9_000_000}, "over 8 MB"),
        ({"version": 2}, "Upgrade tableodds"),
        ({"steps": [{"id": "a'"}]}, "an id of its own"),
    ],
)
def test_a_damaged_file_says_why(change, said):
    data = {"format": "tableodds lesson", "version": 1, **plain(spinners()), **change}
    with pytest.raises(InputError, match=said):
        parsed(json.dumps(data).encode(), "sent.json")


@pytest.mark.parametrize(
    ("forms", "stops", "said"),
    [
        ([replace(RED, key="1/(red - 4)")], True, "of 200 students, such as with red = 4, blue"),
        ([replace(RED, mistakes=[Mistake("1/4", "No.")])], False, "red = 3, blue = 9: The wrong"),
        ([replace(RED, key="blue/red")], False, "not from 0 to 1"),
        ([replace(RED, hints=["[[gren]]"])], True, "no number called “gren”"),
        ([replace(RED, only_if="red > blue")], True, "No numbers were found"),
        ([replace(RED, numbers=[Varying("red", "6", "2")])], True, "cannot go from 6 to 2"),
        ([replace(FIXED, hints=[r"$\frac{1}$"])], True, "cannot be typeset"),
        ([replace(CHOICE, choices=CHOICE.choices[:1] * 2)], True, "both “red”"),
        ([Activity("look back")], True, "no guess to look back at"),
        ([Activity("throws", SPINNER), Question("guess", "?")], True, "Move the guess before"),
        ([replace(FIXED, is_ticket=True)] * 2, True, "one exit ticket"),
    ],
)
def test_what_would_go_wrong_is_found(forms, stops, said):
    assert [each[1] for each in faults(lesson_of(*forms)) if said in each[2]] == [stops]


def test_a_sound_lesson_has_no_fault_and_no_picture_comes_from_elsewhere():
    written = spinners()
    assert faults(written) == []
    step = replace(written.steps[0], text="![A cat](https://example.org/cat.png)")
    assert "Picture button" in faults(replace(written, steps=[step]))[0][2]


def test_a_key_must_follow_from_what_a_student_sees():
    typed_over = replace(RED, text="A spinner has [red] red parts and 8 blue. What about red?")
    assert "would get different keys" in faults(lesson_of(typed_over))[0][2]


def test_a_copy_with_another_key_cannot_keep_our_solution_or_fall_back_on_our_key():
    ours = dict(asked_in(copy_of(course_plans.plan_of("one_flip"))[0]).values())["four cards"]
    assert "still ours" in faults(lesson_of(replace(ours, key="12/30")))[0][2]
    assert "Give the right answer" in faults(lesson_of(replace(ours, key="")))[0][2]
    assert faults(lesson_of(replace(ours, key="12/30", solution="12 of 30."))) == []


def test_a_long_title_makes_a_name_that_is_its_link_and_students_never_get_the_note():
    name = new_name("Understanding conditional probabilities with trees")
    written = replace(lesson_of(FIXED, name=name), note="Watch the back row.")
    Path("own.json").write_bytes(LESSON_FILE.to_bytes(written))
    (plan,) = companions.added([Path("own.json")])
    assert (plan_of(parsed(Path("own.json").read_bytes(), "")).link, plan.own_note) == (
        name,
        written.note,
    )
    assert b"back row" not in plan.notebook


def test_stars_between_numbers_stay_and_a_run_of_backticks_is_plain_text():
    assert markdown("2*3*(4) is *big*, `1*2`") == (
        "<p>2*3*(4) is <em>big</em>, <code>1*2</code></p>\n"
    )
    assert str(markdown("a " + "`" * 9999)).count("`") == 9999
