"""What does Martin change in the village? Comparing two sets of rules."""
