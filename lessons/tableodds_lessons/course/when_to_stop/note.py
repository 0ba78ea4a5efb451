"""What the teacher is told."""

from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="pushing your luck: a mean gain against a mean loss, and best play",
    goal="Students decide whether to take a risk by its mean result, and measure a strategy of "
    "their own against the best one.",
    needs="Means, and a tree diagram. For the Python: if, and a for loop.",
    standards=("HSS-MD.A.2", "HSS-MD.B.5", "HSS-MD.B.7"),
    minutes=(3, 4, 8, 14, 16),
    when_late="Skip “Write the rule” and “Any die”, which leaves time for “Your own strategy”.",
    extension="Now both the 1 and the 2 are bears. Where is the tipping point?",
    extension_answer="The good faces gain 3 + 4 + 5 + 6 = 18, and two bears each lose the basket. "
    "So it is at 9.",
    materials="One computer for each pair. The game is the folk dice game Pig, in our own words.",
    no_computer="Print the worksheet, and give each pair a die. Let each pair keep to one limit "
    "for ten trips, and compare their totals.",
    on_paper="Roll a die as often as you dare, and add up the berries. A 1 is the bear, who takes "
    "them all. Stop when you like, and write down what you bring home. Make five trips each.",
    ask=(
        (
            ("Would you stop after so many rolls, or so many berries?", "Take a vote."),
            ("Is the bear more likely after five safe rolls?", "No. The die has no memory."),
        ),
        (
            (
                "You went home, and the next roll was a 6. Was that a mistake?",
                "Not for that reason.",
            ),
            ("What changes from one roll to the next?", "Only how much there is to lose."),
        ),
        (
            ("Which rule meets the bear least?", "Going home at once, which brings nothing."),
            ("Is the safest rule the best?", "No. It brings little when it works."),
        ),
        (
            ("Does the mean gain of a roll change as the basket fills?", "No. The mean loss does."),
            ("What should you do exactly at the tipping point?", "Either. The mean is the same."),
        ),
        (
            (
                "Why does the best player take more risk when behind?",
                "Only a win counts, and going home gives the rival a turn.",
            ),
            ("Can the best strategy lose?", "Yes, often. It has the best chance, and no more."),
        ),
    ),
)
