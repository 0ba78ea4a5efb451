"""The lesson's Python tasks. Inputs go from simple to those that show the usual mistake."""

from itertools import permutations, product

from tableodds_lessons.questions.exercise import Exercise
from tableodds_lessons.questions.python_task import PythonTask

_CARDS = [
    ("red", "star"),
    ("red", "star"),
    ("red", "moon"),
    ("blue", "star"),
    ("blue", "moon"),
    ("blue", "moon"),
    ("blue", "moon"),
]

NO_MAGICIAN = Exercise(
    question="A deck of `cards` cards has `magicians` Magicians, and you are dealt `hand` cards. "
    "Finish `chance_of_none`, so that it returns the chance that you get no Magician. "
    "For example, `chance_of_none(1, 5, 2)` is 4/5 × 3/4, which is `0.6`.",
    answer=PythonTask(
        starter="""
            def chance_of_none(magicians, cards, hand):
                chance = 1
                others = cards - magicians
                for deal in range(hand):
                    # Multiply chance by the chance that this card
                    # is no Magician. Then take it out of the deck.
                    chance = chance * 1

                return chance
        """,
        solution="""
            def chance_of_none(magicians, cards, hand):
                chance = 1
                others = cards - magicians
                for deal in range(hand):
                    chance = chance * others / cards
                    others = others - 1
                    cards = cards - 1
                return chance
        """,
        inputs=[(0, 5, 1), (1, 5, 1), (1, 5, 2), *product([1, 3, 4], [8, 20, 53], [2, 3, 5])],
    ),
    hints=[
        "The next card is no Magician with chance `others / cards`.",
        "A dealt card is gone, so take 1 from `others` and 1 from `cards` each time round.",
    ],
    solution="Multiply along the path. Each card that is dealt changes the deck, so the top and "
    "the bottom of the fraction both go down by one.",
)

GIVEN = Exercise(
    question='Each card is a few words, such as `("red", "star")`. Finish `chance_given`, so that '
    "it returns the chance that a card has the word `find`, given that it has the word "
    '`given`. For example, `chance_given([("red", "star"), ("red", "moon"), ("blue", '
    '"moon")], "star", "red")` is `0.5`.',
    answer=PythonTask(
        starter="""
            def chance_given(cards, find, given):
                possible = 0
                found = 0
                for card in cards:
                    # This counts every card. Change it to count
                    # only the cards that have the given word.
                    possible = possible + 1
                    if find in card:
                        found = found + 1
                return found / possible
        """,
        solution="""
            def chance_given(cards, find, given):
                possible = 0
                found = 0
                for card in cards:
                    if given in card:
                        possible = possible + 1
                        if find in card:
                            found = found + 1
                return found / possible
        """,
        inputs=[
            (_CARDS[1:3], "star", "red"),
            ([("red", "star"), ("red", "moon"), ("blue", "moon")], "star", "red"),
            (_CARDS[1:4], "star", "red"),
            *(
                (_CARDS[:size], find, given)
                for size in (4, 6, 7)
                for find, given in permutations(["red", "blue", "star", "moon"], 2)
            ),
        ],
    ),
    hints=[
        "`if given in card:` picks out the cards that are still possible.",
        "Both counts belong inside that `if`. Select their three lines, and press Tab.",
    ],
    solution="“Given” throws away every card that does not fit, from the top and the bottom of "
    "the fraction. Swap the two words, and you divide by other cards.",
)
