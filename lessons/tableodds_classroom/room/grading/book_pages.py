"""A room's gradebook on the desk, and a page for each student to print."""

from collections.abc import Iterable, Sequence
from datetime import date
from fractions import Fraction

from markupsafe import Markup

from tableodds.display.markup import document, tag
from tableodds_classroom.gradebook.book_page import marks_table, small, styled, with_bar
from tableodds_classroom.gradebook.sheet import PRINT_STYLE
from tableodds_classroom.room.grading import words
from tableodds_classroom.room.grading.book import Book, Heading, Row, mean_of
from tableodds_classroom.room.grading.words import percent, points_text, remarks
from tableodds_classroom.room.set_work import times
from tableodds_classroom.room.set_work.student_scenes import marks_text
from tableodds_lessons.course.standards import STANDARDS

_PAGES = "article + article { break-before: page; margin-top: 20mm; } th { font-weight: 600; }"
_NOT_SET = tag("td", tag("i", "not set"))


def _link(book: Book, place: str, *shown: object) -> Markup:
    return tag("a", *shown, href=f"#class={book.class_id}&tab=work&exhibit={place}")


def _head(cells: Iterable[Markup]) -> Markup:
    return tag("tr", *(tag("th", each, scope="col") for each in ["Student", *cells]))


def _name(book: Book, row: Row) -> Markup:
    page = f"report?class={book.class_id}&student={row.student}"
    name = tag("a", row.member.name, href=page, target="report")
    return tag("th", name, small(row.member.told_by), scope="row")


def _foot(title: str, cells: Iterable[str]) -> Markup:
    return tag("tr", tag("th", title, scope="row"), *(tag("td", each) for each in cells))


def _share(row: Row, heading: Heading) -> Fraction | None:
    mark = row.marks.get(heading.id)
    return mark.points / heading.work.out_of if mark and mark.counts else None


def _mark(book: Book, row: Row, heading: Heading) -> Markup:
    if not (mark := row.marks.get(heading.id)):
        return _NOT_SET
    said, place = ", ".join(remarks(mark)), f"{heading.id}-student-{row.student}"
    if (share := _share(row, heading)) is None:
        so_far = (
            f"{points_text(mark.points)} so far" if mark.points and mark.state != "excused" else ""
        )
        return tag("td", _link(book, place, tag("i", said)), small(so_far))
    shown = _link(book, place, with_bar(share, points_text(mark.points)))
    return tag("td", shown, small(said), class_=mark.state)


def _marks(book: Book) -> Markup:
    if not book.marked:
        return tag("p", "No marks yet. Set homework, a quiz or a test under “Set work”.")
    about = "out of {0.out_of} · weight {0.weight}".format
    head = [_link(book, str(h.id), h.title) + small(about(h.work)) for h in book.marked]
    rows = (
        tag(
            "tr",
            _name(book, row),
            tag("td", percent(book.overall(row)), class_="to-sum"),
            *(_mark(book, row, heading) for heading in book.marked),
        )
        for row in book.rows
    )
    means = [mean_of(map(book.overall, book.rows))]
    means += [mean_of(_share(row, heading) for row in book.rows) for heading in book.marked]
    foot = _foot("Mean", map(percent, means))
    table = marks_table("Marks", _head([Markup("Overall"), *head]), rows, foot)
    return styled(table, f"{words.OVERALL} Press a mark to open it, or a name for a page to print.")


def _effort(row: Row, heading: Heading) -> Markup:
    if not (done := row.efforts.get(heading.id)):
        return _NOT_SET
    if not done.answered or done.state == "excused":
        return tag("td", tag("i", done.state), class_="missing" if done.state == "missing" else "")
    shown = "Finished" if done.state == "finished" else f"{done.answered} of {done.questions}"
    bar = with_bar(Fraction(done.answered, done.questions), shown, ", late" if done.is_late else "")
    return tag("td", bar, small(words.effort_text(done)))


def _finished(rows: Sequence[Row], lessons: Sequence[Heading]) -> str:
    states = [row.efforts[h.id].state for row in rows for h in lessons if h.id in row.efforts]
    return f"{states.count('finished')} of {len(states) - states.count('excused')}"


