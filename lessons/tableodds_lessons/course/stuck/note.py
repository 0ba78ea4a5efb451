"""What the teacher is told."""

from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="getting stuck; counting, and a pigeonhole proof",
    goal="Students count selections, and prove by pigeonholes what a simulation can only suggest.",
    needs="A chance as a count. The rules of the card game, which the board explains. For the "
    "Python: in, and a for loop.",
    standards=("HSS-CP.B.9",),
    minutes=(3, 8, 6, 17, 11),
    when_late="Skip from “Deal a tiny circle” to “Count for any deck”, and keep the proof.",
    extension="Can one player, alone with 16 cards and a circle of nine, get stuck?",
    extension_answer="Yes. Two held cards, three pots and Guff are 6 cards, and there are 7 "
    "places outside. It happens in 3 games out of 364.",
    materials="One computer for each pair. The rulebook does not say why the cards leave: this "
    "is one effect that we can prove.",
    no_computer="Print the worksheet and the cards. Lend each pair five more goods when they "
    "give up.",
    on_paper="Lay out a stuck game for two players with the 16 cards: nine face up in a circle, "
    "up to two in each hand, and the rest in a stack. Choose any huts. No card in the circle may "
    "help either player. Note each try, and what went wrong.",
    ask=(
        (
            (
                "Why can a stuck game never come free?",
                "The circle changes only when a card is taken.",
            ),
            ("Should fewer copies make it more likely?", "Most will say yes."),
        ),
        (
            ("Where were the cards that you needed?", "All in the stack."),
            ("Why does a small circle get stuck more?", "It leaves a lot of room outside."),
        ),
        (
            ("How many games did it take to see one stuck?", "Often over 50, with 21 cards."),
            ("What does a count of 0 tell you?", "That it is rare, or impossible."),
        ),
        (
            ("Why do the tree and the sets agree?", "Each set comes in the same number of orders."),
            (
                "What are the pigeons, and the holes?",
                "Cards that must be outside, and the places there.",
            ),
        ),
        (
            (
                "Is every other way of being stuck worse?",
                "Yes. One good in hand needs 8 outside by itself, and so does Guff with a good. "
                "Two players who need different goods need at least 9.",
            ),
            (
                "What about three players?",
                "Six held cards, three pots and Guff need even more room.",
            ),
        ),
    ),
)
