"""Split text into cells: CSV and its kin, Markdown, and numbers as programs print them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from tableodds.errors import InputError
from tableodds.reading.tables.rows import Row, RuledRow, SourceTable, check_cells, tidy_rows

SEPARATORS = "\t;|,"  # a comma comes last in a tie, because it may be a decimal comma
SAMPLE_LINES, SAMPLE_LETTERS = 200, 1_000_000
_NUMBER = re.compile(r"[-+]?(?:\d+[.,/]?\d*|\.\d+)(?:[eE][-+]?\d+)?%?")
_NAME = re.compile(r'"[^"]*"|\[\d+,\]|[^,;|"]+')
_WORD = re.compile(r'"[^"]*"|[^ ]+')
_ARRAY = re.compile(
    r"(\s*(?:\w+\s*=\s*)?(?:[\w.]+\()?)(\[[-+\d\s.,;/eE\[\]]*\])(?:, ?dtype=\w+)?[);\s]*"
)
_MARKDOWN_RULE = re.compile(r"(?m)^(?=.*\|)[ |]*+:?-++:?(?: *+[|+] *+:?-++:?)*+[ |]*+$")
_MARKDOWN_STRESS = re.compile(r"(\*{1,3}|_{1,2}|`|\$)(.+)\1")


def is_markdown(text: str) -> bool:
    """A Markdown table has a line such as ``|---|---|`` under its heading."""
    return bool(_MARKDOWN_RULE.search(text, 0, SAMPLE_LETTERS))


def _markdown_rows(text: str, source: str) -> list[Row]:
    check_cells(text.count("|") + text.count("\n"), source)
    lines = text.split("\n")
    above_rules = {number for number, line in enumerate(lines) if _MARKDOWN_RULE.match(line)}
    rows = tidy_rows(enumerate(map(_markdown_cells, lines), start=1), source)
    return [RuledRow(*row) if row.line in above_rules else row for row in rows]


def _markdown_cells(line: str) -> list[str]:
    if _MARKDOWN_RULE.match(line):
        return []
    cells = [cell.strip() for cell in re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))]
    bare = (found[2] if (found := _MARKDOWN_STRESS.fullmatch(c)) else c for c in cells)
    return [cell.replace("\\|", "|") for cell in bare]


def split_text(
    text: str, source: str, *, printed: bool = False, keeps_commas: bool = False
) -> SourceTable:
    """With ``printed``, numbers may also be parted by spaces, or stand in brackets.

    With ``keeps_commas``, every comma is known to stand in a decimal.
    """
    table = SourceTable(source, [])
    if is_markdown(text):
        table.rows = _markdown_rows(text, source)
        return table
    if declared := re.match(r'"?sep=(.)"?[ ,;]*(?=\n)', text):
        separator, text = declared[1], text[declared.end() :]
    elif printed and (array := _ARRAY.fullmatch(text)):
        table.rows = tidy_rows(_array_lines(array, source), source)
        return table
    elif printed and (spaced := _spaced(text, source)):
        text, separator = spaced
    else:
        sample = text[:SAMPLE_LETTERS]
        candidates = SEPARATORS.replace(",", "") if keeps_commas else SEPARATORS
        separator = max(candidates, key=lambda candidate: _regularity(sample, candidate))
    _check_size(text, separator, source)
    table.rows = tidy_rows(_records(text, separator, table), source)
    return table


def _reader(lines: Iterable[str], separator: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _regularity(text: str, separator: str) -> float:
    """Score a separator by how many lines it splits, and how many of them alike."""
    widths = Counter[int]()
    try:
        for cells in islice(_reader(io.StringIO(text), separator), SAMPLE_LINES):
            widths[len(cells)] += len(cells) > 1
    except csv.Error:
        pass  # the lines before a faulty one still count, and the fault is named later
    return widths.total() + max(widths.values(), default=0) / 2


def _check_size(text: str, separator: str, source: str) -> None:
    """Refuse too many cells before any is made. A piece at a time keeps the memory small."""
    count, is_quoted = 0, False
    for start in range(0, len(text), SAMPLE_LETTERS):
        parts = text[start : start + SAMPLE_LETTERS].split('"')
        outside = "".join(parts[is_quoted::2])
        count += outside.count(separator) + outside.count("\n")
        is_quoted ^= len(parts) % 2 == 0
        check_cells(count, source)


def _records(text: str, separator: str, table: SourceTable) -> Iterator[tuple[int, Sequence[str]]]:
    """Yield each record with the line on which it starts."""
    held: list[str] = []

    def lines() -> Iterator[str]:
        for line in io.StringIO(text):
            held.append(line)
            yield line

    number, joined = 1, []
    try:
        for cells in _reader(lines(), separator):
            if len(held) > 1:
                _check_quotes(held, cells, separator)
                joined.append(number)
            yield number, cells
            number += len(held)
            held.clear()
    except csv.Error:
        raise InputError(
            f"{table.source}, line {number}: a quote is not closed on this line, so later rows "
            "would be read as one cell, or a cell is very long. Close the quote, or remove it."
        ) from None
    if joined:
        more = f", and so do {len(joined) - 1:,} more" if len(joined) > 1 else ""
        table.notes.append(f"A quoted cell on line {joined[0]} runs over several lines{more}.")


def _check_quotes(lines: list[str], cells: list[str], separator: str) -> None:
    """Raise ``csv.Error`` unless a record of several lines is surely meant as one."""
    if not "".join(lines[1:]).strip():
        return
    list(_reader((re.sub(r'" +$', '"', line) for line in lines), separator, strict=True))
    # Two stray quotes make sound CSV, but then their lines are all shaped like rows.
    shape = _shape(cells)
    if any(shape) and all(_shape(line.split(separator)) == shape for line in lines):
        raise csv.Error


def _shape(cells: Sequence[str]) -> list[bool]:
    return [bool(_NUMBER.fullmatch(cell.strip())) for cell in cells]


def _spaced(text: str, source: str) -> tuple[str, str] | None:
    """Return the text with single separators, if most lines are numbers parted by spaces."""
    sample = [line.strip() for line in text[:SAMPLE_LETTERS].split("\n")[:SAMPLE_LINES]]
    numeric = [line for line in sample if re.search(r"\d%?$", line) and not line.startswith("#")]
    spaced = [line for line in numeric if _is_spaced(line)]
    if 2 * len(spaced) <= len(numeric):
        return None
    # A name may hold single spaces if wider gaps part all the numbers, as pandas prints them.
    gaps = [re.split(" {2,}", line) for line in spaced]
    is_wide = all(len(parts) > 1 and " " not in parts[-1] for parts in gaps) and any(
        " " in parts[0] and not _NUMBER.fullmatch(parts[0].split()[-1]) for parts in gaps
    )
    _check_size(text.replace("  ", ""), " ", source)
    trimmed = re.sub(r"(?m)^ +", "", text)
    trimmed = re.sub(r"(?m)^# .*", lambda comment: '"' + comment[0].replace('"', "") + '"', trimmed)
    return (re.sub(" {2,}", "\t", trimmed), "\t") if is_wide else (re.sub(" +", " ", trimmed), " ")


def _is_spaced(line: str) -> bool:
    words = _WORD.findall(line)
    fits = all(_NUMBER.fullmatch(word) or _NAME.fullmatch(word) for word in words)
    return fits and "\t" not in line and len(words) > 1 and bool(_NUMBER.fullmatch(words[-1]))


def _array_lines(array: re.Match[str], source: str) -> Iterator[tuple[int, Sequence[str]]]:
    """Yield the rows of NumPy's ``[[1 0] [0 1]]``, or of MATLAB's ``[1 0; 0 1]``."""
    inside, line = array[2], 1 + array[1].count("\n")
    _check_size(inside.replace("  ", "").replace(", ", " ").replace(",", " "), " ", source)
    ends = "]" if inside.count("[") > 1 else ";\n"  # NumPy wraps a long row over several lines
    for row in re.finditer(f"[^{re.escape(ends)}]*.?", inside, re.DOTALL):
        before = re.split(r"[\d.]", row[0], maxsplit=1)[0]
        yield line + before.count("\n"), re.findall(r"[-+\d./eE]+", row[0])
        line += row[0].count("\n")
