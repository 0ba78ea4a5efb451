"""Find what would go wrong in a lesson, with the numbers of 200 students, before any has it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from random import Random

from tableodds import InputError
from tableodds.display.typesetting import faults_in
from tableodds.errors import brief
from tableodds.files.shapes import as_json
from tableodds_classroom.paper.answer_words import key_words, puzzle_of
from tableodds_lessons.course.catalogue import questions_of
from tableodds_lessons.importing.links import picture_sources
from tableodds_lessons.manuscripts.known_code import is_known
from tableodds_lessons.manuscripts.manuscript import Activity, DraftStep, Manuscript, Question
from tableodds_lessons.manuscripts.notebook import UNKNOWN_CODE
from tableodds_lessons.manuscripts.translations import BLANK, fits, translations_in
from tableodds_lessons.questions.exercise import Exercise, dropping_collisions, texts_of
from tableodds_lessons.written.activities import made
from tableodds_lessons.written.numbers import Own, own_numbers
from tableodds_lessons.written.questions import exercise_of, prediction_of
from tableodds_widgets.core.widget import error_text

STUDENTS, ROWS_SHOWN, MOST_REMEMBERED = 200, 5, 500
_OF_A_CHANCE = re.compile(r"\b(what is|find) (the )?(chance|probability|\$?P\()", re.IGNORECASE)
_UNSAID = (
    "Students who see the same question would get different keys. Put each of its numbers in the "
    "question, as a [[blank]] with two brackets on each side, or replace the question."
)


@dataclass(frozen=True)
class Fault:
    """One that ``stops`` the lesson from being published must be mended. Any other is advice."""

    text: str
    stops: bool = True


@dataclass(frozen=True)
class Tried:
    faults: list[Fault] = field(default_factory=list)
    versions: int = 1
    rows: list[list[str]] = field(default_factory=list)  # some students' numbers, and their keys


_remembered: dict[str, Tried] = {}


def _numbers_text(question: Question, own: Own) -> str:
    shown = [each.name.strip().casefold() for each in question.numbers]
    shown = shown or [name for name in own.texts if f"[[{name}]]" in question.text]
    return ", ".join(f"{name} = {own.texts[name]}" for name in shown)


def _plain_message(error: Exception) -> str:
    """An exercise's own messages begin with its question, which the form shows already."""
    return re.sub(r"""^(['"]).*\1: """, "", error_text(error), flags=re.DOTALL)


def _faults_of(question: Question, exercise: Exercise, dropped: list[object]) -> Iterator[Fault]:
    yield from map(Fault, faults_in(*texts_of(exercise)))
    for each in dropped:
        yield Fault(f"The wrong answer {each} is right, so its reply is left out.", stops=False)
    answer = exercise.answer
    if question.kind == "number" and _OF_A_CHANCE.search(exercise.question):
        if not isinstance(answer, str) and not 0 <= answer <= 1:  # type: ignore[operator]
            yield Fault("It asks for a chance, and the key is not from 0 to 1.", stops=False)
        elif question.numbers and answer in (0, 1):
            yield Fault("The chance is 0 or 1, which may be too easy.", stops=False)


def _tried_for_all(question: Question) -> Tried:
    students = STUDENTS if question.numbers or question.versions[1:] else 1
    found, rows = defaultdict[Fault, list[str]](list), dict[str, str]()
    keys: dict[tuple[str, ...], str] = {}
    for seed in range(students):
        numbers, faults = "", list[Fault]()
        try:
            own = own_numbers(question, Random(seed))
            numbers = _numbers_text(question, own)
            with dropping_collisions() as dropped:
                exercise = exercise_of(question, own)
            rows[numbers or str(own.version.seed)] = key_words(exercise)
            faults += _faults_of(question, exercise, dropped)
            seen, key = f"{exercise.question} {exercise.picture}", key_words(exercise)
            if not puzzle_of(exercise) and keys.setdefault((seen, *exercise.choices), key) != key:
                faults.append(Fault(_UNSAID))
        except Exception as error:
            faults.append(Fault(_plain_message(error)))
        for fault in dict.fromkeys(faults):
            found[fault].append(numbers)
        if faults and not numbers and not rows:  # the others would fail alike, and slowly
            return Tried(faults)
    # Faults that differ only in a number are one fault.
    kinds = defaultdict[str, list[tuple[Fault, str]]](list)
    for fault, who in found.items():
        kinds[re.sub(r"[-\d/.]+", "", fault.text)] += [(fault, each) for each in who]
    told = [_told(each, students) for each in kinds.values()]
    shown = [[n if "=" in n else "", key] for n, key in rows.items()][:ROWS_SHOWN]
    return Tried(told, len(rows), shown)


def _told(cases: list[tuple[Fault, str]], students: int) -> Fault:
    fault, numbers = cases[0]
    if len(cases) >= students or not numbers:
        return fault
    who = f"For {len(cases)} of {students} students, such as with {numbers}"
    return replace(fault, text=f"{who}: {fault.text}")


