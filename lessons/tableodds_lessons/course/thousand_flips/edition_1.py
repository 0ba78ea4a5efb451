"""The first edition, which older notebooks and hand-ins still need. It never changes."""

from fractions import Fraction
from random import Random

from tableodds import Distribution
from tableodds.display.numbers import percent_text
from tableodds.probability.seeds import pick
from tableodds_lessons.course.one_flip.edition_1 import CHANCE
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet

FLIP = Distribution({1: CHANCE, 0: 1 - CHANCE})
EIGHT = FLIP.repeat(8)


def near(flips: int) -> Fraction:
    """Return the chance that the share of so many flips is within 5 points of the chance."""
    return FLIP.repeat(flips).chance(lambda hits: abs(hits - flips * CHANCE) * 20 <= flips)


PREDICTION = Prediction(
    question=f"A flip helps with chance {CHANCE}. A hundred pairs of students each make 8 "
    "flips, shuffling "
    "every time. About how many of the pairs get exactly 5 helpful flips?",
    between=(0, 100),
    outcome=f"About {round(100 * EIGHT[5])}. Five is the likeliest count, and still most pairs get "
    "something else. A chance shows itself in many flips, not in a few.",
)


def _share(rng: Random) -> Exercise:
    hits = pick((11, 13, 14, 15), rng)
    return Exercise(
        question=f"A pair made 20 flips, and {hits} of them helped. What share of their flips "
        "helped?",
        answer=Fraction(hits, 20),
        wrong={
            CHANCE: "That is the chance. Their share is what really happened to them.",
            Fraction(20 - hits, 20): "That is the share that did not help.",
            Fraction(hits, 20 - hits): "Compare the helpful flips with all the flips.",
        },
        hints=["Put the helpful flips over all the flips."],
        solution=f"{hits} out of 20 is {percent_text(Fraction(hits, 20))}.",
    )


def _mystery(rng: Random) -> Exercise:
    helpful = pick((3, 4, 6, 7), rng)
    hits = 100 * helpful + pick((-12, -7, 9, 14), rng)
    return Exercise(
        question=f"A mystery deck has 10 cards. In 1,000 flips, {hits} helped. "
        "How many of its cards do you think help?",
        answer=round(Fraction(hits, 1000) * 10),
        wrong={
            hits: "That many flips helped, but the deck has only 10 cards.",
            5: "You do not have to guess a half. The flips tell you something.",
            10 - helpful: "That is about how many do not help.",
        },
        hints=["What share of the flips helped?", "Take that share of 10 cards, and round it."],
        solution=f"{hits} in 1,000 is close to {helpful} in 10, so probably {helpful} cards.",
    )


_MORE, _SWAMPED = "The pair with 80 flips.", "The early misses count for less and less."
EXERCISES: dict[str, Question] = {
    "share": _share,
    "pool": Exercise(
        question="One pair had 2 helpful flips out of 4. Another had 14 out of 20. "
        "What share of all their flips helped?",
        answer=Fraction(2 + 14, 4 + 20),
        wrong={
            "3/5": "You took the middle of 50% and 70%. But 20 flips should count more than 4.",
            "6/5": "A share cannot be more than 1. Add the flips, not the shares.",
        },
        hints=["How many flips were there in all?", "How many of those helped?"],
        solution="2 + 14 = 16 of the 24 flips helped, which is 2/3.",
    ),
    "thousand": Exercise(
        question=f"The chance is {CHANCE}. About how many of 1,000 flips should help?",
        answer=int(1000 * CHANCE),
        wrong={
            500: "That would be right for a coin.",
            580: f"{CHANCE} is not 0.58. Divide 5 by 8.",
            int(1000 * (1 - CHANCE)): "That is about how many will not help.",
        },
        hints=["Find one eighth of 1,000.", "You want five of those."],
        solution=f"1,000 ÷ 8 × 5 = {1000 * CHANCE}. A real run is often ten or twenty away.",
    ),
    "closer": Exercise(
        question="One pair makes 8 flips, and another makes 80. "
        "Whose share of helpful flips is more likely to be close to the chance?",
        choices=["The pair with 8 flips.", _MORE, "It is the same for both."],
        answer=_MORE,
        wrong={
            "The pair with 8 flips.": "With 8 flips, a single card moves the share by an eighth.",
            "It is the same for both.": "The chance is the same, but a short run jumps about more.",
        },
        hints=["Think of the class's counts, and of the whole class's share."],
        solution=f"About {round(10 * near(80))} in 10 of the long runs land close to {CHANCE}, "
        f"but only about {round(10 * near(8))} in 10 of the short ones.",
    ),
    "mystery": _mystery,
    "catching up": Exercise(
        question="Your first 8 flips all miss. You keep going, and your share creeps up towards "
        "the chance. Why?",
        choices=[
            "Hits become more likely, to even things out.",
            _SWAMPED,
            "It doesn't: it stays low.",
        ],
        answer=_SWAMPED,
        wrong={
            "Hits become more likely, to even things out.": "The shuffled cards do not know "
            "about your misses.",
            "It doesn't: it stays low.": "What are 8 misses among 8,000 flips?",
        },
        hints=["Try it: add 800 ordinary flips to your 8 misses."],
        solution=f"Each new flip still has chance {CHANCE}. Add 800, with about {800 * CHANCE} "
        "hits, "
        f"and your share is {percent_text(800 * CHANCE / 808)}. Nothing had to be paid back.",
    ),
}

TICKET = Exercise(
    question="A spinner landed on red in 3 of its first 4 spins, and in 98 of its first 400. "
    "What is your best estimate of its chance of red?",
    answer=Fraction(98, 400),
    wrong={
        "3/4": "They trusted the short run.",
        "1/2": "They averaged the two shares, or assumed 50-50.",
    },
    solution="The long run says much more than the short one. It is about 1/4, or 98/400.",
)

QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=TICKET)
