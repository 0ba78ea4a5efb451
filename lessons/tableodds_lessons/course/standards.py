"""The Common Core standards that the lessons practise, and those that each skill asks about."""

STANDARDS = {  # our own paraphrases; (+) is the standards' mark for advanced content
    "7.SP.C.5": "Chances lie on a scale from 0 to 1",
    "7.SP.C.6": "Many trials estimate a chance, and a chance predicts many trials",
    "7.SP.C.7": "Make a chance model, even or uneven, and hold it against data",
    "7.SP.C.8": "Find chances of several steps with lists, tables, trees and simulation",
    "HSS-CP.A.1": "Events are sets, joined by and, or and not",
    "HSS-CP.A.2": "Independent events are those whose chances multiply",
    "HSS-CP.A.3": "A conditional chance is a ratio, and bears on independence",
    "HSS-CP.A.4": "Read conditional chances and independence from a two-way table",
    "HSS-CP.A.5": "Explain conditioning and independence in everyday words",
    "HSS-CP.B.6": "Find a conditional chance by counting within the condition",
    "HSS-CP.B.7": "The addition rule, which takes away the overlap",
    "HSS-CP.B.8": "(+) The multiplication rule, with a conditional chance",
    "HSS-CP.B.9": "(+) Count arrangements and selections to find chances",
    "HSS-IC.A.2": "Use simulation to judge whether a model fits some results",
    "HSS-MD.A.1": "(+) Give outcomes numbers, and graph their distribution",
    "HSS-MD.A.2": "(+) Find an expected value, and see it as a mean",
    "HSS-MD.A.3": "(+) Work out a distribution and its mean from theory",
    "HSS-MD.A.4": "(+) Estimate a distribution and its mean from data",
    "HSS-MD.B.5": "(+) Weigh games and strategies by what they pay on average",
    "HSS-MD.B.6": "(+) Use chance to decide fairly",
    "HSS-MD.B.7": "(+) Use probability to judge decisions and strategies",
}
_SKILLS = {
    "7.SP.C.5": "spinners_and_bags",
    "7.SP.C.6": "expected_count pooled_share estimate_the_deck margin lowest_chance "
    "relative_frequency",
    "7.SP.C.7": "chance_by_counting chance_of_not estimate_the_deck token_chance spinners_and_bags",
    "7.SP.C.8": "count_paths chance_of_total at_least_one two_draws two_moves_on_a_chain "
    "table_of_totals tree_of_two_flips sample_space_diagram tree_diagram from_a_frequency_tree",
    "HSS-CP.A.1": "either_one at_least_one from_a_venn",
    "HSS-CP.A.2": "cards_or_die tree_diagram first_success",
    "HSS-CP.A.3": "from_a_clue given_that positive_result",
    "HSS-CP.A.4": "from_a_table two_way_table given_that",
    "HSS-CP.B.6": "after_a_miss from_a_table two_way_table positive_result",
    "HSS-CP.B.7": "either_one addition_rule from_a_venn",
    "HSS-CP.B.8": "two_draws hand_without from_a_clue two_moves_on_a_chain none_in_the_circle "
    "tree_of_two_flips matrix_entry",
    "HSS-CP.B.9": "count_orders count_selections binomial_probability",
    "HSS-IC.A.2": "simulated_p_value",
    "HSS-MD.A.2": "mean_wait first_step weighted_mean one_more_spin mean_of_a_distribution "
    "mean_and_spread expected_wait expected_prize",
    "HSS-MD.A.3": "binomial_probability first_success",
    "HSS-MD.B.5": "one_more_spin tipping_point expected_prize fair_price mixed_payoff",
    "HSS-MD.B.6": "first_to_hit",
    "HSS-MD.B.7": "read_a_difference tipping_point wrong_verdicts host_who_knows best_mix",
    "": "flips_to_be_certain smallest_safe_circle long_run visits_or_position weights_to_chances "
    "steady_shares",
}
OF_SKILLS = {
    skill: [code for code, others in _SKILLS.items() if code and skill in others.split()]
    for skills in _SKILLS.values()
    for skill in skills.split()
}
