"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds.display.numbers import either
from tableodds.probability.seeds import shuffled
from tableodds.words import say
from tableodds_lessons.course.event_graph.exam import mean_of_a_distribution
from tableodds_lessons.course.practising import (
    ALIKE,
    HARDER,
    arrows,
    between,
    over,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise


@skill
def weighted_mean(rng: Random, level: int) -> Exercise | None:
    """Find a mean in which each kind of card counts as often as it has copies."""
    if level == HARDER:
        return _copies_to_add(rng)
    values = [*shuffled(range(1, 6), rng)[:2], *([0] if level == ALIKE else [])]
    copies = [between(2, 7, rng) for _ in values]
    kinds = list(zip(copies, values, strict=True))
    total, size = sum(n * value for n, value in kinds), sum(copies)
    wrong = {
        Fraction(total): "That is the total. Share it among the cards.",
        Fraction(sum(values), len(values)): "That takes each kind once. Count every copy.",
    }
    if level == ALIKE:
        wrong[Fraction(total, size - copies[2])] = "Cards with no Strength count in the mean too."
    told = either((say("{n} cards with Strength {value}", n, value) for n, value in kinds), "and")
    return Exercise(
        question=say(
            "One colour has {told}. What is the mean Strength of a card of that colour?", told
        ),
        answer=Fraction(total, size),
        wrong=wrong,
        hints=["Multiply each Strength by its copies.", "Add those, and divide by all the cards."],
        solution=say(
            "The total is {working}. Share it among {size} cards: {fraction}.",
            f"{' + '.join((f'{n} × {value}' for n, value in kinds))} = {total}",
            size,
            over(total, size),
        ),
    )


def _copies_to_add(rng: Random) -> Exercise | None:
    low, mean, high = sorted(shuffled(range(1, 9), rng)[:3])
    weak, strong = between(3, 14, rng), between(2, 4, rng)
    short = weak * (mean - low)
    needed, odd = divmod(short, high - mean)
    if odd or not strong < needed <= 30:
        return None
    return Exercise(
        question=say(
            "One colour has {weak} cards with Strength {low} and {strong} cards with Strength "
            "{high}. How many more cards with Strength {high} would make its mean Strength {mean}?",
            weak,
            low,
            strong,
            high,
            mean,
        ),
        answer=needed - strong,
        wrong={needed: "That is how many it needs in all. It has some already."},
        hints=[
            say("How far below {mean} are the weak cards, all together?", mean),
            "The strong cards must be that far above it, all together.",
        ],
        solution=say(
            "The weak cards fall short by {working}. Each strong card makes up {number}, so it "
            "takes {working2} of them. Add {working3}.",
            f"{weak} × {mean - low} = {short}",
            high - mean,
            f"{short} ÷ {high - mean} = {needed}",
            f"{needed} − {strong} = {needed - strong}",
        ),
    )


_WALKER = "A walker leaves a board along one arrow, with chances in proportion to the weights."


@skill
def weights_to_chances(rng: Random, level: int) -> Exercise | None:
    """Turn the weights of a graph's arrows into the chances of a chain."""
    loop, party, contest, back, on = (between(1, 9, rng) for _ in range(5))
    rows = {"Winter": {"Party": party, "Contest": contest}}
    if level == ALIKE:
        rows = {"Winter": {"Winter": loop, **rows["Winter"]}, "Party": {"Winter": back}}
    whole = sum(rows["Winter"].values())
    chance, asked = Fraction(party, whole), "its next step is to the Party"
    solution = say(
        "The arrows that leave Winter weigh {working}. The Party's share is {fraction}.",
        f"{' + '.join(map(str, rows['Winter'].values()))} = {whole}",
        over(party, whole),
    )
    wrong = {Fraction(1, len(rows["Winter"])): "A heavier arrow is more likely than a light one."}
    if level == ALIKE:
        wrong[Fraction(party, whole + back)] = "Count only the arrows that leave Winter."
        wrong[Fraction(party, party + contest)] = "The loop back to Winter is an arrow too."
    if level == HARDER:
        rows |= {"Party": {"Winter": back, "Contest": on}, "Contest": {"Winter": loop}}
        chance = chance * Fraction(back, back + on) + Fraction(contest, whole)
        asked = "it is back at Winter after two steps"
        wrong = {
            Fraction(party * back, whole * (back + on)): "It can also come back by the Contest.",
            Fraction(contest, whole): "It can also come back by the Party.",
        }
        solution = say(
            "Divide each weight by the total that leaves its board. Then add the two paths: "
            "{working}.",
            f"{party}/{whole} × {back}/{back + on} + {contest}/{whole} × 1 = {chance}",
        )
    return Exercise(
        question=say(
            "{walker} It starts at Winter. What is the probability that {asked}?", _WALKER, asked
        ),
        picture=arrows(rows),
        answer=chance,
        wrong=wrong,
        hints=["Add up the weights of the arrows that leave a board. Each arrow gets its share."],
        solution=solution,
    )


SKILLS = (mean_of_a_distribution, weighted_mean, weights_to_chances)
