"""What the teacher is told."""

from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="Markov chains and the long run",
    goal="Students read a chain's diagram, solve a balance equation for two states, and tell the "
    "share of visits from the probability of being somewhere after many moves. Matrices and "
    "periods follow in lesson 15.",
    needs="Multiplying and adding fractions, and a linear equation. For the Python: if, and a "
    "list's items.",
    standards=("7.SP.C.8", "HSS-CP.B.8"),
    enrichment=True,
    minutes=(3, 7, 3, 20, 12),
    when_late="Skip the two Python steps, “Write his rule” and “Move the whole crowd”.",
    extension="On the circle of nine, Martin steps 1 or 4 at random. He can reach every card. "
    "Does the probability of being on card 1 settle?",
    extension_answer="No. Both steps leave 1 when divided by 3, so he goes from cards 1, 4, 7 to "
    "cards 2, 5, 8 to cards 3, 6, 9, and round again. His share of visits is still 1/9 "
    "for each card.",
    materials="One computer for each pair, and scrap paper for the equation.",
    no_computer="Print the worksheet and the cards. The class's landings take the place of the "
    "simulation.",
    on_paper="Draw a circle of nine numbered places, and put Martin on 1. Shuffle the number "
    "cards 1 to 4, draw one, move that far, and put it back. Tally 20 landings, and pool them "
    "with the class.",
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
            ("Why do the arrows that leave a card add up to 1?", "He must go somewhere."),
            ("After six steps, could you tell where the crowd began?", "Hardly."),
        ),
        (
            (
                "Why use the arrows into the meadow, not those out of it?",
                "They are where tomorrow's share comes from.",
            ),
            (
                "Does a stationary herd stand still?",
                "No. A fifth of it crosses each way every day.",
            ),
        ),
        (
            (
                "With steps of 2, what settles and what does not?",
                "The share of visits settles. The probability of being on a card never does.",
            ),
            (
                "What if he always steps 3?",
                "He keeps to cards 1, 4 and 7. Each gets a third of the visits, in turn.",
            ),
        ),
    ),
)
