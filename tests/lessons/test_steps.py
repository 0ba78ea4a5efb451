"""What the page's steps are told: what has been tried, what is kept back, and where to resume."""

from dataclasses import replace
from fractions import Fraction

import pytest

from course_plans import library_of
from driving import act, ask_for_help, replies, scene, send, typed
from tableodds import Deck, InputError, die, stone_age
from tableodds_classroom.gradebook.marking import Pile
from tableodds_classroom.gradebook.sheet import sheets_html
from tableodds_lessons import Exercise, Lesson, Prediction
from tableodds_lessons.steps.lesson import open_work_of
from tableodds_lessons.steps.ready import ReadyLine
from tableodds_lessons.steps.watching import TRIED
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.storage import work_path
from tableodds_widgets import ChainExplorer, GoodsCircle, GuessChart, Sampler, Tree


def doubling(rng, level):
    number = 10**level * (10 + int(rng.random() * 10**6))
    return Exercise(question=f"Level {level}: double {number}", answer=2 * number, hints=["Add."])


def quiz(**more):
    half = Exercise(question="Half?", answer="1/2", picture="<b>bold</b>", more=doubling)
    tree = Exercise(question="Red?", answer=Tree(Deck({"red": 1, "blue": 2}), 1))
    return Lesson("quiz", {"half": half, "tree": tree}, **more)


def is_tried(shown):
    assert "to-task" in shown._dom_classes
    return "to-tried" in shown._dom_classes


def test_a_question_is_tried_once_it_is_right_or_its_solution_is_shown():
    lesson = quiz()
    form, tree = lesson.ask("half"), lesson.ask("tree")
    send(form, "1/3")
    assert not is_tried(form)
    ask_for_help(form)
    assert is_tried(form)
    act(tree, "enter", name="red", text="1/3")
    assert not is_tried(tree)
    act(tree, "enter", name="blue", text="2/3")
    assert is_tried(tree)
    assert is_tried(quiz().ask("tree"))
    act(lesson.hand_in(), "start_afresh")
    assert (is_tried(form), is_tried(tree)) == (False, False)


def test_an_experiment_waits_for_its_tries_and_starting_again_takes_nothing_back():
    rolls = quiz().show(Sampler(die(6), compare=False), tries=100)
    act(rolls, "more", button=1)
    act(rolls, "compare", on=True)
    assert not is_tried(rolls)
    assert (scene(rolls)["comparing"], "1/6" in scene(rolls)["chart"]) == (None, False)
    act(rolls, "more", button=2)
    act(rolls, "clear")
    assert is_tried(rolls)
    with pytest.raises(InputError, match="tries"):
        quiz().show(Sampler(die(6)), tries=0)


def shown_chain(lesson):
    return lesson.show(ChainExplorer(stone_age.walk_chain([1, 2])), tries=11)


def test_done_stays_done_after_a_change_and_a_reload_but_not_for_the_next_student():
    chain = shown_chain(quiz())
    act(chain, "step", times=10)
    assert not is_tried(shown_chain(quiz()))
    act(chain, "step", times=1)
    act(chain, "change", source=0, target=1, chance="1/4")
    chain = shown_chain(lesson := quiz())
    assert is_tried(chain)
    act(lesson.hand_in(), "start_afresh")
    send(lesson.ask("half"), "1/2")
    assert (is_tried(chain), is_tried(shown_chain(quiz()))) == (False, False)


def test_clearing_a_picture_or_an_experiment_or_dealing_again_takes_nothing_back():
    def tab():
        lesson, board = quiz(), GoodsCircle(stone_age.Game(seed=1), seats=["person"] * 2)
        rolls = [lesson.show(Sampler(die(6))) for _ in range(2)]
        boards = [lesson.show(board, tries=turns) for turns in (1, 50)]
        return lesson.ask("tree"), *rolls, *boards

    tree, rolls, _, board, _ = tab()
    act(tree, "enter", name="red", text="1/3")
    act(tree, "enter", name="blue", text="2/3")
    act(rolls, "more", button=1)
    act(board, "move", move=1)
    for shown, undoing in (tree, "restart"), (rolls, "clear"), (board, "play_again"):
        act(shown, undoing)
    assert [is_tried(each) for each in tab()] == [True, True, False, True, False]


