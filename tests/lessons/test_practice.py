import re
import subprocess
import sys
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from course_plans import LESSONS
from lessons import second_answers, second_exam_answers
from tableodds import InputError
from tableodds_lessons.course.practising import skill
from tableodds_lessons.questions.exercise import Exercise, answer_kind

SKILLS = {name: each for lesson in LESSONS for name, each in LESSONS[lesson].skills.items()}
SECOND = vars(second_answers) | vars(second_exam_answers)
every_skill = pytest.mark.parametrize(
    ("name", "level"), [(name, level) for name in SKILLS for level in range(3)]
)
NUMBER = r"−?\d+(?:,\d{3})*(?:\.\d+)?(?:/\d+)?%?"
TERM = rf"(?:{NUMBER}|\({NUMBER}\))"
# Not the tail of something longer, such as an equation with a letter in it.
EQUATION = re.compile(
    rf"(?<![-+×÷−] )(?<![\d/.,])({TERM}(?: [+×÷−] {TERM})*) = ({NUMBER})(?![\d/]| [+×])"
)


class OnlyRandom:
    """Python promises the stream of ``random`` alone, so nothing else is offered."""

    def __init__(self, seed):
        self.random = Random(seed).random


@cache
def versions(name, level):
    return [SKILLS[name](OnlyRandom(seed), level) for seed in range(100)]


def worked_out(written):
    python = written.replace(",", "").replace("%", "/100").translate(str.maketrans("×÷−", "*/-"))
    return eval(re.sub(r"[\d./]*\d", lambda number: f"Fraction('{number[0]}')", python))


@every_skill
def test_the_answer_is_reached_again_from_the_words_and_the_picture(name, level):
    for made in versions(name, level)[:40]:
        again = SECOND[name](made.question, level, made.picture)
        assert made.answer == again, made.question


@every_skill
def test_the_solution_has_sound_arithmetic_and_ends_on_the_answer(name, level):
    for made in versions(name, level):
        for left, right in EQUATION.findall(made.solution):
            assert worked_out(left) == worked_out(right), made.solution
        if made.choices:
            assert made.solution.endswith(made.answer)
        else:
            last = [*made.answer.values()][-1] if isinstance(made.answer, dict) else made.answer
            assert worked_out(re.findall(NUMBER, made.solution)[-1]) == last, made.solution


@every_skill
def test_each_likely_mistake_is_turned_away_with_its_own_reply(name, level):
    for made in versions(name, level):
        assert made.hints
        assert made.wrong
        assert made.check(made.answer).tone == "right"
        for mistake, reply in made.wrong.items():
            assert made.check(mistake).text.startswith(f"Not yet. {reply}"), made.question


@every_skill
def test_there_are_many_versions(name, level):
    made = versions(name, level)
    assert len({f"{each.question} {each.picture}" for each in made}) >= 15
    assert len({answer_kind(each).key for each in made}) >= (3 if made[0].choices else 14)


def test_a_version_is_drawn_again_if_a_mistake_would_pass_exactly_or_rounded():
    answers = iter([Fraction(1, 3), Fraction(67, 200), Fraction(1, 2), Fraction(3, 8)])

    @skill
    def after_a_miss(rng, level):
        return Exercise(question="?", answer=next(answers), wrong={Fraction(1, 3): "It changed."})

    assert after_a_miss(Random(0), 1).answer == Fraction(3, 8)


def test_an_unknown_level_is_refused():
    with pytest.raises(InputError, match="level must be a whole number from 0 to 2"):
        SKILLS["margin"](Random(0), 3)


def test_importing_the_skills_loads_nothing_heavy():
    script = (
        "import sys; from tableodds_lessons.course.library import course_lessons; "
        "[plan.skills for plan in course_lessons().values()]; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    unwanted = r"numpy|flint|networkx|ipywidgets|tableodds_lessons\.course\.\w+\.questions"
    assert [name for name in loaded if re.fullmatch(unwanted, name)] == []
