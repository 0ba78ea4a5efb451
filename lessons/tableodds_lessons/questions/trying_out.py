"""Try a lesson's questions with many students' numbers, before a class does."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from random import Random

from tableodds.display.sheet import Sheet
from tableodds.display.typesetting import faults_in
from tableodds.errors import whole_number
from tableodds_lessons.questions.exercise import (
    Exercise,
    answer_kind,
    dropping_collisions,
    texts_of,
)
from tableodds_lessons.questions.number_keys import is_taken_for_zero
from tableodds_lessons.questions.python_checking import task_faults
from tableodds_lessons.questions.python_task import PythonTask
from tableodds_lessons.questions.question_set import TICKET, Question, QuestionSet
from tableodds_widgets.core.widget import error_text

MOST_SEEDS = 10_000


def _code_faults(exercise: Exercise, name: str) -> Iterator[str]:
    if isinstance(exercise.answer, PythonTask):
        yield from ["A Python task cannot be the exit ticket."] if name == TICKET else []
        yield from task_faults(exercise.answer)


def _key_faults(exercise: Exercise) -> Iterator[str]:
    answer = exercise.answer
    numbers = list(answer.values()) if isinstance(answer, Mapping) else answer
    if any(map(is_taken_for_zero, numbers if isinstance(numbers, list | tuple) else [numbers])):
        yield "A tiny float in the key is taken for 0. To be sure, work it out with Fraction."


def _faults(question: Question, name: str, seed: int, versions: set[str]) -> Iterator[str]:
    if isinstance(question, Exercise):
        versions.add(question.question)
        yield from faults_in(*texts_of(question))
        yield from _key_faults(question)
        yield from _code_faults(question, name)
        return
    try:
        with dropping_collisions() as dropped:
            made, again = (question(Random(f"{seed} {name}")) for _ in range(2))
        versions.add(made.question)
        if (made.question, answer_kind(made).key) != (again.question, answer_kind(again).key):
            yield "One seed gives two questions, so it cannot be marked. Use only the rng given."
    except Exception as error:
        yield f"It fails with {error_text(error)}"
    else:
        yield from ["A wrong answer is right, so its reply is dropped."] if dropped else []
        yield from faults_in(*texts_of(made))
        yield from _key_faults(made)
        yield from _code_faults(made, name)


def try_out(questions: QuestionSet, seeds: int) -> Sheet[str, list[str]]:
    seeds, found, rows = whole_number(seeds, "seeds", 1, MOST_SEEDS), {}, []
    for name, question in questions.marked().items():
        versions, faults = set[str](), defaultdict[str, list[int]](list)
        for seed in range(seeds):
            for fault in _faults(question, name, seed, versions):
                faults[fault].append(seed)
        found[name] = [
            f"{len(at)} of {seeds} seeds, such as {at[0]}: {f}" for f, at in faults.items()
        ]
        rows.append([name, str(len(versions)), " ".join(found[name][:3]) or "none"])
    note = "To see one student's questions, give Lesson that seed."
    return Sheet(f"Tried on {seeds} seeds", found, ["Question", "Versions", "Faults"], rows, note)
