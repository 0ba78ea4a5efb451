"""Draw the questions of homework, practice sheets and tests from the lessons' skills."""

import hashlib
from collections.abc import Iterable, Sequence
from itertools import cycle
from random import Random
from string import ascii_uppercase

from tableodds import InputError
from tableodds.errors import whole_number
from tableodds_classroom.paper.worksheets import PAPER_SEED
from tableodds_lessons.course.library import course_lessons
from tableodds_lessons.course.practising import ALIKE, MOST_DRAWS
from tableodds_lessons.plans.plan import Plan, Skill
from tableodds_lessons.plans.units import Item, Unit
from tableodds_lessons.questions.exercise import Exercise, answer_kind, dropping_collisions
from tableodds_lessons.questions.recorded import is_code
from tableodds_widgets.core.widget import error_text

READY_SEED, READY_VERSIONS = 0, 2  # the tests that come with the teacher's copy
MOST_VERSIONS = len(ascii_uppercase)
LEVEL_NAMES = ("Easier", "Like the lesson", "Harder")
IN_HOMEWORK, MOST_ROUNDS = 2 * len(LEVEL_NAMES), 30


def lesson_of(item: Item) -> Plan:
    return next(plan for plan in course_lessons().values() if item.name in plan.skills)


Paper = list[tuple[Item, Exercise]]


def _wording(exercise: Exercise) -> str:
    return f"{exercise.question} {exercise.picture}"


def _fresh(skill: Skill, level: int, rng: Random, asked: set[str], keys: set[str]) -> Exercise:
    """Return a question that has not been asked, with an answer that has not been used."""
    name = f"The skill {skill.__name__} in {skill.__module__}"
    for _ in range(MOST_DRAWS):
        try:
            made = skill(rng, level)
        except Exception as error:
            raise InputError(f"{name} fails at level {level}. {error_text(error)}") from error
        if _wording(made) not in asked and (key := answer_kind(made).key) not in keys:
            asked.add(_wording(made))
            keys.add(key)
            return made
    raise InputError(f"{name} has too few answers at level {level}. Vary its numbers more.")


def skill_of(item: Item) -> Skill:
    return lesson_of(item).skills[item.name]


def paper(items: Sequence[Item], name: str, seen: Iterable[Paper] = ()) -> Paper:
    """Return the same paper every time for one name, with no question from those ``seen``."""
    rng, keys = Random(name), set[str]()
    asked = {_wording(exercise) for each in seen for _, exercise in each}
    return [(item, _fresh(skill_of(item), item.level, rng, asked, keys)) for item in items]


def homework_items(plan: Plan) -> list[Item]:
    """Return two questions at each level, which take the lesson's skills in turn."""
    places = zip(range(IN_HOMEWORK), cycle(plan.skills), strict=False)
    return [Item(name, place // 2) for place, name in places]


def _like_the_lesson(plan: Plan) -> Paper:
    """Return its questions with numbers that the worksheet has not, or else as they are."""
    questions, rng = plan.questions, Random(f"homework {plan.lesson}")
    firsts = {name: questions.exercise(name, PAPER_SEED) for name in questions.exercises}
    firsts = {name: each for name, each in firsts.items() if not is_code(each)}
    asked, fresh = set(map(_wording, firsts.values())), Paper()
    for name, first in [*firsts.items()] * MOST_ROUNDS:
        if len(fresh) == IN_HOMEWORK:
            break
        with dropping_collisions():
            seed = rng.getrandbits(32)
            made = first.more(rng, ALIKE) if first.more else questions.exercise(name, seed)
        if _wording(made) not in asked:
            asked.add(_wording(made))
            fresh.append((Item(name, ALIKE), made))
    return fresh or [(Item(name, ALIKE), each) for name, each in firsts.items()]


def homework(plan: Plan) -> Paper:
    if not plan.skills:
        return _like_the_lesson(plan)
    rng, asked, keys = Random(f"homework {plan.lesson}"), set[str](), set[str]()
    return [
        (item, _fresh(plan.skills[item.name], item.level, rng, asked, keys))
        for item in homework_items(plan)
    ]


def _homework_of(unit: Unit) -> list[Paper]:
    plans = (course_lessons()[lesson] for lesson in unit.lessons)
    return [homework(plan) for plan in plans if plan.has_homework]


def sheets_of(unit: Unit) -> dict[str, Paper]:
    """Return the practice sheets, which repeat nothing from the homework or from each other."""
    seen, sheets = _homework_of(unit), dict[str, Paper]()
    for name, items in unit.sheets.items():
        sheets[name] = paper(items, f"{unit.title} {name}", [*seen, *sheets.values()])
    return sheets


def versions_of(unit: Unit, count: int, seed: int) -> dict[str, Paper]:
    """Return versions of the test, with no question that the class has practised."""
    return versions(unit.test, count, seed, [*_homework_of(unit), *sheets_of(unit).values()])


def versions(
    items: Sequence[Item], count: int, seed: int, seen: Iterable[Paper] = ()
) -> dict[str, Paper]:
    """Return papers by their letters. No two have the same answer to any one question.

    Asking for more versions with the same seed leaves the earlier ones as they were.
    """
    letters = ascii_uppercase[: whole_number(count, "--versions", 1, MOST_VERSIONS)]
    practised = {_wording(exercise) for each in seen for _, exercise in each}
    papers: dict[str, Paper] = {letter: [] for letter in letters}
    for place, item in enumerate(items):
        rng, asked, keys = Random(f"test {seed} {place}"), set(practised), set[str]()
        for each in papers.values():
            each.append((item, _fresh(skill_of(item), item.level, rng, asked, keys)))
    return papers


def set_code(seed: int) -> str:
    """Return a mark that pairs a test with its key. The seed itself would give the key away."""
    return hashlib.sha256(f"set {seed}".encode()).hexdigest()[:4].upper()
