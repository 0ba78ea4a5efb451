"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds.display.numbers import percent_text
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course.practising import (
    EASIER,
    HARDER,
    between,
    in_percent,
    over,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise

_SCREENS = (
    (
        "people have an illness",
        "A test is positive for {hit} of those who have it, and for {alarm} of the others.",
        "a person who tests positive has the illness",
    ),
    (
        "emails are spam",
        "A filter flags {hit} of the spam, and {alarm} of the other emails.",
        "a flagged email is spam",
    ),
    (
        "days have a storm",
        "A forecast warns on {hit} of the stormy days, and on {alarm} of the other days.",
        "a day with a warning has a storm",
    ),
)


@skill
def positive_result(rng: Random, level: int) -> Exercise | None:
    """Use Bayes's rule on the result of a test."""
    (what, test, asked), prior = pick(_SCREENS, rng), in_percent(2, 20, rng, 2)
    hit, alarm = in_percent(70, 95, rng), in_percent(5, 25, rng)
    size = 1000 if level == EASIER else 1000 * between(1, 5, rng)
    real = int(size * prior)
    found, false = int(real * hit), int((size - real) * alarm)
    rates = say(test, hit=percent_text(hit), alarm=percent_text(alarm))
    facts = [
        say("{real} in every 1,000 {what}. {test}", real, what, say(test, hit=found, alarm=false)),
        say("{real} in every {size} {what}. {rates}", f"{real:,}", f"{size:,}", what, rates),
        say("{prior} of {what}. {rates}", percent_text(prior), what, rates),
    ][level]
    counting = say(
        "Out of {size}, {working} are picked out rightly, and {working2} wrongly. ",
        f"{size:,}",
        f"{real:,} × {percent_text(hit)} = {found}",
        f"{size - real:,} × {percent_text(alarm)} = {false:,}",
    )
    return Exercise(
        question=say("{facts} Work out the probability that {asked}.", facts, asked),
        answer=Fraction(found, found + false),
        wrong={
            hit: "That is the other way round.",
            Fraction(found, size): "Count only those that are picked out.",
        },
        hints=[
            say("Draw a frequency tree for {size}. Two of its ends give the clue.", f"{size:,}")
        ],
        solution=say(
            "{before}{working} give the clue: {fraction}.",
            "" if level == EASIER else counting,
            f"{found} + {false:,} = {found + false:,}",
            over(found, found + false),
        ),
    )


@skill
def host_who_knows(rng: Random, level: int) -> Exercise | None:
    """Find the chance of winning by switching, when a host knows."""
    boxes = between(*((4, 40), (41, 99), (4, 14))[level], rng)
    prizes = between(1, 3, rng) if level == HARDER else 1
    opened = between(1, 4, rng) if level == HARDER else boxes - 2
    if level == HARDER and opened > boxes - max(prizes + 1, 3):
        return None
    left, others = boxes - opened - 1, Fraction(prizes * (boxes - 1), boxes)
    return Exercise(
        question=say(
            "A game show has {boxes} boxes, with a prize in {prizes} of them. You pick one. The "
            "host, who knows, opens {opened} of the others, and never a prize. You switch to "
            "another closed box, at random. Work out the probability that you win.",
            boxes,
            prizes,
            opened,
        ),
        answer=others / left,
        wrong={
            Fraction(
                prizes, left + 1
            ): "The closed boxes are not all alike: the host could not open yours.",
            Fraction(prizes, boxes): "That is for staying.",
        },
        hints=["How likely was each box at first? Which boxes gain from what the host opens?"],
        solution=say(
            "Your box keeps its {fraction}, which leaves {others} for the others. Share that "
            "among those still closed: {working}.",
            f"{prizes}/{boxes}",
            others,
            f"{others} ÷ {left} = {others / left}",
        )
        if prizes == 1
        else say(
            "Your box keeps its {fraction}, so the others hold {others} prizes on average. Share "
            "that among those still closed: {working}.",
            f"{prizes}/{boxes}",
            others,
            f"{others} ÷ {left} = {others / left}",
        ),
    )


SKILLS = (positive_result, host_who_knows)
