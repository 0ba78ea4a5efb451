"""The units: which lessons, on which days, and what their practice sheets and tests ask."""

from tableodds_lessons.course.practising import ALIKE, EASIER, HARDER
from tableodds_lessons.plans.units import Day, Item, Unit


def _review(opening: str) -> Day:
    return Day(
        title="Review",
        sheet="review",
        plan=(
            (8, opening),
            (
                22,
                "Students work the review sheet's odd-numbered questions alone. The sheet asks "
                "what the test asks, in the same order.",
            ),
            (
                10,
                "Pairs compare answers, and settle each difference by showing their working. Then "
                "read out the answers.",
            ),
            (5, "Work the most missed question on the board. Each student notes two to practise."),
        ),
        homework="The even-numbered questions, with the key to check against. On a computer, "
        "**Another like this** in each lesson gives more.",
    )


_TEST = Day(
    title="Test",
    plan=(
        (3, "Give neighbours different versions. Each student needs only a pencil."),
        (40, "Students work alone. Fractions need not be simplified, and working earns a mark."),
        (2, "Collect the papers, and sort them by version for marking."),
    ),
)
_FIRST_TEST = (
    Item("chance_by_counting", EASIER, "Counts all the cards for the bottom of the fraction."),
    Item("chance_of_not", ALIKE, "Counts the cards that miss, or takes a chance from 1."),
    Item("expected_count", ALIKE, "Takes a chance found from the cards, times the flips."),
    Item("pooled_share", ALIKE, "Adds the hits, and adds the flips."),
    Item("chance_of_total", ALIKE, "Lists the pairs in a table or a tree."),
    Item("either_one", ALIKE, "Counts the shared cards once."),
    Item("after_a_miss", ALIKE, "Counts only the cards that are still face down."),
    Item("cards_or_die", ALIKE, "Changes the cards' chance, and leaves the die's alone."),
    Item("at_least_one", ALIKE, "Finds the chance of no hit, or adds the three paths with one."),
    Item("two_draws", HARDER, "Multiplies along a path, with one card fewer the second time."),
)
_CONDITIONAL_TEST = (
    Item("chance_of_total", HARDER, "Gives every card its own row or column."),
    Item("either_one", HARDER, "Finds how many cards help somebody, or draws a Venn diagram."),
    Item("after_a_miss", ALIKE, "Counts only the cards that are still face down."),
    Item(
        "cards_or_die", HARDER, "Multiplies changing chances for cards, and equal ones for a die."
    ),
    Item("two_draws", HARDER, "Multiplies along a path, with one card fewer the second time."),
    Item("at_least_one", HARDER, "Finds the chance that all three flips miss."),
    Item("from_a_table", ALIKE, "Divides by the number of cards with a star."),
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
        Day(
            title="Game day: mystery decks",
            plan=(
                (5, "Go over the homework's questions 3 and 4."),
                (
                    5,
                    "Each pair secretly picks 10 of its 16 goods cards, and writes down how many "
                    "help. Berries, fish, pots and Guff help. Pairs swap decks, face down.",
                ),
                (
                    15,
                    "Flip one card, tally whether it helps, put it back and shuffle. After 5 "
                    "flips, "
                    "write down a guess at how many of the 10 cards help. Guess again after 40.",
                ),
                (
                    10,
                    "Turn the decks over. A guess scores 3 if it is exact, and 1 if it is one "
                    "away. Add up the class's scores after 5 flips, and after 40.",
                ),
                (
                    10,
                    "Ask: which guesses did better, and why? Can 40 flips still mislead? (Yes: a "
                    "guess is often one card out.) Students write advice for a new player.",
                ),
            ),
            homework="Toss a coin 40 times. Write down the share of heads after 5, 10, 20 and 40 "
            "tosses, and one sentence about what you see.",
        ),
        Day(
            "two_moves",
            "Open with the coin tosses: whose share was furthest from a half, and when?",
        ),
        Day(
            title="Practice",
            sheet="practice",
            plan=(
                (5, "Go over the homework's questions 3 and 4."),
                (
                    25,
                    "Pairs work the practice sheet, taking turns: one writes while the other "
                    "explains. Sit with those who missed an exit ticket, and lay out real cards.",
                ),
                (5, "Read out the key. Pairs mark their own, and mend one mistake."),
                (
                    10,
                    "Prepare for next week. Shade 2/3 of a rectangle, and then 3/4 of the shaded "
                    "part: that is 6 boxes of 12. Students draw 1/2 × 3/5 and 3/4 × 2/5 in the "
                    "same way (3/10 and 6/20), and say the rule.",
                ),
            ),
        ),
        Day("guff", "Open with 3/4 × 2/3 (6/12), since the lesson multiplies along a path."),
        Day("a_miss", "Each pair needs its die today."),
        Day(
            title="Game day: cards or die?",
            plan=(
                (5, "Go over the homework's questions 3 and 4."),
                (
                    5,
                    "Show the game. Shuffle 3 pots with 6 other cards, and lay them face down. On "
                    "your turn, say the chance of a pot, and then choose: flip a card, which stays "
                    "face up, or roll the die. A pot, a 5 or a 6 scores a point. A round is four "
                    "turns each.",
                ),
                (
                    20,
                    "Pairs play rounds, and take turns to start. For each turn they write down the "
                    "cards' chance, their choice and the result. Catching a wrong chance scores a "
                    "point too.",
                ),
                (
                    10,
                    "Ask: when are the cards the better try? (When more than 1/3 of the face-down "
                    "cards are pots.) Is the die ever due? (No.) Whom does your miss with the "
                    "cards help? (Your rival, who goes next.)",
                ),
                (
                    5,
                    "Each student answers alone: 1 pot and 4 other cards are face up. Cards or "
                    "die? (Cards: 2/4 beats 2/6.)",
                ),
            ),
            homework="Teach the game to someone, with playing cards. Write down one turn on which "
            "the die was the better try, with both chances.",
        ),
        _review(
            "Put up three claims, and have pairs refute each with cards: “It helps or it does not, "
            "so it is a half.” “Two tries at 1/4 make 1/2.” “After three misses, a six is due.”"
        ),
        _TEST,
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
        Day("two_moves", "Name the table as a sample space. Quick students take the extension."),
        Day("guff", "End by writing P(A or B) = P(A) + P(B) − P(A and B) beside the overlap."),
        Day("a_miss", "End by naming the chance after a miss P(hit | miss), read as “given”."),
        Day(
            title="Practice: trees and independence",
            sheet="practice",
            plan=(
                (5, "Go over the homework's questions 3 and 4."),
                (
                    10,
                    "Draw two trees for 3 pots and 6 teeth, one with the first card put back. On "
                    "each, students find P(second is a pot | first is a pot), which is 1/3 if it "
                    "goes back and 1/4 if not. Then they find P(second is a pot), which is 1/3 on "
                    "both. Independent means that the two chances agree.",
                ),
                (22, "Pairs work the practice sheet, and draw a tree wherever one fits."),
                (
                    8,
                    "Read out the key. Ask for an everyday pair of events that are independent, "
                    "and a pair that are not, each with a reason.",
                ),
            ),
        ),
        Day("that_hand", "Have students say “out of which cards?” before every division."),
        _review(
            "Ask: a deck has 20 cards, 5 are red, and its only 2 stars are on red cards. What is "
            "P(red | star)? (1.) What is P(star | red)? (2/5.) Students explain the difference."
        ),
        _TEST,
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
    goal="Students read a chain from its diagram, solve πP = π, tell a share of visits from the "
    "chance after n moves, and find a mean wait from first-step equations.",
    needs="Fractions, multiplying along a tree, and solving two linear equations. Each lesson has "
    "two Python tasks, which a class without Python can skip. The test has no Python.",
    materials="A computer for each pair, and a projector.",
    days=(
        Day("round_and_round", "Leave one two-state diagram on the board, with its equation."),
        Day("hut", "Have students say each equation aloud: “one turn, and then the rest”."),
        Day("event_graph", "Ask what turns a weighted graph into a chain: each row adds up to 1."),
        _review(
            "Draw two places. A stays with chance 1/2, and otherwise goes to B. B always goes to "
            "A. Ask for A's long-run share (2/3), and the mean wait from A to B (2 moves). Which "
            "equation answers which question?"
        ),
        _TEST,
    ),
    sheets={"review": _MARKOV_TEST},
    test=_MARKOV_TEST,
    changes="With a sixth day, teach lesson 8 after lesson 7. It shows why some waits never end, "
    "and is not on the test.",
)

UNITS = {"first-chances": _FIRST_CHANCES, "conditional": _CONDITIONAL, "markov": _MARKOV}
