"""What the teacher is told."""

from tableodds_lessons.plans.note import Note

NOTE = Note(
    idea="the transition matrix, its powers, and periods",
    goal="Students write a chain as a matrix, find entries of P² and πP, solve πP = π for three "
    "states, and find a period.",
    needs="Lesson 6. No knowledge of matrices, and no Python.",
    standards=("HSS-CP.B.8",),
    enrichment=True,
    minutes=(3, 4, 3, 24, 11),
    when_late="Skip “Write a row” and “Find the period”.",
    extension="Find the meadow's and the forest's rows of P². Are the rows of P² more alike than "
    "those of P?",
    extension_answer="The meadow's is 3/8, 1/2, 1/8, and the forest's is 1/2, 1/4, 1/4. Yes: in "
    "the forest's column, for one, the widest gap has shrunk from 1/2 to 1/8.",
    materials="One computer for each pair, and scrap paper.",
    no_computer="Print the worksheet and the number cards. The class's last days take the place "
    "of the simulation.",
    on_paper="Start in the forest. For each day draw one of the number cards 1 to 4. From the "
    "meadow, 1 or 2 goes to the lake. From the lake, 1 goes to the meadow and 2 to the forest. "
    "From the forest, 1 or 2 goes to the meadow. Otherwise stay. Note where you are after seven "
    "days.",
    ask=(
        (
            (
                "Can the one from the forest reach the lake tomorrow?",
                "No. It takes at least two days.",
            ),
        ),
        (
            ("Which row lights up?", "That of the place where he is now."),
            ("Do the columns add up to 1 as well?", "No, and they need not."),
        ),
        (("Does any one Martin settle down?", "No. Only the crowd's shares do."),),
        (
            (
                "Why is P² not each entry squared?",
                "An entry of P² adds up all the paths, through every place between.",
            ),
            ("What is π here?", "A name for a row of shares. It has nothing to do with circles."),
        ),
        (
            (
                "How could you stop the square from swinging?",
                "Let a walker sometimes stay where it is.",
            ),
        ),
    ),
)