def _left_of_ours(question: Question) -> Iterator[Fault]:
    """A copy with another key must not go on explaining ours."""
    if not (lent := question.borrowed) or question.versions or question.kind != "number":
        return
    ours = questions_of(lent.lesson, lent.edition).exercise(lent.name, 0)
    made = exercise_of(question, own_numbers(question, Random(0)))
    if not (question.key.strip() or question.luck) and isinstance(ours.answer, int | Fraction):
        yield Fault("Give the right answer, or have it worked out.")
    elif made.answer != ours.answer and ours.solution and made.solution == ours.solution:
        yield Fault(
            "You have changed the key, but the solution is still ours. Rewrite it or empty it, "
            "and look over the picture, the replies and the hints."
        )


def _question(question: Question) -> Tried:
    if question.kind not in ("writing", "guess"):
        tried = _tried_for_all(question)
        return tried if tried.faults else replace(tried, faults=[*_left_of_ours(question)])
    if BLANK.search(as_json([question.text, question.solution])):
        raise InputError("This is the same for every student, so it can have no [[blank]].")
    guess = prediction_of(question) if question.kind == "guess" else None
    if not question.text.strip():
        raise InputError("Write the question.")
    texts = question.text, question.solution, *(guess.choices if guess else ())
    return Tried([*map(Fault, faults_in(*texts))])


def _activity(activity: Activity) -> Tried:
    if activity.kind == "ours" and not is_known(activity.code):
        raise InputError(UNKNOWN_CODE)
    if activity.kind not in ("ours", "look back"):
        made(activity)
    return Tried()


def _tried(form: Question | Activity) -> Tried:
    if (key := as_json(form)) not in _remembered:
        if len(_remembered) > MOST_REMEMBERED:
            _remembered.clear()
        try:
            _remembered[key] = _question(form) if isinstance(form, Question) else _activity(form)
        except Exception as error:
            _remembered[key] = Tried([Fault(_plain_message(error))])
    return _remembered[key]


def _in_its_text(step: DraftStep, pictures: set[str]) -> Iterator[Fault]:
    text = f"{step.title}\n\n{step.text}\n\n{step.conclusion}"
    yield from map(Fault, faults_in(text))
    on_paper = f"{step.paper_text or ''}\n\n{step.paper_conclusion or ''}"
    if not {*picture_sources(f"{text}\n\n{on_paper}")} <= pictures:
        yield Fault("A picture in its text is not in the lesson. Add it with the Picture button.")
    if re.search(r"!\[\s*\]", text):
        yield Fault(
            "Describe each picture, between its square brackets, for those who cannot see it."
        )
    if BLANK.search(text):
        yield Fault("Only a question can have a [[blank]]. Move those words into it.", stops=False)
    if not (step.text.strip() or step.blocks):
        yield Fault("Write something here, or add a question or an activity.", stops=False)


def _in_its_place(written: Manuscript, pictures: set[str]) -> Iterator[tuple[str, str]]:
    """Yield the blocks that do not fit with those before them, and why."""
    blocks = list(written.shown_blocks())
    guesses = [n for n, b in enumerate(blocks) if b.question and b.question.kind == "guess"]
    tickets = [b for b in blocks if b.question and b.question.is_ticket]
    for place in guesses[1:]:
        yield blocks[place].id, "A lesson has one guess. Remove this one, or the other."
    for block in tickets[1:]:
        yield block.id, "A lesson has one exit ticket. Untick that here, or in the other one."
    for place, block in enumerate(blocks):
        asked, shown = block.question, block.activity
        if asked and asked.is_ticket and asked.kind not in ("number", "choices", "ours"):
            yield block.id, "An exit ticket asks for a number or a choice."
        if (
            asked
            and asked.picture
            and not (asked.picture in pictures and asked.description.strip())
        ):
            yield block.id, "Its picture needs a description, or else is missing. Add it again."
        if shown and shown.kind == "look back" and not (guesses and guesses[0] < place):
            yield (
                block.id,
                "There is no guess to look back at. Add one before this, or remove this.",
            )
        elif shown and guesses and guesses[0] > place:
            yield block.id, "An activity opens once the guess is in. Move the guess before it."


def _in_translations(step: DraftStep) -> Iterator[Fault]:
    for each in (each for _, each in translations_in(step) if not fits(each)):
        yield Fault(
            f"The translation of {brief(each.of)} needs the same blanks in [[ ]] as that has."
        )


def checked_through(written: Manuscript, pictures: set[str]) -> dict[str, Tried]:
    """Return what was found in each step and block that students see. "" is the whole lesson."""
    shown = [step for step in written.steps if not step.is_hidden]
    found = {
        step.id: Tried([*_in_its_text(step, pictures), *_in_translations(step)]) for step in shown
    }
    for block in written.shown_blocks():
        found[block.id] = _tried(block.question or block.activity or Activity())
    for block_id, why in _in_its_place(written, pictures):
        found[block_id] = replace(found[block_id], faults=[Fault(why), *found[block_id].faults])
    whole = [] if written.title.strip() else [Fault("Give the lesson a title.")]
    if not {*picture_sources(written.note)} <= pictures:
        whole.append(Fault("A picture in your note is not in the lesson. Take it out."))
    if not any(b.question or b.activity for b in written.shown_blocks()):
        whole.append(Fault("Add a question or an activity to a step that is not hidden."))
    return {"": Tried(whole), **found}
