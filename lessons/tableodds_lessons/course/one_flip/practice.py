"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds import Deck
from tableodds.probability.seeds import pick
from tableodds_lessons.course import pictures
from tableodds_lessons.course.one_flip.exam import spinners_and_bags
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    a_chance,
    between,
    contents,
    goods,
    one,
    over,
    plural,
    skill,
    some,
)
from tableodds_lessons.questions.exercise import Exercise


def _game(rng: Random) -> tuple[Deck, str, list[int]]:
    """Return a deck with Guff, the words that set it out, and the counts that help."""
    first, second, *_ = kinds = goods(4, rng)
    deck = Deck({**{kind: between(1, 5, rng) for kind in sorted(kinds)}, "dog": 1})
    words = (
        f"A deck has {contents(deck)}. You need {one(first)} and {one(second)}, so either helps. "
        "Guff counts as any good."
    )
    return deck, words, [deck[first], deck[second], 1]


def _added(counts: list[int]) -> str:
    return f"{' + '.join(map(str, counts))} = {sum(counts)}"


@skill
def chance_by_counting(rng: Random, level: int) -> Exercise | None:
    """Find a chance by counting equally likely cards."""
    if level != ALIKE:
        return _one_kind(rng) if level == EASIER else _cards_to_add(rng)
    deck, words, counts = _game(rng)
    helpful, size = sum(counts), deck.size
    return Exercise(
        question=f"{words} You flip one card. What is the probability that it helps?",
        picture=pictures.cards(deck),
        answer=Fraction(helpful, size),
        wrong={
            Fraction(helpful - 1, size): "Nearly. Guff helps too.",
            Fraction(size - helpful, size): "That is the chance that it does not help.",
            Fraction(3, 5): "You counted kinds. Some kinds have more cards, so count the cards.",
            Fraction(1, 2): "A flip helps or it does not, but those need not be equally likely.",
        },
        hints=["Count the cards that you would keep.", "Put that over all the cards."],
        solution=f"{_added(counts)} of the {size} cards help: {over(helpful, size)}.",
    )


def _one_kind(rng: Random) -> Exercise:
    kinds = goods(3, rng)
    deck = Deck({kind: between(1, 6, rng) for kind in sorted(kinds)})
    wanted, size = deck[kinds[0]], deck.size
    return Exercise(
        question=f"A deck has {contents(deck)}. You shuffle it and flip one card. What is the "
        f"probability of {one(kinds[0])}?",
        picture=pictures.cards(deck),
        answer=Fraction(wanted, size),
        wrong={
            Fraction(wanted, size - wanted): "Compare them with all the cards, not with the rest.",
            Fraction(1, 3): "There are three kinds, but they are not equally likely. Count cards.",
        },
        hints=["How many cards are there in all?"],
        solution=f"The deck has {some(wanted, kinds[0])} among {size} cards: {over(wanted, size)}.",
    )


def _cards_to_add(rng: Random) -> Exercise | None:
    (good, other), chance, part = goods(2, rng), a_chance(rng, (3, 4, 5, 6)), between(2, 6, rng)
    size, needed, has = chance.denominator * part, chance.numerator * part, between(1, 5, rng)
    if has >= needed or size - needed + has > 18:
        return None
    deck = Deck({good: has, other: size - needed})
    return Exercise(
        question=f"A deck has {contents(deck)}. You want the chance of flipping {one(good)} to be "
        f"{chance}. How many {plural(good)} must you add?",
        picture=pictures.cards(deck),
        answer=needed - has,
        wrong={
            needed: "That is how many you need in all. The deck has some already.",
            size: "That is the size of the whole new deck.",
        },
        hints=[
            f"What share of the new deck will be {plural(other)}?",
            "Their number does not change. So how large is the new deck?",
        ],
        solution=f"The {deck[other]} {plural(other)} must be {1 - chance} of the deck, so it needs "
        f"{size} cards. Add {size} − {deck.size} = {needed - has}.",
    )


@skill
def chance_of_not(rng: Random, level: int) -> Exercise | None:
    """Find the chance that something does not happen."""
    if level != ALIKE:
        return _left_over(rng) if level == EASIER else _third_kind(rng)
    deck, words, counts = _game(rng)
    helpful, size = sum(counts), deck.size
    return Exercise(
        question=f"{words} You flip one card. What is the probability that it does not help?",
        picture=pictures.cards(deck),
        answer=1 - Fraction(helpful, size),
        wrong={
            Fraction(size - helpful + 1, size): "Guff helps, so do not count him here.",
            Fraction(helpful, size): "That is the chance that it helps. What is left over?",
            Fraction(2, 5): "You counted kinds. Count the cards.",
        },
        hints=["Cross out every card that helps."],
        solution=f"{_added(counts)} of the {size} cards help. So the chance of no help is "
        f"1 − {helpful}/{size} = {over(size - helpful, size)}.",
    )


