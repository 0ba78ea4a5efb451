"""What the teacher is told."""

from tableodds.display.numbers import percent_text
from tableodds_lessons.course.note import Note
from tableodds_lessons.course.that_hand.questions import CARD, DECK, FOOD_IF_WINTER

NOTE = Note(
    title="What is in that hand?",
    idea="drawing without replacement; two-way tables and Bayes",
    goal="Students find the chances of a hand, and keep P(A given B) apart from P(B given A).",
    needs="Lessons 4 and 5, or their ideas.",
    standards=("HSS-CP.A.3", "HSS-CP.A.4", "HSS-CP.B.6", "HSS-CP.B.8", "HSS-CP.B.9"),
    minutes=(4, 8, 6, 19, 8),
    when_late="Skip questions 2 and 3.",
    extension="Redo question 6 for a rival who takes the Contest three times in four.",
    materials="One computer for each pair, and the projector for the tally. The copies are printed "
    "rules; colours and traits are house rules. For a demonstration, add seed=1 to CardFlips.",
    no_computer="Use an ordinary pack with one joker. The aces and the joker are the Magicians.",
    ask=(
        (
            ("Is it five times the chance for one card?", "A bit less, because of overlaps."),
            ("Is it more or less than a half?", "Take a vote."),
        ),
        (
            ("What was the commonest number of Magicians?", "None."),
            (
                "Did anyone get three?",
                f"It is rare: {percent_text(DECK.count('Magician', drawn=5)[3])}.",
            ),
        ),
        (
            ("Which bars make “at least one”?", "All but the first."),
            ("What changes with ten cards in a hand?", "The bars move right."),
        ),
        (
            ("Why do the two questions share the 5?", "The same cards are in both events."),
            ("What differs?", "The group that you count within."),
        ),
        (
            (
                "Is Food independent of Winter's colour?",
                f"No. {FOOD_IF_WINTER} of Winter's cards have it, and "
                f"{CARD.chance(lambda kind: kind[1])} of all.",
            ),
            (
                "Where else do people turn a condition round?",
                "A positive test, and having the illness.",
            ),
        ),
    ),
)
