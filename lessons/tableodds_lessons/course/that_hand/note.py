"""What the teacher is told."""

from tableodds.display.numbers import percent_text
from tableodds_lessons.course.that_hand.questions import DECK
from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="drawing without replacement; two-way tables and Bayes",
    goal="Students find the chances of a hand, and keep P(A given B) apart from P(B given A).",
    needs="Trees, and conditional chances, from lessons 4 and 5. The notation is taught here. "
    "For the Python: a for loop.",
    standards=("HSS-CP.A.3", "HSS-CP.A.4", "HSS-CP.B.6", "HSS-CP.B.8"),
    minutes=(3, 4, 3, 18, 17),
    when_late="Skip the two Python steps, “The path with no Magician” and “Given, in Python”.",
    extension="Your own hand has three Magicians, so the second rival now has one with chance "
    "only about 1/5. They smile. Find P(Magician | smile).",
    extension_answer="The paths are 1/5 × 1/2 = 3/30 and 4/5 × 1/6 = 4/30. So it is 3/7. The "
    "same smile means less when its cause is rarer.",
    materials="One computer for each pair. Open the lesson with Projector, and lock in the "
    "class's guess. Its grid is then in “Deal some hands”. Students need not know the lamb game. "
    "The copies are printed rules, and the colours are house rules.",
    no_computer="Print the worksheet, and give each pair an ordinary pack with one joker.",
    on_paper="Use an ordinary pack with one joker: 53 cards. The aces and the joker are the "
    "Magicians. Shuffle, deal five cards, and count the Magicians. Do that five times, and pool "
    "your counts with the class.",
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
            ("What would change with ten cards in a hand?", "The bars would move right."),
        ),
        (
            (
                "Why do the two ways round differ?",
                "The same 5 cards are out of 16 in one, and out of 5 in the other.",
            ),
            (
                "Is being purple independent of being a Magician?",
                "No. 5/16 of purple cards are Magicians, and 5/53 of all.",
            ),
        ),
        (
            (
                "Why not just compare 1/2 with 1/6?",
                "Hands with no Magician are commoner, so their smiles count for more.",
            ),
            (
                "Where else do people turn a condition round?",
                "A positive test, and having the illness.",
            ),
        ),
    ),
)