def _left_over(rng: Random) -> Exercise:
    chance = a_chance(rng, range(5, 13))
    return Exercise(
        question=f"A flip helps with chance {chance}. What is the probability that it does not "
        "help?",
        answer=1 - chance,
        wrong={
            chance: "That is the chance that it does help.",
            1 / chance: "You turned the fraction over. A chance is never more than 1.",
        },
        hints=["It helps or it does not. The two chances add up to 1."],
        solution=f"The two chances add up to 1, so it is 1 − {chance} = {1 - chance}.",
    )


def _third_kind(rng: Random) -> Exercise | None:
    (first, second, third), a, b = goods(3, rng), a_chance(rng), a_chance(rng)
    if a + b >= 1 or a.denominator == b.denominator or (a + b).denominator > 24:
        return None
    return Exercise(
        question=f"A deck has only {plural(first)}, {plural(second)} and {plural(third)}. The "
        f"chance of flipping {one(first)} is {a}, and the chance of {one(second)} is {b}. What is "
        f"the probability of {one(third)}?",
        answer=1 - a - b,
        wrong={
            a + b: "That is the chance of one of the other two kinds.",
            Fraction(1, 3): "The three kinds are not equally likely.",
        },
        hints=["The three chances add up to 1.", "Write both fractions with the same bottom."],
        solution=f"The other two make {a} + {b} = {a + b}. That leaves 1 − {a + b} = {1 - a - b}.",
    )


@skill
def expected_count(rng: Random, level: int) -> Exercise | None:
    """Use a chance to predict how often something happens."""
    if level != ALIKE:
        return _share_of_flips(rng) if level == EASIER else _flips_needed(rng)
    deck, words, counts = _game(rng)
    helpful, each = sum(counts), pick((3, 4, 5, 10, 20), rng)
    flips = deck.size * each
    return Exercise(
        question=f"{words} You flip a card {flips} times, putting it back and shuffling each time. "
        "About how many of the flips should help?",
        picture=pictures.cards(deck),
        answer=helpful * each,
        wrong={
            (helpful - 1) * each: "Guff helps too.",
            flips - helpful * each: "That is about how many will not help.",
            Fraction(3 * flips, 5): "You counted kinds. Count the cards.",
        },
        hints=["Find the chance that one flip helps.", f"Take that share of {flips}."],
        solution=f"{_added(counts)} of the {deck.size} cards help. So expect about "
        f"{flips} ÷ {deck.size} × {helpful} = {helpful * each}.",
    )


def _share_of_flips(rng: Random) -> Exercise:
    bottom, each = pick((3, 4, 5, 6, 8, 10), rng), between(4, 30, rng)
    flips = bottom * each
    return Exercise(
        question=f"A flip helps with chance 1/{bottom}. About how many of {flips} flips should "
        "help?",
        answer=each,
        wrong={
            bottom: f"One flip in every {bottom} helps. How many lots of {bottom} are there?",
            flips - each: "That is about how many will not help.",
        },
        hints=[f"Share the flips into {bottom} equal parts."],
        solution=f"About one flip in every {bottom} helps: {flips} ÷ {bottom} = {each}.",
    )


def _flips_needed(rng: Random) -> Exercise | None:
    chance, each = a_chance(rng, (5, 7, 8, 9, 10)), between(4, 15, rng)
    top, bottom = chance.as_integer_ratio()
    if top == 1:
        return None
    return Exercise(
        question=f"A flip helps with chance {chance}. A class made many flips, and {top * each} "
        "of them helped. About how many flips did the class make?",
        answer=bottom * each,
        wrong={
            top * each * chance: "There must be more flips than helpful flips. Work backwards.",
            (bottom - top) * each: "That is about how many missed. Count the helpful ones too.",
        },
        hints=[f"About {top} flips help in every {bottom}. How many lots of {top} were there?"],
        solution=f"About {top} in every {bottom} help, so the class made about "
        f"{top * each} ÷ {top} × {bottom} = {bottom * each}.",
    )


SKILLS = (spinners_and_bags, chance_by_counting, chance_of_not, expected_count)
