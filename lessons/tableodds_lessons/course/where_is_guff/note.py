"""What the teacher is told."""

from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="Bayes's rule, played before it is told",
    goal="Students work back from a clue to its cause with a tree, and use the same rule on a "
    "medical test.",
    needs="Trees, from lessons 3 and 5. Frequency trees, from lesson 16.",
    standards=("7.SP.C.8", "HSS-CP.A.3", "HSS-CP.A.5", "HSS-CP.B.6", "HSS-MD.B.7"),
    minutes=(4, 8, 3, 15, 15),
    when_late="Skip “A host who does not know”.",
    extension="A lazy host turns B whenever that is allowed. You pick A. What is the probability "
    "that switching wins if this host turns B? And if they turn C?",
    extension_answer="After B it is 1/2, since Guff at A and Guff at C both lead there for "
    "certain. After C it is 1, since that host turns C only when Guff is at B.",
    materials="One computer for each pair. In a live class, the desk's Results pool the games. "
    "This puzzle is widely known as the Monty Hall problem.",
    no_computer="Print the worksheet and the cards. Each pair needs Guff and two teeth.",
    on_paper="The host lays out Guff and two teeth, face down, and remembers where Guff is. You "
    "pick one. The host turns over another that is a tooth. Stay in five games, and switch in "
    "five. Write down whether you found Guff, and then swap roles.",
    ask=(
        (
            (
                "Who says that it makes no difference, and why?",
                "Most will: two cards are left. Keep the vote for the end.",
            ),
        ),
        (("When does staying win?", "Only when the first pick was right."),),
        (("Could luck explain this gap?", "Not in a thousand games."),),
        (
            ("When does the host have a choice?", "Only when you have picked Guff."),
            ("Why did the host skip just that card?", "Most likely because Guff is under it."),
        ),
        (
            (
                "Why are most positive results wrong here?",
                "There are so many more well people than ill ones.",
            ),
        ),
    ),
)
