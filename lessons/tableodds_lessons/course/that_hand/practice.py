"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    HARDER,
    a_chance,
    between,
    falling,
    over,
    skill,
    some,
)
from tableodds_lessons.course.that_hand.exam import given_that
from tableodds_lessons.questions.exercise import Exercise


@skill
def hand_without(rng: Random, level: int) -> Exercise | None:
    """Find the chance that a hand has none of a kind, from the cards that are unseen."""
    size, wanted, hand = between(7, 16, rng), between(2, 5, rng), 2 + (level == ALIKE)
    held, mine = (between(3, 5, rng), between(1, 2, rng)) if level == HARDER else (0, 0)
    if size - wanted <= hand:
        return None
    written, none = falling(size - wanted, size, hand)
    told, working = "", ""
    wrong = {1 - none: "That is the chance of at least one Magician."}
    if level == HARDER:
        told = say(
            " You hold {held} of the cards, with exactly {Magicians} among them.",
            held,
            some(mine, "Magician"),
        )
        working = say("{size} cards are unseen, and {wanted} of them are Magicians. ", size, wanted)
        before = falling(size + held - wanted - mine, size + held, hand)[1]
        wrong[before] = "That was before you looked at your own hand."
    wrong[Fraction(size - wanted, size) ** hand] = "That puts each card back. A dealt card is gone."
    return Exercise(
        question=say(
            "A deck has {number} cards, and {number2} are Magicians.{told} Your rival is dealt "
            "{hand} cards. What is the probability that they have no Magician?",
            size + held,
            wanted + mine,
            told,
            hand,
        ),
        answer=none,
        wrong=wrong,
        hints=["Deal their cards one by one. How many that are not Magicians are left each time?"],
        solution=say(
            "{working}Each card must be one of the others that are left: {working2}.",
            working,
            f"{written} = {none}",
        ),
    )


@skill
def from_a_table(rng: Random, level: int) -> Exercise | None:
    """Find P(A | B) by counting inside B, and tell it from P(B | A)."""
    both, red_only, star_only, neither = (between(2, 14, rng) for _ in range(4))
    red, star, size = both + red_only, both + star_only, both + red_only + star_only + neither
    rows = {
        "Red": {"Star": both, "No star": red_only},
        "Blue": {"Star": star_only, "No star": neither},
    }
    told, working = "The table counts the cards of a deck.", ""
    known, sought, whole, other = "has a star", "is red", star, red
    if level == EASIER:
        rows = {name: row | {"Total": sum(row.values())} for name, row in rows.items()}
        known, sought, whole, other = sought, known, other, whole
    if level == HARDER:
        told = say(
            "A deck has {size} cards. {red} are red and the rest are blue. {star} have a star, "
            "and {neither} are blue with no star.",
            size,
            red,
            star,
            neither,
        )
        working = say(
            "{number} cards are blue, so {working} are blue with a star, and {working2} are red "
            "with a star. ",
            size - red,
            f"{size - red} − {neither} = {star_only}",
            f"{star} − {star_only} = {both}",
        )
    return Exercise(
        question=say(
            "{told} One card is drawn, and it {known}. What is the probability that it {sought}?",
            told,
            known,
            sought,
        ),
        picture=None if level == HARDER else pictures.grid("", rows),
        answer=Fraction(both, whole),
        wrong={
            Fraction(other, size): say(
                "That was the chance before you knew that it {known}.", known
            ),
            Fraction(both, size): "That is out of all the cards. Some are ruled out now.",
            Fraction(both, other): say(
                "That is the other way round: it {known}, given it {sought}.", known, sought
            ),
        },
        hints=(["Make a two-way table first."] if level == HARDER else [])
        + [say("You know that it {known}. Cover all the other cards.", known)],
        solution=say(
            "{working}Only {whole} cards are still possible, and {both} of them are red with a "
            "star: {fraction}.",
            working,
            whole,
            both,
            over(both, whole),
        ),
    )


@skill
def from_a_clue(rng: Random, level: int) -> Exercise | None:
    """Work back from a clue to its cause with a tree."""
    prior, a, b = (
        a_chance(rng, (3, 4, 5, 10)),
        a_chance(rng, (2, 3, 4, 5)),
        a_chance(rng, (2, 3, 4, 5)),
    )
    if prior == Fraction(1, 2):
        return None
    if level == EASIER:
        return _counted_clue(prior, a, b)
    clues = 1 + (level == HARDER)
    party, contest = prior * a**clues, (1 - prior) * b**clues
    chance, whole = party / (party + contest), party + contest
    if whole.denominator > 300:
        return None
    shown = "They show you one of its cards at random, and it has Food."
    wrong = {
        party: "That is one path of the tree. Divide by all the paths that fit the clue.",
        prior: "That was before you saw the clue.",
        a**clues: "That is the chance of the clue, given the Party. You want the other way round.",
        a**clues / (a**clues + b**clues): "That takes the two piles as equally likely at first.",
    }
    if level == HARDER:
        shown = (
            "They show you one of its cards at random, shuffle it back, and show you one again. "
            "Both have Food."
        )
        wrong[prior * a / (prior * a + (1 - prior) * b)] = "That uses one clue. You have two."
    return Exercise(
        question=say(
            "Your rival takes the Party pile with chance {prior}, and otherwise the Contest pile. "
            "{a} of the Party's cards have Food, and {b} of the Contest's. {shown} What is the "
            "probability that they took the Party pile?",
            prior,
            a,
            b,
            shown,
        ),
        answer=chance,
        wrong=wrong,
        hints=[
            "Draw a tree: first the pile, and then what you were shown.",
            "Keep the paths that fit the clue. What share of their total is the Party's?",
        ],
        solution=say(
            "The Party's path has chance {working}, and the Contest's has {working2}. Together "
            "they make {whole}. The Party's share of that is {working3}.",
            f"{prior}{f' × {a}' * clues} = {party}",
            f"{1 - prior}{f' × {b}' * clues} = {contest}",
            whole,
            f"{party} ÷ ({whole}) = {chance}",
        ),
    )


def _counted_clue(prior: Fraction, a: Fraction, b: Fraction) -> Exercise | None:
    first, second = 120 * prior, 120 * (1 - prior)
    party, contest = first * a, second * b
    if party.denominator > 1 or contest.denominator > 1:
        return None
    return Exercise(
        question=say(
            "In 120 games, your rival takes the Party pile {first} times and the Contest pile "
            "{second} times. They show Food in {a} of the Party games, and in {b} of the Contest "
            "games. You pick a game in which they showed Food. What is the probability that they "
            "took the Party pile?",
            first,
            second,
            a,
            b,
        ),
        answer=party / (party + contest),
        wrong={
            prior: "That is out of all the games. Keep only those with Food.",
            a: "That is the chance of Food, given the Party. You want the other way round.",
            a / (a + b): "That takes the two piles as equally common.",
        },
        hints=["In how many Party games do they show Food? In how many Contest games?"],
        solution=say(
            "Food shows in {working} Party games and {working2} Contest games. The Party's share "
            "is {fraction}.",
            f"{a} × {first} = {party}",
            f"{b} × {second} = {contest}",
            over(int(party), int(party + contest)),
        ),
    )


SKILLS = (given_that, hand_without, from_a_table, from_a_clue)
