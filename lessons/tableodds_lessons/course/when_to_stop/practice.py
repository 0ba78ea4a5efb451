"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds.display.numbers import either
from tableodds.probability.seeds import pick, shuffled
from tableodds.words import say
from tableodds_lessons.course.practising import ALIKE, EASIER, between, skill
from tableodds_lessons.questions.exercise import Exercise


def _spinner(rng: Random, bears: int) -> tuple[str, list[int]]:
    gains = sorted(shuffled(range(2, 13), rng)[: between(2, 4, rng)])
    bad = "One is the bear" if bears == 1 else "Two are bears"
    return (
        say(
            "A spinner has {number} equal parts. {bad}, and a bear takes your basket. The others "
            "add {listed} berries.",
            len(gains) + bears,
            bad,
            either(gains),
        )
    ), gains


@skill
def one_more_spin(rng: Random, level: int) -> Exercise:
    """Find the mean result of one more risk."""
    bears = 1 if level in (EASIER, ALIKE) else 2
    (told, gains), basket = _spinner(rng, bears), 0 if level == EASIER else between(3, 30, rng)
    parts, after = len(gains) + bears, [basket + gain for gain in gains]
    wrong = {Fraction(sum(after), len(gains)): "The bear is one of the cases too, with 0 berries."}
    if basket:
        wrong[basket + Fraction(sum(gains), parts)] = (
            "The bear takes the berries that you had, too."
        )
    return Exercise(
        question=say(
            "{told} You have {basket}, and spin once. On average, how many have you then?",
            told,
            basket,
        ),
        answer=Fraction(sum(after), parts),
        wrong=wrong,
        hints=["List what you would have after each part, and take the mean."],
        solution=say(
            "The parts leave you with {listed}. Their mean is {working}.",
            either([0] * bears + after, "and"),
            f"{sum(after)} ÷ {parts} = {Fraction(sum(after), parts)}",
        ),
    )


@skill
def tipping_point(rng: Random, level: int) -> Exercise | None:
    """Find where a risk gains as much as it loses."""
    if level == EASIER:
        gain, good = between(2, 12, rng), pick((2, 3, 4, 5, 7), rng)
        told = say(
            "A spinner has {number} equal parts. One is the bear, who takes your basket. Each of "
            "the others adds {gain} berries.",
            good + 1,
            gain,
        )
        gains, bears = [gain] * good, 1
    else:
        told, gains = _spinner(rng, bears := 1 if level == ALIKE else 2)
    if sum(gains) % bears:
        return None
    point, total = sum(gains) // bears, f"{' + '.join(map(str, gains))} = {sum(gains)}"
    wrong: dict[object, str] = {
        Fraction(sum(gains), len(gains) + bears): "That is the mean gain. What is the mean loss?"
    }
    wrong |= (
        {sum(gains): "There are two bears, so the basket is lost twice as often."}
        if bears > 1
        else {}
    )
    return Exercise(
        question=say(
            "{told} With how many berries in the basket does a spin gain nothing on average?", told
        ),
        answer=point,
        wrong=wrong,
        hints=["Imagine that each part comes up once. What do you gain, and what do you lose?"],
        solution=say(
            "The good parts gain {total}. Each bear loses the basket, so it balances at {point}.",
            total,
            point,
        ),
    )


SKILLS = (one_more_spin, tipping_point)
