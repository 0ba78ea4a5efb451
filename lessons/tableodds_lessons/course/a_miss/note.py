"""What the teacher is told."""

from tableodds_lessons.course.a_miss.questions import FRESH
from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="conditioning and independence; cards against a die",
    goal="Students say when one result changes the chance of the next, and find the new chance.",
    needs="A chance as a count. Multiplying fractions, for the trees.",
    standards=("7.SP.C.8", "HSS-CP.A.2", "HSS-CP.A.3", "HSS-CP.A.5", "HSS-CP.B.6", "HSS-CP.B.8"),
    minutes=(4, 7, 5, 19, 10),
    when_late="Skip “Play with the die” and “Does the first try tell you anything?”.",
    extension="In the real game the nine cards are dealt from all 16, of which 3 are pots. What "
    "is the chance of a pot at first, and after one miss?",
    extension_answer="3/16, and then 3/15. Count every card that you have not seen, whether it "
    "is in the circle or in the stack.",
    materials="One computer for each pair, and a real die to hold up. A student who says that a "
    "hit is now more likely is right about the cards, so ask why before you correct anyone.",
    no_computer="Print the worksheet and the cards, and give each pair a die. Use the three pots "
    "as hits, and the teeth and arrowheads as the six teeth.",
    on_paper="Take 3 pots and 6 other cards (call them all teeth). Flip until you find a pot, "
    "and count the flips. Then roll a die until you get 5 or 6, and count the rolls. Do each "
    "five times. What is the longest wait in the class for each?",
    ask=(
        (
            ("Do the cards and the die start alike?", f"Yes. Both have chance {FRESH}."),
            ("What do people mean by a hit being due?", "That misses make a hit more likely."),
        ),
        (
            ("What is the longest that the cards can take?", "Seven flips."),
            ("And the die?", "There is no longest wait."),
        ),
        (
            ("Which share of hits is above a third?", "The cards', after two misses."),
            (
                "Why do we keep only tries that began with two misses?",
                "That is what we were told happened.",
            ),
        ),
        (
            ("What do you count after a miss?", "Only the cards that are still possible."),
            (
                "How do the two trees differ?",
                "The die's second branches are the same as its first.",
            ),
        ),
        (
            (
                "Is “a hit is due” ever true?",
                "Yes, when misses are used up, as with keys in pockets.",
            ),
            ("Which is a lottery like?", "The die: every week starts afresh."),
        ),
    ),
)
