"""What the teacher is told."""

from tableodds.display.numbers import percent_text
from tableodds_lessons.course.note import Note
from tableodds_lessons.course.one_flip.questions import CHANCE
from tableodds_lessons.course.thousand_flips.questions import EIGHT

NOTE = Note(
    title="What happens in a thousand flips?",
    idea="long-run frequency; the class's own tally",
    goal="Students estimate a chance from a share, and explain why a long run is a better guide.",
    needs="Fractions and percentages. The lesson restates the chance from lesson 1.",
    standards=("7.SP.C.6", "7.SP.C.7"),
    minutes=(5, 13, 7, 11, 9),
    when_late="Skip questions 2 and 5.",
    extension="One student builds a secret deck of 10 cards. How many flips does a partner need to "
    "name its helpful cards?",
    materials="One computer for each pair, and the lesson on the projector for the tally. For a "
    "demonstration that repeats, add seed=1 to CardFlips.",
    no_computer="Print the worksheet, the cards and the class's tally sheet. Keep a running total "
    "of flips and hits as each pair reports, and plot the share on the board.",
    on_paper="Berries, fish, pots and Guff help. Shuffle, flip one card and put it back. Do that 8 "
    "times, and tell the class how many helped. What share of the whole class's flips helped?",
    ask=(
        (
            ("Will every pair get five?", "No. The chance does not promise five in every eight."),
            ("Could a pair get all eight?", f"Yes, with chance {percent_text(EIGHT[8])}."),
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
            ("Why not average two shares?", "The longer run holds more flips, so it counts more."),
            ("Are you sure about the mystery deck?", "Nearly, but it is still an estimate."),
        ),
        (
            ("After a bad start, are hits due?", "No. The bad start is swamped, not repaid."),
            ("What does a chance predict well?", "The share in many tries."),
        ),
    ),
)
