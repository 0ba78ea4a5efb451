"""What the teacher is told."""

from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="a project: change the rules and defend the result",
    goal="Students design rules to a brief, and defend them with an interval from fresh games.",
    needs="Lesson 9's intervals, and a linear equation. For the Python: if, and a for loop.",
    standards=("HSS-MD.B.5", "HSS-MD.B.6", "HSS-MD.B.7"),
    minutes=(2, 4, 4, 12, 23),
    when_late="Skip “The smallest race” and “Make it fair”, and keep the workshop.",
    extension="Both players hit with the same chance p. Find the first player's chance of "
    "winning. How small must p be to meet the brief?",
    extension_answer="a = p + (1 − p)²a, so a = 1/(2 − p). That is at most 52.5% when p is at "
    "most 2/21. The race then takes at least 10.5 tries on average: fairness costs time.",
    materials="One computer for each pair. Mark the writing on four points: a clear change, "
    "fresh games, an interval that meets the brief, and an honest cost. One design that meets "
    "the brief is the same game without Guff. For a demonstration, use seed 1 in New game.",
    no_computer="Print the worksheet, and give each pair a die. They design a fair dice race in "
    "place of the card game, and test it by pooling games.",
    on_paper="Take turns to roll a die. The first to roll a 5 or a 6 wins. Keep the same "
    "starter, play ten races, and pool the starter's wins with the class.",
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
            ("What did we leave out of the real game?", "Memory, choices, and the shared cards."),
            ("What did we keep?", "Taking turns, and that the first to finish wins."),
        ),
        (
            ("Why is a on both sides?", "After two misses the race is as new."),
            ("Why is a race with smaller chances fairer?", "One extra try matters less."),
        ),
        (
            ("Why change one rule at a time?", "To know which one did it."),
            ("Can a simulation prove exact fairness?", "No. It can only make the interval narrow."),
        ),
    ),
)
