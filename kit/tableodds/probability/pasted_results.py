"""Split pasted text into rows: a plain list of results, or the cells of a table."""

import re

from tableodds.errors import InputError, brief
from tableodds.files.delimited import is_markdown, split_text
from tableodds.files.rows import Row, Table
from tableodds.files.summaries import summary_label
from tableodds.files.text import JOINERS, without_invisibles
from tableodds.probability.result_cells import UNIT, number_in

PASTED = "The pasted text"
_RESULT = re.compile(
    rf"((?:[-+]?\d[\d.,/]*?{UNIT}?|stuck|never)(?: \(helped\))?)(?: |$)", re.IGNORECASE
)
_MAYBE_DECIMAL = re.compile(r"(?<!\d)\d++,\d+")


def pasted_table(text: str, as_table: bool, decimal_comma: bool | None = None) -> Table:
    """Return pasted text as rows. A plain list may be parted by lines, commas or spaces."""
    text = without_invisibles(text, JOINERS).replace("\r\n", "\n").replace("\r", "\n")
    if as_table or is_markdown(text) or ("\t" in text and "\n" in text.strip()):
        return split_text(text, PASTED)
    text = re.sub(r"(?m)^ *\d+[.)] +(?=\S)", "", text)  # the numbering of a list
    if decimal_comma is None:
        decimal_comma = _has_decimal_commas(text.strip())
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
    return Table(PASTED, rows)


def _has_decimal_commas(text: str) -> bool:
    """Say whether 4,12 is one number, from what parts the other results."""
    pairs = _MAYBE_DECIMAL.findall(text)
    if not pairs or not re.search(r"[;\s]", text) or re.search(r"\d,\d++,\d", text):
        return False
    if re.search(r"[;\t]", text):
        return True
    parting = len(re.findall(r"(?<!\d),|,(?!\d)", text))
    has_zero = any(re.search(r"^0,|,0", pair) for pair in pairs)  # as 0,5 and 7,0 have
    if parting >= len(pairs) and not has_zero:
        return False  # a list with commas, in which a space was forgotten
    if not parting and all(re.search(r",0+$", pair) for pair in pairs):
        return True
    raise InputError(
        f"{PASTED} has {brief(pairs[0])}, which may be one number or two. If it is one, pass "
        "decimal_comma=True. If it is two, pass decimal_comma=False."
    )