def _efforts(book: Book) -> Markup:
    if not book.lessons:
        return tag("p", "No lesson has been set. Set one under “Set work”.")
    head = [
        _link(book, str(h.id), h.title) + small("with Python" if h.work.with_python else "")
        for h in book.lessons
    ]
    rows = (
        tag(
            "tr",
            _name(book, row),
            tag("td", _finished([row], book.lessons), class_="to-sum"),
            *(_effort(row, heading) for heading in book.lessons),
        )
        for row in book.rows
    )
    foot = _foot("Finished", ["", *(_finished(book.rows, [h]) for h in book.lessons)])
    table = marks_table("Effort", _head([Markup("Finished"), *head]), rows, foot)
    return styled(table, words.EFFORT)


def _standards(book: Book) -> Markup:
    if not (codes := book.standards):
        return tag("p", "Standards show here once homework, a quiz or a test has been set.")
    found = [book.by_standard(row) for row in book.rows]

    def cell(marks: tuple[Fraction, int] | None) -> Markup:
        if not marks:
            return tag("td", "–")
        share = marks[0] / marks[1]
        return tag("td", with_bar(share, percent(share)), small(marks_text(*marks)))

    rows = (
        tag("tr", _name(book, row), *(cell(own.get(code)) for code in codes))
        for row, own in zip(book.rows, found, strict=True)
    )
    means = (mean_of(own[code][0] / own[code][1] for own in found if code in own) for code in codes)
    head = _head(code + small(STANDARDS.get(code, "")) for code in codes)
    table = marks_table("By standard", head, rows, _foot("Mean", map(percent, means)))
    return styled(table, words.BY_STANDARD)


def views(book: Book) -> dict[str, str]:
    """A class that has only had lessons sees those first."""
    marks, efforts = {"Marks": _marks(book)}, {"Effort in lessons": _efforts(book)}
    ordered = efforts | marks if book.lessons and not book.marked else marks | efforts
    return {**ordered, "By standard": _standards(book)}


def _part(title: str, header: Sequence[str], rows: Sequence[Sequence[str]], key: str) -> Markup:
    head = tag("tr", *(tag("th", each) for each in header))
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    table = tag("table", tag("thead", head), tag("tbody", *body))
    return tag("h2", title) + tag("p", tag("small", key)) + table if rows else Markup()


def _marks_part(book: Book, row: Row) -> Markup:
    rows = []
    for number, title, work in (each for each in book.marked if each.id in row.marks):
        mark = row.marks[number]
        notes = ", ".join(remarks(mark._replace(is_changed=False))), row.comments.get(number)
        points = marks_text(mark.points, work.out_of) if mark.counts else "–"
        due = times.in_words(mark.due, work.zone)
        rows.append([title, due, points, str(work.weight), ". ".join(filter(None, notes))])
    return _part("Marks", ["Work", "Due", "Mark", "Weight", "Notes"], rows, words.OVERALL)


def _efforts_part(book: Book, row: Row) -> Markup:
    rows = [
        [
            h.title,
            words.effort_state(done),
            *map(str, (done.answered, done.at_once, done.with_help)),
        ]
        for h in book.lessons
        if (done := row.efforts.get(h.id))
    ]
    header = ["Lesson", "State", "Answered", "Right at once", "Right with help"]
    return _part("Effort in lessons", header, rows, words.EFFORT)


def _standards_part(book: Book, row: Row) -> Markup:
    rows = [
        [code, STANDARDS.get(code, ""), marks_text(points, out_of), percent(points / out_of)]
        for code, (points, out_of) in sorted(book.by_standard(row).items())
    ]
    return _part("By standard", ["Standard", "What it asks", "Marks", "Share"], rows, "")


def _report(class_name: str, book: Book, row: Row) -> Markup:
    today = date.today()
    return tag(
        "article",
        tag("h1", row.member.label),
        tag("p", f"{class_name} · {today.day} {today:%B %Y}"),
        tag("p", tag("b", f"Overall: {percent(book.overall(row))}")),
        *(part(book, row) for part in (_marks_part, _efforts_part, _standards_part)),
    )


def reports(class_name: str, book: Book, rows: Sequence[Row]) -> str:
    pages = [_report(class_name, book, row) for row in rows]
    title = rows[0].member.label if len(rows) == 1 else class_name
    return document(title, PRINT_STYLE + _PAGES, *pages or [tag("p", "There is no such student.")])
