"""Write the teacher's notes, solutions and overview, as Markdown, from the lessons' content."""

from collections.abc import Sequence

from tableodds_lessons.course.catalogue import NOTEBOOKS, note_of, numbered_title, questions_of
from tableodds_lessons.questions.exercise import Exercise, answer_kind
from tableodds_lessons.questions.question_set import TICKET, QuestionSet
from tableodds_lessons.teacher.sheet import FOR_PRACTICE

STEPS = ("Predict", "Play", "Simulate", "Calculate", "Explain")
PAPER_SEED = 0  # the numbers on the worksheets and in the solutions
STANDARDS = {  # our own paraphrases; (+) is the standards' mark for advanced content
    "7.SP.C.5": "Chances lie on a scale from 0 to 1",
    "7.SP.C.6": "Many trials estimate a chance, and a chance predicts many trials",
    "7.SP.C.7": "Make a chance model, even or uneven, and hold it against data",
    "7.SP.C.8": "Find chances of several steps with lists, tables, trees and simulation",
    "HSS-CP.A.1": "Events are sets, joined by and, or and not",
    "HSS-CP.A.2": "Independent events are those whose chances multiply",
    "HSS-CP.A.3": "A conditional chance is a ratio, and bears on independence",
    "HSS-CP.A.4": "Read conditional chances and independence from a two-way table",
    "HSS-CP.A.5": "Explain conditioning and independence in everyday words",
    "HSS-CP.B.6": "Find a conditional chance by counting within the condition",
    "HSS-CP.B.7": "The addition rule, which takes away the overlap",
    "HSS-CP.B.8": "(+) The multiplication rule, with a conditional chance",
    "HSS-CP.B.9": "(+) Count arrangements and selections to find chances",
    "HSS-MD.A.1": "(+) Give outcomes numbers, and graph their distribution",
    "HSS-MD.A.2": "(+) Find an expected value, and see it as a mean",
    "HSS-MD.A.3": "(+) Work out a distribution and its mean from theory",
    "HSS-MD.A.4": "(+) Estimate a distribution and its mean from data",
    "HSS-MD.B.5": "(+) Weigh games and strategies by what they pay on average",
    "HSS-MD.B.6": "(+) Use chance to decide fairly",
    "HSS-MD.B.7": "(+) Use probability to judge decisions and strategies",
}
ROUTES = {
    "One day, ages 11 to 14": (1,),
    "One day, older students": (7,),
    "One week, ages 11 to 14": (1, 2, 3, 4, 5),
    "One week on conditioning and decisions": (4, 5, 10, 9, 13),
    "One week on Markov chains and graphs": (3, 6, 7, 8, 11),
}


