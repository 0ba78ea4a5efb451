"""The lesson's idea as an exam asks it, in settings other than cards."""

from fractions import Fraction
from random import Random

from tableodds.display.numbers import decimal_text
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    between,
    in_percent,
    over,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise

_TRIALS = (
    (
        "A drawing pin is dropped {n} times, and lands point up {k} times.",
        "landing point up",
        "drops",
    ),
    ("A goalkeeper faces {n} penalties, and saves {k} of them.", "a save", "penalties"),
    ("A bus makes {n} journeys, and is late on {k} of them.", "being late", "journeys"),
)


@skill
def relative_frequency(rng: Random, level: int) -> Exercise | None:
    """Find a relative frequency, and use it as an estimate."""
    (words, event, trials), size = pick(_TRIALS, rng), pick((20, 25, 40, 50, 80), rng)
    hits = between(3, size // 2, rng)
    facts, share = say(words, n=size, k=hits), Fraction(hits, size)
    if level == EASIER:
        return Exercise(
            question=say("{facts} Work out the relative frequency of {event}.", facts, event),
            answer=share,
            wrong={
                Fraction(hits, size - hits): "Divide by all the trials.",
                1 - share: "That is for the other trials.",
            },
            hints=["Put the times that it happened over all the trials."],
            solution=say(
                "It happened in {hits} of {size} trials: {fraction}.", hits, size, over(hits, size)
            ),
        )
    if level == ALIKE:
        more = size * between(3, 12, rng)
        return Exercise(
            question=say(
                "{facts} Use the relative frequency of {event} to estimate how often it happens "
                "in the next {more} {trials}.",
                facts,
                event,
                more,
                trials,
            ),
            answer=int(more * share),
            wrong={
                more // 2: "The two results need not be equally likely.",
                int(more * (1 - share)): "That is how often it does not.",
            },
            hints=["Multiply the relative frequency by the new number of trials."],
            solution=f"{hits}/{size} × {more} = {more * share}.",
        )
    overall = in_percent(25, 60, rng, 1)
    later = int(200 * overall) - hits
    return Exercise(
        question=say(
            "{facts} After 200 {trials} in all, the relative frequency of {event} is {overall}. "
            "How many more times has it happened?",
            facts,
            trials,
            event,
            decimal_text(overall),
        ),
        answer=later,
        wrong={
            later + hits: "That includes the first ones.",
            (200 - size) * overall: "That relative frequency is for all the trials.",
        },
        hints=["Find how often it has happened in all."],
        solution=say(
            "In all, {working}. So {working2}.",
            f"200 × {decimal_text(overall)} = {later + hits}",
            f"{later + hits} − {hits} = {later}",
        ),
    )
