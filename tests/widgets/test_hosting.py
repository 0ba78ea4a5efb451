"""What any host can rely on in every widget."""

import json
import re
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import ipywidgets
import pytest
from hypothesis import given
from hypothesis import strategies as st

from driving import attempt, error, surface
from tableodds import Deck, Distribution, Tally, die, stone_age
from tableodds.display import tokens
from tableodds.files.shapes import plain
from tableodds_lessons.experiments import long_runs, rule_lab
from tableodds_widgets import (
    Board,
    CardFlips,
    DeckExplorer,
    EventBoards,
    GoodsCircle,
    HutExplorer,
    MartinsWalk,
    Sampler,
    TallyGrid,
    Village,
)
from tableodds_widgets.notebook.surface import widget_of

ROOT = Path(__file__).parents[2]
# How each widget is made, and some actions that change it.
WIDGETS = {
    "flips": (
        lambda: CardFlips(Deck({"pot": 3, "tooth": 6}), ["pot"], flips=2),
        [("flip", {"place": place}) for place in (0, 1, 4)],
    ),
    "sampler": (lambda: Sampler(die(6)), [("more", {"button": 2}), ("compare", {"on": True})]),
    "grid": (
        lambda: TallyGrid(die(4)),
        [("tap", {"row": "results", "place": 1}), ("write", {"box": "paste", "text": "1 2"})],
    ),
    "walk": (MartinsWalk, [("allow", {"step": 2, "on": False}), ("walk", {"times": 10})]),
    "long runs": (lambda: long_runs(die(2), 1), [("more", {}), ("compare", {"on": True})]),
    "hut": (HutExplorer, [("slide", {"rule": "circle", "value": 5})]),
    "lab": (rule_lab, [("slide", {"rule": "huts_to_win", "value": 1})]),
    "deck": (DeckExplorer, [("change", {"card": "Knight", "copies": 1, "colour": "Party"})]),
    "plain": (lambda: Board(stone_age.Game()), [("move", {"move": 2})]),
    "circle": (GoodsCircle, [("move", {"move": 2}), ("show_odds", {"on": True})]),
    "lambs": (EventBoards, [("move", {"move": "play Party"})]),
    "village": (Village, [("move", {"move": "turn 2"})]),
}


def seen(widget):
    counters = ("moment", "question")
    return {k: v for k, v in widget.scene().items() if k not in counters}, widget.typing()


def used(name):
    make, actions = WIDGETS[name]
    shown = make()
    for do, arguments in actions:
        attempt(shown, do, **arguments)
        assert not error(shown)
    return widget_of(shown)


@pytest.mark.parametrize("name", WIDGETS)
def test_a_snapshot_brings_the_same_scene_back_in_a_new_widget(name):
    widget, other = used(name), widget_of(WIDGETS[name][0]())
    assert seen(other) != seen(widget)
    other.restore(json.loads(json.dumps(widget.snapshot())))
    assert seen(other) == seen(widget)
    assert other.snapshot() == widget.snapshot()
    other.restore(None)
    assert seen(other) != seen(widget)


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 40) | st.sampled_from(["", "x", "results"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("1"), inner),
    max_leaves=4,
)


def damaged(data, draw):
    if not isinstance(data, dict | list) or not data or not draw(st.integers(0, 3)):
        return draw(JUNK)
    key = draw(st.sampled_from(sorted(data) if isinstance(data, dict) else range(len(data))))
    data[key] = damaged(data[key], draw)
    return data


@pytest.mark.parametrize("name", sorted(WIDGETS.keys() - {"hut", "lab"}))  # those two are slow
@given(data=st.data())
def test_a_damaged_snapshot_never_breaks_a_widget(name, data):
    widget = used(name)
    snapshot = widget.snapshot()
    part = list(snapshot)[data.draw(st.integers(0, len(snapshot) - 1))]
    widget.restore(snapshot | {part: damaged(snapshot[part], data.draw)})
    assert plain(widget.scene())


