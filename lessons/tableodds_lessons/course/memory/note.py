"""What the teacher is told."""

from tableodds.display.numbers import percent_text
from tableodds_lessons.course.memory.questions import BEST, MEMORY
from tableodds_lessons.course.note import Note

NOTE = Note(
    title="Is memory worth it, and is going first?",
    idea="strategies and intervals; the best move now is not the best plan",
    goal="Students use an interval to judge whether a difference is real, and tell a greedy move "
    "from a good plan.",
    needs="Square roots and percentages.",
    standards=("HSS-MD.B.5", "HSS-MD.B.7", "7.SP.C.6"),
    minutes=(4, 10, 8, 15, 8),
    when_late="Skip question 1, and the exact chances after the puzzle.",
    extension="How many cards must stone_age.forgetful(n) recall to beat forgetful(3) clearly?",
    materials="One computer for each pair. For a demonstration, use seed 1 in New game.",
    no_computer="One of each pair moves by the number cards, and the other by memory. Pool the "
    "winners, and lay out the puzzle with the printed cards.",
    ask=(
        (
            ("Is this a game of luck or of skill?", "Both. The question is how much of each."),
            ("Would you rather go first or have the memory?", "Take a vote."),
        ),
        (
            ("Does one game tell you who is better?", "No."),
            ("What did the review say about your moves?", "It judges the choice, not the luck."),
        ),
        (
            ("Which effect shows in five games?", "Memory."),
            ("Which needs thousands?", "Going first, because it is small."),
        ),
        (
            ("What halves a margin?", "Four times as many games."),
            (
                "Does the interval say where the next game falls?",
                "No. It is about the true chance.",
            ),
        ),
        (
            (
                "What does planning add to memory?",
                f"{percent_text(MEMORY)} becomes {percent_text(BEST)}, for a hut in five turns.",
            ),
            (
                "Where else is the best step now not the best plan?",
                "Any good example: a detour, or saving up.",
            ),
        ),
    ),
)
