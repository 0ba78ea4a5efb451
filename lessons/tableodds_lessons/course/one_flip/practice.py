"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds import Deck
from tableodds.probability.seeds import pick
from tableodds.words import one, say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.one_flip.exam import spinners_and_bags
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    a_chance,
    between,
    contents,
    goods,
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
    words = say(
        "A deck has {contents}. You need {a_first} and {a_second}, so either helps. Guff counts "
        "as any good.",
        contents(deck),
        one(first),
        one(second),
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
        question=say("{words} You flip one card. What is the probability that it helps?", words),
        picture=pictures.cards(deck),
        answer=Fraction(helpful, size),
        wrong={
            Fraction(helpful - 1, size): "Nearly. Guff helps too.",
            Fraction(size - helpful, size): "That is the chance that it does not help.",
            Fraction(3, 5): "You counted kinds. Some kinds have more cards, so count the cards.",
            Fraction(1, 2): "A flip helps or it does not, but those need not be equally likely.",
        },
        hints=["Count the cards that you would keep.", "Put that over all the cards."],
        solution=say(
            "{added} of the {size} cards help: {fraction}.",
            _added(counts),
            size,
            over(helpful, size),
        ),
    )


def _one_kind(rng: Random) -> Exercise:
    kinds = goods(3, rng)
    deck = Deck({kind: between(1, 6, rng) for kind in sorted(kinds)})
    wanted, size = deck[kinds[0]], deck.size
    return Exercise(
        question=say(
            "A deck has {contents}. You shuffle it and flip one card. What is the probability of "
            "{a_kinds}?",
            contents(deck),
            one(kinds[0]),
        ),
        picture=pictures.cards(deck),
        answer=Fraction(wanted, size),
        wrong={
            Fraction(wanted, size - wanted): "Compare them with all the cards, not with the rest.",
            Fraction(1, 3): "There are three kinds, but they are not equally likely. Count cards.",
        },
        hints=["How many cards are there in all?"],
        solution=say(
            "The deck has {kinds} among {size} cards: {fraction}.",
            some(wanted, kinds[0]),
            size,
            over(wanted, size),
        ),
    )


def _cards_to_add(rng: Random) -> Exercise | None:
    (good, other), chance, part = goods(2, rng), a_chance(rng, (3, 4, 5, 6)), between(2, 6, rng)
    size, needed, has = chance.denominator * part, chance.numerator * part, between(1, 5, rng)
    if has >= needed or size - needed + has > 18:
        return None
    deck = Deck({good: has, other: size - needed})
    return Exercise(
        question=say(
            "A deck has {contents}. You want the chance of flipping {a_good} to be {chance}. How "
            "many {goods} must you add?",
            contents(deck),
            one(good),
            chance,
            plural(good),
        ),
        picture=pictures.cards(deck),
        answer=needed - has,
        wrong={
            needed: "That is how many you need in all. The deck has some already.",
            size: "That is the size of the whole new deck.",
        },
        hints=[
            say("What share of the new deck will be {others}?", plural(other)),
            "Their number does not change. So how large is the new deck?",
        ],
        solution=say(
            "The {deck} {others} must be {number} of the deck, so it needs {size} cards. Add "
            "{working}.",
            deck[other],
            plural(other),
            1 - chance,
            size,
            f"{size} − {deck.size} = {needed - has}",
        ),
    )


@skill
def chance_of_not(rng: Random, level: int) -> Exercise | None:
    """Find the chance that something does not happen."""
    if level != ALIKE:
        return _left_over(rng) if level == EASIER else _third_kind(rng)
    deck, words, counts = _game(rng)
    helpful, size = sum(counts), deck.size
    return Exercise(
        question=say(
            "{words} You flip one card. What is the probability that it does not help?", words
        ),
        picture=pictures.cards(deck),
        answer=1 - Fraction(helpful, size),
        wrong={
            Fraction(size - helpful + 1, size): "Guff helps, so do not count him here.",
            Fraction(helpful, size): "That is the chance that it helps. What is left over?",
            Fraction(2, 5): "You counted kinds. Count the cards.",
        },
        hints=["Cross out every card that helps."],
        solution=say(
            "{added} of the {size} cards help. So the chance of no help is {working}.",
            _added(counts),
            size,
            f"1 − {helpful}/{size} = {over(size - helpful, size)}",
        ),
    )


