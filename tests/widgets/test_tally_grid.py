import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from driving import act, attempt, correct, error, scene, upload
from kit.reading.test_chain_files import workbook
from tableodds import Distribution, InputError, Tally, die
from tableodds_widgets import TallyGrid
from tableodds_widgets.notebook.surface import widget_of

SAMPLES = Path(__file__).parents[1] / "samples"


def new_grid(snapshot=None):
    grid = TallyGrid(Distribution.uniform([*range(1, 13), "stuck"]))
    widget_of(grid).restore(snapshot)
    return grid


def preview(grid):
    return scene(grid)["preview"]


def labels(grid):
    if preview(grid):
        return preview(grid)["answers"]
    return [choice["label"] for choice in scene(grid)["choices"]]


def press(grid, text, words):
    """Press the first button that has these words."""
    place = next(place for place, label in enumerate(labels(grid)) if words in label)
    if preview(grid):
        assert not re.search(r"\w=|False", str([preview(grid)["question"], labels(grid)]))
        correct(grid, "correct_table", "answer", place=place)
    else:
        act(grid, "choose", place=place, text=text)


def paste(grid, text, *presses):
    """Paste, press these buttons, and keep the rows as soon as that is offered."""
    act(grid, "paste", text=text)
    for words in [None, *presses]:
        if words:
            press(grid, text, words)
        if preview(grid) and preview(grid)["button"]:
            act(grid, "keep_table")


def test_taps_removals_clears_and_undos_agree_with_a_plain_history():
    grid, rng, history = TallyGrid(die(3)), Random(1), [Counter()]
    for _ in range(300):
        do = rng.choice(["tap", "tap", "paste", "remove", "remove", "remove", "clear", "undo"])
        row, place, now = rng.choice(["results", "predictions"]), rng.randrange(3), history[-1]
        if do == "paste":
            grid.paste("1 1 3")
            history.append(now + Counter({("results", 1): 2, ("results", 3): 1}))
        else:
            act(grid, do, row=row, place=place)
            one = Counter([(row, place + 1)])
            after = {"tap": now + one, "remove": now - one, "clear": Counter(), "undo": now}[do]
            history = (
                history[:-1] or history
                if do == "undo"
                else history + ([after] if after != now else [])
            )
        rows = {"results": grid.tally, "predictions": grid.predictions}
        assert {(r, o): n for r in rows for o, n in rows[r].counts.items()} == history[-1]


def test_clear_spares_the_real_results_behind_a_simulated_class():
    paste(grid := new_grid(), "1 2")
    act(grid, "simulate")
    act(grid, "clear")
    assert (scene(grid)["simulated"], grid.tally) == (False, Tally([1, 2]))


def test_a_released_snapshot_opens_and_two_tabs_merge():
    released = {"entry 0190000000000aaaa": {"row": "results", "counts": {"1": 1, "2": 2}}}
    for here, there, left in ("remove", "remove", [2, 2]), ("clear", "tap", [1]):
        one, other = new_grid(released), new_grid(released)
        act(one, here, row="results", place=0)
        act(other, there, row="results", place=0)
        merged = widget_of(one).snapshot() | widget_of(other).snapshot()
        assert new_grid(merged).tally == Tally(left)
    paste(grid := new_grid(released), "2 1 2")
    assert labels(grid) == ["Add all 3", "Add nothing"]


def test_a_repeated_paste_adds_nothing_until_the_teacher_chooses():
    paste(grid := new_grid(), "3 4 4")
    paste(grid, "turns\n4\n3\n4", "Add nothing")
    paste(grid, "3 4 4 12 7")
    assert grid.tally == Tally([3, 4, 4])
    paste(grid, "3 4 4 12 7", "Add only the 2 new")
    act(grid, "remove", row="results", place=11)
    paste(grid, "3 4 4 2 7 9", "Add only the 2 new")  # the 12 was a slip, mended in the form
    assert grid.tally == Tally([3, 4, 4, 2, 7, 9])
    paste(grid, "3 4 4", "Add all 3")
    assert grid.tally.total == 9
    act(grid, "clear")
    paste(grid, "3 4 4")
    grid.paste("3 4 4")  # code is not asked
    assert (grid.tally.total, labels(grid)) == (6, [])


