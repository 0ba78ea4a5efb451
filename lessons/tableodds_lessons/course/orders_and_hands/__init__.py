"""How many hands are there? Permutations and combinations."""
