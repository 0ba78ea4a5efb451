"""The tree, the two tables and the guess chart, driven as a page drives them."""

import json
import re
import subprocess
import sys
from fractions import Fraction
from itertools import count, permutations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from driving import act, attempt, error, scene
from tableodds import Chain, Deck, Distribution, InputError, Tally, TooLargeError, dice, die
from tableodds.files.shapes import plain
from tableodds_widgets import GuessChart, OutcomeTable, Tree, TwoWayTable
from tableodds_widgets.notebook.surface import widget_of
from widgets.test_hosting import damaged

SOCKS = Deck({"red": 3, "blue": 5})
MAIL = Deck({("spam", "link"): 18, ("spam", "no"): 2, ("real", "link"): 24, ("real", "no"): 56})
decks = st.dictionaries(st.sampled_from("abc"), st.integers(1, 3), min_size=2).map(Deck)


def socks(**options):
    return Tree(SOCKS, event=lambda path: path[0] == path[1], **options)


def seven():
    return OutcomeTable(die(6), die(6), event=lambda total: total == 7)


def spinners():
    return OutcomeTable(die([1, 1, 1, 2]), die([1, 2, 2]), event=lambda total: total == 3)


def mail():
    return TwoWayTable(MAIL, lambda m: m[0], lambda m: m[1], find="spam", given="link")


def finished(shown):
    for _ in range(200):
        if scene(shown)["frame"]["reached"] == scene(shown)["frame"]["steps"]:
            return shown
        act(shown, "show_one")
    raise AssertionError("It cannot be finished.")


def reply_to(shown, name, text):
    widget = widget_of(shown)
    for _ in range(200):
        if scene(shown)["frame"]["reached"] < widget.puzzle.places[name][0]:
            act(shown, "show_one")
    act(shown, "enter", name=name, text=text)
    return "{tone}: {reply}".format(**scene(shown)["frame"])


def value(slot):
    return Fraction(slot["text"].split()[0])


@given(decks, st.integers(1, 2), st.booleans(), st.booleans())
def test_a_tree_agrees_with_listing_every_card(deck, stages, replace, filled):
    cards, kind = [kind for kind, n in deck.items() for _ in range(n)], next(iter(deck))
    rows = list(product(cards, repeat=stages) if replace else permutations(cards, stages))
    tree = Tree(deck, stages, replace=replace, event=lambda path: kind in path, filled=filled)
    assert value(scene(finished(tree))["sum"]) == Fraction(sum(kind in r for r in rows), len(rows))
    for node in scene(tree)["nodes"]:
        if node["is_end"] and not node["lit"]:
            act(tree, "tap", node=node["id"])
    assert value(scene(tree)["sum"]) == 1


def test_a_tree_agrees_with_a_chain_and_with_a_wait():
    weather = Chain.from_matrix([["3/4", "1/4"], ["1/2", "1/2"]], states=["dry", "wet"])
    tree = finished(Tree(weather, 3, start="wet", event=lambda path: path[-1] == "dry"))
    assert value(scene(tree)["sum"]) == weather.after(3, start="wet")["dry"]

    def until_wet(path):
        return None if "wet" in path else weather.after(1, "dry")

    tree = finished(Tree(until_wet, 5, event=lambda path: "wet" in path))
    assert value(scene(tree)["sum"]) == weather.wait("dry", until="wet").within(5)


def test_a_tree_grows_only_where_it_is_labelled_and_keeps_its_answers_back():
    tree = socks()
    act(tree, "grow", node=0)
    act(tree, "grow_all")
    assert scene(tree)["nodes"] == []
    act(tree, "grow", node=-1)
    assert [node["label"] for node in scene(tree)["nodes"]] == ["red", "blue"]
    act(tree, "enter", name="red → red", text="2/7")
    assert not re.search(r"\d/\d|0\.[1-9]", json.dumps(scene(tree)) + repr(tree))


@given(decks, decks, st.sampled_from([max, lambda a, b: a == b, lambda a, b: a + b]))
def test_the_bars_agree_with_listing_every_pair(first, second, combine):
    table = finished(OutcomeTable(first, second.draw(), combine))
    act(table, "gather", on=True)
    pairs = list(product(first.shuffled(seed=0), second.shuffled(seed=0)))
    results = [str(combine(*pair)) for pair in pairs]
    assert {bar["label"]: Fraction(bar["chance"]) for bar in scene(table)["bars"]} == {
        result: Fraction(results.count(result), len(pairs)) for result in results
    }
    assert [row["weight"] for row in scene(table)["rows"]] == [*map(float, first.draw().values())]


