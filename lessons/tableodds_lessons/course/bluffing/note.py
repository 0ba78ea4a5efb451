"""What the teacher is told."""

from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="mixed strategies: why best play rolls a die",
    goal="Students find what a mixed strategy gains in its worst case, solve for the best mix, "
    "and explain why a pattern fails.",
    needs="A mean of two numbers, multiplying fractions, and a linear equation. It is best after "
    "lesson 23.",
    standards=("HSS-MD.A.2", "HSS-MD.B.5", "HSS-MD.B.7"),
    minutes=(4, 8, 7, 16, 10),
    when_late="Skip “The best mix”, which needs a linear equation, and tell them that it is 1/3.",
    extension="Now be the rival. How often should you call, so that a bluff with the Helper gains "
    "nothing over giving up?",
    extension_answer="If you call with probability c, a bluff gets 1 − 3c, and giving up gets −1. "
    "So c = 2/3.",
    materials="One computer for each pair. The computer's rival counts your bluffs, and looks for "
    "patterns of up to six Helpers.",
    no_computer="Print the worksheet. Each pair needs two cards and a die, and one of them plays "
    "the rival.",
    on_paper="Shuffle a Knight and a Helper, and look at one. Give up (−1), or raise. Your "
    "partner then backs off (+1) or calls (+2 with the Knight, −2 with the Helper). Show your "
    "card after each round. Play 15 rounds, and write down each gain.",
    ask=(
        (("Why would anyone raise with a losing card?", "The rival may back off."),),
        (
            ("What did your rival do after you bluffed a lot?", "Began to call."),
            ("Is a called bluff all bad?", "No. It makes them call your Knights too."),
        ),
        (("Are those small amounts real?", "No. They are luck, and change if you try again."),),
        (("Why judge by the worst case?", "A rival who learns will find it."),),
        (
            (
                "Can you be random without a die?",
                "Hardly. People switch too often, and avoid long runs.",
            ),
        ),
    ),
)
