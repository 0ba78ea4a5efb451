"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds.display.numbers import decimal_text
from tableodds.probability.seeds import pick
from tableodds.words import one, say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    HARDER,
    between,
    goods,
    over,
    plural,
    skill,
    some,
)
from tableodds_lessons.course.thousand_flips.exam import relative_frequency
from tableodds_lessons.questions.exercise import Exercise


@skill
def pooled_share(rng: Random, level: int) -> Exercise | None:
    """Find the share of hits in one run of flips, or in several together."""
    if level == EASIER:
        return _one_run(rng)
    few, many = pick((4, 5, 10), rng), pick((20, 25, 40, 50), rng)
    first, second = between(1, few - 1, rng), between(4, many - 4, rng)
    shares, hits, flips = (Fraction(first, few), Fraction(second, many)), first + second, few + many
    if (100 * shares[1]).denominator > 1:
        return None
    told = say(
        "For one pair, {first} of {few} flips helped. For another, {second} of {many} did.",
        first,
        few,
        second,
        many,
    )
    working = ""
    if level == HARDER:
        told = say(
            "One pair made {few} flips, and {number}% helped. Another made {many} flips, and "
            "{number2}% helped.",
            few,
            100 * shares[0],
            many,
            100 * shares[1],
        )
        working = say("The pairs' helpful flips were {first} and {second}. ", first, second)
    return Exercise(
        question=say("{told} What share of all their flips helped?", told),
        answer=Fraction(hits, flips),
        wrong={
            shares[0] + shares[1]: "Add the flips, not the shares.",
            (shares[0] + shares[1]) / 2: "That is halfway between the two shares. The longer run "
            "should count for more.",
        },
        hints=["How many flips helped, counting both pairs?", "How many flips were there in all?"],
        solution=say(
            "{before}{hits} flips helped, out of {flips}. That is {fraction}.",
            working,
            f"{first} + {second} = {hits}",
            f"{few} + {many} = {flips}",
            over(hits, flips),
        ),
    )


def _one_run(rng: Random) -> Exercise:
    flips = pick((10, 20, 25, 50), rng)
    hits = between(2, flips - 2, rng)
    return Exercise(
        question=say(
            "A pair flipped some cards. {hits} flips helped, and {number} did not. What share of "
            "their flips helped?",
            hits,
            flips - hits,
        ),
        answer=Fraction(hits, flips),
        wrong={
            Fraction(hits, flips - hits): "Compare the helpful flips with all the flips.",
            Fraction(flips - hits, flips): "That is the share that did not help.",
        },
        hints=["How many flips were there in all?"],
        solution=say(
            "There were {working} flips: {fraction}.",
            f"{hits} + {flips - hits} = {flips}",
            over(hits, flips),
        ),
    )


@skill
def estimate_the_deck(rng: Random, level: int) -> Exercise | None:
    """Estimate what is in a deck from a long run of flips."""
    if level == HARDER:
        return _size_of_the_deck(rng)
    size = pick((10, 20, 25) if level == EASIER else (10, 20, 25, 40), rng)
    helpful, flips = between(2, size - 2, rng), 100 if level == EASIER else 1000
    hits = helpful * flips // size + (0 if level == EASIER else pick((-7, -4, -3, 3, 6, 8), rng))
    told, working = say("In {flips} flips, {hits} helped.", flips, hits), ""
    wrong: dict[object, str] = {size - helpful: "That is about how many do not help."}
    if level == ALIKE:
        early = between(1, 4, rng)
        told = say(
            "Of the first 5 flips, {early} helped. Of all 1,000 flips, {hits} helped.", early, hits
        )
        working = "The long run says more than the short one. "
        wrong[early * size // 5] = "That trusts five flips. A thousand flips tell you much more."
    return Exercise(
        question=say(
            "A mystery deck has {size} cards. Each card that is flipped is shuffled back in. "
            "{told} What is your best estimate of how many of its cards help?",
            size,
            told,
        ),
        picture=pictures.cards([pictures.BACK] * size, most=10) if size <= 20 else None,
        answer=helpful,
        wrong=wrong
        | {hits: say("That many flips helped, but the deck has only {size} cards.", size)},
        hints=[
            "What share of all the flips helped?",
            say("Take that share of {size} cards.", size),
        ],
        solution=say(
            "{before}{working}. So the best estimate is {helpful} cards.",
            working,
            f"{hits}/{flips} × {size} = {decimal_text(Fraction(hits * size, flips))}",
            helpful,
        ),
    )


def _size_of_the_deck(rng: Random) -> Exercise | None:
    (good,), known, times = goods(1, rng), between(2, 9, rng), pick((3, 4, 5, 6, 8, 10), rng)
    flips = times * pick((100, 200), rng)
    hits = flips // times + pick((-2, -1, 1, 2), rng)
    if abs(Fraction(known * flips, hits) - known * times) > Fraction(2, 5):
        return None  # dividing exactly, and then rounding, would give another answer
    return Exercise(
        question=say(
            "A mystery deck has exactly {good}, and some other cards. Each card that is flipped "
            "is shuffled back in. In {flips} flips, {a_good} came up {hits} times. What is your "
            "best estimate of how many cards the deck has?",
            some(known, good),
            f"{flips:,}",
            one(good),
            hits,
        ),
        answer=known * times,
        wrong={
            times: say(
                "About 1 card in {times} is {a_good}. But the deck has {known} of them.",
                times,
                one(good),
                known,
            ),
            known * (times - 1): say(
                "Those are the other cards. Count the {goods} too.", plural(good)
            ),
        },
        hints=[say("About one flip in how many was {a_good}?", one(good))],
        solution=say(
            "{hits} in {flips} is close to 1 in {times}. So the deck has about {working} cards.",
            hits,
            f"{flips:,}",
            times,
            f"{known} × {times} = {known * times}",
        ),
    )


SKILLS = (relative_frequency, pooled_share, estimate_the_deck)
