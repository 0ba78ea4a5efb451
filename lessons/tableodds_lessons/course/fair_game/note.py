"""What the teacher is told."""

from tableodds_lessons.course.note import Note

NOTE = Note(
    title="Design a fair game",
    idea="a project: change the rules and defend the result",
    goal="Students design rules to a brief, and defend them with an interval from fresh games.",
    needs="Lesson 9's intervals, and ratios.",
    standards=("HSS-MD.B.5", "HSS-MD.B.6", "HSS-MD.B.7"),
    minutes=(3, 5, 14, 12, 11),
    when_late="Keep the design and its defence, and set the questions as homework.",
    extension="Write the lamb game's rule file with “tableodds rules”, change it, and defend it "
    "with “tableodds balance”.",
    materials="One computer for each pair. Mark the writing on four points: a clear change, fresh "
    "games, an interval that meets the brief, and an honest cost. One design that meets the brief "
    "is the same game without Guff. For a demonstration, use seed 1 in New game.",
    no_computer="Design a fair dice race instead, as in questions 1 to 3, and test it by "
    "pooling games.",
    ask=(
        (
            ("What does fair mean here?", "Each seat wins equally often."),
            ("Is a fair game always a good one?", "No. A coin toss is fair."),
        ),
        (
            (
                "Where does the first player's edge come from?",
                "If both need as many turns, the first wins.",
            ),
            ("Which rule would you try first?", "Any, with a reason."),
        ),
        (
            ("Why change one rule at a time?", "To know which one did it."),
            ("What did fairness cost?", "Usually a longer game, or less skill."),
        ),
        (
            ("Why is a longer race fairer?", "One extra try matters less."),
            ("Does a coin for who starts make it fair?", "Before the toss, yes. After it, no."),
        ),
        (
            ("Can a simulation prove exact fairness?", "No. It can only make the interval narrow."),
            ("Would you rather play your game or the original?", "Either, with a reason."),
        ),
    ),
)
