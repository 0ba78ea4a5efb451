"""What the teacher is told."""

from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="a test by simulation, and its two errors",
    goal="Students estimate a p-value from a simulation, say what it means, and explain the two "
    "ways in which a verdict can be wrong.",
    needs="Lesson 2, and percentages. Lesson 18 helps.",
    standards=("7.SP.C.7", "HSS-IC.A.2", "HSS-MD.B.7"),
    minutes=(3, 12, 4, 16, 10),
    when_late="Test two decks each, and skip “What honest decks do”.",
    extension="A rigged deck here has 8 pots in 16. With 80 flips, where could you draw the line "
    "so that both errors are rare?",
    extension_answer="An honest deck gives about 20 pots, with σ near 3.9, and a rigged one about "
    "40, with σ near 4.5. Accusing at 30 or more makes each error about 1 in 100.",
    materials="One computer for each pair. In a live class, the desk's Results add up the "
    "verdicts of “Test a secret deck”. Otherwise tally them on the board, in four boxes: honest "
    "or rigged, and accused or cleared.",
    no_computer="Print the worksheet. For each pair, fill an envelope with 16 slips: toss a coin, "
    "and mark 4 or 8 of them as pots. Number the envelopes, and keep a list.",
    on_paper="Draw a slip from your envelope without looking in, note it, and put it back. Count "
    "the pots in 20 draws. Then do the same with a die that has its 5 and 6 rolled again, where a "
    "1 is a pot: that is an honest deck. Pool those, give your verdict, and then open the "
    "envelope.",
    ask=(
        (("How many pots should an honest deck give?", "About 5, but seldom exactly."),),
        (
            (
                "Did anyone reason well, and still get it wrong?",
                "Almost surely. A good rule is sometimes wrong.",
            ),
            ("Which error did the class make more often?", "Usually the miss."),
        ),
        (
            (
                "Why simulate honest decks, and not rigged ones?",
                "We know just what honest means. Rigged could mean many things.",
            ),
        ),
        (
            (
                "Why count the results beyond yours too?",
                "Any one result is rare. What matters is how far out it is.",
            ),
        ),
        (
            (
                "Where should a smoke alarm's line be?",
                "Low: a missed fire is far worse than a false alarm.",
            ),
        ),
    ),
)
