"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from itertools import product
from random import Random

from tableodds.display.numbers import either
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    HARDER,
    between,
    over,
    skill,
)
from tableodds_lessons.course.two_moves.exam import sample_space_diagram
from tableodds_lessons.questions.exercise import Exercise


@skill
def count_paths(rng: Random, level: int) -> Exercise | None:
    """Count the paths of a tree by multiplying."""
    if level == HARDER:
        return _no_repeats(rng)
    sizes = [between(2, 9 if level == EASIER else 6, rng) for _ in range(2 + level)]
    paths = len(list(product(*map(range, sizes))))
    moves = zip(("first", "second", "third"), sizes, strict=False)
    told = either(
        (say("his {move} is from 1 to {size} cards", move, size) for move, size in moves), "and"
    )
    return Exercise(
        question=say(
            "Martin makes {sizes} moves: {told}. A path lists his moves in order. How many "
            "different paths are there?",
            len(sizes),
            told,
        ),
        answer=paths,
        wrong={
            sum(sizes) - len(sizes) + 1: "That is how many totals there are. Paths can share one.",
            sum(sizes): "You added. Each move can be followed by any of the next moves.",
        },
        hints=["Start a tree. How many branches grow from the end of each branch?"],
        solution=say(
            "Each branch splits again at every move: {working}.",
            f"{' × '.join(map(str, sizes))} = {paths}",
        ),
    )


def _no_repeats(rng: Random) -> Exercise:
    size, moves, ever = between(3, 9, rng), between(3, 4, rng), pick((True, False), rng)
    moves = min(moves, size)
    choices = [size - (gone if ever else min(gone, 1)) for gone in range(moves)]
    paths = len(list(product(*map(range, choices))))
    rule = "uses a number that he has used before" if ever else "uses one number twice running"
    return Exercise(
        question=say(
            "Martin makes {moves} moves, each from 1 to {size} cards. He never {rule}. A path "
            "lists his moves in order. How many different paths are there?",
            moves,
            size,
            rule,
        ),
        answer=paths,
        wrong={
            size**moves: "That includes the paths that break his rule.",
            sum(choices): "You added the choices. Each branch splits again, so multiply.",
        },
        hints=["How many choices has he for the first move? How many for each move after it?"],
        solution=say(
            "Multiply the choices that he has at each move: {working}.",
            f"{' × '.join(map(str, choices))} = {paths}",
        ),
    )


def _pile(rng: Random, level: int) -> list[int]:
    steps = list(range(1, between(2, 4, rng) + 1 if level == HARDER else between(3, 6, rng) + 1))
    extra = [pick(steps, rng)] * between(1, 2, rng) if level == HARDER else []
    return sorted(steps + extra)


@skill
def chance_of_total(rng: Random, level: int) -> Exercise | None:
    """Find the chance of a total by counting equally likely pairs."""
    first, second = _pile(rng, level), _pile(rng, level)
    totals = [a + b for a, b in product(first, second)]
    total, or_more = between(3, max(totals) - 1, rng), level == ALIKE and rng.random() < 0.5
    fitting = [each for each in totals if each == total or (or_more and each > total)]
    ways, pairs, asked = (
        len(fitting),
        len(totals),
        say("{total} or more", total) if or_more else str(total),
    )
    wrong = {
        Fraction(1, pairs): "That is one pair of cards. More than one pair will do.",
        Fraction(len(set(fitting)), len(set(totals))): "That counts the totals as equally likely. "
        "Some totals can be made in more ways, so count pairs of cards.",
    }
    if level == HARDER:
        kinds = [a + b for a, b in product(set(first), set(second))]
        wrong[Fraction(kinds.count(total), len(kinds))] = "Give each card its own row or column."
    table = {str(a): {str(b): a + b for b in second} for a in first}
    piles = (pictures.cards(map(str, pile)) for pile in (first, second))
    return Exercise(
        question=say(
            "One pile has the cards {listed}. Another has {listed2}. Martin draws one card from "
            "each pile, and adds them. What is the probability that the total is {asked}?",
            either(first, "and"),
            either(second, "and"),
            asked,
        ),
        picture=pictures.grid("+", table) if level == EASIER else pictures.beside(*piles),
        answer=Fraction(ways, pairs),
        wrong=wrong,
        hints=[
            "Use a table, with a row for each card of one pile and a column for each of the other.",
            say("Count the boxes with a total of {asked}.", asked),
        ],
        solution=say(
            "There are {working} equally likely pairs of cards, and {ways} of them make {asked}: "
            "{fraction}.",
            f"{len(first)} × {len(second)} = {pairs}",
            ways,
            asked,
            over(ways, pairs),
        ),
    )


SKILLS = (sample_space_diagram, count_paths, chance_of_total)
