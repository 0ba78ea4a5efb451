"""Trees and tables, from a form. Each serves as a question, and as an activity."""

from collections.abc import Hashable
from typing import Any

from tableodds import Deck, InputError
from tableodds_lessons.manuscripts.manuscript import Activity, Grid, Question
from tableodds_lessons.written import luck
from tableodds_lessons.written.numbers import Own
from tableodds_widgets.explorers.fill_in import FillIn
from tableodds_widgets.explorers.outcome_puzzle import OutcomePuzzle
from tableodds_widgets.explorers.outcome_table import OutcomeTableWidget
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle
from tableodds_widgets.explorers.two_way_puzzle import TwoWayPuzzle
from tableodds_widgets.explorers.two_way_table import TwoWayTableWidget

Form = Question | Activity
MOST_STAGES, MOST_IN_A_CELL = 6, 100_000


def _tree(form: Form, own: Own, words: str, is_filled: bool) -> TreeWidget:
    thing, event = luck.thing_of(form.luck, own), None
    if luck.is_an_event(form.event):
        luck.chance_of(thing, form.event, own)  # which says what is wrong with it
        measure, holds = luck.measure_of(form.event, thing), luck.verdict_of(form.event, own)

        def event(path: luck.Throws) -> bool:
            return holds(measure(path))

    if thing.times > MOST_STAGES:
        raise InputError(f"A tree has up to {MOST_STAGES} stages. Use fewer throws.")
    replace = thing.kind == "bag" and thing.puts_back
    return TreeWidget(
        TreePuzzle(
            thing.source,
            thing.times,
            replace=replace,
            event=event,
            question=words,
            filled=is_filled,
        )
    )


def _table(form: Form, own: Own, words: str, is_filled: bool) -> OutcomeTableWidget:
    first, second = luck.thing_of(form.luck, own), luck.thing_of(form.second or form.luck, own)
    measure = luck.measure_of(form.event, first, second)
    pairs = {f"{a}, {b}": (a, b) for a in first.deck for b in second.deck}
    shows_pairs = form.event.measure in ("", *luck.YES_OR_NO)

    def combine(*pair: Any) -> Hashable:
        return "{}, {}".format(*pair) if shows_pairs else measure(pair)

    event = None
    if luck.is_an_event(form.event):
        holds = luck.verdict_of(form.event, own)

        def event(box: Any) -> bool:
            return holds(measure(pairs[box]) if shows_pairs else box)

    return OutcomeTableWidget(
        OutcomePuzzle(
            first.source, second.source, combine, event=event, question=words, filled=is_filled
        )
    )


def cells_of(grid: Grid | None) -> dict[tuple[str, str], str]:
    """Return each cell by its row and its column."""
    sides = (
        [[" ".join(each.split()) for each in side] for side in (grid.rows, grid.columns)]
        if grid
        else []
    )
    if not grid or not all(side and all(side) and len({*side}) == len(side) for side in sides):
        raise InputError("Give each row and each column a name of its own.")
    if [*map(len, grid.cells)] != [len(grid.columns)] * len(grid.rows):
        raise InputError("Each row needs a number for each column.")
    return {
        (row, column): grid.cells[down][across]
        for down, row in enumerate(sides[0])
        for across, column in enumerate(sides[1])
    }


def _two_way(form: Form, own: Own, words: str, is_filled: bool) -> TwoWayTableWidget:
    counts = {
        place: own.count(cell, "“{}” and “{}”".format(*place), 0, MOST_IN_A_CELL)
        for place, cell in cells_of(form.grid).items()
    }
    assert form.grid
    find, given = (" ".join(each.split()) or None for each in (form.grid.find, form.grid.given))
    if {row for row, _ in counts} & {column for _, column in counts}:
        raise InputError("A row and a column have the same name. Rename one of them.")
    if (find is None) != (given is None):
        raise InputError("Choose both what is to be found and what is given, or neither.")
    return TwoWayTableWidget(
        TwoWayPuzzle(
            Deck(counts),
            lambda place: place[0],
            lambda place: place[1],
            find=find,
            given=given,
            question=words,
            filled=is_filled,
        )
    )


def fill_in(form: Form, own: Own, words: str = "", is_filled: bool = False) -> FillIn[Any, Any]:
    if form.kind == "tree":
        return _tree(form, own, words, is_filled)
    return (_table if form.kind == "table" else _two_way)(form, own, words, is_filled)
