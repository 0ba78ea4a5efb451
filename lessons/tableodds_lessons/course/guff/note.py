"""What the teacher is told."""

from tableodds.display.numbers import percent_text
from tableodds_lessons.course.guff.questions import FOUR, NO_GUFF
from tableodds_lessons.course.note import Note

NOTE = Note(
    title="What is Guff worth?",
    idea="or, not, at least one",
    goal="Students add chances for “or”, allow for an overlap, and find “at least one” through "
    "“none”.",
    needs="Multiplying two fractions. Lesson 3's trees help.",
    standards=("7.SP.C.8", "HSS-CP.A.1", "HSS-CP.B.7"),
    minutes=(5, 8, 6, 17, 9),
    when_late="Skip question 3, or the last one.",
    extension="How many flips make a hit more likely than not? And how many with two dogs?",
    materials="One computer for each pair, and the projector for the tally. For a demonstration "
    "that repeats, add seed=1 to CardFlips.",
    no_computer="Print the worksheet and the cards. Half the class plays without Guff.",
    on_paper="Shuffle the 16 cards and flip four. Is there at least one pot or Guff? Do that five "
    "times, and tell the class in how many of your tries there was.",
    ask=(
        (
            (
                "One flip has chance 1/4. What about four?",
                "Many will say certain. Do not correct it yet.",
            ),
            ("Could all four miss?", "Yes. There are twelve cards that miss."),
        ),
        (
            ("Did anyone miss four times?", "Almost surely, so it is not certain."),
            ("Did anyone get two hits?", "Yes, and that try still counts only once."),
        ),
        (
            (
                "How far does the bar drop without Guff?",
                f"From {percent_text(FOUR)} to {percent_text(NO_GUFF)}.",
            ),
            ("Could ten tries show that?", "No. The bars jump by more than the gap."),
        ),
        (
            ("When may you just add?", "When no outcome is in both events."),
            ("Why go through “none”?", "There is one way to get none, and many to get some."),
        ),
        (
            ("What was wrong with 4 × 1/4?", "Tries with several hits were counted several times."),
            ("Is Guff worth more than a fourth pot?", "Not for a pot. But he helps every hut."),
        ),
    ),
)
