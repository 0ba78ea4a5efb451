"""Put a lesson before the classes, after saying what that does to their answers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from tableodds import InputError
from tableodds.files.shapes import shaped
from tableodds_classroom.editor.checking import Tried
from tableodds_classroom.editor.revising import (
    Change,
    ChangeKind,
    names_of,
    plan_of,
    questions_in,
    revised,
)
from tableodds_classroom.room.editing.marking_again import Revision, gains_in_lessons, in_set_work
from tableodds_classroom.room.lesson_shelf import OwnLesson
from tableodds_classroom.room.limits import in_slices
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.roster import Pace
from tableodds_classroom.room.set_work.facts import Fact
from tableodds_lessons.manuscripts.lesson_file import LESSON_FILE, parsed
from tableodds_lessons.manuscripts.manuscript import Manuscript, Question
from tableodds_lessons.manuscripts.naming import asked_in, new_name, with_names
from tableodds_lessons.plans.plan import Plan


@dataclass(frozen=True)
class Bearing:
    """What a change does to a question's answers. ``up`` and ``down`` are if they are remarked."""

    name: str
    kind: ChangeKind
    words: str
    answers: int
    up: int
    down: int


@dataclass(frozen=True)
class Review:
    found: dict[str, Tried]
    bearings: list[Bearing]
    classes: list[list[str]]  # the id and the name of each that is not on this lesson


def named(room: Room, key: str) -> OwnLesson:
    """Names come from words, and so are given only as a lesson leaves the editor."""
    lesson = room.shelf.get(key)
    name = lesson.draft.name or new_name(lesson.draft.title)
    draft = replace(lesson.draft, name=name, names=with_names(lesson.draft))
    return room.shelf.save(lesson._replace(draft=draft), is_an_edit=False)


async def faults(room: Room, lesson: OwnLesson) -> dict[str, Tried]:
    pictures = room.shelf.picture_names(lesson.key)
    found = await room.rehearser.ask("check", written=lesson.draft, pictures=pictures)
    return shaped(dict[str, Tried], found)


def is_sound(found: dict[str, Tried]) -> bool:
    return not any(fault.stops for each in found.values() for fault in each.faults)


async def _changes(room: Room, lesson: OwnLesson) -> list[Change]:
    if not lesson.published:
        return []
    found = await room.rehearser.ask("changes", published=lesson.published, draft=lesson.draft)
    return [Change(name, kind, shaped(Question, before)) for name, kind, before in found]


def _next(
    room: Room, lesson: OwnLesson, found: list[Change], mended: Collection[str]
) -> Manuscript:
    written = revised(lesson.published or lesson.draft, lesson.draft, found, mended)
    return room.shelf.whole(lesson.key, written)


async def as_it_would_be(room: Room, lesson: OwnLesson) -> Manuscript:
    lesson = named(room, lesson.key)
    return _next(room, lesson, await _changes(room, lesson), [])


def _revisions(lesson: OwnLesson, written: Manuscript, names: Sequence[str]) -> list[Revision]:
    before, after = questions_in(lesson.published or written), questions_in(written)
    return [Revision(written.name, names_of(written, name), before, after) for name in names]


async def _bearing(room: Room, change: Change, revision: Revision, words: str) -> Bearing:
    gains = [each async for each in in_slices(gains_in_lessons(room, revision)) if each is not None]
    if change.kind in ("mended", "either"):
        sat = [each async for each in in_slices(in_set_work(room, revision))]
        gains += (each.gain for each in sat if any(mending.answers for mending in each.mendings))
    return Bearing(change.name, change.kind, words, len(gains), gains.count(1), gains.count(-1))


async def review(room: Room, lesson: OwnLesson) -> Review:
    if not is_sound(found := await faults(room, lesson)):
        return Review(found, [], [])
    lesson = named(room, lesson.key)
    changes = await _changes(room, lesson)
    usual = room.offer.try_soon(plan_of(_next(room, lesson, changes, [])))
    usual.add_done_callback(lambda done: done.cancelled() or done.exception())
    changes_told = [each for each in changes if each.kind != "reworded"]
    names = [each.name for each in changes_told]
    revisions = _revisions(lesson, _next(room, lesson, changes, names), names)
    now = dict(asked_in(lesson.draft).values())
    bearings = [
        await _bearing(room, change, revision, now.get(change.name, change.before).text)
        for change, revision in zip(changes_told, revisions, strict=True)
    ]
    others = [each for each in room.roster.classes() if each.pace.lesson != lesson.draft.name]
    classes = [[str(each.id), each.name] for each in others]
    return Review(found, [each for each in bearings if each.answers], classes)


def _followed(pace: Pace, before: Plan, after: Plan) -> Pace:
    """A class's pace goes by the places of steps, which may have moved."""

    def moved(place: int) -> int:
        kept = (after.step_at(step.id) for step in reversed(before.steps[: place + 1]))
        return next((each for each in kept if each is not None), 0)

    revealed = (after.step_at(step.id) for n, step in enumerate(before.steps) if n in pace.revealed)
    return replace(
        pace,
        step=moved(pace.step),
        limit=None if pace.limit is None else moved(pace.limit),
        revealed=[each for each in revealed if each is not None],
        projected="",
    )


async def publish(
    room: Room,
    lesson: OwnLesson,
    checked_at: int,
    mended: Collection[str],
    classes: Collection[int],
) -> OwnLesson:
    """``checked_at`` is when the draft was saved that the teacher has been told about."""
    if not is_sound(await faults(room, lesson)):
        raise InputError("The lesson has faults. Mend those that are marked, and publish it then.")
    lesson = named(room, lesson.key)
    changes = await _changes(room, lesson)
    written = _next(room, lesson, changes, mended)
    parsed(LESSON_FILE.to_bytes(written), "The lesson")  # or it could not be sent to anybody
    after = await room.offer.try_soon(plan_of(written))
    if room.shelf.get(lesson.key).changed_at != checked_at:
        raise InputError("The lesson was changed in another window. Reload, and publish it again.")
    # From here on nothing waits, so no answer can arrive between the old key and the new.
    before, names = room.offer.lessons.get(written.name), [each.name for each in changes]
    sat = [each for r in _revisions(lesson, written, names) for each in in_set_work(room, r)]
    with room.database.changing():
        for mending in (mending for each in sat for mending in each.mendings):
            room.ledger.mark_again(*mending)
        for task, place in {(s.task.id, s.place): s[:2] for s in sat if s.mendings}.values():
            said = f"The key of question {place + 1} was mended in the lesson, and marked again."
            room.ledger.note(task, Fact("changed", text=said))
        lesson = lesson._replace(draft=written, published=written, is_offered=True)
        lesson = room.shelf.save(lesson)
        for found in room.roster.classes():
            if found.pace.lesson == written.name and before:
                room.roster.set_pace(found.id, _followed(found.pace, before, after))
            elif found.id in classes:
                room.roster.set_pace(found.id, found.pace.on_to(written.name))
    room.offer_own_lessons()
    await room.offer.ready(written.name)
    return lesson
