"""What the teacher is told."""

from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="random variables, the binomial distribution and the bell",
    goal="Students find a binomial probability, a mean and a standard deviation, and use the bell "
    "to say which counts are unusual.",
    needs="Lessons 5 and 17, powers, and square roots.",
    standards=("HSS-CP.B.9", "HSS-MD.A.1", "HSS-MD.A.2", "HSS-MD.A.3"),
    minutes=(3, 5, 4, 20, 13),
    when_late="Stop after “Exactly two hits”, and take the spread and the bell on another day.",
    extension="Which is more likely in ten flips: 2 hits or 3? Decide by dividing one formula by "
    "the other, with no calculator.",
    extension_answer="P(X = 3) ÷ P(X = 2) is 120/45 × 1/3 = 8/9. So 2 is a little more likely.",
    materials="One computer and a calculator for each pair.",
    no_computer="Print the worksheet and the cards. Draw the class's counts as a bar chart.",
    on_paper="A pot or Guff is a hit. Shuffle the 16 cards, flip one, and put it back. Do that "
    "ten times, and tell the class how many hits you got.",
    ask=(
        (("Can you get two and a half hits?", "No, although that is the mean."),),
        (("What is random about X?", "Which of 0 to 10 it turns out to be."),),
        (
            (
                "Why is the chart lopsided?",
                "It cannot go below 0, and a hit is less likely than a miss.",
            ),
        ),
        (
            (
                "Why are the three paths equally likely?",
                "They multiply the same numbers in other orders.",
            ),
            ("Why square the distances?", "So that those above and below do not cancel."),
        ),
        (
            (
                "With four times the flips, what happens to σ?",
                "It only doubles, so the share of hits gets steadier.",
            ),
            ("Why is dealing ten cards not binomial?", "The draws are dependent."),
        ),
    ),
)
