"""What the teacher is told."""

from tableodds_lessons.course.note import Note

NOTE = Note(
    title="What does Martin change in the village?",
    idea="comparing two sets of rules",
    goal="Students compare two sets of rules fairly, and read the interval of a difference.",
    needs="Percentages. Lesson 9's intervals help.",
    standards=("HSS-MD.B.5", "HSS-MD.B.7", "HSS-MD.A.4"),
    minutes=(4, 13, 8, 12, 8),
    when_late="Skip questions 2 and 4.",
    extension="Change the order of the spaces. Does it change the mean wait for the site?",
    materials="One computer for each pair. The board game's rules are reported by reviews, and "
    "Martin's are printed. For a demonstration, use seed 1 in New game.",
    no_computer="If you own both boxes, half the class plays with Martin and half without. Pool "
    "the lengths. The questions need no computer.",
    ask=(
        (
            ("Could Martin make a game longer?", "Hardly: both of his rules only give you more."),
            ("Who gains more, good players or poor ones?", "Leave it open."),
        ),
        (
            ("How often did you meet him?", "Only now and then."),
            ("Could one game each way settle it?", "No. Games vary by more than the change."),
        ),
        (
            ("What do we keep the same?", "The players and every other rule."),
            ("Which rows show a clear change?", "Those whose interval leaves out 0."),
        ),
        (
            ("Why does where you stand matter?", "A number reaches only six spaces ahead."),
            (
                "Why use a share, not turns, to compare?",
                "Long and short games can then be compared.",
            ),
        ),
        (
            ("Does memory still matter with Martin?", "Yes. It still wins almost every game."),
            ("Six rows, each 95% sure: what is the risk?", "One may mislead by chance."),
        ),
    ),
)
