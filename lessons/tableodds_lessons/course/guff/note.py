"""What the teacher is told."""

from tableodds.display.numbers import percent_text
from tableodds_lessons.course.guff.questions import FOUR, NO_GUFF, at_least_one
from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="or, not, at least one",
    goal="Students add chances for “or”, allow for an overlap, and find “at least one” through "
    "“none”.",
    needs="Multiplying two fractions. Lesson 3's trees help.",
    standards=("7.SP.C.8", "HSS-CP.A.1", "HSS-CP.B.7"),
    minutes=(3, 6, 2, 22, 12),
    when_late="Skip “When groups overlap”, or “When is it certain?”.",
    extension="How many flips make a hit more likely than not? And how many if you add a second "
    "Guff?",
    extension_answer="Three. Two flips give 9/20, and three give 1 − 12/16 × 11/15 × 10/14 = "
    "17/28. With a second Guff, two are enough: 1 − 12/17 × 11/16 = 35/68.",
    materials="One computer for each pair. Open the lesson with Projector, and lock in the "
    "class's guess. Its grid is then in “Four flips each time”.",
    no_computer="Print the worksheet and the cards. Half the class plays without Guff.",
    on_paper="Shuffle the 16 cards and flip four. Is there at least one pot or Guff? Do that "
    "five times, and tell the class in how many of your tries there was.",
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
            ("About what share of tries have no hit?", f"{percent_text(1 - FOUR)}."),
            ("Could ten tries show that?", "No. The bars jump about too much."),
        ),
        (
            ("When may you just add?", "When no outcome is in both events."),
            ("Why go through “none”?", "There is one path to none, and there are many to some."),
        ),
        (
            (
                "What is Guff worth over four flips?",
                f"{percent_text(at_least_one(NO_GUFF, 4))} becomes {percent_text(FOUR)}.",
            ),
            ("Is Guff worth more than a fourth pot?", "Not for a pot. But he helps every hut."),
        ),
    ),
)
