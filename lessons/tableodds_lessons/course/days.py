"""The days of a unit that are not lessons: games, practice, the carnival and tests."""

from tableodds_lessons.plans.units import Day


def review(opening: str) -> Day:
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


TEST = Day(
    title="Test",
    plan=(
        (3, "Give neighbours different versions. Each student needs a pencil and a calculator."),
        (40, "Students work alone. Fractions need not be simplified, and working earns a mark."),
        (2, "Collect the papers, and sort them by version for marking."),
    ),
)
MYSTERY_DECKS = Day(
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
)
FIRST_PRACTICE = Day(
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
            "Prepare for the next lessons. Shade 2/3 of a rectangle, and then 3/4 of the shaded "
            "part: that is 6 boxes of 12. Students draw 1/2 × 3/5 and 3/4 × 2/5 in the "
            "same way (3/10 and 6/20), and say the rule.",
        ),
    ),
)
COUNTING_PRACTICE = Day(
    title="Practice: counting and clues",
    sheet="clues",
    plan=(
        (5, "Go over the homework's questions 3 and 4."),
        (25, "Pairs work the sheet, with real cards for every question that they disagree on."),
        (5, "Read out the key. Pairs mark their own, and mend one mistake."),
        (10, "Each pair writes a question like one of these, and swaps it with another pair."),
    ),
)
THE_BELL = Day(
    title="Spread, and the bell",
    plan=(
        (8, "Work out one binomial probability together: exactly 3 hits in 10 flips (0.25)."),
        (
            12,
            "Take five students' hits from yesterday, and find their standard deviation on the "
            "board. Compare it with the short cut, √(10 × 1/4 × 3/4), which is 1.37.",
        ),
        (20, "Students finish lesson 18, from “How spread out?”."),
        (5, "They answer its exit ticket."),
    ),
    homework="Lesson 18's six questions.",
)
CARDS_OR_DIE = Day(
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
)
TREE_PRACTICE = Day(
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
)
QUIZ = Day(
    title="Halfway quiz",
    sheet="quiz",
    plan=(
        (5, "With the glossary, pairs tick the terms that they have met, and test each other."),
        (25, "Students work the quiz sheet alone."),
        (10, "Read out the key, and have students mark their own in another colour."),
        (5, "Count who missed each question, and work the worst one on the board."),
    ),
    homework="Mend each mistake in the quiz, with one sentence on what went wrong.",
)
THE_REAL_GAME = Day(
    title="Game day: the real game",
    plan=(
        (5, "Go over the homework's questions 3 and 4."),
        (
            5,
            "Open [the card game](../../play-goods-circle.ipynb) on the projector, and press "
            "**Teach me**. On paper, deal nine goods cards in a circle, and give each player a "
            "hut.",
        ),
        (
            25,
            "Pairs play. Before each move, the player calls it impossible, unlikely, even, likely "
            "or certain to help, and says why. Each pair notes one move of each kind that it "
            "meets.",
        ),
        (
            10,
            "Draw the scale from 0 to 1 on the board, and place the pairs' moves on it. Ask: when "
            "was a move certain? (When you remembered the card.) Did a likely move ever fail? "
            "(Yes, and it was still a good move.)",
        ),
    ),
    homework="Write down five things that might happen tomorrow, and place them on a scale from 0 "
    "to 1.",
)
BUILD_STALLS = Day(
    title="The carnival: build a stall",
    plan=(
        (
            5,
            "On the desk's **Carnival** tab, tick **Keep the studio's exact answer closed**. "
            "Build one small game on the projector. With no computers, hand out dice, counters "
            "and card for spinners.",
        ),
        (15, "Pairs press **Invent a game**, build yesterday's plan, and play it a few times."),
        (
            15,
            "They list its sample space on paper, work out the expected takings for one play, and "
            "open the exact answer to check. On paper, another pair checks.",
        ),
        (
            10,
            "They adjust the price or a prize, and press **Open a stall**. Read each stall's "
            "words, and **Approve** it or **Send back** with a note.",
        ),
    ),
    homework="Work out what your stall should take in 50 plays. Could it still lose? Say why.",
)
HOLD_THE_CARNIVAL = Day(
    title="The carnival: open the fair",
    plan=(
        (
            3,
            "Open the carnival, and show it on the projector. Everybody has 50 tokens. On paper, "
            "one of each pair minds the stall and tallies its takings, and they swap halfway.",
        ),
        (
            17,
            "Students walk round and play. Each notes the stall that seems most generous, and why.",
        ),
        (
            10,
            "End it. Vote on the most generous stall, and then show what each really was. Ask: "
            "whose takings were furthest from their expected value? (Usually those with few "
            "plays, or a rare large prize.)",
        ),
        (
            15,
            "Each student writes their explanation under **My report**, and hands it in. Print "
            "**The rubric and every report** to mark them.",
        ),
    ),
    homework="Finish the report.",
)
