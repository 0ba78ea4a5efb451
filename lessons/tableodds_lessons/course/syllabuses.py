"""What three syllabuses ask, in our words, with the skills that meet each point."""

from typing import NamedTuple

from tableodds_lessons.course.standards import OF_SKILLS, STANDARDS


class Point(NamedTuple):
    says: str
    skills: str  # with spaces between


class Syllabus(NamedTuple):
    name: str
    prefix: str  # of its codes, beside those of the others
    checked: str
    points: dict[str, Point]
    not_covered: str

    def codes_of(self, skill: str) -> list[str]:
        return [code for code, point in self.points.items() if skill in point.skills.split()]


COMMON_CORE = Syllabus(
    "Common Core",
    "",
    "Checked against reprints of the standards. (+) is their mark for advanced content.",
    {
        code: Point(says, " ".join(skill for skill, codes in OF_SKILLS.items() if code in codes))
        for code, says in STANDARDS.items()
    },
    "Grade 7's sampling and comparing of populations, and high school's describing of data, "
    "surveys and experiments. A standard with no test question above is practised in lessons only.",
)
GCSE = Syllabus(
    "GCSE",
    "GCSE ",
    "England's GCSE in mathematics, checked against AQA's page on probability and against "
    "reprints. Other boards may number these differently.",
    {
        "N5": Point(
            "List systematically, and at Higher tier use the product rule for counting",
            "count_paths count_orders count_selections",
        ),
        "P1": Point(
            "Record and analyse outcomes in tables and frequency trees",
            "pooled_share from_a_frequency_tree",
        ),
        "P2": Point(
            "Use randomness and equally likely outcomes to find expected outcomes",
            "chance_by_counting expected_count spinners_and_bags",
        ),
        "P3": Point(
            "Relate relative frequency to theoretical probability, on the scale from 0 to 1",
            "relative_frequency pooled_share spinners_and_bags",
        ),
        "P4": Point(
            "The probabilities of exhaustive, mutually exclusive events add up to 1",
            "chance_of_not spinners_and_bags addition_rule",
        ),
        "P5": Point(
            "A larger unbiased sample comes closer to the theoretical probabilities",
            "estimate_the_deck",
        ),
        "P6": Point(
            "List sets and their combinations in tables, Venn diagrams and trees",
            "from_a_venn either_one two_way_table",
        ),
        "P7": Point(
            "Make a possibility space, and find probabilities from it",
            "sample_space_diagram chance_of_total table_of_totals",
        ),
        "P8": Point(
            "Combine independent and dependent events, with tree diagrams",
            "tree_diagram two_draws at_least_one cards_or_die tree_of_two_flips",
        ),
        "P9": Point(
            "Higher tier: conditional probability from tables, trees and Venn diagrams",
            "after_a_miss from_a_table from_a_clue given_that positive_result",
        ),
    },
    "The statistics strand. Venn diagrams with three rings come only in an extension, and no "
    "question leads to a quadratic equation, as some at Higher tier do.",
)
AP = Syllabus(
    "AP Statistics",
    "AP ",
    "Unit 2 of the framework that starts in fall 2026. Checked against several schools' copies of "
    "its topics, and not against the College Board's own text.",
    {
        "2.1": Point(
            "Tables and graphs of two categorical variables", "two_way_table from_a_frequency_tree"
        ),
        "2.2": Point("Summaries of two categorical variables", "from_a_table given_that"),
        "2.3": Point(
            "Estimating probabilities by simulation", "relative_frequency simulated_p_value"
        ),
        "2.4": Point(
            "Sample spaces, probabilities and complements",
            "chance_by_counting chance_of_not sample_space_diagram",
        ),
        "2.5": Point("Mutually exclusive events", "addition_rule either_one"),
        "2.6": Point(
            "Conditional probability",
            "given_that from_a_table from_a_clue positive_result two_draws",
        ),
        "2.7": Point(
            "Independent events, and unions", "tree_diagram cards_or_die addition_rule from_a_venn"
        ),
        "2.8": Point(
            "Random variables and their distributions", "mean_of_a_distribution first_success"
        ),
        "2.9": Point(
            "The mean and standard deviation of a random variable",
            "mean_of_a_distribution expected_prize mean_and_spread",
        ),
        "2.10": Point("The binomial distribution", "binomial_probability mean_and_spread"),
        "2.11": Point("The normal distribution", "mean_and_spread"),
        "2.12": Point("Sampling distributions and the central limit theorem", ""),
    },
    "Topic 2.12, and every other unit. Of 2.1 we have the tables and not the graphs. Of 2.11 we "
    "have only the rule that about 95% lies within two standard deviations, with no z-scores. The "
    "geometric distribution of lesson 19 is not among that framework's topics.",
)
SYLLABUSES = COMMON_CORE, GCSE, AP
