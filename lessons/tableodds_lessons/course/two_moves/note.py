"""What the teacher is told."""

from tableodds_lessons.course.two_moves.questions import TOTAL
from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="compound events; tables and trees",
    goal="Students list the outcomes of two steps in a table or a tree, and find a chance from it.",
    needs="A chance as a count of equally likely outcomes.",
    standards=("7.SP.C.7", "7.SP.C.8"),
    minutes=(4, 8, 3, 19, 11),
    when_late="Skip “Far enough?” and “Three moves”.",
    extension="Three moves have 64 paths. Use the table for two moves to count those that make "
    "each total.",
    extension_answer="For each total, add the counts of the four two-move totals just below it. "
    "From 3 to 12 they are 1, 3, 6, 10, 12, 12, 10, 6, 3 and 1. So 7 and 8 tie, with 12/64 each.",
    materials="One computer for each pair, and scrap paper. Open the lesson with Projector, and "
    "lock in the class's guess. Its grid is then in “Move him twice”.",
    no_computer="Print the worksheet, the cards (for the four number cards) and the tally sheet.",
    on_paper="Shuffle the number cards 1 to 4. Draw one, put it back, shuffle and draw again. "
    "Add the two. Do that five times, and give the class your five totals.",
    ask=(
        (
            ("What are the smallest and largest totals?", f"{min(TOTAL)} and {max(TOTAL)}."),
            ("If each step is fair, is each total?", "Leave it open, and note who thinks so."),
        ),
        (
            ("Which totals are rare in our tally?", "The smallest and the largest."),
            ("What must happen for a total of 8?", "Both steps must be 4."),
        ),
        (
            ("What shape appears?", "A triangle, with its peak in the middle."),
            ("Could you tell from ten walks?", "Not reliably."),
        ),
        (
            ("Why is 1 then 2 not 2 then 1?", "They are different things that can happen."),
            (
                "Where is the triangle in the table?",
                "Each total is a diagonal, and 5's is longest.",
            ),
        ),
        (
            ("When is a tree better than a table?", "With three moves or more."),
            ("Which total of two dice is likeliest?", "7, which 6 of the 36 paths make."),
        ),
    ),
)