def test_decimal_results_that_differ_only_by_noise_share_a_bar():
    table = OutcomeTable(die([0.1, 0.3]), die([0.0, 0.2]), filled=True)
    assert [bar["label"] for bar in scene(table)["bars"]] == ["0.1", "0.3", "0.5"]


@given(st.lists(st.integers(1, 3000), min_size=6, max_size=6), st.booleans())
def test_conditioning_agrees_with_the_kit_and_with_bayes(weights, as_deck):
    cells = dict(zip(product("ab", "xyz"), weights, strict=True))
    chances = Distribution(cells, normalise=True)
    source = Deck({cell: 1 + n % 50 for cell, n in cells.items()}) if as_deck else chances
    chances = source.draw() if as_deck else chances
    table = finished(TwoWayTable(source, lambda c: c[0], lambda c: c[1], find="a", given="y"))
    for known, sought in "ya", "ay":
        exact = chances.given(lambda c, k=known: k in c).chance(lambda c, s=sought: s in c)
        assert value(scene(table)["chance"]) == exact
        assert [c["dropped"] for c in scene(table)["cells"]] == [known not in c for c in cells]
        _, turned, prior, evidence = map(
            Fraction, re.split(" [=×÷] ", scene(table)["bayes"]["numbers"])
        )
        assert turned * prior / evidence == exact
        act(table, "swap")


def test_true_and_false_get_names_and_so_do_headings_on_both_sides():
    def is_even(roll):
        return roll % 2 == 0

    def headings(table):
        return [group["label"] for side in ("rows", "columns") for group in scene(table)[side]]

    assert headings(TwoWayTable(die(6), is_even, lambda n: n > 4)) == [
        *("even", "not even", "B", "not B")
    ]
    both = TwoWayTable(die(2).combine(die(2), lambda *p: p), max, min, names=("high", "low"))
    assert scene(both)["whole"] == "4"
    assert headings(both) == ["high 1", "high 2", "low 1", "low 2"]


@pytest.mark.parametrize(
    ("make", "name", "text", "words"),
    [
        (socks, "red", "1/2", "wrong: .*equally likely"),
        (socks, "red", "3/5", "wrong: .*against the others"),
        (socks, "red → red", "3/8", "wrong: .*is gone"),
        (socks, "red → red", "2/8", "wrong: .*fewer in all"),
        (socks, "red → red", "3/7", "wrong: .*one of this kind"),
        (socks, "red → red", "0.29", "right"),
        (socks, "red → red", "2 out of 7", "right"),
        (socks, "red → red", "0.3", "unclear: Close"),
        (socks, "red → red", "28.6", "unclear: .*% sign"),
        (socks, "red → red", "two", "unclear"),
        (socks, "red → red", "0.282", "wrong"),
        (lambda: socks(replace=True), "red → red", "2/7", "wrong: .*put back"),
        (socks, "choose red → blue", "yes", "wrong: That path is red → blue"),
        (socks, "path red → red", "37/56", "wrong: .*adds along"),
        (socks, "path blue → blue", "67/56", "wrong: .*adds along"),
        (socks, "path red → red", "9/64", "wrong: .*forgets"),
        (socks, "all chosen paths", "1/2", "wrong: .*equally likely"),
        (socks, "all chosen paths", "120/3136", "wrong: .*add them"),
        (lambda: Tree({"a": "1/1296", "b": "1295/1296"}), "a", "0", "wrong"),
        (lambda: Tree({"a": "1/1296", "b": "1295/1296"}), "b", "1", "wrong"),
        (seven, "shade 2 and 3", "yes", "wrong: 2 and 3 give 5"),
        (seven, "chance", "1/11", "wrong: .*results as equally likely"),
        (seven, "chance", "3/21", "wrong: .*its reverse"),
        (spinners, "chance", "2/4", "wrong: .*differ in size"),
        (spinners, "chance", "7/12", "right"),
        (mail, "given spam", "yes", "wrong: .*asked about"),
        (mail, "spam given link", "90%", "wrong: .*other way round"),
        (mail, "spam given link", "0.18", "wrong: .*whole table"),
        (mail, "spam given link", "1/5", "wrong: .*before you knew"),
        (mail, "spam given link", "3/7", "right"),
    ],
)
def test_replies(make, name, text, words):
    assert re.match(words, reply_to(make(), name, text))


