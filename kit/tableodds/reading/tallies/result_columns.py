"""Find the heading of a table of results, and which of its columns hold what."""

import re
from collections import Counter
from collections.abc import Collection

from tableodds.errors import InputError, brief, listing, unknown_name
from tableodds.reading.tables.layout import UNUSED, Doubt, Layout, column_letters, column_number
from tableodds.reading.tables.rows import (
    MOST_TITLE_ROWS,
    NO_HEADING,
    Cell,
    NoTableError,
    Row,
    SourceTable,
    cell_key,
    looks_like_date,
    words_in,
)
from tableodds.reading.tallies.result_cells import ENDLESS, is_blank, number_in, number_or_words

MOST_EXTRA_HEADINGS, MOST_ANSWERS, SAMPLE_ROWS = 3, 8, 1000
_TRIERS = "(students|pupils|children|people|pairs|teams|groups|games|times|responses|results)"
# A word that means nothing else, and a phrase that may also be a fact about each row, as the number
# of students in a team is.
_COUNT = re.compile(
    r"(absolute |observed )?(counts?|frequency|frequencies|freq|tally|how often|häufigkeit"
    r"|effectifs?|frecuencia)( f| n)?"
)
_LIKELY_COUNT = re.compile(
    rf"(number of|no of|how many) {_TRIERS}|(counta? of|frequency of|anzahl von) .+|how many|f"
)
_RESULTS = re.compile(
    r"(number of )?(turns|moves|flips|cards?|points|hits|rolls|(result|score|answer|outcome)s?)"
)
_SHARE = re.compile(r"relative|cumulative|percent|%")
_QUIZ_EXTRA = re.compile(r"(points|feedback) - .+|.+ \[(score|feedback)\]")
_QUESTION = re.compile(r"(open-ended )?response|(\S+ ){2,}\S+\?|\(.+\)")


def ask_if_sideways(table: SourceTable, column: str | None) -> None:
    """A row that starts with a name and goes on in numbers may be a column on its side."""
    top = table.rows[:MOST_TITLE_ROWS]
    wide = [row for row in top if len(row.cells) > 1]
    if column and any(_is_words(row) and _matches(row, column) for row in top):
        return
    if column:
        named = [row for row in wide if _matches(row, column) == [0]]
    else:
        named = [row for row in wide[:1] if len(row.cells) > max(len(table.rows), 2)]
    for row in named:
        numbers = sum(number_in(cell) is not None for cell in row.cells)
        if number_in(row.cells[0]) is None and 2 * numbers >= len(row.cells):
            question = f"Line {row.line} ({row.quoted()}) has a name and then numbers."
            fix = "If so, pass sideways=True. If not, pass sideways=False."
            answers = {
                "Yes, read it sideways": Layout(sideways=True),
                "No, read it as it is": Layout(sideways=False),
            }
            question += " Do the headings run down the side?"
            table.ask(Doubt(question, fix, answers, [row.line]))
            raise table.refusal()


def find_heading(table: SourceTable, column: str | None) -> Row:
    if (said := table.said_heading()) is not None:
        return said
    rows = table.under(NO_HEADING)
    usual = Counter(map(_filled, rows[:SAMPLE_ROWS])).most_common(1)[0][0] if rows else 0
    top = [row for row in rows[:MOST_TITLE_ROWS] if _filled(row) >= max(usual - 1, min(usual, 2))]
    if column:  # a title or an answer may have the word too, so prefer the first of the widest
        words = [row for row in top if _is_words(row)]
        named = sorted((r for r in words if _matches(r, column)), key=lambda r: -_filled(r))
        exact = [row for row in named if cell_key(column) in map(cell_key, row.cells)]
        return (exact or named or top or [NO_HEADING])[0]
    if usual > 1:
        return top[0] if top and _is_words(top[0]) else NO_HEADING
    return _list_heading(table, rows)


def _list_heading(table: SourceTable, rows: list[Row]) -> Row:
    """In one column, a word above the numbers is a heading, unless it is a result like "stuck"."""
    numbers = (n for n, row in enumerate(rows) if number_or_words(row.cells[-1]) is not None)
    first = next(numbers, None)
    if first is None:
        return _heading_of_words(table, rows)
    above = [row for row in rows[:first] if not _is_result(cell_key(row.cells[-1]))]
    if not above or above[0].line == rows[first].line:
        return NO_HEADING
    if len(above) == 1:
        return above[0]
    # Of several words, any may be a title, the heading or a result.
    known = [row for row in above if _RESULTS.fullmatch(_plain(row.cells[-1]))]
    if len(known) == 1 and [row.line for row in rows[: first + 1]].count(known[0].line) == 1:
        return known[0]
    words = listing(row.cells[-1] for row in above)
    _ask_for_heading(table, f"It starts with several words ({words}). Which is the heading?", above)
    return NO_HEADING


