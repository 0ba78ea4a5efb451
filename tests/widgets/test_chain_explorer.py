"""The chain explorer's numbers, held against NumPy, closed forms and its own walkers."""

import json
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from driving import act, attempt, error, scene
from tableodds import Chain, InputError
from tableodds.files.shapes import plain
from tableodds_widgets import ChainExplorer
from tableodds_widgets.notebook.surface import widget_of

OZ = Chain.from_matrix(
    [["1/2", "1/4", "1/4"], ["1/2", 0, "1/2"], ["1/4", "1/4", "1/2"]], ["rain", "nice", "snow"]
)
RUIN = Chain.from_rule(2, lambda n: {n + 1: "1/2", n - 1: "1/2"} if 0 < n < 5 else {})
SWING = Chain.from_matrix([[0, 1], [1, 0]], ["tick", "tock"])


def column(explorer, bars, key):
    return [bar[key] for bar in scene(explorer)[bars]]


@st.composite
def weights(draw):
    size = draw(st.integers(1, 6))
    row = st.lists(st.sampled_from([0, 0, 0, 1, 2]), min_size=size, max_size=size).filter(any)
    return draw(st.lists(row, min_size=size, max_size=size))


@seed(2)
@settings(max_examples=40, deadline=None)
@given(weights(), st.sampled_from([1, 10, 11, 37]))
def test_the_pins_match_powers_of_the_matrix_and_the_walkers_follow(rows, steps):
    explorer = ChainExplorer(Chain.from_matrix(rows, normalise=True), seed=1)
    act(explorer, "release", walkers=1000, start=0)
    act(explorer, "step", times=steps)
    matrix = np.array(rows) / np.sum(rows, axis=1, keepdims=True)
    powers = [np.linalg.matrix_power(matrix, n)[0] for n in range(1, steps + 1)]
    # Waiting half the time ends any period, and leaves the long run as it was.
    limit = np.linalg.matrix_power((matrix + np.eye(len(rows))) / 2, 2**16)[0]
    assert column(explorer, "now", "exact") == pytest.approx(powers[-1], abs=1e-9)
    assert column(explorer, "visits", "exact") == pytest.approx(limit, abs=1e-8)
    assert column(explorer, "now", "seen") == pytest.approx(powers[-1], abs=0.07)
    assert column(explorer, "visits", "seen") == pytest.approx(np.mean(powers, axis=0), abs=0.07)


def test_a_periodic_chain_never_settles_but_its_visits_do():
    explorer = ChainExplorer(SWING)
    act(explorer, "release", walkers=1000, start=0)
    for times, now in (100, ["100%", "0%"]), (1, ["0%", "100%"]):
        act(explorer, "step", times=times)
        assert column(explorer, "now", "seen_text") == column(explorer, "now", "exact_text") == now
        assert column(explorer, "visits", "seen") == pytest.approx([0.5, 0.5], abs=0.01)
    assert "multiple of 2 steps. So where they are never settles" in repr(explorer)


def test_what_is_possible_never_shows_as_impossible():
    explorer = ChainExplorer(Chain.from_matrix([["1/1000", "999/1000"], [0, 1]]))
    for _ in range(3):
        act(explorer, "step", times=100)
    assert column(explorer, "now", "exact_text") == ["<0.1%", ">99.9%"]


def test_waits_match_closed_forms():
    # A fair gambler reaches N from k with chance k/N, and then in (N² - k²)/3 steps.
    ruin = ChainExplorer(RUIN, until=5)
    assert scene(ruin)["wait"]["mean"] == "infinite"
    assert f"only 2/5. Those that do take {(25 - 4) // 3} steps" in scene(ruin)["wait"]["why"]
    assert "at 0 (3/5) or at 5 (2/5)" in scene(ruin)["long_run_why"]
    act(ruin, "release", walkers=1, start=0)
    assert scene(ruin)["wait"]["why"] == "No path leads from 0 to 5."
    back = ChainExplorer(OZ, start="nice", until="nice")
    assert scene(back)["wait"]["mean"] == f"{1 / OZ.stationary()['nice']} steps"


def test_changes_come_back_exactly_as_a_chain_and_as_code():
    explorer = ChainExplorer(OZ)
    act(explorer, "add", name='"fog"')
    for chance in "1", "20%":  # passing through 1 loses nothing
        act(explorer, "change", source=0, target=3, chance=chance)
    act(explorer, "change", source=3, target=3, chance="0.25")
    rows = [
        ["2/5", "1/5", "1/5", "1/5"],
        ["1/2", 0, "1/2", 0],
        ["1/4", "1/4", "1/2", 0],
        ["1/4"] * 4,
    ]
    wanted = Chain.from_matrix(rows, [*OZ.states, '"fog"'])
    assert explorer.chain == wanted == eval(scene(explorer)["code"])
    assert scene(explorer)["wait_before"].startswith(str(OZ.wait("rain", until="snow").mean))
    act(explorer, "release", walkers=1, start=3)
    act(explorer, "aim", goal=3)
    act(explorer, "clear")
    assert explorer.chain is OZ