@given(st.lists(st.text(max_size=50), min_size=2, max_size=3, unique=True), st.integers(0, 30))
def test_any_names_and_any_chances_can_be_finished_and_marked_again(names, zeros):
    model = Distribution({n: 7 ** (zeros * place) for place, n in enumerate(names)}, normalise=True)
    pairs = model.combine(model, lambda *pair: pair)
    for shown in (
        Tree(model, event=lambda path: path[0] == names[0]),
        OutcomeTable(model, model, max, event=lambda result: result == max(names)),
        TwoWayTable(pairs, lambda pair: pair[0], lambda pair: pair[1]),
    ):
        puzzle = widget_of(finished(shown)).puzzle
        assert not puzzle.steps or puzzle.mark(puzzle.key()).tone == "right"
        assert puzzle.mark(puzzle.key().rpartition(";")[0]).tone == "unclear"


def guessed(truth=None, *more):
    chart = GuessChart(truth or dice(2, 2), *more, seed=1)
    act(chart, "draw", heights=[20, 20, 40])
    return chart


def test_nothing_of_the_truth_or_the_data_reaches_the_page_before_the_lock():
    for data in (None, None), (Tally([2, 2]), Tally([3])):
        charts = guessed(dice(2, 2), data[0]), guessed(die([2, 3, 4, 4, 4]), data[1])
        for chart in charts:
            act(chart, "reveal")
            act(chart, "more", tries=10)
        assert (scene(charts[0]), repr(charts[0])) == (scene(charts[1]), repr(charts[1]))
        assert charts[0].guess is None


def test_a_locked_guess_stands_and_is_set_beside_the_data_and_the_truth():
    chart = GuessChart(dice(2, 2))
    attempt(chart, "lock")
    assert "Draw your guess" in error(chart)
    chart = guessed()
    for do, arguments in ("lock", {}), ("draw", {"heights": [1, 0, 0]}), ("more", {"tries": 1000}):
        act(chart, do, **arguments)
    assert chart.guess == {2: Fraction(1, 4), 3: Fraction(1, 4), 4: Fraction(1, 2)}
    assert scene(chart)["data"]["shares"] == pytest.approx([0.25, 0.5, 0.25], abs=0.05)
    assert scene(chart)["truth"] is None
    act(chart, "reveal")
    overlap = sum(min(chance, chart.guess[total]) for total, chance in dice(2, 2).items())
    assert f"overlap by {100 * overlap}%" in scene(chart)["verdict"]


def test_a_curve_is_not_scaled_and_a_result_that_should_be_impossible_gets_a_bar():
    curve, odd = guessed({1: 0.5, 2: 0.75, 3: "7/8"}), guessed(die(2), Tally([1, 3]))
    for chart in curve, odd:
        act(chart, "lock")
    assert curve.guess[3] == Fraction(2, 5)
    assert scene(odd)["data"]["shares"] == [0.5, 0, 0.5]


SHOW = [("show_one", {})]
USES = {
    "growing": (socks, [*SHOW * 2, ("grow", {"node": 3})]),
    "tree": (socks, [*SHOW * 12, ("tap", {"node": 2})]),
    "outcomes": (seven, [*SHOW * 12, ("gather", {"on": True}), ("tap_bar", {"bar": 1})]),
    "two ways": (mail, [*SHOW * 6, ("seek", {"cell": 2})]),
    "guess": (
        lambda: GuessChart(die(2)),
        [("draw", {"heights": [5, 9]}), ("lock", {}), ("more", {"tries": 10}), ("reveal", {})],
    ),
}


def used(name):
    shown = USES[name][0]()
    for do, arguments in USES[name][1]:
        act(shown, do, **arguments)
    return widget_of(shown)


def picture(widget):
    shown = widget.scene()
    return shown | {"frame": shown.get("frame", {}) | {"tone": "", "reply": ""}}


@pytest.mark.parametrize("name", USES)
def test_a_snapshot_brings_the_picture_back(name):
    widget, other = used(name), widget_of(USES[name][0]())
    new = picture(other)
    other.restore(json.loads(json.dumps(widget.snapshot())))
    assert picture(other) == picture(widget) != new
    assert other.snapshot() == widget.snapshot()
    other.restore(None)
    assert picture(other) == new


@pytest.mark.parametrize("name", USES)
@given(data=st.data())
def test_a_damaged_snapshot_never_breaks_a_picture(name, data):
    widget = used(name)
    snapshot = widget.snapshot()
    part = list(snapshot)[data.draw(st.integers(0, len(snapshot) - 1))]
    widget.restore(snapshot | {part: damaged(snapshot[part], data.draw)})
    assert plain(widget.scene())
    assert str(widget)


