"""Mark a class's hand-ins again from their answers."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from tableodds import InputError
from tableodds.errors import listing
from tableodds_classroom.gradebook.piles import Gathered
from tableodds_classroom.lists.class_lists import Member
from tableodds_classroom.lists.matching import Match, Matcher, offers
from tableodds_lessons.course.library import Edition, Library
from tableodds_lessons.questions.question_set import PREDICTION, TICKET, QuestionSet, practice_named
from tableodds_lessons.work.marks import Mark, mark
from tableodds_lessons.work.names import name_key
from tableodds_lessons.work.record import Work


class Student(NamedTuple):
    name: str
    work: Work
    marks: dict[str, Mark]
    ticket: Mark
    practice: list[Mark]  # from “Another like this”, which counts for nothing
    member: Member | None  # in the class list


class LessonSheet(NamedTuple):
    title: str
    questions: list[str]
    students: list[Student]
    missing: list[Member]
    strangers: list[str]
    offers: list[str]  # who the strangers may be
    why_unmarked: str  # if the questions are not to be had

    def self_reported(self) -> list[str]:
        """Return the questions that somebody answered with code."""
        return [q for q in self.questions if any(s.marks[q].is_code for s in self.students)]

    def misconceptions(self) -> list[tuple[int, str, str, str]]:
        """Return (students, question, a first answer, our reply to it), the commonest first."""
        groups: dict[tuple[str, str], list[str]] = {}
        for student in self.students:
            for question, each in (student.marks | {TICKET: student.ticket}).items():
                if each.mistake:
                    groups.setdefault((question, each.mistake), []).append(each.answer.first)
        rows = [
            (len(answers), question, Counter(answers).most_common(1)[0][0], reply)
            for (question, reply), answers in groups.items()
        ]
        return sorted(rows, key=lambda row: -row[0])


class _Marked(NamedTuple):
    work: Work
    questions: list[str]
    marks: dict[str, Mark]
    ticket: Mark
    practice: list[Mark]
    changed: list[str]


class Pile(Gathered):
    """Hand-ins, and their marks. Each is marked once, however often the sheets are drawn."""

    def __init__(self, library: Library | None = None) -> None:
        super().__init__()
        self.library = library or Library()
        self._marks: dict[int, _Marked] = {}  # by place in the pile

    def sheets(self, class_list: Sequence[Member]) -> tuple[list[LessonSheet], list[str]]:
        """Return a sheet for each lesson, in the course's order, and all the problems."""
        matcher, problems = Matcher(class_list), list(self.problems)
        signed = [matcher.matches(each.names, file) for file, each in self.works]
        editions: dict[Edition, dict[int, list[Match]]] = {}
        handed_in: dict[str, set[Member | None]] = {}
        for place, (_, each) in enumerate(self.works):
            editions.setdefault((each.lesson, each.edition), {})[place] = signed[place]
            handed_in.setdefault(each.lesson, set()).update(m.member for m in signed[place])
        order = self.library.in_order(editions)
        newest, sheets = dict(order), []
        for lesson, number in order:
            # A class may have had two editions. Who did neither is missing once, from the newest.
            absent = class_list if number == newest[lesson] else []
            missing = [member for member in absent if member not in handed_in[lesson]]
            sheet = self._sheet((lesson, number), editions[lesson, number], problems)
            unmatched = [m for ms in editions[lesson, number].values() for m in ms if not m.member]
            strangers = sorted({s.name for s in sheet.students if class_list and not s.member})
            sheets.append(
                sheet._replace(
                    missing=missing, strangers=strangers, offers=offers(unmatched, missing)
                )
            )
        return sheets, problems

    def _sheet(
        self, edition: Edition, signed: dict[int, list[Match]], problems: list[str]
    ) -> LessonSheet:
        number = edition[1]
        title = self.library.title(edition) + (f" (edition {number})" if number != 1 else "")
        try:
            asked, why_unmarked = self.library.plan(edition).questions, ""
        except InputError as error:
            asked, why_unmarked = None, f"These hand-ins are not marked. {error}"
        places = sorted(signed, key=lambda place: self.works[place][1].clock)
        works = [self.works[place] for place in places]
        answered = dict.fromkeys(
            q for _, each in works for q in each.questions() if q not in (PREDICTION, TICKET)
        )
        questions = (
            list(asked.exercises)
            if asked
            else [q for q in answered if not is_practice(q, answered)]
        )
        students = []
        for place, (file, each) in zip(places, works, strict=True):
            done = self._marks.get(place)
            if not done or done.work is not each or done.questions != questions:
                done = self._marks[place] = _marked(asked, questions, each)
            if done.changed:
                problems.append(
                    f"{file} answers questions that have changed since, and these are not marked: "
                    f"{listing(done.changed)}. Mark it with the lesson as it was."
                )
            students += [
                Student(match.name, each, done.marks, done.ticket, done.practice, match.member)
                for match in signed[place] or [Match(f"(no name, in {file})", ())]
            ]
        problems += _repeats(students, title)
        students.sort(key=lambda student: student.name.casefold())
        return LessonSheet(title, questions, students, [], [], [], why_unmarked)


def _marked(asked: QuestionSet | None, questions: list[str], work: Work) -> _Marked:
    marks = {q: mark(asked, q, work.answer(q)) for q in [*questions, TICKET]}
    changed = changed_questions(asked, work, marks) if asked else []
    ticket = marks.pop(TICKET)
    practised = (q for q in work.questions() if is_practice(q, questions))
    practice = [mark(asked, q, work.answer(q)) for q in practised]
    return _Marked(work, questions, marks, ticket, practice, changed)


def _repeats(students: list[Student], title: str) -> list[str]:
    """Two children may share a name, so neither file is dropped."""
    names: dict[object, list[str]] = {}
    for student in students:
        names.setdefault(student.member or name_key(student.name), []).append(student.name)
    return [
        f"{same[0]} is in {len(same)} different hand-ins for {title}. All are listed."
        for same in names.values()
        if len(same) > 1
    ]


def is_practice(question: str, exercises: Collection[str]) -> bool:
    practice = practice_named(question)
    return practice is not None and practice.of in exercises


def changed_questions(asked: QuestionSet, work: Work, marks: Mapping[str, Mark]) -> list[str]:
    """Return the questions answered in the work that the lesson has since lost or altered."""
    known = {PREDICTION, *asked.writing}
    return [
        q
        for q in work.questions()
        if q not in known
        and (marks[q].state == "unmarked" if q in marks else not is_practice(q, asked.exercises))
    ]
