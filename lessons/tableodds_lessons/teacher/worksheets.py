"""A lesson on paper: its steps, with their teaching and their pictures, and room to work."""

import re
from collections.abc import Iterator

import mistune
from markupsafe import Markup

from tableodds.display.markup import tag
from tableodds_lessons.course.catalogue import note_of, numbered_title, questions_of
from tableodds_lessons.course.outline import Step, steps_of
from tableodds_lessons.questions.exercise import Exercise
from tableodds_lessons.questions.question_set import TICKET, QuestionSet
from tableodds_lessons.teacher import on_paper, paper_puzzles
from tableodds_lessons.teacher.answer_words import is_code, key_words, puzzle_of
from tableodds_lessons.teacher.on_paper import lines, printed, top

PAPER_SEED = 0  # the numbers on the worksheets and in the solutions
TRIES = 10
_markdown = mistune.create_markdown(plugins=["table"])  # it escapes any HTML in the text


def paper_exercises(content: QuestionSet) -> dict[str, tuple[str, Exercise]]:
    """Return the exercises and the ticket by name, each with the heading that it has on screen."""
    headings = {name: f"Question {n}" for n, name in enumerate(content.exercises, start=1)}
    headings[TICKET] = "Exit ticket"
    return {name: (words, content.exercise(name, PAPER_SEED)) for name, words in headings.items()}


def _text(markdown: str, kind: str = "text") -> Markup:
    return tag("div", Markup(_markdown(markdown)), class_=kind) if markdown else Markup()


def _results() -> Markup:
    numbers = tag("tr", tag("th", "Try"), *(tag("th", n + 1) for n in range(TRIES)))
    blank = tag("tr", tag("th", "Result"), *[tag("td")] * TRIES)
    return tag("table", numbers, blank, blank, class_="ruled boxed results")


def _step(step: Step, asked: list[tuple[str, Exercise]]) -> Iterator[Markup]:
    """Return a section for each question, since one section is never split between pages."""
    for place, (heading, exercise) in enumerate(asked, start=1):
        opening = top(tag("h2", step.title), tag("b", heading)) + _text(step.text) * (place == 1)
        closing = _text(step.conclusion, "text conclusion") * (place == len(asked))
        yield tag("section", opening, on_paper.question(exercise), closing)


def _writing(step: Step, content: QuestionSet) -> Iterator[Markup]:
    for name in re.findall(r'lesson\.write\("(.+?)"\)', step.code):
        yield tag("section", tag("h2", step.title), tag("p", content.writing[name]), lines("", 4))


def worksheet(name: str) -> str:
    content, note, title = questions_of(name), note_of(name), numbered_title(name)
    steps, exercises = steps_of(name), paper_exercises(content)
    assert content.prediction is not None
    parts = [
        tag("header", tag("h1", title), lines("Names")),
        tag("section", _text(steps[0].text), on_paper.guess(content.prediction)),
    ]
    if note.on_paper:
        parts.append(tag("section", tag("h2", "Play"), tag("p", note.on_paper), _results()))
    for step in steps:
        parts += _step(step, [exercises[n] for n in step.asks if not is_code(exercises[n][1])])
        parts += _writing(step, content)
    # These two stay with the last question, so that the last page is never nearly empty.
    back = tag(
        "p", "Was your guess near? Say what you would now tell someone who guessed as you did."
    )
    parts.append(tag("section", tag("h2", "Look back"), back, lines("", 2), class_="with-last"))
    heading, ticket = exercises[TICKET]
    asked = tag("h2", heading), on_paper.question(ticket), lines("Because", 2)
    return printed(title, *parts, tag("section", *asked, class_="with-last"))


def worksheet_key(name: str) -> str:
    content, title = questions_of(name), f"Key. {numbered_title(name)}"
    assert content.prediction is not None
    parts = [tag("section", tag("h2", "The guess"), tag("p", content.prediction.outcome))]
    printable = [each for each in paper_exercises(content).values() if not is_code(each[1])]
    for place, (heading, exercise) in enumerate(printable, start=1):
        puzzle = puzzle_of(exercise)
        solved = paper_puzzles.drawn(puzzle, solved=True) if puzzle else ""
        answer = tag(
            "p", tag("b", f"{heading}: {key_words(exercise)}"), Markup("<br/>"), exercise.solution
        )
        stays = "with-last" * (place > len(printable) - 3)
        parts.append(tag("section", answer, tag("div", solved), class_=f"key {stays}"))
    return printed(title, tag("header", tag("h1", title)), *parts)
