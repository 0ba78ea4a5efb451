"""Gather a class's hand-ins, and mark them again from their answers."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tableodds import InputError
from tableodds.errors import listing
from tableodds_lessons.course.catalogue import NOTEBOOKS, numbered_title, questions_of
from tableodds_lessons.questions.exercise import Exercise, is_as_asked, reply_to_mistake
from tableodds_lessons.questions.question_set import PREDICTION, TICKET, QuestionSet, practice_named
from tableodds_lessons.questions.recorded import is_code, is_right
from tableodds_lessons.teacher.class_lists import listed_as
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.merging import merge
from tableodds_lessons.work.names import are_the_same, name_key
from tableodds_lessons.work.record import Answer, Attempt, Work

Edition = tuple[str, int]  # a lesson's name, and which edition of it
MOST_FILES = 2000


class Mark(NamedTuple):
    """A ``state`` of "first" is right at once and unaided, and "" is blank."""

    answer: Answer
    state: Literal["first", "later", "shown", "wrong", "unmarked", ""]
    mistake: str  # the reply to the first answer, if that was a mistake that we know
    is_code: bool = False  # then the state is self-reported, since code is never run here

    @property
    def is_right(self) -> bool:
        return self.state in ("first", "later")


def mark(questions: QuestionSet | None, name: str, answer: Answer) -> Mark:
    """Mark each attempt against the numbers that it was given, or not at all."""

    def asked(attempt: Attempt) -> Exercise | None:
        if questions is None or not questions.asks(name, attempt.seed):
            return None
        exercise = questions.exercise(name, attempt.seed)
        return exercise if is_as_asked(exercise, attempt.asked) else None

    if not answer.last:
        return Mark(answer, "", "")
    first, last = asked(answer.attempts[0]), asked(answer.attempts[-1])
    if last is None:
        return Mark(answer, "unmarked", "")
    code = is_code(last)
    mistake = (first and reply_to_mistake(first, answer.first)) or ""
    if not is_right(last, answer.attempts[-1]):
        return Mark(answer, "wrong", mistake, code)
    if answer.hints > len(last.hints):
        return Mark(answer, "shown", mistake, code)
    at_once = not answer.hints and first and is_right(first, answer.attempts[0])
    return Mark(answer, "first" if at_once else "later", mistake, code)


class Student(NamedTuple):
    name: str
    work: Work
    marks: dict[str, Mark]
    ticket: Mark
    practice: list[Mark]  # from “Another like this”, which counts for nothing


class LessonSheet(NamedTuple):
    title: str
    questions: list[str]
    students: list[Student]
    missing: list[str]
    strangers: list[str]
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


@dataclass
class Pile:
    """The files read so far. A bad one is named in ``problems``, and the rest are still read."""

    own_lessons: Mapping[Edition, QuestionSet] = field(default_factory=dict)
    works: list[tuple[str, Work]] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def add(self, name: str, content: bytes) -> None:
        if len(self.works) + len(self.problems) >= MOST_FILES:
            raise InputError(f"That is more than {MOST_FILES:,} files. Read one class at a time.")
        try:
            new = WORK_FILE.parse(content, name)
        except InputError as error:
            self.problems.append(str(error))
            return
        for place, (other, old) in enumerate(self.works):
            if old.is_copy_of(new) and are_the_same(old.names, new.names):
                self.works[place] = other, merge(old, new)
                self.problems.append(f"{name} repeats the work in {other}. They count as one.")
                return
        self.works.append((name, new))

    def sheets(self, class_list: Iterable[str]) -> tuple[list[LessonSheet], list[str]]:
        """Return a sheet for each lesson, in the course's order, and all the problems."""
        listed, problems = list(dict.fromkeys(class_list)), list(self.problems)
        places = {name: place for place, name in enumerate(NOTEBOOKS)}
        editions = {(each.lesson, each.edition) for _, each in self.works}
        order = sorted(editions, key=lambda each: (places.get(each[0], len(places)), each))
        return [self._sheet(edition, listed, problems) for edition in order], problems

    def _questions(self, edition: Edition) -> QuestionSet:
        lesson, number = edition
        if edition in self.own_lessons:
            return self.own_lessons[edition]
        if lesson in NOTEBOOKS:
            return questions_of(lesson, number)
        if any(name == lesson for name, _ in self.own_lessons):
            raise InputError(f"Give HandInReader edition {number} of this lesson too.")
        raise InputError("This lesson is not part of the course. Give it to HandInReader.")

    def _sheet(self, edition: Edition, listed: list[str], problems: list[str]) -> LessonSheet:
        lesson, number = edition
        is_ours = lesson in NOTEBOOKS and edition not in self.own_lessons
        title = (numbered_title(lesson) if is_ours else lesson) + f" (edition {number})" * (
            number != 1
        )
        try:
            asked, why_unmarked = self._questions(edition), ""
        except InputError as error:
            asked, why_unmarked = None, f"These hand-ins are not marked. {error}"
        works = [w for w in self.works if (w[1].lesson, w[1].edition) == edition]
        works.sort(key=lambda w: w[1].clock)
        answered = dict.fromkeys(
            q for _, each in works for q in each.questions() if q not in (PREDICTION, TICKET)
        )
        questions = (
            list(asked.exercises)
            if asked
            else [q for q in answered if not is_practice(q, answered)]
        )
        students = []
        for file, each in works:
            marks = {q: mark(asked, q, each.answer(q)) for q in [*questions, TICKET]}
            if asked and (changed := _changed(asked, each, marks)):
                problems.append(
                    f"{file} answers questions that have changed since, and these are not marked: "
                    f"{listing(changed)}. Mark it with the lesson as it was."
                )
            ticket = marks.pop(TICKET)
            practice = [
                mark(asked, q, each.answer(q))
                for q in each.questions()
                if is_practice(q, questions)
            ]
            for typed in each.names or [f"(no name, in {file})"]:
                students.append(Student(listed_as(typed, listed), each, marks, ticket, practice))
        # Two children may share a name, so neither file is dropped.
        for key, count in Counter(name_key(student.name) for student in students).items():
            if count > 1:
                name = next(s.name for s in students if name_key(s.name) == key)
                problems.append(
                    f"{name} is in {count} different hand-ins for {title}. All are listed."
                )
        names = {student.name for student in students}
        # A class may have had two editions. Who did neither is missing once, from the newest.
        others = [each for _, each in self.works if each.lesson == lesson]
        handed_in = {listed_as(typed, listed) for each in others for typed in each.names}
        is_newest = number == max(each.edition for each in others)
        missing = [name for name in listed if name not in handed_in and is_newest]
        strangers = sorted(names - set(listed)) if listed else []
        students.sort(key=lambda student: student.name.casefold())
        return LessonSheet(title, questions, students, missing, strangers, why_unmarked)


def is_practice(question: str, exercises: Collection[str]) -> bool:
    practice = practice_named(question)
    return practice is not None and practice.of in exercises


def _changed(asked: QuestionSet, work: Work, marks: Mapping[str, Mark]) -> list[str]:
    """Return the questions answered in the work that the lesson has since lost or altered."""
    known = {PREDICTION, *asked.writing}
    return [
        q
        for q in work.questions()
        if q not in known
        and (marks[q].state == "unmarked" if q in marks else not is_practice(q, asked.exercises))
    ]
