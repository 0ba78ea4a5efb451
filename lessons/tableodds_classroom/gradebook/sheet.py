"""Show marked hand-ins question by question: as a page, as text and as CSV."""

from collections.abc import Sequence

from markupsafe import Markup

from tableodds.display.letters import encodable
from tableodds.display.markup import folded, table, tag, text_table
from tableodds.files.report import ReadReport
from tableodds.files.spreadsheets import csv_bytes
from tableodds_classroom.gradebook.book import Gradebook
from tableodds_classroom.gradebook.marking import LessonSheet, Student
from tableodds_lessons.questions.question_set import PREDICTION, TICKET
from tableodds_lessons.work.marks import Mark
from tableodds_lessons.work.record import Attempt

PRINT_STYLE = """
body { color: var(--to-ink); font: 11pt/1.35 var(--to-font);
  margin: 12mm auto; max-width: 186mm; }
@page { margin: 12mm; }
@media print { body { margin: 0 auto; } }
h1 { font-size: 17pt; margin: 0 0 2mm; } h2 { font-size: 12pt; margin: 4mm 0 1mm; }
p { margin: 1mm 0; } section { break-inside: avoid; }
table { border-collapse: collapse; margin: 2mm 0 6mm; width: 100%; }
td, th { border: 1px solid var(--to-edge); height: 8mm; padding: 0 2mm; text-align: left; }
"""
FOR_PRACTICE = (
    "These checks are for practice, not for exams: the answers are in the package, and a hand-in "
    "can be edited."
)
KEY = (
    "✓ right at once · ✓* right after a hint or another try · S solution shown · ✗ wrong · – blank"
)
_SIGNS = {"first": "✓", "later": "✓*", "shown": "S", "wrong": "✗", "unmarked": "?", "": "–"}
MOST_MISCONCEPTIONS = 6
_CODE_STYLE = "margin:.3em 0 .8em;padding:.5em;border:1px solid #888;white-space:pre-wrap"


def _by_student(sheet: LessonSheet) -> tuple[list[str], list[list[str]]]:
    numbers = [f"Q{n}" for n in range(1, len(sheet.questions) + 1)]
    rows = [
        [
            s.name,
            *(_SIGNS[m.state] for m in s.marks.values()),
            str(_right(s)),
            _SIGNS[s.ticket.state],
        ]
        for s in sheet.students
    ]
    return ["Student", *numbers, "Right", "Ticket"], rows


def _right(student: Student) -> int:
    return sum(mark.is_right for mark in student.marks.values())


def _by_question(sheet: LessonSheet) -> tuple[list[str], list[list[str]]]:
    rows = []
    for number, question in enumerate([*sheet.questions, TICKET], start=1):
        marks = [s.ticket if question == TICKET else s.marks[question] for s in sheet.students]
        states = ("first", "later", "shown", "wrong", "")
        counts = [sum(mark.state == state for mark in marks) for state in states]
        rows.append(
            [question if question == TICKET else f"Q{number} {question}", *map(str, counts)]
        )
    return ["Question", "Right at once", "Right later", "Solution shown", "Wrong", "Blank"], rows


def _self_reported(sheet: LessonSheet) -> str:
    return ", ".join(f"Q{sheet.questions.index(name) + 1}" for name in sheet.self_reported())


def _notes(sheet: LessonSheet) -> list[str]:
    notes = {
        "Missing": [member.label for member in sheet.missing],
        "Not on the class list": sheet.strangers,
    }
    lines = [f"{what}: {', '.join(names)}." for what, names in notes.items() if names]
    lines += sheet.offers
    if numbers := _self_reported(sheet):
        lines.append(
            f"Self-reported: {numbers}. Python is not run here, so these marks are what each "
            "student's computer said."
        )
    return lines + ([sheet.why_unmarked] if sheet.why_unmarked else [])


def _misconceptions(sheet: LessonSheet) -> list[str]:
    """A ticket tells a student nothing, so its reply is for the teacher to give."""
    return [
        f"{count} × “{answer}” for “{question}”. "
        + (f"To go over: {reply}" if question == TICKET else f"They were told: {reply}")
        for count, question, answer, reply in sheet.misconceptions()[:MOST_MISCONCEPTIONS]
    ]


def _answer_row(question: str, mark: Mark) -> list[object]:
    counted = mark.counted.given if mark.counted else ""
    given = ["code", "code, below"] if mark.is_code else [mark.answer.first, counted]
    return [question, *given, mark.answer.hints, _SIGNS[mark.state]]


def _programs(student: Student) -> dict[str, Attempt]:
    return {name: m.counted for name, m in student.marks.items() if m.is_code and m.counted}


def _programs_text(sheet: LessonSheet) -> list[str]:
    return [
        f"\n{student.name}, “{question}”. {program.remark}\n"
        + "\n".join(f"  | {line}" for line in program.given.split("\n"))
        for student in sheet.students
        for question, program in _programs(student).items()
    ]