def _left_over(rng: Random) -> Exercise:
    chance = a_chance(rng, range(5, 13))
    return Exercise(
        question=say(
            "A flip helps with chance {chance}. What is the probability that it does not help?",
            chance,
        ),
        answer=1 - chance,
        wrong={
            chance: "That is the chance that it does help.",
            1 / chance: "You turned the fraction over. A chance is never more than 1.",
        },
        hints=["It helps or it does not. The two chances add up to 1."],
        solution=say(
            "The two chances add up to 1, so it is {working}.", f"1 − {chance} = {1 - chance}"
        ),
    )


def _third_kind(rng: Random) -> Exercise | None:
    (first, second, third), a, b = goods(3, rng), a_chance(rng), a_chance(rng)
    if a + b >= 1 or a.denominator == b.denominator or (a + b).denominator > 24:
        return None
    return Exercise(
        question=say(
            "A deck has only {firsts}, {seconds} and {thirds}. The chance of flipping {a_first} "
            "is {a}, and the chance of {a_second} is {b}. What is the probability of {a_third}?",
            plural(first),
            plural(second),
            plural(third),
            one(first),
            a,
            one(second),
            b,
            one(third),
        ),
        answer=1 - a - b,
        wrong={
            a + b: "That is the chance of one of the other two kinds.",
            Fraction(1, 3): "The three kinds are not equally likely.",
        },
        hints=["The three chances add up to 1.", "Write both fractions with the same bottom."],
        solution=say(
            "The other two make {working}. That leaves {working2}.",
            f"{a} + {b} = {a + b}",
            f"1 − {a + b} = {1 - a - b}",
        ),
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
        question=say(
            "{words} You flip a card {flips} times, putting it back and shuffling each time. "
            "About how many of the flips should help?",
            words,
            flips,
        ),
        picture=pictures.cards(deck),
        answer=helpful * each,
        wrong={
            (helpful - 1) * each: "Guff helps too.",
            flips - helpful * each: "That is about how many will not help.",
            Fraction(3 * flips, 5): "You counted kinds. Count the cards.",
        },
        hints=["Find the chance that one flip helps.", say("Take that share of {flips}.", flips)],
        solution=say(
            "{added} of the {size} cards help. So expect about {working}.",
            _added(counts),
            deck.size,
            f"{flips} ÷ {deck.size} × {helpful} = {helpful * each}",
        ),
    )


def _share_of_flips(rng: Random) -> Exercise:
    bottom, each = pick((3, 4, 5, 6, 8, 10), rng), between(4, 30, rng)
    flips = bottom * each
    return Exercise(
        question=say(
            "A flip helps with chance 1/{bottom}. About how many of {flips} flips should help?",
            bottom,
            flips,
        ),
        answer=each,
        wrong={
            bottom: say(
                "One flip in every {bottom} helps. How many lots of {bottom} are there?", bottom
            ),
            flips - each: "That is about how many will not help.",
        },
        hints=[say("Share the flips into {bottom} equal parts.", bottom)],
        solution=say(
            "About one flip in every {bottom} helps: {working}.",
            bottom,
            f"{flips} ÷ {bottom} = {each}",
        ),
    )


def _flips_needed(rng: Random) -> Exercise | None:
    chance, each = a_chance(rng, (5, 7, 8, 9, 10)), between(4, 15, rng)
    top, bottom = chance.as_integer_ratio()
    if top == 1:
        return None
    return Exercise(
        question=say(
            "A flip helps with chance {chance}. A class made many flips, and {number} of them "
            "helped. About how many flips did the class make?",
            chance,
            top * each,
        ),
        answer=bottom * each,
        wrong={
            top * each * chance: "There must be more flips than helpful flips. Work backwards.",
            (bottom - top) * each: "That is about how many missed. Count the helpful ones too.",
        },
        hints=[
            say(
                "About {top} flips help in every {bottom}. How many lots of {top} were there?",
                top,
                bottom,
            )
        ],
        solution=say(
            "About {top} in every {bottom} help, so the class made about {working}.",
            top,
            bottom,
            f"{top * each} ÷ {top} × {bottom} = {bottom * each}",
        ),
    )


SKILLS = (spinners_and_bags, chance_by_counting, chance_of_not, expected_count)
