"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from math import comb, factorial, perm
from random import Random

from tableodds_lessons.course.practising import (
    EASIER,
    HARDER,
    between,
    over,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise


def _countdown(top: int, count: int) -> str:
    return " × ".join(str(top - gone) for gone in range(count))


def _chosen(size: int, count: int) -> str:
    return f"{_countdown(size, count)} ÷ {factorial(count)} = {comb(size, count):,}"


@skill
def count_orders(rng: Random, level: int) -> Exercise | None:
    """Count permutations, in which the order matters."""
    size, count = (
        between(6, 40 if level == EASIER else 20, rng),
        2 if level == EASIER else between(3, 4, rng),
    )
    ways = perm(size, count)
    if level == HARDER:
        return Exercise(
            question=f"A playlist has {size} songs, which are played in a random order. Work out "
            f"the probability that your {count} favourites come first, in any order.",
            answer=Fraction(factorial(count), ways),
            wrong={
                Fraction(1, ways): "They may come in any order.",
                Fraction(count, size): "That is for the first song alone.",
            },
            hints=[
                f"Count the ways to fill the first {count} places. In how many are they all "
                "favourites?"
            ],
            solution=f"There are {_countdown(size, count)} = {ways:,} beginnings, and "
            f"{factorial(count)} of them fit: {over(factorial(count), ways)}.",
        )
    asked = (
        f"A club has {size} members. In how many ways can it choose 2 of them, one as captain and "
        "one as secretary?"
        if level == EASIER
        else f"{size} runners are in a race, with no ties. In how many different ways can the "
        f"first {count} places be filled?"
    )
    return Exercise(
        question=asked,
        answer=ways,
        wrong={
            size**count: "Nobody can be chosen twice.",
            comb(size, count): "Here the order matters, so do not divide.",
        },
        hints=["Count the options for each place in turn, and multiply."],
        solution=f"{_countdown(size, count)} = {ways:,}.",
    )


@skill
def count_selections(rng: Random, level: int) -> Exercise | None:
    """Count combinations, and use them for a probability."""
    if level == HARDER:
        return _committee(rng)
    size, count = (
        between(6, 40 if level == EASIER else 20, rng),
        2 if level == EASIER else between(3, 5, rng),
    )
    asked = (
        f"A league has {size} teams. Each plays every other once. How many matches are there?"
        if level == EASIER
        else f"A coach has {size} players, and must choose {count} of them for a team. How many "
        "different teams are possible?"
    )
    return Exercise(
        question=asked,
        answer=comb(size, count),
        wrong={
            perm(size, count): "That counts each one in all of its orders.",
            size * count: "Count them in order first, and then divide.",
        },
        hints=[f"Count the ordered choices. Then divide by the orders of {count} things."],
        solution=f"The order does not matter: {_chosen(size, count)}.",
    )


def _committee(rng: Random) -> Exercise:
    students, teachers = between(4, 12, rng), between(3, 8, rng)
    fit, ways = comb(students, 2) * teachers, comb(students + teachers, 3)
    return Exercise(
        question=f"A committee of 3 is chosen at random from {students} students and {teachers} "
        "teachers. Work out the probability that it has exactly 2 students.",
        answer=Fraction(fit, ways),
        wrong={
            Fraction(
                comb(students, 2), ways
            ): "Each pair of students can go with any of the teachers.",
            Fraction(fit, 3 * ways): "That is for one order of choosing.",
        },
        hints=["Count the pairs of students, and multiply by the teachers."],
        solution=f"There are {_chosen(students + teachers, 3)} committees. {comb(students, 2)} × "
        f"{teachers} = {fit} of them fit: {over(fit, ways)}.",
    )


SKILLS = (count_orders, count_selections)
