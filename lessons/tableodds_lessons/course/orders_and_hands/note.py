"""What the teacher is told."""

from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="counting: permutations and combinations",
    goal="Students count orders and hands, say which of the two a problem needs, and find a "
    "probability by counting hands.",
    needs="The product rule, from lesson 3. A calculator helps.",
    standards=("7.SP.C.8", "HSS-CP.B.9"),
    minutes=(3, 12, 3, 17, 10),
    when_late="Skip “Both of your friends” and “Count to find a probability”. Younger classes can "
    "pass over the formula with factorials.",
    extension="How many hands of 5 can be dealt from the 8 lambs? Explain why you knew that "
    "already.",
    extension_answer="56, as for hands of 3. Choosing 5 to take is the same as choosing 3 to "
    "leave.",
    materials="One computer for each pair.",
    no_computer="Print the worksheet and the cards. Any four different goods can stand for the "
    "lambs.",
    on_paper="Take three different cards, and list every order for them. Then take four, and list "
    "every way to give a first and a second prize. Ring the ones that make the same hand of two.",
    ask=(
        (("Is it more than 8 × 3?", "Leave it open, and ask for some hands."),),
        (
            (
                "How do you know that you have them all?",
                "Fix the first lamb, and go through the rest.",
            ),
            ("Why are there half as many hands?", "Each pair was listed in both orders."),
        ),
        (("Would that be quicker to count?", "Yes, if you can count the hands."),),
        (
            ("Why divide by 6 and not by 3?", "Three lambs have 3 × 2 × 1 orders."),
            ("Does your answer fit the simulation?", "3/28 is about 10.7%."),
        ),
        (("Is a combination lock a combination?", "No. The order of its digits matters."),),
    ),
)
