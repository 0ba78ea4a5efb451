"""What the teacher is told."""

from tableodds_lessons.course.a_miss.questions import FRESH, NINE
from tableodds_lessons.course.note import Note

NOTE = Note(
    title="Does a miss change the odds?",
    idea="conditioning and independence; cards against a die",
    goal="Students say when one result changes the chance of the next, and find the new chance.",
    needs="A chance as a count. Multiplying fractions, for questions 5 and 6.",
    standards=("7.SP.C.8", "HSS-CP.A.2", "HSS-CP.A.3", "HSS-CP.A.5", "HSS-CP.B.6", "HSS-CP.B.8"),
    minutes=(5, 8, 7, 16, 9),
    when_late="Skip questions 5 and 6.",
    extension="In the real game the nine cards come from 16. What is the chance after one miss "
    "then?",
    materials="One computer for each pair, and a real die to hold up. For a demonstration that "
    "repeats, add seed=1 to CardFlips. A student who says that a hit is now more likely is right "
    "about the cards, so ask why before you correct anyone.",
    no_computer="Print the worksheet and the cards, and give each pair a die. Use the three pots "
    "as hits, and the teeth and arrowheads as the six teeth.",
    on_paper="Take 3 pots and 6 other cards (call them all teeth). Flip until you find a pot, and "
    "count the flips. Then roll a die until you get 5 or 6, and count the rolls. Do each five "
    "times. What is the longest wait in the class for each?",
    ask=(
        (
            ("Do the cards and the die start alike?", f"Yes. Both have chance {FRESH}."),
            ("What do people mean by a hit being due?", "That misses make a hit more likely."),
        ),
        (
            (
                "What is the longest that the cards can take?",
                f"{max(NINE.draws_until('pot'))} flips.",
            ),
            ("And the die?", "There is no longest wait."),
        ),
        (
            ("Which bar is above a third?", "The cards' bar, after two misses."),
            (
                "Why do we keep only tries that began with two misses?",
                "That is what we were told happened.",
            ),
        ),
        (
            ("What do you count after a miss?", "Only the cards that are still possible."),
            (
                "Why does the hidden card change nothing?",
                "It is what you learn that changes a chance.",
            ),
        ),
        (
            ("Is “a hit is due” ever true?", "Yes, when misses are used up."),
            ("Which is a lottery like?", "The die: every week starts afresh."),
        ),
    ),
)
