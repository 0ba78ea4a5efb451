"""Make an exercise or a guess of a question's form, with one student's numbers."""

import math
import re
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from tableodds import InputError
from tableodds.display.markup import tag
from tableodds.display.shown import Shown
from tableodds_lessons.course import luck_pictures, pictures
from tableodds_lessons.course.catalogue import questions_of
from tableodds_lessons.manuscripts.manuscript import Question
from tableodds_lessons.manuscripts.translations import BLANK
from tableodds_lessons.questions import question_set
from tableodds_lessons.questions.exercise import Exercise, Prediction, dropping_collisions
from tableodds_lessons.written import luck
from tableodds_lessons.written.numbers import Own, as_written, is_rough, own_numbers

MOST_PLACES = 10


def question_of(question: Question) -> question_set.Question:
    if question.numbers or len(question.versions) > 1:
        return lambda rng: exercise_of(question, own_numbers(question, rng))
    return question_set.Later(partial(_fixed, question))


def _fixed(question: Question) -> Exercise:
    with dropping_collisions():
        return exercise_of(question, own_numbers(question, Random(0)))


def _borrowed(question: Question, own: Own) -> Exercise | None:
    """Its lesson is loaded only if something of it is used."""
    ours = question.borrowed
    lends_key = question.kind == "ours" or (
        question.kind == "number" and not (question.key.strip() or question.luck)
    )
    if not ours or not (lends_key or ours.picture or ours.practice):
        return None
    return questions_of(ours.lesson, ours.edition).exercise(ours.name, own.version.seed)


def _picture(question: Question, own: Own, ours: Any) -> Shown | None:
    found = [ours] if ours is not None and question.borrowed and question.borrowed.picture else []
    if question.picture:
        words = question.description.strip()
        style = "max-width:100%;max-height:320px"
        found.append(
            pictures.Picture(words, tag("img", src=question.picture, alt=words, style=style))
        )
    for each in filter(None, [question.luck, question.second] if question.shows_luck else []):
        thing = luck.thing_of(each, own)
        found.append(luck_pictures.thing(thing.kind, thing.parts, thing.times))
    return pictures.beside(*found) if found[1:] else found[0] if found else None


def _number(formula: str, own: Own) -> tuple[object, Fraction]:
    """Only what cannot help being whole is asked for so, or the asking would be a clue."""
    value = own.value(formula)
    if is_rough(value, formula):
        return float(value), value
    names = re.findall(r"[^\W\d]\w*", formula.casefold())
    written = "".join([formula, *(own.texts.get(name, "") for name in names)])
    is_count = value.denominator == 1 and not re.search(r"[/÷.%]|\^\s*\(?[-−]", written)
    return (int(value) if is_count else value), value


def _mistake(answer: str, own: Own, is_a_row: bool) -> object:
    if is_a_row:
        return own.filled(answer)
    text = own.texts.get(BLANK.sub(r"\1", answer).strip(), answer)
    return math.inf if text == "infinite" else _number(answer, own)[0]


def _numeric(question: Question, own: Own, ours: Exercise | None) -> tuple[object, Own]:
    if question.kind == "number" and question.key.strip():
        answer, value = _number(question.key, own)
        return answer, own.with_key(as_written(value, question.key), value)
    if question.kind == "number" and question.luck:
        chance = luck.chance_of(luck.thing_of(question.luck, own), question.event, own)
        return chance, own.with_key(str(chance), chance)
    if ours is None:
        raise InputError("Give the right answer, or have it worked out.")
    return ours.answer, own


def _choices(question: Question, own: Own) -> list[str]:
    choices = [" ".join(own.filled(each.text).split()) for each in question.choices]
    if len(choices) < 2 or not all(choices):
        raise InputError("Write two or more choices, and leave none empty.")
    for twice in (each for each in choices if choices.count(each) > 1):
        raise InputError(f"Two choices are both “{twice}”.")
    return choices


def _chosen(question: Question, own: Own) -> tuple[object, list[str], dict[object, str]]:
    choices = _choices(question, own)
    places = own.version.right or [n for n, each in enumerate(question.choices) if each.is_right]
    if not (right := [choice for place, choice in enumerate(choices) if place in places]):
        raise InputError("Tick the choice that is right.")
    wrong: dict[object, str] = {
        choice: own.filled(each.reply)
        for choice, each in zip(choices, question.choices, strict=True)
        if each.reply.strip() and choice not in right
    }
    return right if right[1:] else right[0], choices, wrong


def exercise_of(question: Question, own: Own) -> Exercise:
    if not question.text.strip():
        raise InputError("Write the question.")
    if not 0 <= question.places <= MOST_PLACES:
        raise InputError(f"Ask for 0 to {MOST_PLACES} decimal places.")
    ours, choices, wrong = _borrowed(question, own), list[str](), dict[object, str]()
    answer: object
    if question.kind == "choices":
        answer, choices, wrong = _chosen(question, own)
    elif question.kind in ("number", "ours"):
        answer, own = _numeric(question, own, ours)
        given = (each for each in question.mistakes if each.answer.strip() and each.reply.strip())
        is_a_row = question.kind == "ours"
        wrong = {_mistake(each.answer, own, is_a_row): own.filled(each.reply) for each in given}
    else:
        from tableodds_lessons.written.fill_ins import fill_in

        answer = fill_in(question, own, is_filled=question.is_filled)
    return Exercise(
        question=own.filled(question.text),
        answer=answer,
        choices=choices,
        wrong=wrong,
        hints=[own.filled(each) for each in question.hints if each.strip()],
        solution=own.filled(question.solution),
        places=question.places,
        picture=_picture(question, own, ours and ours.picture),
        more=ours.more if ours and question.borrowed and question.borrowed.practice else None,
    )


def prediction_of(question: Question) -> Prediction:
    """A guess is the same for all, so that the class's guesses can be put together."""
    own, ours, between = Own(), question.borrowed, None
    if not question.text.strip():
        raise InputError("Write what they are to guess.")
    if not question.choices and (question.least.strip() or question.most.strip()):
        most = float(own.value(question.most)) if question.most.strip() else math.inf
        between = float(own.value(question.least.strip() or "0")), most
        if between[0] >= most:
            raise InputError("The smallest guess must be below the largest.")
    guess = questions_of(ours.lesson, ours.edition).prediction if ours and ours.picture else None
    return Prediction(
        question=own.filled(question.text),
        outcome=own.filled(question.solution),
        choices=_choices(question, own) if question.choices else (),
        between=between,
        picture=_picture(question, own, guess and guess.picture),
    )
