"""The gradebook of a live class or of hand-ins: a row per student, a column per lesson."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from tableodds import InputError
from tableodds.errors import unknown_name
from tableodds_classroom.gradebook.book_files import as_csv, as_xlsx
from tableodds_classroom.gradebook.book_page import gradebook_html
from tableodds_classroom.gradebook.lms_files import SYSTEMS
from tableodds_classroom.gradebook.marking import (
    LessonSheet,
    changed_questions,
)
from tableodds_classroom.gradebook.scores import Column, Score, StudentScores
from tableodds_classroom.lists.class_lists import Member
from tableodds_lessons.course.library import Edition, Library
from tableodds_lessons.questions.question_set import PREDICTION, TICKET, QuestionSet
from tableodds_lessons.work.marks import Mark, mark
from tableodds_lessons.work.names import name_key
from tableodds_lessons.work.record import Work
from tableodds_lessons.work.zipping import zipped
from tableodds_widgets.core.snapshots import milliseconds

EXPORTS = {
    "csv": "gradebook (CSV)",
    "xlsx": "gradebook (Excel)",
    "canvas": "grades for Canvas",
    "moodle": "grades for Moodle",
    "canvas-blanks": "one file for Canvas, whose blanks erase grades",
    "moodle-blanks": "one file for Moodle, whose blanks erase grades",
}
_DAY = 86_400_000
_EARLIEST = 1_577_836_800_000  # the start of 2020. A clock that has lost its battery says less.


@dataclass(frozen=True)
class Gradebook:
    columns: list[Column]
    rows: list[StudentScores]

    def html(self) -> Markup:
        """Return the table with its key and notes. It brings its own styles."""
        advice = [line for kind in self.exports() if kind in SYSTEMS for line in self.advice(kind)]
        return gradebook_html(self.columns, self.rows, [*self._notes(), *advice])

    def exports(self) -> dict[str, str]:
        """Return the label of each kind of file that can be made for this class."""
        counts = {kind: len(SYSTEMS[kind].batches(self.columns, self.rows)) for kind in SYSTEMS}
        kinds = ["csv", "xlsx", *(kind for kind, count in counts.items() if count)]
        kinds += [f"{kind}-blanks" for kind, count in counts.items() if count > 1]
        return {kind: EXPORTS[kind] for kind in kinds}

    def files(self, kind: str) -> list[bytes]:
        """Return what a kind of export holds. Only Canvas and Moodle may need several files."""
        if kind not in EXPORTS:
            raise unknown_name(kind, "a kind of gradebook", EXPORTS)
        if kind == "csv":
            return [as_csv(self.columns, self.rows)]
        if kind == "xlsx":
            return [as_xlsx(self.columns, self.rows, self._notes())]
        system = kind.removesuffix("-blanks")
        return SYSTEMS[system].files(self.columns, self.rows, with_blanks=system != kind)

    def export(self, kind: str) -> tuple[str, bytes]:
        """Return one download's name and its content. Several files come as a zip."""
        files = self.files(kind)
        if kind in ("csv", "xlsx"):
            return f"gradebook.{kind}", files[0]
        if len(files) == 1:
            return f"grades-for-{kind}.csv", files[0]
        named = ((f"grades-for-{kind}-{n}.csv", each) for n, each in enumerate(files, start=1))
        return f"grades-for-{kind}.zip", zipped(named)

    def advice(self, kind: str) -> list[str]:
        """Return how such a file is imported, and whom it leaves out."""
        system = kind.removesuffix("-blanks")
        if system not in SYSTEMS:
            return []
        return SYSTEMS[system].advice(self.columns, self.rows, with_blanks=system != kind)

    def _notes(self) -> list[str]:
        notes = [f"{c.title}: {c.why_unmarked}" for c in self.columns if c.why_unmarked]
        scores = [score for row in self.rows for score in row.scores if score]
        if any(score.state == "marked" and not score.day for score in scores):
            notes.append("A mark has no date if its work has none, or if the clock was wrong.")
        return notes


class Scored(NamedTuple):
    """All that a gradebook needs of one piece of work."""

    edition: Edition
    score: Score