def test_results_of_any_kind_come_back_as_they_were():
    results = [1, 2.5, True, None, "x", (1, ("a", 2)), Fraction(1, 3), frozenset([7])]
    results.remove(1)  # which is the same key as True
    first, second = (Sampler(Distribution.uniform(results), seed=1) for _ in range(2))
    first.run(200)
    widget_of(second).restore(widget_of(first).snapshot())
    assert list(map(type, second.tally.counts)) == list(map(type, first.tally.counts))
    assert second.tally == first.tally
    second.run(200)
    assert second.tally != first.tally + first.tally, "a seed must not repeat its tries"


def test_the_results_of_an_edited_experiment_are_not_mixed_in():
    def sampler(sides):
        return widget_of(Sampler(lambda tries, seed: Tally(die(sides).sample(tries, seed=seed))))

    before = sampler(6)
    before.run(10)
    for sides, total in (6, 10), (8, 0):
        (after := sampler(sides)).restore(before.snapshot())
        assert after.tally.total == total


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ({"do": "restore"}, "not an action"),
        ({"do": "_shuffle"}, "not an action"),
        ({"do": "flip", "place": "0"}, "'place' is missing, or is not a whole number"),
        ({"do": "write", "box": "other", "text": ""}, "not a box"),
    ],
)
def test_a_page_reaches_only_actions_and_only_with_their_types(message, words):
    widget = used("flips")
    before = widget.snapshot()
    widget.act(message)
    assert words in widget.error
    assert widget.snapshot() == before


WITHOUT_JUPYTER = """
import sys
sys.modules.update(dict.fromkeys(["IPython", "anywidget", "ipywidgets", "traitlets"]))
from tableodds import stone_age
from tableodds_lessons.course.catalogue import questions_of
from tableodds_lessons.steps.question_forms import ExerciseForm
from tableodds_lessons.work.open_work import OpenWork
from tableodds_widgets.boards.goods_circle.board import GoodsCircleWidget
from tableodds_widgets.boards.frame.board import BoardOptions
from tableodds.cli import main

board = GoodsCircleWidget(stone_age.Game(seed=1), BoardOptions())
board.act({"do": "move", "move": 2, "moment": board.scene()["moment"]})
print(board.scene()["news"])
form = ExerciseForm(OpenWork("one_flip", questions_of("one_flip", 1)), "chance", "Question")
form.act({"do": "send", "answer": "5/8", "reason": ""})
main(["sheet", "my-work"])
"""


def test_a_board_a_question_and_marking_run_with_no_jupyter(tmp_path):
    printed = subprocess.check_output(
        [sys.executable, "-c", WITHOUT_JUPYTER], cwd=tmp_path
    ).decode()
    assert "Player 1 moves 2" in printed
    assert re.search(r"Q3 chance +1 ", printed)


def test_a_script_is_sent_once_and_again_only_if_its_carrier_was_closed():
    states = [surface(make()).get_state() for make in (GoodsCircle, MartinsWalk, Village)]
    assert len({tuple(state["_scripts"]) for state in states}) == 1
    assert all(len(state["_esm"]) < 1000 and "_css" not in state for state in states)
    ipywidgets.Widget.close_all()
    assert surface(Village()).get_state()["_scripts"] != states[0]["_scripts"]


SOURCES = [
    path
    for folder in ("widgets", "lessons")
    for path in sorted((ROOT / folder).rglob("*"))
    if path.suffix in (".css", ".tsx") and "built" not in path.parts
]


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_colours_spaces_and_type_come_from_the_tokens(path):
    text = path.read_text("utf-8")
    assert re.findall(r"#[0-9a-f]{3,8}\b|rgba?\(|hsla?\(", text) == []
    assert re.findall(r"[ {](?:gap|padding|margin|font)[\w-]*:[^;]*[ (]\d+px", text) == []
    known = {*tokens.THEMED, *tokens.FIXED, "zoom", "covered", "fit", "weight"}  # a page sets these
    assert set(re.findall(r"var\(--to-([\w-]+)[,)]", text)) <= known
