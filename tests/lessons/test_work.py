"""One record of work: merging it, storing it, and bringing it back."""

import os
import sys
from dataclasses import replace
from functools import reduce
from pathlib import Path
from subprocess import PIPE, Popen
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st
from IPython.core.interactiveshell import InteractiveShell

from course_plans import library_of
from driving import act, ask_for_help, attempt, error, replies, scene, send, typed, upload
from lessons.test_exercises import TWO_THIRDS
from tableodds import InputError, TooLargeError, die, play_out, stone_age
from tableodds.games.result import Result
from tableodds_classroom.gradebook.marking import Pile
from tableodds_lessons import Exercise, Lesson
from tableodds_lessons.steps.lesson import open_work_of
from tableodds_lessons.work import record
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.merging import merge
from tableodds_lessons.work.record import Work
from tableodds_widgets import GoodsCircle, Sampler, TallyGrid

FILE = Path("my-work/quiz.json")
QUICK = stone_age.Rules(players=1, huts_to_win=1)


def quiz():
    """Each call stands for another tab, or for a restarted kernel."""
    return Lesson("quiz", {"one": TWO_THIRDS})


def files():
    return sorted(path.name for path in FILE.parent.iterdir())


def stored(path=FILE):
    return WORK_FILE.read(path)


DEVICE = st.integers(0, 2)
STEPS = st.lists(
    st.tuples(
        DEVICE,
        st.sampled_from(["answer", "hint", "game", "tap", "untap", "name", "sync"]),
        DEVICE,
        st.integers(0, 5),  # the device's clock, which may stand still or run backwards
    ),
    max_size=30,
)


def copies_after(steps):
    """Let three devices work and now and then sync. Also return all that happened on any."""
    copies = [Work.blank("quiz")] * 3
    happened = {"answer": set(), "game": set(), "tap": set(), "untap": set()}
    for number, (device, deed, other, clock) in enumerate(steps):
        work, name = copies[device], str(number)
        if deed == "untap":
            name = max(work.snapshot("grid"), default="none")
        happened.get(deed, set()).add(name)
        with patch.object(record, "milliseconds", return_value=clock):
            copies[device] = {
                "answer": work.with_attempt(f"q{other}", name, seed=device),
                "hint": work.with_help("q0", "hint", other, seed=device),
                "game": work.with_game(name, "board", Result("turns", 7), seed=1),
                "tap": work.with_parts("grid", {name: other}),
                "untap": work.with_parts("grid", {name: None}),
                "name": work.with_names([name]),
                "sync": merge(work, WORK_FILE.parse(WORK_FILE.to_bytes(copies[other]), "")),
            }[deed]
    return copies, happened


@given(steps=STEPS, order=st.permutations([0, 1, 2, 0, 1]))
def test_merging_loses_nothing_and_counts_nothing_twice_in_any_order(steps, order):
    (a, b, c), happened = copies_after(steps)
    whole = merge(a, merge(b, c))
    assert reduce(merge, [(a, b, c)[n] for n in order]) == whole == merge(whole, whole)
    assert sorted(each.given for each in whole.attempts.values()) == sorted(happened["answer"])
    assert sum(whole.answer(f"q{n}").tries for n in range(3)) == len(happened["answer"])
    assert set(whole.games) == happened["game"]
    assert set(whole.snapshot("grid")) == happened["tap"] - happened["untap"]
    assert whole.answer("q0").hints == max(each.answer("q0").hints for each in (a, b, c))


@given(steps=STEPS)
def test_an_answer_given_after_a_merge_is_the_last_whatever_the_clocks_say(steps):
    (a, b, _), _ = copies_after(steps)
    with patch.object(record, "milliseconds", return_value=0):
        later = merge(a, b).with_attempt("q0", "mine", seed=0)
    assert merge(b, later).answer("q0").last == "mine"


def numbered(rng):
    number = int(rng.random() * 10**6)
    return Exercise(question=f"Say {number}", answer=number)


def test_two_tabs_that_answer_in_turn_leave_one_file_and_keep_their_own_numbers():
    questions = {f"q{n}": numbered for n in range(21)}
    tabs = [Lesson("quiz", questions, seed=seed) for seed in (1, 2)]
    forms = [tabs[n % 2].ask(name) for n, name in enumerate(questions)]
    for form, asked in [(form, scene(form)["question"]) for form in forms]:
        assert "Yes" in send(form, asked.removeprefix("Say "))
    assert files() == ["quiz.json"]
    pile = Pile(library_of({("quiz", 1): open_work_of(tabs[0]).questions}))
    pile.add("", FILE.read_bytes())
    assert [m.state for m in pile.sheets([])[0][0].students[0].marks.values()] == ["first"] * 21
    again = Lesson("quiz", questions)
    assert all("Yes" in replies(again.ask(name)) for name in questions)


