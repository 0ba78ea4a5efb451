"""What the teacher is told."""

from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="expected value, and the first day of a project",
    goal="Students find a game's expected prize, make it fair, and plan a stall of their own. "
    "This is the first of three days: on the second they build their stalls in the studio, and on "
    "the third the class holds the carnival.",
    needs="Lessons 1 and 3.",
    standards=("7.SP.C.6", "7.SP.C.8", "HSS-MD.A.2", "HSS-MD.A.3", "HSS-MD.B.5"),
    minutes=(3, 4, 3, 17, 18),
    when_late="Skip “A stall with two dice”, and set “Plan your stall” as homework.",
    extension="Design two stalls with the same price and the same expected prize, of which one is "
    "far riskier for its owner.",
    extension_answer="For example: win 4 on heads, or win 72 on a double six. Both have an "
    "expected prize of 2.",
    materials="One computer for each pair. The carnival itself needs a live class, or else real "
    "dice, spinners and counters.",
    no_computer="Print the worksheet. Each pair needs eight slips of paper.",
    on_paper="Write 10 on one slip, 2 on two slips, and 0 on five. Pay 2 tokens, draw a slip, "
    "note your prize, and put it back. Play eight times, and tell the class your total prize.",
    ask=(
        (("Does this stall look generous?", "The 10 catches the eye. The five zeros do not."),),
        (("Who is up? Is the class as a whole?", "Some are. The class is usually a little down."),),
        (
            (
                "Which prize is most common? Which costs the stall most?",
                "0 is most common, and the 10 costs most.",
            ),
        ),
        (("Can you ever win the expected prize?", "No. It is a mean."),),
        (
            (
                "How can a game look generous and still make a profit?",
                "Give it a large prize that is rarer than it seems.",
            ),
        ),
    ),
)
