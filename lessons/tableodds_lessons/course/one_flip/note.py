"""What the teacher is told."""

from tableodds_lessons.course.one_flip.questions import CHANCE
from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="probability, outcomes and events",
    goal="Students place a probability on the scale from 0 to 1, find one by counting equally "
    "likely outcomes, and say why cards and not kinds are the thing to count.",
    needs="Simple fractions.",
    standards=("7.SP.C.5", "7.SP.C.6", "7.SP.C.7"),
    minutes=(4, 9, 4, 16, 12),
    when_late="Skip “A card that you can see”.",
    extension="Choose 12 of the 16 cards so that a flip helps with chance 3/4. Can you choose 12 "
    "so that it is 1/3?",
    extension_answer="3/4 of 12 is 9, so take any 9 helpful cards and 3 others. 1/3 cannot be "
    "done: it needs 8 cards that do not help, and there are only 6.",
    materials="One computer for each pair. The last step links to the whole game, for any who "
    "finish early.",
    no_computer="Print the worksheet, and one page of cards for each pair. The pooled flips take "
    "the place of the simulation.",
    on_paper="You need a berry, a fish and a pot. Shuffle the 16 cards and flip one. Does it "
    "help? Put it back, and do that ten times. Tell the class how many flips helped.",
    ask=(
        (
            (
                "Is a helpful flip impossible, unlikely, likely or certain?",
                "Likely, but not certain.",
            ),
            (
                "What did you count to make your guess?",
                "Cards. Listen for those who counted kinds.",
            ),
        ),
        (
            ("Why do your counts differ?", "Chance: the same deck can give different results."),
            (
                "Does it matter which card you point at?",
                "No. After a shuffle all places are alike.",
            ),
        ),
        (
            ("What changes between 10 flips and 10,000?", "The bars stop jumping about."),
            ("Where on the scale is a flip that helps?", "A little above a half: likely."),
        ),
        (
            ("Which things here are equally likely?", "The 16 cards."),
            ("Why does seeing the top card matter?", "It cannot be the card that you flip."),
        ),
        (
            ("Does a miss prove the chance wrong?", f"No. {1 - CHANCE} of flips should miss."),
            ("What would you show the fifty-fifty friend?", "The cards: 10 help, and 6 do not."),
        ),
    ),
)