ANSWER_OFTEN = """
import sys
from tableodds_lessons import Exercise, Lesson, start
lesson = Lesson("quiz", {"one": Exercise(question="?", answer=0)})
print(flush=True), input()
for number in range(40):
    lesson.check("one", int(sys.argv[1]) + number)
"""


@pytest.mark.skipif(os.name != "posix", reason="needs locks")
def test_two_kernels_that_save_at_the_same_moment_lose_nothing():
    command = [sys.executable, "-c", ANSWER_OFTEN]
    kernels = [Popen([*command, n], stdin=PIPE, stdout=PIPE, bufsize=0) for n in ("100", "200")]
    assert all(kernel.stdout.readline() for kernel in kernels)
    for kernel in kernels:
        kernel.stdin.write(b"go\n")
    for kernel in kernels:
        kernel.communicate(timeout=60)
    assert (files(), stored().answer("one").tries) == (["quiz.json"], 80)


def test_two_tabs_share_a_game_and_a_tally():
    def tab():
        lesson = quiz()
        lesson.show(board := GoodsCircle(), keep="game")
        lesson.show(grid := TallyGrid(die(4)), keep="class")
        return board, grid

    (board, grid), (other_board, other_grid) = tab(), tab()
    for each, results in (grid, "1 2"), (other_grid, "3"), (grid, "4"):
        each.paste(results)
    act(board, "move", move=1)
    act(other_board, "move", move=2)  # a click on a deal that is no longer the game
    act(other_board, "move", move=3)
    board, grid = tab()
    assert (board.game.history, grid.tally.total, files()) == ((1, 3), 4, ["quiz.json"])


def test_a_tab_left_open_never_writes_into_the_next_students_work():
    old_tab = quiz()
    old_tab.check("one", "1/2")
    new_tab, form = quiz(), old_tab.hand_in()
    act(new_tab.hand_in(), "start_afresh")
    for number in range(5):
        new_tab.check("one", f"{number}/7")
        old_tab.check("one", f"{number}/11")
    assert files() == ["quiz.json", "quiz.old-1.json"]
    assert all("/7" in each.given for each in stored().attempts.values())
    assert stored(FILE.with_name("quiz.old-1.json")).answer("one").tries == 6
    assert "saved as quiz.old-1.json" in scene(form)["notice"]


def test_an_earlier_hand_in_joins_the_open_work_and_after_a_fresh_start_stands_alone():
    lesson = quiz()
    form = lesson.hand_in()
    lesson.check("one", "1/2")
    earlier = upload("earlier.json", act(form, "download", names="Otter")["text"])
    lesson.check("one", "2/3")
    act(form, "open", file=earlier)
    assert stored().answer("one").tries == 2
    act(form, "start_afresh")
    act(form, "open", file=earlier)
    assert open_work_of(quiz()).work.answer("one").last == "1/2"
    assert stored(FILE.with_name("quiz.old-1.json")).answer("one").last == "2/3"


def test_a_student_who_goes_on_with_anothers_work_never_changes_theirs():
    lesson, handed = quiz(), {}
    form = lesson.hand_in()
    for name, answer in ("Otter", "2/3"), ("Heron", "1/2"):
        lesson.check("one", answer)
        handed[name] = act(form, "download", names=name)["text"]
    assert files() == ["quiz.json"]
    for name, answer in ("Otter", "2/3"), ("Heron", "1/2"), ("Otter", "2/3"):
        act(form, "open", file=upload("work.json", handed[name]))
        work = open_work_of(quiz()).work
        assert (work.names, work.answer("one").last) == ([name], answer)


def test_a_blank_tab_does_not_take_over_signed_work():
    blank, other = quiz(), quiz()
    act(other.hand_in(), "sign", names="Otter")
    blank.check("one", "1/9")
    assert (stored().names, stored().attempts) == (["Otter"], {})
    assert stored(FILE.with_name("quiz.old-1.json")).answer("one").last == "1/9"