def _table(header: list[str], rows: Sequence[Sequence[object]]) -> str:
    lines: list[Sequence[object]] = [header, [":--"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(str(c).replace('|', '/') for c in row)} |" for row in lines)


def paper_exercises(content: QuestionSet) -> dict[str, Exercise]:
    """Return the exercises and then the ticket, by their headings, with one student's numbers."""
    numbered = enumerate(content.exercises, start=1)
    exercises = {f"Question {n}": content.exercise(name, PAPER_SEED) for n, name in numbered}
    return exercises | {"Exit ticket": content.exercise(TICKET, PAPER_SEED)}


def _key(exercise: Exercise) -> str:
    return answer_kind(exercise).key.replace("\n", "; ")


def _varies(content: QuestionSet) -> str:
    questions = {f"Question {n}": q for n, q in enumerate(content.exercises.values(), start=1)}
    names = [n for n, q in (questions | {"Exit ticket": content.ticket}).items() if callable(q)]
    note = "On screen each student gets other numbers in: {}. These are one student's, as on paper."
    return note.format(", ".join(names)) if names else ""


def note_text(name: str) -> str:
    content, note = questions_of(name), note_of(name)
    exercises, stem = paper_exercises(content), NOTEBOOKS[name]
    standards = "; ".join(f"{code} {STANDARDS[code]}" for code in note.standards)
    questions = [
        [step if not place else "", question, answer]
        for step, pairs in zip(STEPS, note.ask, strict=True)
        for place, (question, answer) in enumerate(pairs)
    ]
    mistakes = [
        [heading, mistake, reply]
        for heading, exercise in exercises.items()
        for mistake, reply in exercise.wrong.items()
    ]
    ticket = exercises["Exit ticket"]
    parts = [
        f"# {numbered_title(name)}",
        f"[The lesson](../../{stem}.ipynb) · [Solutions](../solutions/{stem}.md)",
        f"## Goal\n\n{note.goal}\n\n**Needs:** {note.needs}",
        f"**Practises:** {standards}."
        + " Markov chains are enrichment: they are in none of the standards." * note.enrichment,
        "## Timing",
        _table([*STEPS], [[f"{minutes} minutes" for minutes in note.minutes]]),
        "The last three minutes are for the exit ticket and the hand-in. These timings are a plan, "
        "and have not been tried in a class.",
        f"**When late:** {note.when_late}\n\n**Extension:** {note.extension}",
        f"## Materials\n\n{note.materials}\n\n**With no computer:** {note.no_computer}",
        "## Questions to ask",
        _table(["Step", "Ask", "A good answer"], questions),
        f"## Wrong answers to expect\n\n{_varies(content)}",
        _table(["Where", "Answer", "The thinking behind it, and what to ask"], mistakes),
        f"## Exit ticket\n\n{ticket.question}\n\n**Key:** {_key(ticket)}. {ticket.solution}",
    ]
    return "\n\n".join(parts) + "\n"


def solutions_text(name: str) -> str:
    content, note = questions_of(name), note_of(name)
    assert content.prediction is not None
    parts = [f"# Solutions: {note.title}", _varies(content), "## Prediction"]
    parts += [content.prediction.question, content.prediction.outcome]
    for heading, exercise in paper_exercises(content).items():
        parts += [
            f"## {heading}",
            exercise.question,
            f"**{_key(exercise)}** {exercise.solution}",
        ]
    return "\n\n".join(filter(None, parts)) + "\n"


def overview_text() -> str:
    notes = {name: note_of(name) for name in NOTEBOOKS}
    lessons: list[list[object]] = [
        [
            n,
            f"[{note.title}](notes/{NOTEBOOKS[name]}.md)",
            note.idea,
            ", ".join([*note.standards, *["enrichment"] * note.enrichment]),
        ]
        for n, (name, note) in enumerate(notes.items(), start=1)
    ]
    routes: list[list[object]] = [[route, ", ".join(map(str, ns))] for route, ns in ROUTES.items()]
    worksheets = ", ".join(
        f"[{n}](printables/worksheet-{NOTEBOOKS[name]}.html)"
        for n, (name, note) in enumerate(notes.items(), start=1)
        if note.on_paper
    )
    parts = [
        "# For the teacher",
        "Each lesson is planned for 45 minutes and stands alone. Lessons 1 to 5 need only clicking "
        "and typing a number. Later ones invite small edits to code. This edition shows every "
        "answer, so give students the one without it.",
        "- [Tally the class](tally.ipynb): tap in each pair's result on the projector.\n"
        "- [Read hand-ins](read-hand-ins.ipynb): drop the students' files, and get a sheet and "
        "a gradebook.\n"
        "- To print, from your browser: [cards](printables/cards.html), "
        f"[tally sheets](printables/tally-sheets.html), and worksheets for lessons {worksheets}.",
        FOR_PRACTICE,
        "## The lessons, against the Common Core",
        _table(["", "Note", "Idea", "Standards"], lessons),
        "## Shorter routes",
        _table(["Time", "Lessons"], routes),
        "## The standards, in our words",
        _table(["Code", "Says"], [[code, words] for code, words in STANDARDS.items()]),
    ]
    return "\n\n".join(parts) + "\n"
