"""One rule for right: on the forms, on the sheet, across devices, and for older work."""

import json
from dataclasses import replace
from functools import reduce
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from course_plans import library_of
from driving import ask_for_help, replies, scene, send
from lessons.test_work import FILE, stored
from tableodds_classroom.gradebook.marking import Pile
from tableodds_classroom.gradebook.sheet import sheets_html
from tableodds_lessons import Exercise, Lesson
from tableodds_lessons.questions.question_set import TICKET, QuestionSet
from tableodds_lessons.steps.lesson import open_work_of
from tableodds_lessons.work import record
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.marks import MOST_SEEDS, mark
from tableodds_lessons.work.merging import merge
from tableodds_lessons.work.record import Work

RIGHT, WRONG = ("1/3", "2/6"), ("1/2", "1/4")


def third(hints=1):
    hints = [f"Clue {n}." for n in range(hints)]
    return Exercise(question="One of three?", answer="1/3", hints=hints, solution="Count them.")


def quiz(hints=1):
    return Lesson("quiz", {"q": third(hints)}, ticket=third())


def marked(work, hints=1, name="q"):
    return mark(QuestionSet(exercises={"q": third(hints)}, ticket=third()), name, work.answer(name))


def by_the_rule(story):
    """Read what happened, in order, as a teacher would."""
    state = ""
    for place, deed in enumerate(story):
        if deed in RIGHT:
            return "shown" if "solution" in story[:place] else "later" if place else "first"
        if deed in WRONG:
            state = "wrong"
    return state


DEVICE = st.integers(0, 2)
DEEDS = st.sampled_from([*RIGHT, *WRONG, "hint", "solution", "sync"])


@given(
    steps=st.lists(st.tuples(DEVICE, DEEDS, DEVICE), max_size=12),
    order=st.permutations([0, 1, 2, 0, 1]),
    hints=st.integers(0, 3),
)
def test_merged_copies_get_the_mark_of_all_that_happened_on_any(steps, order, hints):
    copies, story = [Work.blank("quiz")] * 3, []
    for now, (device, deed, other) in enumerate(steps, start=1):
        before = copies[device]
        with patch.object(record, "milliseconds", return_value=now):
            if deed == "sync":
                after = merge(before, WORK_FILE.parse(WORK_FILE.to_bytes(copies[other]), ""))
            elif deed in ("hint", "solution"):
                after = before.with_help("q", deed, before.answer("q").hints + 1, seed=0)
            else:
                after = before.with_attempt("q", deed, seed=0)
        copies[device] = after
        if deed != "sync":
            story.append(deed)
    whole = reduce(merge, [copies[n] for n in order])
    assert whole == reduce(merge, copies)
    got = marked(whole, hints)
    assert (got.state, got.saw_solution) == (by_the_rule(story), "solution" in story)


def test_a_right_answer_stands_on_the_form_and_on_the_sheet():
    form = (lesson := quiz()).ask("q")
    send(form, "1/3")
    assert send(form, "1/2").endswith(
        "Your earlier answer, “1/3”, was right, and that still counts."
    )
    assert (scene(form)["help_label"], "Clue" in ask_for_help(form)) == ("", False)
    pile = Pile(library_of({("quiz", 1): open_work_of(lesson).questions}))
    pile.add("quiz.json", FILE.read_bytes())
    sheets, _ = pile.sheets([])
    assert sheets[0].students[0].marks["q"].state == "first"
    assert "1/2" not in sheets_html(sheets, [])


def test_only_the_tickets_last_answer_counts():
    form, states = quiz().exit_ticket(), []
    for answer in "1/2", "1/3", "1/4":
        send(form, answer, "Why not?")
        states.append(marked(stored(), name=TICKET).state)
    assert states == ["wrong", "later", "wrong"]


