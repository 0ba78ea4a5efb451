"""What happens in a thousand flips? Long-run frequency, and the class's own tally."""
