"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds import Deck
from tableodds.display.numbers import either
from tableodds.words import one, say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.a_miss.exam import tree_diagram
from tableodds_lessons.course.practising import (
    EASIER,
    HARDER,
    between,
    contents,
    falling,
    goods,
    over,
    plural,
    skill,
    some,
)
from tableodds_lessons.questions.exercise import Exercise


def _two_kinds(rng: Random) -> tuple[str, str, Deck]:
    good, other = goods(2, rng)
    return good, other, Deck({good: between(2, 7, rng), other: between(4, 11, rng)})


@skill
def after_a_miss(rng: Random, level: int) -> Exercise | None:
    """Change a chance when cards have been seen and stay out."""
    good, other, deck = _two_kinds(rng)
    if level == HARDER:
        return _misses_so_far(good, other, rng)
    found, missed = (0, 1) if level == EASIER else (between(0, 1, rng), between(2, 3, rng))
    hits, left = deck[good] - found, deck.size - found - missed
    seen = some(missed, other) + (say(" and {good}", some(found, good)) if found else "")
    return Exercise(
        question=say(
            "A deck has {contents}. You flip {seen}, and what you flip stays face up. What is the "
            "probability that the next card is {a_good}?",
            contents(deck),
            seen,
            one(good),
        ),
        picture=pictures.cards([other] * missed + [good] * found + [pictures.BACK] * left),
        answer=Fraction(hits, left),
        wrong={
            Fraction(hits - 1, left): say(
                "Count again. How many {goods} are still face down?", plural(good)
            ),
            Fraction(hits, deck.size): "Fewer cards are face down now.",
            Fraction(deck[good], deck.size): "That was the chance before you saw any cards.",
        },
        hints=[
            "How many cards are still face down?",
            say("How many of them are {goods}?", plural(good)),
        ],
        solution=say(
            "The {left} cards that are left include {good}: {fraction}.",
            left,
            some(hits, good),
            over(hits, left),
        ),
    )


def _misses_so_far(good: str, other: str, rng: Random) -> Exercise:
    hits, times, missed = between(2, 5, rng), between(2, 5, rng), between(2, 22, rng)
    left = hits * times
    deck = Deck({good: hits, other: left - hits + missed})
    return Exercise(
        question=say(
            "A deck has {contents}. So far you have flipped only {others}, and they stay face up. "
            "The chance that the next card is {a_good} is now 1/{times}. How many cards have you "
            "flipped?",
            contents(deck),
            plural(other),
            one(good),
            times,
        ),
        answer=missed,
        wrong={
            left: "That is how many are still face down.",
            deck.size - times: say(
                "1/{times} is in its lowest terms. More cards than that are left.", times
            ),
        },
        hints=[
            say(
                "All the {goods} are still face down. They are 1/{times} of how many cards?",
                plural(good),
                times,
            )
        ],
        solution=say(
            "{working} cards must be face down. So you have flipped {working2}.",
            f"{hits} × {times} = {left}",
            f"{deck.size} − {left} = {missed}",
        ),
    )


@skill
def two_draws(rng: Random, level: int) -> Exercise | None:
    """Multiply along a tree's paths when the first card stays out."""
    good, other, deck = _two_kinds(rng)
    hits, misses, size = deck[good], deck[other], deck.size
    first, second = Fraction(misses, size), Fraction(hits, size - 1)
    path, written = first * second, f"{misses}/{size} × {hits}/{size - 1}"
    asked = say("What is the chance of {a_other} first, and then {a_good}?", one(other), one(good))
    solution, orders = say("Multiply along the path: {working}.", f"{written} = {path}"), 1
    wrong = {second: "That is the second flip alone. The first has to happen too."}
    if level == EASIER:
        asked = say(
            "The first is {a_other} with chance {fraction}. After that, the second is {a_good} "
            "with chance {fraction2}. What is the chance that both happen?",
            one(other),
            f"{misses}/{size}",
            one(good),
            f"{hits}/{size - 1}",
        )
        wrong[first + second] = "You added. Both must happen, so it is less likely than either."
    if level == HARDER:
        asked, orders = "What is the chance of one of each kind, in either order?", 2
        solution = say(
            "One order has chance {working}. The other has {working2}. Add them: {working3}.",
            f"{written} = {path}",
            f"{hits}/{size} × {misses}/{size - 1} = {path}",
            f"{path} + {path} = {2 * path}",
        )
        wrong = {path: "That is one order. The two kinds can also come the other way round."}
    wrong[orders * first * (1 - first)] = "That puts the first card back. One card fewer is left."
    return Exercise(
        question=say(
            "A deck has {contents}. You flip two different cards. {asked}", contents(deck), asked
        ),
        picture=pictures.cards(deck),
        answer=orders * path,
        wrong=wrong,
        hints=["Draw a tree, and find the paths that fit.", "Multiply along a path."],
        solution=solution,
    )


