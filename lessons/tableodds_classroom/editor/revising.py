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
# Nothing marks a guess or writing, so there old answers are "kept" under any new words.
ChangeKind = Literal["reworded", "mended", "either", "replaced", "dropped", "ticket", "kept"]
_OF_THE_KEY = "kind", "key", "places", "luck", "second", "event", "grid", "versions"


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
    return replace(
        plan, lesson=written.name, link=written.name, own_questions=questions_in(written)
    )


class _Asking(NamedTuple):
    choices: Sequence[str]
    picture: str
    words: str
    key: str


def _askings(question: Question) -> Iterator[_Asking]:
    for seed in range(SEEDS):
        with dropping_collisions():
            made = exercise_of(question, own_numbers(question, Random(seed)))
        picture = f"{question.picture} {made.picture}"
        yield _Asking(made.choices, picture, *mark_of_asking(made).split())


def _key_of(question: Question) -> list[object]:
    ticks = [each.is_right for each in question.choices]
    return [ticks, *(getattr(question, name) for name in _OF_THE_KEY)]


def _draws_alike(before: Question, after: Question) -> bool:
    """The forms decide this, since a sample of students may miss the few who would differ."""
    is_kept = all(each in after.numbers for each in before.numbers)
    return is_kept and (before.only_if, before.versions) == (after.only_if, after.versions)


def _kind_of_change(before: Question, after: Question) -> ChangeKind | None:
    if {before.kind, after.kind} <= {"writing", "guess"}:
        return None if (before.text, before.choices) == (after.text, after.choices) else "kept"
    if before.kind != after.kind or not _draws_alike(before, after):
        return "replaced"
    pairs = list(zip(_askings(before), _askings(after), strict=True))
    if not all({*a.choices} <= {*b.choices} for a, b in pairs):
        return "replaced"
    is_worded_alike = all((a.words, a.picture) == (b.words, b.picture) for a, b in pairs)
    if all(a.key == b.key for a, b in pairs):
        is_changed = _key_of(before) != _key_of(after) or not is_worded_alike
        return "mended" if before.places != after.places else "reworded" if is_changed else None
    if before.kind not in ("number", "choices"):  # its blanks were filled in to suit the old key
        return "replaced"
    return "mended" if is_worded_alike else "either"


def _resting(published: Manuscript) -> dict[str, int]:
    """Return where the last form is of each question that was taken out."""
    shown = dict(asked_in(published).values())
    return {e.name: place for place, e in enumerate(published.earlier) if e.name not in shown}


def changes(published: Manuscript, draft: Manuscript) -> list[Change]:
    asked = asked_in(draft)
    now, found = dict(asked.values()), list[Change]()
    back = {n: published.earlier[at].question for n, at in _resting(published).items() if n in now}
    blocks = {name: block for block, (name, _) in asked_in(published).items()}
    for name, before in (dict(asked_in(published).values()) | back).items():
        kind: ChangeKind | None = None
        if blocks.get(name) in asked and asked[blocks[name]][0] != name:
            kind = "ticket"
        elif name not in now:
            kind = None if name == PREDICTION else "dropped"
        elif before != now[name]:
            kind = _kind_of_change(before, now[name])
        if kind:
            found.append(Change(name, kind, before))
    return found


def names_of(written: Manuscript, name: str) -> list[str]:
    """Set work may have a question under the name that it had before it was the exit ticket."""
    own = (block for block, (each, _) in asked_in(written).items() if each == name)
    return list(dict.fromkeys([name, *(with_names(written)[block] for block in own)]))


def _mended_alike(old: Question, before: Question, after: Question) -> Question | None:
    """Mend a form that differed in its ranges alone. One other word may make another question."""
    asked = [(each.text, each.picture, each.choices, _key_of(each)) for each in (old, before)]
    if asked[0] != asked[1]:
        return None
    ranges = {each.name: each for each in old.numbers}
    numbers = [ranges.get(each.name, each) for each in after.numbers]
    return replace(after, numbers=numbers, only_if=old.only_if)


def _with_mending(
    earlier: list[Earlier], names: list[str], before: Question, after: Question
) -> Iterator[Earlier]:
    for each in earlier:
        is_own = each.name in names and not each.is_mended
        if is_own and (mended := _mended_alike(each.question, before, after)):
            yield from (replace(each, is_mended=True), Earlier(each.name, mended))
        else:
            yield each


def revised(
    published: Manuscript, draft: Manuscript, found: list[Change], mended: Collection[str]
) -> Manuscript:
    """Return the draft as it is to be published. ``mended`` settles those that may be either."""
    now = dict(asked_in(draft).values())
    back = {place for name, place in _resting(published).items() if name in now}
    earlier = [each for place, each in enumerate(published.earlier) if place not in back]
    for name, kind, before in (each for each in found if each.kind != "kept"):
        is_mended = kind == "mended" or (kind == "either" and name in mended)
        if is_mended:
            earlier = [*_with_mending(earlier, names_of(draft, name), before, now[name])]
        earlier.append(Earlier(name, before, is_mended or kind == "reworded"))
    return replace(draft, names=with_names(draft), earlier=earlier)
