"""The two units of twenty days, each of which is a whole course."""

from tableodds_lessons.course import days
from tableodds_lessons.course.practising import ALIKE, EASIER, HARDER
from tableodds_lessons.plans.units import Day, Item, Unit

_MATERIALS = (
    "For each pair: a computer, one set of the printed cards, a die and a calculator. Every day "
    "can also be run on paper. The carnival is best in a live class."
)
_CARNIVAL = (
    Day(
        "carnival", "Collect the plans, and look for games that are too large to work out by hand."
    ),
    days.BUILD_STALLS,
    days.HOLD_THE_CARNIVAL,
)
_YOUNG_TEST = (
    Item(
        "spinners_and_bags",
        HARDER,
        "Takes the three probabilities from 1, and multiplies by the spins.",
    ),
    Item(
        "relative_frequency", ALIKE, "Multiplies a relative frequency by the new number of trials."
    ),
    Item("sample_space_diagram", ALIKE, "Lists all the pairs in a table."),
    Item("addition_rule", EASIER, "Adds the two probabilities."),
    Item("from_a_venn", ALIKE, "Picks the right regions, and counts those outside the rings too."),
    Item("from_a_frequency_tree", ALIKE, "Fills in the tree by subtracting."),
    Item("tree_diagram", ALIKE, "Multiplies along both paths with exactly one."),
    Item("two_draws", ALIKE, "Multiplies along a path, with one card fewer the second time."),
    Item("count_orders", EASIER, "Multiplies, with one fewer for the second choice."),
    Item("positive_result", EASIER, "Adds the two groups that give the clue."),
    Item("simulated_p_value", ALIKE, "Counts the simulations that did at least as well."),
    Item("expected_prize", ALIKE, "Weighs each prize by its probability."),
)
_OLDER_TEST = (
    Item("sample_space_diagram", HARDER, "Lists all the pairs, and counts both orders."),
    Item("addition_rule", ALIKE, "Adds, and takes the overlap away once."),
    Item("from_a_venn", ALIKE, "Picks the right regions, and counts those outside the rings too."),
    Item("tree_diagram", HARDER, "Adds the two paths on which the bus is late."),
    Item("given_that", ALIKE, "Divides by the total of the group that is given."),
    Item("positive_result", HARDER, "Finds both paths that give the clue, and divides."),
    Item("count_selections", ALIKE, "Counts the orders, and divides by those of one team."),
    Item("expected_prize", HARDER, "Finds the expected prize, and takes it from the price."),
    Item("binomial_probability", ALIKE, "Multiplies one path by the number of paths."),
    Item("mean_and_spread", ALIKE, "Finds the variance, and takes its square root."),
    Item("first_success", ALIKE, "Multiplies along the one path that fits."),
    Item("simulated_p_value", ALIKE, "Counts the simulations that did at least as well."),
)

