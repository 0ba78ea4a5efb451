"""The units: which lessons, on which days, and what their practice sheets and tests ask."""

from tableodds_lessons.course import days
from tableodds_lessons.course.four_weeks import FOUR_WEEKS, HIGH_SCHOOL
from tableodds_lessons.course.practising import ALIKE, EASIER, HARDER
from tableodds_lessons.plans.units import Day, Item, Unit

_FIRST_TEST = (
    Item("spinners_and_bags", EASIER, "Counts all the counters for the bottom of the fraction."),
    Item("chance_of_not", ALIKE, "Counts the cards that miss, or takes a chance from 1."),
    Item("expected_count", ALIKE, "Takes a chance found from the cards, times the flips."),
    Item("pooled_share", ALIKE, "Adds the hits, and adds the flips."),
    Item("sample_space_diagram", ALIKE, "Lists the pairs in a table or a tree."),
    Item("either_one", ALIKE, "Counts the shared cards once."),
    Item("after_a_miss", ALIKE, "Counts only the cards that are still face down."),
    Item("tree_diagram", ALIKE, "Multiplies along both paths with exactly one."),
    Item("at_least_one", ALIKE, "Finds the chance of no hit, or adds the three paths with one."),
    Item("two_draws", HARDER, "Multiplies along a path, with one card fewer the second time."),
)
_CONDITIONAL_TEST = (
    Item("chance_of_total", HARDER, "Gives every card its own row or column."),
    Item("addition_rule", HARDER, "Finds P(A or B) from its complement."),
    Item("after_a_miss", ALIKE, "Counts only the cards that are still face down."),
    Item(
        "cards_or_die", HARDER, "Multiplies changing chances for cards, and equal ones for a die."
    ),
    Item("two_draws", HARDER, "Multiplies along a path, with one card fewer the second time."),
    Item("tree_diagram", HARDER, "Adds the two paths on which the bus is late."),
    Item("given_that", ALIKE, "Divides by the number who got better."),
    Item("from_a_table", HARDER, "Builds the two-way table, or finds the red cards with a star."),
    Item("hand_without", HARDER, "Leaves the cards that were seen out of both counts."),
    Item("from_a_clue", ALIKE, "Finds the chances of both paths that show Food."),
)
_MARKOV_TEST = (
    Item("two_moves_on_a_chain", ALIKE, "Multiplies along both paths."),
    Item("long_run", ALIKE, "Writes an equation that balances the flows in and out."),
    Item("weights_to_chances", ALIKE, "Divides by the weights that leave Winter, with the loop."),
    Item("mean_wait", ALIKE, "Turns each chance p into a wait of 1/p."),
    Item("first_step", ALIKE, "Writes an equation for A that counts the first turn."),
    Item("visits_or_position", HARDER, "Notices that every second move ends at the Hut."),
    Item("long_run", HARDER, "Writes two balance equations, and makes the shares add up to 1."),
    Item("first_step", HARDER, "Writes both equations, with B leading back to A."),
)

_FIRST_CHANCES = Unit(
    title="First chances",
    who="Two weeks for twelve-year-olds",
    goal="Students find a chance by counting, test it against many trials, work out two steps with "
    "a table or a tree, and say when one result changes the next chance.",
    needs="Simple fractions and percentages. Day 5 revises multiplying fractions. There is no "
    "Python.",
    materials="For each pair: one set of the printed cards, one die, and a computer if you have "
    "them. Every day can also be run on paper.",
    days=(
        Day("one_flip", "Cut out the cards beforehand, and keep each set in an envelope."),
        Day("thousand_flips", "Keep the class's tally on the wall. Tomorrow's game builds on it."),
        days.MYSTERY_DECKS,
        Day(
            "two_moves",
            "Open with the coin tosses: whose share was furthest from a half, and when?",
        ),
        days.FIRST_PRACTICE,
        Day("guff", "Open with 3/4 × 2/3 (6/12), since the lesson multiplies along a path."),
        Day("a_miss", "Each pair needs its die today."),
        days.CARDS_OR_DIE,
        days.review(
            "Put up three claims, and have pairs refute each with cards: “It helps or it does not, "
            "so it is a half.” “Two tries at 1/4 make 1/2.” “After three misses, a six is due.”"
        ),
        days.TEST,
    ),
    sheets={
        "practice": (
            Item("chance_by_counting", ALIKE),
            Item("expected_count", EASIER),
            Item("estimate_the_deck", ALIKE),
            Item("count_paths", EASIER),
            Item("chance_of_total", EASIER),
            Item("chance_of_total", ALIKE),
        ),
        "review": _FIRST_TEST,
    },
    test=_FIRST_TEST,
    changes="For one week, teach the five lessons alone. A pair that finishes early can play "
    "[the card game](../../play-goods-circle.ipynb).",
)

