"""What the teacher is told."""

from tableodds.display.numbers import percent_text
from tableodds_lessons.course.hut.questions import REAL
from tableodds_lessons.course.note import Note

NOTE = Note(
    title="How long until a hut?",
    idea="waiting times and expectation",
    goal="Students find a mean wait by adding its stages, and tell a mean from a likeliest value.",
    needs="Multiplying fractions, and the mean of a list. Lesson 6 helps.",
    standards=("HSS-MD.A.1", "HSS-MD.A.2", "HSS-MD.A.3", "HSS-MD.A.4"),
    enrichment=True,
    minutes=(4, 11, 5, 17, 8),
    when_late="Skip the three-card board, the fundamental matrix and the sliders.",
    extension="Find the mean wait to see all six faces of a die, in the same way.",
    materials="One computer for each pair, and the projector for the tally. For a demonstration, "
    "use seed 1 in New game. Leave out results marked (helped). Students who use their memory "
    "will beat the model, which is worth talking about.",
    no_computer="Play with the printed cards, drawing each step from the number cards. Work the "
    "three-card circle by hand.",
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
            ("What does “never” mean?", "No useful card was left in the circle."),
        ),
        (
            ("Why may we add the three means?", "The whole wait is the three waits, end to end."),
            ("Why is the real mean infinite?", f"{1 - REAL.chance} of games never end."),
        ),
        (
            (
                "Do most games take the mean?",
                f"No. {percent_text(REAL.within(6))} take six turns or fewer.",
            ),
            ("What does memory change most?", "It cuts off the long tail."),
        ),
    ),
)
