"""Show a gradebook as a table that brings its own styles."""

from collections.abc import Iterable, Sequence
from datetime import date
from fractions import Fraction
from statistics import mean

from markupsafe import Markup

from tableodds.display.markup import folded, tag
from tableodds_classroom.gradebook.scores import Column, Score, StudentScores, full_marks, rounded
from tableodds_widgets.core.wording import counted

MOST_UNFOLDED = 6
# Two classes outweigh what a notebook or a page says of every table.
_STYLE = Markup("""
.to-book { --paper: var(--to-paper, Canvas); --line: 1px solid var(--to-line, #8885);
  contain: inline-size; min-width: min(100%, 18em); width: 100%; }
.to-book .to-marks { background: var(--paper); border: var(--line); border-radius: 10px;
  color: var(--to-ink, CanvasText); isolation: isolate; margin: .4em 0; max-height: 80vh;
  max-width: 100%; overflow: auto; width: fit-content; }
.to-book .to-marks table { border-collapse: separate; border-spacing: 0; font-size: inherit;
  font-variant-numeric: tabular-nums; margin: 0; table-layout: auto; width: auto; }
.to-book .to-marks :is(th, td) { background: var(--paper); border: 0; border-bottom: var(--line);
  height: auto; line-height: 1.25; padding: .35em .7em; text-align: center; vertical-align: top;
  white-space: nowrap; }
.to-book .to-marks small { display: block; font-size: .8em; font-weight: 400; opacity: .8; }
.to-book .to-marks i { font-size: .87em; opacity: .8; }
.to-book .to-marks thead th { font-size: .87em; min-width: 7.5em; max-width: 10em;
  position: sticky; top: 0; vertical-align: bottom; white-space: normal; z-index: 1; }
.to-book .to-marks thead small { font-size: .92em; }
.to-book .to-marks tr > th:first-child { border-right: var(--line); left: 0;
  max-width: min(14em, 35vw); min-width: min(10em, 30vw); padding-left: .7em; position: sticky;
  overflow-wrap: anywhere; text-align: left; white-space: normal; z-index: 1; }
.to-book .to-marks thead tr > th:first-child { z-index: 2; }
.to-book .to-marks tbody th { font-weight: 400; }
.to-book .to-marks :is(thead th, tfoot th, tfoot td, .to-sum) { font-weight: 700;
  background: color-mix(in srgb, var(--paper), #888 10%); }
.to-book .to-marks tfoot :is(th, td) { border-bottom: 0; }
.to-book .to-marks .to-share { background: linear-gradient(to right, var(--to-blue, #3585c5)
  var(--share), #8884 0) bottom / 100% 3px no-repeat; display: block; margin: 0 auto 2px;
  min-width: 3.6em; padding-bottom: 4px; width: fit-content; }
.to-book .to-key { font-size: .87em; margin: .4em 0; }
.to-book ul { margin: .4em 0; padding-left: 1.3em; }
@media print { .to-book .to-marks { font-size: 7pt; max-height: none; overflow: visible; }
  .to-book .to-marks :is(th, td), .to-book .to-marks thead th { min-width: 0; padding: .2em; } }
""")
_KEY = "Each cell has the number of questions right, and the day of the last answer."
_SIGNS = {
    "–": "A dash is no mark, and is not 0.",
    "*": "A * has a note below.",
    "†": "A † includes Python, which is self-reported: the student's computer said that it passed.",
}


def gradebook_html(
    columns: Sequence[Column], rows: Sequence[StudentScores], notes: Sequence[str]
) -> Markup:
    if not rows:
        return tag("p", "There are no students yet.")
    marks = marks_table("Gradebook", _head(columns), map(_row, rows), _foot(rows))
    key = [meaning for sign, meaning in _SIGNS.items() if sign in marks]
    remarks = list(_remarks(columns, rows))
    about_students = _list(remarks)
    if len(remarks) > MOST_UNFOLDED:
        about_students = folded("Notes on single marks", about_students)
    return styled(marks, " ".join([_KEY, *key]), about_students, _list(notes))


def marks_table(label: str, head: Markup, rows: Iterable[Markup], foot: Markup) -> Markup:
    table = tag("table", tag("thead", head), tag("tbody", *rows), tag("tfoot", foot))
    return tag("div", table, class_="to-marks", tabindex=0, role="region", aria_label=label)


def styled(marks: Markup, key: str, *more: Markup) -> Markup:
    key_line = tag("p", key, class_="to-key")
    return tag("div", tag("style", _STYLE), marks, key_line, *more, class_="to-book")


def with_bar(share: Fraction | float, *words: object) -> Markup:
    return tag("span", *words, class_="to-share", style=f"--share:{float(share):.0%}")


def _head(columns: Sequence[Column]) -> Markup:
    headings = [
        ("Student", ""),
        ("Total", f"out of {full_marks(columns)}"),
        *((c.title, f"out of {c.out_of}" if c.out_of else "not marked") for c in columns),
    ]
    return tag("tr", *(tag("th", name, small(under), scope="col") for name, under in headings))


def _row(row: StudentScores) -> Markup:
    under = row.member.told_by if row.is_listed else "not on the class list"
    lessons = f"in {counted(row.lessons, 'lesson')}" if row.lessons else ""
    return tag(
        "tr",
        tag("th", row.member.name, small(under), scope="row"),
        tag("td", _number(row.total), small(lessons), class_="to-sum"),
        *map(_cell, row.scores),
    )


def _cell(score: Score | None) -> Markup:
    if score is None:
        return tag("td", "–")
    if score.points is None:
        words = "not marked" if score.state == "unmarked" else "no answers"
        return tag("td", tag("i", words), small(_day(score.day)))
    signs = ("*" if score.remarks() else "") + ("†" if score.self_reported else "")
    number = with_bar(score.right / score.questions, _number(score.points), signs)
    return tag("td", number, small(_day(score.day)))


def _foot(rows: Sequence[StudentScores]) -> Markup:
    cells = []
    for column in zip(*([row.total, *row.points] for row in rows), strict=True):
        given = [points for points in column if points is not None]
        average = _number(round(mean(given), 1) if given else None)
        cells.append(tag("td", average, small(f"{len(given)} of {len(rows)}")))
    return tag("tr", tag("th", "Mean", small("of those with a mark"), scope="row"), *cells)


def _remarks(columns: Sequence[Column], rows: Sequence[StudentScores]) -> Iterable[str]:
    for row in rows:
        for column, score in zip(columns, row.scores, strict=True):
            if score and score.state == "marked" and (remarks := score.remarks()):
                yield f"* {row.member.label}, in “{column.title}”: {'; '.join(remarks)}."


def _number(points: Fraction | None) -> str:
    return "–" if points is None else str(rounded(points))


def _day(day: date | None) -> str:
    if day is None:
        return ""
    return f"{day.day} {day:%b}" + (f" {day.year}" if day.year != date.today().year else "")


def small(text: str) -> Markup:
    return tag("small", text) if text else Markup()


def _list(lines: Sequence[str]) -> Markup:
    return tag("ul", *(tag("li", line) for line in lines), class_="to-key") if lines else Markup()
