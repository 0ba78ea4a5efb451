"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds.probability.seeds import pick, shuffled
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    HARDER,
    over,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise

_GROUPS = (
    ("students", "play football", "play tennis"),
    ("families", "have a cat", "have a dog"),
    ("travellers", "speak French", "speak Spanish"),
    ("customers", "bought bread", "bought milk"),
)


@skill
def from_a_venn(rng: Random, level: int) -> Exercise | None:
    """Use a Venn diagram and set notation."""
    (who, first, second), counts = pick(_GROUPS, rng), shuffled(range(2, 20), rng)[:4]
    (a, both, b, neither), size = counts, sum(counts)
    if level == HARDER:
        return Exercise(
            question=say(
                "Of {size} {who}, {number} {first}, {number2} {second}, and {neither} are in "
                "neither group. One is chosen at random. Work out the probability that they are "
                "in exactly one of the groups.",
                size,
                who,
                a + both,
                first,
                b + both,
                second,
                neither,
            ),
            answer=Fraction(a + b, size),
            wrong={
                Fraction(both, size): "Those are in both groups.",
                Fraction(size - neither, size): "That includes those who are in both.",
            },
            hints=["Draw a Venn diagram, and find the overlap first."],
            solution=say(
                "The overlap is {working}. That leaves {working2} in just one ring: {fraction}.",
                f"{a + both} + {b + both} + {neither} − {size} = {both}",
                f"{a} + {b}",
                over(a + b, size),
            ),
        )
    events = (
        {"A ∩ B": [both], "A": [a, both], "B′": [a, neither]}
        if level == EASIER
        else {"A ∪ B": [a, both, b], "A ∩ B′": [a], "A′ ∪ B": [both, b, neither]}
    )
    name, parts = pick(list(events.items()), rng)
    return Exercise(
        question=say(
            "The Venn diagram counts some {who}. A is those who {first}, and B is those who "
            "{second}. One is chosen at random. Work out P({name}).",
            who,
            first,
            second,
            name,
        ),
        picture=pictures.venn("AB", counts),
        answer=Fraction(sum(parts), size),
        wrong={
            Fraction(sum(parts), size - neither): "The total includes those outside both rings.",
            1 - Fraction(sum(parts), size): "That is the complement. Read the signs again.",
        },
        hints=["∩ is and, ∪ is or, and a dash is not. Shade the regions that fit."],
        solution=say(
            "There are {size} in all, and {name} holds {listed}: {fraction}.",
            size,
            name,
            " + ".join(map(str, parts)),
            over(sum(parts), size),
        ),
    )


@skill
def from_a_frequency_tree(rng: Random, level: int) -> Exercise | None:
    """Complete a frequency tree, and take a probability from it."""
    a, b, c, d = shuffled(range(5, 60), rng)[:4]
    if a * d < b * c:  # so that lessons help
        a, b, c, d = c, d, a, b
    size = a + b + c + d
    facts = say(
        "{size} people took a driving test. {number} had taken lessons, and {a} of those passed. "
        "In all, {number2} people passed.",
        size,
        a + b,
        a,
        a + c,
    )
    tree = pictures.frequency_tree(
        ["lessons", "no lessons"], ["passed", "failed"], [size, *" " * 6]
    )
    working = say(
        "{working} had no lessons, and {working2} of them passed.",
        f"{size} − {a + b} = {c + d}",
        f"{a + c} − {a} = {c}",
    )
    if level == EASIER:
        return Exercise(
            question=say(
                "{facts} Use a frequency tree. How many had no lessons and failed?", facts
            ),
            picture=tree,
            answer=d,
            wrong={c + d: "That is all who had no lessons.", b + d: "That is all who failed."},
            hints=["Each box is the sum of the two that come from it."],
            solution=say("{before} So {working}.", working, f"{c + d} − {c} = {d}"),
        )
    if level == ALIKE:
        return Exercise(
            question=say(
                "{facts} One of these people is chosen at random. Use a frequency tree to "
                "work out the probability that they had no lessons and failed.",
                facts,
            ),
            picture=tree,
            answer=Fraction(d, size),
            wrong={
                Fraction(d, c + d): "They are chosen from everybody.",
                Fraction(b + d, size): "That is all who failed.",
            },
            hints=["Fill in the tree. Then put one end over the total."],
            solution=say("{working} The other {d} failed: {fraction}.", working, d, over(d, size)),
        )
    return Exercise(
        question=say(
            "{facts} One of those who failed is chosen at random. Work out the probability that "
            "they had no lessons.",
            facts,
        ),
        picture=tree,
        answer=Fraction(d, b + d),
        wrong={
            Fraction(d, size): "They are chosen only from those who failed.",
            Fraction(d, c + d): "That chooses from those with no lessons.",
        },
        hints=["Two ends of the tree failed. Add them for the bottom of your fraction."],
        solution=say(
            "{working} So {d} of the {number} who failed had none: {fraction}.",
            working,
            d,
            b + d,
            over(d, b + d),
        ),
    )


SKILLS = (from_a_venn, from_a_frequency_tree)