@pytest.mark.parametrize(("presses", "state"), [(1, "later"), (2, "shown")])
def test_editing_the_hints_changes_no_mark(presses, state):
    send(form := quiz().ask("q"), "1/2")
    for _ in range(presses):
        ask_for_help(form)
    send(form, "1/3")
    assert [marked(stored(), hints).state for hints in range(4)] == [state] * 4


def test_a_question_that_is_replaced_starts_with_no_help():
    send(form := quiz(hints=0).ask("q"), "1/2")
    assert "Solution" in ask_for_help(form)
    other = Lesson("quiz", {"q": Exercise(question="One of five?", answer="1/5")})
    form = other.ask("q")
    assert replies(form) == ""
    send(form, "1/5")
    assert open_work_of(other).mark("q").is_right


def test_work_with_endless_seeds_makes_only_a_few_questions():
    made, work = [], Work.blank("quiz")
    for seed in range(100):
        work = work.with_attempt("q", "1/2", seed=seed)
    asked = QuestionSet(exercises={"q": lambda rng: made.append(rng) or third()})
    assert (mark(asked, "q", work.answer("q")).state, len(made)) == ("wrong", MOST_SEEDS)


def in_version_2(deeds, hints):
    """Do as that version's form did. Return its file, what truly happened, and its mark."""
    story, count, given = [], 0, []
    for deed in deeds:
        if deed != "help":
            given.append(deed)
            story.append(deed)
        elif not (given and given[-1] in RIGHT) and count <= hints and (given or count < hints):
            count += 1
            story.append("solution" if count > hints else "hint")
    attempts = {
        str(at): {"at": at, "question": "q", "seed": 0, "given": each}
        for at, each in enumerate(given, start=1)
    }
    heading = {"format": "tableodds work", "version": 2, "lesson": "quiz", "id": "a", "seed": 0}
    data = heading | {"clock": len(given), "attempts": attempts, "hints": {"q": count}}
    if not given or given[-1] in WRONG:
        state = "wrong" if given else ""
    elif count > hints:
        state = "shown"
    else:
        state = "first" if given[0] in RIGHT and not count else "later"
    return json.dumps(data).encode(), story, state


OLD_DEEDS = st.lists(st.sampled_from([*RIGHT, *WRONG, "help", "help"]), max_size=8)


@given(deeds=OLD_DEEDS, hints=st.integers(0, 2))
def test_version_2_loses_no_mark_and_gains_only_what_was_surely_earned(deeds, hints):
    content, story, before = in_version_2(deeds, hints)
    now, answers = marked(WORK_FILE.parse(content, ""), hints), [d for d in deeds if d != "help"]
    if before in ("first", "later", "") or not {*answers} & {*RIGHT}:
        assert now.state == before
    is_earned = by_the_rule(story) in ("first", "later")
    is_provable = "solution" not in story or answers[0] in RIGHT
    assert now.is_right == (is_earned and is_provable)


@given(
    deeds=OLD_DEEDS, hints=st.integers(0, 2), earlier=st.integers(0, 8), edited=st.integers(0, 4)
)
def test_settled_work_keeps_its_mark_whatever_old_copies_come(deeds, hints, earlier, edited):
    old, older = (
        WORK_FILE.parse(in_version_2(each, hints)[0], "") for each in (deeds, deeds[:earlier])
    )
    settled = old.with_counts_settled({"q": hints})
    assert merge(old, settled) == merge(settled, old) == settled
    whole = merge(older, settled)
    assert marked(whole, edited).state == marked(old, hints).state
    assert whole.answer("q").hints == old.answer("q").hints


def test_old_work_is_settled_when_it_is_next_saved_with_its_questions():
    FILE.parent.mkdir()
    FILE.write_bytes(in_version_2(["1/2", "help", "help", "1/3"], hints=1)[0])
    assert marked(stored(), hints=3).state == "later"  # all that a count can tell
    (lesson := quiz()).ask("q")
    open_work_of(lesson).update(lambda work: replace(work, names=["Otter"]))
    assert marked(stored(), hints=3).state == "shown"
