"""Count the steps in observed sequences, which may come from a column of a file."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Set
from functools import partial
from itertools import pairwise
from typing import Any
from unicodedata import normalize

from tableodds.errors import InputError, TooLargeError, brief, listing
from tableodds.files.doubts import row_doubt
from tableodds.files.layout import Layout
from tableodds.files.report import ReadReport
from tableodds.files.rows import Formula, NoTableError, Row, Table, unsaved_formula, words_in
from tableodds.files.summaries import summary_label
from tableodds.files.tables import read_table
from tableodds.files.text import FilePath
from tableodds.markov.labelled import is_missing
from tableodds.markov.links import MOST_STATES, State
from tableodds.probability.last_rows import footer_rows
from tableodds.probability.result_cells import is_blank
from tableodds.probability.result_columns import find_column, find_heading

MOST_OBSERVATIONS = 20_000_000
_EXAMPLE = 'Give a list of sequences, such as [["rain", "rain", "snow"]] or [frame["weather"]].'


def count_steps(sequences: Any) -> dict[State, Counter[State]]:
    """Return how often each state was followed by each, in the order in which they were seen."""
    counts: dict[State, Counter[State]] = {}
    left = MOST_OBSERVATIONS
    for place, sequence in enumerate(_in_order(sequences, "The data"), start=1):
        row = None
        for seen in _in_order(sequence, f"Sequence {place}"):
            if (left := left - 1) < 0 or len(counts) > MOST_STATES:
                raise TooLargeError(
                    f"A fit takes {MOST_OBSERVATIONS:,} observations of {MOST_STATES:,} states. "
                    "Check that each sequence ends, or count the steps and use from_edges."
                )
            if type(seen) not in (str, int) and (seen := _state(seen, place)) is None:
                row = None
                continue
            if row is not None:
                row[seen] += 1
            row = counts[seen] if seen in counts else counts.setdefault(seen, Counter())
    if not any(counts.values()):
        raise InputError(f"No state is followed by another, so there is nothing to fit. {_EXAMPLE}")
    return counts


def _in_order(items: Any, what: str) -> Iterable[Any]:
    """Text would be read letter by letter, and a table by its headings."""
    if isinstance(items, Mapping) and what == "The data":
        return items.values()
    if type(items).__name__ == "SeriesGroupBy":
        return (group for _, group in items)
    if (
        isinstance(items, str | bytes | Set | Mapping)
        or hasattr(items, "columns")
        or not isinstance(items, Iterable)
    ):
        letters = " For its letters, use list(text)." * isinstance(items, str)
        raise InputError(f"{what} is {brief(items)}, which is no sequence. {_EXAMPLE}{letters}")
    return items


def _state(seen: Any, place: int) -> State:
    if is_missing(seen):
        return None
    if type(seen).__module__ == "numpy" and not getattr(seen, "shape", ()):
        seen = seen.item()
    try:
        hash(seen)
    except TypeError:
        raise InputError(
            f"Sequence {place} holds {brief(seen)}, which cannot be a state. {_EXAMPLE}"
        ) from None
    # One gap turns a column of whole numbers into floats.
    return int(seen) if isinstance(seen, float) and seen.is_integer() else seen


def read_sequences(
    path: FilePath,
    column: str,
    by: str | None,
    sheet: str | None,
    encoding: str | None,
    said: Layout,
) -> tuple[list[list[str | None]], ReadReport]:
    """Return a column from top to bottom, as one sequence or one for each answer in ``by``."""
    return read_table(path, partial(_read, column, by), sheet, encoding=encoding, said=said)


def _read(column: str, by: str | None, table: Table) -> tuple[list[list[str | None]], ReadReport]:
    heading = find_heading(table, column)
    table.found = Layout(heading.line)
    body = table.under(heading)
    places = {"states": find_column(heading, body, column)}
    places |= {"sequences": find_column(heading, body, by)} if by else {}
    if footer := footer_rows(table, body, places["states"]):
        table.ask(row_doubt(footer, "may be a footer", "a state", on_command_line=True))
    sequences, taken, gaps = (
        dict[str, list[str | None]](),
        list[Row](),
        set(_after_gaps(table, heading)),
    )
    for row in body:
        for place in places.values():
            if isinstance(row.cell(place), Formula):
                raise unsaved_formula(row, place)
        state, group = row.text(places["states"]), row.text(places["sequences"]) if by else ""
        if by and not group and not is_blank(state) and not _is_remark(table, row, places):
            raise InputError(
                f"Line {row.line} does not say whose it is. Fill in "
                f"{heading.column_name(places['sequences'])} on every row."
            )
        sequence = sequences.setdefault(group, [])
        sequence += [None] * (row.line in gaps and not by)
        if _is_remark(table, row, places):
            table.leave_out(row, "is no observation, and breaks the sequence", row.quoted())
        elif is_blank(state):
            table.leave_out(row, "has no state, and breaks the sequence")
        else:
            taken.append(row)
        sequence.append(state if taken and taken[-1] is row else None)
    if not taken:
        raise NoTableError(f"There is nothing under {heading.column_name(places['states'])}.")
    _add_notes(table, {row.text(places["states"]) for row in taken}, gaps if not by else set())
    used = {what: heading.column_name(place) for what, place in places.items()}
    return list(sequences.values()), table.report(heading, used, taken)


def _is_remark(table: Table, row: Row, places: Mapping[str, int]) -> bool:
    if table.is_kept(row):
        return False
    first = row.text(0)
    is_label = (
        places["states"] > 0 and summary_label(first) is not None and places.get("sequences") != 0
    )
    return is_label or (first.startswith("# ") and len(row.cells) == 1)


def _after_gaps(table: Table, heading: Row) -> Iterator[int]:
    """Yield the lines after an empty or skipped one. Some programs put one between all rows."""
    lines = [row.line for row in table.under(heading)]
    usual = min((after - before for before, after in pairwise(lines)), default=1)
    return (after for before, after in pairwise(lines) if after - before > usual)


def _add_notes(table: Table, states: set[str], gaps: set[int]) -> None:
    table.notes.append("The rows are taken in the file's order, each as one step.")
    if gaps:
        table.notes.append(
            f"An empty line breaks the sequence before line {listing(sorted(gaps))}."
        )
    bare = {state: " ".join(words_in(normalize("NFKC", state))) or state for state in states}
    spellings = Counter(bare.values())
    if alike := sorted(state for state in states if spellings[bare[state]] > 1):
        table.notes.append(f"These are spelt nearly alike, and are kept apart: {listing(alike)}.")
