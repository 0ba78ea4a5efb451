"""What the teacher is told."""

from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="the geometric distribution",
    goal="Students find the probability and the mean of a wait for the first hit, and tell a "
    "geometric count from a binomial one.",
    needs="Lesson 18, or lesson 5 and powers.",
    standards=("HSS-CP.A.2", "HSS-MD.A.1", "HSS-MD.A.2", "HSS-MD.A.3"),
    minutes=(3, 8, 5, 16, 13),
    when_late="Skip “Which distribution?”.",
    extension="How many flips give you a better than even chance of a hit? How many give 95%?",
    extension_answer="Three: 1 − (3/4)³ = 37/64. Eleven: (3/4)¹⁰ is 5.6%, and (3/4)¹¹ is 4.2%.",
    materials="One computer and a calculator for each pair.",
    no_computer="Print the worksheet and the cards. Draw the class's waits as a bar chart.",
    on_paper="A pot or Guff is a hit. Shuffle the 16 cards, flip one, and put it back, until you "
    "get a hit. Write down how many flips that took. Do it five times.",
    ask=(
        (("One flip in four hits. Does that make the fourth special?", "Leave it open."),),
        (("What was the longest wait in the class?", "Often over ten. There is no largest."),),
        (
            (
                "How does each bar compare with the one before?",
                "It is 3/4 as tall, apart from “later”.",
            ),
        ),
        (("Why is there no C(n, k) here?", "The hit must come last, so there is only one path."),),
        (
            (
                "Why does a wait for a six feel long?",
                "A third of waits are longer than the mean of 6, and you remember those.",
            ),
        ),
    ),
)