def _details(student: Student, sheet: LessonSheet) -> Markup:
    done, rows = student.work, [_answer_row(q, m) for q, m in student.marks.items()]
    answers = {key: done.answer(key) for key in done.questions()}
    answers[PREDICTION] = done.answer(PREDICTION).as_first_given()
    programs = _programs(student)
    written = [
        tag("p", tag("b", f"{key.capitalize()}: "), f"{answer.last} “{answer.reason}”")
        for key, answer in answers.items()
        if answer.reason and key not in programs
    ]
    for key, program in programs.items():
        written.append(tag("p", tag("b", f"{key.capitalize()}: "), program.remark))
        written.append(tag("pre", program.given, style=_CODE_STYLE))
    results = [str(game.result) for game in sorted(done.games.values())]
    games = [tag("p", tag("b", "Games: "), "; ".join(results))] if results else []
    tries = table(["Question", "First", "Marked", "Hints", ""], rows)
    right = f"{sum(m.is_right for m in student.practice)} of {len(student.practice)} right"
    practice = [tag("p", tag("b", "Extra practice: "), right)] if student.practice else []
    return folded(student.name, tries, *practice, *written, *games)


def _list(heading: str, lines: list[str]) -> list[Markup]:
    return [tag("h4", heading), tag("ul", *(tag("li", line) for line in lines))] if lines else []


def _what_was_read(reports: Sequence[ReadReport], problems: list[str]) -> list[str]:
    """Return the reports, without the files that are among the problems."""
    told = {f"Left out: {problem}" for problem in problems}
    return [line for report in reports for line in report.lines() if line not in told]


def sheets_html(
    sheets: list[LessonSheet],
    problems: list[str],
    reports: Sequence[ReadReport] = (),
    book: Gradebook | None = None,
) -> Markup:
    parts = _list("What was read", _what_was_read(reports, problems))
    parts += _list("Files to look at", problems)
    parts += [tag("h3", "Gradebook"), book.html()] if book and sheets else []
    for sheet in sheets:
        parts += [tag("h3", sheet.title), *(tag("p", tag("b", note)) for note in _notes(sheet))]
        parts += [table(*_by_student(sheet)), tag("p", tag("small", KEY))]
        parts += _list("The commonest misconceptions", _misconceptions(sheet))
        parts += [tag("h4", "By question"), table(*_by_question(sheet))]
        parts += [tag("h4", "Answers and reasons"), *(_details(s, sheet) for s in sheet.students)]
    return tag("div", *parts, tag("p", tag("small", FOR_PRACTICE)))


def sheets_text(
    sheets: list[LessonSheet],
    problems: list[str],
    reports: Sequence[ReadReport] = (),
    encoding: str = "utf-8",
) -> str:
    parts = [*_what_was_read(reports, problems), *problems]
    for sheet in sheets:
        header, rows = _by_student(sheet)
        # Names are lined up as they will be printed, which may be longer or shorter.
        rows = [[encodable(printable(name), encoding), *signs] for name, *signs in rows]
        parts += [f"\n{sheet.title}", *_notes(sheet), text_table(header, rows), KEY, ""]
        parts += [text_table(*_by_question(sheet)), "", *_misconceptions(sheet)]
        parts += _programs_text(sheet)
    lines = "\n".join([*parts, FOR_PRACTICE]).strip().split("\n")
    return "\n".join(map(printable, lines))


def printable(line: str) -> str:
    """A name or an answer could hold codes that a terminal would obey. Joiners belong to words."""
    return "".join(c if c.isprintable() or c in "\u200c\u200d" else "?" for c in line)


def gradebook(sheets: list[LessonSheet]) -> bytes:
    """Return a row for each student and lesson. Fractions stay text, or they would become dates."""
    most = max((len(sheet.questions) for sheet in sheets), default=0)
    header = ["Student", "Lesson", "Handed in", "Right", "Right at once", "Questions", "Hints"]
    header += [
        "Exit ticket right",
        "Exit ticket",
        "Prediction",
        *(f"Q{n + 1}" for n in range(most)),
    ]
    header += ["Self-reported"] if any(sheet.self_reported() for sheet in sheets) else []
    rows: list[list[object]] = []
    for sheet in sheets:
        numbers = _self_reported(sheet)
        label = [*[""] * (most - len(sheet.questions)), numbers] if numbers else []
        for student in sheet.students:
            marks, guess = student.marks.values(), student.work.answer(PREDICTION).as_first_given()
            scores = [_right(student), sum(m.state == "first" for m in marks), len(marks)]
            said = [
                f"{a.last} because {a.reason}" if a.last else ""
                for a in (student.ticket.answer, guess)
            ]
            hints, each = sum(m.answer.hints for m in marks), [int(m.is_right) for m in marks]
            ticket = int(student.ticket.is_right)
            if sheet.why_unmarked:
                rows.append([student.name, sheet.title, "yes"])
            else:
                rows.append(
                    [student.name, sheet.title, "yes", *scores, hints, ticket, *said, *each, *label]
                )
        rows += [[member.label, sheet.title, "no"] for member in sheet.missing]
    return csv_bytes([header, *rows])
