"""Split pasted text into rows: a plain list of results, or the cells of a table."""

import re
from collections.abc import Sequence

from tableodds.errors import InputError, brief
from tableodds.files.text import JOINERS, without_invisibles
from tableodds.reading.tables.delimited import is_markdown, split_text
from tableodds.reading.tables.rows import Row, SourceTable, cell_key, check_cells
from tableodds.reading.tables.summaries import summary_label
from tableodds.reading.tallies.result_cells import UNIT, number_in

PASTED = "The pasted text"
_RESULT = re.compile(
    rf"((?:[-+]?\d[\d.,/]*?{UNIT}?|stuck|never)(?: \(helped\))?)(?: |$)", re.IGNORECASE
)
_PAIR = re.compile(r"(\d+)(?: *[,;:=] *| +[-–] +| +)(\d+)")
_PARTING_COMMA = re.compile(r"(?<!\d),|,(?!\d)")
_MAYBE_DECIMAL = re.compile(r"(?<!\d)\d++,\d+")


def pasted_table(
    text: str,
    as_table: bool | None,
    decimal_comma: bool | None = None,
    outcomes: Sequence[object] = (),
    source: str = PASTED,
) -> SourceTable:
    """Return pasted text as rows. A plain list may be parted by lines, commas or spaces.

    Lines of two numbers are a table, unless ``as_table`` is false. Commas may part results, part
    columns or stand in a decimal, and the ``outcomes`` that are expected tell which.
    """
    text = without_invisibles(text, JOINERS).replace("\r\n", "\n").replace("\r", "\n")
    if is_markdown(text) or ("\t" in text and "\n" in text.strip()):
        return split_text(text, source)
    check_cells(sum(map(text.count, "\n\t ,;")), source)
    keeps_commas = bool(decimal_comma) and not _PARTING_COMMA.search(text)
    may_part = decimal_comma is False or (as_table and not keeps_commas)
    is_comma_free = may_part or not _MAYBE_DECIMAL.search(text)
    if as_table is not False and is_comma_free and (pairs := _pairs(text)):
        return SourceTable(source, pairs)
    if as_table or _has_headed_columns(text) or _has_other_words(text, outcomes):
        return split_text(text, source, keeps_commas=keeps_commas)
    listed = re.sub(r"(?m)^ *\d+[.)] +(?!\d+\.( |$))(?=\S)", "", text)  # the numbering of a list
    if decimal_comma is None:
        decimal_comma = _has_decimal_commas(listed.strip())
    if decimal_comma is not None:
        return SourceTable(source, _list_rows(listed, decimal_comma))
    if outcomes:
        is_whole = all(isinstance(number_in(str(each)) or 0, int) for each in outcomes)
        return pasted_table(text, as_table, not is_whole, outcomes, source)
    raise InputError(
        f"{source} has {brief(_MAYBE_DECIMAL.findall(listed)[0])}, which may be one number or two. "
        "If it is one, pass decimal_comma=True. If it is two, pass decimal_comma=False."
    )


def _list_rows(text: str, decimal_comma: bool) -> list[Row]:
    rows: list[Row] = []
    for number, line in enumerate(text.splitlines(), start=1):
        parts = re.split(r"[;\t]|(?<!\d),|,(?!\d)" if decimal_comma else r"[;\t,]", line)
        is_pair = number > 1 and len(parts) == 2
        if is_pair and summary_label(parts[0]) and number_in(parts[1].strip()) is not None:
            parts = [line]  # in "Total, 21", the number belongs to the word
        for part in parts:
            is_list = _RESULT.match(part.strip())  # and not a heading or a longer answer
            pieces = _RESULT.split(part.strip()) if is_list else [part]
            rows += [Row(number, (piece.strip(),)) for piece in pieces if piece.strip()]
    return rows


def _pairs(text: str) -> list[Row]:
    """Return lines that may each give a result and how often it came up, if all of them may."""
    lines = [(n, line.strip()) for n, line in enumerate(text.splitlines(), start=1) if line.strip()]
    rows = [Row(n, pair.groups()) for n, line in lines if (pair := _PAIR.fullmatch(line))]
    all_differ = len({row.cells[0] for row in rows}) == len(rows)
    return rows if len(rows) == len(lines) > 2 and all_differ else []


def _has_headed_columns(text: str) -> bool:
    rows = [re.split("[,;]", line) for line in text.split("\n") if line.strip()]
    if not rows:
        return False
    first, *others = rows
    is_heading = len(first) > 1 and all(c.strip() and not _RESULT.match(c.strip()) for c in first)
    has_numbers = any(number_in(cell.strip()) is not None for cells in others for cell in cells)
    return is_heading and has_numbers and all(len(cells) == len(first) for cells in others)


def _has_other_words(text: str, outcomes: Sequence[object]) -> bool:
    """Say whether there are columns, and they start with a word that is no outcome."""
    try:
        wide = [row for row in split_text(text, PASTED).rows if row.cells[1:]] if outcomes else []
    except InputError:
        return False
    words = (
        {cell_key(cell) for cell in wide[0].cells if number_in(cell) is None} if wide[1:] else set()
    )
    return bool(words - {str(outcome).casefold() for outcome in outcomes})


def _has_decimal_commas(text: str) -> bool | None:
    """Say whether 4,12 is one number, if what parts the other results tells."""
    pairs = _MAYBE_DECIMAL.findall(text)
    if not pairs or not re.search(r"[;\s]", text) or re.search(r"\d,\d++,\d", text):
        return False
    if re.search(r"[;\t]", text):
        return True
    parting = len(_PARTING_COMMA.findall(text))
    has_zero = any(re.search(r"^0,|,0", pair) for pair in pairs)  # as 0,5 and 7,0 have
    if parting >= len(pairs) and not has_zero:
        return False  # a list with commas, in which a space was forgotten
    return True if not parting and all(re.search(r",0+$", pair) for pair in pairs) else None
