"""What the teacher is told."""

from tableodds_lessons.course.event_graph.questions import weight
from tableodds_lessons.course.note import Note

NOTE = Note(
    title="Which event feeds which?",
    idea="weighted graphs, and a chain on them",
    goal="Students find a weighted mean, read a weighted graph, and turn its weights into chances.",
    needs="The mean of a list. Lesson 6 helps with the last part.",
    standards=("HSS-MD.A.1", "HSS-MD.A.2", "HSS-MD.A.3"),
    enrichment=True,
    minutes=(3, 10, 4, 20, 8),
    when_late="Play one round only, and skip the explorer and the loops.",
    extension="Change one card's colour so that the walker visits Winter most.",
    materials="One computer for each pair. The copies are printed rules, and the colours and "
    "traits are house rules. For a demonstration, use seed 1 in New game.",
    no_computer="Give each group one colour's cards from the rule sheet. Each finds four means, "
    "and "
    "the class draws the graph on the board.",
    ask=(
        (
            (
                "What two things does a card do?",
                "It brings one event nearer, and prepares for any.",
            ),
            ("Must those be the same event?", "Leave it open."),
        ),
        (
            ("What made a board worth taking?", "Its cards' traits, for an event that is near."),
            ("Did Winter's cards feed you?", "Mostly not."),
        ),
        (
            ("Where would the chart balance?", "A little above 2."),
            ("Is the mean a value that a card has?", "No, and it need not be."),
        ),
        (
            ("Why weigh by copies?", "You draw cards, not kinds."),
            ("Is A to B the same as B to A?", "No. They use different cards and traits."),
        ),
        (
            (
                "Winter is near. Which colour do you want?",
                f"The Concert's: its mean Food is {weight('Concert', 'Winter')}.",
            ),
            ("Is the walk the order of events in a game?", "No. It only follows the weights."),
        ),
    ),
)