def _heading_of_words(table: SourceTable, rows: list[Row]) -> Row:
    """Among answers that come up again and again, a first one that never does may be a heading."""
    others = [cell_key(row.cells[-1]) for row in rows[1:]]
    if not others or rows[0].line == rows[1].line or cell_key(rows[0].cells[-1]) in others:
        return NO_HEADING
    if _RESULTS.fullmatch(_plain(rows[0].cells[-1])):
        return rows[0]
    if 1 < len(set(others)) < len(others):
        question = f"Line {rows[0].line} ({rows[0].quoted()}) is like no other. Is it the heading?"
        _ask_for_heading(table, question, rows[:1])
    return NO_HEADING


def _ask_for_heading(table: SourceTable, question: str, rows: list[Row]) -> None:
    rows = rows[:MOST_ANSWERS]
    answers = {f"{row.quoted()} is the heading": Layout(row.line) for row in rows}
    answers["There is no heading"] = Layout(0)
    fix = f"Pass its line, as in heading={rows[0].line}, or heading=0 if there is none."
    table.ask(Doubt(question, fix, answers, [row.line for row in rows]))


def without_extra_headings(table: SourceTable, heading: Row, body: list[Row]) -> list[Row]:
    """Leave out the rows in which a survey tool words its questions, or names them again."""
    top = body[:MOST_EXTRA_HEADINGS] if heading.cells else []
    count = max((n for n, row in enumerate(top, 1) if '{"ImportId"' in row.text(0)), default=0)
    while count < len(top) and _heads_again(top[count], heading, body[count + 1 : SAMPLE_ROWS]):
        count += 1
    for row in body[:count]:
        table.leave_out(row, "is another heading", row.quoted())
    return [*filter(table.is_kept, body[:count]), *body[count:]]


def _heads_again(row: Row, heading: Row, below: list[Row]) -> bool:
    if not _is_words(row) or any(map(looks_like_date, row.cells)):
        return False
    for column, cell in enumerate(row.cells):
        same = "".join(words_in(cell)) == "".join(words_in(heading.cell(column))) != ""
        if cell_key(cell) == "open-ended response" or (
            (same or _QUESTION.fullmatch(cell_key(cell))) and _holds_figures(below, column)
        ):
            return True
    return False


def _holds_figures(rows: list[Row], column: int) -> bool:
    cells = [row.text(column) for row in rows[:SAMPLE_ROWS] if row.text(column)]
    return 2 * sum(cell[0].isdigit() for cell in cells) > len(cells)


def find_column(heading: Row, body: list[Row], name: str) -> int:
    found = _matches(heading, name)
    if not found and re.fullmatch("[A-Z]{1,2}", name) and not heading.text(column_number(name)):
        return column_number(name)  # a column with no heading goes by its letter
    if not found:
        raise NoTableError(unknown_name(name, "a column", filter(None, heading.cells)))
    if len(found) > 1:  # a quiz adds columns for each question's points and feedback
        found = [c for c in found if any(not is_blank(row.cell(c)) for row in body)] or found[:1]
        found = [c for c in found if not _QUIZ_EXTRA.fullmatch(cell_key(heading.cell(c)))] or found
    if len(found) > 1:
        names = listing(heading.cell(column) for column in found)
        raise InputError(f"{brief(name)} fits several columns: {names}. Give more of one's name.")
    return found[0]


def find_results(heading: Row, body: list[Row], name: str) -> int:
    """In a pivot table, only "Count of turns" has the word, and the turns are beside it."""
    place = find_column(heading, body, name)
    is_pivot = _plain(heading.cell(place)) in (
        f"{w} of {_plain(name)}" for w in ("count", "counta")
    )
    return 0 if is_pivot and place == 1 and len(heading.cells) == 2 else place


def find_counts(table: SourceTable, heading: Row, body: list[Row], used: list[int]) -> int | None:
    """Return the column whose heading says that it holds how often each result came up."""
    others = {
        c: _plain(name)
        for c, name in enumerate(heading.cells)
        if name != "" and _is_free(table, c, used) and not _SHARE.search(cell_key(name))
    }
    if sure := [c for c, name in others.items() if _COUNT.fullmatch(name)]:
        first, *rest = [c for c in sure if _holds_figures(body, c)] or sure[:1]
        if any(row.cell(column) != row.cell(first) for column in rest for row in body):
            _ask_for_counts(table, heading, [first, *rest])
        return first
    if not used:
        others.pop(0, None)  # which then has the results
    likely = [c for c in others if _LIKELY_COUNT.fullmatch(others[c]) and _holds_figures(body, c)]
    if likely and len(others) == 1:
        return likely[0]
    if likely:
        _ask_for_counts(table, heading, likely)
    return None


