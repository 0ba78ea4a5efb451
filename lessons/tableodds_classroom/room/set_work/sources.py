"""The questions that can be set, and the drawing of one with a student's numbers."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from random import Random

from tableodds import InputError
from tableodds_classroom.paper.papers import LEVEL_NAMES, homework_items, lesson_of
from tableodds_classroom.room.set_work.asked import Asked, frozen
from tableodds_classroom.room.set_work.assignments import Item, Source
from tableodds_lessons.course.library import Library
from tableodds_lessons.course.practising import ALIKE
from tableodds_lessons.course.standards import OF_SKILLS
from tableodds_lessons.plans.plan import Plan, Skill
from tableodds_lessons.plans.units import Unit
from tableodds_lessons.questions.exercise import Exercise, dropping_collisions
from tableodds_lessons.questions.question_set import TICKET
from tableodds_lessons.questions.recorded import is_code
from tableodds_widgets.core.widget import error_text

MOST_DRAWS = 30


def _standards(plan: Plan, skill: Skill | None) -> list[str]:
    """A question that is of no skill counts towards all that its lesson practises."""
    of_lesson = plan.note.standards if plan.note else ()
    return list(OF_SKILLS.get(getattr(skill, "__name__", ""), of_lesson))


def _of_skill(plan: Plan, name: str, level: int) -> Item:
    skill = (plan.skills | plan.pictured)[name]
    words = (skill.__doc__ or name.replace("_", " ").capitalize()).splitlines()[0].rstrip(".")
    title = f"{words} ({LEVEL_NAMES[level].lower()})" if name in plan.skills else words
    edition, standards = plan.questions.edition, _standards(plan, skill)
    return Item(plan.lesson, edition, "skill", name, level, title, standards, varies=True)


def homework_of(plan: Plan) -> list[Item]:
    if plan.skills:
        return [_of_skill(plan, each.name, each.level) for each in homework_items(plan)]
    return [each for each in items_in(plan) if each.has_answer and each.name != TICKET]


def items_of_test(unit: Unit) -> list[Item]:
    return [
        replace(_of_skill(lesson_of(each), each.name, each.level), asks_why=True, guide=each.method)
        for each in unit.test
    ]


def items_in(plan: Plan) -> Iterator[Item]:
    """Yield all that a quiz can take from a lesson. The room runs no student's Python."""
    asked = plan.questions

    def item(source: Source, name: str, title: str, skill: Skill | None = None) -> Item:
        about = f"{title} of “{plan.title}”", _standards(plan, skill)
        asks_why = source == "writing" or name == TICKET
        return Item(plan.lesson, asked.edition, source, name, ALIKE, *about, True, asks_why)

    for number, name in enumerate(asked.marked(), start=1):
        if is_code(first := asked.exercise(name, 0)):
            continue
        title = "Exit ticket" if name == TICKET else f"Question {number}"
        others = (frozen(asked.exercise(name, seed)).version for seed in range(1, 9))
        if any(version != frozen(first).version for version in others):
            yield item("question", name, title, first.more)
        elif first.more:
            yield item("like", name, f"Like {title.lower()}", first.more)
        else:
            yield replace(item("question", name, title), varies=False)
    yield from (replace(item("writing", n, "Writing"), varies=False) for n in asked.writing)
    yield from (_of_skill(plan, name, ALIKE) for name in plan.pictured)
    yield from (_of_skill(plan, name, level) for name in plan.skills for level in range(3))


def _made(plan: Plan, item: Item, rng: Random) -> Exercise:
    if item.source == "question":
        return plan.questions.exercise(item.name, rng.getrandbits(128))
    if item.source == "skill":
        return (plan.skills | plan.pictured)[item.name](rng, item.level)
    more = plan.questions.exercise(item.name, 0).more
    assert more
    with dropping_collisions():
        return more(rng, item.level)


def question_seed(secret: str, student: int, place: int, asked_before: int) -> str:
    return f"{secret} {student} {place} {asked_before}"


def drawn(library: Library, item: Item, seed: str, spoiled: Collection[str] = ()) -> Asked:
    """Return a question, if possible with neither its version nor its key among ``spoiled``."""
    plan, rng = library.plan((item.lesson, item.edition)), Random(seed)
    try:
        if item.source == "writing":
            return Asked(question=plan.questions.prompt(item.name), entry="writing")
        for _ in range(MOST_DRAWS if item.varies else 1):
            asked = frozen(_made(plan, item, rng))
            # Among a few choices, one that could not come again would be a clue.
            if asked.version not in spoiled and (asked.choices or asked.key not in spoiled):
                break
    except Exception as error:
        raise InputError(
            f"This question could not be made. Tell your teacher. {error_text(error)}"
        ) from error
    return asked