_CONDITIONAL = Unit(
    title="Conditional probability",
    who="Seven days for high school",
    goal="Students use the addition and multiplication rules, tell independent tries from "
    "dependent ones, read P(A | B) from a table, and work back from a clue with a tree.",
    needs="Adding, multiplying and dividing fractions, and a chance as a count of equally likely "
    "outcomes. Lesson 10 has two Python tasks, which a class without Python can skip.",
    materials="A computer for each pair. On paper, each pair needs the printed cards, a die, "
    "and for lesson 10 an ordinary pack with one joker.",
    days=(
        Day("two_moves", "Quick students take the extension."),
        Day("guff", "Leave the addition rule on the board."),
        Day("a_miss", "Have students read P(hit | miss) aloud, with “given”."),
        days.TREE_PRACTICE,
        Day("that_hand", "Have students say “out of which cards?” before every division."),
        days.review(
            "Ask: a deck has 20 cards, 5 are red, and its only 2 stars are on red cards. What is "
            "P(red | star)? (1.) What is P(star | red)? (2/5.) Students explain the difference."
        ),
        days.TEST,
    ),
    sheets={
        "practice": (
            Item("either_one", ALIKE),
            Item("two_draws", ALIKE),
            Item("at_least_one", ALIKE),
            Item("cards_or_die", HARDER),
            Item("two_draws", HARDER),
            Item("after_a_miss", HARDER),
        ),
        "review": _CONDITIONAL_TEST,
    },
    test=_CONDITIONAL_TEST,
    changes="For one week, leave out day 4, and set the review sheet as homework. To go on to "
    "decisions, add lessons 9, 13 and 14.",
)

_MARKOV = Unit(
    title="Markov chains",
    who="One week for older students",
    goal="Students read a chain from its diagram, solve a balance equation, tell a share of "
    "visits from the probability after n moves, and find a mean wait from first-step equations.",
    needs="Fractions, multiplying along a tree, and solving two linear equations. Each lesson has "
    "two Python tasks, which a class without Python can skip. The test has no Python.",
    materials="A computer for each pair, and a projector.",
    days=(
        Day("round_and_round", "Leave one two-state diagram on the board, with its equation."),
        Day("hut", "Have students say each equation aloud: “one turn, and then the rest”."),
        Day("event_graph", "Ask what turns a weighted graph into a chain: each row adds up to 1."),
        days.review(
            "Draw two places. A stays with chance 1/2, and otherwise goes to B. B always goes to "
            "A. Ask for A's long-run share (2/3), and the mean wait from A to B (2 moves). Which "
            "equation answers which question?"
        ),
        days.TEST,
    ),
    sheets={"review": _MARKOV_TEST},
    test=_MARKOV_TEST,
    changes="With more days, teach lesson 15 on matrices after lesson 6, and lesson 8 after "
    "lesson 7. Neither is on the test.",
)

UNITS = {
    "first-chances": _FIRST_CHANCES,
    "conditional": _CONDITIONAL,
    "markov": _MARKOV,
    "four-weeks": FOUR_WEEKS,
    "high-school": HIGH_SCHOOL,
}
