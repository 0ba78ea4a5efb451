"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds.display.numbers import decimal_text
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    HARDER,
    between,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise

_RULE = "A share found from n games has a margin of about 1/√n."


@skill
def margin(rng: Random, level: int) -> Exercise | None:
    """Relate the number of games to the margin 1/√n."""
    if level == HARDER:
        return _more_games(rng)
    if level == EASIER:
        root = pick((*range(5, 21), 25, 30, 40, 50, 60, 80, 100), rng)
        return Exercise(
            question=say("{rule} What is the margin for {number} games?", _RULE, f"{root**2:,}"),
            answer=Fraction(1, root),
            places=3,
            wrong={
                Fraction(1, root**2): "Take the square root first.",
                root: "That is √n. The margin is 1 divided by it.",
            },
            hints=[say("Which number times itself makes {number}?", f"{root**2:,}")],
            solution=say(
                "{working}, so the margin is 1/{root}.", f"{root} × {root} = {root**2:,}", root
            ),
        )
    root = pick((5, 8, 10, 16, 20, 25, 40, 50, 80, 100, 125, 200, 250, 400, 500, 1000), rng)
    points = decimal_text(Fraction(100, root))
    return Exercise(
        question=say("{rule} How many games give a margin of {points}% either way?", _RULE, points),
        answer=root**2,
        wrong={root: "That is √n. Square it.", 2 * root: "You doubled √n. Square it."},
        hints=[say("Write {points}% as 1 over a whole number.", points)],
        solution=say(
            "{points}% is 1/{root}, so √n is {root}, and n is {working}.",
            points,
            root,
            f"{root} × {root} = {root**2:,}",
        ),
    )


def _more_games(rng: Random) -> Exercise:
    games, times = 50 * between(2, 16, rng), between(2, 5, rng)
    share, needed = (
        ("half", "a third of", "a quarter of", "a fifth of")[times - 2],
        games * times**2,
    )
    return Exercise(
        question=say(
            "{rule} You have played {games} games, and you want {share} your present margin. How "
            "many more games must you play?",
            _RULE,
            games,
            share,
        ),
        answer=needed - games,
        wrong={
            games * times: "The margin shrinks with the square root, so it takes far more.",
            games * (times - 1): "The margin shrinks with the square root, so it takes far more.",
            needed: "That is the number in all. You have played some already.",
        },
        hints=[say("√n must be {times} times as large. What does that do to n?", times)],
        solution=say(
            "√n must be {times} times as large, so you need {working} games in all. The rest are "
            "{working2}.",
            times,
            f"{games} × {times} × {times} = {needed:,}",
            f"{needed:,} − {games} = {needed - games:,}",
        ),
    )


@skill
def lowest_chance(rng: Random, level: int) -> Exercise | None:
    """Say which true chances fit a share of wins."""
    if level == HARDER:
        return _wins_needed(rng)
    root, percent = pick((10, 20, 25, 50, 100), rng), between(40, 75, rng)
    share, points, games = Fraction(percent, 100), 100 // root, root**2
    if (share * games).denominator > 1:
        return None
    told = say(
        "A strategy wins {percent}% of its games, with a margin of {points} percentage points.",
        percent,
        points,
    )
    working = ""
    if level == ALIKE:
        told = say(
            "{rule} A strategy wins {int} of {games} games.",
            _RULE,
            f"{int(share * games):,}",
            f"{games:,}",
        )
        working = say(
            "The share is {percent}%, and the margin is 1/{root}, or {points}%. ",
            percent,
            root,
            points,
        )
    return Exercise(
        question=say("{told} What is the lowest true chance of winning that fits?", told),
        answer=share - Fraction(1, root),
        wrong={
            share: "That is the share. The true chance could be lower by the margin.",
            share + Fraction(1, root): "That is the highest chance that fits.",
        },
        hints=["The interval runs from the share less the margin to the share plus the margin."],
        solution=say(
            "{working}Take the margin away: {percent}% − {points}% = {number}%.",
            working,
            percent,
            points,
            percent - points,
        ),
    )


def _wins_needed(rng: Random) -> Exercise:
    root = pick((*range(10, 42, 2), 50, 60, 70, 80, 90, 100), rng)
    games, half = root**2, root**2 // 2
    return Exercise(
        question=say(
            "{rule} You will play {games} games. What is the fewest wins for which every true "
            "chance that fits is above a half?",
            _RULE,
            f"{games:,}",
        ),
        answer=half + root + 1,
        wrong={
            half + 1: "That share is above a half, but its interval reaches below it.",
            half + root: "Then a half itself just fits. You need one more.",
        },
        hints=["Find the margin as a share, and then as a number of games."],
        solution=say(
            "The margin is 1/{root} of the games, which is {root} wins. You must beat half by "
            "more than that: {working}.",
            root,
            f"{half:,} + {root} + 1 = {half + root + 1:,}",
        ),
    )


SKILLS = (margin, lowest_chance)
