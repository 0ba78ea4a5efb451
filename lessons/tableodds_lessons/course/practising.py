"""What the lessons' ``practice.py`` files share: drawing a fair version, and writing it down."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import wraps
from random import Random

from tableodds import Deck
from tableodds.display.diagram import Arrow, Node, diagram
from tableodds.display.numbers import either
from tableodds.errors import whole_number
from tableodds.probability.seeds import pick, shuffled
from tableodds.words import joined, say, worded
from tableodds_lessons.course.pictures import Picture
from tableodds_lessons.plans.plan import Skill
from tableodds_lessons.questions.exercise import Exercise, dropping_collisions

Draft = Callable[[Random, int], Exercise | None]
EASIER, ALIKE, HARDER = range(3)
MOST_DRAWS = 1000
_PLURALS = {
    "berry": "berries",
    "fish": "fish",
    "pot": "pots",
    "arrowhead": "arrowheads",
    "tooth": "teeth",
}


def skill(draft: Draft) -> Skill:
    """Draw again until a draft gives an exercise, and none of its mistakes would pass.

    The first line of the draft's docstring names the skill in a test's marking guide.
    """

    @wraps(draft)
    def drawn(rng: Random, level: int) -> Exercise:
        whole_number(level, "level", EASIER, HARDER)
        for _ in range(MOST_DRAWS):
            with dropping_collisions() as dropped:
                made = draft(rng, level)
            if made and not dropped and not _rewards_a_mistake(made):
                return made
        raise RuntimeError(f"{draft.__name__} has no fair version at level {level}.")

    return drawn


def _rewards_a_mistake(made: Exercise) -> bool:
    if made.answer == Fraction(1, 2):  # what a student says who takes everything as fifty-fifty
        return True
    fractions = [mistake for mistake in made.wrong if isinstance(mistake, Fraction)]
    return any(made.check(f"{float(f):.{made.places}f}").tone == "right" for f in fractions)


def between(least: int, most: int, rng: Random) -> int:
    return pick(range(least, most + 1), rng)


def a_chance(rng: Random, bottoms: Sequence[int] = (3, 4, 5, 6, 8, 10)) -> Fraction:
    """Return a chance that is neither 0 nor 1."""
    bottom = pick(bottoms, rng)
    return Fraction(between(1, bottom - 1, rng), bottom)


def goods(count: int, rng: Random) -> tuple[str, ...]:
    return shuffled(_PLURALS, rng)[:count]


def plural(noun: str) -> str:
    return _PLURALS.get(noun, f"{noun}s")


def some(count: int, noun: str) -> str:
    """Return a number with its noun.

    >>> some(1, "tooth"), some(3, "tooth"), some(2, "card")
    ('1 tooth', '3 teeth', '2 cards')
    """
    english = f"{count} {noun if count == 1 else plural(noun)}"
    return worded(english, f"{{count}} {noun}", {"count": count})


def contents(deck: Deck) -> str:
    return either(("Guff" if k == "dog" else some(n, k) for k, n in deck.items()), "and")


def over(top: int, bottom: int) -> str:
    """Return a fraction as it was counted, and then in its lowest terms if those differ.

    >>> over(6, 16), over(3, 7)
    ('6/16 = 3/8', '3/7')
    """
    counted, lowest = f"{top}/{bottom}", str(Fraction(top, bottom))
    return counted if counted == lowest else f"{counted} = {lowest}"


def in_percent(least: int, most: int, rng: Random, step: int = 5) -> Fraction:
    """Return a chance of so many percent."""
    return Fraction(pick(range(least, most + 1, step), rng), 100)


def falling(top: int, bottom: int, draws: int) -> tuple[str, Fraction]:
    """Return the product for drawing only from ``top`` of the cards, written out and worked out.

    >>> falling(4, 6, 2)
    ('4/6 × 3/5', Fraction(2, 5))
    """
    chance = Fraction(1)
    for gone in range(draws):
        chance *= Fraction(top - gone, bottom - gone)
    return " × ".join(f"{top - gone}/{bottom - gone}" for gone in range(draws)), chance


def arrows(rows: Mapping[str, Mapping[str, Fraction | int]]) -> Picture:
    """Return a diagram of labelled arrows, from each place's numbers by where they lead."""
    links = [(a, b, number) for a, row in rows.items() for b, number in row.items() if number]
    names = list(dict.fromkeys([*rows, *(b for _, b, _ in links)]))
    words = say(
        "Arrows. {listed}.",
        joined("; ", (say("{a} to {b}: {number}", a, b, number) for a, b, number in links)),
    )
    drawn = [Arrow(names.index(a), names.index(b), str(number)) for a, b, number in links]
    # With its middle place below, a triangle reads from left to right, as the other diagrams do.
    is_triangle = len({frozenset((a, b)) for a, b, _ in links if a != b}) == len(names) == 3
    places = (0j, 1 + 0.55j, 2 + 0j) if is_triangle else None
    return Picture(words, diagram([*map(Node, names)], drawn, words, places))