@skill
def cards_or_die(rng: Random, level: int) -> Exercise | None:
    """Tell tries that change the chances from tries that do not."""
    if level == EASIER:
        return _shuffled_back(rng)
    (good, other), faces, scale = goods(2, rng), between(1, 4, rng), between(2, 4, rng)
    hits, size, missed = faces * scale, 6 * scale, between(1, 4, rng)
    if missed >= size - hits:
        return None
    deck, roll, winning = (
        Deck({good: hits, other: size - hits}),
        Fraction(faces, 6),
        range(7 - faces, 7),
    )
    flip, left = Fraction(hits, size - missed), size - missed
    asked = "the next try is a hit"
    solution = say(
        "{left} cards are left, so the cards give {fraction}. The die still has all its faces, so "
        "it gives {fraction2}.",
        left,
        over(hits, left),
        over(faces, 6),
    )
    if level == HARDER:
        written, flip = falling(hits, left, 2)
        asked, roll = "the next two tries are both hits", roll**2
        solution = say(
            "{left} cards are left, and each hit uses one up: {working}. The die never changes: "
            "{working2}.",
            left,
            f"{written} = {flip}",
            f"{faces}/6 × {faces}/6 = {roll}",
        )
    times = ("once", "twice", "3 times", "4 times")[missed - 1]
    return Exercise(
        question=say(
            "A deck has {contents}. A hit is {a_good}, and flipped cards stay face up. On a die, "
            "a hit is a {listed}. You have just missed {times} with the cards, and {times} with "
            "the die. For each, what is the probability that {asked}?",
            contents(deck),
            one(good),
            either(winning),
            times,
            asked,
        ),
        picture=pictures.beside(
            pictures.cards([other] * missed + [pictures.BACK] * left),
            pictures.die_faces(winning),
        )
        if size <= 18
        else pictures.die_faces(winning),
        answer={"cards": flip, "die": roll},
        wrong={
            (roll, roll): "The cards are not like the die. A flipped card is used up.",
            (flip, flip): "The die is not like the cards. A face that you roll is still there.",
        },
        hints=["What is left of the deck? What is left of the die?"],
        solution=solution,
    )


def _shuffled_back(rng: Random) -> Exercise:
    (good, other, deck), missed = _two_kinds(rng), between(2, 3, rng)
    hits, size = deck[good], deck.size
    return Exercise(
        question=say(
            "A deck has {contents}. After every flip, you put the card back and shuffle. You have "
            "just flipped {a_other} {missed} times running. What is the probability that the next "
            "card is {a_good}?",
            contents(deck),
            one(other),
            missed,
            one(good),
        ),
        picture=pictures.cards(deck),
        answer=Fraction(hits, size),
        wrong={
            Fraction(hits, size - missed): "Those cards went back, so none is used up.",
            1: "A hit is never due. The deck does not know what you flipped before.",
        },
        hints=["Which cards are in the deck now?"],
        solution=say(
            "All {size} cards are in the deck again, so it is still {fraction}.",
            size,
            over(hits, size),
        ),
    )


SKILLS = (tree_diagram, after_a_miss, two_draws, cards_or_die)
