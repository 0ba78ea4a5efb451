"""What publishing a changed lesson means for the answers that students have given."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple

from tableodds_lessons.importing.outline import outlined
from tableodds_lessons.manuscripts.lesson_file import picture_address
from tableodds_lessons.manuscripts.manuscript import Earlier, Manuscript, Question
from tableodds_lessons.manuscripts.naming import asked_in, with_names
from tableodds_lessons.manuscripts.notebook import notebook_of
from tableodds_lessons.plans.plan import Plan
from tableodds_lessons.questions import question_set
from tableodds_lessons.questions.exercise import dropping_collisions, mark_of_asking
from tableodds_lessons.questions.question_set import PREDICTION, TICKET, EarlierForm, QuestionSet
from tableodds_lessons.written.numbers import own_numbers
from tableodds_lessons.written.questions import exercise_of, prediction_of, question_of

SEEDS = 40
# "mended" has a new key and the same words. With both new, it is "either" that or "replaced".
ChangeKind = Literal["reworded", "mended", "either", "replaced", "dropped"]


class Change(NamedTuple):
    name: str
    kind: ChangeKind
    before: Question


def questions_in(written: Manuscript) -> QuestionSet:
    """Return what its notebook's set-up makes, with no code run."""

    def whole(form: Question) -> Question:
        encoded = written.pictures.get(form.picture)
        return replace(form, picture=picture_address(form.picture, encoded) if encoded else "")

    def made(form: Question) -> question_set.Question | str:
        return form.text if form.kind == "writing" else question_of(whole(form))

    asked = dict(asked_in(written).values())
    guess, ticket = asked.pop(PREDICTION, None), asked.pop(TICKET, None)
    return QuestionSet(
        prediction=prediction_of(whole(guess)) if guess else None,
        exercises={n: question_of(whole(q)) for n, q in asked.items() if q.kind != "writing"},
        ticket=question_of(whole(ticket)) if ticket else None,
        writing={name: each.text for name, each in asked.items() if each.kind == "writing"},
        earlier=[EarlierForm(e.name, made(e.question), e.is_mended) for e in written.earlier],
    )


def plan_of(written: Manuscript) -> Plan:
    plan = outlined(f"{written.name}.ipynb", notebook_of(written))
    return replace(plan, lesson=written.name, own_questions=questions_in(written))


class _Asking(NamedTuple):
    numbers: set[tuple[str, object]]
    choices: Sequence[str]
    words: str
    key: str


def _askings(question: Question) -> Iterator[_Asking]:
    for seed in range(SEEDS):
        own = own_numbers(question, Random(seed))
        with dropping_collisions():
            made = exercise_of(question, own)
        numbers = {*own.texts.items(), ("", own.version.seed)}
        yield _Asking(numbers, made.choices, *mark_of_asking(made).split())


def _kind_of_change(before: Question, after: Question) -> ChangeKind | None:
    if before.kind != after.kind:
        return "replaced"
    if before.kind == "writing":
        return None
    pairs = list(zip(_askings(before), _askings(after), strict=True))
    words = all(a.words == b.words for a, b in pairs)
    if all(a.key == b.key for a, b in pairs):
        return "mended" if before.places != after.places else None if words else "reworded"
    is_alike = all(a.numbers <= b.numbers and a.choices == b.choices for a, b in pairs)
    if not is_alike or before.kind not in ("number", "choices"):
        return "replaced"
    return "mended" if words else "either"


def _resting(published: Manuscript) -> dict[str, int]:
    """Return where the last form is of each question that was taken out."""
    shown = dict(asked_in(published).values())
    return {e.name: place for place, e in enumerate(published.earlier) if e.name not in shown}


def changes(published: Manuscript, draft: Manuscript) -> list[Change]:
    now, found = dict(asked_in(draft).values()), list[Change]()
    back = {n: published.earlier[at].question for n, at in _resting(published).items() if n in now}
    for name, before in (dict(asked_in(published).values()) | back).items():
        if name == PREDICTION or before == now.get(name):
            continue
        if kind := _kind_of_change(before, now[name]) if name in now else "dropped":
            found.append(Change(name, kind, before))
    return found


def revised(
    published: Manuscript, draft: Manuscript, found: list[Change], mended: Collection[str]
) -> Manuscript:
    """Return the draft as it is to be published. ``mended`` settles those that may be either."""
    now = dict(asked_in(draft).values())
    back = {place for name, place in _resting(published).items() if name in now}
    earlier = [each for place, each in enumerate(published.earlier) if place not in back]
    for name, kind, before in found:
        is_mended = kind in ("reworded", "mended") or (kind == "either" and name in mended)
        earlier.append(Earlier(name, before, is_mended))
    return replace(draft, names=with_names(draft), earlier=earlier)
