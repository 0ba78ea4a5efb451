"""What the teacher is told."""

from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="weighted graphs, and a chain on them",
    goal="Students find a weighted mean, turn a graph's weights into probabilities, and hold two "
    "models against data.",
    needs="The mean of a list. Lesson 6 helps. For the Python: a dict.",
    standards=("HSS-MD.A.1", "HSS-MD.A.2", "HSS-MD.A.3"),
    enrichment=True,
    minutes=(3, 8, 2, 18, 14),
    when_late="Take only three turns on the board, and skip “Ask the graph” and “Any row of "
    "weights”.",
    extension="Take the three Explorers out of the deck. What happens to the arrow from Winter "
    "to the Contest? How many Knights must then go to bring it below its first weight?",
    extension_answer="It rises from 31/14 to (6 × 3 + 5 × 2) ÷ 11 = 28/11, since the weakest "
    "cards have gone. With k Knights it is (3k + 10) ÷ (k + 5), which is 13/6 for one Knight and "
    "16/7 for two. Only the first is below 31/14, so five must go.",
    materials="One computer for each pair. The game calls its four boards events. This lesson "
    "keeps that word for sets of outcomes. The copies are printed rules, and the colours and "
    "traits are house rules. For a demonstration, use seed 1 in New game.",
    no_computer="Print the worksheet, and give each pair 14 slips of paper. The steps that "
    "compare models with games need a screen.",
    on_paper="Write Strength 3 on six slips, Strength 2 on five, and Strength 1 on three. They "
    "are the cards of Winter's colour. Draw one, note it, and put it back. Do that ten times, "
    "and find your mean.",
    ask=(
        (
            (
                "What two things does a card do?",
                "Its colour makes one board score sooner, and its traits score on some boards.",
            ),
            ("Must those be the same board?", "Leave it open."),
        ),
        (
            (
                "What made a board worth taking?",
                "Its cards' traits, for a board that is about to score.",
            ),
            ("Did Winter's cards give you Food?", "Mostly not."),
        ),
        (
            ("Where would the chart balance?", "A little above 2."),
            ("Is the mean a value that a card has?", "No, and it need not be."),
        ),
        (
            ("Why weigh by copies?", "You draw cards, not kinds."),
            ("Is the walk the order in which boards score?", "No. It only follows the weights."),
        ),
        (
            (
                "Which arrow does the simple model get most wrong?",
                "Contest to Concert: about a third in the model, and two thirds in play.",
            ),
            (
                "Winter is near. Which colour do you want?",
                "The Concert's: its arrow to Winter is the heaviest.",
            ),
        ),
    ),
)
