"""Practice questions with fresh numbers, at three levels."""

from collections import Counter
from fractions import Fraction
from random import Random

from tableodds.display.numbers import decimal_text, percent_text
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    HARDER,
    between,
    in_percent,
    over,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise

_CLAIMS = (
    (
        "A coin gave {k} heads in 12 tosses. Is it biased{side}? To test that, a fair coin's 12 "
        "tosses were simulated {n} times.",
        " towards heads",
        "Heads",
    ),
    (
        "In 12 tastings, a student named the right one of two drinks {k} times. Is that more than "
        "guessing{side}? To test that, 12 guesses were simulated {n} times.",
        "",
        "Right",
    ),
)


@skill
def simulated_p_value(rng: Random, level: int) -> Exercise | None:
    """Estimate a p-value from a simulation."""
    runs, got = pick((100, 200, 250, 400, 500), rng), between(8, 10, rng)
    counts = Counter(
        min(max(sum(rng.random() < 0.5 for _ in range(12)), 2), 10) for _ in range(runs)
    )
    tail = sum(n for heads, n in counts.items() if heads >= got)
    words, side, counted = _CLAIMS[0] if level == HARDER else pick(_CLAIMS, rng)
    facts = say(words, k=got, n=runs, side=", either way" if level == HARDER else side)
    if level == EASIER:
        return (
            Exercise(
                question=say(
                    "{facts} {tail} of those gave {got} or more. Estimate the p-value.",
                    facts,
                    tail,
                    got,
                ),
                answer=Fraction(tail, runs),
                wrong={
                    Fraction(got, 12): "That is the result itself. How often did luck do as well?",
                    1 - Fraction(tail, runs): "Count those that did at least as well.",
                },
                hints=["Put the simulations that did as well over all of them."],
                solution=f"{tail} ÷ {runs} = {decimal_text(Fraction(tail, runs))}.",
            )
            if tail > 1
            else None
        )
    low = sum(n for heads, n in counts.items() if heads <= 12 - got) * (level == HARDER)
    names = {2: "≤2", 10: "≥10"}
    which = (
        say("{got} or more, or else {number} or fewer", got, 12 - got)
        if level == HARDER
        else say("{got} or more", got)
    )
    return Exercise(
        question=say("{facts} Use the table to estimate the p-value.", facts),
        picture=pictures.grid(
            counted, {names.get(n, str(n)): {"Times": counts[n]} for n in range(2, 11)}
        ),
        answer=Fraction(tail + low, runs),
        wrong={Fraction(tail, runs): "Very few heads would be just as surprising."}
        if level == HARDER
        else {
            Fraction(tail - counts[got], runs): say("Count {got} itself too.", got),
            Fraction(got, 12): "That is the result itself.",
        },
        hints=["Count the simulations that are at least as extreme as the result."],
        solution=say(
            "{number} of the simulations gave {which}: {working}.",
            tail + low,
            which,
            f"{tail + low} ÷ {runs} = {decimal_text(Fraction(tail + low, runs))}",
        ),
    )


@skill
def wrong_verdicts(rng: Random, level: int) -> Exercise | None:
    """Work with Type I and Type II errors."""
    good, bad = 100 * between(3, 30, rng), 20 * between(1, 10, rng)
    alarm, miss = in_percent(1, 8, rng, 1), in_percent(10, 40, rng)
    false, missed = int(good * alarm), int(bad * miss)
    facts = say(
        "A factory tests {good} good bulbs and {bad} faulty ones. The null hypothesis is that a "
        "bulb is good. The test rejects {alarm} of good bulbs, and passes {miss} of faulty ones.",
        f"{good:,}",
        bad,
        percent_text(alarm),
        percent_text(miss),
    )
    first, second = (
        f"{good:,} × {percent_text(alarm)} = {false}",
        f"{bad} × {percent_text(miss)} = {missed}",
    )
    if level == EASIER:
        return Exercise(
            question=say("{facts} How many Type I errors are expected?", facts),
            answer=false,
            wrong={
                missed: "Those are Type II errors.",
                false + missed: "Only false alarms are of Type I.",
            },
            hints=["A Type I error rejects a good bulb."],
            solution=f"{first}.",
        )
    if level == ALIKE:
        return Exercise(
            question=say("{facts} How many wrong verdicts are expected in all?", facts),
            answer=false + missed,
            wrong={
                false: "Faulty bulbs that pass are errors too.",
                missed: "Good bulbs that are rejected are errors too.",
            },
            hints=["Count each kind of error, and add."],
            solution=say(
                "Type I: {first}. Type II: {second}. In all, {working}.",
                first,
                second,
                f"{false} + {missed} = {false + missed}",
            ),
        )
    return Exercise(
        question=say("{facts} What fraction of the rejected bulbs are expected to be good?", facts),
        answer=Fraction(false, false + bad - missed),
        wrong={
            alarm: "That is out of the good bulbs. Count out of the rejected ones.",
            Fraction(
                false, false + missed
            ): "The faulty bulbs that are rejected are those that do not pass.",
        },
        hints=["Count the good bulbs that are rejected, and the faulty ones that are."],
        solution=say(
            "{first} good bulbs are rejected, and {number} faulty ones: {fraction}.",
            first,
            bad - missed,
            over(false, false + bad - missed),
        ),
    )


SKILLS = (simulated_p_value, wrong_verdicts)
