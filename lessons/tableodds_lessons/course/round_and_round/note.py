"""What the teacher is told."""

from tableodds_lessons.course.note import Note

NOTE = Note(
    title="Round and round",
    idea="Markov chains and the long run",
    goal="Students read a chain's diagram and matrix, multiply along paths, and say when a walk "
    "forgets its start.",
    needs="Multiplying and adding fractions. Lesson 3 helps.",
    standards=("7.SP.C.8", "HSS-CP.B.8"),
    enrichment=True,
    minutes=(4, 7, 5, 20, 9),
    when_late="Skip the simulation, and the circle of 12.",
    extension="Tick steps 3 and 4 only. How many moves does it take for the rows to become alike?",
    materials="One computer for each pair. For a demonstration that repeats, use "
    "MartinsWalk(seed=1).",
    no_computer="Number nine cards in a ring, and draw steps from the printed number cards. Pool "
    "20 landings from each pair, and square the three-card matrix by hand.",
    ask=(
        (
            ("Where can he be after one move?", "On cards 2 to 5."),
            ("Will that head start last?", "Leave it open."),
        ),
        (
            ("What must you know to predict his next move?", "Only where he is now."),
            ("Are the shares exactly equal after 1,000 moves?", "No, only close."),
        ),
        (
            (
                "Why are the cards not level after two moves?",
                "More pairs of steps lead to the middle.",
            ),
            ("Which cards are missing?", "1 and 2: he goes 2 to 8 cards on."),
        ),
        (
            ("Why does each row add up to 1?", "He must go somewhere."),
            ("What does it mean when the rows are alike?", "The start no longer matters."),
        ),
        (
            ("What is special about 3 and 9?", "They share a factor."),
            ("Which single steps reach all of 12 cards?", "1, 5, 7 and 11."),
        ),
    ),
)
