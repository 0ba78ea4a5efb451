"""Account for a table's last rows, which may be results, sums of the others or a footer."""

import re
from itertools import takewhile

from tableodds.reading.tables.doubts import row_doubt
from tableodds.reading.tables.rows import MOST_FOOTER_ROWS, Row, SourceTable, cell_key
from tableodds.reading.tables.summaries import Label
from tableodds.reading.tallies.result_cells import ENDLESS, is_blank, number_in, number_or_words
from tableodds.reading.tallies.summary_rows import (
    WORKED_OUT,
    figure,
    figures_in,
    is_statistic,
    labeller,
    word_column,
)

_EVERYONE = re.compile(
    r"(all|(the )?(whole|entire) (class|group)|class|every(one|body)|overall|(al)?together|alle)"
    r"( students| pupils)?:?"
)


def without_last_rows(
    table: SourceTable, heading: Row, body: list[Row], results: int, counts: int | None
) -> list[Row]:
    """Return the rows of results. Those that are in doubt are asked about, and stay meanwhile."""
    column = results if counts is None else counts
    if body and counts is None and _is_word(body[-1], results):  # another column may show a sum
        figured = (c for c, cell in enumerate(body[-1].cells) if figure(cell) is not None)
        column = next(figured, results) if _is_word(body[0], results) else results
    sums = _Sums(table, heading, body, column, results).account_for()
    if counts is None and (footer := footer_rows(table, body, results)):
        table.ask(row_doubt(footer, "may be a footer", "a result"))
    return [row for row in body if row not in sums] if sums else body


def footer_rows(table: SourceTable, body: list[Row], place: int) -> list[Row]:
    """Return the last rows with new words, if they stand apart or alone under numbers."""
    apart = table.last_rows_apart()
    last = [row for row in body[-MOST_FOOTER_ROWS:] if not is_blank(row.cell(place))]
    worded = list(takewhile(lambda row: _is_word(row, place), reversed(last)))[::-1]
    alone = [row for row in worded if len(row.cells) == 1]
    if rows := [row for row in worded if row in apart]:
        above = {cell_key(row.cell(place)) for row in body if row.line < rows[0].line}
        rows = [row for row in rows if cell_key(row.cell(place)) not in above]
    elif alone:
        others = [row for row in body if row not in worded]
        is_under_numbers = len(others) > len(worded) and others[-1].line < alone[0].line
        rows = alone if is_under_numbers and not any(_is_word(r, place) for r in others) else []
    return [row for row in rows if not table.is_kept(row)]


def _is_word(row: Row, place: int) -> bool:
    key = cell_key(row.cell(place))
    is_result = ENDLESS.match(key) or key[:1].isdigit() or number_or_words(key) is not None
    return not is_result and not is_blank(key)


class _Sums:
    """Finds the last rows whose number in one column is a statistic of those above."""

    def __init__(
        self, table: SourceTable, heading: Row, body: list[Row], column: int, results: int
    ):
        self._table, self._column, self._results = table, column, results
        self._label_of = labeller(heading)
        self._rows = [row for row in body if figure(row.cell(column)) is not None]
        self._figures = figures_in(self._rows, column)

    def account_for(self) -> list[Row]:
        """Return the rows that are surely sums, and ask about those that may be."""
        for start in range(max(len(self._rows) - MOST_FOOTER_ROWS, 2), len(self._rows)):
            above, foot = self._figures[:start], self._rows[start:]
            if foot[0].line == self._rows[start - 1].line or self._table.is_kept(foot[0]):
                continue
            statistic = self._telling_statistic(foot[0], above)
            if not statistic and any(self._telling_statistic(r, above) == "total" for r in foot):
                statistic = self._statistic(foot[0], above)  # as a whole mean is, over a total
            if statistic and all(self._may_sum_up(row, above) for row in foot):
                return self._settle(start, statistic)
        return []

    def _settle(self, start: int, statistic: str) -> list[Row]:
        above = self._figures[:start]
        foot = [row for row in self._rows[start:] if not self._table.is_kept(row)]
        after = self._rows[start - 1].line
        # Beside a row that can only be a sum, "Max" is no name.
        others = [row for row in self._table.rows[-2 * MOST_FOOTER_ROWS :] if row.line > after]
        is_block = any(self._is_surely_a_sum(row, above) for row in others)
        sums = []
        for row in foot:
            is_unnamed = self._label(row) is not None or self._is_nameless(row)
            if is_block and is_unnamed and (found := self._statistic(row, above)):
                self._table.leave_out(row, f"is the {found} of the rows above", row.quoted())
                sums.append(row)
        if doubtful := [row for row in foot if row not in sums]:
            is_first = doubtful[0] is foot[0]
            why = f"is the {statistic} of the rows above" if is_first else "follows a sum"
            self._table.ask(row_doubt(doubtful, why, "a result"))
        return sums

    def _label(self, row: Row) -> Label | None:
        column = word_column(row)
        if column == self._results or not _EVERYONE.fullmatch(cell_key(row.cell(column))):
            return self._label_of(row.cell(column))
        above = self._figures[: self._rows.index(row)] if row in self._rows else []
        is_total = self._is(row, "total", above)
        return Label("total" if is_total else "mean", is_sure=True)

    def _is_nameless(self, row: Row) -> bool:
        """Say whether a row has only numbers, and lacks a cell that the first one has."""
        gaps = (c for c, cell in enumerate(self._rows[0].cells) if cell != "" and not row.text(c))
        names = [c for c in gaps if c == 0 or number_in(self._rows[0].cell(c)) is None]
        return bool(names) and word_column(row) == len(row.cells)

    def _is_surely_a_sum(self, row: Row, above: list[float]) -> bool:
        label = self._label(row)
        is_total = self._is_nameless(row) and self._is(row, "total", above)
        return is_total or (label is not None and label.is_sure)

    def _is(self, row: Row, statistic: str, above: list[float]) -> bool:
        return is_statistic(row.cell(self._column), statistic, above)

    def _statistic(self, row: Row, above: list[float]) -> str:
        label = self._label(row)
        meant = [label.statistic] if label else list(WORKED_OUT)
        return next((statistic for statistic in meant if self._is(row, statistic, above)), "")

    def _is_only_decimal(self, row: Row, above: list[float]) -> bool:
        is_whole = isinstance(number_in(row.cell(self._column)), int)
        return not is_whole and all(number.is_integer() for number in above)

    def _may_sum_up(self, row: Row, above: list[float]) -> bool:
        return self._is_only_decimal(row, above) or bool(self._statistic(row, above))

    def _telling_statistic(self, row: Row, above: list[float]) -> str:
        """Return what the row is of those above it, where that would seldom be luck."""
        result = row.cell(self._results)
        is_odd = self._is_nameless(row) or row in self._table.last_rows_apart()
        if self._column != self._results:  # a frequency table's total has no result of its own
            if number_in(result) is not None or ENDLESS.match(cell_key(result)):
                return ""
            is_odd = is_odd or number_in(self._rows[0].cell(self._results)) is not None
        if (label := self._label(row)) and self._is(row, label.statistic, above):
            return label.statistic
        if self._is_nameless(row) and row is not self._rows[-1]:
            return self._statistic(row, above)
        if (is_odd or len(above) > 2) and self._is(row, "total", above) and sum(above) > max(above):
            return "total"
        if (is_odd or self._is_only_decimal(row, above)) and self._is(row, "mean", above):
            return "mean"
        return ""