def test_entries_that_an_edited_model_makes_wrong_do_not_come_back():
    other = widget_of(Tree(Deck({"red": 4, "blue": 4})))
    other.restore(used("tree").snapshot())
    assert other.scene()["nodes"] == []


@pytest.mark.parametrize(
    ("make", "kind", "words"),
    [
        (lambda: Tree(die(6), 3), TooLargeError, "36 paths.*map"),
        (lambda: Tree(Deck(range(10_000)), 6), TooLargeError, "36 paths"),
        (lambda: Tree(lambda path: die(2)), TooLargeError, "6 stages"),
        (lambda: Tree(SOCKS, 0), InputError, "stages must"),
        (lambda: Tree(Deck(["a"])), InputError, "2 cannot be drawn"),
        (lambda: Tree(die(2), replace=True), InputError, "for a Deck"),
        (lambda: Tree(Chain.from_matrix([[1]])), InputError, "where the chain starts"),
        (lambda: Tree(lambda path: path[0]), InputError, r"failed on \(\), with IndexError"),
        (lambda: Tree(lambda path: {"a": 0.5}), InputError, "first stage.*1/2"),
        (lambda: Tree(count()), InputError, "grows from"),
        (lambda: Tree(SOCKS, event=lambda path: path == "red"), InputError, "never true"),
        (lambda: OutcomeTable(die(6), die(20)), TooLargeError, "second has 20.*13"),
        (lambda: OutcomeTable(die(9), die(9), lambda *p: p), TooLargeError, "81 bars"),
        (lambda: OutcomeTable(die(2), SOCKS), InputError, "combine failed on 1 and 'red'"),
        (lambda: OutcomeTable(die(2), die(2), lambda *p: [*p]), InputError, "can change"),
        (lambda: OutcomeTable(die(2), die(2), names="ab"), InputError, "two words"),
        (lambda: TwoWayTable(die(9), str, bool), TooLargeError, "rows gives 9"),
        (lambda: TwoWayTable(die(2), str, 3), InputError, "columns must be a function"),
        (lambda: TwoWayTable(die(2), str, bool, find="1"), InputError, "given must"),
        (lambda: TwoWayTable(die(2), str, bool, find=1, given=2), InputError, "one must be a row"),
        (lambda: GuessChart(die(100)), TooLargeError, "100 bars.*60"),
        (lambda: GuessChart({"a": 3, "b": 1}), InputError, "over 1"),
        (lambda: GuessChart(die(2), [1]), InputError, "must be a Tally"),
    ],
)
def test_bad_and_oversized_models_get_a_message(make, kind, words):
    with pytest.raises(kind, match=words):
        make()


WITHOUT_HEAVY_PACKAGES = """
import sys
sys.modules.update(dict.fromkeys(["numpy", "scipy", "flint", "networkx"]))
from tableodds import Chain, die
from tableodds_widgets import GuessChart, OutcomeTable, Tree, TwoWayTable
chain = Chain.from_matrix([["1/2", "1/2"], [1, 0]])
print(Tree(chain, start=0), Tree(chain, start={0: 0.5, 1: 0.5}), OutcomeTable(die(2), die(2)))
print(TwoWayTable(die(2), str, bool), GuessChart(die(2)))
"""


def test_they_need_no_heavy_package():
    subprocess.run([sys.executable, "-X", "utf8", "-c", WITHOUT_HEAVY_PACKAGES], check=True)


def test_a_picture_has_what_is_needed_to_solve_it():
    tree = Tree(Distribution({"win": 0.3, "lose": 0.7}), question="Two wins?")
    assert "win (3/10)" in scene(tree)["facts"]
    assert "question=" in scene(seven())["frame"]["hints"][0]
    assert not scene(socks(question="A match?"))["frame"]["hints"]


def test_two_dice_stay_36_and_numpy_gives_true_and_false_too():
    def table(limit, **asked):
        big, even = lambda total: np.int64(total) > limit, lambda total: total % 2 == 0
        return TwoWayTable(dice(2, 6), big, even, names=("big", "even"), filled=True, **asked)

    assert repr(table(7)).split()[-4:] == ["all", "18", "18", "36"]
    assert "not big" in repr(table(7))
    with pytest.raises(InputError, match="No outcome is big"):
        table(12, find="big", given="even")
