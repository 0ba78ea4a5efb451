"""Read what is pasted or dropped into a tally grid, to be shown before it is added."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from tableodds import InputError, Tally
from tableodds.errors import listing
from tableodds.files.report import ReadReport
from tableodds.probability.comparison import as_outcome
from tableodds.reading.tables.layout import UNUSED, Doubt, Layout
from tableodds.reading.tables.rows import Row, SourceTable
from tableodds.reading.tallies.pasted_results import PASTED, pasted_table
from tableodds.reading.tallies.results import Asked, Counted, read_results
from tableodds.words import say
from tableodds_widgets.core.actions import Upload
from tableodds_widgets.core.table_preview import Reading, TableKind, TablePreview
from tableodds_widgets.core.wording import counted

ROLES = {"results": "The results", "counts": "How often"}


class Pasted(NamedTuple):
    tally: Tally  # of the grid's outcomes
    report: ReadReport
    is_plain: bool  # a bare list, in which there is nothing to correct


def in_grid(tally: Tally, outcomes: Sequence[Hashable]) -> Tally:
    tally = tally.map(lambda result: as_outcome(result, outcomes))
    if strange := [result for result in tally.counts if result not in outcomes]:
        verb = "are" if strange[1:] else "is"
        raise InputError(
            say(
                "Nothing was added, because {listing} {verb} not in the grid. Mend that, or leave "
                "it out. The grid has {listing2}.",
                listing(strange),
                verb,
                listing(outcomes),
            )
        )
    return tally


def results_preview(given: Upload | str, outcomes: Sequence[Hashable]) -> TablePreview[Pasted]:
    read, split = partial(_read, given, outcomes), partial(_split, outcomes)
    kind = TableKind(
        PASTED, "Result", ROLES, read, split, has_one_of_each=True, may_be_sideways=True
    )
    return TablePreview(kind, given)


def _read(given: Upload | str, outcomes: Sequence[Hashable], table: SourceTable) -> Reading[Pasted]:
    results = read_results(Asked(), table)
    counts = results.groups().get(None, Counter())
    strange = {r for r, n in counts.items() if n and as_outcome(r, outcomes) not in outcomes}
    if strange:
        table.ask(_no_place(table, [c for c in results.counted if c.result in strange], outcomes))
    tally = Tally(counts).map(lambda result: as_outcome(result, outcomes))
    rows = {
        row.line: str(result) if times == 1 else f"{result} × {times}"
        for row, _, result, times in results.counted
    }
    # Several results on each of several lines may have been columns.
    lines = given.strip().splitlines() if isinstance(given, str) else []
    is_list = len(lines) == 1 or 0 < len(table.rows) <= len(lines)
    is_plain = is_list and not table.found.heading and all(len(r.cells) == 1 for r in table.rows)
    button = say("Add {results}", counted(tally.total, "result"))
    return Reading(Pasted(tally, results.report, is_plain), rows, button)


def _no_place(table: SourceTable, strange: list[Counted], outcomes: Sequence[Hashable]) -> Doubt:
    lines, results = [each.row.line for each in strange], dict.fromkeys(e.result for e in strange)
    question = say(
        "The grid has no place for {listing}. It has {listing2}.",
        listing(results),
        listing(outcomes),
    )
    answers = {say("Leave out {lines}", counted(len(lines), "line")): Layout(skip=lines)}
    if any(len(each.row.cells) > 1 for each in strange):
        chosen = dict.fromkeys(table.found.columns("results"), UNUSED)
        answers["The results are in another column"] = Layout.of_roles(chosen)
    return Doubt(question, "", answers, lines)


def _split(outcomes: Sequence[Hashable], text: str, _source: str) -> SourceTable:
    table = pasted_table(text, as_table=None, outcomes=outcomes)
    if len({row.line for row in table.rows}) < len(table.rows):  # each needs a number of its own
        table.rows = [Row(line, row.cells) for line, row in enumerate(table.rows, start=1)]
    return table
