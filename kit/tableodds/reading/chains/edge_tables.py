"""Read a table with a row for each link of a chain."""

import re
from collections.abc import Sequence

from tableodds.errors import InputError
from tableodds.markov.transitions.links import from_edges
from tableodds.reading.chains.table_cells import (
    EARLY,
    LATE,
    PRESENT,
    TOTALS,
    Found,
    chances_in,
    check_width,
    ends_in_number,
    is_number,
)
from tableodds.reading.tables.rows import NO_HEADING, Row, SourceTable, cell_key, words_in

_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])")
_CHANCE = ("chance", "probability", "prob", "p", "weight", "count", "value", "frequency", "freq")
_ASSUMED = (
    "The direction was assumed from the columns' order: each edge goes from the first state to the "
    "second. If not, head the columns to and from."
)


def named_columns(heading: Row) -> list[int | None]:
    """Return the columns that a heading names as from, to and chance."""
    words = [words_in(_CAMEL_CASE.sub(" ", str(cell))) for cell in heading.cells]
    columns: list[int | None] = []
    has_late = any(word in cell for word in LATE for cell in words)
    # "Current" comes before "next", and after "previous".
    first = (*EARLY[:4], *PRESENT, *EARLY[4:]) if has_late else (*EARLY, *PRESENT)
    for role in first, (*LATE, *PRESENT), _CHANCE:
        found = (c for word in role for c, cell in enumerate(words) if word in cell)
        columns.append(next((column for column in found if column not in columns), None))
    return columns


def likely_edges(rows: list[Row]) -> tuple[Row, list[Row], list[int]] | None:
    """Return the heading, rows and columns of three columns that are not all named."""
    start = next((n for n, row in enumerate(rows) if _has_edge(row)), 0)
    heading = rows[start - 1] if start and len(rows[start - 1].cells) == 3 else NO_HEADING
    named = named_columns(heading)
    free = (column for column in range(3) if column not in named)
    columns = [next(free) if column is None else column for column in named]
    body = [row for row in rows[start:] if row.cells != heading.cells]
    if not body or len(body[0].cells) != 3 or not is_number(body[0].cell(columns[2])):
        return None
    names = {row.text(column) for row in body for column in columns[:2]}
    is_matrix = any(is_number(name) and not name.lstrip("-").isdigit() for name in names)
    return None if is_matrix else (heading, body, columns)


def _has_edge(row: Row) -> bool:
    return ends_in_number(row) or (len(row.cells) == 3 and any(map(is_number, row.cells)))


def read_edges(
    table: SourceTable, heading: Row, body: list[Row], columns: Sequence[int], normalise: bool
) -> Found:
    source, target, chance = columns
    last = body[-1] if body else NO_HEADING
    if cell_key(last.cell(0)) in TOTALS and "" in (last.cell(source), last.cell(target)):
        table.leave_out(last, "sums up other rows", last.quoted())
        body = body[:-1]
    for row in body:
        for column in columns:
            if row.cell(column) == "":
                raise InputError(
                    f"Cell {row.address(column)} is empty. Each edge needs from, to and a chance."
                )
        if row.text(chance) == "0" and chance == max(columns) and is_number(row.cell(chance + 1)):
            check_width(row, chance + 1)
    notes = [] if named_columns(heading)[:2] != [None, None] else [_ASSUMED]
    chances = chances_in(body, [chance], normalise, notes)
    edges = [(row.text(source), row.text(target), chances[row.cell(chance)]) for row in body]
    try:
        links = from_edges(edges, normalise)
    except InputError as error:
        # Letter case can matter, as in the genotypes Aa and aa, so such names are never merged.
        spellings: dict[str, str] = {}
        for name in (name for edge in edges for name in edge[:2]):
            if (other := spellings.setdefault(cell_key(name).strip("."), name)) != name:
                raise InputError(
                    f"{error} Note that {other!r} and {name!r} are two states."
                ) from None
        raise
    roles = zip(("states left", "states entered", "chances"), columns, strict=True)
    return Found(links, heading, {r: heading.column_name(c) for r, c in roles}, body, notes)
