"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds.display.numbers import decimal_text
from tableodds.probability.seeds import pick
from tableodds_lessons.course import pictures
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    HARDER,
    between,
    goods,
    one,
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
    told = f"For one pair, {first} of {few} flips helped. For another, {second} of {many} did."
    working = ""
    if level == HARDER:
        told = (
            f"One pair made {few} flips, and {100 * shares[0]}% helped. Another made {many} "
            f"flips, and {100 * shares[1]}% helped."
        )
        working = f"The pairs' helpful flips were {first} and {second}. "
    return Exercise(
        question=f"{told} What share of all their flips helped?",
        answer=Fraction(hits, flips),
        wrong={
            shares[0] + shares[1]: "Add the flips, not the shares.",
            (shares[0] + shares[1]) / 2: "That is halfway between the two shares. The longer run "
            "should count for more.",
        },
        hints=["How many flips helped, counting both pairs?", "How many flips were there in all?"],
        solution=f"{working}{first} + {second} = {hits} flips helped, out of {few} + {many} = "
        f"{flips}. That is {over(hits, flips)}.",
    )


def _one_run(rng: Random) -> Exercise:
    flips = pick((10, 20, 25, 50), rng)
    hits = between(2, flips - 2, rng)
    return Exercise(
        question=f"A pair flipped some cards. {hits} flips helped, and {flips - hits} did not. "
        "What share of their flips helped?",
        answer=Fraction(hits, flips),
        wrong={
            Fraction(hits, flips - hits): "Compare the helpful flips with all the flips.",
            Fraction(flips - hits, flips): "That is the share that did not help.",
        },
        hints=["How many flips were there in all?"],
        solution=f"There were {hits} + {flips - hits} = {flips} flips: {over(hits, flips)}.",
    )


@skill
def estimate_the_deck(rng: Random, level: int) -> Exercise | None:
    """Estimate what is in a deck from a long run of flips."""
    if level == HARDER:
        return _size_of_the_deck(rng)
    size = pick((10, 20, 25) if level == EASIER else (10, 20, 25, 40), rng)
    helpful, flips = between(2, size - 2, rng), 100 if level == EASIER else 1000
    hits = helpful * flips // size + (0 if level == EASIER else pick((-7, -4, -3, 3, 6, 8), rng))
    told, working = f"In {flips} flips, {hits} helped.", ""
    wrong: dict[object, str] = {size - helpful: "That is about how many do not help."}
    if level == ALIKE:
        early = between(1, 4, rng)
        told = f"Of the first 5 flips, {early} helped. Of all 1,000 flips, {hits} helped."
        working = "The long run says more than the short one. "
        wrong[early * size // 5] = "That trusts five flips. A thousand flips tell you much more."
    return Exercise(
        question=f"A mystery deck has {size} cards. Each card that is flipped is shuffled back in. "
        f"{told} What is your best estimate of how many of its cards help?",
        picture=pictures.cards([pictures.BACK] * size, most=10) if size <= 20 else None,
        answer=helpful,
        wrong=wrong | {hits: f"That many flips helped, but the deck has only {size} cards."},
        hints=["What share of all the flips helped?", f"Take that share of {size} cards."],
        solution=f"{working}{hits}/{flips} × {size} = {decimal_text(Fraction(hits * size, flips))}"
        f". So the best estimate is {helpful} cards.",
    )


def _size_of_the_deck(rng: Random) -> Exercise | None:
    (good,), known, times = goods(1, rng), between(2, 9, rng), pick((3, 4, 5, 6, 8, 10), rng)
    flips = times * pick((100, 200), rng)
    hits = flips // times + pick((-2, -1, 1, 2), rng)
    if abs(Fraction(known * flips, hits) - known * times) > Fraction(2, 5):
        return None  # dividing exactly, and then rounding, would give another answer
    return Exercise(
        question=f"A mystery deck has exactly {some(known, good)}, and some other cards. Each card "
        f"that is flipped is shuffled back in. In {flips:,} flips, {one(good)} came up {hits} "
        "times. What is your best estimate of how many cards the deck has?",
        answer=known * times,
        wrong={
            times: f"About 1 card in {times} is {one(good)}. But the deck has {known} of them.",
            known * (times - 1): f"Those are the other cards. Count the {plural(good)} too.",
        },
        hints=[f"About one flip in how many was {one(good)}?"],
        solution=f"{hits} in {flips:,} is close to 1 in {times}. So the deck has about "
        f"{known} × {times} = {known * times} cards.",
    )


SKILLS = (relative_frequency, pooled_share, estimate_the_deck)
