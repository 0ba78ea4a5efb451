"""Work that was stored in each version of the format opens whole."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from driving import act, typed, upload
from lessons.test_work import FILE, files, quiz, stored
from tableodds import Deck, die, stone_age
from tableodds.games.result import Result
from tableodds_lessons import Lesson
from tableodds_lessons.course.catalogue import questions_of
from tableodds_lessons.questions.recorded import Run
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.marks import mark
from tableodds_lessons.work.merging import merge
from tableodds_widgets import CardFlips, GoodsCircle, MartinsWalk, Sampler, TallyGrid


def version_1(samples, **changes):
    return json.dumps(json.loads((samples / "hand-in-v1.json").read_bytes()) | changes).encode()


@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_sample_of_each_version_opens_whole(samples, version):
    lesson = Lesson("one_flip", {})
    lesson.show(board := GoodsCircle(stone_age.Game(stone_age.Rules(players=1))), keep="game")
    content = (samples / f"hand-in-v{version}.json").read_bytes()
    act(lesson.hand_in(), "open", file=upload("sample.json", content))
    work = stored(Path("my-work/one_flip.json"))
    answer = work.answer("chance")
    assert (answer.first, answer.last, answer.tries, answer.hints) == ("1/2", "5/8", 2, 1)
    assert work.answer("prediction").reason == "It helps or it doesn't."
    assert (work.names, work.seed, board.game.history) == (["Otters"], 911033, (1, 2))


def test_version_1_opens_although_it_is_large_or_has_other_fields(samples):
    taps = {"class": [["results", "1"]] * 5000, "notes": "x" * 1_500_000}
    content = version_1(samples, lesson="quiz", kept=taps, answers={"one": {"last": "7"}}, new=1)
    FILE.parent.mkdir()
    FILE.write_bytes(content)
    quiz().show(grid := TallyGrid(die(4)), keep="class")
    act(grid, "undo")
    assert (grid.tally.total, stored().answer("one").last, files()) == (4999, "7", ["quiz.json"])


def test_two_copies_in_version_1_merge_with_nothing_twice(samples):
    answer = {"first": "1/2", "last": "1/2", "tries": 1}
    early = version_1(samples, answers={"q": answer}, saved="2026-12-01T00:00:00+00:00")
    late = version_1(samples, answers={"q": answer | {"last": "5/8", "tries": 4}})
    early, late = (WORK_FILE.parse(content, "") for content in (early, late))
    assert merge(early, late).attempts.keys() == late.attempts.keys()
    late = merge(late, early)
    assert (late.answer("q").first, late.answer("q").last, late.answer("q").tries) == (
        "1/2",
        "5/8",
        4,
    )


def test_of_two_copies_in_version_1_the_later_has_the_last_word(samples):
    copies = [
        version_1(
            samples,
            saved=f"2026-12-0{day}",
            answers={"q": {"first": said, "last": said, "tries": 1}},
        )
        for day, said in ((1, "7/8"), (2, "5/8"))
    ]
    assert merge(*(WORK_FILE.parse(content, "") for content in copies)).answer("q").last == "5/8"


def from_version_2(**fields):
    heading = {"format": "tableodds work", "version": 2, "lesson": "quiz", "id": "a", "seed": 0}
    return WORK_FILE.parse(json.dumps(heading | fields).encode(), "")


def result_from(words):
    return from_version_2(games={"g": {"at": 1, "board": "b", "result": words}}).games["g"].result


@pytest.mark.parametrize(
    ("words", "result"),
    [
        ("7 turns (helped)", Result("turns", 7, helped=True)),
        ("7 turns won by Player 2", Result("turns", 7, winners=[1])),
        ("stuck (helped) (other rules)", Result("stuck", helped=True, other_rules=True)),
        ("score -7/3", Result("score", score="-7/3")),
        ("score ≈ 3.5 (other rules)", Result("score", 0, "3.5", True, other_rules=True)),
        ("won", Result("won")),
        ("lost", Result("lost")),
        ("won by nobody", Result("winners")),
        ("won by Player 1, Player 2 and Player 4", Result("winners", winners=[0, 1, 3])),
        ("7 turns (at home)", Result("turns", 7, other_rules=True, old_words="7 turns (at home)")),
        ("a draw", Result("unknown", old_words="a draw")),
    ],
)
def test_an_old_result_becomes_data(words, result):
    assert (result_from(words), str(result)) == (result, words)


PIECES = [
    "7",
    "07 turns",
    "won",
    " by ",
    "Player 1",
    " and ",
    "score ",
    "≈ ",
    " (helped)",
    " (",
    ")",
]


@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join))
def test_no_word_of_an_old_result_is_lost(words):
    assert str(result_from(words)) == words


@pytest.mark.parametrize(
    ("reason", "run"),
    [
        ("Self-reported: passed all 12 checks.", Run(12, 12)),
        ("Self-reported: failed check 1 of 4.", Run(0, 4)),
        ("Self-reported: did not run.", Run()),
        ("Self-reported: failed check 5 of 4.", None),
        ("I passed all 12 checks.", None),
    ],
)
def test_an_old_run_becomes_data(reason, run):
    work = from_version_2(attempts={"a": {"at": 1, "question": "q", "seed": 0, "reason": reason}})
    assert (work.attempts["a"].run, work.answer("q").reason) == (run, reason)


def test_an_upgraded_copy_merges_with_the_old_one_and_with_parts_of_it(samples):
    old = json.loads((samples / "hand-in-v2.json").read_bytes())
    upgraded = WORK_FILE.parse(WORK_FILE.to_bytes(from_version_2(**old)), "")
    for changes in {}, {"attempts": {}, "games": {}}:
        assert merge(upgraded, from_version_2(**old | changes)) == upgraded


def test_the_sample_of_version_3_has_each_kind_of_fact(samples):
    work = WORK_FILE.read(samples / "hand-in-v3.json")
    helps = [(each.question, each.kind) for each in sorted(work.helps.values())]
    assert helps == [("chance", "count"), ("count", "hint"), ("count", "solution")]
    results = [str(game.result) for game in sorted(work.games.values())]
    assert results == ["13 turns", "score ≈ 3.5 (helped)"]
    assert work.answer("no help").attempts[0].run == Run(1, 4)


def test_the_sample_of_version_2_still_finds_each_of_its_widgets(samples):
    """They are found by their set-up and their parts' names, which a refactoring could change."""
    FILE.parent.mkdir()
    FILE.with_name("one_flip.json").write_bytes((samples / "hand-in-v2.json").read_bytes())
    lesson = Lesson("one_flip", questions_of("one_flip", 1).exercises)
    flips = CardFlips(Deck({"pot": 3, "tooth": 6}), ["pot"])
    widgets = [Sampler(die(6)), TallyGrid(die(4)), flips, MartinsWalk()]
    for widget in widgets:
        lesson.show(widget)
    assert [widget.tally.total for widget in widgets] == [10, 3, 1, 10]
    assert typed(lesson.ask("count")) == {"answer": "1"}


@pytest.mark.parametrize(("count", "state"), [(2, "later"), (3, "shown")])
@pytest.mark.parametrize("hints", [[], ["a", "b"], ["a", "b", "c", "d"]])
def test_version_2_on_our_lessons_keeps_its_marks_whatever_hints_they_get(count, state, hints):
    tries = {
        given: {"at": at, "question": "no help", "seed": 0, "given": given}
        for at, given in enumerate(["1/2", "3/8"], 1)
    }
    old = {"format": "tableodds work", "version": 2, "lesson": "one_flip", "edition": 2, "id": "a"}
    old |= {"seed": 0, "attempts": tries, "hints": {"no help": count}}
    work, asked = WORK_FILE.parse(json.dumps(old).encode(), "It"), questions_of("one_flip")
    edited = replace(asked, exercises={"no help": replace(asked.exercises["no help"], hints=hints)})
    assert mark(edited, "no help", work.answer("no help")).state == state
