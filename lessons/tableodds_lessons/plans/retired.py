"""A retired edition's questions, kept as data so that work on it keeps its marks.

A question whose numbers varied has a version for each way that its ``draws`` could fall. Each draw
is one ``pick`` among so many options.
"""

import json
from fractions import Fraction
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any

from tableodds.probability.seeds import pick
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import TICKET, Question, QuestionSet


@cache
def retired_questions(path: Path, edition: int) -> QuestionSet:
    data = json.loads(path.read_bytes())
    questions: dict[str, Question] = {
        name: partial(_drawn, each) if "draws" in each else _exercise(each["versions"][0])
        for name, each in data["questions"].items()
    }
    return QuestionSet(
        prediction=Prediction(**data["prediction"]),
        ticket=questions.pop(TICKET),
        exercises=questions,
        writing=data["writing"],
        edition=edition,
    )


def _drawn(question: dict[str, Any], rng: Random) -> Exercise:
    place = 0
    for options in question["draws"]:
        place = place * options + pick(range(options), rng)
    return _exercise(question["versions"][place])


def _exercise(data: dict[str, Any]) -> Exercise:
    is_fraction = isinstance(data["answer"], str) and "choices" not in data
    return Exercise(**data | {"answer": Fraction(data["answer"])} if is_fraction else data)