def test_a_tab_that_is_behind_catches_up_and_asks_for_no_needless_help():
    behind, ahead = quiz().ask("one"), quiz().ask("one")
    act(ahead, "write", box="answer", text="2/3")
    act(behind, "catch_up")
    assert typed(behind) == {"answer": "2/3"}
    send(ahead, "2/3")
    assert "Yes" in ask_for_help(behind)
    assert stored().answer("one").hints == 0


def test_saves_that_clashed_in_the_site_are_merged_at_the_next_start():
    quiz().check("one", "1/2")
    FILE.with_name("quiz.clash-1.json").write_bytes(
        WORK_FILE.to_bytes(stored().with_attempt("one", "2/3", seed=0))
    )
    assert open_work_of(quiz()).work.answer("one").tries == 2


def test_questions_may_be_numbered():
    Lesson("quiz", {1: TWO_THIRDS}).check(1, "2/3")
    assert "Yes" in replies(Lesson("quiz", {1: TWO_THIRDS}).ask(1))


def test_code_that_drives_a_widget_does_the_same_each_time_it_runs():
    for _ in range(2):
        lesson = quiz()
        lesson.show(sampler := Sampler(die(6), seed=1))
        sampler.run(100)
        (grid := TallyGrid(die(4))).paste("1 1")
        lesson.show(grid)
        assert (sampler.tally.total, grid.tally.total) == (100, 2)
        act(grid, "tap", row="results", place=0)
        quiz().show(clicked := Sampler(die(6), seed=1))
        act(clicked, "more", button=1)


def test_every_widget_and_unsent_text_survive_a_restart():
    def notebook():
        lesson = quiz()
        widgets = [GoodsCircle(), TallyGrid(die(4)), Sampler(die(6)), Sampler(die(6))]
        for widget in widgets:
            lesson.show(widget)
        return lesson.ask("one"), lesson.hand_in(), *widgets

    form, hand_in, board, grid, sampler, twin = notebook()
    send(form, "1/2")
    said = ask_for_help(form)
    act(form, "write", box="answer", text="2/")
    act(hand_in, "write", box="names", text="Ott")
    act(board, "move", move=1)
    act(board, "undo")
    act(board, "move", move=2)
    act(grid, "paste", text="1 4 4")
    act(sampler, "more", button=1)
    act(twin, "more", button=2)
    before = [board.game, grid.tally, sampler.tally, twin.tally]
    form, hand_in, board, grid, sampler, twin = notebook()
    assert [board.game, grid.tally, sampler.tally, twin.tally] == before
    assert (replies(form), typed(form), typed(hand_in)) == (
        said,
        {"answer": "2/"},
        {"names": "Ott"},
    )
    assert board._widget.session.now.helped
    assert files() == ["quiz.json"]


def test_a_cell_that_is_run_again_finds_its_own_widget():
    shell = InteractiveShell.instance()
    shell.push({"quiz": quiz, "Sampler": Sampler, "die": die, "act": act})
    try:
        shell.run_cell("lesson = quiz()", cell_id="top").raise_error()
        for cell, button, total in ("a", 0, 1), ("b", 1, 10), ("a", 0, 2), ("b", 1, 20):
            code = (
                f"lesson.show(s := Sampler(die(6))); act(s, 'more', button={button}); s.tally.total"
            )
            assert shell.run_cell(code, cell_id=cell).result == total
    finally:
        InteractiveShell.clear_instance()


def test_a_board_whose_seed_was_edited_shows_the_new_deal():
    for seed, history in (1, ()), (1, (2,)), (2, ()):
        quiz().show(board := GoodsCircle(stone_age.Game(seed=seed)))
        assert (board.game.seed, board.game.history) == (seed, history)
        act(board, "move", move=2)


def test_a_game_under_other_rules_neither_shows_nor_is_overwritten():
    theirs = quiz()
    theirs.show(board := GoodsCircle(stone_age.Game(QUICK, seed=5)), keep="game")
    board.play(4)
    handed = act(theirs.hand_in(), "download", names="Heron")["text"]
    FILE.unlink()

    lesson = quiz()
    lesson.show(board := GoodsCircle(), keep="game")
    board.play(1)
    last_students = board.game
    act(lesson.hand_in(), "open", file=upload("heron.json", handed))
    assert board.game.history == ()
    assert board.game.deal != last_students.deal
    assert "other rules" in scene(board)["news"]
    board.play(2)
    quiz().show(board := GoodsCircle(stone_age.Game(QUICK)), keep="game")
    assert (board.game.seed, board.game.history) == (5, (4,))


