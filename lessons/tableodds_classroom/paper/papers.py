"""Draw the questions of homework, practice sheets and tests from the lessons' skills."""

import hashlib
from collections.abc import Iterable, Sequence
from importlib import import_module
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from tableodds.errors import whole_number
from tableodds_lessons.course.catalogue import NOTEBOOKS
from tableodds_lessons.course.practising import MOST_DRAWS, Skill
from tableodds_lessons.questions.exercise import Exercise, answer_kind

MOST_VERSIONS = len(ascii_uppercase)
LEVEL_NAMES = ("Easier", "Like the lesson", "Harder")


def skills_of(lesson: str) -> dict[str, Skill]:
    skills = import_module(f"tableodds_lessons.course.{lesson}.practice").SKILLS
    return {each.__name__: each for each in skills}


class Item(NamedTuple):
    """One question of a paper. On a test, ``method`` says what earns the mark for working."""

    name: str
    level: int
    method: str = ""

    @property
    def lesson(self) -> str:
        return next(lesson for lesson in NOTEBOOKS if self.name in skills_of(lesson))

    @property
    def skill(self) -> Skill:
        return skills_of(self.lesson)[self.name]

    @property
    def shows(self) -> str:
        return (self.skill.__doc__ or self.name).splitlines()[0]


Paper = list[tuple[Item, Exercise]]


def _wording(exercise: Exercise) -> str:
    return f"{exercise.question} {exercise.picture}"


def _fresh(item: Item, rng: Random, asked: set[str], keys: set[str]) -> Exercise:
    """Return a question that has not been asked, with an answer that has not been used."""
    skill = item.skill
    for _ in range(MOST_DRAWS):
        made = skill(rng, item.level)
        if _wording(made) not in asked and (key := answer_kind(made).key) not in keys:
            asked.add(_wording(made))
            keys.add(key)
            return made
    raise RuntimeError(f"{item.name} has too few answers at level {item.level}.")


def paper(items: Sequence[Item], name: str, seen: Iterable[Paper] = ()) -> Paper:
    """Return the same paper every time for one name, with no question from those ``seen``."""
    rng, keys = Random(name), set[str]()
    asked = {_wording(exercise) for each in seen for _, exercise in each}
    return [(item, _fresh(item, rng, asked, keys)) for item in items]


def homework(lesson: str) -> Paper:
    """Return two questions at each level, which take the lesson's skills in turn."""
    names = list(skills_of(lesson))
    items = [Item(names[n % len(names)], n // 2) for n in range(2 * len(LEVEL_NAMES))]
    return paper(items, f"homework {lesson}")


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
            each.append((item, _fresh(item, rng, asked, keys)))
    return papers


def set_code(seed: int) -> str:
    """Return a mark that pairs a test with its key. The seed itself would give the key away."""
    return hashlib.sha256(f"set {seed}".encode()).hexdigest()[:4].upper()
