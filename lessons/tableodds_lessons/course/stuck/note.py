"""What the teacher is told."""

from tableodds.display.numbers import percent_text
from tableodds_lessons.course.note import Note
from tableodds_lessons.course.stuck.questions import SOLO_STUCK

NOTE = Note(
    title="Why does the rulebook remove five cards?",
    idea="getting stuck; counting, and a pigeonhole proof",
    goal="Students count selections, and prove by pigeonholes what a simulation can only suggest.",
    needs="A chance as a count. The rules of the card game, which the board explains.",
    standards=("HSS-CP.B.9",),
    minutes=(4, 8, 6, 18, 9),
    when_late="Skip questions 1 and 2, and keep the proof.",
    extension="Prove that four players with 21 cards never get stuck.",
    materials="One computer for each pair. The rulebook does not say why the cards leave: this is "
    "one effect that we can prove. Seed 1 in New game gives a demonstration that repeats.",
    no_computer="With the printed cards, challenge each pair to lay out a stuck two-player game "
    "from 16 cards. Then lend them five more.",
    ask=(
        (
            ("What does stuck mean?", "No card in the circle helps anyone, so nothing can change."),
            ("Should fewer copies make that more likely?", "Most will say yes."),
        ),
        (
            ("Where were the cards that you needed?", "All in the stack."),
            ("Why did a small circle get stuck so often?", "It leaves a lot of room outside."),
        ),
        (
            ("How many games did it take to see one stuck?", "Often over 50, with 21 cards."),
            ("What does a count of 0 tell you?", "That it is rare, or impossible."),
        ),
        (
            (
                "What are the pigeons, and the holes?",
                "Cards that must be outside, and the places there.",
            ),
            (
                "What if the two need different goods?",
                "Then even more must be outside: at least 9.",
            ),
        ),
        (
            (
                "Why can a solo game get stuck?",
                f"Six cards fit. It happens in {percent_text(SOLO_STUCK)} of games.",
            ),
            ("Does the proof depend on how people play?", "No. It holds for every position."),
        ),
    ),
)