def test_a_changed_chain_keeps_its_start_and_its_order():
    explorer = ChainExplorer(RUIN)
    act(explorer, "change", source=0, target=0, chance="1/2")
    act(explorer, "change", source=5, target=5, chance="1")
    assert (explorer.chain.start, explorer.chain.states) == (2, RUIN.states)
    assert explorer.chain.after(1, 0)[4] == Fraction(1, 10)
    assert explorer.chain.after(1, 2) == RUIN.after(1, 2)


@pytest.mark.parametrize(
    ("do", "arguments", "words"),
    [
        ("change", {"source": 0, "target": 1, "chance": "25"}, "at most 1"),
        ("change", {"source": 0, "target": 1, "chance": "lots"}, "not a number"),
        ("change", {"source": 0, "target": 9, "chance": "0"}, "from 0 to 2"),
        ("change", {"source": 0, "target": 1, "chance": "1e-999"}, "200 digits"),
        ("add", {"name": " rain "}, "already"),
        ("add", {"name": " "}, "Type a name"),
        ("step", {"times": 10**9}, "from 1 to 100"),
    ],
)
def test_a_bad_action_is_explained_and_changes_nothing(do, arguments, words):
    explorer = ChainExplorer(OZ)
    attempt(explorer, do, **arguments)
    assert words in error(explorer)
    assert explorer.chain is OZ


def test_bad_input_is_refused():
    with pytest.raises(InputError, match="5,001 states"):
        ChainExplorer(Chain.from_rule(0, lambda n: {n + 1: 1} if n < 5000 else {}))
    with pytest.raises(InputError, match=r"until must be\. Did you mean 'rain'"):
        ChainExplorer(OZ, until="rian")
    with pytest.raises(InputError, match="must be a Chain"):
        ChainExplorer([[1]])


def test_states_that_read_alike_get_names_of_their_own():
    states = [1, "1", None, (2,)]
    explorer = ChainExplorer(Chain.from_matrix([["1/4"] * 4] * 4, states))
    assert len(set(scene(explorer)["names"])) == 4
    assert list(eval(scene(explorer)["code"]).states) == states


def used():
    explorer = ChainExplorer(OZ, seed=1)
    act(explorer, "add", name="fog")
    act(explorer, "change", source=0, target=3, chance="1/7")
    act(explorer, "release", walkers=1000, start=1)
    act(explorer, "step", times=12)
    act(explorer, "aim", goal=3)
    return widget_of(explorer)


def test_a_snapshot_brings_everything_back_but_no_walk_from_another_chain():
    widget, other = used(), widget_of(ChainExplorer(OZ, seed=1))
    new, kept = other.scene(), json.loads(json.dumps(widget.snapshot()))
    other.restore(kept)
    assert (other.scene(), other.chain) == (widget.scene(), widget.chain)
    widget.act({"do": "change", "source": 0, "target": 3, "chance": "1/2"})
    other.restore(widget.snapshot() | {k: v for k, v in kept.items() if k.endswith("walk")})
    assert (other.scene()["steps"], other.chain) == (0, widget.chain)
    other.restore(None)
    assert other.scene() == new


def damaged(data):
    """Yield the data with one value at a time, at any depth, replaced by junk."""
    yield from (None, -1, 0, 99, 10**30, "", "x", "2", [], [0], {})
    if isinstance(data, dict):
        yield from (data | {key: junk} for key in data for junk in damaged(data[key]))
    elif isinstance(data, list) and data:
        yield from ([junk, *data[1:]] for junk in damaged(data[0]))


def test_a_damaged_snapshot_never_breaks_it():
    widget = used()
    kept = widget.snapshot()
    for part in kept:
        for junk in damaged(kept[part]):
            widget.restore(kept | {part: junk})
            widget.act({"do": "step", "times": 1})
            assert plain(widget.scene())
            assert not widget.error


def test_a_game_with_two_ends_opens_on_how_long_it_lasts():
    ruin = ChainExplorer(RUIN)
    assert scene(ruin)["wait"]["mean"] == f"{2 * (5 - 2)} steps"
    act(ruin, "change", source=0, target=1, chance="one third")
    act(ruin, "change", source=5, target=4, chance="1 in 4")
    assert scene(ruin)["wait"]["mean"] == "infinite"
    assert ruin.chain.after(1, 5)[4] == Fraction(1, 4)


def test_names_that_begin_alike_can_be_told_apart_when_cut_short():
    names = ["Somewhat satisfied", "Somewhat dissatisfied", "Other"]
    shown = scene(ChainExplorer(Chain.from_matrix([[1, 0, 0]] * 3, names)))["names"]
    assert len({name[:4] for name in shown}) == 3
