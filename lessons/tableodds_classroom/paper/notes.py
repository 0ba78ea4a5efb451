"""Write a lesson's note and its solutions, as Markdown, from its plan."""

from collections.abc import Iterator, Mapping
from urllib.parse import quote

from tableodds_classroom.paper import paper_puzzles
from tableodds_classroom.paper.answer_words import key_words, mistakes, puzzle_of
from tableodds_classroom.paper.markdown import paragraphs, plain, table, with_key
from tableodds_classroom.paper.worksheets import exercises_in, in_python, paper_exercises
from tableodds_lessons.course.standards import STANDARDS
from tableodds_lessons.plans.note import PHASES, Note
from tableodds_lessons.plans.plan import Plan, Step
from tableodds_lessons.questions.exercise import Exercise, answer_kind, outcome_of
from tableodds_lessons.questions.question_set import TICKET, QuestionSet, varies
from tableodds_lessons.questions.recorded import is_code

PHASE_NAMES = [phase.capitalize() for phase in PHASES]
_ENRICHMENT = " Markov chains are enrichment: they are in none of the standards."
_WRONG_CODE = "The check shows the first input that fails. Have them work that one out by hand."


def _varies(content: QuestionSet) -> str:
    headings = paper_exercises(content)
    names = [headings[name][0] for name, question in content.marked().items() if varies(question)]
    note = "On screen each student gets other numbers in: {}. These are one student's, as on paper."
    return note.format(", ".join(names)) if names else ""


def _links(plan: Plan, other: str) -> str:
    stem = quote(plan.stem)
    links = [f"[The lesson](../../{stem}.ipynb)", f"[{other.capitalize()}](../{other}/{stem}.md)"]
    links.append(with_key("Worksheet", f"../printables/worksheet-{stem}"))
    if plan.has_homework:
        links.append(with_key("Homework", f"../homework/{stem}"))
    return " · ".join(links)


def _timing(plan: Plan, note: Note) -> str:
    exercises, steps = paper_exercises(plan.questions), {phase: list[str]() for phase in PHASES}
    for number, step in enumerate(plan.steps, start=1):
        asked = [
            f" ({heading.lower()}, Python)" if is_code(exercise) else f" ({heading.lower()})"
            for heading, exercise in map(exercises.__getitem__, exercises_in(step, exercises))
        ]
        steps[step.phase].append(f"**{number}** {step.title}{''.join(asked)}")
    rows = zip(PHASE_NAMES, note.minutes, map(" · ".join, steps.values()), strict=True)
    return table(["Phase", "Minutes", "Steps"], list(rows))


def _wrong_answers(content: QuestionSet) -> str:
    rows = []
    for heading, exercise in paper_exercises(content).values():
        found = [("Code that fails", _WRONG_CODE)] if is_code(exercise) else mistakes(exercise)
        rows += [[heading, plain(wrong), plain(reply)] for wrong, reply in found]
    return table(["Where", "Answer", "The thinking behind it, and what to ask"], rows)


def note_text(plan: Plan, note: Note) -> str:
    content = plan.questions
    exercises = paper_exercises(content)
    standards = "; ".join(f"{code} {STANDARDS.get(code, '')}".strip() for code in note.standards)
    questions = [
        [phase if not place else "", question, answer]
        for phase, pairs in zip(PHASE_NAMES, note.ask, strict=True)
        for place, (question, answer) in enumerate(pairs)
    ]
    python = in_python(exercises)
    return paragraphs(
        f"# {plan.heading}",
        _links(plan, "solutions"),
        f"## Goal\n\n{note.goal}\n\n**Needs:** {note.needs}",
        f"**Practises:** {standards}.{_ENRICHMENT if note.enrichment else ''}",
        "## Timing",
        _timing(plan, note),
        "The last three minutes are for the exit ticket and the hand-in. These timings are a plan, "
        "and have not been tried in a class.",
        python
        and f"**Python:** {python}. A class without Python can skip that, as the worksheet does. "
        "One that is new to it should do a single task in class.",
        f"**When late:** {note.when_late}\n\n**Extension:** {note.extension}",
        f"## Materials\n\n{note.materials}\n\n**With no computer:** {note.no_computer}",
        "## Questions to ask",
        table(["Phase", "Ask", "A good answer"], questions),
        "## Wrong answers to expect",
        _varies(content),
        _wrong_answers(content),
        *(_solution(*exercises[TICKET]) if content.ticket else ()),
    )


def _doings(
    step: Step, exercises: Mapping[str, tuple[str, Exercise]], writing: Mapping[str, str]
) -> Iterator[str]:
    does = step.activities
    if does.guess:
        yield "Look back at the guess." if does.looks_back else f"Guess: {does.guess.question}"
    yield from (f"Draw a guess. {each.question}" for each in does.sketches)
    yield from (f"Play. You can pool: {each.question}" for each in does.experiments)
    for name in does.questions:
        heading, exercise = exercises.get(name, ("Write", None))
        yield f"{heading}: {exercise.question if exercise else writing[name]}"


def plain_note_text(plan: Plan) -> str:
    """Return the note of a lesson that came with none, from what its steps ask."""
    content = plan.questions
    exercises = paper_exercises(content)
    rows = [
        [
            f"**{n}** {step.title}",
            plain(" ".join(_doings(step, exercises, content.writing))),
            step.paper_conclusion,
        ]
        for n, step in enumerate(plan.steps, start=1)
    ]
    has_replies = any(mistakes(exercise) for _, exercise in exercises.values())
    return paragraphs(
        f"# {plan.heading}",
        _links(plan, "solutions"),
        plan.own_note or plan.summary,
        "## Steps",
        _varies(content),
        table(["Step", "Students", "Then they read"], rows),
        *(["## Wrong answers to expect", _wrong_answers(content)] if has_replies else ()),
        *(_solution(*exercises[TICKET]) if content.ticket else ()),
    )


def _solution(heading: str, exercise: Exercise) -> list[str]:
    if is_code(exercise):  # whose words mark their code as Markdown does
        code = f"```python\n{answer_kind(exercise).key}\n```"
        return [f"## {heading}", exercise.question, code, exercise.solution]
    parts = [f"## {heading}", plain(exercise.question)]
    if puzzle := puzzle_of(exercise):
        header, *rows = (
            [f"**{plain(cell.text)}**" if cell.fits else plain(cell.text) for cell in row]
            for row in paper_puzzles.cells(puzzle, solved=True)
        )
        parts.append(table(header, rows))
    return [*parts, f"**{plain(key_words(exercise))}**", plain(exercise.solution)]


def solutions_text(plan: Plan) -> str:
    content = plan.questions
    parts = [f"# Solutions: {plan.title}", _links(plan, "notes"), _varies(content)]
    if guess := content.prediction:
        parts += ["## Prediction", plain(guess.question), plain(outcome_of(guess))]
    for heading, exercise in paper_exercises(content).values():
        parts += _solution(heading, exercise)
    for title, prompt in content.writing.items():
        parts += [f"## Writing: {title}", plain(prompt), "Answers vary, and nothing marks them."]
    if note := plan.note:
        parts += ["## Extension", note.extension, f"**Answer:** {note.extension_answer}"]
    return paragraphs(*parts)