def test_work_that_does_not_say_what_was_tried_is_written_to_only_once_that_changes():
    act(shown_chain(lesson := quiz()), "step", times=11)
    work, file = open_work_of(lesson).work, work_path("quiz", 1)
    widgets = {name: parts for name, parts in work.widgets.items() if name != TRIED}
    file.write_bytes(before := WORK_FILE.to_bytes(replace(work, widgets=widgets)))
    chain = shown_chain(quiz())
    assert (is_tried(chain), file.read_bytes()) == (True, before)
    act(chain, "change", source=0, target=1, chance="1/4")
    assert is_tried(shown_chain(quiz()))


def test_the_first_line_says_where_work_on_an_earlier_edition_opens():
    send(quiz().ask("half"), "1/2")
    assert ReadyLine(open_work_of(quiz(edition=2))).scene()["news"].endswith("under “Hand in”.")


def test_a_chart_waits_for_the_truth_and_a_board_for_its_turns_or_its_end():
    lesson = quiz()
    chart = lesson.show(GuessChart(die(2)))
    act(chart, "draw", heights=[50, 50])
    act(chart, "lock")
    assert not is_tried(chart)
    act(chart, "reveal")
    assert is_tried(chart)
    boards = [GoodsCircle(stone_age.Game(seed=1), seats=["person"] * 2) for _ in range(2)]
    short, whole = lesson.show(boards[0], keep="a", tries=2), lesson.show(boards[1], keep="b")
    for board in boards * 2:
        board.play(1)
    assert (is_tried(short), is_tried(whole)) == (True, False)


def test_a_result_waits_for_its_question_unless_a_teacher_opens_everything():
    lesson = quiz(prediction=Prediction(question="?", outcome="Seven."))
    gate, line = lesson.show(Fraction(1, 2), after="half"), ReadyLine(open_work_of(lesson))
    line.act({"do": "open_all", "on": True})
    assert (repr(gate), send(lesson.look_back())) == ("1/2", "Seven.")
    line.act({"do": "open_all", "on": False})
    assert "lock in your guess" in repr(gate)
    send(lesson.predict(), "5", "A hunch")
    assert "finished question 1" in gate.children[0].value
    send(lesson.ask("half"), "0.5")
    assert "1/2" in gate.children[0].value
    with pytest.raises(InputError, match="an exercise of this lesson"):
        lesson.show(1, after="halve")


def test_the_step_is_kept_with_the_work():
    ReadyLine(open_work_of(quiz())).act({"do": "reach", "step": "Solve it"})
    lesson = quiz()
    line = ReadyLine(open_work_of(lesson))
    assert line.scene()["step"] == "Solve it"
    act(lesson.hand_in(), "start_afresh")
    assert (line.scene()["step"], line.scene()["opening"]) == ("", 1)


def test_a_picture_that_is_text_stays_text():
    assert scene(quiz().ask("half"))["picture"] == "<p>&lt;b&gt;bold&lt;/b&gt;</p>"


def test_another_like_this_has_new_numbers_survives_a_reload_and_changes_no_mark():
    lesson = quiz()
    form, asked = lesson.ask("half"), []
    assert not scene(form)["offers_more"]
    send(form, "1/2")
    assert scene(form)["offers_more"]
    for level in 1, 1, 0, 2:
        act(form, "write", box="answer", text="left over")
        act(form, "another", level=level)
        asked.append(scene(form)["question"])
        assert (asked[-1].startswith(f"Level {level}"), typed(form)) == (True, {})
    assert len(set(asked)) == 4
    assert "Not yet" in send(form, "1")
    form = quiz().ask("half")
    assert (scene(form)["question"], is_tried(form)) == (asked[-1], True)
    act(form, "another", level=0)
    assert "Yes" in send(form, str(2 * int(scene(form)["question"].split()[-1])))
    act(form, "back")
    assert (scene(form)["question"], replies(form)) == ("Half?", "Yes!")

    pile = Pile(library_of({("quiz", 1): open_work_of(lesson).questions}))
    pile.add("a.json", act(quiz().hand_in(), "download", names="Otter")["text"].encode())
    sheets, problems = pile.sheets([])
    assert (sheets[0].students[0].marks["half"].state, problems) == ("first", [])
    assert "1 of 2 right" in sheets_html(sheets, problems)