FOUR_WEEKS = Unit(
    title="Four weeks of probability",
    who="Twenty days for ages 12 to 14",
    goal="Students find probabilities by counting and by experiment, use sample spaces, Venn "
    "diagrams and trees, reason from a clue, and design a game by its expected value.",
    needs="Fractions, decimals and percentages. Day 6 revises multiplying fractions. There is no "
    "Python.",
    materials=_MATERIALS,
    days=(
        Day("one_flip", "Cut out the cards beforehand, and keep each set in an envelope."),
        days.THE_REAL_GAME,
        Day("thousand_flips", "Keep the class's tally on the wall. Tomorrow's game builds on it."),
        days.MYSTERY_DECKS,
        Day("two_moves", "Open with the coin tosses: whose share was furthest from a half?"),
        days.FIRST_PRACTICE,
        Day("guff", "Open with 3/4 × 2/3 (6/12), since the lesson multiplies along a path."),
        Day(
            "and_or_not", "Open by having students stand in two rings: has a brother, has a sister."
        ),
        Day("a_miss", "Each pair needs its die today."),
        days.CARDS_OR_DIE,
        days.QUIZ,
        Day("orders_and_hands", "Pass over the formula with factorials."),
        Day("where_is_guff", "Take a vote before anybody plays, and another at the end."),
        Day("rigged", "The class's two kinds of error matter more today than the words for them."),
        days.COUNTING_PRACTICE,
        *_CARNIVAL,
        days.review(
            "Put up three claims, and have pairs refute each: “It happens or it does not, so it "
            "is a half.” “After three misses, a six is due.” “My stall lost, so my sums were "
            "wrong.”"
        ),
        days.TEST,
    ),
    sheets={
        "practice": (
            Item("spinners_and_bags", ALIKE),
            Item("expected_count", EASIER),
            Item("relative_frequency", EASIER),
            Item("count_paths", EASIER),
            Item("sample_space_diagram", EASIER),
            Item("chance_of_total", ALIKE),
        ),
        "quiz": (
            Item("spinners_and_bags", ALIKE),
            Item("relative_frequency", ALIKE),
            Item("sample_space_diagram", EASIER),
            Item("addition_rule", ALIKE),
            Item("from_a_venn", EASIER),
            Item("tree_diagram", EASIER),
        ),
        "clues": (
            Item("count_orders", EASIER),
            Item("count_orders", ALIKE),
            Item("count_selections", EASIER),
            Item("positive_result", EASIER),
            Item("host_who_knows", EASIER),
            Item("simulated_p_value", EASIER),
        ),
        "review": _YOUNG_TEST,
    },
    test=_YOUNG_TEST,
    changes="For three weeks, leave out days 2, 4, 10, 11 and 15, and day 5's opening. For a "
    "class that is ahead, add lesson 22, on bluffing, after the carnival, and skip its step “The "
    "best mix”.",
)

HIGH_SCHOOL = Unit(
    title="Probability for high school",
    who="Twenty days for ages 15 to 18",
    goal="Students use the rules of probability, Bayes's rule and counting, work with random "
    "variables and the binomial and geometric distributions, test a claim by simulation, and meet "
    "Markov chains and mixed strategies.",
    needs="A probability as a count of equally likely outcomes, powers, square roots and linear "
    "equations. Lessons 6 and 10 each have two Python tasks, which a class can skip.",
    materials=_MATERIALS,
    days=(
        Day(
            "two_moves",
            "Hand out the glossary. For a class that has forgotten it, begin with lesson 1's "
            "scale.",
        ),
        Day("guff", "Leave the addition rule on the board."),
        Day("and_or_not", "Write the addition rule again, with ∪ and ∩."),
        Day("a_miss", "Have students read P(hit | miss) aloud, with “given”."),
        days.TREE_PRACTICE,
        Day("that_hand", "Have students say “out of which cards?” before every division."),
        Day("where_is_guff", "Take a vote before anybody plays, and another at the end."),
        Day("orders_and_hands", "Show the calculators' keys for permutations and combinations."),
        days.QUIZ,
        *_CARNIVAL,
        Day(
            "ten_flips",
            "Have the calculators out. Stop after “Exactly two hits”, and set no homework.",
        ),
        days.THE_BELL,
        Day("first_hit", "Ask what is fixed today, and what was fixed in ten flips."),
        Day("rigged", "Ask which distribution the honest decks have. (Binomial, with n = 20.)"),
        Day("round_and_round", "Leave one two-state diagram on the board, with its equation."),
        Day("bluffing", "Quick students find the rival's best mix too."),
        days.review(
            "Name the tool for each: the sixes in 20 rolls (binomial), the rolls until a six "
            "(geometric), ill given positive (Bayes's rule), and teams of 3 from 10 "
            "(combinations)."
        ),
        days.TEST,
    ),
    sheets={
        "practice": (
            Item("addition_rule", ALIKE),
            Item("from_a_venn", ALIKE),
            Item("tree_diagram", ALIKE),
            Item("at_least_one", ALIKE),
            Item("two_draws", HARDER),
            Item("from_a_frequency_tree", HARDER),
        ),
        "quiz": (
            Item("addition_rule", HARDER),
            Item("from_a_venn", ALIKE),
            Item("tree_diagram", HARDER),
            Item("given_that", ALIKE),
            Item("positive_result", ALIKE),
            Item("count_selections", ALIKE),
        ),
        "review": _OLDER_TEST,
    },
    test=_OLDER_TEST,
    changes="Days 17 and 18 are enrichment, and are not on the test. For more time on the "
    "syllabus, spend them on practice instead. Lesson 15, on matrices, can follow day 17.",
)
