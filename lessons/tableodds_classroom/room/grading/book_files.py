"""A room's gradebook as files: for a spreadsheet, for Canvas and for Moodle."""

from fractions import Fraction

from tableodds.files.spreadsheets import csv_bytes
from tableodds_classroom.gradebook.book import Gradebook
from tableodds_classroom.gradebook.book_files import workbook
from tableodds_classroom.gradebook.lms_files import SYSTEMS
from tableodds_classroom.gradebook.scores import Column, Score, StudentScores, rounded
from tableodds_classroom.room.grading import words
from tableodds_classroom.room.grading.book import Book, Heading, Row
from tableodds_lessons.course.standards import STANDARDS

Table = list[list[object]]
FULL_EFFORT = 100
_FOR_A_SYSTEM = (
    "Missing work goes to Canvas or Moodle as 0, and excused work as no grade. A lesson goes as "
    "the percentage of its questions that were answered. Set the weights there too."
)


def _as_percent(share: Fraction | None) -> float | None:
    return None if share is None else rounded(100 * share)


def _marks(book: Book, row: Row) -> dict[str, object]:
    cells: dict[str, object] = {"Overall (%)": _as_percent(book.overall(row))}
    for number, title, work in book.marked:
        mark = row.marks.get(number)
        name = f"{title} (out of {work.out_of}, weight {work.weight})"
        cells[name] = rounded(mark.points) if mark and mark.counts else None
        cells[f"{title}: status"] = ", ".join(words.remarks(mark)) if mark else "not set"
    return cells


def _efforts(book: Book, row: Row) -> dict[str, object]:
    cells: dict[str, object] = {}
    for number, title, _ in book.lessons:
        done = row.efforts.get(number)
        cells[f"{title}: effort"] = words.effort_state(done) if done else "not set"
        cells[f"{title}: answered"] = done and done.answered
        cells[f"{title}: right at once"] = done and done.at_once
        cells[f"{title}: right with help"] = done and done.with_help
    return cells


def _standards(book: Book, row: Row) -> dict[str, object]:
    shares = {code: marks / out_of for code, (marks, out_of) in book.by_standard(row).items()}
    return {f"{code} (%)": _as_percent(shares.get(code)) for code in book.standards}


def _table(book: Book, cells: list[dict[str, object]]) -> Table:
    ids = list(dict.fromkeys(name for row in book.rows for name in row.member.identifiers))
    body: Table = [
        [row.member.name, *map(row.member.identifiers.get, ids), *own.values()]
        for row, own in zip(book.rows, cells, strict=True)
    ]
    return [["Student", *ids, *(cells[0] if cells else ())], *body]


def _grade(row: Row, heading: Heading) -> Fraction | None:
    if mark := row.marks.get(heading.id):
        return mark.points if mark.counts else None
    done = row.efforts.get(heading.id)
    if not done or done.state in ("not begun", "excused", "not marked"):
        return None
    if done.state == "finished":
        return Fraction(FULL_EFFORT)
    return Fraction(FULL_EFFORT * done.answered, done.questions or 1)


def _for_systems(book: Book) -> Gradebook:
    columns = [Column(each.title, each.work.out_of, "") for each in book.marked]
    columns += [Column(f"{each.title}, effort", FULL_EFFORT, "") for each in book.lessons]
    rows = [
        StudentScores(
            row.member,
            [Score("marked", None, points=_grade(row, h)) for h in (*book.marked, *book.lessons)],
            is_listed=True,
        )
        for row in book.rows
    ]
    return Gradebook(columns, rows)


def exports(book: Book) -> dict[str, str]:
    return _for_systems(book).exports()


def advice(book: Book) -> list[str]:
    graded = _for_systems(book)
    lines = [line for kind in graded.exports() if kind in SYSTEMS for line in graded.advice(kind)]
    return [*lines, _FOR_A_SYSTEM] if lines else []


def export(book: Book, kind: str) -> tuple[str, bytes]:
    """Return one download's name and its content."""
    if kind == "csv":
        cells = [_marks(book, row) | _efforts(book, row) for row in book.rows]
        return "gradebook.csv", csv_bytes(_table(book, cells))
    if kind != "xlsx":
        return _for_systems(book).export(kind)
    parts = {"Marks": _marks, "Effort": _efforts, "Standards": _standards}
    tables = {name: _table(book, [of(book, r) for r in book.rows]) for name, of in parts.items()}
    meanings = (f"{code}: {STANDARDS[code]}" for code in book.standards if code in STANDARDS)
    notes = [words.OVERALL, words.EFFORT, words.BY_STANDARD, *meanings]
    return "gradebook.xlsx", workbook(tables, notes)