def scored(work: Work, library: Library, marks: Mapping[str, Mark] | None = None) -> Scored:
    """``marks`` are the work's own, if it has been marked already."""
    edition, asked = (work.lesson, work.edition), None
    with suppress(InputError):  # its column says why
        asked = library.plan(edition).questions
    return Scored(edition, _score(work, asked, marks))


def gradebook_of_sheets(
    members: Sequence[Member],
    sheets: Iterable[LessonSheet],
    library: Library,
) -> Gradebook:
    """Return the gradebook of hand-ins. Those who are not on the class list go by their names."""
    strangers: dict[object, Member] = {}
    pieces = [
        (
            s.member or strangers.setdefault(name_key(s.name), Member(s.name)),
            scored(s.work, library, s.marks),
        )
        for sheet in sheets
        for s in sheet.students
    ]
    return gradebook_of(members, pieces, library)


def gradebook_of(
    members: Sequence[Member],
    pieces: Sequence[tuple[Member, Scored]],
    library: Library,
) -> Gradebook:
    """Return the gradebook of work whose owners are known. Of several pieces, the best counts.

    Members are told apart by identity. An owner who is not among them gets a row at the end.
    """
    columns: dict[str, Column] = {}
    for edition in library.in_order({piece.edition for _, piece in pieces}):
        title = library.title(edition)
        column = columns.get(edition[0], Column(title, None, ""))
        try:
            asked = library.plan(edition).questions
            column = column._replace(out_of=len(asked.exercises) or column.out_of)
        except InputError as error:
            column = column._replace(why_unmarked=f"Some work is not marked. {error}")
        columns[edition[0]] = column

    scores: defaultdict[tuple[int, str], list[Score]] = defaultdict(list)
    for owner, ((lesson, _), score) in pieces:
        scores[id(owner), lesson].append(_scaled(score, columns[lesson].out_of or 0))
    # A lesson that somebody only opened is not yet part of everyone's total.
    marked = {lesson for (_, lesson), own in scores.items() for s in own if s.state == "marked"}
    columns |= {name: columns[name]._replace(out_of=None) for name in columns.keys() - marked}

    listed = set(map(id, members))
    others = {id(owner): owner for owner, _ in pieces if id(owner) not in listed}
    rows = [
        StudentScores(
            member,
            [_best(scores[id(member), lesson]) for lesson in columns],
            is_listed=id(member) in listed or not members,
        )
        for member in [*members, *sorted(others.values(), key=lambda m: m.name.casefold())]
    ]
    return Gradebook(list(columns.values()), rows)


def _score(work: Work, asked: QuestionSet | None, marks: Mapping[str, Mark] | None) -> Score:
    day = _last_day(work)
    if asked is None:
        is_answered = any(each.question != PREDICTION for each in work.attempts.values())
        return Score("unmarked" if is_answered else "begun", day)
    marks = marks or {name: mark(asked, name, work.answer(name)) for name in asked.exercises}
    changed = len(set(changed_questions(asked, work, marks)) - {TICKET})
    if all(each.state in ("", "unmarked") for each in marks.values()):
        return Score("unmarked" if changed else "begun", day)
    right = [each for each in marks.values() if each.is_right]
    in_code = sum(each.is_code for each in right)
    return Score("marked", day, len(right), len(marks), None, in_code, changed)


def _scaled(score: Score, out_of: int) -> Score:
    if score.state != "marked":
        return score
    return score._replace(points=Fraction(score.right * out_of, score.questions))


def _best(scores: list[Score]) -> Score | None:
    if not scores:
        return None
    best, *others = sorted(scores, key=_merit, reverse=True)
    return best._replace(others=tuple(other for other in others if other.state != "begun"))


def _merit(score: Score) -> tuple[bool, bool, Fraction, date]:
    points = score.points or Fraction()
    return score.state == "marked", score.state == "unmarked", points, score.day or date.min


def _last_day(work: Work) -> date | None:
    """Return the day of the last answer in this computer's time zone, if it can be true."""
    last = max((attempt.at for attempt in work.attempts.values()), default=0)
    return date.fromtimestamp(last // 1000) if _EARLIEST <= last <= milliseconds() + _DAY else None
