"""The class carnival: stalls from the studio, the plays at them, and their reports."""
