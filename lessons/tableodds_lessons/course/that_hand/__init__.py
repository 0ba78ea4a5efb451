"""What is in that hand? Drawing without replacement, two-way tables and Bayes."""
