"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds import Deck
from tableodds.words import one, say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.guff.exam import addition_rule
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    HARDER,
    between,
    contents,
    falling,
    goods,
    over,
    plural,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise


@skill
def either_one(rng: Random, level: int) -> Exercise | None:
    """Find the chance of one thing or another, counting any overlap once."""
    if level == HARDER:
        return _the_overlap(rng)
    mine, shared, theirs, _ = kinds = goods(4, rng)
    deck = Deck({**{kind: between(1, 5, rng) for kind in sorted(kinds)}, "dog": 1})
    a, b, size = deck[mine], deck[theirs], deck.size
    if level == EASIER:
        return Exercise(
            question=say(
                "A deck has {contents}. You flip one card. What is the probability that its "
                "picture is {a_mine} or {a_theirs}? Guff does not count this time.",
                contents(deck),
                one(mine),
                one(theirs),
            ),
            picture=pictures.cards(deck),
            answer=Fraction(a + b, size),
            wrong={
                Fraction(a * b, size**2): "You multiplied. “Or” gives more ways to win, not fewer.",
                Fraction(2, 5): "That is two kinds out of five. Count the cards.",
            },
            hints=["Count the cards of both kinds together."],
            solution=say(
                "No card is both, so add: {working}.",
                f"{a}/{size} + {b}/{size} = {over(a + b, size)}",
            ),
        )
    both = deck[shared] + 1
    return Exercise(
        question=say(
            "A deck has {contents}. You need {a_mine} and {a_shared}. Your rival needs {a_shared} "
            "and {a_theirs}. Guff helps anyone. What is the probability that one flip helps at "
            "least one of you?",
            contents(deck),
            one(mine),
            one(shared),
            one(theirs),
        ),
        picture=pictures.cards(deck),
        answer=Fraction(a + b + both, size),
        wrong={
            Fraction(both, size): "Those cards help both of you. Helping one is enough.",
            Fraction(a + b + 2 * both, size): "Some cards help you both. You counted them twice.",
        },
        hints=["Mark the cards that help you, and then your rival's. Count each marked card once."],
        solution=say(
            "{number} cards help you, {number2} help your rival, and {both} help both. So "
            "{working} cards help: {fraction}.",
            a + both,
            b + both,
            both,
            f"{a + both} + {b + both} − {both} = {a + b + both}",
            over(a + b + both, size),
        ),
    )


def _the_overlap(rng: Random) -> Exercise:
    a, b, both, neither = (between(2, 9, rng) for _ in range(4))
    size, mine, theirs = a + b + both + neither, a + both, b + both
    return Exercise(
        question=say(
            "A deck has {size} cards. {mine} of them help you, {theirs} help your rival, and "
            "{neither} help nobody. What is the probability that one flip helps both of you?",
            size,
            mine,
            theirs,
            neither,
        ),
        answer=Fraction(both, size),
        wrong={
            Fraction(size - neither, size): "That is the chance that it helps at least one of you.",
            Fraction(mine * theirs, size**2): "There is only one flip, so do not multiply. Count.",
        },
        hints=[
            "How many cards help somebody?",
            say("Why is {working} more than that?", f"{mine} + {theirs}"),
        ],
        solution=say(
            "{working} cards help somebody. Adding counts the overlap twice, so it has {working2} "
            "cards: {fraction}.",
            f"{size} − {neither} = {size - neither}",
            f"{mine} + {theirs} − {size - neither} = {both}",
            over(both, size),
        ),
    )


@skill
def at_least_one(rng: Random, level: int) -> Exercise | None:
    """Find the chance of at least one hit from the chance of none."""
    (good, other), hits, misses = goods(2, rng), between(2, 5, rng), between(3, 12, rng)
    deck, size, flips = Deck({good: hits, other: misses}), hits + misses, 2 + (level == HARDER)
    written, none = falling(misses, size, flips)
    told = (
        say(" The chance that both are {others} is {none}.", plural(other), none)
        if level == EASIER
        else ""
    )
    wrong = {
        none: say("That is the chance of no {good} at all. You want the opposite.", good),
        1 - Fraction(misses, size) ** flips: "That puts each card back. A flipped card is gone.",
        flips * Fraction(hits, size): "You added the flips' chances. That counts a try with two "
        "hits twice.",
    }
    return Exercise(
        question=say(
            "A deck has {contents}. You flip {flips} different cards.{told} What is the "
            "probability of at least one {good}?",
            contents(deck),
            flips,
            told,
            good,
        ),
        picture=pictures.cards(deck),
        answer=1 - none,
        wrong=wrong,
        hints=["“At least one” is the opposite of “none”."]
        + (["Multiply along the path on which every flip misses."] if level != EASIER else []),
        solution=(
            say("Every flip misses with chance {working}. ", f"{written} = {none}")
            if level != EASIER
            else ""
        )
        + say("At least one is the opposite of none: {working}.", f"1 − {none} = {1 - none}"),
    )


@skill
def flips_to_be_certain(rng: Random, level: int) -> Exercise | None:
    """Use the worst possible luck to say when a hit is certain."""
    if level == EASIER:
        return _one_more_than_the_misses(rng)
    first, second, *_ = kinds = goods(4, rng)
    counts = {kind: between(2, 8, rng) for kind in sorted(kinds)}
    deck = Deck(counts | {"dog": 1} if level == ALIKE else counts)
    if level == ALIKE:
        misses, aim = deck.size - deck[first] - 1, say("{a_first} or Guff", one(first))
        worst = say("all {misses} other cards come first", misses)
        slip = {misses + 2: "Guff will do as well, so he is not a miss."}
    else:
        rare, common = sorted((first, second), key=counts.__getitem__)
        misses, aim = (
            deck.size - deck[rare],
            say("both {a_first} and {a_second}", one(first), one(second)),
        )
        worst = say("the {rares} come last, after all {misses} other cards", plural(rare), misses)
        slip = {
            misses - deck[common] + 2: "Your first two useful cards could be of the same kind.",
            deck.size - deck[common] + 1: "Worse luck is possible. Which kind is rarer?",
        }
    return Exercise(
        question=say(
            "A deck has {contents}. You flip its cards one by one, and leave them face up. How "
            "many must you flip to be certain of {aim}?",
            contents(deck),
            aim,
        ),
        picture=pictures.cards(deck) if deck.size <= 18 else None,
        answer=misses + 1,
        wrong=slip | {misses: "With the worst luck, you are still waiting after that many."},
        hints=["Imagine the worst possible luck. Which cards come first?"],
        solution=say(
            "With the worst luck, {worst}. So you need {working}.",
            worst,
            f"{misses} + 1 = {misses + 1}",
        ),
    )


def _one_more_than_the_misses(rng: Random) -> Exercise:
    hits, misses = between(2, 6, rng), between(4, 28, rng)
    return Exercise(
        question=say(
            "In a deck, {hits} cards help and {misses} do not. You flip its cards one by one, and "
            "leave them face up. How many must you flip to be certain of a card that helps?",
            hits,
            misses,
        ),
        answer=misses + 1,
        wrong={
            misses: "With the worst luck, all of those are misses.",
            hits + misses: "You do not need them all. Stop when the misses must have run out.",
        },
        hints=["Imagine the worst possible luck. How many misses could come first?"],
        solution=say(
            "All {misses} misses could come first, so you need {working}.",
            misses,
            f"{misses} + 1 = {misses + 1}",
        ),
    )


SKILLS = (addition_rule, either_one, at_least_one, flips_to_be_certain)