def ask_if_counted(table: SourceTable, heading: Row, body: list[Row], used: list[int]) -> None:
    """Whatever its heading, a column of whole numbers may say how often each result came up.

    It cannot if two rows say the same, or if each row starts with a name of its own.
    """
    rows = [row for row in body[:SAMPLE_ROWS] if not is_blank(row.cell(used[0]))]
    others = [c for c in range(max((len(row.cells) for row in rows), default=0)) if c not in used]
    worded = [c for c in others if not _holds_numbers(rows, c)]
    if len(rows) > 1 and any(c < used[0] and _all_differ(rows, [c]) for c in worded):
        return
    if not _all_differ(rows, [*used, *worded]):
        return
    possible = [
        column
        for column in others
        if column not in worded and _is_free(table, column, used) and _may_count(rows, column)
        if not (column < used[0] and _is_index(rows, column))
        if not _QUIZ_EXTRA.fullmatch(cell_key(heading.cell(column)))
    ]
    if possible:
        _ask_for_counts(table, heading, possible)


def _is_free(table: SourceTable, column: int, used: Collection[int]) -> bool:
    return column not in used and table.said.role(column) is None


def _holds_numbers(rows: list[Row], column: int) -> bool:
    cells = [row.cell(column) for row in rows if not is_blank(row.cell(column))]
    return 2 * sum(number_in(cell) is not None for cell in cells) > len(cells)


def _may_count(rows: list[Row], column: int) -> bool:
    numbers = [n for row in rows if (n := number_in(row.cell(column))) is not None]
    return all(isinstance(number, int) and number >= 0 for number in numbers)


def _all_differ(rows: list[Row], columns: list[int]) -> bool:
    return len({tuple(cell_key(row.cell(c)) for c in columns) for row in rows}) == len(rows)


def _is_index(body: list[Row], column: int) -> bool:
    """Rows are numbered on their left. On the right, 1, 2, 3 may well say how often."""
    numbers = [number_in(row.cell(column)) for row in body]
    return numbers in (list(range(len(body))), list(range(1, len(body) + 1)))


def _ask_for_counts(table: SourceTable, heading: Row, columns: list[int]) -> None:
    offered = columns[:MOST_ANSWERS]
    names = " or ".join(map(heading.column_name, offered))
    answers = {
        f"Yes, {heading.column_name(c)} does": Layout.of_roles({c: "counts"}) for c in offered
    }
    answers["No, each row is one result"] = Layout.of_roles(dict.fromkeys(columns, UNUSED))
    question = f"Does {names} say how often each result came up?"
    fix = (
        f"If so, pass counts={_name(heading, columns[0])!r}. If each row is one result, pass "
        "counts=False."
    )
    table.ask(Doubt(question, fix, answers, columns=offered))


def _name(heading: Row, column: int) -> str:
    return heading.text(column) or column_letters(column)


def is_count_heading(cell: Cell) -> bool:
    return bool(_COUNT.fullmatch(_plain(cell)))


def only_column(table: SourceTable, heading: Row, body: list[Row], how_often: int | None) -> int:
    filled = {c for row in body for c, cell in enumerate(row.cells) if cell != ""} - {how_often}
    used = {column for column in filled if table.said.role(column) is None}
    if how_often is not None:
        used = {column for column in used if column < how_often} or used
        used = {c for c in used if cell_key(heading.cell(c)) != "tally"} or used
    if len(used) == 1 or not filled:
        return min(used, default=0)
    sample = body[:MOST_TITLE_ROWS]
    offered = sorted(used or filled, key=lambda c: (not _holds_numbers(sample, c), c))
    answers = {
        f"The results are in {heading.column_name(c)}": Layout.of_roles({c: "results"})
        for c in offered[:MOST_ANSWERS]
    }
    names = listing(_name(heading, column) for column in sorted(offered))
    first = "" if heading.cells else "heading=0 and "
    fix = (
        f"Choose from {names} with {first}column=. If another says how often each result came "
        "up, name that with counts=."
    )
    if not heading.cells and len(filled) == 2 and all(_holds_numbers(sample, c) for c in filled):
        fix += (
            " If it is one list, pass decimal_comma=True if each line is a decimal, or else "
            "decimal_comma=False and counts=False."
        )
    table.ask(Doubt("There are several columns. Which has the results?", fix, answers))
    raise table.refusal()


def _matches(heading: Row, name: str) -> list[int]:
    wanted, keys = " ".join(cell_key(name).split()), list(map(cell_key, heading.cells))
    word = re.compile(rf"(?<![^\W_]){re.escape(wanted)}(?![^\W_])")
    found = [c for c, key in enumerate(keys) if key == wanted]
    return found or [c for c, key in enumerate(keys) if word.search(key)]


def _plain(name: Cell) -> str:
    return " ".join(words_in(re.sub(r"\(.*\)", "", str(name).replace("#", "number "))))


def _filled(row: Row) -> int:
    return sum(cell != "" for cell in row.cells)


def _is_words(row: Row) -> bool:
    return all(number_in(cell) is None for cell in row.cells)


def _is_result(key: str) -> bool:
    return key[:1].isdigit() or bool(ENDLESS.match(key))
