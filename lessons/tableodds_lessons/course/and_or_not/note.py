"""What the teacher is told."""

from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="Venn diagrams, set notation and frequency trees",
    goal="Students sort into a Venn diagram, read ∩, ∪ and ′, and complete a Venn diagram or a "
    "frequency tree from totals.",
    needs="Lesson 1. Lesson 4 helps.",
    standards=("7.SP.C.8", "HSS-CP.A.1", "HSS-CP.B.7"),
    minutes=(3, 11, 3, 18, 10),
    when_late="Skip “Draw a lamb” and “Say it in signs”.",
    extension="Add a third ring, for Food. How many regions are there now? Which lambs have both "
    "Strength and Food?",
    extension_answer="There are eight regions, with the one outside. The Ranger and the Helper "
    "have both. No lamb has all three.",
    materials="One computer for each pair. The traits are house rules.",
    no_computer="Print the worksheet. Each pair needs ten slips of paper, and two large rings "
    "drawn on a sheet.",
    on_paper="Make ten slips. Fun only: Singer, Baker, Juggler. Fun and Strength: Magician, "
    "Knight. Strength only: Drummer, Ranger, Helper, Explorer. Neither: Gardener. Lay them in two "
    "rings. Then shuffle them, draw one ten times with replacement, and note its region.",
    ask=(
        (("Could the answer be 11?", "No. There are only ten lambs, so some must have both."),),
        (
            ("Where does a lamb with both go?", "In the overlap, which is part of each ring."),
            ("Is the Gardener in the diagram?", "Yes: inside the box, and outside the rings."),
        ),
        (("Which bar is tallest, and why?", "Only Strength: it has the most lambs."),),
        (
            ("Why start with the overlap?", "Each total includes it."),
            ("Which end of the tree is the overlap?", "Music, and then Food."),
        ),
        (("At least how many have a cat and a dog?", "20 + 17 − 30 = 7."),),
    ),
)