@pytest.mark.parametrize(
    ("text", "presses", "results"),
    [
        ("name\tturns\nOtter\t3\nHeron\t4", ["turns"], [3, 4]),
        ("pair,turns\n1,3\n2,4", ["turns"], [3, 4]),
        ("Otter\t3\nHeron\t4", ["column B"], [3, 4]),
        ("turns\tturns\t\n1\t3\t5\n2\t4\t6", ["column B", "No"], [3, 4]),
        ("turns\tpairs\n3\t2\n4\t1", ["turns", "Yes"], [3, 3, 4]),
        ("turns\tpairs\n3\t2\n4\t1", ["turns", "No"], [3, 4]),
        ("turns\tcount\tfrequency\n3\t2\t1\n4\t1\t2", ["frequency", "turns"], [3, 4, 4]),
        ("Our class\nHow long\n3\n4", ["How long"], [3, 4]),
        ("turns,count\n3,2\n4,1", [], [3, 3, 4]),
        ("stuck, 3\n4, 5", [], ["stuck", 3, 4, 5]),
        ("7, 4,12, 5", [], [7, 4, 12, 5]),
        ("7,4 12", [], [7, 4, 12]),
        ("turns,3,4\nfrequency,2,1", ["sideways"], [3, 3, 4]),
        ("turns\n1\n2\n3\n6", ["leave it out"], [1, 2, 3]),
    ],
)
def test_an_unclear_paste_is_settled_with_buttons(text, presses, results):
    paste(grid := new_grid(), text, *presses)
    assert (grid.tally, labels(grid)) == (Tally(results), [])


@pytest.mark.filterwarnings("ignore:.*Left out")
@pytest.mark.parametrize("name", ["class-form.csv", "class-quiz.csv", "class-three-headings.csv"])
def test_a_forms_export_reads_as_its_file_does(name):
    act(grid := new_grid(), "open_file", file=upload(name, (SAMPLES / name).read_bytes()))
    press(grid, "", "turns")
    act(grid, "keep_table")
    assert grid.tally == Tally.read(SAMPLES / name, "turns")


def test_nothing_is_added_until_the_rows_are_right_and_kept():
    act(grid := new_grid(), "paste", text=(text := "name\tturns\nOtter\t3\nHeron\t44\nVole\tfour"))
    attempt(grid, "keep_table")
    assert "Answer the question" in error(grid)
    correct(grid, "correct_table", "role", "results", 0)
    press(grid, text, "No")
    assert "no place for 'Otter'" in preview(grid)["question"]
    correct(grid, "correct_table", "role", "results", 1)
    assert [column["role"] for column in preview(grid)["columns"]] == ["unused", "results"]
    assert [row["line"] for row in preview(grid)["rows"] if row["is_asked"]] == [3]
    press(grid, text, "Leave out 1 line")
    assert [(row["state"], row["said"]) for row in preview(grid)["rows"][1:]] == [
        ("taken", "3"),
        ("left", "It was left out by choice."),
        ("taken", "4"),
    ]
    assert (grid.tally.total, preview(grid)["button"]) == (0, "Add 2 results")
    act(grid, "keep_table")
    assert (grid.tally, preview(grid)) == (Tally([3, 4]), None)
    assert scene(grid)["notice"].startswith("Added 2. Left out: Line 3 ('Heron, 44')")
    with pytest.raises(InputError, match="column="):
        grid.paste(text)


def test_an_edit_is_read_afresh():
    paste(grid := new_grid(), "3 4")
    paste(grid, "3 4")
    act(grid, "choose", place=0, text="5 6")
    assert grid.tally == Tally([3, 4, 5, 6])


def test_a_workbook_opens_at_the_sheet_with_results_and_offers_the_others():
    book = workbook([["Some notes"]], [["turns"], [7], [9]], [["turns"], [2]])
    act(grid := new_grid(), "open_file", file=upload("class.xlsx", book))
    assert preview(grid)["button"] == "Add 2 results"
    correct(grid, "correct_table", "sheet", preview(grid)["settings"][0]["options"][2]["value"])
    act(grid, "keep_table")
    assert grid.tally == Tally([2])


def test_a_long_table_is_shown_in_part_with_its_last_rows_and_read_whole():
    act(grid := new_grid(), "paste", text="turns\n" + "3\n4\n" * 500)
    assert (len(preview(grid)["rows"]), preview(grid)["rows"][-1]["line"]) == (220, 1001)
    assert preview(grid)["button"] == "Add 1000 results"
