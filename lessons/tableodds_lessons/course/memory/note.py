"""What the teacher is told."""

from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="strategies and intervals; the best move now is not the best plan",
    goal="Students use an interval to judge whether a difference is real, and tell a greedy move "
    "from a good plan.",
    needs="Square roots and percentages. For the Python: if, and a for loop.",
    standards=("HSS-MD.B.5", "HSS-MD.B.7", "7.SP.C.6"),
    minutes=(3, 10, 9, 9, 14),
    when_late="Skip “Write its strategy”, and the two steps of the puzzle.",
    extension="Going first wins about 53% of games. About how many games does it take for the "
    "interval to leave out a half?",
    extension_answer="The margin must be under 3 points, so 1/√n < 0.03, and n is over 1,111. "
    "That shows the edge only about half the time, since the share itself wobbles. Four times as "
    "many games show it nearly always.",
    materials="One computer for each pair. For a demonstration, use seed 1 in New game.",
    no_computer="Print the worksheet and the cards. The class's winners take the place of the "
    "simulation.",
    on_paper="Deal nine cards face down in a circle. You both need a berry, a fish and a pot, "
    "and Guff counts as any. One of you moves Martin by a drawn number card, and the other "
    "chooses 1 to 4 from memory. Keep a card that you need, and fill its gap. Note who builds "
    "first, in three games.",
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
            ("How often does one of two equals win 4 or 5 of five?", "12 times in 32."),
        ),
        (
            ("What halves a margin?", "Four times as many games."),
            ("Does the interval say how the next game goes?", "No. It is about the true chance."),
        ),
        (
            (
                "Does four games to one prove who is better?",
                "No. Equals do that, or better, 3 times in 8.",
            ),
            (
                "Where else is the best step now not the best plan?",
                "Any good example: a detour, or saving up.",
            ),
        ),
    ),
)
