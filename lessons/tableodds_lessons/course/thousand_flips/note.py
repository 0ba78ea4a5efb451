"""What the teacher is told."""

from tableodds.display.numbers import percent_text
from tableodds_lessons.course.one_flip.questions import CHANCE
from tableodds_lessons.course.thousand_flips.questions import EIGHT
from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="long-run frequency; the class's own tally",
    goal="Students estimate a chance from a share, and explain why a long run is a better guide.",
    needs="Fractions and percentages. The lesson restates the chance from lesson 1.",
    standards=("7.SP.C.6", "7.SP.C.7"),
    minutes=(4, 9, 8, 14, 10),
    when_late="Skip “Put two runs together” and “A mystery deck”.",
    extension="One student builds a secret deck of 10 cards. How many flips does a partner need "
    "to name its helpful cards?",
    extension_answer="The choices are a tenth apart, so the share must come within 0.05 of the "
    "chance. For a deck with 5 helpful cards, the hardest case, that happens about 7 times in 10 "
    "with 100 flips, and about 19 times in 20 with 400.",
    materials="One computer for each pair. Open the lesson with Projector, and lock in the "
    "class's guess. Its grid is then in “Make eight flips”.",
    no_computer="Print the worksheet, the cards and the class's tally sheet. Keep a running "
    "total of flips and hits as each pair reports, and plot the share on the board.",
    on_paper="Berries, fish, pots and Guff help. Shuffle, flip one card and put it back. Do that "
    "8 times, and tell the class how many helped. What share of the whole class's flips helped?",
    ask=(
        (
            ("Will everyone get five?", "No. The chance does not promise five in every eight."),
            ("Could someone get all eight?", f"Yes, with chance {percent_text(EIGHT[8])}."),
        ),
        (
            (
                "Did the pair with the fewest do something wrong?",
                "No. Spread is what chance looks like.",
            ),
            (
                "What share did the whole class get?",
                f"Usually much nearer {CHANCE} than most pairs.",
            ),
        ),
        (
            ("Where do the lines disagree most?", "On the left, after a few flips."),
            ("Do they ever become perfectly flat?", "No. They wobble less and less."),
        ),
        (
            (
                "Why not take the middle of two shares?",
                "The longer run holds more flips, so it counts more.",
            ),
            ("Are you sure about the mystery deck?", "Nearly, but it is still an estimate."),
        ),
        (
            ("After a bad start, are hits due?", "No. The bad start is swamped, not repaid."),
            (
                "Do three heads in four show that a coin is unfair?",
                "No. A fair coin gives three or more in 5 of 16 such tries.",
            ),
        ),
    ),
)
