"""What the teacher is told."""

from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="comparing two sets of rules",
    goal="Students compare two sets of rules fairly, and read the interval of a difference.",
    needs="Adding and multiplying fractions. Lesson 9's intervals help. For the Python: if.",
    standards=("HSS-MD.B.5", "HSS-MD.B.7", "HSS-MD.A.4"),
    minutes=(3, 8, 8, 14, 12),
    when_late="Skip “Count for any two spaces” and “How often does it help?”.",
    extension="Martin stands on one of the seven other spaces, each equally likely. What is the "
    "chance that your token takes you to him?",
    extension_answer="Six of those spaces have two tokens, and the seventh has one. So it is (6 "
    "× 2/14 + 1/14) ÷ 7 = 13/98.",
    materials="One computer for each pair. The board game's rules are reported by reviews, and "
    "Martin's are printed. For a demonstration, use seed 1 in New game.",
    no_computer="Print the worksheet, and give each pair 14 slips of paper. The table of changes "
    "needs a screen.",
    on_paper="Write 1 to 6 on six slips, and the eight spaces on the others. Start on the "
    "building site. Draw a slip, note where it takes you, and put it back. Do that ten times, "
    "always from the site. Which spaces come up least in the class?",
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
            ("Which rows show a clear change?", "Those about turns, whose intervals leave out 0."),
        ),
        (
            ("Why does where you stand matter?", "A number reaches only six spaces ahead."),
            ("Which rule helps more in the tree?", "The ride, since it always gets your good."),
        ),
        (
            ("Six rows, each 95% sure: what is the risk?", "One may mislead by chance."),
            ("How would you test one rule alone?", "Play many games with only that rule changed."),
        ),
    ),
)
