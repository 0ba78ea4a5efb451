"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from math import comb, factorial, perm
from random import Random

from tableodds.words import say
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
            question=say(
                "A playlist has {size} songs, which are played in a random order. Work out the "
                "probability that your {count} favourites come first, in any order.",
                size,
                count,
            ),
            answer=Fraction(factorial(count), ways),
            wrong={
                Fraction(1, ways): "They may come in any order.",
                Fraction(count, size): "That is for the first song alone.",
            },
            hints=[
                say(
                    "Count the ways to fill the first {count} places. In how many are they all "
                    "favourites?",
                    count,
                )
            ],
            solution=say(
                "There are {working} beginnings, and {factorial} of them fit: {fraction}.",
                f"{_countdown(size, count)} = {ways:,}",
                factorial(count),
                over(factorial(count), ways),
            ),
        )
    asked = (
        say(
            "A club has {size} members. In how many ways can it choose 2 of them, one as captain "
            "and one as secretary?",
            size,
        )
        if level == EASIER
        else say(
            "{size} runners are in a race, with no ties. In how many different ways can the first "
            "{count} places be filled?",
            size,
            count,
        )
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
        say(
            "A league has {size} teams. Each plays every other once. How many matches are there?",
            size,
        )
        if level == EASIER
        else say(
            "A coach has {size} players, and must choose {count} of them for a team. How many "
            "different teams are possible?",
            size,
            count,
        )
    )
    return Exercise(
        question=asked,
        answer=comb(size, count),
        wrong={
            perm(size, count): "That counts each one in all of its orders.",
            size * count: "Count them in order first, and then divide.",
        },
        hints=[
            say("Count the ordered choices. Then divide by the orders of {count} things.", count)
        ],
        solution=say("The order does not matter: {chosen}.", _chosen(size, count)),
    )


def _committee(rng: Random) -> Exercise:
    students, teachers = between(4, 12, rng), between(3, 8, rng)
    fit, ways = comb(students, 2) * teachers, comb(students + teachers, 3)
    return Exercise(
        question=say(
            "A committee of 3 is chosen at random from {students} students and {teachers} "
            "teachers. Work out the probability that it has exactly 2 students.",
            students,
            teachers,
        ),
        answer=Fraction(fit, ways),
        wrong={
            Fraction(
                comb(students, 2), ways
            ): "Each pair of students can go with any of the teachers.",
            Fraction(fit, 3 * ways): "That is for one order of choosing.",
        },
        hints=["Count the pairs of students, and multiply by the teachers."],
        solution=say(
            "There are {chosen} committees. {working} of them fit: {fraction}.",
            _chosen(students + teachers, 3),
            f"{comb(students, 2)} × {teachers} = {fit}",
            over(fit, ways),
        ),
    )


SKILLS = (count_orders, count_selections)
