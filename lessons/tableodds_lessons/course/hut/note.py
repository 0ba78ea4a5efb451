"""What the teacher is told."""

from tableodds.display.numbers import percent_text
from tableodds_lessons.course.hut.questions import real_wait
from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="waiting times and first-step equations",
    goal="Students set up and solve first-step equations for a mean wait, and read a row of the "
    "fundamental matrix.",
    needs="Fractions, and a linear equation. Lesson 6 helps. For the Python: a for loop.",
    standards=("HSS-MD.A.1", "HSS-MD.A.2", "HSS-MD.A.3", "HSS-MD.A.4"),
    enrichment=True,
    minutes=(3, 5, 7, 23, 7),
    when_late="Skip the two Python steps, “Count the turns” and “Any number of stages”.",
    extension="Find the mean wait to see all six faces of a die, in the same way.",
    extension_answer="With k faces seen, a new one has chance (6 − k)/6. So the wait is 6/6 + "
    "6/5 + 6/4 + 6/3 + 6/2 + 6/1 = 14.7 rolls.",
    materials="One computer for each pair, and scrap paper. Open the lesson with Projector, and "
    "lock in the class's guess. Its grid is then in “Build a hut”. Leave out results marked "
    "(helped). Students who use their memory will beat the model, which is worth talking about.",
    no_computer="Print the worksheet and the cards. The class's games take the place of the "
    "simulation.",
    on_paper="You need a berry, a fish and a pot, and Guff counts as any. Deal nine cards face "
    "down in a circle. Each turn, draw a number card, move Martin that far, and flip. Keep a "
    "card that you need, and fill its gap from the stack. Count your turns. Stop if no card in "
    "the circle helps.",
    ask=(
        (
            ("What is the shortest possible game?", "Three turns."),
            ("Is there a longest?", "No. You can keep landing on useless cards."),
        ),
        (
            ("Which good took longest?", "Usually the third."),
            ("Was the class quicker than the model?", "If so, people were not moving at random."),
        ),
        (
            ("Is the shape symmetrical?", "No. It has a long tail on the right."),
            (
                "Do most games take the mean?",
                f"No. {percent_text(real_wait().within(6))} take six turns or fewer.",
            ),
        ),
        (
            (
                "Why is w on both sides?",
                "After a miss you are back where you were, with the same wait ahead.",
            ),
            (
                "Why does a row of the fundamental matrix add up to a wait?",
                "Every turn is spent in some state.",
            ),
        ),
        (
            ("Why is the real mean infinite?", f"{1 - real_wait().chance} of games never end."),
            ("What does memory change most?", "It cuts off the long tail."),
        ),
    ),
)
