"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds.display.numbers import decimal_text, percent_text
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    HARDER,
    between,
    in_percent,
    skill,
    some,
)
from tableodds_lessons.questions.exercise import Exercise


def _wheel(rng: Random) -> tuple[int, int, int, int, str]:
    """Return its parts, how many pay the small prize, the two prizes, and all that in words."""
    parts, some_win = pick((5, 6, 8, 10, 12), rng), between(2, 3, rng)
    small, large = between(1, 5, rng), between(6, 40, rng)
    words = say(
        "A fair spinner has {parts} equal parts. {some_win} of them each pay {tokens}, and one "
        "pays {large}. The rest pay nothing.",
        parts,
        some_win,
        some(small, "token"),
        large,
    )
    return parts, some_win, small, large, words


@skill
def expected_prize(rng: Random, level: int) -> Exercise | None:
    """Find an expected value, and an expected profit."""
    if level == EASIER:
        chance, prize = in_percent(5, 45, rng), 4 * between(2, 25, rng)
        return Exercise(
            question=say(
                "A game pays {prize} tokens with probability {chance}, and otherwise nothing. "
                "Work out the expected prize.",
                prize,
                decimal_text(chance),
            ),
            answer=prize * chance,
            wrong={
                Fraction(prize, 2): "Winning and losing are not equally likely.",
                prize * (1 - chance): "Use the probability of winning.",
            },
            hints=["Multiply the prize by its probability."],
            solution=f"{prize} × {decimal_text(chance)} = {decimal_text(prize * chance)}.",
        )
    parts, some_win, small, large, words = _wheel(rng)
    mean = Fraction(some_win * small + large, parts)
    working = f"{small} × {some_win}/{parts} + {large} × 1/{parts} = {mean}"
    if level == ALIKE:
        return Exercise(
            question=say("{words} Work out the expected prize for one spin.", words),
            answer=mean,
            wrong={
                Fraction(small + large, parts): say(
                    "{some_win} parts pay the small prize.", some_win
                ),
                Fraction(small + large, 3): "The prizes are not equally likely.",
            },
            hints=["Multiply each prize by its probability, and add."],
            solution=f"{working}.",
        )
    price, plays = int(mean) + between(1, 2, rng), parts * 10 * between(1, 6, rng)
    profit = int(plays * (price - mean))
    return Exercise(
        question=say(
            "{words} A spin costs {tokens}. Work out the stall's expected profit from {plays} "
            "spins.",
            words,
            some(price, "token"),
            plays,
        ),
        answer=profit,
        wrong={
            plays * price: "Take away the prizes.",
            int(plays * mean): "That is what it pays out.",
        },
        hints=["Find what it takes in, and what it expects to pay out."],
        solution=say(
            "The expected prize is {working}. So {working2}.",
            working,
            f"{plays} × {price} − {plays} × {mean} = {profit}",
        ),
    )


@skill
def fair_price(rng: Random, level: int) -> Exercise | None:
    """Choose a price or a prize that makes a game fair."""
    if level == EASIER:
        tickets, price = 10 * between(2, 30, rng), between(2, 40, rng)
        return Exercise(
            question=say(
                "A raffle sells {tickets} tickets, and has one prize of {number} tokens. What is "
                "the fair price of a ticket?",
                tickets,
                f"{tickets * price:,}",
            ),
            answer=price,
            wrong={
                tickets * price // 2: "A ticket is much more likely to lose than to win.",
                Fraction(
                    1, tickets
                ): "That is the probability of winning. Multiply it by the prize.",
            },
            hints=["The fair price is the expected prize."],
            solution=f"{tickets * price:,} ÷ {tickets} = {price}.",
        )
    (parts, some_win, small, _, _), price = _wheel(rng), between(2, 9, rng)
    kept = in_percent(10, 50, rng, 10) if level == HARDER else Fraction(0)
    paid = parts * price * (1 - kept)
    large = paid - some_win * small
    if large <= small or large.denominator > 1:
        return None
    aim = (
        say("the stall keep {kept} of its takings, in the long run", percent_text(kept))
        if kept
        else "the game fair"
    )
    return Exercise(
        question=say(
            "A fair spinner has {parts} equal parts, and a spin costs {price} tokens. {some_win} "
            "parts each pay {tokens}, one pays a large prize, and the rest pay nothing. Which "
            "large prize makes {aim}?",
            parts,
            price,
            some_win,
            some(small, "token"),
            aim,
        ),
        answer=int(large),
        wrong={
            int(paid): "That is what all the parts pay together.",
            int(paid) - small: say("{some_win} parts pay the small prize.", some_win),
        },
        hints=[say("Imagine {parts} spins, with each part coming up once.", parts)],
        solution=say(
            "{parts} spins cost {number}, and should pay {paid}. So {working}.",
            parts,
            parts * price,
            paid,
            f"{paid} − {some_win} × {small} = {large}",
        ),
    )


SKILLS = (expected_prize, fair_price)
