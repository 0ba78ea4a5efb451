"""A lesson on paper: its steps, with their teaching and their pictures, and room to work."""

import re
from base64 import b64encode
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from mimetypes import guess_type
from urllib.parse import unquote

from markupsafe import Markup

from tableodds.display.markup import tag
from tableodds.display.numbers import either
from tableodds.display.typesetting import typeset
from tableodds.words import say
from tableodds_classroom.paper import on_paper, paper_puzzles
from tableodds_classroom.paper.answer_words import key_words, puzzle_of
from tableodds_classroom.paper.markdown import markdown
from tableodds_classroom.paper.on_paper import lines, printed, top
from tableodds_lessons.plans.plan import Plan, Step
from tableodds_lessons.questions.exercise import Exercise, outcome_of
from tableodds_lessons.questions.question_set import TICKET, QuestionSet
from tableodds_lessons.questions.recorded import is_code

PAPER_SEED = 0  # the numbers on the worksheets and in the solutions


def paper_exercises(content: QuestionSet) -> dict[str, tuple[str, Exercise]]:
    """Return the exercises and the ticket by name, each with the heading that it has on screen."""
    headings = {name: say("Question {n}", n) for n, name in enumerate(content.exercises, start=1)}
    headings[TICKET] = "Exit ticket"
    return {name: (headings[name], content.exercise(name, PAPER_SEED)) for name in content.marked()}


def exercises_in(step: Step, exercises: Collection[str]) -> list[str]:
    return [name for name in step.activities.questions if name in exercises and name != TICKET]


def in_python(exercises: Mapping[str, tuple[str, Exercise]]) -> str:
    headings = [heading for heading, each in exercises.values() if is_code(each)]
    return either(headings, "and") if headings else ""


def _text(text: str, kind: str = "text") -> Markup:
    return tag("div", Markup(markdown(text)), class_=kind) if text else Markup()


def _play(how: str) -> Markup:
    grid = tag("table", *[tag("tr", *[tag("td")] * 10)] * 2, class_="ruled boxed results")
    results = tag("p", "Write one result in each box.", class_="aside"), grid
    return tag("section", tag("h2", "Play"), tag("p", how), *results, lines("The whole class"))


def _asking(step: Step, exercises: Mapping[str, tuple[str, Exercise]]) -> Iterator[Markup]:
    """Yield a section for each question, since one section is never split between pages."""
    names = [name for name in exercises_in(step, exercises) if not is_code(exercises[name][1])]
    for name in names:
        heading, exercise = exercises[name]
        before = step.paper_text if name == names[0] else ""
        after = step.paper_conclusion if name == names[-1] and not exercise.choices else ""
        opening = top(tag("h2", step.title), tag("b", heading)) + _text(before)
        yield tag("section", opening, on_paper.question(exercise), _text(after, "text conclusion"))


def _findings(plan: Plan, exercises: Mapping[str, tuple[str, Exercise]]) -> Iterator[Markup]:
    """Under a question with choices, its conclusion would say which is right."""
    lasts = ((step, exercises_in(step, exercises)[-1:]) for step in plan.steps)
    held = [s.paper_conclusion for s, last in lasts if last and exercises[last[0]][1].choices]
    if texts := [_text(each, "text conclusion") for each in held if each]:
        yield tag("section", tag("h2", "Read this when you have finished"), *texts)


def _writing(step: Step, content: QuestionSet) -> Iterator[Markup]:
    if names := [name for name in step.activities.questions if name in content.writing]:
        prompts = (tag("p", typeset(content.writing[name])) + lines("", 6) for name in names)
        before = _text(step.paper_text)
        yield tag("section", tag("h2", step.title), before, *prompts, class_="writing")


def _ending(plan: Plan, ticket: tuple[str, Exercise] | None) -> Iterator[Markup]:
    """The two parts stay together, so that the last page is never nearly empty."""
    if any(step.activities.looks_back for step in plan.steps):
        talk = "".join(step.paper_conclusion for step in plan.steps if step.activities.looks_back)
        back = tag("p", "Read your first guess. What would you say now, and why?"), lines("", 2)
        yield tag("section", tag("h2", "Look back"), *back, _text(talk, "text conclusion"))
    if ticket:
        asked = tag("h2", ticket[0]), on_paper.question(ticket[1]), lines("Because", 2)
        yield tag("section", *asked, class_="with-last")


def worksheet(plan: Plan) -> str:
    content, first = plan.questions, plan.steps[0]
    exercises = paper_exercises(content)
    header = tag("h1", plan.heading) + lines("Names")
    if python := in_python(exercises):
        header += tag(
            "p", say("In Python, and so on screen only: {python}.", python), class_="aside"
        )
    parts = [tag("header", header, class_="bare")]
    if content.prediction:
        parts.append(tag("section", _text(first.paper_text), on_paper.guess(content.prediction)))
    if plan.note:
        parts.append(_play(plan.note.on_paper))
    for step in plan.steps:
        told = replace(step, paper_text="") if step is first and content.prediction else step
        parts += [*_asking(told, exercises), *_writing(told, content)]
    sheet = printed(
        plan.heading, *parts, *_findings(plan, exercises), *_ending(plan, exercises.get(TICKET))
    )
    return re.sub(r'(?<=<img src=")[^"]+', lambda found: _inline(found[0], plan.data), sheet)


def _inline(source: str, files: Mapping[str, bytes]) -> str:
    """A sheet is one file, so the lesson's pictures go into it."""
    if (name := unquote(source).removeprefix("./")) not in files:
        return source
    return f"data:{guess_type(name)[0]};base64,{b64encode(files[name]).decode()}"


def worksheet_key(plan: Plan) -> str:
    content, title, parts = plan.questions, say("Key. {heading}", plan.heading), []
    if guess := content.prediction:
        parts.append(tag("section", tag("h2", "The guess"), tag("p", typeset(outcome_of(guess)))))
    printable = [each for each in paper_exercises(content).values() if not is_code(each[1])]
    for place, (heading, exercise) in enumerate(printable, start=1):
        puzzle = puzzle_of(exercise)
        solved = paper_puzzles.drawn(puzzle, solved=True) if puzzle else ""
        key = tag("b", f"{heading}: ", typeset(key_words(exercise)))
        answer = tag("p", key, Markup("<br/>"), typeset(exercise.solution))
        stays = "with-last" if place > len(printable) - 3 else ""
        parts.append(tag("section", answer, tag("div", solved), class_=f"key {stays}"))
    return printed(title, tag("header", tag("h1", title)), *parts)
