"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds.words import say
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    HARDER,
    between,
    falling,
    over,
    skill,
    some,
)
from tableodds_lessons.questions.exercise import Exercise


@skill
def token_chance(rng: Random, level: int) -> Exercise | None:
    """Count the tokens that lead to a space."""
    spaces, numbers = between(7, 14, rng), between(3, 6, rng)
    ahead, seen = between(1, numbers + 1, rng), between(2, 5, rng) * (level == ALIKE)
    ways, left = 1 + (ahead <= numbers), spaces + numbers - seen
    chance, works = (
        Fraction(ways, left),
        "His space's picture "
        + (say("and the {ahead} work", ahead) if ways > 1 else "alone works"),
    )
    asked = "You turn over one token. What is the chance that it takes you to him?"
    solution = say(
        "{works}, out of {left} face-down tokens: {fraction}.", works, left, over(ways, left)
    )
    wrong = {
        Fraction(3 - ways, left): say(
            "Check both kinds of token. Is there one that says {ahead}?", ahead
        ),
        Fraction(1, spaces): "The spaces are not equally likely. Count tokens.",
    }
    if level == ALIKE:
        asked = say(
            "{seen} pictures of other spaces are face up, and out of play. {asked}", seen, asked
        )
        wrong[Fraction(ways, left + seen)] = "The tokens that are face up cannot be turned over."
    if level == HARDER:
        written, none = falling(left - ways, left, 3)
        asked = (
            "You turn over three tokens, and use any one. What is the chance that you can reach "
            "him?"
        )
        wrong = {
            chance: "That is with one token.",
            1 - (1 - chance) ** 3: "That puts each token back. The three are different.",
        }
        chance = 1 - none
        solution = say(
            "{works}. All three miss with chance {working}. So it is {working2}.",
            works,
            f"{written} = {none}",
            f"1 − {none} = {chance}",
        )
    return Exercise(
        question=say(
            "A path goes round {spaces} spaces. The face-down tokens are the numbers 1 to "
            "{numbers}, which move you that far, and one picture of each space, which takes you "
            "there. Martin is {spaces2} ahead of you. {asked}",
            spaces,
            numbers,
            some(ahead, "space"),
            asked,
        ),
        answer=chance,
        wrong=wrong,
        hints=["Which picture works? Does any number work?", "How many tokens are face down?"],
        solution=solution,
    )


def _signed(number: int) -> str:
    return str(number).replace("-", "−")


@skill
def read_a_difference(rng: Random, level: int) -> Exercise | None:
    """Say what a difference and its margin do and do not show."""
    if level == HARDER:
        return _games_to_tell(rng)
    before, change, margin = between(30, 70, rng), between(-8, 8, rng), between(2, 7, rng)
    low, high = change - margin, change + margin
    if 0 in (change, low, high):
        return None
    told = say(
        "Games take a mean of {before} turns with the old rule, and {number} with a new one. The "
        "change has a margin of {margin} turns either way.",
        before,
        before + change,
        margin,
    )
    interval = say(
        "The change is {signed} turns, so its interval runs from {signed2} to {signed3}.",
        _signed(change),
        _signed(low),
        _signed(high),
    )
    if level == EASIER:
        return Exercise(
            question=say(
                "{told} What are the lowest and the highest change that fit? A shorter game is a "
                "negative change.",
                told,
            ),
            answer={"lowest": low, "highest": high},
            wrong={(-high, -low): "Take the old mean from the new one, not the new from the old."},
            hints=["Find the change, and go one margin each way from it."],
            solution=interval,
        )
    way = "shorter" if change < 0 else "longer"
    real, every = (
        say("The new rule makes games {way}, on average.", way),
        say("It makes every game {way}.", way),
    )
    same, unsure = (
        "It makes no difference.",
        "These games do not show whether it makes a difference.",
    )
    is_clear = low * high > 0
    replies = {
        real: "Is 0 inside the interval?",
        every: "The interval is about the mean. Single games vary much more.",
        same: "Changes other than 0 fit these games.",
        unsure: "Is 0 inside the interval?",
    }
    answer = real if is_clear else unsure
    return Exercise(
        question=say("{told} Which is the best report on the new rule?", told),
        choices=list(replies),
        answer=answer,
        wrong={choice: reply for choice, reply in replies.items() if choice != answer},
        hints=["Find the interval for the change. No change would be 0."],
        solution=say(
            "{interval} That {which} 0. {answer}",
            interval,
            "leaves out" if is_clear else "includes",
            answer,
        ),
    )


def _games_to_tell(rng: Random) -> Exercise:
    games, change, times = 50 * between(1, 12, rng), between(1, 3, rng), between(3, 6, rng)
    return Exercise(
        question=say(
            "In {games} games, a new rule saves a mean of {turns}, with a margin of {number} "
            "turns. A margin shrinks like 1/√n, for n games. How many games in all would make the "
            "margin half of that saving?",
            games,
            some(2 * change, "turn"),
            change * times,
        ),
        answer=games * times**2,
        wrong={games * times: "The margin shrinks with the square root, so it takes far more."},
        hints=["How many times smaller must the margin be?", "Square that."],
        solution=say(
            "The margin must fall from {number} to {change}, which is {times} times smaller. That "
            "takes {working}.",
            change * times,
            change,
            times,
            f"{games} × {times} × {times} = {games * times**2:,}",
        ),
    )


SKILLS = (token_chance, read_a_difference)
