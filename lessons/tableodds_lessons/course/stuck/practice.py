"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.practising import (
    EASIER,
    HARDER,
    between,
    falling,
    over,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise


@skill
def none_in_the_circle(rng: Random, level: int) -> Exercise | None:
    """Find the chance that a deal leaves out every useful card."""
    if level == HARDER:
        return _all_outside(rng)
    size, useful = between(6, 14, rng), 1 if level == EASIER else between(2, 4, rng)
    dealt = between(2, size - 2, rng) if level == EASIER else 3
    if size - useful < dealt:
        return None
    written, none = falling(size - useful, size, dealt)
    solution = say(
        "Each card dealt must be one of the useless ones that are left: {working}.",
        f"{written} = {none}",
    )
    hint = "Deal the cards one by one. How many useless ones are left each time?"
    if level == EASIER:
        hint = "The useful card is equally likely to be in any place. How many places are outside?"
        solution = say(
            "It can be in any of {size} places, and {number} of them are outside: ",
            size,
            size - dealt,
        )
        solution += f"{over(size - dealt, size)}."
    return Exercise(
        question=say(
            "A game has {size} cards, and you can use {useful} of them. After a shuffle, {dealt} "
            "are dealt into the circle. What is the probability that it has no card you can use?",
            size,
            useful,
            dealt,
        ),
        picture=pictures.cards(["pot"] * useful + ["tooth"] * (size - useful)),
        answer=none,
        wrong={
            1 - none: "That is the chance that it does have one.",
            Fraction(size - useful, size)
            ** dealt: "That puts each card back. A dealt card is gone.",
        },
        hints=[hint],
        solution=solution,
    )


def _all_outside(rng: Random) -> Exercise:
    pots, dealt, outside = between(2, 3, rng), between(6, 10, rng), between(6, 12, rng)
    size = dealt + outside
    written, none = falling(outside, size, pots + 1)
    return Exercise(
        question=say(
            "A game has {size} cards, which include {pots} pots and Guff. After a shuffle, "
            "{dealt} are dealt into the circle. What is the probability that it has no pot and no "
            "Guff?",
            size,
            pots,
            dealt,
        ),
        answer=none,
        places=3,
        wrong={
            falling(outside, size, pots)[1]: "Guff must be outside the circle too.",
            Fraction(outside, size)
            ** (pots + 1): "Each card outside leaves one place fewer there.",
        },
        hints=["It is quicker to place the useful cards than to deal the whole circle."],
        solution=say(
            "All {number} useful cards must take places among the {outside} outside the circle: "
            "{working}.",
            pots + 1,
            outside,
            f"{written} = {none}",
        ),
    )


@skill
def smallest_safe_circle(rng: Random, level: int) -> Exercise | None:
    """Show by counting places that a game cannot get stuck."""
    size, pots = between(14, 36, rng), between(2, 5, rng)
    players = (0, 1, between(2, 4, rng))[level]
    outside = pots + 2 * players + (level != EASIER)
    if size - outside < 4:
        return None
    told = (
        say("{pots} of them are useful. You are stuck if none of those is in the circle.", pots),
        say(
            "They include {pots} pots and Guff. You hold 2 other cards, and you are stuck if the "
            "circle has no pot and no Guff.",
            pots,
        ),
        say(
            "They include {pots} pots and Guff. Each of {players} players holds 2 other cards, "
            "and needs a pot or Guff. The game is stuck if the circle helps nobody.",
            pots,
            players,
        ),
    )[level]
    safe = size - outside + 1
    wrong = {safe - 1: "The cards that must be outside just fit there. Make the circle larger."}
    counted = say("all {pots} useful cards", pots)
    if level != EASIER:
        wrong[safe + 2 * players] = "The cards in hands are outside the circle too."
        wrong[safe + 1] = "Guff must be outside as well."
        counted = say(
            "the held cards, the pots and Guff, or {working},",
            f"{2 * players} + {pots} + 1 = {outside}",
        )
    if level == HARDER:
        wrong[size - players * (pots + 3) + 1] = (
            "They all wait for the same cards. Count those once."
        )
    return Exercise(
        question=say(
            "A game has {size} cards. {told} What is the smallest circle with which that can "
            "never happen?",
            size,
            told,
        ),
        answer=safe,
        wrong={size: reply for size, reply in wrong.items() if size > 0},
        hints=["How many cards must be outside the circle?", "Leave one place too few for them."],
        solution=say(
            "Being stuck needs {counted} outside the circle. Leave room for only {number}: "
            "{working}.",
            counted,
            outside - 1,
            f"{size} − {outside - 1} = {safe}",
        ),
    )


SKILLS = (none_in_the_circle, smallest_safe_circle)