def test_a_tally_that_no_longer_fits_its_grid_stays_in_the_work():
    for sides, results, total in (6, "1 6 6", 3), (5, "1", 1), (6, "2", 5):
        quiz().show(grid := TallyGrid(die(sides)), keep="class")
        grid.paste(results)
        assert grid.tally.total == total


def test_replaying_a_seed_adds_a_result_and_a_reload_adds_none():
    game = play_out(stone_age.Game(QUICK, seed=1), "memory", seed=1)
    quiz().show(board := GoodsCircle(stone_age.Game(QUICK, seed=1)), keep="game")
    board.play(1)
    board.undo()
    for replay in False, True:
        if replay:
            board.new_game(1)
        for move in game.history:
            board.play(move)
    quiz().show(board := GoodsCircle(stone_age.Game(QUICK)), keep="game")
    act(board, "show_odds", on=True)
    board.new_game()
    board.undo()
    results = [str(each.result) for each in sorted(stored().games.values())]
    assert results == [f"{game.turns} turns (helped)", f"{game.turns} turns"]


def test_undo_neither_spoils_a_result_nor_reaches_the_last_student():
    lesson, game = quiz(), play_out(stone_age.Game(seed=1), "memory", seed=1)
    lesson.show(board := GoodsCircle(stone_age.Game()), keep="game")
    board.new_game(1)
    for move in game.history:
        board.play(move)
    board.new_game()
    board.undo()
    assert board.result == f"{game.turns} turns won by Player {game.winners[0] + 1}"
    act(lesson.hand_in(), "start_afresh")
    with pytest.raises(InputError, match="nothing to undo"):
        board.undo()


def test_a_failure_to_save_shows_on_the_page_and_the_work_can_still_be_handed_in():
    Path("my-work").write_text("a file in the folder's place")
    lesson, board = quiz(), GoodsCircle()
    form, hand_in = lesson.ask("one"), lesson.hand_in()
    lesson.show(board, keep="game")
    assert "Yes!" in send(form, "2/3")
    board.play(1)
    assert "not being saved" in error(form)
    assert "not being saved" in error(board)
    attempt(hand_in, "start_afresh")  # which must not lose what could not be saved
    handed = WORK_FILE.parse(
        attempt(hand_in, "download", names="Otter and Hare")["text"].encode(), ""
    )
    assert (handed.names, handed.answer("one").last) == (["Otter", "Hare"], "2/3")


@pytest.mark.parametrize("content", ["{ cut short", '{"format": "tableodds work", "version": 99}'])
def test_work_that_cannot_be_read_is_kept_as_a_copy(content):
    FILE.parent.mkdir()
    FILE.write_text(content)
    first, second = quiz(), quiz()
    assert "could not be opened" in open_work_of(first).problem
    first.check("one", "1/2")
    second.check("one", "2/3")
    assert FILE.with_name("quiz.old-1.json").read_text() == content
    assert (len(files()), stored().answer("one").tries) == (2, 2)


@pytest.mark.skipif(os.name != "posix", reason="needs permissions")
def test_private_work_stays_private_and_so_do_its_copies():
    lesson = quiz()
    lesson.check("one", "1/2")
    FILE.chmod(0o600)
    lesson.check("one", "2/3")
    act(lesson.hand_in(), "start_afresh")
    FILE.write_text("damaged")
    lesson.check("one", "2/3")
    assert [path.stat().st_mode & 0o777 for path in FILE.parent.iterdir()] == [0o600] * 3


def test_nothing_is_written_that_could_not_be_read_back():
    lesson = quiz()
    send(form := lesson.ask("one"), "2/3")
    act(form, "write", box="reason", text="half an emoji \ud83d, and a whole one 🐑")
    assert typed(quiz().ask("one"))["reason"] == "half an emoji ?, and a whole one 🐑"
    for name in "abcde":
        lesson.show(grid := TallyGrid(die(4)), keep=name)
        attempt(grid, "write", box="paste", text="1 " * 500_000)
    assert "holds at most 5 MB" in error(grid)
    assert stored().answer("one").last == "2/3"
    handed = attempt(lesson.hand_in(), "download", names="Otter")["text"]
    assert WORK_FILE.parse(handed.encode(), "").answer("one").last == "2/3"
    with pytest.raises(TooLargeError):
        WORK_FILE.to_bytes(replace(stored(), names=["x" * 5_000_000]))
